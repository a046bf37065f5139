"""The rule book."""

from .open_play import Rules

__all__ = ["Rules"]
