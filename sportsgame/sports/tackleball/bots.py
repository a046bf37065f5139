"""The smart bot. It plays for the next score, and never cheats."""

from functools import lru_cache
from random import Random

from sportsgame.engine import OTHER, Move, SeatId

from . import moves
from .checks import ATTRIBUTES_OF, check_odds, difficulty, success
from .odds import best_pool, duel, pass_odds
from .state import LENGTH, Play, gained, team

_SPOTS = range(5, LENGTH, 5)
_TRY = 6.0  # with its conversion, roughly


def smart(play: Play, seat: SeatId, rng: Random) -> Move:
    """Always contest the ball. With it, take the move worth most; after time, play to the score."""
    legal, side = moves.legal(play, seat), play.side[seat]
    state = play.state
    if state.phase != "hold":
        return legal[0]
    stats = play.sheet(seat).stats
    pools = tuple([sum([stats[name] for name in names]) for names in ATTRIBUTES_OF.values()])
    worth = _worth(pools, play.options.dice)[gained(side, state.ball)]
    if play.time_up:
        lead = state.score[side] - state.score[OTHER[side]]
        if lead > 0:
            return Move("kick")
        wanted = ("run", "pass") if lead < -3 else ("run", "pass", "dropgoal", "penaltykick")
        legal = [move for move in legal if move.verb in wanted]
    best = max(legal, key=lambda move: worth[move.verb])
    if best.verb == "pass":
        mates = [mate for mate in team(play, side) if mate != seat]
        rng.shuffle(mates)
        return Move("pass", (max(mates, key=lambda mate: best_pool(play, [mate], "catch")),))
    return best


@lru_cache(maxsize=256)
def _worth(pools: tuple[int, ...], rule: str) -> dict[int, dict[str, float]]:
    """Each move's expected points at each distance from our line, against players like us."""
    dice = dict(zip(ATTRIBUTES_OF, pools, strict=True))

    def totals(verb: str) -> list[tuple[int, float]]:
        return [(t, float(p)) for t, p in check_odds(dice[verb], difficulty(verb), rule).items()]

    def works(verb: str, successes: int = 0, to_go: int = 0) -> float:
        return float(success(dice[verb], difficulty(verb, successes, to_go), rule))

    runs, kicks, penalty = works("run"), totals("kick"), works("penaltykick")
    stopped = sum(p * works("tackle", total) for total, p in totals("run") if total > 0)
    kept, robbed = map(float, duel((dice["ruck"], 7), (dice["ruck"], 6), rule))
    caught, stolen = map(float, pass_odds(dice["pass"], dice["catch"], dice["intercept"], rule))
    drops = {spot: works("dropgoal", to_go=LENGTH - spot) for spot in _SPOTS}
    held = dict.fromkeys(_SPOTS, 0.0)

    def lost(spot: int) -> float:
        return -held[LENGTH - spot]

    def contested(spot: int, ours: float, theirs: float, total: float = 1) -> float:
        """A ball that goes our way, their way, or loose to an even ruck."""
        loose = (total - ours - theirs) / 2
        return (ours + loose) * held[spot] + (theirs + loose) * lost(spot)

    def options(spot: int) -> dict[str, float]:
        ahead, passed = spot + 10, min(spot + 5, LENGTH - 5)
        run = runs * _TRY
        if ahead < LENGTH:
            run = (runs - stopped) * held[ahead] + stopped * contested(ahead, kept, robbed)
        try_bonus = caught * (_TRY - held[spot]) if passed == spot else 0
        landings = ((spot + 10 * total, p) for total, p in kicks)
        return {
            "run": run + contested(spot, 0, 0, 1 - runs),
            "pass": contested(passed, caught, stolen) + try_bonus,
            "kick": sum(p * lost(80 if at > LENGTH else max(5, min(at, 95))) for at, p in landings),
            "dropgoal": 3 * drops[spot] + (1 - drops[spot]) * lost(spot) if drops[spot] else -_TRY,
            "penaltykick": 3 * penalty + (1 - penalty) * lost(spot),
        }

    for _ in range(40):  # value iteration; damped, since the two sides' values feed each other
        for spot in _SPOTS:
            best = max(value for verb, value in options(spot).items() if verb != "penaltykick")
            held[spot] = (held[spot] + best) / 2
    return {spot: options(spot) for spot in _SPOTS}
