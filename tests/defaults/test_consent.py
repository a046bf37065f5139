"""A scene belongs to those who wrote it."""

import json

import pytest

from sportsgame.engine.match.verification import verify
from sportsgame.files import match_file
from sportsgame.store.models import MatchRow

SLOW = "tackleball bot_delay=1m"
READING = ("log", "log/story", "log/markdown", "log/story/mediawiki")


def read(player, number):
    return "".join(player.do(f"+match/{how} {number}") for how in READING)


@pytest.fixture
def written(game, apart):
    """Ana and Bo have each written something. Gives the match's number."""
    ana, bo = apart
    number = game.kick_off(SLOW, [ana], [bo]).match_id
    for who, line in ((ana, "+match/pose confesses."), (bo, "+match/say Rubbish."), (ana, "ruck")):
        who.do(line)
    return number


@pytest.mark.parametrize("over", [False, True])
def test_the_play_is_public_and_the_words_are_not(game, apart, written, pages, client, over):
    (ana, bo), nosy, ref = apart, game.player("Nosy"), game.player("Ref", "Builder")
    guest = game.player("Guest")
    ana.do("+match/invite Guest")
    if over:
        bo.do("+match/concede")
        bo.do("+match/close")
        log = match_file.loads(client.get(f"/sports/match/{written}.jsonl").content)
        assert verify(log.sport, log.setup, log.entries)
    assert " checks " in pages(written) and "confesses" not in pages(written)
    for reader in (ana, bo, guest, ref, nosy):
        client.force_login(reader.account)
        for text in (read(reader, written), pages(written)):
            assert " checks " in text
            assert [word in text for word in ("confesses", "Rubbish")] == [reader != nosy] * 2
        client.logout()


def test_those_who_were_on_the_pitch_or_refereed_can_read(game, green):
    ana, early, passer, ref = *game.players("Ana Early Passer"), game.player("Ref", "Builder")
    for each in (ana, early, ref):
        each.do("green")
    ana.do(f"+match/new {SLOW}")
    for line in ("+match/join", "+match/leave", "out"):
        early.do(line)
    for who, line in (
        (ref, "out"),
        (ref, "+ref/take 1"),
        (ana, "+match/join"),
        (ref, "+match/start"),
    ):
        who.do(line)
    ana.do(":confesses.")
    for line in ("green", "out"):
        passer.do(line)
    ref.do("+ref/end")
    ref.account.permissions.remove("Builder")
    assert ["confesses" in read(each, 1) for each in (early, passer, ref)] == [False, True, True]


def test_a_rematch_has_none_of_the_last_matchs_guests(game, apart, written):
    (ana, bo), guest = apart, game.player("Guest")
    ana.do("+match/invite Guest")
    for who, line in ((bo, "concede"), (ana, "again"), (ana, "start"), (ana, "pose confesses.")):
        who.do(f"+match/{line}")
    assert "confesses" in read(ana, written + 1) and "confesses" not in read(guest, written + 1)


def test_a_watcher_is_announced_and_hears_words_only_as_they_are_said(game, apart, written):
    (ana, bo), far, sub = apart, game.player("Far"), game.player("Sub")
    ref = game.player("Ref", "Builder")
    ana.heard(), bo.heard()
    far.do("+match/watch")
    assert ana.heard() == bo.heard() == "Far is watching." and "Far is watching." in ana.do(
        "+match"
    )
    ana.do("+match/mend confesses = admits it")
    ana.do("+match/say Hello.")
    assert far.heard() == 'Ana says, "Hello."'
    assert not any(word in read(far, written) for word in ("admits", "Hello"))
    assert far.do("+match/pose butts in.").startswith("The scene is for those who are in")
    ref.do(f"+ref/take {written}")
    ref.do("+ref/sub Cog Sub")
    assert all("Far is watching." in each.transcript for each in (ref, sub))


def test_someone_who_was_away_is_told_of_a_new_watcher(game, apart, written):
    (ana, _), far = apart, game.player("Far")
    ana.log_out()
    far.do("+match/watch")
    ana.heard()
    ana.log_in()
    assert "Far is watching." in ana.heard()


