"""The three ways in which an input is turned down."""

from typing import Final

#: The hint for a refusal whose cause says it all, where a player would be told their legal moves.
NO_HINT: Final = ""


class Refused(Exception):
    """An input was turned down, and nothing changed.

    Args:
        cause: A sentence that says why.
        hint: What can be typed instead. If a move is refused without one, its player is told
            their legal moves, or who is awaited; `NO_HINT` prevents that.
    """

    def __init__(self, cause: str, hint: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.hint = hint

    def __str__(self) -> str:
        return f"{self.cause} {self.hint}" if self.hint else self.cause


class Malformed(Refused):
    """The words cannot be read."""


class Illegal(Refused):
    """The words are clear, but the rules do not allow it now."""


class Ambiguous(Refused):
    """The words could mean more than one thing."""
