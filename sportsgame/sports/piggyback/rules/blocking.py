"""Blocks and fouls."""

from sportsgame.engine import Move

from .. import events as ev
from ..pitch import NAMES, Square
from ..planning.strength import FACES, Contest, Effect, block_odds, contest, foul_bonus
from ..rosters import BLOCK, DODGE
from ..state import Figure, Play, Question, Shirt, State, orders_of, owner, spokesman
from . import falls, injuries, pushes
from .agenda import afterwards, answered_by, ask, later, resumable
from .rolls import REROLL, can_reroll, offer_reroll, spend_reroll

FOLLOW, STAY = Move("follow"), Move("stay")


def _contest(state: State, shirt: Shirt) -> Contest:
    return contest(state, state.actor, state.figures[shirt], state.actor.at)


@resumable
def block(play: Play, shirt: Shirt) -> None:
    """The active figure rolls the block dice against a neighbour."""
    _roll_dice(play, shirt, reroll=False)


def _roll_dice(play: Play, shirt: Shirt, reroll: bool) -> None:
    state = play.state
    attacker, odds = state.actor, _contest(state, shirt)
    state.action.blocked = state.action.rolled = True
    rolled = tuple(play.dice.roll(odds.dice, 6))
    faces = tuple(FACES[face - 1] for face in rolled)
    strengths = odds.attack, odds.defence
    play.emit(ev.Blocked(attacker.who, state.figures[shirt].who, strengths, faces, reroll))
    falling = odds.effect(odds.best(faces)).attacker_falls
    choosy = orders_of(play, state.action.seat).dice == "ask"
    if not can_reroll(state, attacker.side) or not (falling or choosy):
        _pick_die(play, shirt, odds, faces)
    elif choosy and not odds.uphill and len(set(faces)) > 1:
        _pick_die(play, shirt, odds, faces, may_reroll=True)
    else:
        about = f"As the dice lie, {attacker} {'falls' if falling else 'stays up'}."
        then = answered_by(_reroll_block, shirt, rolled)
        offer_reroll(play, about, 1 - block_odds(odds)[1], then, insist=not falling)


@resumable
def _reroll_block(play: Play, choice: Move, shirt: Shirt, rolled: tuple[int, ...]) -> None:
    if choice == REROLL:
        _strike(play, choice, shirt, False)
    else:
        faces = tuple(FACES[face - 1] for face in rolled)
        _pick_die(play, shirt, _contest(play.state, shirt), faces)


def _pick_die(
    play: Play, shirt: Shirt, odds: Contest, faces: tuple[str, ...], may_reroll: bool = False
) -> None:
    attacker, defender = play.state.actor, play.state.figures[shirt]
    seat = spokesman(play, (defender if odds.uphill else attacker).side)
    different = list(dict.fromkeys(faces))
    best = Move("pick", (odds.best(faces),))
    then = answered_by(_strike, shirt, len(different) > 1)
    options = [Move("pick", (face,)) for face in different] + ([REROLL] if may_reroll else [])
    notes = [_outcome(odds.effect(face), attacker, defender) for face in different]
    about = f"{attacker} is blocking {defender}."
    question = Question(seat, "pick a die", about, options, best, then, notes)
    ask(play, question, None if orders_of(play, seat).dice == "ask" else best)


def _outcome(effect: Effect, attacker: Figure, defender: Figure) -> str:
    if effect.attacker_falls:
        return "both fall" if effect.defender_falls else f"{attacker.shirt} falls"
    if effect.defender_falls:
        return f"{defender.shirt} {'is pushed and falls' if effect.pushes else 'falls'}"
    return f"{defender.shirt} is pushed" if effect.pushes else "nobody falls"


@resumable
def _strike(play: Play, choice: Move, shirt: Shirt, chosen: bool) -> None:
    """Play the face that was picked."""
    state = play.state
    if choice == REROLL:
        spend_reroll(state)
        _roll_dice(play, shirt, reroll=True)
        return
    attacker, defender, face = state.actor, state.figures[shirt], str(choice.args[0])
    odds = _contest(state, shirt)
    effect = odds.effect(face)
    if chosen:
        play.emit(ev.DiePicked((defender if odds.uphill else attacker).side, face))
    if face == "stumble" and not effect.defender_falls:
        play.emit(ev.SkillUsed(defender.who, DODGE))
    if effect.pushes:
        afterwards(play, later(_offer_follow_up, shirt, defender.at, effect.defender_falls))
        pushes.push(play, (attacker.at, defender.at))
        return
    for figure in (attacker, defender):
        if face == "both down" and BLOCK in figure.skills:
            play.emit(ev.SkillUsed(figure.who, BLOCK))
    fallen = [(defender, attacker)] if effect.defender_falls else []
    if effect.attacker_falls:
        fallen.append((attacker, defender))
    falls.knock_down(play, *fallen)


@resumable
def _offer_follow_up(play: Play, shirt: Shirt, vacated: Square, falling: bool) -> None:
    state = play.state
    seat = state.action.seat
    best = FOLLOW if _worth_following(state, shirt if falling else 0, vacated) else STAY
    about = f"{state.actor} can follow up to {NAMES[vacated]}."
    then = answered_by(_follow_up, shirt, vacated, falling)
    ordered = {"always": FOLLOW, "never": STAY, "best": best}.get(orders_of(play, seat).follow)
    ask(play, Question(seat, "follow up or stay", about, [FOLLOW, STAY], best, then), ordered)


def _worth_following(state: State, falling: Shirt, to: Square) -> bool:
    """Follow to score, to stay by the ball, or if it means no more markers than staying does."""
    attacker = state.actor
    there, here = (
        sum(marker.shirt != falling for marker in state.markers(attacker.side, square))
        for square in (to, attacker.at)
    )
    if state.bears_ball(attacker):
        ahead, now = (state.pitch.to_go(attacker.side, square) for square in (to, attacker.at))
        return not ahead or (there, ahead) < (here, now)
    theirs = state.holder and state.figures[state.holder].side != attacker.side
    return there <= here or bool(theirs and state.ball_at in state.pitch.around[to])


@resumable
def _follow_up(play: Play, choice: Move, shirt: Shirt, vacated: Square, falling: bool) -> None:
    attacker, defender = play.state.actor, play.state.figures[shirt]
    if choice == FOLLOW:
        play.state.put(attacker, vacated)
        play.emit(ev.FollowedUp(attacker.who, NAMES[vacated]))
    if falling and defender.at:
        falls.knock_down(play, (defender, attacker))


@resumable
def foul(play: Play, shirt: Shirt) -> None:
    """Kick a figure that is down. A double on either roll is seen, and the injury stands."""
    state = play.state
    fouler, victim = state.actor, state.figures[shirt]
    bonus = foul_bonus(state, fouler, victim, fouler.at)
    play.emit(ev.Fouled(fouler.who, victim.who, bonus))
    play.credit(owner(play, fouler), "fouls")
    if injuries.roll_armour(play, victim, bonus):
        injuries.send_off(play, fouler)
        state.turn.over = "turnover"
