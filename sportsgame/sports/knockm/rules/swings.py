"""The swing: Beater against Broomflying."""

from sportsgame.engine import SeatId

from .. import events as ev
from .. import sheets, tables
from ..dice import EMBARRASSING, FAILURE, victory
from ..state import Play, in_play
from ..tables import SIDELINED, UNHARMED, Cheat, Fate, Swing
from . import bench


def roll(play: Play, seat: SeatId, ability: sheets.Ability) -> int:
    """Roll a player's ability for all to see, and give its result."""
    pool = sheets.pool_of(play, seat, ability)
    made = play.roll(pool)
    play.emit(sheets.rolled(play.name(seat), ability, pool, made, seat))
    return made.result


def oppose(play: Play, *sides: tuple[str, ...]) -> None:
    """An opposed roll that changes nothing. Each side is a seat, a skill and an attribute."""
    (one, ours), (other, theirs) = (
        (seat, roll(play, seat, sheets.less_injuries(play, seat, *names))) for seat, *names in sides
    )
    winner = one if ours > theirs else other
    margin = victory(max(ours, theirs), min(ours, theirs), play.options.dice)
    play.emit(ev.Opposed(winner, margin) if margin else ev.Opposed(failed=ours <= FAILURE))


def foul(play: Play, beater: SeatId, target: SeatId | None) -> None:
    """A swing at someone who is out sidelines the beater."""
    play.emit(ev.Fouled(beater, target))
    play.credit(beater, "fouls")
    bench.put_out(play, beater, SIDELINED, "foul")


def make_swing(
    play: Play,
    beater: SeatId,
    target: SeatId,
    cheats: tuple[Cheat, ...] = (),
    sentence: Fate = UNHARMED,
) -> None:
    """Beater against Broomflying. `sentence` is what awaits a caught cheater afterwards."""
    players, headshot = play.state.players, "head" in cheats
    attack = roll(play, beater, sheets.beating(play, beater, cheats))
    defence = roll(play, target, sheets.dodging(play, target))
    players[beater].rattled = players[target].rattled = False
    swing = tables.swing(attack, defence, sheets.shot_of(play.options, cheats), play.options.dice)
    play.emit(ev.Swung(beater, target, swing.flight, swing.victory, headshot))
    _credit(play, beater, target, swing)
    if swing.flight == "draw":
        _strike_broom(play, target, headshot)
    bench.put_out(play, target, swing.target, "hit" if swing.flight == "hit" else _blunder(defence))
    fate = tables.worst(sentence, swing.beater)
    bench.put_out(play, beater, fate, "cheat" if fate == sentence else _blunder(attack))
    if 0 in in_play(play):
        return
    if swing.returns == "beater":
        bench.earn_return(play, play.side[beater], barred=None if fate == UNHARMED else beater)
    elif swing.returns == "target":
        bench.earn_return(play, play.side[target], target if swing.flight == "draw" else None)


def _blunder(result: int) -> ev.Cause:
    return "fall" if result == EMBARRASSING else "wild"


def _strike_broom(play: Play, target: SeatId, headshot: bool) -> None:
    player = play.state.players[target]
    if headshot:
        player.rattled = True
        play.emit(ev.Rattled(target))
    else:
        player.broom += 1
        play.emit(ev.BroomHit(target, player.broom))


def _credit(play: Play, beater: SeatId, target: SeatId, swing: Swing) -> None:
    play.credit(beater, "swings")
    if swing.flight == "block":
        play.credit(target, "blocks")
    elif swing.flight == "hit":
        play.credit(beater, "hits")
        if swing.target.place == "eliminated":
            play.credit(beater, "knock-offs")
