"""News for each person, and for the whole game."""

from collections import defaultdict

import pytest
from evennia.utils import create

from sportsgame.mud import clock, signals
from tests.harness.faults import writes_refused

DAY = 86400


def at_login(player):
    player.heard()
    player.log_in()
    return player.heard().partition("While you were away:\n")[2].splitlines()


def test_someone_offline_gets_their_news_at_login_and_only_then(game, cup):
    ref, ana, bo, cy = cup()
    cy.log_out()
    ana.do("+league/lineup 1 = Cy")
    ana.do("+league/captain A = Cy")
    ref.do("+league/result 3 = 1-0")
    game.restart()
    news = ["Cup, A v B: your line-up is Cy.", "Cy is the captain of A."]
    assert at_login(cy) == news
    assert "line-up" not in bo.transcript
    cy.log_out()
    assert at_login(cy) == []
    assert [line.split(": ", 1)[1] for line in cy.do("+league/news").splitlines()[-2:]] == news


def test_a_long_absence_is_a_few_lines_and_the_rest_is_kept(cup, date):
    ref, _, _, cy = cup()
    cy.log_out()
    for days in range(30, 60):
        ref.do(f"+league/date 6 = {date(days)}")
    lines = at_login(cy)
    assert len(lines) == 7 and date(59, True) in lines[-2]
    assert lines[-1] == "There is more in +league/news."
    assert cy.do("+league/news").endswith("For earlier news, type +league/news 2.")
    assert date(30, True) in cy.do("+league/news 2")
    assert cy.do("+league/news 3") == "You have no earlier news."


def test_a_new_member_does_not_read_the_clubs_past_nor_an_old_one_its_future(game, cup):
    _, ana, _, cy = cup()
    di = game.player("Di")
    ana.do("+league/lineup 1 = Cy")
    ana.do("+league/sign A = Di")
    ana.do("+league/release A = Cy")
    ana.do("+league/lineup 1 = Di")
    assert "line-up is Cy" not in di.do("+league/news") and "line-up is Di" in di.transcript
    assert "line-up is Di" not in cy.transcript + cy.do("+league/news")


def test_a_name_on_a_roster_hears_once_it_has_a_character(game, command_line, tmp_path):
    (tmp_path / "rosters.csv").write_text("club,name,captain\nOtters,Ana,yes")
    command_line("import", "rosters", tmp_path / "rosters.csv")
    assert (
        "Ana is signed for Otters.\nAna is the captain of Otters." in game.player("Ana").transcript
    )


@pytest.mark.usefixtures("north_pitch")
def test_someone_whose_match_ended_while_they_were_away_is_told(game):
    ana, bo = game.players("Ana Bo")
    number = game.kick_off("tackleball", [ana], [bo]).match_id
    ana.log_out()
    bo.do("+match/concede")
    ended = f"Tackleball: Red 0, Blue 0 (conceded). Red win. See +match/report {number}."
    assert at_login(ana) == [ended]
    assert bo.do("+league/news").endswith(ended) and bo.transcript.count(ended) == 1


@pytest.mark.parametrize(("quiet", "heard"), [("news", "Reminder"), ("reminders", "line-up")])
def test_each_kind_can_be_quietened(game, cup, quiet, heard):
    _, ana, _, cy = cup()
    cy.do(f"+sport/prefs {quiet}=off")
    ana.do("+league/lineup 1 = Cy")
    game.advance(6 * DAY)
    (line,) = cy.heard().splitlines()
    kept = cy.do("+league/news")
    assert heard in line and "Reminder" in kept and "line-up" in kept


def test_a_reminder_of_a_fixture_that_has_moved_or_been_played_is_not_kept(game, cup, date):
    ref, ana, _, cy = cup()
    cy.log_out()
    game.advance(6 * DAY)
    assert "Reminder: Cup, A v B" in ana.heard()
    ref.do(f"+league/date 1 = {date(9)}")
    assert at_login(cy) == [f"Cup, A v B: Fixture 1 is on {date(9, True)}."]
    ref.do("+league/noshow 1 = B")
    game.advance(4 * DAY)
    assert "Reminder" not in cy.heard()


def test_reminders_follow_the_wall_clock(game, cup):
    *_, cy = cup()
    clock.current.step(6 * DAY)
    game.advance(3600)
    clock.current.step(-DAY)
    game.advance(DAY + 3600)
    assert cy.heard().count("Reminder") == 1


