"""Talk that stays out of the log: huddles, cheers and ooc."""

import pytest

pytestmark = pytest.mark.usefixtures("demo_rooms")
SLOW = "tackleball bot_delay=1m"


def test_a_team_talks_in_private(game):
    ana, bo, di, ref = *game.players("Ana Bo Di"), game.player("Ref", "Builder")
    game.kick_off(SLOW, [ana, bo], [di], ref)
    bo.do("lobby")
    assert ana.do("huddle go |rleft") == bo.heard() == "[Red huddle] Ana: go |rleft"
    bo.do("+match/huddle agreed")
    assert ana.heard() == "[Red huddle] Bo: agreed"
    assert "huddle]" not in di.transcript + ref.transcript + ref.do("+match/log")
    assert ref.do("huddle psst").startswith("You are on no team.")


def test_a_team_huddles_before_kick_off(game):
    ana, bo, di = game.players("Ana Bo Di")
    ana.do(f"+match/new {SLOW}")
    for each, side in ((ana, "home"), (bo, "home"), (di, "away")):
        each.do(f"+match/join {side}")
    ana.do("+match/huddle I ruck")
    assert bo.heard().endswith("Ana: I ruck") and "I ruck" not in di.transcript


def test_the_stands_cheer_to_the_pitch(game):
    ana, fan = game.players("Ana Fan")
    fan.do("stands")
    assert fan.do("cheer Hello?").startswith("Cheer for which match?")
    game.kick_off(SLOW, [ana], [])
    assert fan.do("cheer Go Red!") == ana.heard() == "[Stands] Fan: Go Red!"
    assert "Go Red" not in ana.do("+match/log")
    assert ana.do("+match/cheer Go me!").startswith("You are playing.")
    assert [fan.do("cheer Go!") for _ in range(6)][-1].startswith("The limit is 6 cheers a minute.")


def test_nobody_cheers_into_a_private_match_uninvited(game):
    ana, fan = game.players("Ana Fan")
    number = game.kick_off(f"{SLOW} private=on", [ana], []).match_id
    assert fan.do(f"+match/cheer #{number} Boo!").startswith("There is no match")
    assert fan.do("+match/cheer Boo!").startswith("Cheer for which match?")


@pytest.mark.parametrize("way", ["look", "stands", "north"])
def test_ooc_is_room_talk_all_over_the_arena(game, way):
    ana, bo = game.players("Ana Bo")
    for each in (ana, bo):
        each.do(way)
    assert ana.do("ooc a/b = c, d") == bo.heard() == "[OOC] Ana: a/b = c, d"
    assert "You go OOC" in ana.do("unpuppet")


def test_help_has_a_page_for_the_scene(game):
    ana = game.player("Ana")
    assert "+match/huddle" not in ana.do("help +match")
    assert "+match/huddle" in ana.do("help +match/scene")
