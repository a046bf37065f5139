"""In Evennia's tutorial game, whose commands expect its own rooms and characters."""

import pytest
from evennia.locks import lockhandler
from evennia.objects.models import ObjectDB
from evennia.utils.create import create_object

from tests.harness.docs import code_blocks

SLOW = "tackleball bot_delay=1m"


@pytest.fixture
def hero(game, built_on):
    from evennia.contrib.tutorials.evadventure import characters, combat_turnbased, objects, rooms

    built_on(
        character=characters.EvAdventureCharacter,
        room=rooms.EvAdventureRoom,
        object=objects.EvAdventureObject,
    )
    ana = game.player("Ana")
    ana.character.cmdset.add(combat_turnbased.TurnCombatCmdSet)
    return ana


def test_its_commands_work_on_our_objects(hero):
    hero.do(f"+match/practice {SLOW}")
    pitch = hero.character.location
    assert hero.do("attack Bolt") == "PvP combat is not allowed here!"
    assert "Bolt" in hero.character.search("Bolt").key and hero.character.search("Bolt").hp_max
    assert hero.character.search("ball").size == 1
    assert pitch.typeclass_path == "sportsgame.mud.typeclasses.Pitch"
    assert pitch.is_typeclass("sportsgame.mud.typeclasses.Pitch", exact=True)


def test_they_still_do_once_those_are_loaded_afresh(hero):
    hero.do(f"+match/practice {SLOW}")
    ids = [hero.character.location.id, hero.character.search("Bolt").id]
    ObjectDB.flush_instance_cache(force=True)
    pitch, bolt = (ObjectDB.objects.get(id=each) for each in ids)
    assert pitch.allow_pvp is False and bolt.hp_max > 0


def test_a_dropped_sword_goes_back_into_the_backpack(hero):
    from evennia.contrib.tutorials.evadventure.objects import EvAdventureWeapon

    sword = create_object(EvAdventureWeapon, "sword", hero.character)
    for line in (f"+match/practice {SLOW}", "drop sword", "out"):
        hero.do(line)
    assert sword in hero.character.equipment.all(only_objs=True)


@pytest.mark.parametrize("kind", ["turns", "twitch"])
def test_the_docs_lock_keeps_a_fighter_in_the_fight(hero, settings, monkeypatch, kind):
    from evennia.contrib.tutorials.evadventure import combat_turnbased, combat_twitch, rooms

    lock, function = (b for b in code_blocks("docs/hosting.md", "python") if "fighting" in b)
    written = {}
    exec(lock + function, written)
    settings.SPORTSGAME_PLAY_LOCK = written["SPORTSGAME_PLAY_LOCK"]
    monkeypatch.setitem(lockhandler._LOCKFUNCS, "fighting", written["fighting"])
    arena = hero.character.location = create_object(rooms.EvAdventurePvPRoom, "Arena")
    if kind == "turns":
        fight = combat_turnbased.EvAdventureTurnbasedCombatHandler.get_or_create_combathandler(
            arena
        )
        fight.add_combatant(hero.character)
    else:
        handler = combat_twitch.EvAdventureCombatTwitchHandler
        fight = handler.get_or_create_combathandler(hero.character)
    assert hero.do(f"+match/practice {SLOW}") == "Ana is not free to go to a match just now."
    assert hero.character.location == arena
    fight.delete()
    assert "Kick-off!" in hero.do(f"+match/practice {SLOW}")
