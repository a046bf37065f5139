"""The bots. The smart one makes safe moves first, then goes for the ball, and gambles last."""

from collections.abc import Iterator
from functools import cached_property
from random import Random
from typing import TypeAlias

from sportsgame.engine import OTHER, Move, SeatId

from . import listing, moves, odds, positioning
from .pitch import NAMES, ROW, distance
from .planning import eligibility, paths, plans
from .planning.eligibility import first_allowed, reach
from .planning.strength import block_odds, contest, foul_bonus
from .rosters import CARRY, RIDE
from .rules import drives
from .rules.rolls import REROLL
from .state import DOWN, LIMITED, UPRIGHT, Figure, Part, Play, last_turn

#: Candidate moves, each with how good it looks.
Ideas: TypeAlias = Iterator[tuple[float, Move]]


class Bots(Part):
    """The bots. Each makes only a move that `check` allows."""

    def random_move(self, play: Play, seat: SeatId, rng: Random) -> Move:
        """Any simple move. A step or a declaration is seen through, to any square or any target."""
        simple = [*listing.simple_moves(play, seat), *moves.added(play, seat)]
        move = _any_allowed(play, seat, simple, rng) or super().random_move(play, seat, rng)
        if play.state.question or not (move.verb == "step" or move.verb in LIMITED):
            return move
        figure = play.state.figures[int(move.args[0])]
        if move.verb != "step":
            return rng.choice(list(plans.deeds(play, seat, figure, (move.verb,))) or [move])
        squares = [at for at in paths.routes(play, figure) if at != figure.at]
        walks = [Move("move", (figure.shirt, NAMES[at])) for at in squares]
        return _any_allowed(play, seat, walks, rng) or move

    def easy_move(self, play: Play, seat: SeatId, rng: Random) -> Move:
        """The smart bot's game, played gently. It never spends a team re-roll."""
        question = play.state.question
        if question or play.state.phase != "turn":
            liked = first_allowed(play, seat, [question.advice] if question else [])
        else:
            liked = first_allowed(play, seat, GentleTactics(play, seat).preferences())
        return liked or self.smart_move(play, seat, rng)

    def smart_move(self, play: Play, seat: SeatId, rng: Random) -> Move:
        """The move that it likes best. If a host has ruled out all that it likes, any other."""
        liked = first_allowed(play, seat, _preferences(play, seat, rng))
        return liked or self.random_move(play, seat, rng)


def _any_allowed(play: Play, seat: SeatId, choices: list[Move], rng: Random) -> Move | None:
    while choices:
        if play.allows(seat, move := choices.pop(rng.randrange(len(choices)))):
            return move
    return None


def _preferences(play: Play, seat: SeatId, rng: Random) -> Iterator[Move]:
    """What the smart bot would like to do, the best first."""
    if question := play.state.question:
        if question.advice.verb == "roster":
            yield rng.choice(question.options)
        elif REROLL in question.options and question.advice.verb != "pick":
            yield REROLL
        yield question.advice
    elif play.state.phase == "setup":
        yield drives.DONE
        yield drives.usual_set_up(play)
    elif play.state.phase == "kick":
        yield drives.usual_kick(play)
    else:
        yield from Tactics(play, seat).preferences()


