"""Nobody gains by stalling: by filling the log, by holding a timer still, or by walking away."""

from unittest.mock import Mock

import pytest
from django.db import OperationalError

from sportsgame.engine import Typed
from sportsgame.engine.match.verification import verify
from sportsgame.store import matches, news

pytestmark = pytest.mark.usefixtures("north_pitch")

DAY = 86400
PIGGYBACK = "piggyback preset=quick"
TACKLEBALL = "tackleball length=1h bot_delay=1m"


class Tie:
    """A match that Ana's team leads. Ref set the score, and has put the whistle down."""

    def __init__(self, game, sport, league):
        self.game, self.ref = game, game.player("Ref", "Builder")
        self.ana, self.bo = game.players("Ana Bo")
        if league:
            for line in ("found A = Ana", "found B = Bo", f"new Cup = {sport} auto=on"):
                self.ref.do(f"+league/{line}")
            for line in ("enter Cup = A, B", "start Cup", "play 1"):
                self.ref.do(f"+league/{line}")
            for player in (self.ana, self.bo):
                player.do("+match/join 1")
            self.ref.do("+match/start")
        else:
            game.kick_off(sport, [self.ana], [self.bo], self.ref)
        self.side = self.match.status.seats_of(self.ana.character.id)[0].side
        self.lead = (1, 0) if self.side == "home" else (0, 1)
        self.ref.do("+ref/score {}-{}".format(*self.lead))
        if "stepped" not in sport:
            self.ref.do("+ref/drop")

    @property
    def match(self):
        return matches.load(matches.find("1"))

    @property
    def ending(self):
        """How it ended, and whether Ana won. The log must verify."""
        log, result = matches.log_of(matches.find("1")), self.match.result
        assert verify(log.sport, log.setup, log.entries)
        return result.how, result.winner == self.side

    def turn_of(self, player):
        """At Piggyback, play on to the start of someone's turn."""
        other = self.bo if player is self.ana else self.ana
        while (match := self.match).state.question:
            seat = match.wait.seats[0]
            asked = player if match.play.name(seat) == player.name else other
            asked.do(match.play.command(match.play.moves(seat)[0]))
        if match.play.name(match.wait.seats[0]) == player.name:
            player.do("endturn")
        other.do("endturn")

    def risky_move(self):
        """A move that is shown and confirmed first."""
        match = self.match
        (seat,) = match.wait.seats
        figures = match.state.figures
        lines = (f"blitz {one} at {other}" for one in figures for other in figures)
        return next(line for line in lines if match.play.read(seat, Typed.read(line)))

    def agree_a_pause(self):
        self.bo.do("+match/pause")
        self.ana.do("+match/pause")


@pytest.fixture
def fixture(game):
    return lambda sport: Tie(game, sport, league=True)


@pytest.fixture
def friendly(game):
    return lambda sport: Tie(game, sport, league=False)


@pytest.fixture
def short_log(settings):
    """From entry 150, each player has one more entry that is not play."""
    settings.SPORTSGAME_MAX_ENTRIES, settings.SPORTSGAME_RATE_LIMITS = 200, False


# Filling the log


