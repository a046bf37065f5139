"""Each move as a player is offered it, and the hints that come with it in practice."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec.structs import replace

from sportsgame.engine import (
    OTHER,
    Illegal,
    Line,
    Move,
    Offer,
    SeatId,
    Typed,
    Voice,
    bold,
    chance,
    percent,
    spans,
)

from .. import moves, odds, orders
from ..checks import ATTRIBUTES_OF, pool, proper
from ..state import Part, Play, team
from .narration import orders_line

_IF_IT_WORKS = {
    "run": "gains 10m; otherwise the ball is loose.",
    "tackle": "forces a ruck, in which you roll at {ruck}.",
    "dropgoal": "scores 3; a miss hands over the ball.",
    "penaltykick": "scores 3; a miss hands over the ball.",
    "convert": "scores 2.",
}
#: Seconds of a practice after which its learner knows the forced rolls, and may be tired of them.
_LEARNED = 300


class Prompts(Part):
    """The engine builds prompts, buttons and `+odds` from these offers."""

    def offer(self, play: Play, seat: SeatId, move: Move) -> Offer:
        """A move, its check, and the chance that it comes off, and stands if it is a wrong one."""
        offer = self._as_rolled(play, seat, move)
        typed = moves.typed_check(move) if move.verb in ATTRIBUTES_OF else None
        if typed is None or typed.same_as(proper(play, seat, move.verb)):
            return offer
        if play.refereed or offer.chance is None:
            return replace(offer, note=str(typed))
        called = Fraction(play.options.referee_eye, 100)
        stands, detail = offer.chance * (1 - called), f"unless called, {offer.detail}"
        return Offer(offer.command, str(typed), stands, detail, risk=called, risk_of="called")

    def _as_rolled(self, play: Play, seat: SeatId, move: Move) -> Offer:
        verb, command, roller = move.verb, self.command(play, move), play.sport.roller
        if verb == "letgo":
            return Offer(command, detail="no roll; you stay fresh for the next one.")
        if verb not in ATTRIBUTES_OF:
            return super().offer(play, seat, move)
        check = moves.typed_check(move) or proper(play, seat, verb)
        ours = pool(play, seat, check)
        if verb in ("ruck", "catch", "intercept"):
            won, lost = odds.duel(roller, ours, odds.rival(play, seat, verb), verb != "ruck")
            rest = f"{'tied' if verb == 'ruck' else 'spilled'} {percent(1 - won - lost)}"
            detail = f"won {percent(won)}, {rest}, lost {percent(lost)}."
            return Offer(command, str(check), won, detail)
        totals = odds.totals(roller, ours)
        works = chance(totals, lambda total: total > 0)
        if verb == "pass":
            catcher = odds.best_pool(play, [moves.receiver_of(move) or seat], "catch")
            thief = odds.best_pool(play, team(play, OTHER[play.side[seat]]), "intercept")
            caught, stolen = odds.pass_odds(play, ours, catcher, thief)
            risk = f"if contested, intercepted {percent(stolen)}."
            detail = f"{check} throws it {percent(works)}; {risk}"
            return Offer(command, "caught", caught, detail, risk=stolen, risk_of="stolen")
        if verb == "kick":
            metres = round(10 * sum(total * share for total, share in totals.items()))
            botch = chance(totals, lambda total: total < 0)
            detail = f"gives up the ball for about {metres}m; botch {percent(botch)}."
            return Offer(command, str(check), works, detail, risk=botch, risk_of="botch")
        detail = _IF_IT_WORKS[verb].format(ruck=play.sport.difficulty("ruck", tackled=True))
        return Offer(command, str(check), works, detail)

    def hints(self, play: Play, seat: SeatId) -> Iterator[str]:
        verbs = [move.verb for move in self.moves(play, seat)]
        if play.time_up:
            yield "hint.last_play"
        yield from (f"hint.{verb}" for verb in ("run", "tackle", "dropgoal") if verb in verbs)
        if "ruck" in verbs and play.status.clock.played >= _LEARNED and not orders.of(play, seat):
            yield "hint.orders"

    def answer(self, play: Play, seat: SeatId | None, typed: Typed, voice: Voice) -> list[Line]:
        """A player's standing orders."""
        if typed.verb != "orders":
            return super().answer(play, seat, typed, voice)
        if seat is None:
            raise Illegal("Only a player has standing orders.")
        how = spans("To change that, type ", bold("order <roll> auto"), " or ", bold("ask"), ".")
        return [orders_line(voice, seat, orders.of(play, seat)), how]
