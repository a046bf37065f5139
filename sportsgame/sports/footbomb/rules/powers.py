"""Powers and their costs, and the swapping of chips that Reconfig and a goal allow."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import product

from sportsgame.engine import NO_HINT, Illegal, SeatId, listing

from .. import events as ev
from ..arguments import in_pairs
from ..navis import COSTS
from ..state import Play, Player, mate, navi, skill_now
from . import ground


def payer(play: Play, seat: SeatId, power: str, proxy: bool = False) -> SeatId | None:
    """Whose sheet a power would come from: one that has it and can pay, with most to spare."""
    owners = [s for s in ground.sheets_for(play, seat, proxy) if power in navi(play, s).kit.powers]
    able = {s: left for s in owners if (left := skill_now(play, s, COSTS[power])) > 0}
    return max(able, key=able.__getitem__, default=None)


def refreshable(player: Player) -> list[str]:
    """The chips that Refresh could re-arm."""
    return [name for name in player.used if name not in player.refreshed]


def use(play: Play, seat: SeatId, power: str, args: Sequence[int | str], proxy: bool) -> None:
    """Lower the power's skill by 1, and do what it does."""
    state, skill, sheet = play.state, COSTS[power], payer(play, seat, power, proxy)
    assert sheet is not None
    state.players[sheet].reductions.append(skill)
    state.acted = state.acted or proxy
    play.emit(ev.PowerUsed(seat, power, sheet, skill, skill_now(play, sheet, skill), proxy))
    if power == "Warp":
        ground.go(play, seat, int(args[0]), "warp")
    elif power == "Refresh":
        state.players[seat].used.remove(name := str(args[0]))
        state.players[seat].refreshed.append(name)
        play.emit(ev.ChipSet(seat, name, ready=True))
    else:
        swap(play, seat, args)


def single_swaps(play: Play, seat: SeatId) -> list[tuple[str, str]]:
    """Each chip that could leave a seat's folder now, with each that could take its place."""
    player, partner = play.state.players[seat], play.state.players[mate(play, seat)]
    pairs = product(player.ready, _spare(player, partner))
    return [(out, into) for out, into in pairs if into in player.pack or out not in partner.folder]


def swap(play: Play, seat: SeatId, names: Sequence[int | str]) -> None:
    """Swap chips. The names go in pairs: one out of the folder, then one into it."""
    partner = mate(play, seat)
    for out, into in in_pairs(names):
        from_pack = _exchange(play.state.players[seat], play.state.players[partner], out, into)
        play.emit(ev.Swapped(seat, out, into, None if from_pack else partner))


def check_swap(play: Play, seat: SeatId, names: Sequence[int | str]) -> None:
    """Refuse swaps that cannot all be made."""
    if not names or len(names) % 2:
        raise Illegal("A swap names two chips.", "Type <chip> for <chip>.")
    player, partner = (deepcopy(play.state.players[s]) for s in (seat, mate(play, seat)))
    for out, into in in_pairs(names):
        _exchange(player, partner, out, into)


def _spare(player: Player, partner: Player) -> list[str]:
    names = dict.fromkeys(player.pack + partner.ready)
    return [name for name in names if name not in player.folder]


def _exchange(player: Player, partner: Player, out: str, into: str) -> bool:
    """Make one swap, and say whether it was with the pack."""
    if out not in player.ready:
        raise Illegal(f"{out} is not an unused chip in your folder.", "Type folder to see them.")
    if into in player.folder:
        raise Illegal(f"{into} is in your folder already, and its chips must all differ.", NO_HINT)
    from_pack = into in player.pack
    if not from_pack and into not in partner.ready:
        spare = listing(_spare(player, partner), "or")
        cause = f"{into} is neither in your pack nor unused in your team-mate's folder."
        raise Illegal(cause, f"You could take {spare}." if spare else NO_HINT)
    if not from_pack and out in partner.folder:
        cause = f"Your team-mate has {out} already, and a folder's chips must differ."
        raise Illegal(cause, NO_HINT)
    source = player.pack if from_pack else partner.folder
    player.folder[player.folder.index(out)], source[source.index(into)] = into, out
    if not from_pack:  # a chip that changes hands has still had its one Refresh
        for name, giver, taker in ((out, player, partner), (into, partner, player)):
            if name in giver.refreshed:
                giver.refreshed.remove(name)
                taker.refreshed.append(name)
    return from_pack
