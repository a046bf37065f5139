"""A stranger's game, made by `evennia --init`, with the README's lines applied as written."""

import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.harness import inside
from tests.harness.arena import ROOT, kick_off
from tests.harness.docs import code_blocks
from tests.harness.host import BIN, CMDSETS, ENV, SETTINGS, URLS, add_commands, append, running

pytestmark = pytest.mark.install
HOST = Path(__file__).parent / "host"


def advice(setting):
    (block,) = (each for each in code_blocks("docs/hosting.md", "python") if setting in each)
    return block


def test_in_wal_mode_another_programs_visit_loses_no_write(run, folder):
    append(folder / SETTINGS, advice("SQLITE3_PRAGMAS"))

    def clubs():
        """The last connection to close deletes the log, unless the Server holds its lock."""
        with closing(sqlite3.connect(folder / "server/evennia.db3")) as database:
            assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)
            return [name for (name,) in database.execute("SELECT name FROM sportsgame_club")]

    with running(folder) as game:
        for count, name in enumerate(("Otters", "Herons", "Foxes"), 1):
            game.root.do(f"+league/found {name}")
            assert len(clubs()) == count


def test_five_lines_play_a_match_and_the_docs_remove_it_again(run, folder):
    with running(folder) as game:
        assert "no issues" in run(BIN / "evennia", "check", cwd=folder, env=ENV)
        ana, bob = game.players("Ana Bob")
        number = kick_off("tackleball length=5s bot_delay=0.05", [ana], [bob])
        assert "Ana checks" in ana.do("+check endurance + courage at 7")
        run(BIN / "evennia", "reload", cwd=folder, env=ENV)
        for each in (ana, bob):
            each.send("+match/auto")
        bob.expect("(?m:^)Full time:")
        assert b"Full time:" in urlopen(f"{game.url}/sports/match/{number}/").read()
        assert "Full time:" in run(BIN / "sportsgame", "export", "match", number, cwd=folder)
        game.root.do("@dig Village Green:sportsgame.mud.typeclasses.Pitch = green, out")
        for each in (ana, bob):
            each.do("green")
        kick_off("knockm trophy=on bot_delay=1m", [ana], [bob])
        bob.do("+match/concede")
        bob.do("+match/practice footbomb bot_delay=1m")
        assert "The game is running." in run(
            "sh", "-c", "! sportsgame uninstall", cwd=folder, env=ENV
        )
    asked = run("sh", "-c", "! sportsgame uninstall", cwd=folder, env=ENV, input="n\n")
    assert all(each in asked for each in ("Golden Bludger", "open match", "Village Green"))
    assert "Golden Bludger" in run(
        BIN / "sportsgame", "uninstall", "--game", folder, input="y\n", env=ENV
    )
    assert "Unapplying" in run(
        BIN / "evennia", "migrate", "sportsgame", "zero", cwd=folder, env=ENV
    )
    with closing(sqlite3.connect(folder / "server/evennia.db3")) as database:
        assert [line for line in database.iterdump() if "sportsgame.mud" in line] == []


@pytest.mark.parametrize("prefixes", ["", "@&/+"])
def test_beside_other_contribs_and_the_games_own_commands(run, folder, prefixes):
    shutil.copy(ROOT / "examples/tugofwar/tugofwar.py", folder / "world")
    append(folder / SETTINGS, code_blocks("docs/new-sport.md", "python")[0])
    append(folder / SETTINGS, advice("TELNET_PROTOCOL_CLASS"))
    append(folder / SETTINGS, f"CMD_IGNORE_PREFIXES, SPORTSGAME_STATS = {prefixes!r}, 'traits'")
    append(folder / SETTINGS, "SPORTSGAME_REFEREE_LOCK = 'perm(Helper)'")
    shutil.copy(HOST / "characters.py", folder / "typeclasses")
    shutil.copy(HOST / "rivals.py", folder / "commands")
    add_commands(folder, "from commands import rivals\nrivals.add_to(self)\n")
    with running(folder) as game:
        ana, bob = game.players("Ana Bob")
        ref = game.player("Ref", "Helper")
        game.root.do("@dig Village Green:sportsgame.mud.typeclasses.Pitch = green, pass")
        for each in (ana, bob, ref):
            each.do("green")
        game.call(inside.set_trait, "Ana", "endurance", 5)
        game.call(inside.set_trait, "Bob", "courage", 14)
        probes = ("check", "+check", "roll 1d1", "shoot", "run")

        def the_games_own():
            return [ana.do(line).split(" Maybe")[0].split(" Type")[0] for line in probes]

        before = the_games_own()
        assert before[0] == "You check your pockets."
        for player in (ana, bob):  # under rpsystem, they play as they are described
            player.do(f"sdesc {player.name}")
        refusal = bob.do("+match/practice tackleball")
        assert "Bob's courage is 14, but Tackleball needs it from 1 to 5" in refusal
        game.call(inside.set_trait, "Bob", "courage", None)

        number = kick_off("tackleball bot_delay=1m", [ana], [bob], ref)
        assert "The verb pass hides the exit pass until full time." in ana.heard()
        game.call(inside.load_dice, number, [9] * 8)
        assert "8 successes" in ana.do("check")
        assert "Bob checks" in bob.do("@check endurance + courage at 7")
        assert "Ana checks coordination + perception" in ana.do("pass Cog")
        ana.do("emote /me hurls it.")
        assert "hurls it." in ref.do("+match/log")
        ref.do("+ref/end")

        assert the_games_own() == before
        assert "Limbo" in ana.do("pass")

        ana.do("+match/practice knockm bot_delay=1m")
        assert re.match("<FS3>|It is not your turn", ana.do("+play roll Beater"))
        assert "so type +play pass or +play shoot." in ana.do("+match/practice footbomb")
        assert "combat" in ana.do("shoot") and "combat" not in ana.do("+play shoot")
        assert "Your call: pull" in ana.do("+match/practice tugofwar")


@pytest.mark.parametrize(
    ("file", "mistake", "named"),
    [
        (SETTINGS, "AT_SERVER_STARTSTOP_MODULE = []", "sportsgame.E001"),
        (SETTINGS, "SPORTSGAME_STAT = 'traits'", "Did you mean SPORTSGAME_STATS?"),
        (SETTINGS, "SPORTSGAME_MAX_MATCHES = 'many'", "sportsgame.E002"),
        (SETTINGS, "SPORTSGAME_SPORTS = ['world.cricket.SPORT']", "sportsgame.E003"),
        (SETTINGS, "SPORTSGAME_STATS = 'dice'", "sportsgame.E004"),
        (SETTINGS, "SPORTSGAME_BALL_TYPECLASS = 'typeclasses.objects.Object'", "sportsgame.E005"),
        (SETTINGS, "SPORTSGAME_REFEREE_LOCK = 'staff'", "sportsgame.E006"),
        (SETTINGS, "SPORTSGAME_TRAVEL = 'fly'", "sportsgame.E009"),
        (URLS, "urlpatterns.pop()", "sportsgame.W003"),
        (CMDSETS, "del CharacterCmdSet.at_cmdset_creation", "sportsgame.W004"),
    ],
)
def test_the_system_checks_name_a_mistake(run, folder, file, mistake, named):
    append(folder / file, mistake)
    assert named in run("sh", "-c", "evennia check 2>&1; true", cwd=folder, env=ENV)
