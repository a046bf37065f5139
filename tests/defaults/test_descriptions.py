"""With Evennia's rpsystem, a character has one record, and nothing public says who is who."""

import json
import re

import pytest
from evennia.accounts.accounts import DefaultAccount

from sportsgame.engine.match.verification import verify
from sportsgame.files import match_file
from sportsgame.store.models import Appearance, MatchRow

SLOW = "tackleball bot_delay=1m"
MASK = "a hooded figure [masked]"


@pytest.fixture
def cast(game, settings, monkeypatch):
    """Diana is a tall woman, Zorro a thin man and Fiona a fan. Ref is staff, and a judge."""
    path = settings.BASE_CHARACTER_TYPECLASS = "evennia.contrib.rpg.rpsystem.ContribRPCharacter"
    monkeypatch.setattr(DefaultAccount, "default_character_typeclass", path, raising=False)
    people = *game.players("Diana Zorro Fiona"), game.player("Ref", "Builder")
    for each, sdesc in zip(people, ("a tall woman", "a thin man", "a fan", "a judge"), strict=True):
        each.do(f"sdesc {sdesc}")
    return people


@pytest.fixture
def season(cast):
    """Diana loses three fixtures to Zorro: as herself, under a new description, and in a mask."""
    diana, zorro, _, ref = cast
    for line in (
        "found A = Diana",
        "found B = Zorro",
        f"new Cup = {SLOW} legs=4",
        "enter = all",
        "start",
    ):
        ref.do(f"+league/{line}")
    for fixture, change in enumerate(("look", "sdesc a weary woman", "mask a hooded figure"), 1):
        diana.do(change)
        ref.do(f"+league/play {fixture}")
        for who, line in ((diana, "join"), (zorro, "join"), (ref, "start"), (diana, "concede")):
            who.do(f"+match/{line}")
    diana.do("unmask")
    return cast


def played(reader):
    rows = (re.split("  +", row) for row in reader.do("+league/players").splitlines()[1:])
    return {row[0]: int(row[1]) for row in rows}


def test_a_record_follows_a_new_description_or_name_and_a_mask_has_its_own(season):
    diana, _, fiona, ref = season
    assert played(fiona) == {"Zorro": 3, "Diana": 2, MASK: 1}
    assert played(ref) == {"Zorro": 3, "Diana": 3}
    diana.character.key = "Artemis"
    assert played(fiona) == {"Zorro": 3, "Artemis": 2, MASK: 1}
    for reader, matches in ((fiona, "2"), (diana, "3"), (ref, "3")):
        assert reader.do("+league/career Artemis").splitlines()[2].split()[1] == matches


def test_pages_count_a_described_match_and_link_it_only_for_its_player_and_staff(season, client):
    diana, _, fiona, ref = season
    page = f"/sports/player/{diana.character.id}"
    for reader, matches, links in ((fiona, 2, 0), (diana, 3, 3), (ref, 3, 3)):
        client.force_login(reader.account)
        own = client.get(f"{page}.json").json()
        assert (own["name"], own["records"][0]["played"]) == ("Diana", matches)
        assert (
            len(own["matches"]) == len(client.get("/sports/club/a.json").json()["matches"]) == links
        )
        assert sum(page in client.get(f"/sports/match/{n}/").text for n in (1, 2, 3)) == links
        client.logout()
    for path in (f"{page}/", "/sports/club/a/", "/sports/?q=diana", "/sports/league/cup/"):
        assert not re.search("woman|hooded", client.get(path).text)
    assert client.get("/sports/index.json?q=woman").json()["players"] == []
    assert client.get("/sports/index.json?q=diana").json()["players"][0]["url"] == f"{page}/"


def test_a_line_up_does_not_say_who_is_behind_a_description(season):
    diana, zorro, _, ref = season
    diana.do("+league/lineup 4 = Diana")
    assert ["Diana" in each.do("+league/lineup 4") for each in (diana, ref, zorro)] == [
        True,
        True,
        False,
    ]


