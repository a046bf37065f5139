"""What a report and a story say of the result: which one stands, why, and what decided it."""

import re

import pytest
from msgspec import Raw, structs

from sportsgame.engine import Outcome, get_sport
from sportsgame.engine.match.match import Match
from sportsgame.engine.model.inputs import (
    ActFor,
    AddTime,
    Forfeit,
    Lapse,
    Request,
    SendOff,
    SetScore,
    Signal,
    Substitute,
    Tick,
    Whistle,
)
from sportsgame.engine.testing import REFEREE, Scrimmage
from sportsgame.files import documents, match_file, reports, story, summary
from sportsgame.files.review import Review
from sportsgame.sports.tackleball import Tackleball
from sportsgame.steps import finish
from tests.harness import SPORTS
from tests.harness.arena import ROOT
from tests.sports.footbomb.matches import footbomb
from tests.sports.knockm.matches import arrange, hits, knockm, rolls, watch
from tests.sports.piggyback.positions import position

END, UNDO, VOID = (Signal(what, by=REFEREE) for what in ("end", "undo", "void"))
VERDICTS = ["Player of the match", "What decided it", "ahead for good", "Luck"]


def score(home, away):
    return SetScore((home, away), by=REFEREE)


def report(match, *inputs):
    """The report's lines after some more inputs, without its title."""
    for given in inputs:
        match.submit(given)
    review = Review(match.match.sport, match.setup).add(match.entries)
    return documents.render(finish(summary.written(review)), "text").splitlines()[1:]


def last_of_story(match):
    log = match_file.MatchLog(match.setup, match.entries)
    return documents.render(story.story(log), "text").splitlines()[-1]


def verdicts(lines):
    return re.findall("|".join([*VERDICTS, "Turning points"]), "\n".join(lines))


def rulings(lines):
    return [line.replace("Referee Ref ", "") for line in lines[lines.index("Rulings") + 1 :]]


def dice(successes):
    return [10] * successes + [2] * (6 - successes)


def tackleball(*settings, sport=None):
    teams = ["Ana", "Bo", "Cy"], ["Di", "Ed", "Flo"]
    return Scrimmage(sport or get_sport("tackleball"), *teams, *settings, referee=True)


def tie_rucks(match, times):
    for _ in range(2 * times):
        match.play(match.awaited[0], "ruck", dice(1))


def score_a_try(match):
    match.state.ball = 95
    match.arranged()
    for side, successes in ((("Ana", "Bo", "Cy"), 1), (("Di", "Ed", "Flo"), 0)):
        match.play(next(name for name in match.awaited if name in side), "ruck", dice(successes))
    match.play(match.match.play.name(match.state.holder), "run", dice(1))


@pytest.fixture
def match():
    """Red lead 5-0, and each side has made five rolls or more."""
    match = tackleball()
    tie_rucks(match, 4)
    score_a_try(match)
    return match


def test_the_result_that_stands_comes_first_and_ends_the_story(match):
    assert report(match, END, score(5, 9), VOID)[:3] == [
        "No result: the match is void. It stood at Red 5, Blue 9.",
        "(replaced) Corrected result: Red 5, Blue 9. Blue win.",
        "(replaced) Full time: Red 5, Blue 0. Red win.",
    ]
    assert last_of_story(match) == "> No result: the match is void. It stood at Red 5, Blue 9."


@pytest.mark.parametrize(
    "ending",
    [
        [Forfeit("home", walkover=(20, 0), by=REFEREE)],
        [END, Forfeit("home", late=True, walkover=(20, 0), by=REFEREE)],
        [Request(person, "concede", walkover=(20, 0)) for person in (1, 2)],
    ],
)
def test_a_walkover_is_not_scored_in_play(match, ending):
    lines = report(match, *ending)
    assert "Red 0, Blue 20." in lines[0]
    assert lines[1] == "That score was awarded. Play stopped at Red 5, Blue 0."
    for told in (lines, report(match, VOID)):
        scoring = told[told.index("Scoring") + 2 : told.index("Players")]
        assert [row.split()[1:3] for row in scoring] == [["5", "0"]]


