"""Moves as a player is shown them: in the prompt, on buttons, and by `+odds`."""

from collections.abc import Sequence

import sportsgame.engine as sg
from sportsgame.engine import Line, Move, Offer, SeatId, Typed, Voice, counted, dim, listing, spans

from .. import arguments
from ..dice import Pool
from ..field import FORWARD, path
from ..notation.parsing import power_forms
from ..rules import chip_rules, ground, shots, warm_up
from ..state import GOAL, Part, Play, chips_of, own_seats, rivals
from . import terms
from .effects import band_span

#: The verbs that a player is left to finish.
_PATTERNS = {
    "element": Offer("element <band>", complete=False),
    "goalie": Offer("goalie <action>", complete=False),
    "swap": Offer("swap <chip> for <chip>", "first", complete=False),
}


class Prompts(Part):
    """Too many moves are legal to show them all, so these pick the likeliest."""

    def name_dice(self, pool: Pool) -> str:
        """What prompts call some dice. Override it for a roller that does not roll d6.

        Args:
            pool: What the roller would be asked for.
        """
        return f"{pool.size}d6"

    def offer(self, play: Play, seat: SeatId, move: Move) -> Offer:
        if move.verb not in arguments.OWN_VERBS:
            return super().offer(play, seat, move)
        typed = self.command(play, move)
        inner, proxy = arguments.split_proxy(move)
        inner, skill = arguments.split_skill(inner)
        if play.state.question:
            return terms.of_reaction(play, seat, inner, skill).offer(typed)
        if len(set(play.state.recovering) & set(own_seats(play, seat))) > 1:
            typed += f" as {play.name(seat)}"
        elif move.verb == "chip" and move.args[1:] == (seat,):
            chip = chips_of(play, seat)[str(move.args[0])]
            if chip_rules.obvious_aim(play, seat, chip) == seat:
                typed = typed.removesuffix(f" {play.name(seat)}")
        return terms.of_turn(play, seat, inner, skill, proxy).offer(typed)

    def offers(self, play: Play, seat: SeatId) -> list[Offer]:
        """The likeliest moves, patterns for the player to finish, chips, and last `endturn`."""
        listed = self.moves(play, seat)
        patterns = [Offer(form, complete=False) for form in power_forms(listed)]
        patterns += [_PATTERNS[verb] for verb in _PATTERNS if any(m.verb == verb for m in listed)]
        first = _likely_moves(play, seat, listed)
        last = [move for move in (*_likely_chips(play, seat), arguments.ENDTURN) if move in listed]
        if lessons := last_lessons(play, seat, [*first, *last]):
            return [self.offer(play, seat, move) for move in lessons]
        if not (first or last):
            return super().offers(play, seat)
        before, after = ([self.offer(play, seat, m) for m in each] for each in (first, last))
        return [*before, *patterns, *after]

    def prompt(self, play: Play, seat: SeatId, voice: Voice) -> list[Line]:
        """How things stand for a seat, its moves, and its chips."""
        groups: dict[str, list[Line]] = {"Your call: ": [], "Chips: ": []}
        for offer in self.offers(play, seat):
            chip = offer.complete and Typed.read(offer.command).verb in ("chip", "goalie")
            groups["Chips: " if chip else "Your call: "].append(sg.show_offer(offer))
        lines = [_situation(play, seat, voice)]
        if last_lessons(play, seat, self.moves(play, seat)):
            lines.append(_last_call(play, seat, voice))
        lines += [spans(label, sg.series(g, "or"), ".") for label, g in groups.items() if g]
        if play.state.holder == seat and not (play.state.question or play.state.attacked):
            lines += _out_of_range(play, seat)
        return lines

    def odds(self, play: Play, seat: SeatId, text: str, voice: Voice) -> list[Line]:
        """The likeliest moves, or every legal move that has `text` in it."""
        if text:
            shown = [self.offer(play, seat, move) for move in _moves_with(play, seat, text)]
        else:
            shown = [each for each in self.offers(play, seat) if each.complete]
        lines = [terms.odds_line(each) for each in shown]
        if not (text or play.state.question or play.state.recovering):
            advice = "For every aim of one move, type +odds shoot, +odds <chip> or +odds goalie."
            lines.append([dim(advice)])
        return lines


def last_lessons(play: Play, seat: SeatId, likely: Sequence[Move]) -> list[Move]:
    """In the warm-up's last two rounds, those of some moves that try what a seat has yet to."""
    untried = warm_up.untried(play, seat)
    if not untried or play.state.round < play.options.warm_up - 1:
        return []
    return [
        move
        for move in likely
        if ("shot" in untried and GOAL in move.args) or ("chip" in untried and move.verb == "chip")
    ]


