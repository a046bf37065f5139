"""A match is not a room: by default we move nobody and make nothing."""

import pytest
from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command
from evennia.objects.models import ObjectDB
from evennia.utils.create import create_object

SLOW = "tackleball bot_delay=1m"
SPORTS = ("tackleball", "knockm", "footbomb", "piggyback")


def whereabouts():
    return dict(ObjectDB.objects.values_list("id", "db_location"))


def test_a_private_match_carries_nothing_into_a_cell(apart, settings):
    ana, bo = apart
    create_object(settings.BASE_OBJECT_TYPECLASS, "key", bo.character)
    for line in ("+match/new knockm private=on", "+match/invite Bo", "+match/join"):
        ana.do(line)
    for line in ("+match/join", "drop key"):
        bo.do(line)
    assert "Could not find" in ana.do("get key") and "not available" in ana.do("out")
    assert (ana.character.location.key, ana.character.contents) == ("Ana's cell", [])


@pytest.mark.parametrize("sport", SPORTS)
def test_a_whole_practice_is_played_from_a_cell(game, apart, green, sport):
    (ana, _), before = apart, whereabouts()
    opening = ana.do(f"+match/practice {sport}")
    script = ana.match
    assert " look" not in opening and script.pitch is None
    assert script.make_prop("sportsgame.mud.typeclasses.Ball", "ball") is None
    match, typed = script.match, 0
    while typed < 5:
        game.advance(1)
        for seat in set(script.hosted.seats_of(ana.character)) & set(match.wait.seats):
            n, offers = match.n, match.sport.offers(match.play, seat)
            said = ana.do(next(offer.command for offer in offers if offer.complete))
            assert match.n > n, said
            typed += 1
        typed += 5 * bool(match.result)
    if not match.result:
        drawn = [
            "".join(s.text for s in row) for row in match.sport.draw(match.play, match.voice())
        ]
        assert "\n".join(drawn) in ana.do("+match") and whereabouts() == before
        assert "Usage:" in ana.do(f"help {match.sport.verbs[0].name}")
        ana.do("+match/leave")
    assert "not available" in ana.do(match.sport.verbs[0].name) and whereabouts() == before


def test_a_friendly_is_played_between_two_rooms_and_outlasts_a_restart(game, apart, green):
    (ana, bo), before = apart, whereabouts()
    assert "is forming" in ana.do(f"+match/new {SLOW}") and ana.match.pitch is None
    for each, line in ((ana, "join"), (bo, "join"), (bo, "ready"), (ana, "start")):
        each.do(f"+match/{line}")
    game.restart()
    assert "Ana checks" in ana.do("ruck") and "Your call" in bo.transcript
    bo.log_out()
    bo.log_in()
    assert "Bo checks" in bo.do("ruck")
    assert ana.do("ooc brb") == "[OOC] Ana: brb" and "[OOC] Ana: brb" in bo.heard()
    assert ana.do("huddle left") == "[Red huddle] Ana: left" and bo.heard() == ""
    assert whereabouts() == before


def test_poses_are_addressed_to_the_match_and_the_room_has_none_of_them(game, apart):
    (ana, bo), guard = apart, game.player("Guard")
    guard.character.location = ana.character.location
    number = game.kick_off(SLOW, [ana], [bo]).match_id
    assert "+match/pose <text>" in bo.transcript
    ana.do("say Only the guard hears this.")
    guard.heard(), bo.heard()
    for line in ("pose stretches.", "pose 's hat falls.\nIt rolls.", "pose Ana bows.", "say Hi."):
        ana.do(f"+match/{line}")
    scene = """Ana stretches.\nAna's hat falls.\n    It rolls. (Ana)\nAna bows.\nAna says, "Hi.\""""
    assert bo.heard() == scene and guard.heard() == ""
    assert bo.do("+match/log").endswith(f"50m.\n{scene}")
    assert ana.do("+match/pose").startswith("Pose what?")
    assert "closing poses by +match/pose" in bo.do("+match/concede")
    game.restart()
    assert bo.do(f"+match/pose #{number} sulks.") == "Bo sulks." and "Bo sulks." in ana.heard()
    assert bo.do("ooc gg") == ana.heard() == "[OOC] Bo: gg"
    assert "is closed" in ana.do("+match/close")
    assert ana.do(f"+match/say #{number} Late.").endswith("its log is closed.")
    assert ana.do("+match/log/story").endswith("Bo sulks.")
    assert "You go OOC" in bo.do("ooc")


