"""The ground: getting about it, what lies in wait on it, and what that does to the goalies."""

from collections.abc import Sequence
from itertools import count
from typing import Literal

from msgspec import structs

from sportsgame.engine import Illegal, SeatId, Side

from .. import events as ev
from ..chips import Effect
from ..field import BANDS, FAR, FORWARD, MOST_GIMMICKS, path
from ..state import BOMB, Marker, Play, mate, navi, rivals_in
from .rolls import CATCHING, PIERCING, Attempt, attempts, auras, best, named, roll_to

#: A light, a normal and an extreme hazard's damage, against 0, 1 and 2 hits.
HAZARD_DAMAGE = {1: (2, 1, 0), 2: (4, 2, 0), 3: (6, 4, 2)}


def set_hp(play: Play, side: Side, hp: int) -> None:
    """Change a goalie's pool, which stops at 0."""
    was, play.state.hp[side] = play.state.hp[side], max(hp, 0)
    play.emit(ev.HpChanged(side, play.state.hp[side] - was, play.state.hp[side]))


def hurt(play: Play, seat: SeatId, damage: int) -> None:
    """Damage to a Navi goes to its goalie."""
    side = play.side[seat]
    if damage:
        set_hp(play, side, play.state.hp[side] - damage)


def healed(play: Play, seat: SeatId, amount: int) -> int:
    """A goalie's pool after healing, which neither passes the maximum nor takes a bonus away."""
    side, state = play.side[seat], play.state
    return max(state.hp[side], min(state.hp[side] + amount, state.full[side]))


def heal(play: Play, seat: SeatId, amount: int) -> None:
    """Heal a Navi's goalie."""
    set_hp(play, play.side[seat], healed(play, seat, amount))


def extra_damage(play: Play, seat: SeatId, band: int, extra: Sequence[Effect] = ()) -> int:
    """What boosts and summons add to a seat's next shot or tackle from a band."""
    effects = (*play.state.players[seat].boosts, *auras(play, seat, band), *extra)
    return sum(effect.amount for effect in effects if effect.kind == "damage")


def spend_damage(play: Play, seat: SeatId) -> None:
    """The turn's one attack is made, and takes the boosts to damage with it."""
    player = play.state.players[seat]
    player.boosts = [boost for boost in player.boosts if boost.kind != "damage"]
    play.state.attacked = True


def go(
    play: Play, seat: SeatId, band: int, how: Literal["move", "dash", "warp", "rush", "push"]
) -> None:
    """Take a Navi to a band, through any between, with the bomb if it has it."""
    state, player = play.state, play.state.players[seat]
    play.emit(ev.Moved(seat, band, how, state.holder == seat))
    for entered in path(player.band, band):
        player.band = entered
        for marker in dangers(play, seat, entered):
            _strike(play, seat, marker)
    if how != "push" and state.loose and state.lies == band and not rivals_in(play, seat, band):
        pick_up(play, seat)


def dangers(play: Play, seat: SeatId, band: int) -> list[Marker]:
    """What would strike a seat on entering a band: any hazard, and the other team's summons."""
    return [
        marker
        for marker in play.state.markers
        if marker.band == band
        if marker.level
        or (marker.strikes[0] and play.side[marker.owner or seat] != play.side[seat])
    ]


def endurance(play: Play, seat: SeatId, marker: Marker) -> Attempt:
    """The roll that resists a hazard or a summon."""
    return attempts(play, seat, ["stamina"], [PIERCING] if marker.piercing else [], marker.band)[0]


def harm(marker: Marker, hits: int) -> int:
    """What a hazard or a summon deals to someone who rolls so many hits."""
    if marker.level:
        return HAZARD_DAMAGE[marker.level][hits] if hits < 3 else 0
    return margin(*marker.strikes, hits)


def margin(hits: int, times: int, against: int) -> int:
    """An attack's damage: the attacker wins a tie, and deals at least 1 each time."""
    return max(hits - against, 1) * times if hits >= against else 0


def _strike(play: Play, seat: SeatId, marker: Marker) -> None:
    damage = harm(marker, roll_to(play, seat, endurance(play, seat, marker), "resist"))
    play.emit(ev.Struck(seat, marker.name, damage))
    hurt(play, seat, damage)


def dash_skills(play: Play, seat: SeatId) -> tuple[str, ...]:
    """The skills that can make a seat's extra move."""
    return ("speed", "affinity") if "Shift" in navi(play, seat).kit.powers else ("speed",)


def dash_roll(play: Play, seat: SeatId, skill: str = "") -> Attempt:
    """The roll for the extra move."""
    return best(attempts(play, seat, named(dash_skills(play, seat), skill)), 1)


def dash(play: Play, seat: SeatId, band: int, skill: str) -> None:
    """One hit moves one more band."""
    if roll_to(play, seat, dash_roll(play, seat, skill), "dash"):
        go(play, seat, band, "dash")
    else:
        play.emit(ev.Failed(seat, "dash"))


