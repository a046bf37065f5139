"""What players see."""

from sportsgame.moved import old_names

__getattr__ = old_names(__name__)
