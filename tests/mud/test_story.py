"""`+match/log/story`, and pages behind a login."""

import csv
import io

import pytest
from evennia.accounts.models import AccountDB

pytestmark = pytest.mark.usefixtures("north_pitch")
WIN, LOSE = [9] * 6, [2] * 6


@pytest.fixture
def played(game):
    """A short match with a queue, a hold and an undo in it. Gives Ana, and its number."""
    ana, di, ref = *game.players("Ana Di"), game.player("Ref", "Builder")
    number = game.kick_off("tackleball bot_delay=1m commentary=bare", [ana], [di], ref).match_id
    ana.do(":digs in.|/The mud gives.")
    ref.do("+ref/hold")
    ana.do("ruck")
    ref.do("+ref/go", WIN)
    di.do("ruck", WIN)
    ref.do("+ref/undo")
    di.do("ruck", LOSE)
    di.do("say Ouch.")
    ref.do("+ref/end")
    return ana, number


def test_the_story_is_the_scene_alone(played):
    ana, _ = played
    assert ana.do("+match/log/story").splitlines() == [
        "Tackleball: Red against Blue",
        "> Kick-off! Tackleball: Red (Ana, Bolt and Cog) against Blue (Di, Ember and Flint). "
        "Ref is the referee. Play starts with a ruck at 50m.",
        "Ana digs in.",
        "    The mud gives. (Ana)",
        "> Ana checks endurance + courage at 7: 6 successes.",
        "> Di checks endurance + courage at 7: 0 successes. Ana wins the ruck at 50m.",
        'Di says, "Ouch."',
        "> Full time: Red 0, Blue 0. A draw.",
    ]
    whole = ana.do("+match/log")
    assert all(word in whole for word in ("Dice hash", "queued", "waves play on", "undoes"))


@pytest.mark.parametrize("form", ["text", "markdown", "mediawiki", "wikidot", "csv"])
def test_the_story_comes_in_every_format(played, command_line, settings, form):
    ana, number = played
    done = command_line(
        "export", "match", number, "--story", "--format", form, "--game", settings.GAME_DIR
    )
    assert all(words in done.output for words in ("The mud gives.", "Ouch.", "wins the ruck"))
    assert not any(word in done.output for word in ("hash", "seed", "queued", "waves", "undoes"))
    if form == "csv":
        assert (
            list(csv.reader(io.StringIO(done.output)))[2][-1]
            == "Ana digs in.\nThe mud gives. (Ana)"
        )
    else:
        assert ana.do(f"+match/log/{form}/story") == done.output.strip()


def test_a_story_of_long_poses_is_sent_in_pieces(game):
    ana = game.player("Ana")
    game.kick_off("tackleball bot_delay=1m", [ana], [])
    for _ in range(6):
        ana.do(":" + "word " * 1100)
    ana.character.execute_cmd("+match/log/story")
    assert ana.transcript.count("word " * 1099) == 6 + 5
    game.advance()
    assert ana.transcript.count("word " * 1099) == 6 + 6


@pytest.mark.parametrize(("option", "told"), [("on", True), ("off", False)])
def test_an_unspotted_cheat_can_be_kept_quiet(game, client, option, told):
    ana = game.player("Ana")
    options = f"penalties=on referee_eye=0 reveal_cheats={option}"
    number = game.kick_off(f"tackleball bot_delay=1m {options}", [ana], []).match_id
    ana.do("+check/ruck muscle at 2")
    ana.do("+match/concede")
    texts = [ana.do(f"+match/{each}") for each in ("report", "log", "log/story", "log/markdown")]
    texts.append(client.get(f"/sports/match/{number}/").content.decode())
    assert ["Cheat:" in text for text in texts] == [told] * 5


def test_a_host_can_put_the_pages_behind_a_login(game, client, settings):
    settings.SPORTSGAME_WEB_LOGIN = True
    ana = game.player("Ana")
    number = game.kick_off("tackleball", [ana], []).match_id
    ana.do("+match/concede")
    paths = ["", f"match/{number}/", "index.json", f"match/{number}.json", f"match/{number}.jsonl"]
    answers = [client.get(f"/sports/{path}") for path in paths]
    assert [each.status_code for each in answers] == [302, 302, 403, 403, 403]
    assert answers[1].url.endswith(f"login/?next=/sports/match/{number}/")
    assert client.get("/sports/play/").status_code == 200
    client.force_login(AccountDB.objects.get(id=ana.account.id))
    assert [client.get(f"/sports/{path}").status_code for path in paths] == [200] * 5
