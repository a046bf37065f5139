"""Zones, rulings and wide names, typed in the game."""

import pytest
from rich.cells import cell_len

from sportsgame.engine import plain, spans, table
from sportsgame.engine.text.renaming import renamed
from sportsgame.mud import CATEGORY
from sportsgame.mud.matches import rulings
from sportsgame.mud.people import preferences, rights
from sportsgame.sports.tackleball.moves import receiver_of

pytestmark = pytest.mark.usefixtures("north_pitch")
SLOW = "tackleball bot_delay=1m"


def test_a_zone_is_read_as_the_player_means_it(game):
    ana = game.player("Ana")
    assert "timezone=UTC+2:" in ana.do("+sport/prefs timezone=GMT+2")
    assert "'IST' could be" in ana.do("+sport/prefs timezone=IST")
    ana.do("+sport/prefs timezone=Dublin")
    assert "timezone=Europe/Dublin:" in ana.do("+sport/prefs timezone=IST")


@pytest.mark.parametrize(
    ("stored", "meant"),
    [("Etc/GMT+2", "UTC+2"), ("EST", "America/New_York"), ("Asia/Tokyo", "Asia/Tokyo")],
)
def test_a_stored_zone_means_what_was_typed(game, stored, meant):
    ana = game.player("Ana").character
    ana.attributes.add("preferences", {"timezone": stored}, category=CATEGORY)
    ana._sports_preferences = None
    assert preferences.zone_of(ana) == meant


@pytest.fixture
def refereed(game):
    ana, bo, cy, di = game.players("Ana Bo Cy Di")
    ref = game.player("Ref", "Builder")
    return ref, game.kick_off(SLOW, [ana, cy, bo], [di], ref)


@pytest.mark.parametrize(
    ("typed", "receiver", "ending"),
    [
        ("Ana +check coordination + perception at 6 = Bo", "Bo", "."),
        ("Ana +check coordination + perception at 6 = Bo = lag = bad", "Bo", ": lag = bad"),
        ("Ana = pass = Bo", "Bo", "."),
        ("Ana pass Bo = Cy asked", "Bo", ": Cy asked"),
        ("Ana pass = she lagged", None, ": she lagged"),
    ],
)
def test_a_move_keeps_its_own_equals_sign(refereed, monkeypatch, typed, receiver, ending):
    (ref, script), made, rule = refereed, [], rulings.rule
    monkeypatch.setattr(rulings, "rule", lambda *args: made.append(args[1]) or rule(*args))
    ref.do("+ref/possession Ana")
    assert f"moves for Ana{ending}\n" in ref.do(f"+ref/as {typed}")
    seat = receiver_of(made[-1].move)
    assert (seat and script.match.play.name(seat)) == receiver


def test_a_name_may_hold_an_equals_sign(game):
    ana, di, spare = game.players("Ana Di Spare")
    ref = game.player("Ref", "Builder")
    spare.character.key = "E=MC2"
    game.kick_off(SLOW, [ana], [di], ref)
    assert "brings on E=MC2 for Ana: tired" in ref.do("+ref/sub Ana E=MC2 = tired")
    assert "sends E=MC2 off." in ref.do("+ref/sendoff e=mc2")


def test_a_teams_name_may_hold_one_too(game):
    ana, ref = game.player("Ana"), game.player("Ref", "Builder")
    for line in (f"+match/new {SLOW}", "+match/team home = E=MC2", "+ref/take"):
        ref.do(line)
    ana.do("+match/join")
    ref.do("+match/start")
    assert "the score to E=MC2 3, Blue 0: typo" in ref.do("+ref/score E=MC2 3, Blue 0 = typo")
    assert "awards a forfeit against E=MC2." in ref.do("+ref/forfeit E=MC2")


def test_rulings_read_durations_and_scores_as_we_print_them(refereed):
    ref, _ = refereed
    assert ref.do("+ref/time +2") == "Is 2 in minutes or in seconds? Type 2m or 2s."
    assert "adds 150s to the match" in ref.do("+ref/time +2:30")
    assert "adds 3m to the turn" in ref.do("+ref/extend 3 minutes")
    assert "corrects the score to Red 10, Blue 5" in ref.do("+ref/score Blue 5, Red 10")


def promoted(game, name):
    """Staff whose character is older than their rank, and so has no permission of its own."""
    player = game.player(name)
    player.account.permissions.add("Builder")
    return player


def test_the_whistle_goes_to_a_staffer_who_is_logged_out(game, refereed):
    (ref, _), linesman, fan = refereed, promoted(game, "Linesman"), game.player("Fan")
    linesman.log_out()
    fan.log_out()
    assert "Fan may not referee" in ref.do("+ref/give Fan")
    assert "Linesman is logged out, and cannot rule" in ref.do("+ref/give Linesman")
    assert linesman.character.account is None


def test_a_logged_out_staffer_whose_account_plays_cannot_be_given_the_whistle(game):
    ana, ref, alt = game.player("Ana"), game.player("Ref", "Builder"), promoted(game, "Alt")
    game.kick_off(SLOW, [ana], [], ref)
    alt.account.characters.add(ana.character)
    alt.log_out()
    assert "Alt's account plays in this match" in ref.do("+ref/give Alt")


def test_rights_are_the_same_logged_in_and_out(game, settings):
    settings.SPORTSGAME_REFEREE_LOCK = "pperm(Builder) and attr(trained)"
    trained, untrained, quelled = (promoted(game, name) for name in ("Ana", "Bo", "Cy"))
    boss = game.player("Boss")
    trained.character.db.trained = quelled.account.db._quell = boss.account.is_superuser = True
    for each in (trained, untrained, quelled, boss):
        each.log_out()
    assert [rights.may(p.character, rights.REFEREE) for p in (trained, untrained)] == [True, False]
    assert [rights.may(p.character, rights.LEAGUE) for p in (quelled, boss)] == [False, True]


def test_a_table_is_aligned_by_columns_of_the_terminal():
    lines = table([["Club", "Pts"], ["東京ラッコ", 3], ["Zoe\u0308", 1]])
    assert list(map(plain, lines)) == ["Club        Pts", "東京ラッコ  3", "Zoe\u0308         1"]
    assert plain(renamed(spans("a woman     3"), (("a woman", "ラッコ"),))) == "ラッコ      3"


@pytest.mark.parametrize(("sport", "walls"), [("knockm", "|"), ("footbomb", "#!")])
def test_a_board_keeps_its_walls_beside_a_wide_name(game, sport, walls):
    ana, di = game.players("Ana Di")
    ana.character.key = "東京ラッコ" * 4
    game.kick_off(f"{sport} bot_delay=1m", [ana], [di])
    rows = [row for row in di.do("look").splitlines() if walls in row[:3]]
    assert any("東京" in row for row in rows), di.do("look")
    assert len(set(map(cell_len, rows))) == 1
