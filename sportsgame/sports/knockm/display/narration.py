"""Knock'M's commentary: which phrase tells each event. The words are in `phrases.toml`."""

import re
from collections.abc import Sequence

from msgspec import structs

from sportsgame.engine import Event, Line, Phrasebook, Voice, Words, dim, plain, series, spans

from .. import events as ev
from ..state import Part
from ..tables import RATTLED

_SPOTTED = ("exposed", "late", "stopped", "flagrant")


class Narration(Part):
    """The commentator."""

    def narrate(self, event: Event, voice: Voice) -> list[Line]:
        for teller in (_swinging, _coming_and_going, _course):
            if (line := teller(event, voice)) is not None:
                return [line]
        raise TypeError(f"No words for {event!r}")

    def without_cheats(self, events: Sequence[Event]) -> Sequence[Event]:
        """All see a cheat's rolls as they are made. If the referee did not, the story need not."""
        if any(isinstance(e, ev.CheatJudged) and e.verdict in _SPOTTED for e in events):
            return events
        kept: list[Event] = []
        for event in events:
            match event:
                case ev.CheatTried() | ev.CheatJudged():
                    pass
                case ev.Rolled(ability=ability):
                    skill = re.sub(r"[+-]\d+$", "", ability)
                    if skill not in ("Awareness", "Stealth"):
                        kept.append(structs.replace(event, ability=skill))
                case _:
                    kept.append(event)
        return kept


def roll_line(voice: Phrasebook, rolled: ev.Rolled, who: Words = "") -> Line:
    """Such as "<FS3> Ana rolls Potions: Good Success (3)." and then the faces."""
    say, hits = voice.phrase, max(rolled.result, 0)
    ability, title = ability_words(voice, rolled), say(title_key(rolled))
    line = say("roll.made", who=who or rolled.name, ability=ability, title=title, hits=hits)
    if voice.spoken:
        return line
    faces = " ".join(map(str, sorted(rolled.faces, reverse=True)))
    return spans(dim(plain(say("roll.tag"))), line, dim(plain(say("roll.faces", faces=faces))))


def ability_words(voice: Phrasebook, rolled: ev.Rolled) -> str:
    """What was rolled, such as "Beater-4", or for a screen reader "Beater minus 4"."""
    gap = " " if voice.spoken else ""
    return re.sub(r"-(\d+)", lambda found: gap + _minus(voice, int(found[1])), rolled.ability)


def title_key(rolled: ev.Rolled) -> str:
    """The phrase for what a roll's result is called."""
    return f"title.{rolled.title.lower().replace(' ', '_')}"


def swing_keys(swung: ev.Swung) -> tuple[str, str]:
    """The phrases for a swing's verdict, and for what the bludger did."""
    margin = (swung.victory or swung.flight).lower()
    if swung.flight != "hit":
        return f"verdict.{margin}", f"swing.{swung.flight}"
    return f"verdict.{margin}", f"headshot.{margin}" if swung.headshot else f"hit.{margin}"


def round_key(began: ev.RoundBegan) -> str:
    """The phrase for the start of a round."""
    if began.people_first:
        return "round.begins_with_people"
    return "round.begins_with_team" if began.first else "round.begins"


def as_clause(sentence: Line) -> Line:
    """A sentence without its full stop, so that more can follow."""
    ending = [structs.replace(span, text=span.text.removesuffix(".")) for span in sentence[-1:]]
    return sentence[:-1] + ending


def _of_several_sets(voice: Voice) -> bool:
    return bool(voice.setup.options.get("sets", 1) > 1)


def stakes_words(voice: Phrasebook, prize: str, trophy: bool) -> Line:
    """What a match is for, as the end of a sentence."""
    key = "both" if prize and trophy else "prize" if prize else "trophy"
    return voice.phrase(f"stakes.{key}", prize=prize)


def _minus(voice: Phrasebook, n: int) -> str:
    return plain(voice.phrase("roll.minus.spoken" if voice.spoken else "roll.minus.written", n=n))


