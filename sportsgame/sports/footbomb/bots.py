"""The bots. The smart one prices each move in goalie's HP, and takes the one worth most."""

from collections.abc import Sequence
from math import inf
from random import Random

from sportsgame.engine import OTHER, Move, SeatId

from . import odds
from .arguments import ENDTURN, split_proxy, without_swaps
from .chips import Chip, Effect
from .field import CLOSE, FAR, FORWARD, path
from .rules import chip_rules, ground, shots, tackles
from .state import BOMB, GOAL, Aim, Clash, Part, Play, chips_of, mate, rivals, rivals_in, strikes

GOAL_WORTH = 12.0
BOMB_WORTH = 1.5
CHIP_COST = 0.3
#: A move worth less is not worth making.
TRIFLE = 0.05
#: The share of its moves for which the easy bot remembers its chips and powers.
EASY_KIT = 0.1


class Bots(Part):
    """No bot swaps chips."""

    def random_move(self, play: Play, seat: SeatId, rng: Random) -> Move:
        return rng.choice(without_swaps(self.moves(play, seat)))

    def easy_move(self, play: Play, seat: SeatId, rng: Random) -> Move:
        """Play as `smart` does, but mostly without chips or powers. It reacts just as `smart`."""
        if play.state.question or play.state.recovering or rng.random() < EASY_KIT:
            return self.smart_move(play, seat, rng)
        legal = without_swaps(self.moves(play, seat))
        footwork = [move for move in legal if move.verb not in ("chip", "power", "goalie")]
        return _take_turn(play, seat, footwork or legal, rng)

    def smart_move(self, play: Play, seat: SeatId, rng: Random) -> Move:
        state, legal = play.state, without_swaps(self.moves(play, seat))
        if state.recovering:
            player = state.players[seat]
            tired = "skills" if len(player.reductions) > 1 else "hp"
            wanted = Move("recover", ("chips" if len(player.used) > 1 else tired,))
            return wanted if wanted in legal else legal[0]
        if clash := state.clash:
            return max(legal, key=lambda move: _reaction_worth(play, clash, move))
        return legal[0] if state.question else _take_turn(play, seat, legal, rng)


def _take_turn(play: Play, seat: SeatId, legal: Sequence[Move], rng: Random) -> Move:
    """Get to the bomb or the goal, then make the best of the action."""
    worth = {move: _worth(play, seat, move) * rng.uniform(0.9, 1.1) for move in legal}
    best = max(worth, key=worth.__getitem__)
    extras = [move for move in legal if worth[move] > TRIFLE and _is_free(play, seat, move)]
    if extras:
        return max(extras, key=worth.__getitem__)
    step = Move("move", tuple(path(ground.acts_from(play, seat), _post(play, seat))[:1]))
    if step in legal and (play.state.acted or worth[best] < _worth_staying_for(play, seat)):
        return step
    return ENDTURN if worth[best] <= TRIFLE and ENDTURN in legal else best


def _is_free(play: Play, seat: SeatId, move: Move) -> bool:
    """It takes neither the action nor the turn's one attack."""
    if move.verb == "grab":
        return not rivals_in(play, seat, play.state.lies)
    chip = chips_of(play, seat)[str(move.args[0])] if move.verb == "chip" else None
    return move.verb == "power" or bool(chip and "Simple" in chip.tags and not chip.damage)


def _worth_staying_for(play: Play, seat: SeatId) -> float:
    """A holder runs on before anything but a likely goal; others hit what is in reach first."""
    return GOAL_WORTH / 2 if play.state.holder == seat else 1.5


def _post(play: Play, seat: SeatId) -> int:
    """The band that a seat wants to be in."""
    state, side = play.state, play.side[seat]
    if state.holder == seat:
        return FAR[OTHER[side]]
    if state.holder == mate(play, seat):
        at = ground.acts_from(play, seat)
        return min((state.players[r].band for r in rivals(play, seat)), key=lambda b: abs(b - at))
    if state.holder and state.acted and state.bomb != FAR[side]:
        return state.bomb - FORWARD[side]  # between the holder and our goal
    return state.bomb


def _progress(play: Play, seat: SeatId, band: int) -> float:
    """What going to a band is worth, less what lies in wait on the way."""
    post, at = _post(play, seat), ground.acts_from(play, seat)
    gain = abs(post - at) - abs(post - band)
    return gain * (0.4 if play.state.holder else 0.8) - odds.harm_on_way(play, seat, band) / 4


