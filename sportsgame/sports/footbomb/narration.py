"""Footbomb's commentary."""

from sportsgame.engine import (
    OTHER,
    SIDES,
    Event,
    Line,
    Voice,
    Words,
    bold,
    counted,
    dim,
    listing,
    series,
    spans,
)

from . import events as ev
from .cards import band_span, effect_words, guard_words, marker_words
from .state import BOMB, GOAL, Aim

_GOES = {
    "move": ("{who} moves to {band}.", "{who} jogs into {band}.", "{who} heads for {band}."),
    "dash": ("{who} dashes on into {band}.", "{who} sprints into {band}."),
    "warp": ("{who} blinks out, and reappears in {band}.",),
    "rush": ("{who} hurtles into {band}.", "{who} streaks into {band}."),
    "push": ("{who} is sent sprawling into {band}.", "{who} is swept into {band}."),
    "placed": ("{who} is now in {band}.",),
}
_CARRIES = {
    "move": (
        "{who} carries the bomb into {band}.",
        "{who} dribbles the bomb into {band}.",
        "{who} tucks the bomb under an arm and runs to {band}.",
    ),
    "dash": ("{who} breaks away into {band} with the bomb.", "{who} races the bomb into {band}."),
    "rush": ("{who} hurtles into {band} with the bomb.",),
}
_FAILS = {
    "dash": ("{who} slips, and gets nowhere.", "{who} cannot find another gear."),
    "shot": ("{who} swings and misses!", "{who} fumbles the bomb.", "{who} scuffs it."),
    "tackle": ("{who} dives and gets only turf.", "{who} lunges, and misses."),
    "grab": ("{who} is jostled off the bomb, and it stays loose.",),
    "element": ("{who}'s element fizzles out.", "{who} calls, and nothing answers."),
    "catch": ("It goes through {who}'s hands.", "{who} cannot hold it."),
}
_LANDS = {
    "aimed": ("The bomb comes down in {band}, loose.", "The bomb bounces loose in {band}."),
    "short": ("It falls short, and lies loose in {band}.", "Not enough on it: loose in {band}."),
    "dropped": ("The bomb is loose in {band}.",),
    "pushed": ("The bomb rolls into {band}.",),
}


def narrate(event: Event, voice: Voice) -> list[Line]:
    """An event's lines."""
    if isinstance(event, ev.TurnBegan):
        return []  # the score line says whose turn it is
    if isinstance(event, ev.ChipPlayed):
        return _chip_played(event, voice)
    for teller in (_running, _shooting, _tackling, _restarts, _effects):
        if line := teller(event, voice):
            return [line]
    raise TypeError(f"No words for {event!r}")


def _aim(voice: Voice, aim: Aim) -> Words:
    if isinstance(aim, int):
        return band_span(voice, aim)
    if aim in (GOAL, BOMB):
        return f"the {aim}"
    return aim[1:] if aim.startswith("*") else voice.who(aim)


def _actor(voice: Voice, seat: str, proxy: bool) -> Line:
    who = voice.who(seat)
    return spans(who, ", through the goalie,") if proxy else [who]


def _running(event: Event, voice: Voice) -> Line | None:
    say, who = voice.say, voice.who
    match event:
        case ev.Rolled(seat, skill, to, faces, hits, hit_on):
            dice = " ".join(map(str, sorted(faces, reverse=True)))
            shown = f", rolling {dice}" if voice.spoken else dim(f" ({dice})")
            shift = f", hitting on {hit_on}" if hit_on else ""
            roll = f" rolls {skill.title()} to {to}{shift}: "
            return spans(who(seat), roll, bold(counted(hits, "hit")), shown, ".")
        case ev.Moved(seat, band, how, carrying):
            ways = _CARRIES[how] if carrying and how in _CARRIES else _GOES[how]
            return say(*ways, who=who(seat), band=band_span(voice, band))
        case ev.Failed(seat, at):
            return say(*_FAILS[at], who=who(seat))
        case ev.PickedUp(seat, band):
            ways = ("{who} scoops up the bomb in {band}.", "{who} gathers the bomb in {band}.")
            return say(*ways, who=who(seat), band=band_span(voice, band))
        case ev.TurnEnded(seat):
            return say("{who} holds position.", "{who} stays put.", who=who(seat))
        case ev.Struck(seat, name, 0):
            return say("{who} gets past {name} unhurt.", who=who(seat), name=name)
        case ev.Struck(seat, name, damage):
            ways = (
                "{name} catches {who} for {damage}.",
                "{who} runs into {name} and takes {damage}.",
            )
            return say(*ways, who=who(seat), name=name, damage=f"{damage} damage")
    return None


