"""Matches' entries, a sport's library, and the migrations of their tables."""

import os

import msgspec
import pytest
from django.core.management import call_command
from django.db import IntegrityError, connection

from sportsgame.store import library, matches
from sportsgame.store.models import MatchRow


@pytest.mark.database
def test_these_tests_use_the_database_that_is_named(db):
    vendors = {"SPORTSGAME_POSTGRES": "postgresql", "SPORTSGAME_MYSQL": "mysql"}
    named = [vendor for variable, vendor in vendors.items() if os.environ.get(variable)]
    if not named:
        pytest.skip("SPORTSGAME_POSTGRES is not set, as in: host=127.0.0.1 port=5432 user=me")
    assert [connection.vendor] == named


def test_an_entry_cannot_be_stored_twice_and_leaves_the_summary_alone(game):
    ana, ref = game.player("Ana"), game.player("Ref", "Builder")
    number = game.kick_off("tackleball", [ana], [], ref).match_id
    ref.do("+ref/score 5-0")
    row = MatchRow.objects.get(id=number)
    match = matches.load(row)
    match.last = msgspec.structs.replace(match.last, score=(9, 9))
    with pytest.raises(IntegrityError):
        matches.append(number, match)
    row.refresh_from_db()
    assert (row.home_score, row.entries.count()) == (5, 2)


def test_a_whole_match_is_stored_and_verifies(game, command_line, tmp_path):
    ana, file = game.player("Ana"), tmp_path / "match.jsonl"
    number = game.kick_off("tackleball length=20s", [ana], []).match_id
    ana.do(":shouts \u00e9\U0001f3c9 %s ' \\")
    ana.do("+match/auto")
    game.advance(600)
    assert "Full time:" in ana.heard()
    command_line("export", "match", number, "--format", "jsonl", "-o", file)
    assert command_line("verify", file).stdout.startswith("Verified:")
    assert "Ana shouts \u00e9\U0001f3c9 %s ' \\" in command_line("replay", file).stdout


def test_the_library_counts_what_changed(db):
    assert library.save("x", {"a": 1, "b": 2}) == (2, 0, 0)
    assert library.save("x", {"a": 1, "b": 3}) == (0, 1, 1)
    assert library.load("x") == {"a": 1, "b": 3}


def test_the_models_need_no_further_migration(db, settings):
    settings.MIGRATION_MODULES = {}  # --no-migrations hides them
    call_command("makemigrations", "sportsgame", check=True, dry_run=True)
