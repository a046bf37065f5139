"""Team sports for Evennia. `docs/api.md` names the public API."""

from . import moved  # noqa: F401  (importing it makes the old paths answer)