@pytest.mark.parametrize(
    "ending",
    [
        [Forfeit("home", by=REFEREE)],
        [Forfeit("away", by=REFEREE)],
        [Request(4, "concede"), Request(5, "concede")],
        [END, Forfeit("away", late=True, by=REFEREE)],
        [END, score(5, 9)],
        [END, score(5, 5)],
        [END, VOID],
        [Lapse("nobody came")],
        [Lapse("nobody came"), score(5, 0)],
        [score(5, 9), END],
        [score(5, 5), END],
    ],
)
def test_nothing_is_judged_where_play_did_not_decide(match, ending):
    assert verdicts(report(match, *ending)) == []


@pytest.mark.parametrize(
    "ending",
    [
        [END],
        [END, score(7, 0)],
        [END, VOID, score(5, 0)],
        [score(5, 3), END],
        [score(5, 9), UNDO, END],
    ],
)
def test_a_ruling_that_leaves_the_winner_as_it_was_leaves_the_verdicts(match, ending):
    assert verdicts(report(match, *ending)) == VERDICTS


def test_nothing_is_judged_where_a_ruling_put_the_last_player_out():
    match = arrange(knockm(referee=True), eliminated=["Ed", "Flo"])
    for _ in range(5):
        arrange(match, order=["Ana", "Di"]).play("Ana", "swing Di", rolls(1, 2))
    match.rule("out Di")
    lines = report(match)
    assert (lines[0], verdicts(lines)) == ("Full time: Silver 3, Gold 0. Silver win.", [])
    assert not any("Full time" in line for line in rulings(lines))


@pytest.mark.parametrize(("ties", "found"), [(0, []), (1, VERDICTS[:3])])
def test_a_few_rolls_have_no_turning_point(ties, found):
    match = tackleball()
    tie_rucks(match, ties)
    score_a_try(match)
    assert verdicts(report(match, END)) == found


def test_a_draw_that_nobody_scored_in_has_no_turning_points():
    match = tackleball()
    tie_rucks(match, 3)
    match.play("Ana", "ruck", dice(1))
    match.play("Di", "ruck", dice(0))
    assert verdicts(report(match, END)) == ["Player of the match"]


def test_only_rulings_on_play_are_undone(match):
    match.rule("possession Di")
    match.submit(ActFor(match.seat("Di"), match.match.play.moves("a1")[0], by=REFEREE), dice(1))
    after = (
        score(9, 0),
        SendOff("h3", by=REFEREE),
        Substitute("h2", "Gus", 9, match.setup.sheets["h2"], by=REFEREE),
        AddTime(60, by=REFEREE),
        Whistle(None, by=REFEREE),
    )
    assert rulings(report(match, *after, UNDO, UNDO, UNDO))[2:] == [
        "(undone) moves for Di.",
        "(undone) corrects the score to Red 9, Blue 0.",
        "(undone) sends Cy off.",
        "brings on Gus for Bo.",
        "adds 1m to the match.",
        "gives up the whistle.",
        *["undoes the last play."] * 3,
    ]
    assert not any("undone" in line for line in rulings(report(match))[:2])
    assert rulings(report(match, UNDO))[0] == "(undone) blows the whistle."


def test_in_format_1_an_undo_took_back_added_time_too():
    match = tackleball("length=10m")
    match.setup = structs.replace(match.setup, format=1)
    match.match = Match(match.match.sport, match.setup, match.dice, match.entries.__getitem__)
    match.match.restore(match.entries[-1])
    lines = report(match, score(9, 0), AddTime(60, by=REFEREE), UNDO)
    assert match.match.status.clock.left == 600
    assert rulings(lines)[1] == "(undone) adds 1m to the match."


@pytest.fixture
def last_call():
    """Play is over at 0-0, and full time waits for the referee's call."""
    match = tackleball("length=1m", "turn_time=2m", "penalties=on")
    for name, successes in (("Ana", 1), ("Di", 0)):
        match.play(name, "ruck", dice(successes))
        match.submit(Signal("go", by=REFEREE))
    match.submit(Tick(), elapsed=60)
    match.play("Ana", "kick", dice(1))
    assert match.match.result is None
    return match


def test_the_story_keeps_a_full_time_that_an_undo_brings(last_call):
    last_call.rule("penalty")
    report(last_call, Whistle(None, by=REFEREE), UNDO)
    assert last_of_story(last_call) == "> Full time: Red 0, Blue 0. A draw."