def test_a_lobby_has_talk_that_no_log_keeps(apart):
    ana, bo = apart
    for each, line in ((ana, f"new {SLOW}"), (bo, "join"), (ana, "join"), (bo, "ready")):
        each.do(f"+match/{line}")
    assert ana.do("+match/say Ready?") == bo.heard() == 'Ana says, "Ready?"'
    ana.do("+match/start")
    assert "Ready?" not in ana.do("+match/log")


def test_a_pose_order_asks_for_what_will_be_heard(game, apart):
    ana, bo = apart
    game.kick_off(f"{SLOW} pace=posed", [ana], [bo])
    ana.do("ruck", [9] * 6)
    bo.do("ruck")
    assert "Your pose: +match/pose <text>, or +match/skip." in ana.transcript
    assert ana.match.match.status.posing == "h1"
    ana.do("+match/pose dives in.")
    assert ana.match.match.status.posing != "h1"


class Own(Command):
    def func(self):
        self.msg("The game's own.")


def a_command(player, key, on="character"):
    cmdset = CmdSet()
    cmdset.add(Own(key=key))
    getattr(player, on).cmdset.add(cmdset)


def an_exit(player, key):
    here = player.character.location
    way = create_object("evennia.objects.objects.DefaultExit", key, here, destination=here)
    way.locks.add("traverse:false()")
    way.db.err_traverse = "The game's own."


def a_nick(player, key):
    a_command(player, "wave")
    player.character.nicks.add(f"{key} $1", "wave $1")
    player.character.nicks.add(key, "wave")


TAKERS = {
    "command": a_command,
    "marked command": lambda player, key: a_command(player, f"+{key}"),
    "account's command": lambda player, key: a_command(player, key, "account"),
    "exit": an_exit,
    "nick": a_nick,
}


@pytest.mark.parametrize("taker", TAKERS)
def test_the_games_word_wins_and_we_show_what_works(game, apart, taker):
    ana, _ = apart
    TAKERS[taker](ana, "ruck")
    opening = ana.do(f"+match/practice {SLOW}")
    assert "This game has its own ruck, so type +play ruck." in opening
    assert "Your call: +play ruck (" in opening and ana.do("+odds").startswith("+play ruck (")
    assert ana.do("ruck") == "The game's own."
    assert ana.do("run").endswith("so type +play ruck.")
    assert "Ana checks" in ana.do("+play ruck", [9] * 6)
    game.advance(60)
    assert "Your call: run (" in ana.heard()


def test_the_games_own_ooc_wins(game, apart):
    ana, bo = apart
    a_command(ana, "ooc")
    game.kick_off(SLOW, [ana], [bo])
    assert "+match/ooc <text> stays out" in ana.transcript
    assert ana.do("ooc hi") == "The game's own." and ana.do("+match/ooc hi") == "[OOC] Ana: hi"


def test_a_match_opened_on_a_free_pitch_is_held_there_and_no_other_is(game, green):
    ana, bo, cy, di = game.players("Ana Bo Cy Di")
    for each in (ana, cy, di):
        each.do("green")
    di.do("+match/practice knockm bot_delay=1m")
    ana.do(f"+match/new {SLOW}")
    cy.do("+match/new footbomb")
    assert [each.match.pitch for each in (ana, cy, di)] == [green, None, None]
    assert bo.do(f"+match/join {ana.match.match_id}").endswith("Walk there first.")
    for line in ("join", "start"):
        ana.do(f"+match/{line}")
    assert {"tackleball", "scoreboard", "Bolt"} <= {each.key for each in green.contents}
    assert "Ana checks" in ana.do("ruck") and "Cy joins" in cy.do("+match/join")
    assert "FS3" in di.do("roll Beater") and di.match.sport.key == "knockm"


