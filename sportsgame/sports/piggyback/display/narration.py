"""Piggyback's commentary: which phrase tells each event. The words are in `phrases.toml`."""

from sportsgame.engine import OTHER, Event, Line, Span, Voice, Words, dim, plain

from .. import events as ev
from ..pitch import SQUARES
from ..state import Part, Who, side_of

#: A walk of this many squares is told as a run.
_RUN = 3
#: Phrases that call a figure "he", which a player's own character may not be.
_SAY_HE = (
    "move.stood_up", "pair.lifted", "dodge.failed", "stand_up.passed", "land.passed",
    "block.skill_used", "touchdown.out_of_turn",
)  # fmt: skip


class Narration(Part):
    """The commentator."""

    def narrate(self, event: Event, voice: Voice) -> list[Line]:
        if (line := usual_words(event, voice)) is None:
            raise TypeError(f"No words for {event!r}")
        return [line]


def usual_words(event: Event, voice: Voice) -> Line | None:
    """An event as we tell it, whatever a subclass makes of it; None if it is not ours."""
    for teller in (_movement, _ball, _contact, _restarts, _management):
        if (line := teller(event, voice)) is not None:
            return line
    return None


def say(voice: Voice, key: str, **values: Words | Who | None) -> Line:
    """A phrase, with any figures named in their team's colour. Keys have _ for a space."""
    words = {k: name_of(v, voice) if isinstance(v, tuple) else v for k, v in values.items()}
    key = key.replace(" ", "_")
    people = (is_character(each, voice) for each in values.values() if isinstance(each, tuple))
    if key in _SAY_HE and not voice.reworded(key) and any(people):
        key = f"character.{key}"
    return voice.phrase(key, **{k: v for k, v in words.items() if v is not None})


def is_character(who: Who, voice: Voice) -> bool:
    """A figure is a player's own character. No other may go by a player's name."""
    return any(
        (seat.name, seat.side) == (who[0], side_of(who)) for seat in voice.status.seats.values()
    )


def name_of(who: Who, voice: Voice) -> Span:
    """A figure's name or role, and its shirt, in its team's colour."""
    return Span(f"{who[0]} {who[1]}", voice.colour(side_of(who)))


def attempt_told(roll: ev.Rolled, voice: Voice) -> Line:
    """What came of a test, as a sentence that has yet to be finished."""
    to = voice.phrase("test.to", square=roll.square) if roll.square else ""
    result = "failed" if roll.face < roll.target else "passed"
    return say(voice, f"{roll.test}.{result}", who=roll.who, to=to)


def _with_dice(voice: Voice, told: Line, kind: str, **numbers: int) -> Line:
    """A sentence, with the dice behind it."""
    dice = voice.phrase(f"dice.{kind}.{'spoken' if voice.spoken else 'written'}", **numbers)
    return voice.phrase("dice.sentence", told=told, dice=dice if voice.spoken else dim(plain(dice)))


def _movement(event: Event, voice: Voice) -> Line | None:
    match event:
        case ev.Rolled(target=target, face=face, reroll=reroll):
            told = attempt_told(event, voice)
            if reroll:
                key = "test.team_reroll" if reroll == "team" else "test.skill_reroll"
                told = voice.phrase(key, skill=reroll, told=told)
            return _with_dice(voice, told, "test", face=face, target=target)
        case ev.Moved(who, path, rider, ball):
            gait = "carry" if rider else "step" if len(path) < _RUN else "run"
            told = say(voice, f"move.{gait}", who=who, to=path[-1], rider=rider)
            holding = "pair_with_ball" if rider else "with_ball"
            return voice.phrase(f"move.{holding if ball else 'without_ball'}", told=told)
        case ev.StoodUp(who):
            return say(voice, "move.stood_up", who=who)
        case ev.Declared(who, action):
            return say(voice, f"declared.{action}", who=who)
        case ev.Rested(who):
            return say(voice, "move.done", who=who)
        case ev.Climbed(rider, carrier, square) | ev.Lifted(rider, carrier, square):
            return say(voice, f"pair.{event.kind}", r=rider, c=carrier, at=square)
        case ev.Dismounted(rider, carrier):
            return say(voice, "pair.dismounted", r=rider, c=carrier)
        case ev.ThrownOff(rider, square):
            where = voice.phrase("pair.to_square" if square else "pair.to_crowd", square=square)
            return say(voice, "pair.thrown_off", r=rider, where=where)
    return None


def _ball(event: Event, voice: Voice) -> Line | None:
    match event:
        case ev.Thrown(who, reach, square, receiver):
            to = say(voice, "pass.receiver", who=receiver, square=square) if receiver else square
            throw = voice.phrase(f"pass.range.{reach}")
            return say(voice, "pass.thrown", who=who, throw=throw, to=to)
        case ev.Fumbled(who):
            return say(voice, "pass.fumbled", who=who)
        case ev.HandedOff(who, receiver):
            return say(voice, "ball.handed_off", who=who, receiver=receiver)
        case ev.BallMoved(how, square):
            return voice.phrase(f"ball.{how}.{'on' if square else 'off'}_pitch", square=square)
        case ev.BallGiven(who, square):
            return say(voice, "ball.given", who=who, square=square)
        case ev.Touchdown(who, carrier, out_of_turn):
            told = say(voice, f"touchdown.{'riding' if carrier else 'alone'}", who=who, c=carrier)
            key = f"touchdown.{'out_of' if out_of_turn else 'in'}_turn"
            return say(voice, key, told=told, who=who)
    return None


