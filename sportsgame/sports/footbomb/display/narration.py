"""Footbomb's commentary: which phrase tells each event. The words are in `phrases.toml`."""

from collections import Counter

from sportsgame.engine import OTHER, SIDES, Event, Line, Voice, Words, bold, dim, plain

from .. import events as ev
from ..state import BOMB, GOAL, Aim, Part
from .effects import band_span, effect_words, marker_words
from .personas import introductions


class Narration(Part):
    """The commentator."""

    def narrate(self, event: Event, voice: Voice) -> list[Line]:
        if isinstance(event, ev.TurnBegan):
            return []  # the score line says whose turn it is
        if isinstance(event, ev.ChipPlayed):
            return _chip_played(event, voice)
        if isinstance(event, ev.Tossed):
            return [_toss(event, voice), *introductions(voice)]
        for teller in (_running, _shooting, _tackling, _restarts, _effects):
            if (line := teller(event, voice)) is not None:
                return [line]
        raise TypeError(f"No words for {event!r}")


def _aim(voice: Voice, aim: Aim) -> Words:
    if isinstance(aim, int):
        return band_span(voice, aim)
    if aim in (GOAL, BOMB):
        return voice.phrase(f"aim.{aim}")
    return aim[1:] if aim.startswith("*") else voice.who(aim)


def _actor(voice: Voice, seat: str, proxy: bool) -> Words:
    return voice.phrase("goalie.as_proxy", who=voice.who(seat)) if proxy else voice.who(seat)


def _running(event: Event, voice: Voice) -> Line | None:
    say, who = voice.phrase, voice.who
    match event:
        case ev.Rolled(seat, skill, to, faces, hits, hit_on):
            way, shown = "spoken" if voice.spoken else "written", sorted(faces, reverse=True)
            dice = plain(say(f"roll.dice.{way}", faces=" ".join(map(str, shown))))
            return say(
                "roll.shifted" if hit_on else "roll.made", who=who(seat), skill=skill.title(),
                purpose=say(f"roll.to.{to.replace(' ', '_')}"), hit_on=hit_on,
                hits=voice.count("roll.hits", hits), dice=dice if voice.spoken else dim(dice),
            )  # fmt: skip
        case ev.Moved(seat, band, how, carrying):
            section = "carries" if carrying and how in ("move", "dash", "rush") else "goes"
            return say(f"{section}.{how}", who=who(seat), band=band_span(voice, band))
        case ev.Failed(seat, at):
            return say(f"fails.{at}", who=who(seat))
        case ev.PickedUp(seat, band):
            return say("bomb.picked_up", who=who(seat), band=band_span(voice, band))
        case ev.TurnEnded(seat):
            return say("turn_ended", who=who(seat))
        case ev.Struck(seat, name, damage):
            key = "hazard.struck" if damage else "hazard.escaped"
            return say(key, who=who(seat), name=name, damage=say("hazard.damage", n=damage))
    return None


def _shooting(event: Event, voice: Voice) -> Line | None:
    say, who, team = voice.phrase, voice.who, voice.team
    match event:
        case ev.Shot(seat, aim, power, proxy):
            at = "goal" if aim == GOAL else "band" if isinstance(aim, int) else "player"
            shooter = say("goalie.name", team=team(voice.side(seat))) if proxy else who(seat)
            shot = say(f"shot.at_{at}", who=shooter, aim=_aim(voice, aim))
            return say("shot.taken", shot=shot, power=power)
        case ev.LetGo(seat):
            return say("shot.let_go", who=who(seat))
        case ev.Intercepted(seat, band):
            return say("shot.intercepted", who=who(seat), band=band_span(voice, band))
        case ev.Caught(seat, band):
            return say("shot.caught", who=who(seat), band=band_span(voice, band))
        case ev.Landed(band, how):
            return say(f"lands.{how}", band=band_span(voice, band))
        case ev.Saved(side, power, hp):
            return say("save.made", how=say("save.how", team=team(side), power=power, hp=hp))
        case ev.Goal(seat, power, against):
            blast = say("goal.how", who=who(seat), team=team(OTHER[voice.side(seat)]))
            return say("goal.scored", how=blast, power=power, hp=against)
    return None


def _tackling(event: Event, voice: Voice) -> Line | None:
    say, who = voice.phrase, voice.who
    match event:
        case ev.Tackled(seat, target, 0):
            return say("tackle.harmless", who=who(seat), foe=who(target))
        case ev.Tackled(seat, target, damage):
            how = say("tackle.how", who=who(seat), foe=who(target))
            return say("tackle.made", how=how, damage=damage)
        case ev.Resisted(seat, tackler):
            return say("tackle.resisted", who=who(seat), foe=who(tackler))
        case ev.Parried(seat, tackler, damage):
            return say("tackle.parried", who=who(seat), foe=who(tackler), damage=damage)
        case ev.Paid(seat, damage, hp):
            team = voice.team(voice.side(seat))
            return say("tackle.paid", who=who(seat), team=team, damage=damage, hp=hp)
        case ev.Yielded(seat, to, band, forced):
            key = f"{'cannot_pay' if forced else 'yields'}.{'to_tackler' if to else 'loose'}"
            return say(key, who=who(seat), foe=who(to) if to else "", band=band_span(voice, band))
        case ev.HpChanged(side, by, hp):
            change = "up" if by > 0 else "down" if by < 0 else "same"
            return say(f"goalie.{change}", team=voice.team(side), hp=hp)
    return None


