"""The cheats: over the line and the headshot, under the referee's eye."""

from sportsgame.engine import SeatId

from .. import events as ev
from .. import sheets, tables
from ..state import Opening, Play
from ..tables import UNHARMED, Cheat, Judgement
from . import bench
from .swings import make_swing, roll

_SELF_INFLICTED: dict[tables.Verdict, ev.Cause] = {"fell": "fall", "tagged": "wild"}


def first_cheat(play: Play, beater: SeatId, target: SeatId, cheat: Cheat) -> None:
    """A referee who fails leaves an opening for the other cheat."""
    play.emit(ev.CheatTried(beater, target, cheat))
    judgement = _judge(play, beater)
    if judgement.verdict in ("blind", "distracted"):
        play.state.opening = Opening(beater, target, cheat, judgement.verdict == "distracted")
        play.state.unseen = beater
    else:
        cheats = () if judgement.verdict == "dropped" else (cheat,)
        _enforce(play, beater, target, judgement, cheats)


def second_cheat(play: Play, opening: Opening) -> None:
    """On a second roll, a draw drops only the second cheat; any other result covers both."""
    beater, target, first = opening.beater, opening.target, opening.cheat
    play.emit(ev.CheatTried(beater, target, opening.other))
    judgement = Judgement("blind", swings=True)
    if opening.watched:
        judgement = _judge(play, beater, second=True)
    cheats = (first,) if judgement.verdict == "dropped" else (first, opening.other)
    _enforce(play, beater, target, judgement, cheats)


def _judge(play: Play, cheater: SeatId, second: bool = False) -> Judgement:
    """The referee's Awareness meets the cheater's Stealth."""
    referee = play.status.referee.name if play.status.referee else ev.BOT_REFEREE
    pool = sheets.referee_pool(play)
    awareness = play.roll(pool)
    play.emit(sheets.rolled(referee, "Awareness", pool, awareness))
    stealth = roll(play, cheater, sheets.less_injuries(play, cheater, "stealth"))
    judgement = tables.cheat(awareness.result, stealth, play.options.dice)
    play.emit(ev.CheatJudged(cheater, judgement.verdict, second))
    return judgement


def _enforce(
    play: Play, beater: SeatId, target: SeatId, judgement: Judgement, cheats: tuple[Cheat, ...]
) -> None:
    """Carry out the cheat table's judgement."""
    cause = _SELF_INFLICTED.get(judgement.verdict, "cheat")
    if judgement.cheater == UNHARMED:
        play.state.unseen = beater if cheats else None
    elif cause == "cheat":
        play.credit(beater, "fouls")
    if judgement.swings:
        make_swing(play, beater, target, cheats, judgement.cheater)
    else:
        bench.put_out(play, beater, judgement.cheater, cause)