@pytest.mark.django_db(transaction=True)
def test_a_reminder_that_cannot_be_saved_waits_and_comes_once(game, cup):
    *_, cy = cup()
    game.advance(6 * DAY - 120)
    with writes_refused():
        game.advance(180)
    assert game.errors() and cy.heard() == ""
    game.advance(60)
    game.restart()
    assert cy.heard().count("Reminder") == 1


@pytest.mark.parametrize(
    "lines",
    [
        ["+league/sign A = Bo", "+league/release A = Bo"],
        ["+league/apply B", "+league/decline B"],
        ["+league/propose Cup 1 = 2999-01-01 8pm", "+league/propose Cup 1 = 2999-01-02 8pm"],
        ["+league/play Cup 1", "+match/cancel"],
        ["+league/lineup Cup 1 = Ana", "+league/lineup Cup 1 = Cy"],
        ["+league/rename A = E", "+league/rename E = A"],
    ],
    ids=lambda lines: lines[0],
)
def test_nobody_can_flood_another(game, cup, lines):
    _, ana, bo, cy = cup()
    if "sign" in lines[0]:
        bo, lines = game.player("Di"), [line.replace("Bo", "Di") for line in lines]
    said = "".join(ana.do(line) for line in lines * 12)
    assert "The limit is 5 notices to the same people" in said
    heard = [each.heard().splitlines() for each in (bo, cy)]
    comings_and_goings = ("Ana is leaving", "Ana arrives")
    assert 5 <= max(sum(not s.startswith(comings_and_goings) for s in each) for each in heard) <= 10


@pytest.fixture
def touchline(game, settings, connect):
    """Someone who listens to the game's channel, and the signal's news by kind."""
    settings.SPORTSGAME_CHANNEL = "Touchline"
    fan, posted = game.player("Fan"), defaultdict(list)
    fan.character.location = create.create_object(settings.BASE_ROOM_TYPECLASS, "Far Away")
    create.create_channel("Touchline", locks="listen:all()").connect(fan.account)
    connect(signals.news_posted, lambda kind, text, **_: posted[kind].append(text))
    return fan, posted


def test_the_channel_and_the_signal_carry_the_same(game, cup, touchline):
    (ref, ana, bo, _), (fan, posted) = cup("format=knockout"), touchline
    ana.do("+league/rename A = |rA {b}")
    ref.do("+league/play 1")
    n = ref.match.match_id
    for each in (ana, bo):
        each.do("+match/join")
    for line in ("+match/start", "+ref/score 5-3", "+ref/end", "+league/noshow 2 = D"):
        ref.do(line)
    ref.do("+league/result 3 = 1-0")
    assert posted == {
        "open": [f"Cup, |rA {{b}} v B, is open: +match/watch {n}"],
        "kickoff": [f"Cup: |rA {{b}} v B is under way: +match/watch {n}"],
        "result": [
            f"Cup: |rA {{b}} 5, B 3. |rA {{b}} win. See +match/report {n}.",
            "Cup, C v D: Ref rules a no-show by D.",
            "Cup, |rA {b} v C: Ref records the result 1-0.",
        ],
        "champion": ["|rA {b} win the Cup trophy! See +league/table Cup."],
    }
    assert fan.heard().splitlines() == [f"[Touchline] {t}" for ts in posted.values() for t in ts]


@pytest.mark.usefixtures("north_pitch")
def test_practice_and_private_matches_stay_off_it(game, touchline):
    (fan, posted), (ana, bo, cy) = touchline, game.players("Ana Bo Cy")
    cy.do("+match/practice tackleball")
    game.kick_off("tackleball private=on", [ana], [bo])
    assert "practice" in cy.do("+match/list") and "practice" not in fan.do("+match/list")
    for each in (bo, cy):
        each.do("+match/concede")
    assert (fan.heard(), posted) == ("", {})
    assert "practice" not in fan.do("+match/list")


@pytest.mark.usefixtures("north_pitch")
def test_nobody_can_flood_the_channel(game, touchline):
    (fan, _), (ana, bo) = touchline, game.players("Ana Bo")
    for _ in range(10):
        ana.do("+match/new tackleball")
        ana.do("+match/cancel")
    assert len(fan.heard().splitlines()) == 6
    bo.do("+match/new knockm")
    join = f"+match/join {bo.match.match_id}"
    assert fan.heard() == f"[Touchline] A match of Knock'M wants players: {join}"
