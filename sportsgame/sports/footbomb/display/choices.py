"""A seat's moves as buttons and targets, on the terms that the sport, or a subclass, gives them."""

from collections.abc import Iterable
from functools import cached_property
from typing import cast

from msgspec import structs

from sportsgame.engine import Button, Move, Offer, SeatId, Target, Typed

from ..arguments import ENDTURN, split_proxy, split_skill
from ..state import BOMB, Aim, Part, Play
from . import labels, terms
from .prompts import Prompts
from .scene import area_of, route_to


def aim_of(move: Move) -> Aim | None:
    """What a move points at on the field, if anything."""
    match split_skill(split_proxy(move)[0])[0]:
        case Move("move" | "dash" | "shoot" | "pass" | "tackle" | "element", (aim,)):
            return aim
        case Move("chip", (_, aim, *_)) | Move("power", ("Warp", aim)):
            return aim
        case Move("grab"):
            return BOMB
    return None


class Choices:
    """What one seat can tap at one moment. Odds are worked out only for what is shown."""

    def __init__(self, play: Play, seat: SeatId) -> None:
        self.play, self.seat = play, seat
        self.sport: Part = play.sport
        self._buttons: dict[Move, Button] = {}
        self._allowed: dict[Move, bool] = {}

    @cached_property
    def listed(self) -> list[Move]:
        """The seat's `moves`, less any that a subclass has taken out of the usual `offers`."""
        listed = self.play.moves(self.seat)
        if type(self.sport).offers is Prompts.offers or not listed:
            return list(listed)
        usual = self._by_move(Prompts.offers(cast(Prompts, self.sport), self.play, self.seat))
        return [move for move in listed if move in self.offered or move not in usual]

    @cached_property
    def offered(self) -> dict[Move, Offer]:
        """The complete `offers`, by their moves."""
        return self._by_move(self.sport.offers(self.play, self.seat) if self._by_command else [])

    def _by_move(self, offers: Iterable[Offer]) -> dict[Move, Offer]:
        read = ((self.read(offer.command), offer) for offer in offers if offer.complete)
        return {move: offer for move, offer in read if move}

    def read(self, command: str) -> Move | None:
        """The move that a command makes, if it makes one."""
        return self._by_command.get(command) or self.play.read(self.seat, Typed.read(command))

    @cached_property
    def _by_command(self) -> dict[str, Move]:
        return {self.play.command(move): move for move in self.play.moves(self.seat)}

    def allows(self, move: Move) -> bool:
        """`check` lets a move through."""
        if move not in self._allowed:
            self._allowed[move] = self.play.allows(self.seat, move)
        return self._allowed[move]

    def button(self, move: Move) -> Button:
        """The button of a move that is allowed."""
        if move not in self._buttons:
            offer = self.offered.get(move) or self.sport.offer(self.play, self.seat, move)
            label, note = labels.label(self.play, self.seat, move), terms.button_note(move, offer)
            self._buttons[move] = Button.of(offer, label, note=note, ends=move == ENDTURN)
        return self._buttons[move]

    def buttons(self, moves: Iterable[Move]) -> list[Button]:
        """A button for each of some moves that is allowed."""
        return [self.button(move) for move in moves if self.allows(move)]

    def targets(self, moves: Iterable[Move]) -> list[Target]:
        """A target for each allowed move that has an aim. Tokens come last, over their bands."""
        found = []
        for move in moves:
            aim = aim_of(move)
            area = None if aim is None else area_of(self.play, self.seat, aim)
            if aim is not None and area and self.allows(move):
                path = () if move.verb == "goalie" else route_to(self.play, self.seat, aim)
                found.append(structs.replace(self.button(move).at(*area), path=path))
        return sorted(found, key=lambda target: -target.h)

    def targets_of(self, pick: str) -> list[Target]:
        """The sport's `targets` for a token. Those that are only a command get words and terms."""
        found = []
        for target in self.sport.targets(self.play, self.seat, pick):
            move = self.read(target.command)
            if move is None or not self.allows(move):
                continue
            if target.label == target.command and (worded := self.targets([move])):
                place = {side: getattr(target, side) for side in ("x", "y", "w", "h", "chance")}
                target = structs.replace(worded[0], **place)
            found.append(target)
        return found