def test_each_writer_shares_their_own_words(game, apart, written, pages):
    (ana, bo), nosy = apart, game.player("Nosy")

    def public():
        texts = read(nosy, written), pages(written)
        return {tuple(word in text for word in ("confesses", "Rubbish")) for text in texts}

    bo.do("+match/concede")
    bo.log_out()
    assert nosy.do(f"+match/share {written}").startswith("You were not in match")
    assert "The others' words stay off" in ana.do("+match/share")
    assert public() == {(True, False)}
    bo.log_in()
    assert f"To add yours, type +match/share {written}." in bo.heard()
    bo.do(f"+match/share {written}")
    assert public() == {(True, True)}
    ana.do("+match/close")
    ana.do("+match/share off")
    assert public() == {(False, True)}
    ref = game.player("Ref", "Builder")
    assert ref.do(f"+match/share {written}").startswith("You were not in match")
    ref.do(f"+match/share {written} off")
    assert public() == {(False, False)}


def test_someone_can_agree_before_kick_off(apart, pages):
    ana, _ = apart
    for line in (f"new {SLOW}", "join", "share", "start", "pose waves."):
        ana.do(f"+match/{line}")
    assert "Ana waves." in pages(1)


@pytest.mark.parametrize("how", ["practice", "friendly", "season"])
def test_a_match_that_is_public_from_the_start_says_so_first(game, apart, pages, how):
    (ana, bo), ref = apart, game.player("Ref", "Builder")
    if how == "practice":
        ana.do(f"+match/practice {SLOW} publish=on")
    elif how == "friendly":
        game.kick_off(f"{SLOW} publish=on", [ana], [bo], ref)
    else:
        for line in ("found A = Ana", "found B = Bo", f"new Cup = {SLOW} publish=on"):
            ref.do(f"+league/{line}")
        for line in ("enter = all", "start", "play 1"):
            ref.do(f"+league/{line}")
        for who, line in ((ana, "join"), (bo, "join"), (ref, "start")):
            who.do(f"+match/{line}")
    for each in [ana] if how == "practice" else [ana, bo, ref]:
        assert "on the website" in each.transcript
        each.do("+match/pose waves.")
        assert f"{each.name} waves." in pages(1)


def test_words_from_someone_who_had_not_been_told_are_not_published(game, green, pages):
    ana, placed, other = game.players("Ana Placed Other")
    ana.do("green")
    game.kick_off(f"{SLOW} publish=on", [ana], [])
    for each, line in ((placed, ":mutters."), (other, "+match/pose mutters.")):
        each.character.location = green
        assert "on the website" in each.do(line) and "mutters" not in pages(1)
    placed.do(":speaks up.")
    assert "speaks up" in pages(1)


def test_a_stored_match_that_was_public_stays_so_and_its_rematch_is_not(
    game, apart, written, pages
):
    ana, bo = apart
    for who, line in ((bo, "concede"), (bo, "close")):
        who.do(f"+match/{line}")
    row = MatchRow.objects.get()
    gathering = {**json.loads(row.gathering), "shared": True}  # as the migration leaves it
    setup = row.setup.replace('"publish":false', '"publish":true')
    MatchRow.objects.update(gathering=json.dumps(gathering), setup=setup)
    assert "confesses" in pages(written)
    for line in ("again", "start", "pose confesses."):
        ana.do(f"+match/{line}")
    assert "confesses" not in pages(written + 1)


def test_a_watcher_who_comes_back_is_announced_again(game, apart, written):
    (ana, _), far = apart, game.player("Far")
    for line in ("watch", "watch off", "watch"):
        far.do(f"+match/{line}")
    assert ana.heard().count("Far is watching.") == 2


def test_a_fixtures_words_are_not_for_all_its_squads(game, apart):
    (ana, bo), spare, ref = apart, game.player("Spare"), game.player("Ref", "Builder")
    for line in ("found A = Ana", "found B = Bo", "sign A = Spare", f"new Cup = {SLOW}"):
        ref.do(f"+league/{line}")
    for line in ("enter = all", "start", "play 1"):
        ref.do(f"+league/{line}")
    for who, line in ((ana, "join"), (bo, "join"), (ref, "start"), (ana, "pose confesses.")):
        who.do(f"+match/{line}")
    assert ["confesses" in read(each, 1) for each in (bo, ref, spare)] == [True, True, False]
    assert spare.do("+match/pose #1 butts in.").startswith("The scene is for")


def test_a_guest_who_is_not_watching_sees_their_own_pose(game, apart, written):
    (ana, _), guest = apart, game.player("Guest")
    ana.do("+match/invite Guest")
    assert guest.do(f"+match/pose #{written} waves.").endswith("Guest waves.")