@pytest.mark.parametrize(
    "lines",
    [
        ["{risky}", "no"],
        ["order risk 90", "order risk 100"],
        ["+match/pause", "+match/pause off"],
        ["+match/auto", "+match/auto off"],
        ["+match/say Hm."],
        [":waits."],
    ],
)
def test_a_loser_cannot_fill_the_log(fixture, short_log, lines):
    tie = fixture(f"{PIGGYBACK} pace=untimed bot_delay=1m")
    tie.turn_of(tie.bo)
    risky = tie.risky_move()
    said = "".join(tie.bo.do(line.format(risky=risky)) for line in lines * (210 // len(lines)))
    assert "The log is nearly full, and the rest is kept for play." in said
    assert tie.match.n in (151, 152) and tie.match.result is None
    assert "reroll" in tie.ana.do("order reroll never") and tie.match.state.orders
    while not tie.match.result:
        tie.bo.do("endturn")
        tie.ana.do("endturn")
    assert tie.ending == ("played", True)


def test_a_risky_move_can_still_be_made_in_a_full_log(friendly, short_log):
    tie = friendly(PIGGYBACK)
    tie.turn_of(tie.bo)
    risky = tie.risky_move()
    for _ in range(160):
        said = tie.bo.do(risky)
    assert said.endswith("End a risky move with ! to make it without being asked.")
    tie.bo.do(f"{risky}!")
    assert tie.match.last.dice


def test_a_spectator_cannot_fill_the_log(game, fixture, short_log):
    tie, fan = fixture(TACKLEBALL), game.player("Fan")
    fan.do("north")
    for _ in range(210):
        said = fan.do(":boos.")
    assert "That is not in the log. The log is nearly full" in said
    assert (tie.match.n, tie.match.result) == (150, None)


@pytest.mark.parametrize(
    ("sport", "line"),
    [
        (f"{TACKLEBALL} pace=stepped", "ruck"),
        ("tackleball", "order all auto"),
        ("footbomb", "order tackled ask"),
        ("knockm team_size=1", "+roll beater"),
        ("piggyback home_roster=drovers away_roster=drovers halves=1", "setup deep"),
    ],
)
def test_no_sport_has_a_move_that_fills_the_log(game, short_log, sport, line):
    ref, ana, bo = game.player("Ref", "Builder"), *game.players("Ana Bo")
    match = game.kick_off(sport, [ana], [bo], ref).match
    ref.do("+ref/hold" if "stepped" in sport else "+ref")
    staller = bo if match.play.name(match.wait.seats[0]) == "Bo" else ana
    for _ in range(210):
        said = staller.do(line)
    assert "The log is nearly full" in said and (match.n, match.result) == (151, None)


def test_votes_that_lapse_do_not_fill_the_log(game, short_log):
    ana, bo, cy, di = game.players("Ana Bo Cy Di")
    match = game.kick_off("tackleball pace=untimed", [ana, bo, cy], [di]).match
    for _ in range(105):
        said = ana.do("+match/concede")
        game.advance(120)
    assert "The log is nearly full" in said and match.n == 152
    for _ in range(3):
        di.do("+match/say Hm.")
    assert "Blue conceded" in di.do("+match/concede")


def test_swapping_chips_after_a_goal_does_not_fill_the_log(game, short_log):
    ana, bo = game.players("Ana Bo")
    match = game.kick_off("footbomb bot_delay=1m", [ana], [bo]).match
    match.state.recovering = ["h1"]
    match.restore(match.snapshot(match.last.input))
    for _ in range(210):
        swap = next(each for each in match.play.moves("h1") if each.verb == "swap")
        said = ana.do(match.play.command(swap))
    assert said.endswith("kept for play. Type recover hp.") and match.n == 151
    ana.do("recover hp")
    assert match.state.recovering == []


# The limit


@pytest.fixture
def at_the_limit(game, settings, fixture):
    """A fixture that bots have played to the limit while staff were away."""
    settings.SPORTSGAME_MAX_ENTRIES = 30
    tie = fixture("tackleball length=24h bot_delay=1")
    tie.ref.log_out()
    tie.ana.do("+match/auto")
    tie.bo.do("+match/auto")
    game.advance(60)
    return tie


def test_a_fixture_at_the_limit_waits_for_staff(game, at_the_limit):
    tie = at_the_limit
    assert "The log is full, so the match is paused for staff to settle." in tie.bo.heard()
    game.advance(3 * DAY)
    game.restart()
    game.advance(3 * DAY)
    for line in (
        "+match/concede",
        "+match/resume",
        "+match/auto off",
        "order all auto",
        "+match/say Hm.",
    ):
        assert "The log is full" in tie.bo.do(line)
    assert (tie.match.n, tie.match.result, tie.match.status.paused) == (29, None, "limit")
    tie.ref.log_in()
    assert tie.ref.heard().count("Match 1 (A v B), a league fixture, has filled its log") == 1


@pytest.mark.parametrize(
    ("ruling", "how"), [("end", "ended"), ("forfeit B", "forfeit"), ("abandon", "abandoned")]
)
def test_staff_settle_a_fixture_at_the_limit(at_the_limit, ruling, how):
    tie, ref = at_the_limit, at_the_limit.ref
    ref.log_in()
    assert "To settle it, type +ref/end" in ref.do("+ref/take 1")
    for refused in ("resume", "undo", "pause", "time +1m", "sub Bo bot"):
        assert ref.do(f"+ref/{refused}").startswith("The log is full")
    assert "leaves the match" in tie.bo.do("+match/leave now")
    ref.do("+ref/score 9-0")
    assert tie.match.status.paused == "limit"
    ref.do(f"+ref/{ruling}")
    assert tie.ending == (how, how != "abandoned")


def test_a_fixture_is_not_paused_for_staff_without_their_news(game, settings, fixture, monkeypatch):
    tie = fixture(TACKLEBALL)
    settings.SPORTSGAME_MAX_ENTRIES = tie.match.n + 3
    with monkeypatch.context() as patched:
        patched.setattr(news, "write", Mock(side_effect=OperationalError("database is locked")))
        tie.ana.do("ruck")
    assert "a write failed" in game.errors() and tie.match.status.paused is None
    game.restart()
    game.advance(10)
    assert tie.match.status.paused == "limit" and "has filled its log" in tie.ref.heard()


def test_a_higher_limit_lets_staff_resume(game, settings, at_the_limit):
    tie = at_the_limit
    settings.SPORTSGAME_MAX_ENTRIES = 1000
    game.restart()
    tie.ref.log_in()
    tie.ref.do("+ref/take 1")
    tie.ref.do("+ref/resume")
    game.advance(10)
    assert tie.match.n > 35 and tie.match.status.paused is None


def test_a_friendly_at_the_limit_ends_as_it_stands(game, settings, friendly):
    settings.SPORTSGAME_MAX_ENTRIES = 10
    tie = friendly(f"{PIGGYBACK} turns=16")
    for player in [tie.ana, tie.bo] * 5:
        player.do("endturn")
    assert "Red 1, Blue 0, as it reached the limit of 10 entries. Red win." in tie.bo.transcript
    assert tie.ending == ("ended", True)


# Pauses


def test_no_notice_is_needed_for_a_rival_who_is_long_gone(game, fixture):
    tie = fixture(TACKLEBALL)
    tie.agree_a_pause()
    game.advance(600)
    assert "restarts in 5 minutes" in tie.ana.do("+match/resume")
    tie.ana.do("+match/resume off")
    tie.bo.log_out()
    game.advance(300)
    tie.ana.do("+match/resume")
    assert "Ana checks" in tie.ana.do("ruck")
    for line in ("+ref/take 1", "+ref/end"):
        tie.ref.do(line)
    assert tie.ending == ("ended", True)


def test_whoever_stays_resumes_alone_after_notice(game, fixture):
    tie = fixture(f"{PIGGYBACK} turns=2")
    tie.turn_of(tie.bo)
    tie.agree_a_pause()
    tie.bo.log_out()
    assert "Play restarts in 5 minutes" in tie.ana.do("+match/resume")
    game.advance(200)
    game.restart(downtime=1000, crash=False)
    game.advance(99)
    assert tie.match.status.paused == "agreed"
    game.advance(2)
    assert "Ana resumes the match." in tie.ana.heard()
    assert tie.match.status.clock.turn == 240
    while not tie.match.result:
        game.advance(240)
        tie.ana.do("endturn")
    assert tie.ending == ("played", True)
    tie.bo.log_in()
    assert "A player has asked to resume match 1" in tie.bo.heard()


@pytest.mark.parametrize(("who", "line", "paused"), [("ana", " off", "agreed"), ("bo", "", None)])
def test_notice_is_taken_back_or_cut_short(game, friendly, who, line, paused):
    tie = friendly(f"{TACKLEBALL} pace=untimed")
    tie.agree_a_pause()
    tie.ana.do("+match/resume")
    getattr(tie, who).do(f"+match/resume{line}")
    n = tie.match.n
    game.advance(600)
    assert (tie.match.status.paused, tie.match.n) == (paused, n)


@pytest.mark.parametrize("stall", ["pause", "idle", "untimed"])
def test_a_fixture_that_stands_still_goes_to_staff_and_can_be_finished(game, fixture, stall):
    tie = fixture(f"{PIGGYBACK} pace={'untimed' if stall == 'untimed' else 'timed'}")
    tie.turn_of(tie.bo)
    tie.ref.log_out()
    tie.ana.do("+match/leave now")
    if stall == "pause":
        tie.bo.do("+match/pause")
    game.advance(DAY + 3600)
    assert tie.match.result is None
    tie.ref.log_in()
    assert tie.ref.heard().count("Match 1 (A v B), a league fixture, has stood still for a") == 1
    tie.bo.do("+match/resume")
    tie.bo.do("+match/auto")
    game.advance(3600)
    assert tie.ending[0] == "played"


def test_whoever_stays_finishes_an_untimed_fixture_against_a_bot(game, fixture):
    tie = fixture(f"{PIGGYBACK} pace=untimed")
    tie.turn_of(tie.bo)
    tie.bo.log_out()
    game.advance(DAY - 60)
    assert "lets a bot play" not in tie.ana.heard()
    game.advance(120)
    assert "Bo lets a bot play for now." in tie.ana.heard()
    tie.ana.do("+match/auto")
    game.advance(3600)
    assert tie.ending[0] == "played"


def test_talk_in_a_paused_fixture_does_not_keep_staff_away(game, fixture):
    tie = fixture(TACKLEBALL)
    tie.ana.do("+match/leave now")
    tie.bo.do("+match/pause")
    for _ in range(5):
        game.advance(DAY / 2 - 7200)
        tie.bo.do("+match/say Hm.")
    assert tie.ref.heard().count("a league fixture, has stood still for a day") == 2


@pytest.mark.parametrize("stall", ["pause", "idle"])
def test_a_loser_left_alone_in_a_friendly_loses_by_standing_still(game, friendly, stall):
    tie = friendly(f"{PIGGYBACK} turns=16")
    tie.turn_of(tie.bo)
    tie.ana.do("+match/leave now")
    if stall == "pause":
        tie.bo.do("+match/pause")
    game.advance(DAY + 3600)
    assert "as it stood still for a day. Red win." in tie.bo.heard()
    assert tie.ending == ("ended", True)


@pytest.mark.parametrize(
    ("staller", "ending"), [("bo", ("ended", True)), ("ana", ("abandoned", False))]
)
def test_sitting_on_an_untimed_move_never_pays(game, friendly, staller, ending):
    tie = friendly(f"{PIGGYBACK} pace=untimed")
    tie.turn_of(getattr(tie, staller))
    game.advance(DAY)
    assert tie.ending == ending


def test_talk_and_cancelled_moves_do_not_put_off_the_day(game, friendly):
    tie = friendly(f"{PIGGYBACK} pace=untimed")
    tie.turn_of(tie.bo)
    for line in (tie.risky_move(), "no", "+match/say Hm.", "order risk 90"):
        assert tie.match.result is None
        tie.bo.do(line)
        game.advance(DAY / 4)
    assert tie.ending == ("ended", True)


def test_a_friendly_that_both_leave_paused_is_abandoned(game, friendly):
    tie = friendly(PIGGYBACK)
    tie.turn_of(tie.bo)
    tie.agree_a_pause()
    game.advance(DAY)
    assert tie.ending == ("abandoned", False)


# A referee who has gone


@pytest.fixture
def held(fixture):
    """Play waits for the referee's go."""
    tie = fixture(f"{TACKLEBALL} pace=stepped")
    tie.ref.do("+ref/hold")
    return tie


def test_play_goes_on_without_a_referee_who_has_logged_out(game, held):
    assert held.ana.do("+match/resume").startswith("Play waits for the referee.")
    held.ref.log_out()
    assert "Play restarts in 5 minutes" in held.ana.do("+match/resume")
    game.advance(300)
    assert "Referee Ref gives up the whistle: they did not answer" in held.bo.heard()
    assert "Ana checks" in held.ana.do("ruck")
    held.bo.do("+match/concede")
    assert held.ending == ("conceded", True)


def test_a_referee_who_comes_back_and_rules_keeps_the_whistle(game, held):
    held.ref.log_out()
    held.ana.do("+match/resume")
    held.ref.log_in()
    held.ref.do("+ref/time +1m")
    game.advance(600)
    assert held.match.status.held and held.match.status.referee.name == "Ref"


def test_a_referees_pause_stands_until_staff_lift_it(game, held):
    held.ref.do("+ref/pause")
    held.ref.log_out()
    assert "only a referee resumes it" in held.ana.do("+match/resume")
    game.advance(DAY)
    assert held.match.result is None and "Staff have been told." in held.ana.heard()


# The clocks


def test_auto_and_a_cancelled_move_do_not_hold_the_turn(game, friendly):
    tie = friendly(f"{PIGGYBACK} length=20m")
    tie.turn_of(tie.ana)
    risky = tie.risky_move()
    for _ in range(2):
        tie.ana.do(risky)
        tie.ana.do("+match/auto")
        game.advance(1.5)
    inputs = [each.input for each in matches.entries(matches.find("1"))]
    assert [each.via for each in inputs if hasattr(each, "via")][-1] == "bot"


def test_an_untimed_turn_takes_no_more_of_the_clock_than_a_timed_one(game, settings, friendly):
    settings.SPORTSGAME_RATE_LIMITS = False
    tie = friendly(f"{PIGGYBACK} pace=untimed length=20m")
    tie.turn_of(tie.ana)
    risky, left = tie.risky_move(), tie.match.status.clock.left
    for line in [risky, "no"] * 60:
        tie.ana.do(line)
    assert tie.match.status.clock.left == left - 240
    tie.bo.do("+match/concede")
    assert tie.ending == ("conceded", True)
