"""The bots. The smart one makes safe moves first, then goes for the ball, and gambles last."""

from collections.abc import Iterator
from random import Random
from typing import TypeAlias

from sportsgame.engine import OTHER, Move, SeatId

from . import drives, eligibility, formations, moves, odds, paths, plans, positioning
from .movement import reach
from .pitch import NAMES, ROW, distance
from .rolls import REROLL
from .rosters import CARRY, RIDE, ROSTERS
from .state import DOWN, LIMITED, UPRIGHT, Figure, Play, coach, turns_a_half
from .strength import block_odds, contest, foul_bonus

#: Candidate moves, each with how good it looks.
Ideas: TypeAlias = Iterator[tuple[float, Move]]


def at_random(play: Play, seat: SeatId, rng: Random) -> Move:
    """Any legal move. A step or a declaration is seen through, to any square or any target."""
    move = rng.choice(moves.legal(play, seat))
    if play.state.question or not (move.verb == "step" or move.verb in LIMITED):
        return move
    figure = play.state.figures[int(move.args[0])]
    if move.verb != "step":
        return rng.choice(list(plans.deeds(play, seat, figure, (move.verb,))) or [move])
    squares = [at for at in paths.routes(play.state, figure) if at != figure.at]
    return Move("move", (figure.shirt, NAMES[rng.choice(squares)])) if squares else move


def smart(play: Play, seat: SeatId, rng: Random) -> Move:
    """A good move."""
    state = play.state
    if question := state.question:
        if question.advice.verb == "roster":
            return Move("roster", (rng.choice(list(ROSTERS)),))
        worth_it = REROLL in question.options and question.advice.verb != "pick"
        return REROLL if worth_it else question.advice
    if state.phase == "setup":
        faulty = formations.fault(state, state.turn.side)
        return Move("setup", (drives.usual_formation(state),)) if faulty else moves.DONE
    if state.phase == "kick":
        return Move("kick", (NAMES[drives.usual_aim(state)],))
    return Tactics(play, seat).choose()


