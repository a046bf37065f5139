"""A match's report."""

import re

import pytest

from sportsgame.engine import Sport, get_sport, simulate
from sportsgame.engine.model.inputs import AddTime, Signal
from sportsgame.engine.testing import REFEREE, Scrimmage
from sportsgame.files import documents, match_file, reports, summary
from sportsgame.files.review import Review
from sportsgame.sports.tackleball import Tackleball
from sportsgame.steps import finish
from tests.harness import SPORTS


def text(log):
    return documents.render(reports.report(log), "text")


def of(match):
    return text(match_file.MatchLog(match.setup, match.entries))


def dice(successes, pool=6):
    return [10] * successes + [2] * (pool - successes)


@pytest.fixture
def match():
    """Di drops a goal from far out, and then Ana scores a try that Bo converts."""
    teams = ["Ana", "Bo", "Cy"], ["Di", "Ed", "Flo"]
    match = Scrimmage(get_sport("tackleball"), *teams, "pace=untimed", referee=True)
    for name, line, faces, ball in [
        ("Ana", "ruck", dice(0), 35), ("Di", "ruck", dice(1), 35),
        ("Di", "dropgoal", dice(1, 3), 35), ("Ed", "ruck", dice(0), 90),
        ("Ana", "ruck", dice(2), 90), ("Ana", "run", dice(3), 90), ("Bo", "convert", dice(4), 100),
    ]:  # fmt: skip
        match.state.ball = ball
        match.arranged()
        match.play(name, line, faces)
    return match


def test_the_whole_report(match):
    for signal in ("hold", "go"):
        match.submit(Signal(signal, by=REFEREE))
    match.submit(AddTime(60, by=REFEREE))
    match.submit(Signal("end", by=REFEREE, why="Rain."))
    assert of(match).splitlines() == [
        "Tackleball: Red against Blue",
        "Full time: Red 7, Blue 3. Red win.",
        "Red: Ana, Bo and Cy.",
        "Blue: Di, Ed and Flo.",
        "Referee: Ref.",
        "Player of the match: Ana, for Red.",
        "What decided it",
        "At 1:30: Di drops a goal. The chance was 22%.",
        "At 3:00: Ana scores a try. That puts Red ahead for good.",
        "At 3:30: Bo converts.",
        "Scoring",
        "Time  Red  Blue  How",
        "1:30  0    3     Di drops a goal.",
        "3:00  5    3     Ana scores a try.",
        "3:30  7    3     Bo converts.",
        "Players",
        "Ana: tries 1, rucks won 1.",
        "Bo: conversions 1.",
        "Di: drop goals 1, rucks won 1.",
        "Rulings",
        "Referee Ref adds 1m to the match.",
        "Referee Ref ends the match: Rain.",
    ]


def test_luck_is_judged_from_a_sides_fifth_roll(match):
    assert "Luck" not in of(match)
    match.play("Ana", "ruck", dice(0))
    # Six dice at 7 expect 6 x (0.4 - 0.1) = 1.8 successes.
    assert of(match).partition("Luck\n")[2].splitlines() == [
        "Red were about par. Their successes in 5 rolls came to 9, where the odds expect 9.0. "
        "That beats 50% of such runs.",
        "Blue had 3 rolls, too few to judge.",
    ]


def test_a_match_in_play_has_no_verdicts(match):
    assert "In play: Red 7, Blue 3." in of(match)
    assert not re.search("Player of the match|What decided it|Turning points", of(match))


def test_what_was_undone_is_left_out(match):
    match.submit(Signal("undo", by=REFEREE))
    assert "Bo" not in of(match).partition("Scoring")[2]
    home = Review(match.match.sport, match.setup).add(match.entries).fortunes()["home"]
    assert (home.rolls, home.total) == (3, 5)


def test_a_cheat_that_a_bot_referee_calls_is_not_called_hidden():
    match = Scrimmage(get_sport("tackleball"), ["Ana"], ["Di"], "penalties=on")
    match.play("Ana", "check/ruck muscle + courage at 3", [*dice(2), 100])
    match.play("Di", "check/ruck muscle + courage at 4", [*dice(3), 1])
    match.submit(Signal("end", by=REFEREE))
    void, hidden = (
        of(match).split("Cheats that did not stand\n")[1].split("Hidden until full time\n")
    )
    assert (void.count("Cheat: Di"), void.count("Ana"), hidden.count("Cheat: Ana")) == (1, 0, 1)
    assert "rucks won" not in of(match)


def test_a_sport_that_picks_out_no_moments_still_has_its_scorers_named():
    class Plain(Tackleball):
        moments = Sport.moments

    match = Scrimmage(Plain(), ["Ana"], ["Di"])
    match.state.ball = 95
    match.arranged()
    for name, line, successes in (("Ana", "ruck", 1), ("Di", "ruck", 0), ("Ana", "run", 1)):
        match.play(name, line, dice(successes))
    told = documents.render(
        finish(summary.written(Review(Plain(), match.setup).add(match.entries))), "text"
    )
    assert "0:00  5    0     Ana scores.\n" in told


@pytest.mark.parametrize("key", SPORTS)
def test_fair_dice_come_out_about_as_expected(key):
    sport, rolls = get_sport(key), []
    for seed in range(6):
        played = simulate(sport, sport.options(preset="quick"), seed, record=True)
        rolls += Review(sport, played.setup).add(played.entries).fortunes().values()
    count, total, expected, variance = map(sum, zip(*rolls, strict=True))
    assert count > 20
    assert abs(total - expected) < 3.5 * variance**0.5
