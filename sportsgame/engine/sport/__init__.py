"""What a sport is, what its rules are handed, and how one is found by name."""

from sportsgame.moved import old_names

__getattr__ = old_names(__name__)
