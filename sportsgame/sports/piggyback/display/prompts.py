"""What a coach is offered: the prompt, its buttons, and `+odds`."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from msgspec.structs import replace

import sportsgame.engine as sg
from sportsgame.engine import Line, Move, Offer, SeatId, Voice, percent, spans

from .. import listing, moves, odds
from ..bots import Tactics
from ..notation import parsing
from ..notation.parsing import written
from ..pitch import NAMES, SQUARES, distance
from ..planning import eligibility, plans
from ..planning.eligibility import movement_left, reach
from ..planning.strength import block_odds
from ..planning.walks import Plan
from ..positioning import best_fetcher
from ..rosters import CARRY, RIDE
from ..rules import drives, formations
from ..rules.rolls import can_reroll
from ..state import LIMITED, Figure, Part, Play, State, coach, orders_of
from . import board
from .grid import KEY, grid

_MOST_BLOCKS = 3
_MOST_MOUNTS = 2
_MOST_SUGGESTIONS = 3


class Prompts(Part):
    """Offers, and the prompt and `+odds` that are made of them."""

    def offer(self, play: Play, seat: SeatId, move: Move) -> Offer:
        """A move with its odds. Its command skips the confirmation, as the chance is shown."""
        command, question = written(play, move), play.state.question
        if question and move in question.options:
            note = dict(zip(question.options, question.notes, strict=False)).get(move, "")
            chance = dict(zip(question.options, question.chances, strict=False)).get(move)
            return Offer(command, note, Fraction(chance) if chance else None)
        if move == listing.YES and (proposal := play.state.turn.proposed_by(seat)):
            shown = self.offer(play, seat, proposal)
            return replace(shown, command=command, note=written(play, proposal))
        if move in listing.FORMATIONS:
            return Offer(command, detail=formations.FORMATIONS[str(move.args[0])].style)
        if move.verb not in plans.PLANNED:
            return super().offer(play, seat, move)
        plan = plans.plan(play, seat, move)
        if parsing.needs_confirming(play, seat, plan):
            command = self.command(play, move)
        return priced(play, seat, command, plan, odds.forecast(play, plan))

    def offers(self, play: Play, seat: SeatId) -> list[Offer]:
        """The moves most worth a button, patterns for the rest, and any that a host has added."""
        state = play.state
        if seat not in play.awaited():
            found = []
        elif state.question:
            found = offered(play, seat, state.question.options)
        elif state.phase == "setup":
            found = offered(play, seat, [drives.DONE, *listing.FORMATIONS])
            found += _pattern(play, seat, "place", "<figure> <square>")
        elif state.phase == "kick":
            found = offered(play, seat, [drives.usual_kick(play)])
            found += _pattern(play, seat, "kick", "<square>")
        elif state.turn.proposed_by(seat):
            found = offered(play, seat, [listing.YES, listing.NO])
        elif play.options.suggest:
            found = _learner_offers(play, seat)
        else:
            found = list(_turn_offers(play, seat))
        return found + offered(play, seat, moves.added(play, seat))

    def prompt(self, play: Play, seat: SeatId, voice: Voice) -> list[Line]:
        """The board when it is news, what is left of the turn, and the offers."""
        state = play.state
        if state.question:
            return [spans(state.question.about, " ", *super().prompt(play, seat, voice))]
        if proposal := state.turn.proposed_by(seat):
            return _confirmation(play, seat, proposal)
        lines = _picture(play, seat, voice)
        if state.phase == "setup":
            lines.append(board.line_up(play, state.turn.side))
        elif state.phase == "turn":
            lines += [] if play.options.suggest else _standing(play, seat)
            for name in map(play.name, idle_friends(play, seat)):
                lines.append(spans(f"{name} has no figures. Type assign <figures> to {name}."))
        return lines + super().prompt(play, seat, voice)

    def odds(self, play: Play, seat: SeatId, text: str, voice: Voice) -> list[Line]:
        """`+odds` alone explains the offers; with a move after it, that move."""
        typed = sg.Typed.read(text)
        in_turn = play.state.phase == "turn" and not play.state.question
        if in_turn and typed.text and typed.verb in (*plans.PLANNED, "dismount"):
            move = self.parse(play, seat, replace(typed, text=f"{typed.text}!"))
            self.check(play, seat, move)
            return [in_full(self.offer(play, seat, move))]
        if not (offers := self.offers(play, seat)):
            moves.check_awaited(play, seat)
        lines = [in_full(each) for each in offers if text.lower() in each.command.lower()]
        if not lines:
            known = sg.listing(each.command for each in offers)
            raise sg.Malformed(
                f"No move on offer is like {sg.quoted(text)}.", f"There are {known}."
            )
        if in_turn:
            lines.append(spans("For any other move, type it after +odds: +odds move 4 to k7."))
        return lines


def priced(play: Play, seat: SeatId, command: str, plan: Plan, forecast: odds.Forecast) -> Offer:
    """A plan as an offer."""
    rolled = forecast.tests or forecast.deed
    note = forecast.deed if forecast.block else ""
    gain, risk = odds.stakes(play, seat, forecast)
    shown = Offer(command, note, gain if rolled else None, explain(plan, forecast))
    return shown if risk is None else replace(shown, risk=risk, risk_of="turnover")


def explain(plan: Plan, forecast: odds.Forecast) -> str:
    """A plan's path, rolls and chances, in a few sentences."""
    parts = [f"Path: {' '.join(NAMES[square] for square in plan.path)}."] if plan.path else []
    if forecast.tests:
        better = forecast.helped > forecast.safe
        helped = f", or {percent(forecast.helped)} with a team re-roll" if better else ""
        deed = f" ({forecast.deed})" if plan.verb == "pass" and forecast.deed else ""
        parts.append(f"Rolls: {forecast.rolls}{deed}. In all {percent(forecast.safe)}{helped}.")
    if block := forecast.block:
        win, loss = map(percent, block_odds(block, forecast.cornered))
        crowd = " (a push into the crowd counts)" if forecast.cornered else ""
        parts.append(
            f"Strength {block.attack} to {block.defence}, {forecast.deed}: "
            f"{win} to floor {plan.target}{crowd}, {loss} to fall."
        )
    elif plan.verb == "foul" and forecast.deed:
        parts.append(f"{percent(forecast.payoff)} to break armour, {forecast.deed}.")
    elif not forecast.tests:
        parts.append("No roll is needed.")
    return " ".join(parts)