def test_the_story_keeps_a_full_time_that_comes_with_a_free_move(last_call):
    last_call.play("Ana", "order all auto", elapsed=60)
    assert last_of_story(last_call) == "> Full time: Red 0, Blue 0. A draw."


def test_footbomb_gives_the_shares_of_hp():
    reason = "Goals were level, so the share of HP left decided it: Red 9 of 16 and Blue 10 of 16."
    expected = ["Full time: Red 0, Blue 0. Blue win.", reason]
    played = footbomb("max_rounds=1", turn="Di", hp=(9, 10))
    played.play("Di", "endturn")
    ended = footbomb(hp=(9, 10), referee=True)
    assert report(played)[:2] == report(ended, END)[:2] == expected
    assert last_of_story(ended) == "> " + " ".join(expected)
    assert reason not in report(ended, score(1, 0))


def test_knockm_gives_the_cheaters_hit():
    match = knockm(home=["Ana"], away=["Di"])
    match.play("Ana", "swing/line Di", watch(2, 1) + hits(2, of=11) + hits(1))
    assert report(match)[:2] == [
        "Full time: Silver 0, Gold 0. Silver win.",
        "Nobody was left in play, but Silver's last player landed a hit before being put out.",
    ]


def test_knockm_says_how_a_match_that_the_referee_ended_was_counted():
    one = arrange(knockm(referee=True), sidelined=["Bo", "Cy"], eliminated=["Flo"])
    assert report(one, END)[:2] == [
        "Full time: Silver 3, Gold 2. Silver win.",
        "The referee ended the match, so those on the sidelines count.",
    ]
    several = arrange(knockm("sets=3", referee=True), eliminated=["Bo"])
    assert report(several, END)[:2] == [
        "Full time: Silver 0, Gold 1. Gold win.",
        "Sets were level, so the unfinished one went to Gold, who had more players left.",
    ]


def test_piggyback_gives_the_team_with_nobody_to_field():
    game = position("1 s6", "21 casualty", ball=1, spares=False)
    game.state.score["away"] = 5
    game.do("move 1 to goal")
    assert report(game)[:2] == [
        "Full time: Red 1, Blue 5. Red win.",
        "Blue had nobody left to field, which loses the match whatever the score.",
    ]


@pytest.mark.parametrize(
    ("away", "reason"),
    [(0, "Red win on a tie-break."), (3, "Red win by the rules, in spite of the score.")],
)
def test_another_sport_has_a_reason_by_default(away, reason):
    class HomeWins(Tackleball):
        def outcome(self, play):
            return Outcome("home") if play.state.last_check else None

    match = tackleball(sport=HomeWins())
    match.submit(score(0, away))
    match.play("Ana", "ruck", dice(1))
    assert report(match)[1] == reason


def test_a_state_that_can_no_longer_be_read_gets_the_default_reason():
    match = footbomb(hp=(9, 10), referee=True)
    match.submit(END)
    match.entries[-1] = structs.replace(match.entries[-1], state=Raw(b"{}"))
    assert report(match)[1] == "Blue win on a tie-break."


@pytest.mark.parametrize("form", [1, 2])
def test_a_stored_footbomb_match_gives_its_shares_of_hp(form):
    log = match_file.read(ROOT / f"tests/fixtures/format-{form}/footbomb.jsonl")
    match = Match(log.sport, log.setup)
    for entry in log.entries:
        match.restore(entry)
        if match.score == (0, 0) and log.sport.ahead(match.play):
            break
    ended = log._replace(entries=[*log.entries[: match.n + 1], match.submit(END)])
    assert "the share of HP left decided it" in documents.render(reports.report(ended), "text")


@pytest.mark.parametrize("key", SPORTS)
@pytest.mark.parametrize("form", [1, 2])
def test_a_stored_match_opens_with_its_last_result(form, key):
    log = match_file.read(ROOT / f"tests/fixtures/format-{form}/{key}.jsonl")
    home, away = log.entries[-1].score
    opening = documents.render(reports.report(log), "text").splitlines()[1]
    assert re.match(rf"(Full time|Corrected result): \D+ {home}, \D+ {away}\.", opening)
