"""A right is checked when it is used, against a person."""

import pytest

from sportsgame.store.models import Member


@pytest.fixture
def cup(game):
    """A league of the Otters, under Ana, and the Foxes, under Di."""
    ref, ana, di = game.player("Ref", "Builder"), *game.players("Ana Di")
    for line in (
        "found Otters = Ana",
        "found Foxes = Di",
        "new Cup = tackleball legs=2 bot_delay=1m",
    ):
        ref.do(f"+league/{line}")
    for line in ("enter = all", "start"):
        ref.do(f"+league/{line}")
    return ref, ana, di


def test_a_captain_who_releases_herself_has_no_more_say(cup):
    _, ana, di = cup
    ana.do("+league/play 1")
    for player in (ana, di):
        player.do("+match/join")
        player.do("+match/ready")
    lobby = ana.match.hosted.lobby
    ana.do("+league/release Otters = Ana")
    for line in ("kick Di", "bot Foxes random", "bot", "cancel", "invite Ref", "start"):
        said = ana.do(f"+match/{line}")
        assert "Only " in said or "neither" in said or "Ana is no longer in Otters." in said
    assert ana.match.hosted.lobby == lobby


def test_a_referee_who_is_no_longer_staff_cannot_run_the_lobby(game):
    ana, ref = game.player("Ana"), game.player("Ref", "Builder")
    for player, line in (
        (ana, "+match/new tackleball"),
        (ana, "+match/join"),
        (ref, "+ref/take 1"),
    ):
        player.do(line.replace("1", str(ana.match and ana.match.match_id)))
    ref.account.permissions.remove("Builder")
    assert all("Only " in ref.do(f"+match/{line}") for line in ("kick Ana", "start", "cancel"))


@pytest.mark.parametrize("captain", [False, True])
def test_a_signing_is_no_conflict_until_it_is_accepted(cup, captain):
    ref, _, di = cup
    di.do("+league/sign Foxes = Ref")
    assert "+league/accept Foxes" in ref.heard()
    if captain:
        di.do("+league/captain Foxes = Ref")
    assert "Referee: Ref" in ref.do("+league/play 1")
    assert "records the result" in ref.do("+league/result 1 = 5-0")
    assert ref.do("+league/accept") == "You accept your signing for Foxes."
    assert "their own club's fixture" in ref.do("+league/result 1 = 0-5")
    assert "Nothing is waiting" in ref.do("+league/accept")


def test_playing_makes_a_conflict_that_a_release_does_not_end(cup):
    ref, ana, di = cup
    di.do("+league/sign Foxes = Ref")
    di.do("+league/play 1")
    for line in ("join", "ready"):
        for player in (ana, ref):
            player.do(f"+match/{line}")
    assert "their own club's fixture" in ref.do("+league/result 2 = 0-5")
    for line in ("+match/start", "+match/concede", "+league/release Foxes = Ref"):
        ref.do(line)
    assert "their own club's fixture" in ref.do("+league/result 2 = 0-5")


def test_a_renamed_player_is_still_in_one_club_and_in_its_line_up(game, cup):
    _, ana, di = cup
    bo = game.player("Bo")
    ana.do("+league/sign Otters = Bo")
    ana.do("+league/lineup 1 = Bo")
    bo.character.key = "Robert"
    assert "Robert would play for both" in di.do("+league/sign Foxes = Robert")
    assert "Otters: Ana (captain) and Robert." in di.do("+league/clubs")
    ana.do("+league/play 1")
    assert "Robert joins Otters" in bo.do("+match/join")


@pytest.mark.parametrize("fate", ["renamed", "renamed behind our back", "deleted"])
def test_a_namesake_gets_nothing_of_a_captains(game, cup, fate):
    ref, ana, _ = cup
    if fate == "renamed":
        ana.character.key = "Anastasia"
    elif fate == "deleted":
        ana.character.delete()
    else:
        ana.character.db_key = "Anastasia"
        ana.character.save()
    eve = game.player("Eve")
    eve.character.key = "Ana"
    assert "Only " in eve.do("+league/sign Otters = Ref")
    assert "Ana is signed" in ref.do("+league/sign Otters = Ana")
    assert "Only " in eve.do("+league/sign Otters = Ref")
    kept = "" if fate == "deleted" else "Anastasia (captain) and "
    assert f"Otters: {kept}Ana." in eve.do("+league/clubs Otters")


@pytest.fixture
def load(command_line, tmp_path):
    def load(text):
        (tmp_path / "rosters.csv").write_text(text)
        return command_line("import", "rosters", tmp_path / "rosters.csv").output

    return load


def members():
    return list(Member.objects.values_list("name", "captain", "stats"))


def test_a_place_on_a_roster_follows_a_rename_and_not_the_old_name(game, load):
    ana, eve = game.players("Ana Eve")
    load(roster := "club,name,captain\nOtters,Ana,yes")
    ana.character.key, eve.character.key = "Anastasia", "Ana"
    assert "1 unchanged" in load(roster)
    assert "Only captain Anastasia" in eve.do("+league/sign Otters = Ana")
    assert "Ana is signed" in ana.do("+league/sign Otters = Ana")


def test_a_missing_column_changes_nothing_and_an_empty_cell_clears(game, load):
    load("club,name,captain,muscle,reflex\nOtters,Ana,yes,4,2")
    assert "1 unchanged" in load("club,name\nOtters,Ana")
    load("club,name,muscle,agility\nOtters,Ana,,5")
    assert members() == [("Ana", True, {"reflex": 2, "agility": 5})]
    load("club,name,captain\nOtters,Ana,")
    assert members() == [("Ana", False, {"reflex": 2, "agility": 5})]


def test_a_second_import_cannot_pass_the_limit(game, load):
    load("club,name\n" + "".join(f"Otters,P{n}\n" for n in range(99)))
    assert "Bo would take Otters past 100 players" in load("club,name\nOtters,Ana\nOtters,Bo")
    assert len(members()) == 99
    assert "1 added" in load("club,name\nOtters,P1\nOtters,Ana")
