"""Tackleball's commentary: which phrase tells each event. The words are in `phrases.toml`."""

from collections.abc import Sequence

from sportsgame.engine import (
    OTHER,
    Event,
    Line,
    Phrasebook,
    Roll,
    SeatId,
    Side,
    Voice,
    Words,
    dim,
    plain,
    spans,
)

from .. import events as ev
from ..checks import Check
from ..state import Part


class Narration(Part):
    """The commentator."""

    def narrate(self, event: Event, voice: Voice) -> list[Line]:
        for teller in (_open_play, _scoring, _refereeing):
            if (line := teller(event, voice)) is not None:
                return [line]
        raise TypeError(f"No words for {event!r}")


def orders_line(voice: Voice, seat: SeatId, rolls: Sequence[str]) -> Line:
    """Which rolls are made for a player."""
    key = "orders.some" if rolls else "orders.none"
    return voice.phrase(key, who=voice.who(seat), rolls=voice.series(rolls))


def roll_line(voice: Phrasebook, who: Words, check: Check, roll: Roll) -> Line:
    """Such as "Ana checks agility + reflex at 7: 2 successes (9 8 7 4 3 1)."."""
    way = "spoken" if voice.spoken else "written"
    result = voice.count("check.successes", roll.result)
    if roll.result < 0:
        result = voice.phrase(f"check.botch.{way}", n=-roll.result)
    faces = " ".join(map(str, sorted(roll.faces, reverse=True)))
    dice = plain(voice.phrase(f"check.dice.{way}", faces=faces)) if faces else ""
    return voice.phrase(
        "check.made", who=who, attributes=" + ".join(check.attributes), difficulty=check.difficulty,
        result=result, dice=dice if voice.spoken else dim(dice),
    )  # fmt: skip


def _open_play(event: Event, voice: Voice) -> Line | None:
    say, who = voice.phrase, voice.who
    match event:
        case ev.Checked(seat, attributes, difficulty, faces, successes):
            return roll_line(
                voice, who(seat), Check(attributes, difficulty), Roll(faces, successes)
            )
        case ev.RuckWon(seat, spot):
            return say("ruck.won", who=who(seat), spot=spot)
        case ev.RuckTied(afresh):
            return say("ruck.tied_again" if afresh else "ruck.tied")
        case ev.Ran(seat, spot, successes):
            return say("run.steady" if successes < 2 else "run.clear", who=who(seat), spot=spot)
        case ev.Tackled(seat, runner, spot):
            return say("tackle.made", who=who(seat), runner=who(runner), spot=spot)
        case ev.TackleMissed(seat, runner):
            return say("tackle.missed", who=who(seat), runner=who(runner))
        case ev.Unchallenged(seat):
            return say("run.unchallenged", who=who(seat))
        case ev.OrdersGiven(seat, rolls):
            return orders_line(voice, seat, rolls)
        case ev.LetGo(seat):
            return say("let_go", who=who(seat))
        case ev.Passed(seat, receiver, try_on):
            target = who(receiver) if receiver else say("pass.open_side")
            thrown = say("pass.throw", who=who(seat), to=target)
            return say("pass.for_a_try" if try_on else "pass.in_the_air", throw=thrown)
        case ev.Caught(seat, spot):
            return say("pass.caught", who=who(seat), spot=spot)
        case ev.Intercepted(seat, spot):
            return say("pass.intercepted", who=who(seat), spot=spot)
        case ev.BallLoose(seat, spot, cause):
            return say(f"loose.{cause}", who=who(seat) if seat else "", spot=spot)
        case ev.Kicked(seat, spot, successes, dead):
            how = "good" if successes > 0 else "scuffed" if successes == 0 else "backwards"
            kick = say("kick.dead" if dead else f"kick.{how}", who=who(seat))
            return spans(kick, " ", _handed_to(OTHER[voice.side(seat)], spot, voice))
    return None


def _handed_to(side: Side, spot: int, voice: Voice) -> Line:
    return voice.phrase("ball.team", team=voice.team(side), spot=spot)


def _scoring(event: Event, voice: Voice) -> Line | None:
    say, who = voice.phrase, voice.who
    match event:
        case ev.Try(seat):
            team = voice.team(voice.side(seat))
            return spans(say("try.cry"), " ", say("try.scored", who=who(seat), team=team))
        case ev.Goal(seat, verb):
            return spans(say(f"{verb}.cry"), " ", say(f"{verb}.scored", who=who(seat)))
        case ev.GoalMissed(None):
            return say("convert.forfeited")
        case ev.GoalMissed(str(seat), "convert"):
            return say("kick.missed", who=who(seat))
        case ev.GoalMissed(str(seat), _, spot):
            handover = _handed_to(OTHER[voice.side(seat)], spot, voice)
            return spans(say("kick.missed", who=who(seat)), " ", handover)
        case ev.Restart(kick_off):
            return say("start" if kick_off else "restart")
    return None


def _refereeing(event: Event, voice: Voice) -> Line | None:
    say, who = voice.phrase, voice.who
    match event:
        case ev.Penalty(side, spot, cause, seat, points, checks):
            what = "scoring_check" if points else cause
            key = f"penalty.earlier_{what}" if checks > 1 else f"penalty.{what}"
            offence = say(key, who=who(seat) if seat else "", points=points, n=checks)
            return spans(say("penalty.cry"), " ", offence, " ", _handed_to(side, spot, voice))
        case ev.DissentNoted(side):
            return say("penalty.to_come", team=voice.team(side))
        case ev.Placed(spot, None):
            return say("ball.loose", spot=spot)
        case ev.Placed(spot, side, None) if side:
            return _handed_to(side, spot, voice)
        case ev.Placed(spot, _, str(seat)):
            return say("ball.player", who=who(seat), spot=spot)
        case ev.Cheated(seat, made, proper):
            return say("cheat", who=who(seat), made=made, proper=proper)
    return None