def _toss(event: ev.Tossed, voice: Voice) -> Line:
    say, series = voice.phrase, voice.series
    pools = series(say("start.pool", team=voice.team(side), hp=event.hp[side]) for side in SIDES)
    return say("start.toss", order=series(map(voice.who, event.order)), pools=pools)


def _restarts(event: Event, voice: Voice) -> Line | None:
    say, who, team, series = voice.phrase, voice.who, voice.team, voice.series
    match event:
        case ev.Scrambled(rolls, winner, again):
            hits = series(
                say("scramble.roll", who=who(seat), n=n, skill=skill.title())
                for seat, (skill, n) in rolls.items()
            )
            result = say("scramble.won", who=who(winner)) if winner else say("scramble.tied")
            return say("scramble.again" if again else "scramble.first", rolls=hits, result=result)
        case ev.Handed(seat):
            return say("warm_up.handed", who=who(seat))
        case ev.Extended(goals):
            return say("warm_up.extended", goals=goals)
        case ev.Refilled(side, hp):
            return say("goalie.refilled", team=team(side), hp=hp)
        case ev.Recovered(seat, "hp", _, gain, hp):
            return say("recover.hp", who=who(seat), n=gain, team=team(voice.side(seat)), hp=hp)
        case ev.Recovered(seat, "chips", names):
            return say("recover.chips", who=who(seat), chips=series(names))
        case ev.Recovered(seat, _, names):
            back = Counter(map(str.title, names))
            points = (say("recover.points", n=n, skill=skill) for skill, n in back.items())
            return say("recover.skills", who=who(seat), points=series(points))
        case ev.Swapped(seat, out, into, source):
            key, mate = ("swap.with_mate", who(source)) if source else ("swap.from_pack", "")
            return say(key, who=who(seat), old=out, new=into, mate=mate)
        case ev.RoundsOver(level, hp, full):
            pools = series(say("end.pool", team=team(s), hp=hp[s], full=full[s]) for s in SIDES)
            return say("end.level" if level else "end.decided", pools=pools)
        case ev.OrderGiven(seats, reaction, order):
            return say("order_given", who=series(map(who, seats)), reaction=reaction, order=order)
    return None


def _chip_played(event: ev.ChipPlayed, voice: Voice) -> list[Line]:
    say, who, chip = voice.phrase, _actor(voice, event.seat, event.proxy), bold(event.chip)
    aimed = event.use in ("parry", "tackle") or (event.use == "prose" and event.aim != event.seat)
    key, how = f"chip.{event.use if aimed else 'played'}", say("chip.how", who=who, chip=chip)
    line = say(key, how=how, who=who, chip=chip, aim=_aim(voice, event.aim))
    return [line, say("chip.reads", chip=event.chip, text=event.text)] if event.text else [line]


def _effects(event: Event, voice: Voice) -> Line | None:
    say, who = voice.phrase, voice.who
    match event:
        case ev.PowerUsed(seat, power, payer, skill, left, proxy):
            cost = say("skill.drops", who=who(payer), skill=skill.title(), n=left)
            return say("power_used", who=_actor(voice, seat, proxy), power=power, cost=cost)
        case ev.ChipSet(seat, chip, ready):
            return say("chip.ready" if ready else "chip.spent", who=who(seat), chip=chip)
        case ev.Boosted("bomb", effect):
            return say("bomb.charged", effect=effect_words(voice, effect, "brief"))
        case ev.Boosted(seat, effect):
            return say("boosted", who=who(seat), effect=effect_words(voice, effect))
        case ev.GuardRaised(seat, guard, old):
            key = "guard.replaced" if old else "guard.raised"
            return say(key, who=who(seat), guard=guard.name, old=old)
        case ev.GuardSpent(seat, guard):
            key = "guard.effect" if guard.effect else "guard.prose" if guard.text else "guard.spent"
            does = effect_words(voice, guard.effect, "guard") if guard.effect else guard.text
            return say(key, who=who(seat), guard=guard.name, does=does)
        case ev.MarkerPlaced(marker):
            verb = "spreads" if marker.kind == "mark" else "appears"
            form = "active" if marker.level or marker.kind == "summon" else "harmless"
            where, what = band_span(voice, marker.band), marker_words(voice, marker)
            return say(f"marker.{verb}.{form}", name=marker.name, band=where, what=what)
        case ev.MarkerRemoved(name, None):
            return say("marker.gone", name=name)
        case ev.MarkerRemoved(name, str(by)):
            return say("marker.deleted", who=who(by), name=name)
        case ev.BombGiven(seat):
            return say("bomb.given", who=who(seat))
        case ev.SkillSet(seat, skill, value):
            return say("skill.set", who=who(seat), skill=skill.title(), n=value)
        case ev.XSet(chip, value):
            return say("chip.x_set", chip=chip, n=value)
    return None