def pick_up(play: Play, seat: SeatId) -> None:
    """Take a loose bomb."""
    play.state.holder = seat
    play.emit(ev.PickedUp(seat, play.state.bomb))


def grab_rolls(play: Play, seat: SeatId, skill: str = "") -> list[tuple[SeatId, Attempt]]:
    """The rolls for a contested bomb: the seat's, then that of the best opponent in its band."""
    theirs = []
    for rival in rivals_in(play, seat, play.state.lies):
        skills = named(CATCHING, play.state.players[rival].order("intercept"))
        theirs.append((rival, best(attempts(play, rival, skills))))
    ours = best(attempts(play, seat, named(CATCHING, skill)))
    return [(seat, ours), max(theirs, key=lambda each: each[1].mean())]


def grab(play: Play, seat: SeatId, skill: str) -> None:
    """A loose bomb is free, unless an opponent is there: then it is the action, and a contest."""
    if rivals_in(play, seat, play.state.lies):
        play.state.acted = True
        ours, theirs = (roll_to(play, *each, "grab") for each in grab_rolls(play, seat, skill))
        if ours < theirs:
            play.emit(ev.Failed(seat, "grab"))
            return
    pick_up(play, seat)


def place(play: Play, marker: Marker) -> None:
    """Put something in a band. A summon is tackled by name, so a second of a name is numbered."""
    markers = play.state.markers
    if marker.owner is None and sum(each.owner is None for each in markers) >= MOST_GIMMICKS:
        raise Illegal(f"The field holds {MOST_GIMMICKS} gimmicks at most.", "Use +ref/clear.")
    if marker.kind == "summon":
        taken = {each.name.casefold() for each in markers if each.kind == "summon"}
        names = (f"{marker.name} {n}" if n > 1 else marker.name for n in count(1))
        marker = structs.replace(marker, name=next(n for n in names if n.casefold() not in taken))
    markers.append(marker)
    play.emit(ev.MarkerPlaced(marker))


def remove(play: Play, marker: Marker, by: SeatId | None = None) -> None:
    """Take something off the field."""
    play.state.markers.remove(marker)
    play.emit(ev.MarkerRemoved(marker.name, by))


def acts_from(play: Play, seat: SeatId, proxy: bool = False) -> int:
    """The band that a seat acts from: its own, or with the goalie as `proxy` its team's Far."""
    return FAR[play.side[seat]] if proxy else play.state.players[seat].band


def sheets_for(play: Play, seat: SeatId, proxy: bool) -> tuple[SeatId, ...]:
    """The sheets that a seat can draw on: the goalie has both."""
    return (seat, mate(play, seat)) if proxy else (seat,)


def element_roll(play: Play, seat: SeatId, proxy: bool) -> tuple[SeatId, Attempt]:
    """Whose Affinity is rolled for a seat's element, and the roll."""
    band, sheets = acts_from(play, seat, proxy), sheets_for(play, seat, proxy)
    rolls = {each: attempts(play, each, ["affinity"], band=band)[0] for each in sheets}
    return max(rolls.items(), key=lambda each: each[1].mean())


def spread_element(play: Play, seat: SeatId, band: int, proxy: bool) -> None:
    """One hit marks a band, in place of the seat's last mark; two make it a light hazard."""
    state = play.state
    hits = roll_to(play, *element_roll(play, seat, proxy), "call up an element")
    if not hits:
        play.emit(ev.Failed(seat, "element"))
        return
    state.markers = [m for m in state.markers if (m.kind, m.owner) != ("mark", seat)]
    place(play, Marker(navi(play, seat).kit.element, "mark", band, seat, level=int(hits >= 2)))


def band_of(play: Play, aim: str) -> int:
    """Where a seat, or the bomb, is."""
    return play.state.bomb if aim == BOMB else play.state.players[aim].band


def pushed_to(play: Play, seat: SeatId, aim: str) -> int:
    """Where a seat's push sends something by default: upfield, unless the field ends there."""
    band = band_of(play, aim) + FORWARD[play.side[seat]]
    return band if band in BANDS else band_of(play, aim)


def affect(play: Play, aim: str, effect: Effect, band: int = 0) -> None:
    """Lay an effect on a seat or the bomb. A push sends it to `band`."""
    state = play.state
    if effect.kind == "heal":
        heal(play, aim, effect.amount)
    elif effect.kind != "push":
        (state.charges if aim == BOMB else state.players[aim].boosts).append(effect)
        play.emit(ev.Boosted(aim, effect))
    elif aim == BOMB:
        state.lies = band
        play.emit(ev.Landed(band, "pushed"))
    elif band != state.players[aim].band:
        go(play, aim, band, "push")
