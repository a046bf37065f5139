"""Tackles: the hit, the resistance or the parry, and the choice of HP or the bomb."""

from typing import NamedTuple

from sportsgame.engine import Move, SeatId

from .. import events as ev
from ..chips import MELEE, Chip, Effect
from ..state import Clash, Marker, Play, Question, chips_of, ready_chips, strikes
from . import ground
from .ground import extra_damage, spend_damage
from .rolls import PIERCING, RESISTING, TACKLING, Attempt, attempts, best, named, roll_to


class Defence(NamedTuple):
    """How a tackle is met: with the best of `rolls`, or with a chip's `strikes`."""

    parry: bool
    rolls: tuple[Attempt, ...] = ()
    chip: str = ""
    strikes: tuple[int, int] = (0, 1)


def tackling_roll(play: Play, seat: SeatId, skill: str = "") -> Attempt:
    """The roll for a tackle without a chip."""
    return best(attempts(play, seat, named(TACKLING, skill)))


def summon_at(play: Play, aim: str) -> Marker | None:
    """The summon that an aim names, if it does."""
    return next((m for m in play.state.markers if m.kind == "summon" and m.target == aim), None)


def tackle(play: Play, seat: SeatId, aim: str, skill: str) -> None:
    """The tackler needs a hit."""
    hits = roll_to(play, seat, tackling_roll(play, seat, skill), "tackle")
    if hits:
        land(play, Clash(seat, aim, hits + extra_damage(play, seat, ground.acts_from(play, seat))))
    else:
        spend_damage(play, seat)
        play.emit(ev.Failed(seat, "tackle"))


def chip_clash(play: Play, seat: SeatId, chip: Chip, aim: str, band: int, proxy: bool) -> Clash:
    """A chip's tackle from a band. It is not rolled: its damage stands as its hits."""
    hits, times = strikes(play, chip)
    hits += extra_damage(play, seat, band)
    target = play.state.players.get(aim)
    melee = not proxy and target is not None and target.band == band
    rider = chip.effect if chip.effect and chip.effect.hostile else None
    rider = None if "Guard" in chip.tags else rider
    return Clash(seat, aim, hits, times, melee, "Piercing" in chip.tags, rider)


def land(play: Play, clash: Clash) -> None:
    """A tackle that has hit deletes a summon. A Navi defends, or is asked how."""
    state = play.state
    spend_damage(play, clash.tackler)
    if summon := summon_at(play, clash.target):
        ground.remove(play, summon, clash.tackler)
        return
    state.clash = clash
    if is_asked(play, clash):
        state.question = Question(clash.target, "defend")
    else:
        defend(play, clash, standing_defence(play, clash))


def is_asked(play: Play, clash: Clash) -> bool:
    """A tackle's target has ordered that they be asked how to meet it."""
    player = play.state.players[clash.target]
    return player.order("resist") == "ask" or (clash.melee and player.order("parry") == "ask")


def parrying_chips(play: Play, seat: SeatId) -> list[Chip]:
    """A seat's ready Blade and Impact chips, the most damaging first."""
    melee = [chip for chip in ready_chips(play, seat) if chip.category in MELEE and chip.damage]
    return sorted(melee, key=lambda chip: strikes(play, chip), reverse=True)


def _guarding(play: Play, seat: SeatId) -> list[Effect]:
    guard = play.state.players[seat].guard
    return [guard.effect] if guard and guard.effect else []


def blocked(play: Play, seat: SeatId) -> int:
    """The damage that a seat's Guard will take off the next tackle."""
    return sum(effect.amount for effect in _guarding(play, seat) if effect.kind == "block")


def resistance(play: Play, clash: Clash, skill: str = "") -> Defence:
    """Coding or Stamina."""
    skills = named(RESISTING, skill or play.state.players[clash.target].order("resist"))
    extra = _guarding(play, clash.target) + ([PIERCING] if clash.piercing else [])
    return Defence(False, attempts(play, clash.target, skills, extra))


def parry(play: Play, clash: Clash, chip: str = "") -> Defence:
    """Strength, or a chip."""
    seat = clash.target
    if chip:
        return Defence(True, chip=chip, strikes=strikes(play, chips_of(play, seat)[chip]))
    return Defence(True, attempts(play, seat, ["strength"], _guarding(play, seat)))


