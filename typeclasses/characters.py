"""The arena's people."""

from sportsgame.mud.typeclasses import Athlete


class Character(Athlete):
    """Any Character can play. An `Athlete` also shows its team to those who look at it."""
