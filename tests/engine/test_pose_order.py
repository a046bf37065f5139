"""The `posed` pace, and bare commentary."""

import pytest
from msgspec import structs

from sportsgame.engine import Illegal, Sheet, get_sport, plain, simulate
from sportsgame.engine.display.scoreboard import prompt, status_line
from sportsgame.engine.match.schedule import due
from sportsgame.engine.model.inputs import Pose, Request, Signal, Substitute, Tick
from sportsgame.engine.model.seats import Person
from sportsgame.engine.testing import REFEREE, Scrimmage
from sportsgame.engine.text.phrases import placeholders
from sportsgame.files import match_file, reports
from tests.harness import SPORTS
from tests.sports.knockm.matches import knockm, rolls

ANA, BO, DI = Person(1, "Ana"), Person(2, "Bo"), Person(3, "Di")
WIN, LOSE = [9] * 6, [2] * 6


def standing(match):
    return plain(status_line(match.match, match.match.voice())).rpartition(" | ")[2]


def prompt_of(match, name):
    return " ".join(map(plain, prompt(match.match, match.seat(name), match.match.voice())))


@pytest.fixture
def match():
    """Di has lost a ruck to Ana, so he poses, and then she does."""
    match = Scrimmage(get_sport("tackleball"), ["Ana", "Bo"], ["Di"], "pace=posed", referee=True)
    match.play("Ana", "ruck", WIN)
    match.submit(Pose(ANA, "Ana heaves."))
    match.play("Di", "ruck", LOSE)
    return match


def test_those_whom_the_play_concerns_pose_in_turn(match):
    assert standing(match) == "Di to pose (3:00), then Ana to pose, then Ana to play the ball"
    assert (prompt_of(match, "Di"), prompt_of(match, "Ana")) == (
        "Your pose: :<text>, or +match/skip.",
        "",
    )
    match.submit(Pose(BO, "Bo cheers."), elapsed=60)
    match.submit(Pose(DI, 'Di says, "Hm."', speech=True))
    assert standing(match).startswith("Di to pose (2:00)")
    match.submit(Pose(DI, "Di falls."))
    assert standing(match) == "Ana to pose (3:00), then Ana to play the ball"
    match.submit(Pose(ANA, "Ana rises."))
    assert standing(match) == "Ana to play the ball (2:00)"


def test_an_early_pose_counts(match):
    match.submit(Pose(ANA, "Ana rises."))
    assert standing(match) == "Di to pose (3:00), then Ana to play the ball"


def test_other_rolls_are_held_meanwhile(match):
    assert match.play("Ana", "run") == "Ana's move is queued until the poses are in."
    match.submit(Pose(DI, "Di falls."))
    assert due(match.match) == (180, Tick())
    match.submit(Pose(ANA, "Ana rises."))
    assert "Ana checks agility" in match.submit(due(match.match).what, WIN)


@pytest.mark.parametrize(
    ("given", "elapsed"),
    [
        (Request(DI.id, "skip"), 0),
        (Request(DI.id, "auto"), 0),
        (Signal("go", by=REFEREE), 0),
        (Substitute("a1", "Zed", None, Sheet(), by=REFEREE), 0),
        (Tick(), 180),
    ],
)
def test_one_pose_can_be_skipped(match, given, elapsed):
    match.submit(given, elapsed=elapsed)
    assert standing(match) == "Ana to pose (3:00), then Ana to play the ball"


def test_nobody_skips_anothers_pose(match):
    with pytest.raises(Illegal, match="The pose is Di's to skip"):
        match.submit(Request(BO.id, "skip"))


def test_waving_play_on_after_a_hold_skips_nobody(match):
    for signal in ("hold", "go"):
        match.submit(Signal(signal, by=REFEREE))
    assert standing(match).startswith("Di to pose")


def test_an_undo_calls_the_poses_off(match):
    match.submit(Signal("undo", by=REFEREE))
    assert standing(match) == "Blue to ruck (2:00)"


@pytest.mark.parametrize(
    ("dice", "order"),
    [
        (rolls(2, 1), "Di to pose (3:00), then Bo to swing"),
        (rolls(0, 2), "Ana to pose (3:00), then Bo to swing"),
        (rolls(1, 2), "Ana to pose (3:00), then Di to pose, then Bo to swing"),
    ],
)
def test_in_knockm_whoever_is_out_poses_it(dice, order):
    match = knockm("pace=posed")
    match.play("Ana", "swing Di", dice)
    assert standing(match) == order


@pytest.mark.parametrize("key", SPORTS)
def test_each_bare_phrase_stands_for_a_full_one(key):
    phrases = get_sport(key).phrases
    bare = {name.removeprefix("bare."): each for name, each in phrases.items() if "bare." in name}
    assert len(bare) > 20
    for name, wording in bare.items():
        assert placeholders(wording) <= placeholders(phrases[name]), name


@pytest.mark.parametrize(
    ("key", "flourish"),
    [
        ("tackleball", " the ball"),
        ("knockm", "bludger "),
        ("footbomb", " into "),
        ("piggyback", "runs"),
    ],
)
def test_bare_commentary_tells_the_same_match_without_flourishes(key, flourish):
    sport, told = get_sport(key), {}
    for kind in ("full", "bare"):
        played = simulate(
            sport, sport.options(f"commentary={kind}", preset="quick"), 1, record=True
        )
        unremarked = [structs.replace(entry, remarks=()) for entry in played.entries]
        log = match_file.MatchLog(played.setup, unremarked)
        told[kind] = list(map(plain, reports.retelling(log)))
    assert len(told["bare"]) == len(told["full"])
    assert sum(flourish in line for line in told["bare"]) < sum(
        flourish in line for line in told["full"]
    )