def test_records_from_format_2_are_mended_where_no_mask_was_worn(game, season):
    _, _, fiona, _ = season
    Appearance.objects.update(disguised=True, described=None)  # as the migration leaves them
    for row in MatchRow.objects.all():
        row.gathering = json.dumps({**json.loads(row.gathering), "aliases": {}, "masks": []})
        row.save()
    assert "No matches yet" in fiona.do("+league/career Diana")
    game.restart()
    assert played(fiona) == {"Zorro": 3, "Diana": 2, MASK: 1}
    fiona.do("recog weary as Di")
    assert ["Di" in fiona.do(f"+match/report {n}").replace("Dice", "") for n in (1, 2, 3)] == [
        True,
        True,
        False,
    ]


def test_each_listener_reads_the_names_that_they_know(game, cast):
    diana, zorro, fiona, ref = cast
    fiona.do("recog tall as Lady Di")
    zorro.do("recog tall as Stretch")
    game.kick_off(SLOW, [diana, zorro], [], ref)
    fiona.do("+match/watch")
    fiona.send("sport_subscribe")
    assert "Diana checks" in diana.do("ruck")
    diana.do("+match/pose waves.")
    for listener, name in ((fiona, "Lady Di"), (zorro, "Stretch"), (ref, "A tall woman")):
        heard = listener.heard()
        assert f"{name} checks" in heard and f"{name} waves." in heard
        assert f"\n{name} checks" in listener.do("+match/log")
    assert fiona.messages[-1][1]["players"][0]["name"] == "Lady Di"
    assert "A tall woman checks" in zorro.do("+match/log/markdown")
    ref.do("+ref/possession thin")
    assert "pass Stretch (" in zorro.do("+match")
    assert "Zorro checks" in zorro.do("pass Stretch")


def test_a_mask_is_not_recognised_even_once_it_is_off(game, cast):
    diana, _, fiona, _ = cast
    fiona.do("recog tall as Stretch")
    diana.do("mask a hooded figure")
    game.kick_off(SLOW, [diana], [])
    fiona.do("+match/watch")
    for line in ("unmask", "ruck", "+match/say Hi.", "+match/concede"):
        diana.do(line)
    told = fiona.heard() + fiona.do("+match/log 1") + fiona.do("+match/report 1")
    assert 'A hooded figure [masked] says, "Hi."' in told and not re.search("Stretch|tall", told)


def test_two_who_look_alike_are_not_taken_for_each_other(game, cast):
    diana, zorro, fiona, _ = cast
    fiona.do("recog tall as Stretch")
    zorro.do("sdesc a tall woman")
    game.kick_off(SLOW, [diana], [zorro])
    fiona.do("+match/watch")
    for each in (diana, zorro):
        each.do("+match/pose waves.")
    assert fiona.heard() == "Stretch waves.\nA tall woman-2 waves."


def people_in(client, number):
    """Each pair of an id and a name in a match's public file, which must verify."""
    file = client.get(f"/sports/match/{number}.jsonl").content
    log = match_file.loads(file)
    assert verify(log.sport, log.setup, log.entries)
    seats = {(seat.person, seat.name) for seat in log.setup.seats if seat.person}
    return seats | {
        (int(id), name) for id, name in re.findall(r'"id":(\d+),"name":"(.+?)"', file.decode())
    }


def test_the_public_file_gives_a_mask_a_number_of_its_own(game, cast, green, client):
    diana, *_ = cast
    diana.do("green")
    game.kick_off(f"{SLOW} publish=on", [diana], [])
    for line in ("emote waves", "mask a hooded figure", "emote lurks", "+match/concede"):
        diana.do(line)
    assert people_in(client, 1) == {(1, "a tall woman"), (2, MASK)}


def test_a_masked_staffers_correction_and_report_give_nobody_away(game, cast, client):
    diana, _, _, ref = cast
    diana.do("sdesc Diana")
    game.kick_off(SLOW, [diana], [])
    diana.do("+match/concede")
    ref.do("mask a hooded figure")
    ref.do("+ref/score #1 5-0")
    assert people_in(client, 1) == {(1, "Diana"), (2, MASK)}


