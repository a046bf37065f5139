"""What cannot be done is refused in one clear line."""

import pytest
from evennia.scripts.models import ScriptDB

from sportsgame.store.models import MatchRow

pytestmark = pytest.mark.usefixtures("north_pitch")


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
def test_bad_input_gets_one_line(game, line, answer):
    said = game.player("Ana").do(line)
    assert said.startswith(answer) and "\n" not in said, said
    assert not MatchRow.objects.exists() and not ScriptDB.objects.exists()


def test_past_a_rate_comes_a_wait(game):
    ana = game.player("Ana")
    ana.do("+match/practice tackleball")
    limit = "The limit is 40 logs and reports a minute. Wait"
    assert not any(ana.do("+match/report").startswith(limit) for _ in range(40))
    assert ana.do("+match/report").startswith(limit)
    game.advance(60)
    assert not ana.do("+match/report").startswith(limit)
