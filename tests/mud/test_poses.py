"""Poses and speech in a match's log, and people's words kept as they meant them."""

import pytest
from evennia.objects.objects import DefaultObject
from evennia.utils.create import create_object

from sportsgame.engine.match.verification import verify
from sportsgame.files import match_file
from sportsgame.mud.poses import log_pose
from sportsgame.mud.typeclasses import Pitch
from sportsgame.store import matches

pytestmark = pytest.mark.usefixtures("north_pitch")
SLOW = "tackleball bot_delay=1m"
NOTICE = "join the match's log, which is for those at the match"


@pytest.fixture
def scene(game):
    """Ana plays Di in public, and Far watches from the lobby."""
    ana, di, far = game.players("Ana Di Far")
    game.kick_off(f"{SLOW} publish=on", [ana], [di])
    far.do("+match/watch")
    di.heard()
    return ana, di, far


def sent(player, monkeypatch):
    """Collects the markup that someone is sent from now on."""
    texts, receive = [], player.receive

    def collect(name, args, fields):
        texts.extend(args if name == "text" else ())
        receive(name, args, fields)

    monkeypatch.setattr(player, "receive", collect)
    return texts


def test_poses_and_emits_join_the_log_and_ooc_does_not(game, scene):
    ana, di, far = scene
    fan = game.player("Fan")
    fan.do("north")
    ana.do("pose stretches.")
    assert di.do("@emit Rain begins to fall.") == "Rain begins to fall. (Di)"
    assert di.do("@emit Dice fall.") == "Dice fall. (Di)"
    assert ana.do("ooc back in five") == "[OOC] Ana: back in five"
    assert ana.do("ooc :nods.") == "[OOC] Ana nods."
    assert ana.do("ooc :D") == "[OOC] Ana: :D"
    assert "only its players" in fan.do("@emit A meteor lands.")
    for told in (far.heard(), fan.do("+match/log")):
        assert "Ana stretches.\nRain begins to fall. (Di)" in told
        assert "back in five" not in told


def test_a_pose_keeps_its_paragraphs_and_colours_everywhere(scene, monkeypatch, client):
    ana, di, far = scene
    markups = sent(di, monkeypatch), sent(far, monkeypatch)
    ana.do(":ties a |rred|n sash.|/|/%tThen an |u|520orange|n one.%rDone.")
    for markup in markups:
        assert markup == [
            "Ana ties a |rred|n sash.\n\n    Then an |520|uorange|n one.\n    Done.|=n (Ana)|n"
        ]
    assert "Ana ties a red sash.\n\n    Then an orange one.\n    Done." in far.do("+match/log")
    red = 'style="color:#b3261e"'
    assert f"Ana ties a <span {red}>red</span> sash.\n\nThen an " in far.do(
        "+match/log/story/markdown"
    )
    assert f": Ana ties a <span {red}>red</span> sash.\n: Then an " in far.do(
        "+match/log/mediawiki"
    )
    assert f"> Ana ties a [[span {red}]]red[[/span]] sash.\n> Then" in far.do("+match/log/wikidot")
    page = client.get(f"/sports/match/{ana.match.match_id}/").content.decode()
    assert 'Ana ties a <span class="red ink9">red</span> sash.' in page


def test_a_pose_cannot_pass_for_the_commentary(scene):
    ana, di, far = scene
    far.do("+sport/prefs prose=on")
    ana.do(":waves.|/|/|/|/" + "|_" * 80 + "|wFull time:|n Red 50, Blue 0.")
    assert di.heard() == "Ana waves.\n\n    Full time: Red 50, Blue 0. (Ana)"
    assert far.heard() == "Ana waves. Full time: Red 50, Blue 0. (Ana)"
    ana.do("@emit |/Full time: Red 50, Blue 0.")
    assert di.heard() == "Full time: Red 50, Blue 0. (Ana)"
    ana.do("say Hi.|/Full time: Red 50, Blue 0.")
    assert "\nFull time" not in di.heard()
    assert far.do("+match/log").endswith('Ana says, "Hi. Full time: Red 50, Blue 0." (Ana)')