def _turn_offers(play: Play, seat: SeatId) -> Iterator[Offer]:
    state, figures = play.state, eligibility.able_for(play, seat)
    simple = listing.simple_moves(play, seat)
    yield from _pattern(play, seat, "move", "<figure> to <square>")
    yield from _ball_offers(play, seat, figures)
    mounts = [move for move in simple if move.verb in ("climb", "lift")]
    yield from offered(play, seat, mounts or _ride_for_ball(play, seat))[:_MOST_MOUNTS]
    yield from best_blocks(play, seat)[:_MOST_BLOCKS]
    if any("blitz" in eligibility.open_to(state, figure) for figure in figures):
        yield from _pattern(play, seat, "blitz", "<figure> at <opponent>")
    for holder in (figure for figure in figures if figure.shirt == state.holder):
        for kind in eligibility.open_to(state, holder):
            if kind in ("pass", "handoff") and not moves.forbids(play, seat, kind, holder.shirt):
                yield Offer(f"{kind} {holder.shirt} to <team-mate>", complete=False)
    yield from _ways_to_finish(play, seat)


def _learner_offers(play: Play, seat: SeatId) -> list[Offer]:
    """A few good moves. Ending the turn is one of them once none is safe."""
    liked = _suggestions(play, seat)
    found = [_with_purpose(play, move, play.sport.offer(play, seat, move)) for move in liked]
    safe = any(each.chance is None for each in found)
    found += _pattern(play, seat, "move", "<figure> to <square>")
    return found if safe else found + _ways_to_finish(play, seat)


def _suggestions(play: Play, seat: SeatId) -> list[Move]:
    """The smart bot's favourites, one to a figure. Those that repeat another's aim come last."""
    varied: list[Move] = []
    repeats: list[Move] = []
    for move in Tactics(play, seat).preferences():
        if len(varied) == _MOST_SUGGESTIONS or move.verb not in plans.PLANNED:
            break
        fresh = all(move.args[0] != other.args[0] for other in (*varied, *repeats))
        if fresh and play.allows(seat, move):
            aims = [(other.verb, other.args[1:]) for other in varied]
            (repeats if (move.verb, move.args[1:]) in aims else varied).append(move)
    return [*varied, *repeats][:_MOST_SUGGESTIONS]


def _with_purpose(play: Play, move: Move, shown: Offer) -> Offer:
    """A suggested walk, with what it is for."""
    if move.verb != "move":
        return shown
    state, square = play.state, str(move.args[-1])
    figure, holder = state.figures[int(move.args[0])], state.figures.get(state.holder)
    if SQUARES[square] == state.ball:
        return _by_word(shown, square, "ball")
    if not state.bears_ball(figure):
        escort = holder and holder.side == figure.side
        return replace(shown, note="escort" if escort else "defend" if holder else "cover")
    if state.pitch.to_go(figure.side, SQUARES[square]):
        return replace(shown, note="with the ball")
    return replace(shown, note="touchdown")


def _by_word(shown: Offer, square: str, word: str) -> Offer:
    return replace(shown, command=shown.command.replace(f"to {square}", f"to {word}"))


def _ways_to_finish(play: Play, seat: SeatId) -> list[Offer]:
    rests = (Move("done", (figure.shirt,)) for figure in eligibility.able_for(play, seat))
    return offered(play, seat, [listing.END_TURN]) or offered(play, seat, rests)


def _pattern(play: Play, seat: SeatId, verb: str, words: str) -> list[Offer]:
    return [] if moves.forbids(play, seat, verb) else [Offer(f"{verb} {words}", complete=False)]


