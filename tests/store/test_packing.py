"""Records stay small: packing, limits, and pruning."""

import pytest
from django.db import connection

from bench.giants import store_match, stored_bytes
from sportsgame.store import matches, packing
from sportsgame.store.models import Appearance, Block, EntryRow, MatchRow
from tests.harness.faults import writes_refused

SLOW = "tackleball bot_delay=1m"


def test_an_hour_of_tackleball_packs_whole_into_200_bytes_an_entry(game):
    game.player("Ana")
    number, size = store_match("tackleball", ["length=1h"], 0, "Ana")
    loose = packing.read(number, 0, size)
    game.restart()
    assert not EntryRow.objects.exists() and stored_bytes(number) <= 200 * size
    assert packing.read(number, 0, size) == loose and packing.last_number(number) == size - 1
    for first, last in ((0, 0), (99, 100), (100, 100), (150, 420), (size - 1, size + 9)):
        assert packing.read(number, first, last) == loose[first : last + 1]


def test_a_match_reads_the_same_at_every_stage_of_packing(game):
    game.player("Ana")
    number, size = store_match("tackleball", ["length=8m"], 0, "Ana")
    loose = packing.read(number, 0, size)
    with writes_refused(only=f"DELETE FROM {connection.ops.quote_name('sportsgame_entry')}"):
        game.restart()
    assert game.errors() and not Block.objects.exists()
    while packing.pack_one(number):
        assert [body for each in packing.stretches(number) for body in each] == loose
    assert Block.objects.count() == 3


def test_a_packed_match_takes_closing_poses_mendings_and_corrections(game, client):
    ana, ref = game.player("Ana"), game.player("Ref", "Builder")
    number = game.kick_off(SLOW, [ana], [], ref).match_id
    ana.do(":tells a secret.")
    ref.do("+ref/end")
    assert not EntryRow.objects.exists()
    ana.do(":bows.")
    ana.do("+match/withdraw secret")
    ref.do(f"+ref/score #{number} 3-0")
    assert not EntryRow.objects.exists()
    stored = b"".join(packing.read(number, 0, 99))
    assert b"secret" not in stored and b"Ana bows." in stored
    assert client.get(f"/sports/match/{number}.json").json()["score"] == {"home": 3, "away": 0}


def test_a_match_ends_at_its_limit_of_entries(game, settings):
    settings.SPORTSGAME_MAX_ENTRIES = 30
    ana = game.player("Ana")
    number = game.kick_off("tackleball length=24h bot_delay=0.05", [ana], []).match_id
    ana.do("+match/auto")
    game.advance(10)
    assert "as it reached the limit of 30 entries" in ana.heard()
    assert len(matches.entries(matches.find(str(number)))) == 30


def test_bots_slow_down_while_nobody_is_there(game):
    ana = game.player("Ana")
    match = game.kick_off("tackleball length=24h bot_delay=0.5", [ana], []).match
    ana.do("+match/auto")

    def entries_in(seconds):
        before = match.n
        game.advance(seconds)
        return match.n - before

    assert entries_in(10) == 20
    ana.log_out()
    game.advance(62)
    assert entries_in(10) == 5
    ana.log_in()
    game.advance(2)
    assert entries_in(10) == 20


def test_nobody_can_fill_a_log_with_orders_or_long_poses(game):
    ana = game.player("Ana")
    match = game.kick_off("piggyback preset=quick bot_delay=1m", [ana], []).match
    answers = [ana.do(f"order risk {percent}") for percent in range(61)]
    assert "The limit is 60 orders" in answers[-1] and match.n == 60
    answers = [ana.do(":" + "word " * 1100) for _ in range(13)]
    assert "The limit is 60 thousand characters" in answers[-1] and match.n == 70


@pytest.fixture
def old_matches(game, knockout):
    """A practice, an abandoned match, a friendly and a fixture, long ago; and a practice today."""
    ref, ana, bo = knockout()
    ref.do("+league/play 1")
    for player, line in (
        (ana, "+match/join"),
        (bo, "+match/join"),
        (ref, "+match/start"),
        (ref, "+ref/end"),
    ):
        player.do(line)
    for ending in ("abandon", "end"):
        game.kick_off(SLOW, [ana], [], ref)
        ref.do(f"+ref/{ending}")
    for _ in range(2):
        MatchRow.objects.update(ended=1000)
        ana.do("+match/practice tackleball")
        ana.do("+match/concede")
    ana.do("+match/practice tackleball")
    return list(MatchRow.objects.order_by("id").values_list("id", flat=True))


def left():
    return list(MatchRow.objects.order_by("id").values_list("id", flat=True))


def test_prune_says_what_it_would_remove_and_asks(old_matches, command_line):
    fixture, abandoned, friendly, practice, recent, live = old_matches
    for answer in ("n\n", ""):
        said = command_line("prune", input=answer).output
        assert f"Tackleball, abandoned: 1 match ({abandoned})" in said
        assert f"Tackleball, practice: 1 match ({practice})" in said and left() == old_matches
    assert "Deleted 2 matches." in command_line("prune", input="y\n").output
    assert left() == [fixture, friendly, recent, live]
    assert "Nothing to remove" in command_line("prune").output
    command_line("prune", "--friendlies", "--days", 1, "--yes")
    assert left() == [fixture, recent, live]
    for model in (Block, Appearance):
        assert set(model.objects.values_list("match", flat=True)) <= set(left())


@pytest.mark.parametrize("then", ["result 1 = 3-0", "noshow 1 = B", "play 1"])
def test_prune_keeps_a_fixtures_abandoned_match_once_it_has_another_result(
    knockout, command_line, then
):
    ref, ana, bo = knockout()
    ref.do("+league/play 1")
    number = ref.match.match_id
    for player, line in ((ana, "+match/join"), (bo, "+match/join"), (ref, "+match/start")):
        player.do(line)
    ref.do("+ref/abandon")
    ref.do(f"+league/{then}")
    assert not MatchRow.objects.filter(id=number).exclude(fixture=None).exists()
    assert "Deleted 0 matches" in command_line("prune", "--friendlies", "--days", 0, "-y").output
    assert number in left()
