"""The shape of a match: rosters, the toss, set-ups, kick-offs, turns, touchdowns and halves."""

from itertools import cycle

from sportsgame.engine import HOME, OTHER, SIDES, Move, Side, leader

from .. import events as ev
from ..dice import Check
from ..pitch import NAMES, SQUARES, distance
from ..planning.eligibility import first_allowed
from ..rosters import ROLES, ROSTERS
from ..state import (
    FIRST_SHIRT,
    UPRIGHT,
    Figure,
    Play,
    Question,
    State,
    Turn,
    coach,
    in_overtime,
    last_turn,
    owner,
)
from . import ball, formations, naming
from .agenda import afterwards, answered_by, ask, later, resumable

RECEIVE, KICK, DONE = Move("receive"), Move("kick"), Move("done")
RECOVERY = 4
USUAL_ROSTER = "drovers"


def open_match(play: Play) -> None:
    """Rosters, and then the toss."""
    play.state = State(play.options.format, Turn(HOME))
    afterwards(play, *(later(_choose_roster, side) for side in SIDES), later(_toss))


@resumable
def _choose_roster(play: Play, side: Side) -> None:
    named: str = play.options.home_roster if side == HOME else play.options.away_roster
    if named in ("pick", "kept") and (kept := naming.kept_team(play, side).roster) in ROSTERS:
        named = kept
    elif named == "kept":
        named = USUAL_ROSTER
    options = [Move("roster", (name,)) for name in ROSTERS]
    notes = [roster.style for roster in ROSTERS.values()]
    about = "Which team will you field? Type rosters to compare them."
    seat, then = coach(play, side), answered_by(_sign_roster, side)
    question = Question(seat, "choose a roster", about, options, options[0], then, notes)
    play.restart_timer(play.options.setup_time)
    ask(play, question, None if named == "pick" else Move("roster", (named,)))


@resumable
def _sign_roster(play: Play, choice: Move, side: Side) -> None:
    state, first = play.state, FIRST_SHIRT[side]
    name = state.rosters[side] = str(choice.args[0])
    for shirt, role in enumerate(ROSTERS[name].shirts[: state.pitch.squad], first):
        state.sign(Figure(shirt, side, role, *ROLES[role]))
    naming.name_team(play, side)
    play.emit(ev.RosterChosen(side, name, (first, first + state.pitch.squad - 1)))
    # A bot coach would never think to share, and its people would have nothing to play.
    people = [seat for seat in play.seats[side] if play.is_person(seat)]
    if people and not play.is_person(coach(play, side)):
        state.owners.update(zip((figure.shirt for figure in state.team(side)), cycle(people)))


def _win_toss(play: Play) -> Side:
    learners = [side for side in SIDES if any(map(play.is_person, play.seats[side]))]
    side = play.dice.pick(learners if play.setup.practice and learners else SIDES)
    play.emit(ev.TossWon(side))
    return side


@resumable
def _toss(play: Play) -> None:
    side = _win_toss(play)
    play.restart_timer(play.options.setup_time)
    about = "Whoever kicks now receives in the second half."
    then = answered_by(_choose_ends, side)
    question = Question(coach(play, side), "kick or receive", about, [RECEIVE, KICK], RECEIVE, then)
    ask(play, question, RECEIVE if play.options.halves == 1 else None)


@resumable
def _choose_ends(play: Play, choice: Move, side: Side) -> None:
    _begin_half(play, side if choice == KICK else OTHER[side])


def _begin_half(play: Play, kickers: Side) -> None:
    state, stock = play.state, play.options.rerolls
    state.openers = kickers
    for side in SIDES:
        state.turns[side] = 0
        state.rerolls[side] = ROSTERS[state.rosters[side]].rerolls if stock is None else stock
    _begin_drive(play, kickers)


def _begin_drive(play: Play, kickers: Side) -> None:
    state = play.state
    ball.loosen(state, 0)
    for figure in state.figures.values():
        if figure.at:
            state.remove(figure, "reserve")
        elif figure.stance == "knocked out":
            face = play.roll(Check("recover", RECOVERY)).result
            play.emit(ev.Recovered(figure.who, face, face >= RECOVERY))
            if face >= RECOVERY:
                figure.stance = "reserve"
    state.short = [side for side in SIDES if not formations.available(state, side)]
    for side in state.short:
        play.emit(ev.Forfeited(side))
    if state.short:
        if len(state.short) == len(SIDES) and _needs_winner(play):
            _break_tie(play, _win_toss(play))
        _end_match(state)
        return
    state.kickers = kickers
    play.emit(ev.DriveBegan(kickers))
    _begin_set_up(play, kickers)


def usual_formation(state: State) -> str:
    """The formation that the side which is setting up starts from."""
    return "wall" if state.turn.side == state.kickers else "wedge"


def usual_set_up(play: Play) -> Move:
    """The move that mends a faulty set-up: the usual formation, or else any that is allowed."""
    names = (usual_formation(play.state), *formations.FORMATIONS)
    moves = [Move("setup", (name,)) for name in names]
    return first_allowed(play, coach(play, play.state.turn.side), moves) or moves[0]


def _begin_set_up(play: Play, side: Side) -> None:
    state = play.state
    state.phase, state.turn = "setup", Turn(side)
    formations.line_up(state, side, usual_formation(state))
    play.restart_timer(play.options.setup_time)
    if play.options.setup == "auto":
        end_set_up(play)


