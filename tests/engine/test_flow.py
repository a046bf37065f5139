"""What every match shares: paces, pauses, bots beside people, and the referee's rulings."""

import pytest

from sportsgame.engine import Illegal, Sheet, get_sport
from sportsgame.engine.match.schedule import PATIENCE, due
from sportsgame.engine.model import inputs
from sportsgame.engine.model.inputs import Pose, Request, Signal, Tick
from sportsgame.engine.model.seats import Person
from sportsgame.engine.testing import REFEREE, Scrimmage

SPORT = get_sport("tackleball")
ANA, BO, DI = 1, 2, 3
WIN, LOSE = [9] * 6, [2] * 6


def start(*settings, **more):
    return Scrimmage(SPORT, ["Ana", "Bo"], ["Di"], *settings, **more)


def signal(match, what, **more):
    return match.submit(Signal(what, by=REFEREE), **more)


def clock(match):
    return match.match.status.clock


def test_bots_wait_for_a_person_who_could_answer_until_they_defer():
    match = start()
    assert due(match.match).what == Tick()
    match.submit(Request(DI, "defer"))
    assert due(match.match) in ((2, "a2"), (2, "a3"))


def test_poses_do_not_stall_a_bot():
    match = start()
    match.submit(Request(DI, "auto"))
    match.submit(Pose(Person(9, "Fan"), "Fan cheers."), elapsed=1.5)
    assert due(match.match).delay == 0.5


def test_bots_step_in_when_the_warning_sounds():
    match = start()
    match.submit(Tick(), elapsed=90)
    assert due(match.match).what in ("h3", "a2", "a3")


def test_auto_lasts_until_the_persons_next_move():
    match = start()
    match.submit(Request(ANA, "auto"))
    assert match.match.status.seats["h1"].bot == "smart"
    assert "Ana takes over from the bot." in match.play("Ana", "ruck", WIN)


def test_a_seat_that_is_left_cannot_be_taken_back():
    match = start()
    match.submit(Request(ANA, "leave"))
    with pytest.raises(Illegal, match="not playing"):
        match.submit(Request(ANA, "auto"))


def test_three_time_outs_pause_the_match_and_any_move_resumes_it():
    match = Scrimmage(SPORT, ["Ana", "Bo", "Cy"], ["Di", "Ed", "Flo"])
    assert ["pauses" in match.time_out() for _ in range(3)] == [False, False, True]
    assert due(match.match).delay == PATIENCE
    match.play("Ana", "ruck", WIN, elapsed=5000)
    assert (match.match.status.paused, clock(match).left) == (None, 3600)


def test_a_match_paused_for_a_day_is_abandoned():
    match = start(referee=True)
    signal(match, "pause")
    assert "Full time: abandoned" in match.submit(due(match.match).what, elapsed=PATIENCE)


def test_a_pause_needs_both_sides_and_is_charged_to_nobody():
    match = start()
    match.play("Ana", "ruck", WIN)
    assert "asks to pause" in match.submit(Request(ANA, "pause"))
    assert "asks to pause" in match.submit(Request(BO, "pause"))
    match.submit(Request(DI, "pause"), elapsed=10)
    with pytest.raises(Illegal, match="paused"):
        match.play("Di", "ruck")
    match.submit(Request(DI, "resume"), elapsed=999)
    match.submit(Request(BO, "resume"), elapsed=999)
    assert (clock(match).left, clock(match).timer, match.match.status.paused) == (3590, 110, None)


def test_conceding_loses_whatever_the_score():
    assert "Red conceded, so Blue win." in start().submit(Request(ANA, "concede"))


def test_a_practice_has_no_timer_until_the_first_move():
    match = Scrimmage(SPORT, ["Ana"], ["Di"], practice=True)
    assert due(match.match).delay == PATIENCE
    match.play("Ana", "ruck", WIN)
    assert due(match.match) == (90, Tick())


@pytest.mark.parametrize("ending", [Pose(Person(ANA, "Ana"), "Ana heaves."), Tick()])
def test_posed_the_clock_waits_for_the_pose_up_to_a_limit(ending):
    match = start("pace=posed", "pose_time=1m")
    match.play("Ana", "ruck", WIN)
    assert due(match.match) == (60, Tick())
    match.submit(ending, elapsed=60 if ending == Tick() else 20)
    assert (clock(match).left, clock(match).timer, match.match.status.posing) == (3600, 120, None)


def test_stepped_the_referee_calls_each_play():
    match = start("pace=stepped", referee=True)
    signal(match, "go")
    match.play("Ana", "ruck", WIN)
    assert "queued" in match.play("Di", "ruck", elapsed=700)
    assert clock(match).left == 3600


def test_a_refused_move_spends_no_time():
    match = start()
    match.play("Ana", "ruck", WIN)
    with pytest.raises(Illegal):
        match.match.submit(inputs.Act("h1", match.entries[-1].input.move), elapsed=50)
    assert (clock(match).left, clock(match).timer, match.match.n) == (3600, 120, 1)


def test_undo_restores_play_and_clock_but_not_the_dice_or_the_seats():
    match = start(referee=True)
    match.play("Ana", "ruck", WIN)
    match.play("Di", "ruck", LOSE, elapsed=40)
    match.submit(inputs.Substitute("h2", "Zed", 9, Sheet(), by=REFEREE))
    signal(match, "undo", elapsed=5)
    assert (match.state.phase, clock(match).left, clock(match).timer) == ("ruck", 3600, 120)
    assert (match.dice.counter, match.match.play.name("h2"), len(match.entries)) == (12, "Zed", 5)
    signal(match, "undo")
    with pytest.raises(Illegal, match="nothing to undo"):
        signal(match, "undo")


def test_the_referee_stops_the_clock_and_adds_time():
    match = start(referee=True)
    match.play("Ana", "ruck", WIN)
    signal(match, "stop_clock", elapsed=10)
    said = match.submit(inputs.AddTime(120, by=REFEREE, why="injury"), elapsed=30)
    assert said == "Referee Ref adds 2m to the match: injury"
    assert (clock(match).left, clock(match).timer) == (3710, 80)


@pytest.mark.parametrize(
    ("ruling", "cause"),
    [
        (inputs.Whistle(Person(ANA, "Ana"), by=REFEREE), "cannot referee"),
        (inputs.Substitute("h1", "Ref", REFEREE.id, Sheet(), by=REFEREE), "cannot play"),
        (inputs.Substitute("h1", "Di", DI, Sheet(), by=REFEREE), "already"),
        (inputs.AddTime(-4000, by=REFEREE), "more time than"),
        (inputs.SetScore((-1, 0), by=REFEREE), "below 0"),
    ],
)
def test_a_ruling_that_would_make_an_impossible_state_is_refused(ruling, cause):
    match = start(referee=True)
    with pytest.raises(Illegal, match=cause):
        match.submit(ruling)
    assert (match.match.n, match.match.score) == (0, (0, 0))
