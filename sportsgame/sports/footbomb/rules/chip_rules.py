"""What each category of chip can be aimed at, and what it does there."""

from typing import Literal, TypeAlias

from sportsgame.engine import SeatId

from .. import events as ev
from ..chips import MELEE, MISSILES, Chip
from ..field import BANDS, FORWARD
from ..state import BOMB, GOAL, Aim, Guard, Marker, Play, mate, navi, ready_chips, rivals, strikes
from . import ground, shots, tackles, warm_up

Use: TypeAlias = Literal["shot", "tackle", "rush", "hazard", "summon", "guard", "effect", "prose"]


def has(play: Play, seat: SeatId, power: str, proxy: bool = False) -> bool:
    """A seat, or the goalie as its proxy, has a power or a program."""
    return any(power in navi(play, s).kit.powers for s in ground.sheets_for(play, seat, proxy))


def shoots(play: Play, seat: SeatId, chip: Chip, proxy: bool = False) -> bool:
    """A chip is one that shoots, in these hands."""
    rocket = chip.category == "Impact" and has(play, seat, "RocketFist", proxy)
    return bool(chip.damage) and (chip.category in MISSILES or rocket)


def tackle_reach(play: Play, seat: SeatId, chip: Chip, proxy: bool) -> int | None:
    """How far away a chip can tackle, or None if it cannot. The goalie never leaves its goal."""
    riding = chip.category == "Wave" and has(play, seat, "WaveRider", proxy)
    if chip.damage and (chip.category == "Rush" or riding):
        return 0 if proxy else chip.stride
    return chip.reach if chip.damage and chip.category in MELEE else None


def has_bomb(play: Play, seat: SeatId, proxy: bool) -> bool:
    """A seat holds the bomb; or, for its goalie, the bomb is in Far and no opponent holds it."""
    state = play.state
    if not proxy:
        return state.holder == seat
    far = ground.acts_from(play, seat, proxy)
    return state.bomb == far and state.holder not in rivals(play, seat)


def playable_chips(play: Play, seat: SeatId) -> list[Chip]:
    """A seat's ready chips: once its action is spent, only the Simple ones."""
    return [c for c in ready_chips(play, seat) if not play.state.acted or "Simple" in c.tags]


def foes(play: Play, seat: SeatId) -> dict[str, int]:
    """The bands of all that a seat might tackle: opponents, the holder first, then summons."""
    state, theirs = play.state, rivals(play, seat)
    found = {s: state.players[s].band for s in sorted(theirs, key=lambda s: s != state.holder)}
    summons = (m for m in state.markers if m.kind == "summon" and m.owner in theirs)
    return found | {summon.target: summon.band for summon in summons}


def uses(play: Play, seat: SeatId, chip: Chip, proxy: bool = False) -> dict[Aim, Use]:
    """Everything that a chip can be aimed at now, and what it would do there."""
    at = ground.acts_from(play, seat, proxy)
    found: dict[Aim, Use] = {seat: "guard"} if "Guard" in chip.tags else {}
    if not play.state.attacked:
        if shoots(play, seat, chip, proxy) and has_bomb(play, seat, proxy):
            aims: list[Aim] = [GOAL, *(band for band in BANDS if band != at)]
            aims += [s for s in play.seats[play.side[seat]] if proxy or s != seat]
            for aim in aims:
                if shots.course(play, seat, at, aim)[1] <= chip.carry:
                    found.setdefault(aim, "shot")
        if (reach := tackle_reach(play, seat, chip, proxy)) is not None:
            near = (foe for foe, band in foes(play, seat).items() if abs(band - at) <= reach)
            found |= dict.fromkeys(near, "tackle")
    if chip.category == "Rush" and not proxy:
        found |= {band: "rush" for band in BANDS if 0 < abs(band - at) <= chip.stride}
    elif chip.category in ("Hazard", "Summon"):
        use: Use = "hazard" if chip.category == "Hazard" else "summon"
        found |= {band: use for band in BANDS if abs(band - at) <= chip.reach}
    elif chip.supports:
        use = "effect" if chip.effect else "prose"
        found |= dict.fromkeys(_supported(play, seat, chip, at), use)
    return found


