"""The shape of a match: the toss, turns and rounds, scrambles, and the recovery after a goal."""

from math import ceil

from sportsgame.engine import OTHER, SIDES, SeatId, leader

from .. import events as ev
from ..chips import SKILLS
from ..field import CLOSE, read_gimmicks
from ..state import Marker, Play, Player, State, chips_of, navi, strikes
from . import ground, warm_up
from .rolls import attempts, auras, best, named, roll_unseen

RECOVERIES = ("hp", "chips", "skills")


def kick_off(play: Play) -> None:
    """Build the goalies, toss for the first turn, set out the gimmicks, and scramble."""
    full = {
        side: ceil(sum(navi(play, seat).hp for seat in seats) * play.options.hp / 100)
        for side, seats in play.seats.items()
    }
    players = {seat: _take_the_field(play, seat) for seat in play.side}
    play.state = State(players, _toss(play), dict(full), full, dict.fromkeys(SIDES, 0))
    play.emit(ev.Tossed(list(play.state.order), dict(full)))
    for band, kind, level, name in read_gimmicks(play.options.gimmicks):
        ground.place(play, Marker(name, kind, band, level=level))
    if not warm_up.untried(play, play.state.active):  # or else the first bomb is theirs
        scramble(play)
    _begin_turn(play)


def _take_the_field(play: Play, seat: SeatId) -> Player:
    """Chips that no longer fit the folder start in the pack."""
    kit, slots = navi(play, seat).kit, navi(play, seat).slots
    folder = [chip.name for chip in kit.folder[:slots]]
    pack = [chip.name for chip in kit.folder[slots:] + kit.pack]
    untried = warm_up.lessons(play, seat, folder)
    return Player(CLOSE[play.side[seat]], folder, pack, orders=dict(kit.orders), untried=untried)


def _toss(play: Play) -> list[SeatId]:
    """In practice there is no toss: the learner goes first."""
    people = [play.side[seat] for seat in play.side if play.is_person(seat)]
    first = people[0] if play.setup.practice and people else play.dice.pick(SIDES)
    ours, theirs = play.seats[first], play.seats[OTHER[first]]
    if play.options.order == "blocks":
        return [*ours, *theirs]
    return [seat for pair in zip(ours, theirs, strict=True) for seat in pair]


def scramble(play: Play) -> None:
    """All return to their own Close and roll for a new bomb; those tied for most roll again."""
    state = play.state
    for seat, player in state.players.items():
        player.band = CLOSE[play.side[seat]]
    state.holder, state.charges = None, []
    rolling, again = list(state.players), False
    while state.holder is None:
        rolls, can_vary = {}, False
        for seat in rolling:
            skills = named(tuple(SKILLS), state.players[seat].order("scramble"))
            roll = best(attempts(play, seat, skills))
            rolls[seat] = roll.skill, roll_unseen(play, seat, roll).result
            can_vary = can_vary or len(roll.odds) > 1
        most = max(hits for _, hits in rolls.values())
        rolling = [seat for seat in rolling if rolls[seat][1] == most]
        if len(rolling) == 1 or not can_vary:  # a host's dice might tie for ever, so draw lots
            state.holder = play.dice.pick(rolling)
        play.emit(ev.Scrambled(rolls, state.holder, again))
        again = True


def end_turn_if_spent(play: Play) -> None:
    """Once nothing is pending, a turn whose move and action are both spent is over."""
    state = play.state
    pending = state.question or state.recovering
    if state.moved and state.acted and not pending and not play.sport.outcome(play):
        state.turn += 1
        rounds, into_round = divmod(state.turn, len(state.order))
        run_out = play.time_up or rounds >= play.options.max_rounds
        if run_out and not into_round and not warm_up.is_on(play):
            state.over = True
            level = leader(play.sport.score(play)) is None
            play.emit(ev.RoundsOver(level, dict(state.hp), dict(state.full)))
        else:
            _begin_turn(play)


def spend_turn(play: Play) -> None:
    """Leave nothing of this turn."""
    play.state.moved = play.state.acted = True


def _begin_turn(play: Play) -> None:
    state, seat = play.state, play.state.active
    state.moved = state.acted = state.attacked = False
    play.restart_timer()
    play.emit(ev.TurnBegan(seat))
    warm_up.hand_over(play, seat)
    for aura in auras(play, seat, state.players[seat].band):
        if aura.kind == "heal" and state.hp[play.side[seat]] < state.full[play.side[seat]]:
            ground.heal(play, seat, aura.amount)


def reach_goalie(play: Play, shooter: SeatId, power: int) -> None:
    """Power at or above the pool scores; less is taken from it. Either way the bomb is gone."""
    state, side = play.state, OTHER[play.side[shooter]]
    spend_turn(play)
    if power < state.hp[side]:
        state.hp[side] -= power
        play.emit(ev.Saved(side, power, state.hp[side]))
        scramble(play)
        return
    play.emit(ev.Goal(shooter, power, state.hp[side]))
    play.credit(shooter, "goals")
    state.score[OTHER[side]] += 1
    warm_up.put_off_the_end(play)
    if play.sport.outcome(play):
        state.hp[side] = 0
        return
    state.hp[side] = state.full[side]
    play.emit(ev.Refilled(side, state.hp[side]))
    state.markers = [marker for marker in state.markers if marker.owner is None]
    state.recovering = list(state.players)
    play.restart_timer()


def restorable(play: Play, seat: SeatId, choice: str) -> tuple[list[str], int]:
    """What a recovery could give back, the most damaging chips first, and how many of them."""
    player, chips = play.state.players[seat], chips_of(play, seat)
    if choice == "skills":
        return list(player.reductions), play.options.recover_skills
    damage = {name: strikes(play, chips[name]) for name in player.used}
    return sorted(damage, key=lambda n: -damage[n][0] * damage[n][1]), play.options.recover_chips


def recover(play: Play, seat: SeatId, choice: str, picks: list[str]) -> None:
    """Gain HP, re-arm chips or undo reductions. After the last choice comes the scramble."""
    state, side, player = play.state, play.side[seat], play.state.players[seat]
    if choice == "hp":
        state.hp[side] += play.options.recover_hp
        play.emit(ev.Recovered(seat, choice, gain=play.options.recover_hp, hp=state.hp[side]))
    else:
        rest, most = restorable(play, seat, choice)
        for name in picks:
            rest.remove(name)
        names = [*picks, *rest][:most]
        for name in names:
            (player.used if choice == "chips" else player.reductions).remove(name)
        play.emit(ev.Recovered(seat, choice, names))
    state.recovering.remove(seat)
    if not state.recovering:
        scramble(play)
