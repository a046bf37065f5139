"""Each move as a player is offered it."""

from sportsgame.engine import OTHER, Move, Offer, SeatId, chance, percent

from .. import moves, odds
from ..checks import ATTRIBUTES_OF, pool, proper
from ..state import Part, Play, team

_IF_IT_WORKS = {
    "run": "gains 10m; otherwise the ball is loose.",
    "tackle": "forces a ruck, in which you roll at {ruck}.",
    "dropgoal": "scores 3; a miss hands over the ball.",
    "penaltykick": "scores 3; a miss hands over the ball.",
    "convert": "scores 2.",
}


class Prompts(Part):
    """The engine builds prompts, buttons and `+odds` from these offers."""

    def offer(self, play: Play, seat: SeatId, move: Move) -> Offer:
        """A move, its check, and the chance that it comes off."""
        verb, command, roller = move.verb, self.command(play, move), play.sport.roller
        if verb == "letgo":
            return Offer(command, detail="no roll; you stay fresh for the next one.")
        if verb not in ATTRIBUTES_OF:
            return super().offer(play, seat, move)
        check = proper(play, seat, verb)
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
            return Offer(command, "caught", caught, f"{check} throws it {percent(works)}; {risk}")
        if verb == "kick":
            metres = round(10 * sum(total * share for total, share in totals.items()))
            botch = percent(chance(totals, lambda total: total < 0))
            detail = f"gives up the ball for about {metres}m; botch {botch}."
        else:
            detail = _IF_IT_WORKS[verb].format(ruck=play.sport.difficulty("ruck", tackled=True))
        return Offer(command, str(check), works, detail)