def _shooting(event: Event, voice: Voice) -> Line | None:
    say, who = voice.say, voice.who
    ways: tuple[str, ...]
    match event:
        case ev.Shot(seat, aim, power, proxy):
            ways = ("{who} flicks the bomb towards {aim}", "{who} looks for {aim} with a pass")
            if aim == GOAL:
                ways = ("{who} shoots", "{who} lets fly at goal", "{who} blasts it goalwards")
            elif isinstance(aim, int):
                ways = ("{who} launches the bomb towards {aim}", "{who} punts it towards {aim}")
            shooter = spans(voice.team(voice.side(seat)), "'s goalie") if proxy else who(seat)
            return spans(say(*ways, who=shooter, aim=_aim(voice, aim)), f": power {power}.")
        case ev.LetGo(seat):
            return say("{who} lets it go by.", "{who} leaves it alone.", who=who(seat))
        case ev.Intercepted(seat, band):
            return say(
                "Intercepted! {who} plucks the bomb out of the air in {band}.",
                "Intercepted! {who} gets both hands to it in {band}.",
                who=who(seat), band=band_span(voice, band),
            )  # fmt: skip
        case ev.Caught(seat, band):
            ways = ("{who} catches it in {band}.", "{who} takes the pass in {band}.")
            return say(*ways, who=who(seat), band=band_span(voice, band))
        case ev.Landed(band, how):
            return say(*_LANDS[how], band=band_span(voice, band))
        case ev.Saved(side, power, hp):
            line = say(
                "It goes off in the hands of {team}'s goalie: {power} HP down, {hp} left.",
                "{team}'s goalie smothers the blast for {power} HP, and has {hp} left.",
                "The smoke clears, and {team}'s goalie still stands: {power} HP down, {hp} left.",
                team=voice.team(side), power=power, hp=hp,
            )  # fmt: skip
            return spans(bold("SAVED!"), " ", line)
        case ev.Goal(seat, power, against):
            line = say(
                "{who}'s shot tears through {team}'s goalie, and the goal goes up in flames",
                "{who} blows {team}'s goalie, net and posts sky-high",
                "{who} leaves a crater where {team}'s goal used to be",
                who=who(seat), team=voice.team(OTHER[voice.side(seat)]),
            )  # fmt: skip
            return spans(bold("GOAL!"), " ", line, f": power {power} against {against} HP.")
    return None


def _tackling(event: Event, voice: Voice) -> Line | None:
    say, who = voice.say, voice.who
    ways: tuple[str, ...]
    match event:
        case ev.Tackled(seat, target, 0):
            return say("{who}'s tackle does {foe} no harm.", who=who(seat), foe=who(target))
        case ev.Tackled(seat, target, damage):
            ways = ("{who} flattens {foe}", "{who} crunches into {foe}", "{who} brings {foe} down")
            return spans(say(*ways, who=who(seat), foe=who(target)), f" for {damage} damage.")
        case ev.Resisted(seat, tackler):
            ways = (
                "{who} shrugs {foe} off.",
                "{foe} bounces off {who}.",
                "{who} rides the tackle.",
            )
            return say(*ways, who=who(seat), foe=who(tackler))
        case ev.Parried(seat, tackler, damage):
            line = "Parried! {who} turns it back on {foe} for {damage} damage."
            return say(line, who=who(seat), foe=who(tackler), damage=damage)
        case ev.Paid(seat, damage, hp):
            return say(
                "{who} hangs on to the bomb, and {team}'s goalie pays {damage} HP: {hp} left.",
                "{who} will not let go. It costs {team}'s goalie {damage} HP: {hp} left.",
                who=who(seat), team=voice.team(voice.side(seat)), damage=damage, hp=hp,
            )  # fmt: skip
        case ev.Yielded(seat, to, band, forced):
            cause = " cannot pay, and" if forced else ""
            loose = spans("drops the bomb. It is loose in ", band_span(voice, band))
            ending = spans("gives up the bomb to ", who(to)) if to else loose
            return spans(who(seat), cause, " ", ending, ".")
        case ev.HpChanged(side, by, hp):
            change = f"is {'up' if by > 0 else 'down'} to" if by else "stays at"
            return spans(voice.team(side), f"'s goalie {change} {hp} HP.")
    return None


