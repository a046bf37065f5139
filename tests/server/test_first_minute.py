"""What a newcomer meets."""

import re

import pytest

from tests.harness import SPORTS
from tests.harness.arena import match_number

pytestmark = pytest.mark.server


def test_the_welcome_screen_leads_to_a_first_roll_in_two_commands(arena):
    screen = arena.connect().expect(r"\+match/practice")
    assert "create" in screen and "connect" in screen
    newcomer = arena.player("Newcomer")
    prompt = newcomer.do(re.search(r"\+match/practice \w+", screen)[0])
    first_move = re.search(r"Your call: (\w+)", prompt)[1]
    assert "Newcomer checks endurance + courage at 7: " in newcomer.do(first_move)


def test_practice_on_auto_reaches_full_time_and_clears_up(arena):
    ana = arena.player("Learner")
    ana.do("stands")
    count = "from evennia import ScriptDB; [ObjectDB.objects.count(), ScriptDB.objects.count()]"
    before = arena.run(count)
    ana.do("+match/practice tackleball length=5s bot_delay=0.05")
    ana.send("+match/auto")
    ana.expect("(?m:^)Full time:")
    assert "The Stands" in ana.do("look")
    assert arena.run(count) == before
    assert "Tackleball" not in ana.do("+league/career")


def test_leaving_a_practice_ends_it(arena):
    ana = arena.player("Ana")
    ana.do("+match/practice tackleball")
    ana.send("out")
    assert "Arena Lobby" in ana.expect("Full time: abandoned")
    assert "Kick-off!" in ana.do("+match/again")
    assert "Arena Lobby" in ana.do("+match/leave")


def test_look_draws_the_pitch_and_its_objects_mirror_the_match(arena):
    ana = arena.player("Ana")
    ana.do("+match/practice tackleball bot_delay=1m")
    assert " H     .     .     .     .     O     ." in ana.do("look")
    assert "The ball is loose at 50m." in ana.do("look tackleball")
    assert "Bolt plays for Red." in ana.do("look Bolt")
    assert "Red 0, Blue 0" in ana.do("look scoreboard")
    assert "can't" in ana.do("get tackleball")
    assert "ruck (endurance + courage at 7, 41%)" in ana.do("+odds")
    told = arena.run(f"s = script({match_number(ana)}); [s.score, s.possession, s.time_left]")
    assert told == [[0, 0], None, 300]


@pytest.mark.parametrize("sport", SPORTS)
def test_every_verb_has_help_on_its_pitch_and_is_gone_afterwards(arena, sport):
    ana = arena.player("Ana")
    assert f"+sport/rules {sport}" in ana.do(f"help {sport}")
    assert "Verbs" in ana.do(f"+sport/rules {sport}")
    assert "preset=quick" in ana.do(f"+sport/options {sport}")
    ana.do(f"+match/practice {sport} bot_delay=1m")
    verbs = arena.run(f"[verb.name for verb in script({match_number(ana)}).sport.verbs]")
    for verb in verbs:
        assert "Usage:" in ana.do(f"help {verb}"), verb
    ana.do("+match/leave")
    assert "is not available" in ana.do(verbs[-1])


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("+match/practice", "Which sport? Choose "),
        ("+match/practice cricket", "There is no sport called 'cricket'. Choose "),
        ("+match/new tackleball length=1s", "length cannot be '1s'. It takes 5s to 1d."),
        ("+match/new tackleball colour=red", "There is no option called 'colour'. Choose "),
        ("+match/dance", "There is no switch called 'dance'. Choose "),
        ("+match/practise", "There is no switch called 'practise'. Choose practice, "),
        ("+match/new knockm prize=a cup", "'cup' is not a setting. Type name=value, with quotes"),
        ("+sport/set tackleball muscle 4", "muscle needs a value. Type it like muscle=3."),
        ("+match/join", "No match is being formed. +match/new <sport> opens one."),
        ("+odds", "You are at no match. +match/list shows them"),
        ("+sport/set tackleball muscle=9", "muscle must be a whole number from 1 to 5, not '9'."),
        ("+sport/set tackleball muscle=4", "That makes 28 points, and you have 27."),
        ("+sport/prefs timezone=Atlantis", "There is no time zone called 'Atlantis'."),
        ("+match " + "9" * 2001, "A command can be 2,000 characters at most."),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_gets_one_line(arena, line, answer):
    said = arena.player("Ana").do(line)
    assert said.startswith(answer) and "\n" not in said, said
    assert arena.run("len(live.scripts)") == 0


def test_a_sheet_is_frozen_at_kick_off(arena):
    ana = arena.player("Ana")
    assert "endurance 5" in ana.do("+sport/set tackleball end=5, muscle=2 insight=2")
    ana.do("+match/practice tackleball bot_delay=1m")
    assert "endurance 3" in ana.do("+sport/reset")
    assert len(re.search(r"\(([0-9 ]+)\)", ana.do("ruck"))[1].split()) == 8


def test_on_an_empty_pitch_check_is_a_plain_roll_for_the_room(arena):
    ana, bo = arena.players("Ana Bo")
    assert "is not available" in ana.do("+check muscle at 7")
    for each in (ana, bo):
        each.do("north")
    ana.do("@check mus at 6")
    assert "Ana checks muscle at 6: " in bo.heard()
