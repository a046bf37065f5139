import json

import pytest

from tests.harness.arena import cli, match_number

pytestmark = pytest.mark.server

TABLE = """Chip,Dmg,Range,Category,Tags,Effect,Alias
Egg Whisk,X,Close,Blade,Slow,Beats |rthem {soft}.,Whisk
Flan,3,Far,Thrown,,It wobbles.,
"""


def hits(count, of=5):
    return [6] * count + [1] * (of - count)


def scramble(winner):
    """The starters all roll 5 dice."""
    return [face for seat in range(4) for face in hits(seat == winner)]


def test_one_person_plays_two_navis_through_a_shot_a_tackle_a_save_a_goal_and_recovery(arena):
    ana, cyd, dee = arena.players("Ana Cyd Dee")
    ana.do("+navi/order 2 tackled ask")
    ana.do("+match/new footbomb hp=30 goals=2")
    number = match_number(ana)
    for client, side in ((ana, "home"), (ana, "home"), (cyd, "away"), (dee, "away")):
        client.do(f"+match/join {number} {side}")
    for client in (cyd, dee):
        client.do("+match/ready")
    ana.do("+match/ready")
    ana.send("+match/start")
    ana.expect("Kick-off!")
    cyd.expect(r"Goalies' HP: Red 6 and Blue 6")
    # Kick-off rolled real dice, so the toss and the first scramble are put as the test needs them.
    arena.run(f"""
        match = script({number}).match
        match.state.order, match.state.holder = ["h1", "a1", "h2", "a2"], "h1"
        match.restore(match.snapshot(match.last.input))
    """)

    def play(client, line, dice=()):
        if dice:
            arena.load_dice(number, dice)
        return client.do(line)

    assert "Popgun carries 2 bands, and the goal is 3 away." in play(ana, "chip popgun")
    assert "As Ana. You are in Blue Close with the bomb" in play(ana, "move blue close")
    told = play(ana, "chip curveball", hits(0, of=3) * 2 + scramble(winner=1))
    assert "power 3" in told
    assert "SAVED!" in told
    assert "HP 6 to 3" in told

    play(cyd, "move forward")
    assert "Ana-2 to pay or yield" in play(cyd, "tackle Ana-2", hits(2) + hits(0))
    assert "As Ana-2. Keep the bomb for 2 HP, or give it up?" in ana.heard()
    assert "As Ana-2. You are in Red Close with the bomb" in play(ana, "pay")
    assert "Ana-2 has the bomb in Red Close." in dee.do("look bomb")

    assert "GOAL!" in play(ana, "chip hailmary", hits(2) + hits(1))
    assert "Ana-2 swaps Cleaver for Breaker from the pack." in play(ana, "swap cleaver for breaker")
    assert "Ana-2 re-arms HailMary." in play(ana, "recover chips as Ana-2")
    assert "Ana recovers 2 HP: Red's goalie has 6." in play(ana, "recover a")
    assert "You have no lowered skills." in play(cyd, "recover c")
    play(cyd, "recover hp")
    told = play(dee, "recover hp", scramble(winner=3))
    assert "Red 1, Blue 0 | HP 6 to 10 | Dee to play" in told
    assert arena.run(f"script({number}).goalie_hp") == {"home": 6, "away": 10}


def test_practice_on_auto_reaches_full_time(arena):
    ana = arena.player("Ana")
    told = ana.do("+match/practice footbomb bot_delay=0.05")
    assert "Footbomb: wear down their goalie's HP" in told
    assert "Your call: move red near" in told
    assert "Red Far" in ana.do("look")
    ana.send("+match/auto")
    ana.expect("Full time:")


def test_navis_are_built_within_a_new_navis_limits_which_staff_may_pass(arena):
    ana, gm = arena.player("Ana"), arena.player("FootbombGM", "Builder")
    assert "Mind 3: Sense 3" in ana.do("+navi/set mind=3 body=2")
    assert "mind 3, body 2" in ana.do("+sport/sheet footbomb")
    assert ana.do("+navi/set 2 mind=4").startswith("That makes stats of 4, 3, 2")
    assert ana.do("+navi/add cleaver").startswith("That makes 10 chips, and the folder holds 9.")
    assert "Folder: 9 chips in 12 slots." in ana.do("+navi/powers custom, hp+4")
    assert "Mascot and Cleaver." in ana.do("+navi/add cleaver")
    assert "the last 1 will start in the pack" in ana.do("+navi/powers none")
    assert "Element: |rglass." in ana.do("+navi/element 2 |rglass")
    assert ana.do("+navi/set FootbombGM: mind=1").startswith("Only staff")
    assert "Ana's second Navi is changed." in gm.do("+navi/set Ana: 2 mind=4")
    assert "Mind 4" in gm.do("+navi Ana 2")
    assert "Mind 2: Sense 3" in ana.do("+navi/reset")


def test_imported_chips_are_read_in_the_game_and_frozen_at_kick_off(arena, tmp_path):
    def load(table, *more):
        (tmp_path / "chips.csv").write_text(table)
        return cli("import", "chips", "chips.csv", "--game", arena.folder, *more, cwd=tmp_path)

    ana = arena.player("Ana")
    assert [chip["name"] for chip in json.loads(load(TABLE, "--check").stdout)] == [
        "Egg Whisk",
        "Flan",
    ]
    bad = load(TABLE + "Pie,lots,Near,Thrown\n")
    assert bad.returncode == 1
    assert "Row 4, column Dmg: 'lots' is not damage." in bad.stderr
    assert ana.do("+chips flan").startswith("No chip matches 'flan'.")

    assert load(TABLE).stdout == "Read 2 chips: 2 added, 0 changed, 0 unchanged.\n"
    assert load(TABLE).stdout == "Read 2 chips: 0 added, 0 changed, 2 unchanged.\n"
    assert "For the referee to apply: Beats |rthem {soft}." in ana.do("+chips whisk")
    assert "Flan: Thrown, Far, damage 3." in ana.do("+chips wobbles")
    ana.do("+navi/folder whisk, flan")
    ana.do("+match/practice footbomb")
    assert "0 added, 1 changed, 1 unchanged" in load(TABLE.replace("Flan,3", "Flan,9")).stdout
    assert "damage 9" in ana.do("+chips flan")
    assert "damage 3" in ana.do("folder flan")