def _swinging(event: Event, voice: Voice) -> Line | None:
    say, who = voice.phrase, voice.who
    match event:
        case ev.Rolled(name=ev.BOT_REFEREE, seat=None):
            return roll_line(voice, event, say("roll.bot_referee"))
        case ev.Rolled(seat=seat):
            return roll_line(voice, event, who(seat) if seat else "")
        case ev.Opposed(str(winner), str(victory)):
            return say(f"verdict.{victory.lower()}", who=who(winner))
        case ev.Opposed(failed=failed):
            return say("verdict.miss" if failed else "verdict.draw")
        case ev.ShowRoll(referee):
            return say("roll.for_referee" if referee else "roll.for_show", referee=referee)
        case ev.Swung(seat, target, flight):
            margin, key = swing_keys(event)
            verdict = say(margin, who=who(seat if flight == "hit" else target))
            return spans(verdict, " ", say(key, who=who(seat), target=who(target)))
        case ev.CheatTried(seat, target, cheat):
            return say(f"cheat.{cheat}", who=who(seat), target=who(target))
        case ev.CheatJudged(seat, "dropped", True):
            return say("judged.second_dropped", who=who(seat))
        case ev.CheatJudged(seat, "blind" | "distracted" | "unseen", True):
            return say("judged.second_unseen", who=who(seat))
        case ev.CheatJudged(seat, judged):
            return say(f"judged.{judged}", who=who(seat))
        case ev.BroomHit(seat, total):
            return say("swing.broom_hit", who=who(seat), total=total)
        case ev.Rattled(seat):
            return say("swing.rattled", who=who(seat), dice=-RATTLED)
        case ev.Fouled(seat, str(target)):
            return say("foul.at_player", who=who(seat), target=who(target))
        case ev.Fouled(seat):
            return say("foul.at_sidelines", who=who(seat))
    return None


def _coming_and_going(event: Event, voice: Voice) -> Line | None:
    say, who = voice.phrase, voice.who
    match event:
        case ev.Sidelined(seat, cause, damage, injuries):
            how = spans(say("sidelined.wild", who=who(seat)), " ") if cause == "wild" else ""
            out = "sidelined.for_cheating" if cause == "cheat" else "sidelined.out"
            hurt = say("sidelined.hurt", damage=damage, penalty=_minus(voice, injuries))
            return spans(how, say(out, who=who(seat)), spans(" ", hurt) if damage else "")
        case ev.Eliminated(seat, "hit" | "wild" | "fall" as cause, damage):
            fall = say(f"eliminated.{cause}", who=who(seat))
            return spans(fall, " ", say("eliminated.damage", damage=damage))
        case ev.Eliminated(seat, cause) if cause != "sent_off" and _of_several_sets(voice):
            return say("set.disqualified", who=who(seat))
        case ev.Eliminated(seat):
            return say("eliminated.disqualified", who=who(seat))
        case ev.WalkedOff(seat):
            return say("eliminated.walks_off", who=who(seat))
        case ev.ReturnEarned(seat, choosers):
            key = "return.open_to_recall" if choosers else "return.earned"
            either = series(map(who, choosers), plain(say("or")))
            return say(key, team=voice.team(voice.side(seat)), who=who(seat), choosers=either)
        case ev.Recalled(by, seat, instead_of):
            key = "return.taken" if by == seat else "return.recalled"
            return say(key, by=who(by), who=who(seat), other=who(instead_of))
        case ev.Returned(seat):
            return spans(say("return.in", who=who(seat)), " ", say("return.remark"))
        case ev.Corrected(seat, damage, injuries):
            key = "corrected.injured" if injuries else "corrected.uninjured"
            return say(key, who=who(seat), damage=damage, penalty=_minus(voice, injuries))
    return None


def _course(event: Event, voice: Voice) -> Line | None:
    say, team = voice.phrase, voice.team
    match event:
        case ev.RoundBegan(number, order, first):
            then = plain(say("round.roll_off"))
            rolls = (spans(voice.who(s), dim(f" ({then.join(map(str, n))})")) for s, n in order)
            key = round_key(event)
            return say(key, n=number, team=team(first) if first else "", order=voice.series(rolls))
        case ev.SetBegan(number, decider):
            key = "set.first" if number == 1 else "set.decider" if decider else "set.begins"
            return say(key, n=number, sets=voice.setup.options["sets"])
        case ev.SetEnded(number, winner):
            return (
                say("set.won", team=team(winner), n=number)
                if winner
                else say("set.drawn", n=number)
            )
        case ev.FreeSwing(side):
            return say("round.free_swing", team=team(side))
        case ev.Staked(prize, trophy):
            return say("stakes.named", stakes=stakes_words(voice, prize, trophy))
        case ev.Awarded(None, prize, trophy):
            return say("stakes.unclaimed", stakes=stakes_words(voice, prize, trophy))
        case ev.Awarded(side, prize, trophy) if side:
            return say("stakes.won", team=team(side), stakes=stakes_words(voice, prize, trophy))
        case ev.Decided(()):
            return say("set.unfinished" if _of_several_sets(voice) else "round.last")
        case ev.Decided((beaten,), str(cheater)):
            return say("round.before_whistle", who=voice.who(cheater), team=team(beaten))
        case ev.Decided(sides):
            return say("round.beaten", teams=voice.series(map(team, sides)))
    return None
