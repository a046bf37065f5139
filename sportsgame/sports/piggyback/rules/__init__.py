"""The rule book."""

from .turns import Rules

__all__ = ["Rules"]