def chosen_defence(play: Play, clash: Clash, move: Move, skill: str = "") -> Defence:
    """The defence that a target who was asked has chosen."""
    if move.verb == "resist":
        return resistance(play, clash, skill)
    return parry(play, clash, *map(str, move.args))


def standing_defence(play: Play, clash: Clash) -> Defence:
    """What the target's orders say. A chip is spent only on a parry that it will win."""
    order = play.state.players[clash.target].order("parry") if clash.melee else "never"
    if order == "strength":
        return parry(play, clash)
    if order == "chip":
        chips = parrying_chips(play, clash.target)
        if winners := [chip for chip in chips if strikes(play, chip)[0] > clash.hits]:
            return parry(play, clash, winners[-1].name)
    return resistance(play, clash)


def dealt(hits: int, times: int, against: int, parried: bool) -> int:
    """What a tackle deals through a defence of so many hits. A parry's loser takes them all."""
    if parried:
        return hits * times if hits >= against else 0
    return ground.margin(hits, times, against)


def defend(play: Play, clash: Clash, defence: Defence) -> None:
    """The target's Guard takes effect, and it resists or parries. The tackler wins a tie."""
    seat, block = clash.target, blocked(play, clash.target)
    _spend_guard(play, seat)
    if defence.chip:
        against, chip = defence.strikes[0], chips_of(play, seat)[defence.chip]
        play.state.players[seat].used.append(chip.name)
        play.emit(ev.ChipPlayed(seat, chip.name, "parry", clash.tackler, text=chip.for_referee))
        play.credit(seat, "chips")
    else:
        roll = best(defence.rolls, clash.hits + 1)
        against = roll_to(play, seat, roll, "parry" if defence.parry else "resist")
    if damage := dealt(clash.hits, clash.times, against, defence.parry):
        clash.damage = max(damage - block, 0)
        _bring_down(play, clash)
        return
    play.state.clash = None
    if defence.parry:
        play.emit(ev.Parried(seat, clash.tackler, against * defence.strikes[1]))
        play.credit(seat, "parries")
        ground.hurt(play, clash.tackler, against * defence.strikes[1])
    else:
        play.emit(ev.Resisted(seat, clash.tackler))


def _spend_guard(play: Play, seat: SeatId) -> None:
    player = play.state.players[seat]
    guard, player.guard = player.guard, None
    if guard:
        play.emit(ev.GuardSpent(seat, guard))
        if guard.effect and guard.effect.kind == "heal":
            ground.heal(play, seat, guard.effect.amount)


def can_pay(play: Play, clash: Clash) -> bool:
    """The holder's goalie would stay above 0."""
    return play.state.hp[play.side[clash.target]] > clash.damage


def _bring_down(play: Play, clash: Clash) -> None:
    state, seat = play.state, clash.target
    play.emit(ev.Tackled(clash.tackler, seat, clash.damage))
    play.credit(clash.tackler, "tackles")
    order = state.players[seat].order("tackled")
    if state.holder != seat or not clash.damage:
        ground.hurt(play, seat, clash.damage)
        _finish(play, clash)
    elif order == "ask" and can_pay(play, clash):
        state.question = Question(seat, "tackled")
    else:
        choose(play, clash, pay=order == "pay")


def choose(play: Play, clash: Clash, pay: bool) -> None:
    """The holder pays the damage, or gives up the bomb: to the tackler, or loose if at range."""
    state, seat, side = play.state, clash.target, play.side[clash.target]
    if pay and can_pay(play, clash):
        state.hp[side] -= clash.damage
        play.emit(ev.Paid(seat, clash.damage, state.hp[side]))
    else:
        state.lies = state.bomb
        state.holder = clash.tackler if clash.melee else None
        play.emit(ev.Yielded(seat, state.holder, state.lies, forced=not can_pay(play, clash)))
    _finish(play, clash)


def _finish(play: Play, clash: Clash) -> None:
    play.state.clash = None
    if clash.rider:
        band = ground.pushed_to(play, clash.tackler, clash.target)
        ground.affect(play, clash.target, clash.rider, band)