def _restarts(event: Event, voice: Voice) -> Line | None:
    who = voice.who
    match event:
        case ev.Tossed(order, hp):
            pools = series(spans(voice.team(side), f" {hp[side]}") for side in SIDES)
            return spans("Turn order: ", series(map(who, order)), ". Goalies' HP: ", pools, ".")
        case ev.Scrambled(rolls, winner, again):
            hits = series(
                spans(who(s), f" {n} with {skill.title()}") for s, (skill, n) in rolls.items()
            )
            ways = ("{who} comes up with the bomb!", "{who} gets there first!", "{who} has it!")
            result = voice.say(*ways, who=who(winner)) if winner else "A tie."
            opening = "Again: " if again else "Scramble for the bomb, in hits: "
            return spans(opening, hits, ". ", result)
        case ev.Refilled(side, hp):
            return spans(voice.team(side), f" get a new goal, and a new goalie with {hp} HP.")
        case ev.Recovered(seat, "hp", _, gain, hp):
            team = voice.team(voice.side(seat))
            return spans(who(seat), f" recovers {gain} HP: ", team, f"'s goalie has {hp}.")
        case ev.Recovered(seat, "chips", names):
            return spans(who(seat), f" re-arms {listing(names)}.")
        case ev.Recovered(seat, _, names):
            points = (f"{names.count(name)} {name.title()}" for name in dict.fromkeys(names))
            return spans(who(seat), f" gets back {listing(points)}.")
        case ev.Swapped(seat, out, into, source):
            whence = spans(" with ", who(source)) if source else " from the pack"
            return spans(who(seat), f" swaps {out} for {into}", whence, ".")
        case ev.RoundsOver(level, hp, full):
            pools = series(spans(voice.team(s), f" {hp[s]} of {full[s]}") for s in SIDES)
            tiebreak = spans(" Goals are level, so the share of HP decides: ", pools, ".")
            return spans("That was the last round.", tiebreak if level else "")
        case ev.OrderGiven(seats, reaction, order):
            return spans("Standing order for ", series(map(who, seats)), f": {reaction} {order}.")
    return None


def _chip_played(event: ev.ChipPlayed, voice: Voice) -> list[Line]:
    actor, chip = _actor(voice, event.seat, event.proxy), bold(event.chip)
    line = voice.say("{who} slots in {chip}", "{who} plays {chip}", who=actor, chip=chip)
    if event.use == "parry":
        line = spans(actor, " parries with ", chip)
    elif event.use == "tackle":
        line = spans(line, " against ", _aim(voice, event.aim))
    elif event.use == "prose" and event.aim != event.seat:
        line = spans(line, " on ", _aim(voice, event.aim))
    prose = [spans(f"{event.chip} reads: ", event.text)] if event.text else []
    return [spans(line, "."), *prose]


def _effects(event: Event, voice: Voice) -> Line | None:
    who = voice.who
    match event:
        case ev.PowerUsed(seat, power, payer, skill, left, proxy):
            cost = spans(who(payer), f"'s {skill.title()} drops to {left}.")
            return spans(_actor(voice, seat, proxy), " uses ", bold(power), ". ", cost)
        case ev.ChipSet(seat, chip, ready):
            return spans(who(seat), f"'s {chip} is {'ready again' if ready else 'spent'}.")
        case ev.Boosted("bomb", effect):
            return spans(f"The bomb's next shot gets {effect_words(effect, brief=True)}.")
        case ev.Boosted(seat, effect):
            return spans(who(seat), f" gets {effect_words(effect)}.")
        case ev.GuardRaised(seat, guard, replaces):
            instead = f", in place of {replaces}" if replaces else ""
            return spans(who(seat), f" has {guard.name} up for the next tackle{instead}.")
        case ev.GuardSpent(seat, guard):
            does = f"{guard_words(guard.effect)}." if guard.effect else guard.text
            return spans(who(seat), f"'s {guard.name} takes effect", f": {does}" if does else ".")
        case ev.MarkerPlaced(marker):
            verb = "spreads over" if marker.kind == "mark" else "appears in"
            what = f": {marker_words(marker)}." if marker.level or marker.kind == "summon" else "."
            return spans(f"{marker.name} {verb} ", band_span(voice, marker.band), what)
        case ev.MarkerRemoved(name, by):
            return spans(who(by), f" deletes {name}.") if by else spans(f"{name} is gone.")
        case ev.BombGiven(seat):
            return spans(who(seat), " has the bomb.")
        case ev.SkillSet(seat, skill, value):
            return spans(who(seat), f"'s {skill.title()} is now {value}.")
        case ev.XSet(chip, value):
            return spans(f"On {chip}, X is now {value}.")
    return None
