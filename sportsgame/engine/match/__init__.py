"""Playing a match of any sport, from its lobby to full time."""

from sportsgame.moved import old_names

__getattr__ = old_names(__name__)
