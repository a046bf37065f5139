"""Team sports for Evennia. `docs/api.md` names the public API."""