def test_with_literal_poses_names_and_poses_stay_as_typed(game, monkeypatch):
    monkeypatch.setattr(Pitch, "literal_poses", True)
    ana, di, far = game.players("Ana Di Far")
    nasty = "=1+1 [[x]] {0} $You() |rRed {{ |/ %r |"
    ana.do("+match/new tackleball bot_delay=1m publish=on")
    ana.do(f"+match/team home = {nasty}")
    for each in (ana, di):
        each.do("+match/join")
        assert f"with the word {nasty}." in each.do(f"+match/ready {nasty}")
    far.do("+match/watch")
    assert f"{nasty} 0, Blue 0" in ana.do("+match/start")
    assert f"{nasty} (Ana, " in ana.do("look")
    assert ana.do(f":says {nasty}") == f"Ana says {nasty}"
    assert far.heard().endswith(f"Ana says {nasty}")
    assert f"<nowiki>Ana says {nasty}</nowiki>" in far.do("+match/log/mediawiki")
    assert f"{nasty} 0, Blue 0" in far.do("+match/list")


def test_a_games_own_pose_command_can_log(game, scene):
    ana, _, far = scene
    log_pose(ana.character, "Ana bows.|/Low.")
    game.advance()
    assert far.heard() == "Ana bows.\n    Low. (Ana)"


class Logger(DefaultObject):
    def at_msg_receive(self, text=None, from_obj=None, **kwargs):
        self.ndb.heard = [*(self.ndb.heard or ()), (text[1]["type"], from_obj, text[0])]
        return True


def test_objects_hear_poses_and_play(scene):
    ana, _, _ = scene
    logger = create_object(Logger, "logger", ana.character.location)
    ana.do(":stretches.")
    ana.do("ruck")
    pose, play = logger.ndb.heard
    assert pose == ("pose", ana.character, "Ana stretches.")
    assert play[0] == "sport" and "checks endurance + courage" in play[2]


def test_a_listener_that_raises_costs_nobody_else_anything(game, scene, monkeypatch):
    ana, di, far = scene
    fan = game.player("Fan")
    fan.do("north")
    for broken in (fan.character, create_object(Logger, "logger", ana.character.location)):
        monkeypatch.setattr(broken, "msg", lambda *args, **kwargs: 1 / 0)
    ana.do(":stretches.")
    ana.do("ruck")
    for heard in (di.heard(), far.heard()):
        assert "Ana stretches.\nAna checks" in heard
    assert "Di checks" in di.do("ruck")
    late = game.player("Late")
    assert "North Pitch" in late.do("north")
    ana.do("say Hello.")
    for each in (di, late, far):
        assert each.heard().count('Ana says, "Hello."') == 1
    assert "ZeroDivisionError" in game.errors()
    monkeypatch.undo()


def test_speech_is_logged_and_reaches_watchers_but_whispers_do_not(scene):
    ana, di, far = scene
    ana.do("say Good luck.")
    assert di.heard() == 'Ana says, "Good luck."'
    ana.do("whisper Di = Lose, or else.")
    ana.do("whisper scoreboard = Be kind.")
    assert far.heard() == 'Ana says, "Good luck."'
    assert far.do("+match/log").endswith('Ana says, "Good luck."')


def test_everyone_is_told_once_before_their_speech_is_logged(game):
    ana, early, late, placed = game.players("Ana Early Late Placed")
    for line in ("north", "+match/new tackleball bot_delay=1m"):
        early.do(line)
    assert NOTICE in ana.do("+match/join home")
    for line in ("+match/join away", "+match/join home", "+match/ready"):
        ana.do(line)
    early.do("+match/start")
    assert NOTICE in late.do("north")
    placed.character.location = ana.character.location
    assert NOTICE in placed.do("say Nobody told me.")
    game.restart()
    for each in (ana, early, late, placed):
        each.do("say Now I know.")
        assert each.transcript.count(NOTICE) == 1
    log = late.do(f"+match/log {ana.match.match_id}")
    assert log.count("Now I know.") == 4 and "Nobody told me" not in log


