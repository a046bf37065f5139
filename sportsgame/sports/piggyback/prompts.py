"""What a coach is offered: the prompt, its buttons, and `+odds`."""

from fractions import Fraction
from itertools import zip_longest

from sportsgame.engine import (
    Line,
    Malformed,
    Move,
    Offer,
    SeatId,
    Typed,
    Voice,
    bold,
    counted,
    dim,
    link,
    listing,
    percent,
    quoted,
    series,
    show_offer,
    spans,
)

from . import board, display, drives, eligibility, formations, moves, odds, parsing, plans
from .movement import movement_left, reach
from .pitch import NAMES, distance
from .plans import Plan
from .positioning import best_fetcher
from .rolls import can_reroll
from .rosters import CARRY, RIDE
from .state import LIMITED, Figure, Play, Question, State, coach, orders_of
from .strength import block_odds

_MOST_BLOCKS = 3


def offer(play: Play, seat: SeatId, move: Move, words: str = "") -> Offer:
    """A move with its odds. Its command skips the confirmation, as the chance is there to see."""
    if question := play.state.question:
        return _answers(question)[question.options.index(move)]
    if move.verb not in plans.PLANNED:
        return Offer(parsing.command(play, move))
    plan = plans.plan(play, seat, move)
    forecast = odds.forecast(play.state, plan)
    command = (words or parsing.written(move)) + "!" * parsing.needs_confirming(play, seat, plan)
    rolled = forecast.tests or forecast.deed
    note = odds.dice_in_words(forecast.block) if forecast.block else ""
    return Offer(command, note, forecast.chance if rolled else None, explain(plan, forecast))


def explain(plan: Plan, forecast: odds.Forecast) -> str:
    """A plan's path, rolls and chances, in a few sentences."""
    parts = [f"Path: {' '.join(NAMES[square] for square in plan.path)}."] if plan.path else []
    if forecast.tests:
        helped = f", or {percent(forecast.helped)} with a team re-roll"
        helped *= forecast.helped > forecast.safe
        deed = f" ({forecast.deed})" if plan.verb == "pass" and forecast.deed else ""
        parts.append(f"Rolls: {forecast.rolls}{deed}. In all {percent(forecast.safe)}{helped}.")
    if block := forecast.block:
        win, loss = map(percent, block_odds(block))
        parts.append(
            f"Strength {block.attack} to {block.defence}, {forecast.deed}: "
            f"{win} to floor {plan.target}, {loss} to fall."
        )
    elif plan.verb == "foul" and forecast.deed:
        hurts = percent(forecast.chance / forecast.safe)
        parts.append(f"{hurts} to break armour, {forecast.deed}.")
    elif not forecast.tests:
        parts.append("No roll is needed.")
    return " ".join(parts)


def _answers(question: Question) -> list[Offer]:
    rows = zip_longest(question.options, question.notes, question.chances)
    return [
        Offer(parsing.written(move), note or "", Fraction(chance) if chance else None)
        for move, note, chance in rows
    ]


def offers(play: Play, seat: SeatId) -> list[Offer]:
    """The moves most worth a button, and patterns for the rest."""
    state = play.state
    if seat not in moves.wait(play).seats:
        return []
    if state.question:
        return _answers(state.question)
    if state.phase == "setup":
        done = [] if formations.fault(state, state.turn.side) else [Offer("done")]
        shapes = (Offer(f"setup {n}", detail=f.style) for n, f in formations.FORMATIONS.items())
        return [*done, *shapes, Offer("place <figure> <square>", complete=False)]
    if state.phase == "kick":
        aim = NAMES[drives.usual_aim(state)]
        return [Offer(f"kick {aim}"), Offer("kick <square>", complete=False)]
    if (proposal := state.turn.proposal) and proposal[0] == seat:
        shown = offer(play, *proposal)
        return [Offer("yes", parsing.written(proposal[1]), shown.chance, shown.detail), Offer("no")]
    return _turn_offers(play, seat)


def _turn_offers(play: Play, seat: SeatId) -> list[Offer]:
    state, figures = play.state, eligibility.able_for(play, seat)
    legal = moves.legal(play, seat)
    found = [Offer("move <figure> to <square>", complete=False), *_ball_offers(play, seat, figures)]
    mounts = [move for move in legal if move.verb in ("climb", "lift")] or _ride_for_ball(
        play, seat
    )
    found += [offer(play, seat, move) for move in mounts[:2]]
    blocks = [offer(play, seat, move) for move in legal if move.verb == "block"]
    found += sorted(blocks, key=lambda each: -(each.chance or 0))[:_MOST_BLOCKS]
    if any("blitz" in eligibility.open_to(state, figure) for figure in figures):
        found.append(Offer("blitz <figure> at <opponent>", complete=False))
    for figure in figures:
        if state.holder == figure.shirt:
            kinds = (k for k in ("pass", "handoff") if k in eligibility.open_to(state, figure))
            found += [Offer(f"{k} {figure.shirt} to <team-mate>", complete=False) for k in kinds]
    if seat == coach(play, state.turn.side):
        return [*found, Offer("endturn")]
    return [*found, *(Offer(f"done {figure.shirt}") for figure in figures)]


