"""The `+ref` kit, and who may use it."""

import re
from collections import Counter

import pytest

from sportsgame.store.models import MatchRow
from tests.harness.commands import switches

pytestmark = pytest.mark.usefixtures("north_pitch")

#: Each switch, in an order that can be played, with how it is announced.
KIT = [
    ("pause", "pauses the match"),
    ("resume", "resumes the match"),
    ("hold", "holds play"),
    ("go", "waves play on"),
    ("stop", "stops the clock"),
    ("start", "restarts the clock"),
    ("time +2m", "adds 2m to the match"),
    ("extend 90s", "adds 90s to the turn"),
    ("as Ana ruck", "moves for Ana"),
    ("penalty", "blows the whistle"),
    ("dissent Ana", "blows the whistle"),
    ("ball 70", "blows the whistle"),
    ("possession Di", "blows the whistle"),
    ("score 10-5", "corrects the score to Red 10, Blue 5"),
    ("undo", "undoes the last play"),
    ("sub Ana Spare", "brings on Spare for Ana"),
    ("sendoff Di", "sends Di off"),
    ("forfeit blue", "awards a forfeit against Blue"),
    ("end", "ends the match"),
    ("abandon", "abandons the match"),
    ("give Linesman", "hands the whistle to Linesman"),
    ("drop", "gives up the whistle"),
]


@pytest.fixture
def match(game):
    ana, di, ref = *game.players("Ana Di"), game.player("Ref", "Builder")
    number = game.kick_off("tackleball bot_delay=1m penalties=on", [ana], [di], ref).match_id
    return number, ana, di, ref


def test_the_kit_lists_every_switch(evennia_started):
    listed = {line.split()[0] for line, _ in KIT}
    assert switches("+ref") - listed == {"take"}


def test_each_ruling_is_the_referees_alone_and_is_announced_and_logged(game, settings):
    settings.SPORTSGAME_RATE_LIMITS = False
    ana, di, _ = game.players("Ana Di Spare")
    ref, linesman = game.player("Ref", "Builder"), game.player("Linesman", "Builder")
    number, expected = None, Counter()
    for line, announced in KIT:
        if number is None:
            number = game.kick_off(
                "tackleball bot_delay=1m penalties=on", [ana], [di], ref
            ).match_id
            linesman.do(f"+match/watch {number}")
        assert ana.do(f"+ref/{line}") == "Only staff (perm(Builder)) may referee."
        assert linesman.do(f"+ref/{line}").startswith("Ref holds the whistle"), line
        ref.do(f"+ref/{line} = for |ra reason")
        told = f"Referee Ref {announced}: for |ra reason"
        expected[number, told] += 1
        assert told in ana.heard()
        assert ana.do(f"+match/log {number}").count(told) == expected[number, told]
        switch = line.split()[0]
        if switch in ("give", "drop"):
            for staffer in (ref, linesman):
                staffer.do(f"+ref/take {number}")
                staffer.do(f"+ref/abandon {number}")
        if switch in ("forfeit", "end", "abandon", "give", "drop"):
            number = None


def test_only_an_admin_takes_the_whistle_from_someone(game, match):
    _, ana, _, ref = match
    linesman, boss = game.player("Linesman", "Builder"), game.player("Boss", "Admin")
    assert ana.do("+ref/take") == "Only staff (perm(Builder)) may referee."
    assert "Ana may not referee" in ref.do("+ref/give Ana")
    ref.log_out()
    assert "admins (perm(Admin)) can take it" in linesman.do(f"+ref/take {match[0]}")
    assert "Referee Boss takes the whistle." in boss.do(f"+ref/take {match[0]}")