def obvious_aim(play: Play, seat: SeatId, chip: Chip, proxy: bool = False) -> Aim | None:
    """What a chip is aimed at when nothing is said. A shot has none but the goal."""
    can, at = uses(play, seat, chip, proxy), ground.acts_from(play, seat, proxy)
    near = [foe for foe in foes(play, seat) if foe in can]
    hostile = chip.damage or (chip.effect and chip.effect.hostile and "Guard" not in chip.tags)
    aims: list[Aim] = [GOAL, *(near if hostile else ()), seat, BOMB]
    aims.append(at + FORWARD[play.side[seat]] if chip.category == "Rush" else at)
    return next((aim for aim in aims if aim in can and (aim == GOAL or can[aim] != "shot")), None)


def _supported(play: Play, seat: SeatId, chip: Chip, at: int) -> list[Aim]:
    """A Support chip's aims. With no range, it still works on its user. The bomb counts too."""
    state, kind = play.state, chip.effect.kind if chip.effect else ""
    if kind == "heal":
        return [seat]
    allies = [] if kind == "upshift" else [seat, mate(play, seat)]
    enemies = rivals(play, seat) if kind in ("", "upshift", "push") else ()
    bomb = [BOMB] if state.loose or kind != "push" else []
    aims: list[Aim] = [
        aim
        for aim in (*allies, *enemies, *bomb)
        if abs(ground.band_of(play, aim) - at) <= chip.reach or (aim == seat and not chip.range)
    ]
    return aims if kind else [*aims, *(band for band in BANDS if abs(band - at) <= chip.reach)]


def play_chip(
    play: Play, seat: SeatId, chip: Chip, aim: Aim, to: int | None, proxy: bool = False
) -> None:
    """Spend a chip on an aim that it can reach. A push sends that `to` a band."""
    state, use = play.state, uses(play, seat, chip, proxy)[aim]
    state.players[seat].used.append(chip.name)
    state.acted = state.acted or proxy or "Simple" not in chip.tags
    play.emit(ev.ChipPlayed(seat, chip.name, use, aim, proxy, chip.for_referee))
    play.credit(seat, "chips")
    warm_up.tried(play, seat, "chip")
    piercing = "Piercing" in chip.tags
    effect = None if "Guard" in chip.tags else chip.effect
    match use:
        case "shot":
            shots.shoot_chip(play, seat, chip, aim, proxy)
        case "tackle":
            band = tackles_from(play, seat, chip, str(aim), proxy)
            if band != ground.acts_from(play, seat, proxy):
                ground.go(play, seat, band, "rush")
            tackles.land(play, tackles.chip_clash(play, seat, chip, str(aim), band, proxy))
        case "rush":
            ground.go(play, seat, int(aim), "rush")
        case "hazard":
            level = hazard_level(*strikes(play, chip))
            ground.place(play, Marker(chip.name, use, int(aim), seat, level, piercing=piercing))
        case "summon":
            sting = strikes(play, chip)
            ground.place(play, Marker(chip.name, use, int(aim), seat, 0, sting, piercing, effect))
        case "guard":
            raise_guard(play, seat, Guard(chip.name, chip.effect, chip.for_referee))
        case "effect" if effect:
            band = ground.pushed_to(play, seat, str(aim)) if to is None else to
            ground.affect(play, str(aim), effect, band)
    if use in ("shot", "tackle", "rush") and effect and not effect.hostile:
        ground.affect(play, seat, effect)


def tackles_from(play: Play, seat: SeatId, chip: Chip, aim: str, proxy: bool) -> int:
    """The band that a chip's tackle comes from: a Rush or a Wave closes in first."""
    return ground.acts_from(play, seat, proxy) if chip.category in MELEE else foes(play, seat)[aim]


def hazard_level(damage: int, times: int) -> int:
    """The lightest hazard that can deal a chip's damage."""
    levels = ground.HAZARD_DAMAGE.items()
    return next((level for level, deals in levels if damage * times <= deals[0]), len(levels))


def raise_guard(play: Play, seat: SeatId, guard: Guard) -> None:
    """Put up a Guard, in place of any other."""
    player = play.state.players[seat]
    play.emit(ev.GuardRaised(seat, guard, player.guard.name if player.guard else ""))
    player.guard = guard