def _likely_moves(play: Play, seat: SeatId, listed: Sequence[Move]) -> list[Move]:
    """The moves that need no chip or pattern, with only the shot at goal and the dash onward.

    The step onward comes first, for a newcomer who takes whatever does.
    """
    at = ground.acts_from(play, seat)
    to_bomb = path(at, play.state.bomb)
    onward = to_bomb[0] if to_bomb else at + FORWARD[play.side[seat]]
    likely = [
        move
        for move in listed
        if move.verb not in ("chip", "power", "endturn", *_PATTERNS)
        if move.verb != "shoot" or move.args[0] == GOAL
        if move.verb != "dash" or move.args[0] == onward
    ]
    return sorted(likely, key=lambda move: move != Move("move", (onward,)))


def _likely_chips(play: Play, seat: SeatId) -> list[Move]:
    """Each chip at its obvious aim, then the goalie's for a bomb that is in its own Far band."""
    state, chips, moves = play.state, chip_rules.playable_chips(play, seat), []
    for chip in chips:
        if (aim := chip_rules.obvious_aim(play, seat, chip)) is not None:
            to = [ground.pushed_to(play, seat, str(aim))] if chip.pushes else []
            moves.append(Move("chip", (chip.name, aim, *to)))
    if state.bomb == ground.acts_from(play, seat, proxy=True) and state.holder != seat:
        aim = state.holder if state.holder and state.holder in rivals(play, seat) else seat
        for chip in chips:
            if chip_rules.uses(play, seat, chip, proxy=True).get(aim) in ("tackle", "shot"):
                moves.append(Move("goalie", ("chip", chip.name, aim)))
    return moves


def _moves_with(play: Play, seat: SeatId, text: str) -> list[Move]:
    """The listed moves that have some text in them, or else the move that the text spells out."""
    listed = arguments.without_swaps(play.moves(seat))
    if found := [move for move in listed if text.lower() in play.command(move).lower()]:
        return [move for move in found if move.verb != "goalie"] or found
    typed = Typed.read(text)
    if typed.verb not in (*arguments.ROLLED_VERBS, *arguments.TURN_VERBS):
        raise sg.Malformed(f"None of the legal moves is {sg.quoted(text)}.")
    move = play.sport.parse(play, seat, typed)
    play.sport.check(play, seat, move)
    return [move]


def _last_call(play: Play, seat: SeatId, voice: Voice) -> Line:
    lessons = (voice.phrase(f"warm_up.{lesson}") for lesson in warm_up.untried(play, seat))
    return voice.phrase("warm_up.last_call", lessons=voice.series(lessons))


def _out_of_range(play: Play, seat: SeatId) -> list[Line]:
    """The chips that a holder could shoot with, after taking the free move forward."""
    distance = shots.course(play, seat, ground.acts_from(play, seat), GOAL)[1]
    short = [
        chip.name
        for chip in chip_rules.playable_chips(play, seat)
        if chip_rules.shoots(play, seat, chip) and chip.carry == distance - 1
    ]
    advice = f"One band on, you could shoot with {listing(short, 'or')}."
    return [[dim(advice)]] if short and not play.state.moved else []


def _situation(play: Play, seat: SeatId, voice: Voice) -> Line:
    state, at = play.state, ground.acts_from(play, seat)
    if state.recovering:
        return spans("Choose how to recover before the next scramble.")
    if state.flight:
        whose = voice.who(state.flight.shooter)
        return spans(whose, f"'s bomb is coming your way at power {state.flight.power}.")
    if state.clash and state.clash.damage:
        return spans(f"Keep the bomb for {state.clash.damage} HP, or give it up?")
    if state.clash:
        hits = counted(state.clash.hits, "hit")
        return spans(voice.who(state.clash.tackler), f" comes at you with {hits}.")
    left = " You have an action." if state.moved else " You have a move." if state.acted else ""
    if state.holder == seat:
        distance = shots.course(play, seat, at, GOAL)[1]
        pool = state.hp[sg.OTHER[play.side[seat]]]
        away = f"{counted(distance, 'band')} from" if distance else "in front of"
        bomb = spans(f" with the bomb, {away} a goalie of {pool} HP.")
    else:
        held = spans(voice.who(state.holder), " has the bomb") if state.holder else None
        where = " here" if state.bomb == at else spans(" in ", band_span(voice, state.bomb))
        bomb = spans("; ", held or "the bomb is loose", where, ".")
    return spans("You are in ", band_span(voice, at), bomb, left)