def test_nobody_referees_a_match_that_they_play_or_have_played_in(game):
    boss, ref, di = (
        game.player("Boss", "Admin"),
        game.player("Ref", "Builder"),
        game.player("Di"),
    )
    number = game.kick_off("tackleball bot_delay=1m", [boss], [di], ref).match_id
    assert "cannot referee" in boss.do("+ref/take")
    assert "The referee cannot play" in ref.do("+ref/sub Di Ref")
    ref.do("+ref/sub Boss = bot")
    assert "cannot referee" in boss.do("+ref/take")
    ref.do("+ref/end")
    assert "cannot referee" in boss.do(f"+ref/score #{number} 50-0")
    assert "Only staff" in di.do(f"+ref/score #{number} 0-50")


def test_a_number_after_a_signal_names_the_match(game, match):
    first, ana, _, ref = match
    second = game.kick_off("tackleball bot_delay=1m", [game.player("Bo")], [], ref).match_id
    ref.do(f"+ref/abandon {first}")
    assert "Full time: abandoned" in ana.heard()
    assert [row.id for row in MatchRow.objects.filter(phase=MatchRow.LIVE)] == [second]


def test_a_refused_substitution_leaves_a_practice_alone(game, match):
    ref, spare = match[-1], game.player("Spare")
    spare.do("+match/practice tackleball bot_delay=1m")
    ref.do("+ref/sendoff Ana")
    assert "cannot be replaced" in ref.do("+ref/sub Ana Spare")
    assert "Full time" not in spare.heard()
    ref.do("+ref/sub Di Spare")
    assert "Spare left the practice" in spare.heard()


def test_a_substitute_plays_on(game, match):
    _, ana, _, ref = match
    spare = game.player("Spare")
    ref.do("+ref/sub Ana = Spare = cramp")
    assert spare.character.location == spare.match.pitch and ana.character.location == game.lobby
    assert "Spare checks" in spare.do("ruck")
    assert "Spare checks" in ana.heard() and "not playing" in ana.do("ruck")


def test_an_impossible_ruling_changes_nothing(game, match):
    _, _, _, ref = match
    for line in (
        "ball 103",
        "score ten",
        "time -2h",
        "as Di run",
        "sub Ana Di",
        "undo",
        "sub Zed bot",
    ):
        said = ref.do(f"+ref/{line}")
        assert "\n" not in said and "Referee" not in said, said
    assert ref.match.match.n == 0


def test_a_correction_after_full_time_flows_to_careers(game):
    winner, loser, ref = *game.players("Winner Loser"), game.player("Ref", "Builder")
    number = game.kick_off("tackleball bot_delay=1m", [winner], [loser], ref).match_id
    ref.do("+ref/score 0-5")
    ref.do("+ref/end")
    ref.do(f"+ref/score {number} 7-5 = a try was missed")
    assert "Corrected result: Red 7, Blue 5. Red win." in loser.heard()
    assert re.search(r"Tackleball +1 +1 +0 +0", winner.do("+league/career"))
    assert "Blue win by forfeit" in ref.do(f"+ref/forfeit #{number} red")
    assert re.search(r"Tackleball +1 +0 +0 +1", winner.do("+league/career"))


def test_a_forfeit_after_full_time_is_a_correction(game):
    ana, ref = game.player("Ana"), game.player("Ref", "Builder")
    number = game.kick_off("tackleball bot_delay=1m", [ana], [], ref).match_id
    ref.do("+ref/end")
    said = ref.do(f"+ref/forfeit #{number} red")
    assert "Corrected result: Red 0, Blue 0. Blue win by forfeit." in said and "seed" not in said
    assert [ana.do(f"+match/{each}").count("Full time:") for each in ("log", "report")] == [1, 1]


def test_the_referee_is_told_when_a_substitute_or_an_heir_is_logged_out(game):
    ana, bo, ref, heir = (
        *game.players("Ana Bo"),
        *(game.player(n, "Builder") for n in ("Ref", "Heir")),
    )
    game.kick_off("tackleball bot_delay=1m", [ana], [], ref)
    bo.log_out()
    heir.log_out()
    assert "Bo is logged out" in ref.do("+ref/sub Ana Bo")
    assert "logged out" not in ref.do("+ref/sub Bo Ana")
    assert "Heir is logged out" in ref.do("+ref/give Heir")