def offered(play: Play, seat: SeatId, wanted: Iterable[Move]) -> list[Offer]:
    """The sport's offers of those moves that it allows."""
    return [play.sport.offer(play, seat, move) for move in wanted if play.allows(seat, move)]


def best_blocks(play: Play, seat: SeatId) -> list[Offer]:
    """The blocks that a seat can throw, the likeliest first."""
    blocks = (move for move in listing.simple_moves(play, seat) if move.verb == "block")
    return sorted(offered(play, seat, blocks), key=lambda each: -(each.chance or 0))


def _ride_for_ball(play: Play, seat: SeatId) -> list[Move]:
    """The ways to put a rider who has the ball on the nearest carrier, if it takes a walk."""
    state = play.state
    rider = state.figures.get(state.holder)
    if not rider or rider.partner or RIDE not in rider.skills or rider.side != play.side[seat]:
        return []
    carriers = [each for each in state.fielded(rider.side) if CARRY in each.skills]
    if carrier := min(carriers, key=lambda each: distance(each.at, rider.at), default=None):
        pair = rider.shirt, carrier.shirt
        return [Move("climb", pair), Move("lift", pair[::-1])]
    return []


def _ball_offers(play: Play, seat: SeatId, figures: list[Figure]) -> Iterator[Offer]:
    """A run for the line, or the best of those near enough to fetch the ball."""
    state, runs = play.state, []
    for figure in figures:
        near = state.pitch.to_go(figure.side, figure.at) <= reach(state, figure)
        if state.bears_ball(figure) and near and (to := parsing.way_to_goal(play, figure, [])):
            runs.append((figure, to, "goal"))
    if state.ball and (fetcher := best_fetcher(play, figures)):
        runs.append((fetcher, NAMES[state.ball], "ball"))
    for figure, square, word in runs:
        for shown in offered(play, seat, [Move("move", (figure.shirt, square))]):
            yield _by_word(shown, square, word)


def _picture(play: Play, seat: SeatId, voice: Voice) -> list[Line]:
    state, wanted = play.state, orders_of(play, seat).board
    # A match's first entry is told with the board already.
    news = not state.turn.acted and play.status.prompt > 0
    if wanted == "never" or (wanted == "turn" and not news):
        return []
    if voice.spoken:
        return [board.whereabouts(play, voice)] if state.ball_at else []
    opening = state.phase == "turn" and state.half == state.turns[state.turn.side] == 1
    return [*grid(play, voice), [sg.dim(KEY)]] if opening else grid(play, voice)


def _confirmation(play: Play, seat: SeatId, move: Move) -> list[Line]:
    state, plan = play.state, plans.plan(play, seat, move)
    lines = [spans(sg.bold(f"{written(play, move)}: "), play.sport.offer(play, seat, move).detail)]
    fetching = plan.kind == "move" and state.ball in plan.path
    if fetching and play.allows(seat, declaration := Move("pass", (plan.figure.shirt,))):
        lines.append(spans(f"To throw after this, first declare it: {play.command(declaration)}."))
    answers = [sg.link(each.command) for each in play.sport.offers(play, seat)]
    return [*lines, spans("Go ahead? Type ", sg.series([*answers, "another move"], "or"), ".")]


def _standing(play: Play, seat: SeatId) -> list[Line]:
    """What is left of the open action, and of the turn."""
    state, turn = play.state, play.state.turn
    figures = eligibility.able_for(play, seat)
    lines = [_still_to_spend(state, f) for f in figures if eligibility.open_action(state, f)]
    waiting = " ".join(str(each.shirt) for each in figures if each.shirt not in turn.acted)
    kinds = [kind for kind in LIMITED if not moves.forbids(play, seat, kind)]
    unspent = [kind for kind in (*kinds, "mount") if kind not in turn.spent]
    if can_reroll(state, turn.side):
        unspent.append(f"re-roll ({state.rerolls[turn.side]})")
    lines.append(f"To act: {waiting or 'nobody'}. Unused: {', '.join(unspent) or 'nothing'}.")
    return [spans(line) for line in lines]


def idle_friends(play: Play, seat: SeatId) -> list[SeatId]:
    """The people with no figures, of whom their coach is reminded as a turn begins."""
    state, turn = play.state, play.state.turn
    if turn.acted or seat != coach(play, turn.side):
        return []
    idle = [each for each in play.seats[turn.side][1:] if each not in state.owners.values()]
    return [each for each in idle if play.is_person(each)]


def _still_to_spend(state: State, figure: Figure) -> str:
    free, most = movement_left(state, figure), reach(state, figure)
    if free > 0:
        return f"{figure} has {sg.counted(free, 'step')} left."
    return f"{figure} can go for it." if most else f"{figure} has no steps left."


def in_full(shown: Offer) -> Line:
    """An offer and its detail."""
    return spans(sg.show_offer(shown), f": {shown.detail}" if shown.detail else "")
