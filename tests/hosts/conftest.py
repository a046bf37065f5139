import pytest
from evennia.accounts.accounts import DefaultAccount


@pytest.fixture
def built_on(game, settings, monkeypatch):
    """Gives the game other base typeclasses, as in `built_on(character=..., room=...)`."""

    def built_on(**classes):
        for kind, typeclass in classes.items():
            setattr(settings, f"BASE_{kind.upper()}_TYPECLASS", typeclass.path)
        path = settings.BASE_CHARACTER_TYPECLASS
        monkeypatch.setattr(DefaultAccount, "default_character_typeclass", path, raising=False)

    return built_on