def _ride_for_ball(play: Play, seat: SeatId) -> list[Move]:
    """The ways to put a rider who has the ball on the nearest carrier, if it takes a walk."""
    state = play.state
    rider = state.figures.get(state.holder)
    if not rider or rider.partner or RIDE not in rider.skills or rider.side != play.side[seat]:
        return []
    carriers = [each for each in state.fielded(rider.side) if CARRY in each.skills]
    ways = [
        move
        for carrier in sorted(carriers, key=lambda each: distance(each.at, rider.at))[:1]
        for move in (
            Move("climb", (rider.shirt, carrier.shirt)),
            Move("lift", (carrier.shirt, rider.shirt)),
        )
    ]
    return [move for move in ways if plans.feasible(play, seat, move.verb, *move.args)]


def _ball_offers(play: Play, seat: SeatId, figures: list[Figure]) -> list[Offer]:
    """A run for the line, or the best of those near enough to fetch the ball."""
    state, found = play.state, []
    for figure in figures:
        near = state.pitch.to_go(figure.side, figure.at) <= reach(state, figure)
        if state.bears_ball(figure) and near and (to := parsing.way_to_goal(state, figure, [])):
            move = Move("move", (figure.shirt, to))
            found.append(offer(play, seat, move, f"move {figure.shirt} to goal"))
    if state.ball and (fetcher := best_fetcher(state, figures)):
        move = Move("move", (fetcher.shirt, NAMES[state.ball]))
        if plans.feasible(play, seat, move.verb, *move.args):
            found.append(offer(play, seat, move, f"move {fetcher.shirt} to ball"))
    return found


def prompt(play: Play, seat: SeatId, voice: Voice) -> list[Line]:
    """The board when it is news, what is left of the turn, and the offers."""
    state, shown = play.state, offers(play, seat)
    call = spans("Your call: ", series(map(show_offer, shown), "or"), ".")
    if state.question:
        return [spans(state.question.about, " ", call)]
    if (proposal := state.turn.proposal) and proposal[0] == seat:
        return _confirmation(play, seat, proposal[1])
    lines = _picture(play, seat, voice)
    if state.phase == "setup":
        lines.append(display.line_up(play, state.turn.side, voice))
    elif state.phase == "turn":
        lines += _standing(play, seat)
    return [*lines, call]


def _picture(play: Play, seat: SeatId, voice: Voice) -> list[Line]:
    state, wanted = play.state, orders_of(play, seat).board
    # A match's first entry is told with the board already.
    news = not state.turn.acted and play.status.prompt > 0
    if wanted == "never" or (wanted == "turn" and not news):
        return []
    if voice.spoken:
        return [display.whereabouts(play, voice)] if state.ball_at else []
    opening = state.phase == "turn" and state.half == state.turns[state.turn.side] == 1
    return [*board.grid(play, voice), *[[dim(board.KEY)]] * opening]


def _confirmation(play: Play, seat: SeatId, move: Move) -> list[Line]:
    state, plan = play.state, plans.plan(play, seat, move)
    forecast = odds.forecast(state, plan)
    lines = [spans(bold(f"{parsing.written(move)}: "), explain(plan, forecast))]
    fetching = plan.kind == "move" and state.ball in plan.path
    if fetching and "pass" in eligibility.declarable(state, plan.figure):
        lines.append(spans(f"To throw after this, first declare it: pass {plan.figure.shirt}."))
    return [*lines, spans("Go ahead? Type ", link("yes"), ", ", link("no"), " or another move.")]


def _standing(play: Play, seat: SeatId) -> list[Line]:
    """What is left of the open action, and of the turn."""
    state, turn = play.state, play.state.turn
    figures = eligibility.able_for(play, seat)
    lines = [_still_to_spend(state, f) for f in figures if eligibility.open_action(state, f)]
    waiting = " ".join(str(each.shirt) for each in figures if each.shirt not in turn.acted)
    unspent = [kind for kind in (*LIMITED, "mount") if kind not in turn.spent]
    if can_reroll(state, turn.side):
        unspent.append(f"re-roll ({state.rerolls[turn.side]})")
    lines.append(f"To act: {waiting or 'nobody'}. Unused: {', '.join(unspent) or 'nothing'}.")
    idle = [each for each in play.seats[turn.side][1:] if each not in state.owners.values()]
    if not turn.acted and seat == coach(play, turn.side):
        people = [play.name(each) for each in idle if play.is_person(each)]
        lines += [f"{name} has no figures. Type assign <figures> to {name}." for name in people]
    return [spans(line) for line in lines]


def _still_to_spend(state: State, figure: Figure) -> str:
    free, most = movement_left(state, figure), reach(state, figure)
    if free > 0:
        return f"{figure} has {counted(free, 'step')} left."
    return f"{figure} can go for it." if most else f"{figure} has no steps left."


def odds_of(play: Play, seat: SeatId, text: str, voice: Voice) -> list[Line]:
    """`+odds` alone explains the offers; with a move after it, that move."""
    typed = Typed.read(text)
    in_turn = play.state.phase == "turn" and not play.state.question
    if in_turn and typed.text and typed.verb in (*plans.PLANNED, "dismount"):
        move = parsing.parse(play, seat, Typed(typed.verb, typed.switches, f"{typed.text}!"))
        return [in_full(offer(play, seat, move))]
    moves.check_awaited(play, seat)
    shown = [each for each in offers(play, seat) if text.lower() in each.command.lower()]
    if not shown:
        known = listing(each.command for each in offers(play, seat))
        raise Malformed(f"No move on offer is like {quoted(text)}.", f"There are {known}.")
    lines = [in_full(each) for each in shown]
    if in_turn:
        lines.append(spans("For any other move, type it after +odds: +odds move 4 to k7."))
    return lines


def in_full(shown: Offer) -> Line:
    """An offer and its detail."""
    return spans(show_offer(shown), f": {shown.detail}" if shown.detail else "")
