"""Django's admin."""

import pytest
from django.core.management import call_command

from sportsgame.store.models import Club, League


@pytest.fixture
def played(game, client):
    """A league, and a match in play, with an admin logged in to the site."""
    ref = game.player("Ref", "Builder")
    ref.account.is_staff = ref.account.is_superuser = True
    ref.account.save()
    client.force_login(ref.account)
    for line in ("found Otters = Ref", "found <i>Owls", "new Cup = knockm", "enter = all", "start"):
        ref.do(f"+league/{line}")
    return game.kick_off("tackleball", [game.player("Ana")], [])


def test_it_lists_matches_clubs_and_leagues(played, client):
    for path, shown in {
        "django/": "Matches",
        "sportsgame/matchrow/": "tackleball",
        "sportsgame/club/?q=owl": "&lt;i&gt;Owls",
        f"sportsgame/club/{Club.objects.get(key='otters').id}/change/": "Ref",
        "sportsgame/league/": "Cup",
        f"sportsgame/league/{League.objects.get().id}/change/": "Otters",
    }.items():
        assert shown in client.get(f"/admin/{path}").text


def test_it_shows_no_seed_and_changes_nothing(played, client):
    address = f"/admin/sportsgame/matchrow/{played.match_id}"
    page = client.get(f"{address}/change/").text
    assert "tackleball" in page
    assert played.match.setup.seed not in page
    assert client.post(f"{address}/change/", {"home": "Cheats"}).status_code == 403
    assert client.post(f"{address}/delete/", {"post": "yes"}).status_code == 403


def test_the_models_need_no_new_migration(db, settings, capsys):
    settings.MIGRATION_MODULES = {}
    call_command("makemigrations", "sportsgame", check=True, dry_run=True)
    assert "No changes detected" in capsys.readouterr().out