class Tactics:
    """One look at the board, for one seat's next move in a team turn."""

    def __init__(self, play: Play, seat: SeatId) -> None:
        self.play, self.state, self.seat = play, play.state, seat
        self.side = side = play.side[seat]
        self.figures = eligibility.able_for(play, seat)
        self.fresh = [each for each in self.figures if each.shirt not in self.state.turn.acted]
        self.foes = self.state.fielded(OTHER[side])
        self.holder = self.state.figures.get(self.state.holder)
        self.last_turn = self.state.turns[side] >= last_turn(play)
        self.bearers = [each for each in self.figures if self.state.bears_ball(each)]

    def preferences(self) -> Iterator[Move]:
        """Each kind of idea in turn, the best of a kind first. None is thought of until needed."""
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
            *(self.take_position(figure) for figure in self.fresh),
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
            yield from (move for _, move in sorted(ideas, key=lambda idea: idea[0], reverse=True))
        yield listing.END_TURN
        yield from (Move("done", (figure.shirt,)) for figure in self.figures)

    @cached_property
    def fetcher(self) -> Figure | None:
        """Whoever is kept free to go for a loose ball."""
        return positioning.best_fetcher(self.play, self.fresh) if self.state.ball else None

    def forecast(self, verb: str, *args: str | int) -> odds.Forecast | None:
        """A move's odds, if it is legal."""
        plan = plans.feasible(self.play, self.seat, Move(verb, args))
        return odds.forecast(self.play, plan) if plan else None

    def is_key(self, figure: Figure) -> bool:
        """A figure has the ball, or is paired with whoever has."""
        return self.holder is not None and self.holder.shirt in (figure.shirt, figure.partner)

    def score(self, least: float) -> Ideas:
        """Run the ball in. A rider waits for his carrier to bring him closer, unless it is sure."""
        pitch, lift_coming = self.state.pitch, len(self.bearers) > 1
        for figure in self.bearers:
            if pitch.to_go(self.side, figure.at) <= reach(self.state, figure):
                routes = paths.safest_routes(self.state, figure, self.play.sport.roller)
                for at, (chance, _, _) in routes.items():
                    early = lift_coming and chance < 1 and least > 0.7
                    if at % ROW == pitch.goal[self.side] and chance >= least and not early:
                        yield chance, Move("move", (figure.shirt, NAMES[at]))

    def run_on(self) -> Ideas:
        """Whoever has just got the ball uses the rest of the move, to mount or to run."""
        if self.state.turn.action and (actor := self.state.actor) in self.bearers:
            yield from self.mount_with_ball()
            yield from positioning.carry(self.play, actor, least=1)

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
                    should_climb = rider.shirt in self.state.turn.acted or one.ma > 5
                    prefer = verb == ("climb" if should_climb else "lift")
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
        for figure in self.fresh:
            too_far = distance(figure.at, foe.at) > reach(self.state, figure)
            if too_far or self.is_key(figure) or figure is self.fetcher or figure.st + 1 < foe.st:
                continue
            forecast = self.forecast("blitz", figure.shirt, foe.shirt)
            if forecast and forecast.block:
                safe = float(forecast.safe) * (1 - float(block_odds(forecast.block)[1]))
                if safe >= (least * 0.75 if self.is_key(foe) else max(least, 0.85)):
                    yield safe + float(forecast.chance), Move("blitz", (figure.shirt, foe.shirt))

    def advance(self, least: float) -> Ideas:
        """Carry the ball upfield. A rider stays aboard while his carrier can keep up the pace."""
        for figure in self.bearers:
            if figure in self.fresh and not self._stays_aboard(figure):
                yield from positioning.carry(self.play, figure, least)

    def _stays_aboard(self, rider: Figure) -> bool:
        if rider.stance != "riding":
            return False
        carrier = self.state.figures[rider.partner]
        turns_left = last_turn(self.play) - self.state.turns[self.side]
        marked = self.state.markers(self.side, carrier.at)
        stuck = marked and carrier.shirt not in self.state.turn.acted
        pace = (turns_left - 1) * (0 if stuck else carrier.ma - 1) + rider.ma
        in_time = self.state.pitch.to_go(self.side, rider.at) <= pace
        return in_time or (carrier in self.fresh and not stuck)

    def fetch(self, least: float) -> Ideas:
        """Pick up a loose ball."""
        state = self.state
        for figure in self.figures if state.ball else ():
            if distance(figure.at, state.ball) <= reach(state, figure):
                ways = paths.routes(self.play, figure).get(state.ball)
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

    def take_position(self, figure: Figure) -> Ideas:
        """Get an idle figure up, and to a better square if that needs no roll."""
        if self.is_key(figure) or figure is self.fetcher or figure.stance == "riding":
            return
        if square := positioning.post_for(self.play, figure):
            yield 1, Move("move", (figure.shirt, NAMES[square]))
        if figure.stance == "prone":
            yield 0, Move("stand", (figure.shirt,))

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


class GentleTactics(Tactics):
    """A learner's opponent. It attacks in earnest, but is slow to close down the ball."""

    def blitz(self, least: float) -> Ideas:
        """Only on every third turn."""
        if self.state.turns[self.side] % 3 == 0:
            yield from super().blitz(least)

    def blocks(self, most_risk: float) -> Ideas:
        """Only until a few of the team have acted, so that it never piles in."""
        if len(self.state.turn.acted) < 3:
            yield from super().blocks(most_risk)

    def foul(self) -> Ideas:
        """Never."""
        yield from ()
