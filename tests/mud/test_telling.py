"""How much each listener is told, and when."""

import pytest

pytestmark = pytest.mark.usefixtures("north_pitch")


def dice(successes, pool=6):
    return [10] * successes + [2] * (pool - successes)


@pytest.fixture
def match(game):
    """Ana has won the first ruck from Di, before a fan. Bots play the other seats."""
    ana, di, fan = game.players("Ana Di Fan")
    game.kick_off("tackleball commentary=bare", [ana], [di])
    fan.do("+match/watch")
    ana.do("ruck", dice(2))
    di.do("ruck", dice(1))
    for each in (ana, di, fan):
        each.heard()
    return ana, di, fan


@pytest.mark.parametrize(
    ("detail", "told"),
    [
        ("brief", ["Ana checks agility + reflex at 7: 2 successes. Ana runs to 60m."]),
        ("results", ["Ana runs to 60m."]),
        (
            "dice",
            ["Ana checks agility + reflex at 7: 2 successes (10 10 2 2 2 2).", "Ana runs to 60m."],
        ),
    ],
)
def test_a_preference_gives_every_die_or_results_alone(match, detail, told):
    ana, _, fan = match
    fan.do(f"+sport/prefs detail={detail}")
    ana.do("run", dice(2))
    assert fan.heard().splitlines() == [*told, "Blue to tackle (2:00)."]
    assert "2 successes (10 10 2 2 2 2).\nAna runs to 60m." in fan.do("+match/log")


def test_the_score_comes_with_a_prompt_or_a_change(match):
    ana, di, fan = match
    assert "Red 0" not in ana.do("run", dice(2)) + fan.heard()
    assert "Red 0, Blue 0 | ball at 60m | 60:00 left | Blue to tackle (2:00)\n" in di.heard()
    di.do("tackle", dice(0, 3))
    ana.do("run", dice(6))
    ana.do("dropgoal", dice(1, 3))
    assert [line for line in fan.heard().splitlines() if " | " in line] == [
        "Red 3, Blue 0 | ball at 50m | 60:00 left | Red and Blue to ruck (2:00)"
    ]


def test_nobody_is_asked_twice_because_a_rival_rolled_first(game):
    ana, di = game.players("Ana Di")
    game.kick_off("tackleball", [ana], [di])
    di.heard()
    ana.do("ruck", dice(2))
    assert di.heard() == "Ana checks endurance + courage at 7: 2 successes."


def test_a_run_of_bots_moves_is_summed_up_when_a_person_is_wanted(game, match):
    ana, di, fan = match
    fan.do("+sport/prefs detail=dice")
    ana.do("+match/auto")
    ana.match.match.state.score["home"] = 1  # ahead, the bot runs and never kicks
    di.heard()
    game.load_dice([*dice(6), *dice(6), *dice(1)])
    game.advance(2)
    game.advance(2)
    assert "Ana runs to 70m." in fan.heard()
    assert "70m" not in di.heard()
    game.advance(2)
    assert di.heard().splitlines()[:2] == [
        "Ana runs to 80m.",
        "Red 1, Blue 0 | ball at 80m | 59:54 left | Blue to tackle (2:00)",
    ]


@pytest.fixture
def kept_back(game, match):
    """A bot has run for Ana to 70m, and nobody has been told. Its next run is to 80m."""
    ana, _, fan = match
    ana.do("+match/auto")
    ana.match.match.state.score["home"] = 1
    game.load_dice([*dice(6), *dice(6), *dice(1)])
    game.advance(4)
    assert "70m" not in fan.heard()
    return fan


def test_a_reload_tells_what_was_kept_back(game, kept_back):
    game.restart(crash=False)
    assert kept_back.heard().startswith("Ana runs to 70m.")


def test_a_change_of_detail_loses_no_move(game, kept_back):
    kept_back.do("+sport/prefs detail=dice")
    game.advance(2)
    runs = [line for line in kept_back.heard().splitlines() if "runs" in line]
    assert runs == ["Ana runs to 70m.", "Ana runs to 80m."]


def test_a_newcomer_is_not_told_of_moves_that_their_picture_showed(game, kept_back):
    late = game.player("Late")
    late.do("+sport/prefs detail=dice")
    assert "ball at 70m" in late.do("+match/watch")
    game.advance(2)
    assert [line for line in late.heard().splitlines() if "runs" in line] == ["Ana runs to 80m."]


def test_the_referee_hears_each_bots_check_in_time_to_call_it(game, match):
    ana, ref = match[0], game.player("Ref", "Builder")
    ref.do(f"+ref/take #{ana.match.match_id}")
    ana.do("+match/auto")
    ana.match.match.state.score["home"] = 1
    ref.heard()
    game.load_dice(dice(6))
    game.advance(2)
    assert ref.heard().startswith("Ana checks agility + reflex at 7: 6 successes. Ana runs to 60m.")


def test_a_match_of_bots_is_never_silent_for_long_and_its_board_keeps_up(game):
    fan = game.player("Fan")
    fan.do("+match/new tackleball")
    fan.do("+match/bot")
    fan.do("+match/start")
    fan.send("sport_subscribe")
    fan.messages.clear()
    for _ in range(10):
        game.advance(8)
        assert fan.heard()
    entries = [fields["entry"] for name, fields in fan.messages if name == "sport_state"]
    assert entries == list(range(1, 41))


def test_a_hosts_own_wording_of_a_roll_is_still_heard(match, settings):
    settings.SPORTSGAME_PHRASES = {"tackleball.check.made": "{who} casts the bones."}
    assert match[0].do("run", dice(2)).startswith("Ana casts the bones. Ana runs to 60m.")


def test_a_standing_order_rolls_through_a_restart(game):
    ana = game.player("Ana")
    ana.do("+match/practice tackleball")
    ana.do("order ruck auto")
    assert "these rolls are made for Ana: ruck.\nTo change that" in ana.do("orders")
    game.restart()
    game.advance(30)
    assert "Ana checks endurance + courage" in ana.do("+match/log")
    assert ana.match.match.status.seats["h1"].bot is None