def test_nor_does_a_masked_staffers_voiding(game, cast, client):
    diana, zorro, _, ref = cast
    for line in ("found A = Diana", "found B = Zorro", f"new Cup = {SLOW}", "enter = all", "start"):
        ref.do(f"+league/{line}")
    for each in (diana, zorro):
        each.do(f"sdesc {each.name}")
    diana.do("+league/play 1")
    for who, line in ((diana, "join"), (zorro, "join"), (zorro, "ready"), (diana, "start")):
        who.do(f"+match/{line}")
    diana.do("+match/concede")
    ref.do("mask a hooded figure")
    assert "voids the result" in ref.do("+league/reopen 1")
    assert {id for id, _ in people_in(client, 1)} == {1, 2, 3}


@pytest.mark.parametrize("form", ["mediawiki", "markdown", "wikidot"])
def test_text_for_pasting_has_nothing_that_is_meant_for_staff(season, form):
    ref = season[-1]
    assert f"{MASK} is Diana" in ref.do("+match/report 3")
    report = ref.do(f"+match/report/{form} 3")
    assert report[0] in "=#+" and "hooded" in report and "type +match" not in report
    assert not re.search("Diana|Zorro|For staff", report + ref.do(f"+match/log/{form} 3"))
    assert ref.do("+match/report/pdf 3").startswith("There is no format")


def test_a_kept_team_follows_a_new_description(cast):
    diana, *_ = cast
    diana.do("+figures/name 1 = Buttercup")
    diana.do("sdesc a weary woman")
    assert "Buttercup" in diana.do("+figures")
    diana.do("mask a hooded figure")
    assert "Buttercup" not in diana.do("+figures")


@pytest.mark.parametrize("change", ["sdesc a woman like Diana", "mask a statue of Diana"])
def test_a_name_that_has_the_key_in_it_is_not_linked(game, cast, client, change):
    diana, *_ = cast
    diana.do(change)
    game.kick_off(SLOW, [diana], [])
    diana.do("+match/concede")
    assert "/sports/player/" not in client.get("/sports/match/1/").text
    part = Appearance.objects.get()
    assert (part.described, part.disguised) == (True, "mask" in change)
    Appearance.objects.update(disguised=False, described=None)  # as from format 2
    game.restart()
    assert Appearance.objects.values_list("described", "disguised").get() == (
        True,
        "mask" in change,
    )


def test_a_change_of_mask_is_tied_to_no_seat_and_no_watcher(game, cast):
    diana, zorro, fiona, ref = cast
    diana.do("mask a hooded figure")
    game.kick_off(SLOW, [diana], [zorro], ref)
    diana.do("unmask")
    zorro.do("mask a devil")
    assert all("is not playing" in fiona.do(f"+match/watch {word}") for word in ("tall", "devil"))
    ref.do("+ref/sub hooded bot")
    fiona.do("+match/watch 1")
    fiona.do("mask a ghost")
    assert f"{MASK.capitalize()} and a fan are watching." in zorro.do("+match")


def test_peoples_own_words_are_left_as_written_and_their_key_is_kept_out(game, cast, pages):
    diana, zorro, fiona, _ = cast
    zorro.do("recog tall as Stretch")
    diana.do("recog fan as Fifi")
    game.kick_off(f"{SLOW} publish=on", [diana], [zorro])
    assert diana.do("+match/invite Fifi") == "Fifi is invited."
    zorro.heard()
    for line in ("say Mum was a tall woman.", "pose Diana bows.", "ooc I am a tall woman"):
        diana.do(f"+match/{line}")
    assert zorro.heard().splitlines() == [
        'Stretch says, "Mum was a tall woman."',
        "Stretch bows.",
        "[OOC] Stretch: I am a tall woman",
    ]
    for line in ("Diana bows = Diana kneels", "= Diana kneels low."):
        assert "Diana kneels" in diana.do(f"+match/mend {line}")
    assert "A tall woman kneels low." in pages(1) and "Diana" not in pages(1) + fiona.transcript


def test_a_description_is_no_way_round_the_lock(game, cast, settings):
    settings.SPORTSGAME_PLAY_LOCK = "not tag(prisoner)"
    diana, zorro, _, _ = cast
    game.kick_off(SLOW, [diana], [])
    zorro.character.tags.add("prisoner")
    zorro.do("sdesc Help, I am in the tower")
    diana.heard()
    zorro.do("+match/watch")
    assert diana.heard() == "Someone is watching."