class Tactics:
    """One look at the board, for one seat's next move in a team turn."""

    def __init__(self, play: Play, seat: SeatId) -> None:
        self.play, self.state, self.seat = play, play.state, seat
        self.side = side = play.side[seat]
        self.figures = eligibility.able_for(play, seat)
        self.fresh = [each for each in self.figures if each.shirt not in self.state.turn.acted]
        self.foes = self.state.fielded(OTHER[side])
        self.holder = self.state.figures.get(self.state.holder)
        self.last_turn = self.state.turns[side] >= turns_a_half(play)
        self.bearers = [each for each in self.figures if self.state.bears_ball(each)]

    def choose(self) -> Move:
        """The best idea of the first kind that has any."""
        for ideas in (
            self.score(0.8),
            self.run_on(),
            self.mount_with_ball(),
            self.blocks(most_risk=0.04),
            self.blitz(least=0.8),
            self.give(least=0.6, to_score=True),
            self.advance(least=1),
            self.fetch(least=0.85),
            self.pair_up(),
            self.take_position(),
            self.score(0.6),
            self.blocks(most_risk=0.12),
            self.fetch(least=0.2),
            self.blitz(least=0.5),
            self.advance(least=0.8),
            self.give(least=0.1 if self.last_turn else 0.55, to_score=self.last_turn),
            self.score(0 if self.last_turn else 0.4),
            self.blocks(most_risk=0.17),
            self.advance(least=0.6),
            self.foul(),
        ):
            if best := max(ideas, key=lambda idea: idea[0], default=None):
                return best[1]
        if self.seat == coach(self.play, self.side):
            return moves.END_TURN
        return Move("done", (self.figures[0].shirt,))

    def forecast(self, verb: str, *args: str | int) -> odds.Forecast | None:
        """A move's odds, if it is legal."""
        plan = plans.feasible(self.play, self.seat, verb, *args)
        return odds.forecast(self.state, plan) if plan else None

    def is_key(self, figure: Figure) -> bool:
        """A figure has the ball, or is paired with whoever has."""
        return self.state.holder in (figure.shirt, figure.partner or -1)

    def score(self, least: float) -> Ideas:
        """Run the ball in. A rider waits for his carrier to bring him closer, unless it is sure."""
        pitch, lift_coming = self.state.pitch, len(self.bearers) > 1
        for figure in self.bearers:
            if pitch.to_go(self.side, figure.at) <= reach(self.state, figure):
                for at, (chance, _, _) in paths.safest_routes(self.state, figure).items():
                    early = lift_coming and chance < 1 and least > 0.7
                    if at % ROW == pitch.goal[self.side] and chance >= least and not early:
                        yield chance, Move("move", (figure.shirt, NAMES[at]))

    def run_on(self) -> Ideas:
        """Whoever has just got the ball uses the rest of the move, to mount or to run."""
        if self.state.turn.action and (actor := self.state.actor) in self.bearers:
            yield from self.mount_with_ball()
            yield from positioning.carry(self.state, actor, least=1)

    def mount_with_ball(self) -> Ideas:
        """A rider with the ball is out of reach on a carrier, and has two moves a turn."""
        holder = self.holder
        if holder and holder.side == self.side and RIDE in holder.skills:
            near_the_line = self.state.pitch.to_go(self.side, holder.at) <= holder.ma
            if not near_the_line:
                yield from self.mounts(holder, least=0.85)

    def mounts(self, rider: Figure, least: float) -> Ideas:
        """Ways to get a rider onto a carrier."""
        if rider.partner or "mount" in self.state.turn.spent:
            return
        for carrier in self.state.fielded(self.side):
            if CARRY not in carrier.skills or distance(rider.at, carrier.at) > 4:
                continue
            for verb, one, other in (("lift", carrier, rider), ("climb", rider, carrier)):
                forecast = self.forecast(verb, one.shirt, other.shirt)
                if forecast and forecast.safe >= least:
                    # A climb leaves the carrier his whole move; a lift, the rider his.
                    prefer = (verb == "climb") == (
                        rider.shirt in self.state.turn.acted or one.ma > 5
                    )
                    yield 1000 + forecast.safe + prefer / 100, Move(verb, (one.shirt, other.shirt))

    def pair_up(self) -> Ideas:
        """A rider who is not needed for the ball is safest on a carrier's back."""
        if self.holder:
            for rider in self.state.fielded(self.side):
                if RIDE in rider.skills and rider is not self.holder:
                    yield from self.mounts(rider, least=1)

    def blocks(self, most_risk: float) -> Ideas:
        """Blocks that seldom drop the blocker. One on the ball is worth more risk."""
        for figure in self.fresh:
            if figure.stance == "standing" and not self.is_key(figure):
                for foe in self.state.markers(self.side, figure.at):
                    win, loss = map(float, block_odds(contest(self.state, figure, foe, figure.at)))
                    prize = 3 if self.is_key(foe) else 1
                    if loss <= most_risk * prize and win >= loss:
                        yield prize * win - loss, Move("block", (figure.shirt, foe.shirt))

    def blitz(self, least: float) -> Ideas:
        """Hit whoever has the ball, or else those who are closest to it."""
        state = self.state
        if "blitz" in state.turn.spent:
            return
        standing = [foe for foe in self.foes if foe.stance == "standing"]
        on_ball = [foe for foe in standing if self.is_key(foe)]
        near = sorted(standing, key=lambda foe: distance(foe.at, state.ball_at))[:2]
        for marks in (on_ball, near):
            ideas = [idea for foe in marks for idea in self._blitzes_at(foe, least)]
            if ideas:
                yield from ideas
                return

    def _blitzes_at(self, foe: Figure, least: float) -> Ideas:
        fetcher = self.state.ball and positioning.best_fetcher(self.state, self.fresh)
        for figure in self.fresh:
            too_far = distance(figure.at, foe.at) > reach(self.state, figure)
            if too_far or self.is_key(figure) or figure is fetcher or figure.st + 1 < foe.st:
                continue
            forecast = self.forecast("blitz", figure.shirt, foe.shirt)
            if forecast and forecast.block:
                safe = float(forecast.safe) * (1 - float(block_odds(forecast.block)[1]))
                if safe >= (least * 0.75 if self.is_key(foe) else max(least, 0.85)):
                    yield safe + float(forecast.chance), Move("blitz", (figure.shirt, foe.shirt))

    def advance(self, least: float) -> Ideas:
        """Carry the ball upfield. A rider stays aboard while his carrier can keep up the pace."""
        for figure in self.bearers:
            if figure in self.fresh and not (figure.stance == "riding" and self._content(figure)):
                yield from positioning.carry(self.state, figure, least)

    def _content(self, rider: Figure) -> bool:
        carrier = self.state.figures[rider.partner]
        turns_left = turns_a_half(self.play) - self.state.turns[self.side]
        stuck = (
            self.state.markers(self.side, carrier.at) and carrier.shirt not in self.state.turn.acted
        )
        pace = (turns_left - 1) * (0 if stuck else carrier.ma - 1) + rider.ma
        return self.state.pitch.to_go(self.side, rider.at) <= pace or (
            carrier in self.fresh and not stuck
        )

    def fetch(self, least: float) -> Ideas:
        """Pick up a loose ball."""
        state = self.state
        for figure in self.figures if state.ball else ():
            if distance(figure.at, state.ball) <= reach(state, figure):
                ways = paths.routes(state, figure).get(state.ball)
                if ways and (chance := paths.safest(ways)[0]) >= least:
                    yield chance + figure.ma / 100, Move("move", (figure.shirt, NAMES[state.ball]))

    def give(self, least: float, to_score: bool) -> Ideas:
        """Pass or hand off to someone who can score; unless `to_score`, also out of trouble."""
        state, holder = self.state, self.holder
        if not holder or holder not in self.figures:
            return
        pinned = not to_score and holder in self.fresh and state.markers(self.side, holder.at)
        for mate in state.fielded(self.side):
            to_go = state.pitch.to_go(self.side, mate.at)
            scoring = not to_go or (mate in self.fresh and to_go <= mate.ma + 2 * self.last_turn)
            ahead = to_go + 3 < state.pitch.to_go(self.side, holder.at)
            if mate.stance in UPRIGHT and (scoring or (pinned and ahead)):
                for verb in ("handoff", "pass"):
                    forecast = self.forecast(verb, holder.shirt, mate.shirt)
                    if forecast and forecast.safe >= least:
                        yield float(forecast.safe) + scoring, Move(verb, (holder.shirt, mate.shirt))

    def take_position(self) -> Ideas:
        """Get the next idle figure up, and to a better square if that needs no roll."""
        fetcher = self.state.ball and positioning.best_fetcher(self.state, self.fresh)
        for figure in self.fresh:
            if self.is_key(figure) or figure is fetcher or figure.stance == "riding":
                continue
            if square := positioning.post_for(self.state, figure):
                yield 0, Move("move", (figure.shirt, NAMES[square]))
                return
            if figure.stance == "prone":
                yield 0, Move("stand", (figure.shirt,))
                return

    def foul(self) -> Ideas:
        """Kick a neighbour who is down, if there is help enough to make it pay."""
        if "foul" in self.state.turn.spent:
            return
        for figure in self.fresh:
            for foe in self.foes:
                beside = foe.stance in DOWN and distance(figure.at, foe.at) == 1
                if beside and figure.stance == "standing" and not self.is_key(figure):
                    to_beat = foe.av - foul_bonus(self.state, figure, foe, figure.at)
                    if to_beat <= 6:
                        yield -to_beat, Move("foul", (figure.shirt, foe.shirt))
