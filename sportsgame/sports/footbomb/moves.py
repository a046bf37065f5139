"""Who is awaited, and what they may do."""

from collections.abc import Sequence

from sportsgame.engine import Illegal, Move, SeatId, Wait

from . import refusals
from .arguments import ENDTURN, TURN_VERBS, in_pairs, split_proxy, split_skill, with_proxy
from .field import BANDS, beside
from .rules import chip_rules, ground, powers, tackles, turns
from .state import GOAL, Part, Play, Question, mate, rivals_in

_ASKED_TO = {"defend": "meet the tackle", "tackled": "pay or yield"}


class Moves(Part):
    """Who is awaited, and what they may do."""

    def wait(self, play: Play) -> Wait:
        state = play.state
        if question := state.question:
            to = _ASKED_TO.get(question.about, question.about)
            return Wait((question.seat,), to, question_time=play.options.ask_time)
        if state.recovering:
            return Wait(tuple(state.recovering), "recover")
        return Wait((state.active,), "play")

    def moves(self, play: Play, seat: SeatId) -> Sequence[Move]:
        """A seat's moves at their plainest: naming no skill or chips to recover, one swap each."""
        return _by_the_book(play, seat) if seat in self.wait(play).seats else ()

    def check(self, play: Play, seat: SeatId, move: Move) -> None:
        """Allow an order, a listed move, or a fuller form of one. Refuse the rest, with a cause."""
        if move.verb == "order":
            refusals.check_order(play, seat, move)
        elif move not in (listed := self.moves(play, seat)):
            check_verb(play, seat, move.verb, listed)
            refusals.check_details(play, seat, move)
            for plain in _plain_forms(play, seat, move):
                if plain in listed:
                    continue
                if plain in _by_the_book(play, seat):  # a subclass has dropped it
                    raise Illegal(f"You cannot {self.command(play, plain)} now.")
                raise refusals.why_not(play, seat, plain)


def check_verb(play: Play, seat: SeatId, verb: str, listed: Sequence[Move]) -> None:
    """Refuse a verb that is not listed, unless what follows it may show a better reason."""
    if any(move.verb == verb for move in listed):
        return
    refusals.check_timing(play, seat, verb)
    dropped = any(move.verb == verb for move in _by_the_book(play, seat))
    if dropped or verb not in (*TURN_VERBS, "swap"):
        raise Illegal(f"You cannot {verb} now.")


def _plain_forms(play: Play, seat: SeatId, move: Move) -> list[Move]:
    """What must be listed for a move to be made."""
    inner, proxy = split_proxy(move)
    match inner:
        case Move("swap", (*names,)) | Move("power", ("Reconfig", *names)):
            # A swap that an earlier one makes possible cannot be listed yet.
            pairs = [pair for pair in in_pairs(names) if pair in powers.single_swaps(play, seat)]
            power = () if inner.verb == "swap" else ("Reconfig",)
            return [with_proxy(Move(inner.verb, (*power, *pair)), proxy) for pair in pairs]
        case Move("recover", ("chips" | "skills", *_)):
            return [Move(move.verb, move.args[:1])]
    return [split_skill(move)[0]]


def _by_the_book(play: Play, seat: SeatId) -> list[Move]:
    """An awaited seat's moves, before any subclass has changed them."""
    state = play.state
    if state.question:
        return _answers(play, state.question)
    if state.recovering:
        kept = (c for c in turns.RECOVERIES if c == "hp" or turns.restorable(play, seat, c)[0])
        swaps = [Move("swap", pair) for pair in powers.single_swaps(play, seat)]
        return [Move("recover", (choice,)) for choice in kept] + swaps
    moves = [*_footwork(play, seat), *_kit_moves(play, seat)]
    if not state.acted:
        moves += [with_proxy(move, True) for move in _kit_moves(play, seat, proxy=True)]
    return [*moves, ENDTURN]


def _answers(play: Play, question: Question) -> list[Move]:
    clash = play.state.clash
    if clash is None:
        return [Move(question.about), Move("letgo")]
    if question.about == "tackled":
        return [Move("pay"), Move("yield")] if tackles.can_pay(play, clash) else [Move("yield")]
    chips = [Move("parry", (chip.name,)) for chip in tackles.parrying_chips(play, question.seat)]
    return [Move("resist"), Move("parry"), *chips] if clash.melee else [Move("resist")]


def _footwork(play: Play, seat: SeatId) -> list[Move]:
    """The moves of a turn that take no chip, power or element."""
    state, at = play.state, ground.acts_from(play, seat)
    moves = [] if state.moved else [Move("move", (band,)) for band in beside(at)]
    if state.loose and state.lies == at and not (state.acted and rivals_in(play, seat, at)):
        moves.append(Move("grab"))
    if state.acted:
        return moves
    if state.holder == seat and not state.attacked:
        moves += [Move("shoot", (GOAL,)), Move("pass", (mate(play, seat),))]
        moves += [Move("shoot", (band,)) for band in BANDS if band != at]
    if not state.attacked:
        foes = chip_rules.foes(play, seat)
        moves += [Move("tackle", (foe,)) for foe in foes if foes[foe] == at]
    return moves + [Move("dash", (band,)) for band in beside(at)]


def _kit_moves(play: Play, seat: SeatId, proxy: bool = False) -> list[Move]:
    """The chips, powers and element that a seat can use, itself or through the goalie."""
    state, player, at = play.state, play.state.players[seat], ground.acts_from(play, seat, proxy)
    moves = []
    for chip in chip_rules.playable_chips(play, seat):
        for aim in chip_rules.uses(play, seat, chip, proxy):
            if chip.pushes:
                bands = beside(ground.band_of(play, str(aim)))
                moves += [Move("chip", (chip.name, aim, band)) for band in bands]
            else:
                moves.append(Move("chip", (chip.name, aim)))
    if not proxy and powers.payer(play, seat, "Warp"):
        moves += [Move("power", ("Warp", band)) for band in beside(at)]
    if player.used and powers.payer(play, seat, "Refresh", proxy):
        moves += [Move("power", ("Refresh", name)) for name in powers.refreshable(player)]
    if powers.payer(play, seat, "Reconfig", proxy):
        moves += [Move("power", ("Reconfig", *pair)) for pair in powers.single_swaps(play, seat)]
    if not state.acted:
        moves += [Move("element", (band,)) for band in (at, *beside(at))]
    return moves
