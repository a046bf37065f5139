"""Footbomb in the MUD: a match, and building Navis."""

import pytest

pytestmark = pytest.mark.usefixtures("north_pitch")


def hits(count, of=5):
    return [6] * count + [1] * (of - count)


def scramble(winner):
    """The starters all roll 5 dice."""
    return [face for seat in range(4) for face in hits(seat == winner)]


def test_one_person_plays_two_navis_through_a_shot_a_tackle_a_save_a_goal_and_recovery(game):
    ana, cyd, dee = game.players("Ana Cyd Dee")
    ana.do("+navi/order 2 tackled ask")
    ana.do("+match/new footbomb hp=30 goals=2")
    script = ana.match
    for player, side in ((ana, "home"), (ana, "home"), (cyd, "away"), (dee, "away")):
        player.do(f"+match/join {script.match_id} {side}")
    for player in (cyd, dee):
        player.do("+match/ready")
    ana.do("+match/ready")
    home_wins_the_toss = [1]
    assert "Kick-off!" in ana.do("+match/start", home_wins_the_toss + scramble(winner=0))
    assert "Goalies' HP: Red 6 and Blue 6" in cyd.heard()

    assert "Popgun carries 2 bands, and the goal is 3 away." in ana.do("chip popgun")
    assert "As Ana. You are in Blue Close with the bomb" in ana.do("move blue close")
    told = ana.do("chip curveball", hits(0, of=3) * 2 + scramble(winner=1))
    assert "power 3" in told
    assert "SAVED!" in told
    assert script.goalie_hp == {"home": 6, "away": 3}

    cyd.do("move forward")
    ana.heard()
    assert "Ana-2 to pay or yield" in cyd.do("tackle Ana-2", hits(2) + hits(0))
    assert "As Ana-2. Keep the bomb for 2 HP, or give it up?" in ana.heard()
    assert "As Ana-2. You are in Red Close with the bomb" in ana.do("pay")
    assert "Ana-2 has the bomb in Red Close." in dee.do("look bomb")

    assert "GOAL!" in ana.do("chip hailmary", hits(2) + hits(1))
    assert "Ana-2 swaps Cleaver for Breaker from the pack." in ana.do("swap cleaver for breaker")
    assert "Ana-2 re-arms HailMary." in ana.do("recover chips as Ana-2")
    assert "Ana recovers 2 HP: Red's goalie has 6." in ana.do("recover a")
    assert "You have no lowered skills." in cyd.do("recover c")
    cyd.do("recover hp")
    told = dee.do("recover hp", scramble(winner=3))
    assert "Red 1, Blue 0 | HP 6 to 10 | Dee to play" in told
    assert script.goalie_hp == {"home": 6, "away": 10}


def test_navis_are_built_within_a_new_navis_limits_which_staff_may_pass(game):
    ana, gm = game.player("Ana"), game.player("FootbombGM", "Builder")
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


def test_a_navi_is_named_and_described_and_a_match_keeps_it_as_it_was(game):
    ana, bo = game.players("Ana Bo")
    assert "Name: |rGlyph {0}" in ana.do("+navi/name |rGlyph {0}")
    ana.do("+navi/name Glyph.EXE")
    ana.do("+navi/desc Stained glass: $You() **all** over.")
    ana.do("+navi/element Glass")
    assert "Name: Glyph.EXE\nLooks: Stained glass: $You() **all** over." in bo.do("+navi Ana")
    opening = ana.do("+match/practice footbomb")
    assert "+navi" in opening
    assert "Jacking in: Ana's Glyph.EXE." in opening
    assert "from its next match" in ana.do("+navi/name Moth")
    assert "Ana's Navi, Glyph.EXE: Stained glass: $You() **all** over." in ana.do("look")
    assert "Name: Glyph.EXE" in ana.do("folder glyph")
    assert "Name:" not in ana.do("+navi/name none")
    assert "Looks:" not in ana.do("+navi/reset")


def test_names_and_descriptions_have_limits_and_owners(game):
    ana, gm = game.player("Ana"), game.player("FootbombGM", "Builder")
    assert ana.do(f"+navi/name {'x' * 41}").startswith(
        "A Navi's name can be 40 characters at most."
    )
    assert ana.do(f"+navi/desc {'x' * 201}").startswith("A Navi's description can be 200 char")
    assert ana.do("+navi/name").startswith("Give it a name, or type none.")
    assert ana.do("+navi/desc 2").startswith("Describe it, or type none.")
    assert ana.do("+navi/name \u3164").startswith("A Navi's name needs a letter")
    assert ana.do("+navi/desc FootbombGM: ugly").startswith("Only staff")
    assert "Unit: Zero" in ana.do("+navi/name Unit: Zero")
    ana.do("+navi/name none")
    assert "Ana's Navi is changed.\nLooks: 2 heads." in ana.do("+navi/desc = 2 heads.")
    assert "Ana's second Navi is changed.\nLooks: Tall." in gm.do("+navi/desc Ana: 2 Tall.")


def test_a_disguised_players_navi_goes_unnamed(game, settings):
    settings.SPORTSGAME_NAMES = lambda character: "a hooded figure"
    ana = game.player("Ana")
    assert "While you are in disguise" in ana.do("+navi/name Glyph")
    ana.do("+navi/desc Stained glass.")
    seen = "".join(map(ana.do, ("+match/practice footbomb", "look", "folder", "+match/log")))
    assert "Glyph" not in seen and "Stained" not in seen
    assert "persona" not in ana.match.match.setup.sheets["h1"].extras
