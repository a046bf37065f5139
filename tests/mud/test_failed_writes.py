"""A database that will not take a write."""

from contextlib import suppress

import pytest
from django.db import DatabaseError
from evennia.objects.models import ObjectDB
from evennia.utils.create import create_object

from sportsgame.mud import signals
from sportsgame.store.models import MatchRow
from tests.harness.docs import code_blocks
from tests.harness.faults import settling_fails_at_its_commit, writes_refused

SLOW = "tackleball bot_delay=1m"


def test_after_a_failed_write_the_move_did_not_happen(game):
    ana, di = game.players("Ana Di")
    script = game.kick_off(SLOW, [ana], [di])
    di.heard()
    with writes_refused():
        said = ana.do("ruck")
    assert said == "That could not be saved, so it did not happen. Try again shortly."
    assert di.heard() == ""
    assert (script.match.n, script.match.play.dice.counter) == (0, 0)
    assert game.errors().count("a write failed") == 1
    assert "Ana checks" in ana.do("ruck")


def test_a_bot_whose_move_could_not_be_saved_tries_again(game):
    ana = game.player("Ana")
    game.kick_off(SLOW, [ana], [])
    with writes_refused():
        game.advance(60)
    assert game.errors().count("a write failed") == 1
    assert "checks" not in ana.heard()
    game.advance(5)
    assert "checks endurance" in ana.heard()


def test_a_wait_for_the_database_costs_no_turn_and_no_time(game):
    ana, di = game.players("Ana Di")
    script = game.kick_off(f"{SLOW} turn_time=45s length=10m", [ana], [di])
    ana.do("ruck", dice=[9] * 6)
    game.advance(44)
    with writes_refused():
        assert "could not be saved" in di.do("ruck")
        game.advance(35)
    assert game.errors().count("a write failed") == 1
    assert script.time_left == 600 - 44
    game.advance(5)
    assert "Your call: ruck" in di.heard()
    game.advance(9)
    assert "Di checks" in di.do("ruck")
    assert script.time_left == 600 - 44 and "Time runs out" not in di.transcript


def test_nor_does_it_cost_someone_who_had_yet_to_type(game):
    ana, di = game.players("Ana Di")
    script = game.kick_off(f"{SLOW} turn_time=45s length=10m", [ana], [di])
    ana.do("ruck", dice=[9] * 6)
    with writes_refused():
        game.advance(300)
    assert game.errors() and script.time_left == 600 - 30  # when the warning could not be saved
    game.advance(5)
    assert "15 seconds left" in di.heard() and "Time runs out" not in di.transcript


@pytest.fixture
def prize_match(game, settings, tmp_path, monkeypatch):
    """A match whose script is the docs' own. Rich wins it once Poor concedes."""
    (tmp_path / "prizes.py").write_text(code_blocks("docs/api.md", "python")[0])
    monkeypatch.syspath_prepend(tmp_path)
    settings.SPORTSGAME_SCRIPTS = {"tackleball": "prizes.PrizeMatch"}
    rich, poor = game.players("Rich Poor")
    return rich, poor, game.kick_off("tackleball", [rich], [poor]).match_id


@pytest.mark.parametrize("coins", [None, 5])
@pytest.mark.parametrize(
    "fault", [settling_fails_at_its_commit, lambda: writes_refused(only="typeclasses_attribute")]
)
def test_a_settling_that_fails_is_tried_again_and_pays_once(game, prize_match, coins, fault):
    rich, poor, number = prize_match
    if coins:
        rich.character.db.coins = coins
    with fault():
        assert "Full time:" in poor.do("+match/concede")
        game.advance(12)
        assert rich.character.db.coins == coins
    assert "a write failed" in game.errors() and not MatchRow.objects.get(id=number).settled
    game.advance(5)
    assert rich.character.db.coins == (coins or 0) + 10 and MatchRow.objects.get(id=number).settled
    game.restart()
    assert rich.character.db_attributes.filter(db_key="coins").values_list("db_value")[0] == (
        (coins or 0) + 10,
    )


def test_the_objects_and_tags_of_a_failed_settling_are_forgotten_too(game, connect):
    ana, ref = game.player("Ana"), game.player("Ref", "Builder")
    stake = create_object(key="stake", location=ref.character)

    def wins():
        return ana.character.tags.get(category="wins", return_list=True)

    def reward(**_):
        create_object(key="cup", location=ana.character)
        ana.character.tags.add(f"win {len(wins())}", "wins")
        stake.location = ana.character

    connect(signals.match_finished, reward)
    number = game.kick_off(SLOW, [ana], [], ref).match_id
    with settling_fails_at_its_commit():
        ref.do("+ref/end")
        assert (ana.character.contents, ref.character.contents) == ([], [stake])
        assert "still being settled" in ref.do(f"+ref/score #{number} 1-0")
    game.advance(5)
    assert sorted(each.key for each in ana.character.contents) == ["cup", "stake"]
    assert ObjectDB.objects.filter(db_key="cup").count() == 1
    assert wins() == ["win 0"] and game.errors()


def renamed_at_a_second_try(character, name):
    """Evennia's own `save` tries a failed write again, and Django then refuses the query."""
    stored = ObjectDB.objects.filter(id=character.id)
    with suppress(DatabaseError):
        stored.update(db_key=name)
    stored.update(db_key=name)


def test_a_reward_that_tries_its_failed_write_again_is_not_lost(game, connect):
    ana = game.player("Ana")
    connect(signals.match_finished, lambda **_: renamed_at_a_second_try(ana.character, "Champion"))
    game.kick_off(SLOW, [ana], [])
    with writes_refused(only='SET "db_key" = %s WHERE'):
        ana.do("+match/concede")
        game.advance(12)
    assert game.errors().count("a write failed") == 1
    game.advance(5)
    assert ObjectDB.objects.filter(db_key="Champion").exists()
