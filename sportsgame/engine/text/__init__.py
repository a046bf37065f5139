"""Words, in and out: refusals, styled lines, phrase tables, and reading what is typed."""

from sportsgame.moved import old_names

__getattr__ = old_names(__name__)
