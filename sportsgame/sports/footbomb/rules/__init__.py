"""The rule book."""

from .actions import Rules

__all__ = ["Rules"]
