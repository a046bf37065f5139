"""A game's own commands and classes, beside ours."""

import pytest
from django.core import checks
from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command
from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultCharacter, DefaultRoom
from evennia.utils.create import create_object

from sportsgame.mud import removal
from sportsgame.mud.typeclasses import Pitch

SLOW = "tackleball bot_delay=1m"


class Own(Command):
    def func(self):
        self.msg(f"The game's own, as {self.cmdstring}.")


def give(player, key, *aliases):
    cmdset = CmdSet()
    cmdset.add(Own(key=key, aliases=list(aliases)))
    player.character.cmdset.add(cmdset)


@pytest.mark.parametrize("words", [("attack", "shoot"), ("shoot", "attack"), ("+shoot", "attack")])
def test_a_verb_hides_only_its_own_word(game, words):
    ana = game.player("Ana")
    give(ana, *words)
    ana.do("+match/practice footbomb bot_delay=1m")
    for _ in range(2):
        assert ana.do("attack").endswith("The game's own, as attack.")
        assert not any(
            "game's own" in ana.do(line) or "More than" in ana.heard()
            for line in ("shoot", "+shoot")
        )
        assert "Footbomb" not in ana.do("help attack") and "Usage:" in ana.do("help shoot")
    ana.do("out")
    assert ana.do("+shoot").startswith("The game's own")


def test_an_exit_keeps_its_other_words(game, demo_rooms):
    ana = game.player("Ana")
    ana.do("north")
    ana.character.location.exits[0].aliases.add("pass")
    game.kick_off(SLOW, [ana], [])
    assert "Lobby" not in ana.do("pass")
    assert "Arena Lobby" in ana.do("out")


@pytest.mark.parametrize("words", [("check",), ("+check",), ("inspect", "check")])
def test_on_a_free_pitch_the_games_word_wins(game, demo_rooms, words):
    ana = game.player("Ana")
    ana.do("north")
    assert "Ana checks muscle" in ana.do("+check muscle")
    give(ana, *words)
    assert all(ana.do(line).startswith("The game's own") for line in ("check", "+check", "@check"))


class OldRoom(DefaultRoom):
    def at_object_receive(self, mover, source, move_type="move", **kwargs):
        self.ndb.arrival = move_type

    def return_appearance(self, looker, **kwargs):
        return "The game's own look."


class Armed(DefaultCharacter):
    def at_object_creation(self):
        create_object("evennia.objects.objects.DefaultObject", "starter dagger", self)


def test_our_room_hooks_take_evennias_arguments_and_pass_them_on(game, built_on):
    built_on(room=OldRoom)
    ana, pitch = game.player("Ana"), create_object(Pitch, "Green")
    pitch.at_object_receive(ana.character, game.lobby, "traverse")
    assert pitch.ndb.arrival == "traverse"
    pitch.at_object_leave(ana.character, game.lobby, "traverse", exit_obj=None)
    game.kick_off(SLOW, [ana], [])
    pitch.msg_contents("{who} is here.", None, None, {"who": ana.character})
    assert ana.heard() == "Ana is here."
    assert "ball at 50m" in ana.do("look")


def test_bots_leave_no_starter_gear_behind(game, built_on):
    ana = game.player("Ana")
    built_on(character=Armed)
    before = ObjectDB.objects.count()
    ana.do(f"+match/practice {SLOW}")
    assert ana.character.search("Bolt").contents
    ana.do("out")
    assert ObjectDB.objects.count() == before


def test_the_classes_that_fit_ours_to_a_games_pass_djangos_checks(game, built_on):
    from evennia.contrib.game_systems.clothing import ClothedCharacter

    built_on(character=ClothedCharacter)
    game.player("Ana").do("+match/practice tackleball")
    assert [each.id for each in checks.run_checks(tags=["models"]) if each.is_serious()] == []


def test_removal_leaves_nothing_of_ours_and_loses_nothing_of_the_games(game, demo_rooms):
    from sportsgame.mud import startup

    ana, bo = game.players("Ana Bo")
    ana.do("stands")
    game.kick_off("knockm", [ana], [])
    bo.do("+match/practice footbomb")
    for each in (ana, bo):
        each.log_out()
    startup.forget_matches()
    found = removal.find()
    assert {"Golden Bludger", "Practice Pitch", "bomb", "out"} <= {each.key for each in found.made}
    removal.remove(found)
    assert removal.find() == ([], [], [])
    assert not ObjectDB.objects.filter(db_typeclass_path__startswith="sportsgame")
    for each in (ana, bo):
        each.log_in()
    assert [each.character.location.key for each in (ana, bo)] == ["The Stands", "Arena Lobby"]
    assert "North Pitch\nClose-mown turf" in bo.do("north")


def test_a_bot_has_its_description_in_a_game_with_clothing(game, built_on):
    from evennia.contrib.game_systems.clothing import ClothedCharacter

    built_on(character=ClothedCharacter)
    ana = game.player("Ana")
    ana.do(f"+match/practice {SLOW}")
    assert "Boots laced, and ready to play." in ana.do("look Bolt")