def test_at_a_real_pitch_only_those_who_are_there_are_heard(game, green):
    ana, bo, fan = game.players("Ana Bo Fan")
    for each in (ana, bo):
        each.do("green")
    game.kick_off(SLOW, [ana], [bo])
    fan.do("+match/watch")
    bo.do("out")
    ana.heard()
    for who, line in ((bo, "pose waves."), (bo, "say Hi."), (fan, "cheer Go!"), (fan, "say Hi.")):
        assert who.do(f"+match/{line}").endswith("Walk there to be heard.")
    assert ana.heard() == ""
    assert bo.do("+match").endswith("You are off the pitch. Walk to Village Green.")
    assert "Bo checks" in bo.do("ruck")
    fan.do("green")
    fan.do("+match/cheer Go!")
    assert ana.do("+match/pose waves.") == "Ana waves." and fan.heard() == "Ana waves."
    assert "[Stands] Fan: Go!" in ana.transcript and ana.do("+match/log").count("Ana waves.") == 1


def test_a_deleted_pitch_leaves_its_match_with_none(game, green):
    ana = game.player("Ana")
    ana.do("green")
    script = game.kick_off(SLOW, [ana], [])
    green.delete()
    game.advance()
    assert script.pitch is None and "Ana checks" in ana.do("ruck")
    assert not ObjectDB.objects.filter(db_key__in=["Bolt", "scoreboard", "tackleball"])


WAYS_OF_BEING_HEARD = [
    "+match/pose waves.", "+match/say Hi.", "+match/ooc Hi.", "+match/huddle Hi.", "ooc Hi.",
    "huddle Hi.", "+match/mend = Ana signals.", "+match/invite Fan", "+play ruck",
]  # fmt: skip


def test_the_lock_covers_every_way_of_being_heard(game, apart, settings):
    settings.SPORTSGAME_PLAY_LOCK = "not tag(prisoner)"
    (ana, bo), fan = apart, game.player("Fan")
    game.kick_off(SLOW, [ana, bo], [])
    ana.do("+match/pose waits.")
    fan.do("+match/watch")
    for each in (ana, fan):
        each.character.tags.add("prisoner")
    bo.heard()
    assert {ana.do(line) for line in WAYS_OF_BEING_HEARD} == {
        "Ana is not free to go to a match just now."
    }
    assert "is not free" in fan.do("+match/cheer Help!") and bo.heard() == ""


def test_a_locked_out_poser_is_heard_by_the_room_alone(game, green, settings):
    settings.SPORTSGAME_PLAY_LOCK = "not tag(prisoner)"
    ana, far = game.players("Ana Far")
    ana.do("green")
    game.kick_off(SLOW, [ana], [])
    far.do("+match/watch")
    ana.character.tags.add("prisoner")
    assert "That is not in the log" in ana.do("say Help!") and far.heard() == ""


def test_the_pages_chat_from_home_is_in_no_log(game, green):
    ana, bo = game.players("Ana Bo")
    for each in (ana, bo):
        each.do("green")
    game.kick_off(SLOW, [ana], [bo])
    bo.do("+match/concede")
    ana.send("sport_talk", command="say", words="Aside.")
    ana.send("sport_talk", command="emote", words="yawns.")
    ana.do("say For the log.")
    assert 'Ana says, "Aside."\nAna yawns.' in bo.heard()
    assert ana.do("+match/log/story").endswith('Red win.\nAna says, "For the log."')
    assert "refused" in ana.send("sport_talk", command="quit", words="")


@pytest.mark.parametrize("role", ["player", "referee", "player after full time"])
def test_words_go_to_ones_own_match_and_not_to_the_one_on_this_pitch(game, green, pages, role):
    ana, cy, di, ref = *game.players("Ana Cy Di"), game.player("Ref", "Builder")
    game.kick_off(f"{SLOW} private=on", [cy], [di], ref)
    speaker = ref if role == "referee" else cy
    for each in (ana, speaker):
        each.do("green")
    game.kick_off(f"{SLOW} publish=on", [ana], [])
    if "full time" in role:
        di.do("+match/concede")
    for line in ("+match/pose weeps SECRET.", "ooc SECRET"):
        speaker.do(line)
    assert di.heard().count("SECRET") == 2 and "SECRET" not in ana.transcript + pages(2)
