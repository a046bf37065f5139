"""The swing and the cheats."""

from typing import cast

from sportsgame.engine import OTHER, Move, SeatId

from . import bench, rounds, sheets, tables
from . import events as ev
from .fs3 import EMBARRASSING
from .sheets import Ability
from .state import Opening, Play, placed
from .tables import SIDELINED, UNHARMED, Cheat, Fate, Judgement, Swing


def apply(play: Play, seat: SeatId, move: Move) -> None:
    """Make a checked move."""
    match move:
        case Move("swing", (str(target), *style)):
            play.state.unseen = None
            _take_turn(play, seat, target, str(style[0]) if style else "")
        case Move("recall", (str(mate),)):
            bench.recall(play, seat, mate)
        case Move("pleave"):
            play.state.players[seat].in_stands = True
            play.emit(ev.WalkedOff(seat))
        case Move("roll", (str(skill), str(attribute), *referee)):
            _roll(play, seat, sheets.hampered(play, seat, skill, attribute))
            play.emit(ev.ShowRoll(*map(str, referee)))


def time_out(play: Play) -> None:
    """Decline a second cheat, or else swing honestly at a random opponent."""
    if opening := play.state.opening:
        beater, target = opening.beater, opening.target
    else:
        beater = play.state.order[0]
        target = play.dice.pick(placed(play, OTHER[play.side[beater]]))
    apply(play, beater, Move("swing", (target,)))


def _take_turn(play: Play, beater: SeatId, target: SeatId, style: str) -> None:
    opening, play.state.opening = play.state.opening, None
    if opening and style == "both":
        _cheat_again(play, opening)
    elif opening:
        play.state.unseen = beater
        _swing(play, beater, target, (opening.cheat,))
    elif style == "anyway":
        _foul(play, beater, target or None)
    elif style:
        _cheat(play, beater, target, cast(Cheat, style))
    else:
        _swing(play, beater, target)
    if not play.state.opening:
        rounds.end_turn(play, beater)


def _roll(play: Play, seat: SeatId, ability: Ability) -> int:
    pool = sheets.pool_of(play, seat, ability)
    rolled = sheets.roll(play.dice, play.name(seat), ability, pool, seat)
    play.emit(rolled)
    return rolled.result


def _foul(play: Play, beater: SeatId, target: SeatId | None) -> None:
    """A swing at someone who is out sidelines the beater."""
    play.emit(ev.Fouled(beater, target))
    play.credit(beater, "fouls")
    bench.put_out(play, beater, SIDELINED, "foul")


def _cheat(play: Play, beater: SeatId, target: SeatId, cheat: Cheat) -> None:
    """A referee who fails leaves an opening for the other cheat."""
    play.emit(ev.CheatTried(beater, target, cheat))
    judgement = _judge(play, beater)
    if judgement.verdict in ("blind", "distracted"):
        play.state.opening = Opening(beater, target, cheat, judgement.verdict == "distracted")
        play.state.unseen = beater
    else:
        _follow(play, beater, target, judgement, () if judgement.verdict == "dropped" else (cheat,))


def _cheat_again(play: Play, opening: Opening) -> None:
    """On a second roll, a draw drops only the second cheat; any other result covers both."""
    beater, target, first = opening.beater, opening.target, opening.cheat
    play.emit(ev.CheatTried(beater, target, opening.other))
    judgement = Judgement("blind", swings=True)
    if opening.watched:
        judgement = _judge(play, beater, second=True)
    cheats = (first,) if judgement.verdict == "dropped" else (first, opening.other)
    _follow(play, beater, target, judgement, cheats)


def _judge(play: Play, cheater: SeatId, second: bool = False) -> Judgement:
    """The referee's Awareness meets the cheater's Stealth."""
    referee = play.status.referee.name if play.status.referee else "The referee"
    awareness = sheets.roll(play.dice, referee, "Awareness", sheets.referee_pool(play))
    play.emit(awareness)
    stealth = _roll(play, cheater, sheets.hampered(play, cheater, "stealth"))
    judgement = tables.cheat(awareness.result, stealth, play.options.dice)
    play.emit(ev.CheatJudged(cheater, judgement.verdict, second))
    return judgement


def _follow(
    play: Play, beater: SeatId, target: SeatId, judgement: Judgement, cheats: tuple[Cheat, ...]
) -> None:
    """Carry out the cheat table's judgement."""
    cause = _SELF_INFLICTED.get(judgement.verdict, "cheat")
    if judgement.cheater == UNHARMED:
        play.state.unseen = beater if cheats else None
    elif cause == "cheat":
        play.credit(beater, "fouls")
    if judgement.swings:
        _swing(play, beater, target, cheats, judgement.cheater)
    else:
        bench.put_out(play, beater, judgement.cheater, cause)


_SELF_INFLICTED: dict[tables.Verdict, ev.Cause] = {"fell": "fall", "tagged": "wild"}


def _swing(
    play: Play,
    beater: SeatId,
    target: SeatId,
    cheats: tuple[Cheat, ...] = (),
    sentence: Fate = UNHARMED,
) -> None:
    """Beater against Broomflying. `sentence` is what awaits a caught cheater afterwards."""
    players, headshot = play.state.players, "head" in cheats
    attack = _roll(play, beater, sheets.beating(play, beater, cheats))
    defence = _roll(play, target, sheets.dodging(play, target))
    players[beater].rattled = players[target].rattled = False
    swing = tables.swing(attack, defence, sheets.shot_of(play.options, cheats), play.options.dice)
    play.emit(ev.Swung(beater, target, swing.flight, swing.victory, headshot))
    _credit(play, beater, target, swing)
    if swing.flight == "draw":
        _strike_broom(play, target, headshot)
    bench.put_out(play, target, swing.target, "hit" if swing.flight == "hit" else _blunder(defence))
    if swing.flight == "hit":
        rounds.decide(play)  # a caught cheater's hit wins before the whistle goes
    fate = tables.worst(sentence, swing.beater)
    bench.put_out(play, beater, fate, "cheat" if fate == sentence else _blunder(attack))
    rounds.decide(play)
    if play.state.final:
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