def _worth(play: Play, seat: SeatId, move: Move) -> float:
    state = play.state
    move, proxy = split_proxy(move)
    match move:
        case Move("grab"):
            return BOMB_WORTH
        case Move("dash", (int(band),)):
            return _progress(play, seat, band) * 0.8
        case Move("shoot" | "pass", (aim,)) if not isinstance(aim, int):
            roll = shots.shooting_roll(play, seat)
            return _shot_worth(play, seat, aim, odds.shot(play, seat, aim, roll))
        case Move("tackle", (str(target),)):
            roll = tackles.tackling_roll(play, seat)
            return _tackle_worth(play, seat, target, odds.tackle(play, seat, target, roll))
        case Move("chip", (str(name), aim, *to)):
            chip = chips_of(play, seat)[name]
            return _chip_worth(play, seat, chip, aim, int(to[0]) if to else 0, proxy) - CHIP_COST
        case Move("element", (int(band),)):
            return _trap_worth(play, seat, band) / 4
        case Move("power", ("Refresh", str(name))) if not proxy and state.holder == seat:
            chips = chips_of(play, seat)
            armed = any(chip_rules.shoots(play, seat, chips[n]) for n in state.players[seat].ready)
            if not armed and chip_rules.shoots(play, seat, chips[name]):
                return strikes(play, chips[name])[0]
        case Move("power", ("Warp", int(band))) if state.moved and not state.acted:
            chasing = state.holder in rivals(play, seat) and band == state.bomb
            return 0.5 if chasing and state.hp[play.side[seat]] <= 4 else 0
    return 0


def _shot_worth(play: Play, seat: SeatId, aim: str, fates: odds.ShotOdds) -> float:
    lost = float(fates.stolen) + float(1 - fates.arrives)
    if aim == GOAL:
        return GOAL_WORTH * float(fates.scores) + fates.saved - BOMB_WORTH * lost / 2
    gain = (ground.band_of(play, aim) - play.state.bomb) * FORWARD[play.side[seat]]
    return 0.5 * gain * float(fates.arrives) - BOMB_WORTH * lost


def _tackle_worth(play: Play, seat: SeatId, target: str, fates: odds.TackleOdds) -> float:
    if target not in play.side:
        return 0.9 * float(fates.wins)
    pool = play.state.hp[play.side[target]]
    stake = BOMB_WORTH * float(fates.wins) if target == play.state.holder else 0
    return min(fates.damage, pool) + stake - fates.backlash


def _trap_worth(play: Play, seat: SeatId, band: int) -> float:
    """A band is worth trapping if the other team's holder has yet to come through it."""
    state, side = play.state, play.side[seat]
    if any(marker.band == band for marker in state.markers):
        return 0
    on_the_way = state.holder in rivals(play, seat) and (state.bomb - band) * FORWARD[side] > 0
    return 1 if on_the_way else 0.5 if band == CLOSE[side] - FORWARD[side] else 0


def _chip_worth(play: Play, seat: SeatId, chip: Chip, aim: Aim, to: int, proxy: bool) -> float:
    state = play.state
    match chip_rules.uses(play, seat, chip, proxy)[aim]:
        case "shot" if not isinstance(aim, int):
            return _shot_worth(play, seat, aim, odds.shot(play, seat, aim, chip, proxy))
        case "tackle":
            fates = odds.chip_tackle(play, seat, chip, str(aim), proxy)
            return _tackle_worth(play, seat, str(aim), fates)
        case "rush":
            return _progress(play, seat, int(aim))
        case "summon" if chip.effect:
            return 1.0 if aim == state.bomb else 0
        case "hazard" | "summon":
            return _trap_worth(play, seat, int(aim)) * (0.6 + 0.3 * strikes(play, chip)[0])
        case "guard" if chip.effect and not state.players[seat].guard:
            return 1.0 if state.holder == seat else 0.4
        case "effect" if chip.effect:
            return _effect_worth(play, seat, chip.effect, str(aim), to)
    return 0


def _effect_worth(play: Play, seat: SeatId, effect: Effect, aim: str, to: int) -> float:
    state, side = play.state, play.side[seat]
    if effect.kind == "heal":
        return min(effect.amount, state.full[side] - state.hp[side]) * 0.7
    if effect.kind == "push":
        upfield = (to - ground.band_of(play, aim)) * FORWARD[side] > 0
        return 0.9 if upfield and aim in (BOMB, state.holder) else 0
    if effect.kind == "damage":
        return effect.amount * 0.5 if aim == seat == state.holder else 0
    return 0.6 if aim == state.holder else 0


def _reaction_worth(play: Play, clash: Clash, move: Move) -> float:
    """Keep the bomb while the goalie can afford it, and defend in the way that costs least."""
    if move.verb == "yield":
        return -2 * BOMB_WORTH
    if move.verb == "pay":
        left = play.state.hp[play.side[clash.target]] - clash.damage
        return -clash.damage * (1 if left > 3 else 2)
    if move.verb not in ("resist", "parry"):
        return -inf
    fates = odds.against(play, clash, tackles.chosen_defence(play, clash, move))
    return fates.backlash - fates.damage - 2 * CHIP_COST * len(move.args)