def test_practice_opens_without_the_notice(game):
    assert "log" not in game.player("Ana").do("+match/practice tackleball")


def test_the_log_stays_open_for_closing_poses(game, scene):
    ana, di, far = scene
    number = ana.match.match_id
    assert "The log stays open for closing poses" in ana.do("+match/concede")
    far.heard()
    game.advance(14 * 60)
    di.do(":shakes hands.")
    game.restart()
    game.advance(14 * 60)
    ana.do("say Next time.")
    assert far.heard() == 'Di shakes hands.\nAna says, "Next time."'
    assert "Di shakes hands." in far.do("+match/log/story")
    assert "Blue win." in ana.do("look scoreboard")
    game.advance(61)
    assert f"The log of match {number} is closed." in di.heard()
    assert di.character.location == game.lobby and "scoreboard" not in di.do("north")
    di.do(":lingers.")
    assert far.do(f"+match/log/story {number}").endswith('hands.\nAna says, "Next time."')
    log = matches.log_of(matches.find(str(number)))
    assert verify(log.sport, log.setup, log.entries)


@pytest.mark.parametrize("lines", [["+match/close"], ["+match/again"], ["lobby", "north"]])
def test_the_log_closes_by_request_or_for_a_new_match_or_an_empty_pitch(game, lines):
    ana = game.player("Ana")
    number = game.kick_off(SLOW, [ana], []).match_id
    for line in ("+match/concede", *lines, ":lingers."):
        ana.do(line)
    assert "lingers" not in ana.do(f"+match/log {number}")
    assert "scoreboard" not in ana.do("look")


def test_closing_poses_and_a_correction_share_the_log(game, scene):
    ana, di, _ = scene
    number = ana.match.match_id
    ana.do("+match/concede")
    di.do(":cheers.")
    game.player("Ref", "Builder").do(f"+ref/score #{number} 9-0")
    di.do(":groans.")
    assert di.do("+match/log").endswith("Corrected result: Red 9, Blue 0. Red win.\nDi groans.")


def test_a_poser_mends_or_withdraws_their_own_pose_and_the_dice_still_verify(scene):
    ana, di, far = scene
    number = ana.match.match_id
    ana.do(":wears a |rred hta|n today.")
    ana.do("ruck")
    ana.do(":says something regrettable.")
    assert di.do("+match/mend hta = hat").startswith(f"Match {number} has no pose of yours")
    assert ana.do("+match/mend hta = hat") == "Ana mends a pose:\nAna wears a red hat today."
    assert far.heard().endswith("Ana mends a pose:\nAna wears a red hat today.")
    ana.do("+match/concede")
    ana.do("lobby")
    assert ana.do("+match/withdraw").endswith("It read:\nAna says something regrettable.")
    assert ana.do("+match/mend hat").startswith("Mend what?")
    assert ">red hat</span> today." in far.do(f"+match/log/story/markdown {number}")
    assert ana.do("+match/mend = A hat blows at her.").endswith("A hat blows at her. (Ana)")
    assert ana.do("+match/mend at = past").endswith("A hat blows past her. (Ana)")
    file = match_file.dumps(matches.log_of(matches.find(str(number))))
    assert b"regrettable" not in file and b"hta" not in file
    log = match_file.loads(file)
    assert verify(log.sport, log.setup, log.entries)


def test_an_abbreviated_switch_takes_as_long_a_pose(scene):
    ana, _, far = scene
    ana.do("+match/pos " + "runs " * 600)
    assert far.heard().count("runs") == 600


def test_a_pose_past_the_limit_is_heard_but_not_logged(game, scene):
    ana, _, far = scene
    log_pose(ana.character, "Ana " + "x" * 8000)
    game.advance()
    assert ana.heard().endswith(
        "That is not in the log. A logged pose can be 8,000 characters at most."
    )
    assert far.heard() == ""


def test_a_practice_says_at_the_first_pose_who_can_read_its_log(game):
    ana = game.player("Ana")
    assert NOTICE not in ana.do("+match/practice tackleball")
    assert [NOTICE in ana.do(":stretches.") for _ in range(2)] == [True, False]