def end_set_up(play: Play) -> None:
    """The kickers set up first, then the receivers, and then the kick is aimed."""
    state, automatic = play.state, play.options.setup == "auto"
    if not automatic:
        play.emit(ev.LinedUp(state.turn.side, final=True))
    if state.turn.side == state.kickers:
        _begin_set_up(play, OTHER[state.kickers])
        return
    state.phase, state.turn = "kick", Turn(state.kickers)
    play.restart_timer(play.options.setup_time)
    if automatic:
        kick_off(play, usual_kick(play))


def usual_kick(play: Play) -> Move:
    """Aim midway into the ground on which a kick may land, or as near to that as is allowed."""
    pitch, kickers = play.state.pitch, play.state.kickers
    midway = pitch.behind(kickers, -(pitch.length - pitch.line[HOME] + 1) // 2)
    aims = sorted(pitch.around, key=lambda square: distance(square, midway))
    kicks = (Move("kick", (NAMES[square],)) for square in aims)
    return first_allowed(play, coach(play, kickers), kicks) or Move("kick", (NAMES[midway],))


def kick_off(play: Play, kick: Move) -> None:
    """The ball strays D6 squares in a D8 direction, and is caught or bounces."""
    state, aim = play.state, SQUARES[str(kick.args[0])]
    state.phase = "kickoff"
    ball.loosen(state, aim)
    squares = play.dice.one(6)
    outside = ball.fly(play, ball.scatter_step(play), squares)
    play.emit(ev.Kicked(state.kickers, NAMES[aim], "" if outside else NAMES[state.ball]))
    if outside or not state.pitch.fair_kick(state.kickers, state.ball):
        ball.touchback(play)
    else:
        ball.come_down(play)


def begin_turn(play: Play, side: Side) -> None:
    """A team's turn. Its stunned figures sit it out."""
    state = play.state
    dazed = [figure.shirt for figure in state.fielded(side) if figure.stance == "stunned"]
    state.phase, state.turn = "turn", Turn(side, dazed=dazed)
    state.turns[side] += 1
    play.emit(ev.TurnBegan(side, state.turns[side], last_turn(play), in_overtime(play)))
    play.restart_timer()


def end_turn(play: Play) -> None:
    """Hand over to the other team, if it has a turn left in the half."""
    state, turn = play.state, play.state.turn
    play.emit(ev.TurnEnded(turn.side, turn.over or "ended"))
    for shirt in turn.dazed:
        if state.figures[shirt].stance == "stunned":
            state.figures[shirt].stance = "prone"
    if _has_turn(play, OTHER[turn.side]):
        begin_turn(play, OTHER[turn.side])
    else:
        _end_half(play)


def scorer(state: State) -> Figure | None:
    """Whoever holds the ball in the end zone, on his feet or on a carrier who is."""
    figure = state.figures.get(state.holder)
    if figure and figure.stance in UPRIGHT and not state.pitch.to_go(figure.side, figure.at):
        return figure
    return None


def touchdown(play: Play, figure: Figure) -> None:
    """The drive ends, and the scorers kick off. Scoring out of turn costs them their next."""
    state, side = play.state, figure.side
    out_of_turn = side != state.turn.side
    carrier = state.figures[figure.partner].who if figure.stance == "riding" else None
    state.score[side] += 1
    costly = out_of_turn and _has_turn(play, side) and not in_overtime(play)
    play.emit(ev.Touchdown(figure.who, carrier, costly))
    play.credit(owner(play, figure), "touchdowns")
    if costly:
        state.turns[side] += 1
    sudden_death = in_overtime(play) and not _needs_winner(play)
    if _has_turn(play, OTHER[side]) and not sudden_death:
        _begin_drive(play, side)
    else:
        _end_half(play)


def _has_turn(play: Play, side: Side) -> bool:
    """Overtime comes after the bell, so only its turns limit it."""
    return play.state.turns[side] < last_turn(play) and (in_overtime(play) or not play.time_up)


def _end_half(play: Play) -> None:
    state = play.state
    if state.half < play.options.halves and not play.time_up:
        play.emit(ev.HalfTime())
        state.half += 1
        _begin_half(play, OTHER[state.openers])
    elif not _needs_winner(play):
        _end_match(state)
    elif not in_overtime(play):
        _begin_overtime(play)
    else:
        _break_tie(play, ahead_on_ground(state))
        _end_match(state)


def _needs_winner(play: Play) -> bool:
    return play.options.overtime is not None and leader(play.sport.score(play)) is None


def _begin_overtime(play: Play) -> None:
    """Sudden death, with what re-rolls are left. Whoever wins a new toss receives."""
    state = play.state
    state.half, state.turns = play.options.halves + 1, dict.fromkeys(SIDES, 0)
    play.emit(ev.OvertimeBegan(last_turn(play)))
    _begin_drive(play, OTHER[_win_toss(play)])


def ahead_on_ground(state: State) -> Side:
    """The side whose opponents' half the ball is in. No column is in neither."""
    return min(SIDES, key=lambda side: state.pitch.to_go(side, state.ball_at))


def _break_tie(play: Play, side: Side) -> None:
    state = play.state
    state.score[side] += 1
    holder = state.figures.get(state.holder)
    play.emit(ev.TieBroken(side, NAMES.get(state.ball_at, ""), holder.who if holder else None))


def _end_match(state: State) -> None:
    state.phase, state.turn = "over", Turn(state.turn.side)