def _contact(event: Event, voice: Voice) -> Line | None:
    match event:
        case ev.Blocked(who, victim, (attack, defence), faces, reroll):
            dice = [say(voice, f"face.{face}") for face in faces]
            if reroll:
                return voice.phrase("block.rerolled", faces=voice.series(dice))
            told = say(voice, "block.thrown", who=who, foe=victim)
            shown = ", ".join(map(plain, dice))
            return say(voice, "block.dice", told=told, attack=attack, defence=defence, faces=shown)
        case ev.DiePicked(side, face):
            picked = say(voice, f"face.{face}")
            return voice.phrase("block.picked", team=voice.team(side), face=picked)
        case ev.SkillUsed(who, skill):
            return say(voice, "block.skill_used", who=who, skill=skill)
        case ev.Pushed(who, square, rider):
            where = voice.phrase("push.to_square" if square else "push.to_crowd", square=square)
            pushed = say(voice, "push.pair", who=who, rider=rider) if rider else who
            return say(voice, "push.made", who=pushed, where=where)
        case ev.FollowedUp(who, square):
            return say(voice, "push.followed", who=who, square=square)
        case ev.Fell(who, square, ball):
            told = say(voice, "fall.down", who=who, at=square)
            return voice.phrase("fall.with_ball" if ball else "fall.without_ball", told=told)
        case ev.ArmourRolled(who, total, armour):
            told = say(voice, "armour.broken" if total > armour else "armour.held", who=who)
            return _with_dice(voice, told, "armour", total=total, armour=armour)
        case ev.Injured(who, total, result):
            told = say(voice, f"injury.{result}", who=who)
            return _with_dice(voice, told, "injury", total=total)
        case ev.Fouled(who, victim, assists):
            told = say(voice, "foul.made", who=who, foe=victim)
            key = "foul.helped" if assists > 0 else "foul.hindered" if assists else "foul.alone"
            return voice.phrase(key, told=told, assists=voice.count("foul.assists", abs(assists)))
        case ev.SentOff(who):
            return say(voice, "foul.sent_off", who=who)
    return None


def _restarts(event: Event, voice: Voice) -> Line | None:
    phrase, team = voice.phrase, voice.team
    match event:
        case ev.RosterChosen(side, roster, (first, last)):
            return phrase("roster", team=team(side), roster=roster.title(), first=first, last=last)
        case ev.TossWon(side):
            return phrase("toss", team=team(side))
        case ev.DriveBegan(kickers):
            return phrase("drive", kickers=team(kickers), receivers=team(OTHER[kickers]))
        case ev.LinedUp(side, formation, ready):
            return phrase("setup.done" if ready else "setup.tried", team=team(side), name=formation)
        case ev.Placed(who, where):
            key = "placed.square" if where in SQUARES else f"placed.{where}"
            return say(voice, key, who=who, square=where)
        case ev.Kicked(side, aim, square):
            return phrase(
                "kick.in" if square else "kick.out", team=team(side), aim=aim, square=square
            )
        case ev.Touchback(side):
            return phrase("kick.touchback", team=team(side))
        case ev.TurnBegan(side, turn, of, overtime=True):
            return phrase("overtime.turn", team=team(side), n=turn, of=of)
        case ev.TurnBegan(side, turn, of):
            return phrase(
                "turn.last" if turn == of else "turn.began", team=team(side), n=turn, of=of
            )
        case ev.TurnEnded(side, why):
            return phrase("turn.turnover" if why == "turnover" else "turn.ended", team=team(side))
        case ev.Recovered(who, face, back):
            told = say(voice, "recovery.passed" if back else "recovery.failed", who=who)
            return _with_dice(voice, told, "recovery", face=face)
        case ev.HalfTime():
            return phrase("half_time")
        case ev.OvertimeBegan(turns):
            return phrase("overtime.began", turns=voice.count("overtime.turns", turns))
        case ev.TieBroken(side, square):
            return phrase(
                f"overtime.{'ground' if square else 'toss'}", team=team(side), square=square
            )
        case ev.Forfeited(side):
            return phrase("forfeit", team=team(side))
    return None


def _management(event: Event, voice: Voice) -> Line | None:
    match event:
        case ev.OrderGiven(seat, order, value):
            return voice.phrase("order", who=voice.who(seat), order=order, value=value)
        case ev.Assigned(seat, figures):
            names = voice.series(name_of(who, voice) for who in figures)
            return voice.phrase("assigned", who=voice.who(seat), figures=names)
        case ev.Became(seat, who, ended):
            key = "character.ended" if ended else "character.began"
            return say(voice, key, player=voice.who(seat), who=who)
        case ev.Refreshed(who):
            return say(voice, "refreshed", who=who)
        case ev.RerollsSet(side, rerolls):
            stock = voice.count("rerolls.stock", rerolls)
            return voice.phrase("rerolls.set", team=voice.team(side), stock=stock)
    return None
