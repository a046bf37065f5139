"""In a game built on Evennia's rpsystem, where a character's key is a secret."""

import re

import pytest

from sportsgame.engine.match.verification import verify
from sportsgame.files import match_file
from tests.harness import SPORTS

SLOW = "tackleball bot_delay=1m"
MASK = "a hooded figure [masked]"
OPENING = MASK.capitalize()


@pytest.fixture(params=["characters", "everything"])
def cast(request, game, built_on):
    """Zorro is masked. Diana and Fiona go by their descriptions, and Ref is staff."""
    from evennia.contrib.rpg import rpsystem

    built_on(character=rpsystem.ContribRPCharacter)
    if request.param == "everything":
        built_on(room=rpsystem.ContribRPRoom, object=rpsystem.ContribRPObject)
    fiona, diana, zorro = game.players("Fiona Diana Zorro")
    zorro.do("mask a hooded figure")
    diana.do("sdesc a tall woman")
    fiona.do("sdesc a fan")
    fiona.transcript = diana.transcript = ""
    return zorro, diana, fiona, game.player("Ref", "Builder")


characters_only = pytest.mark.parametrize("cast", ["characters"], indirect=True)


@characters_only
def test_only_staff_learn_who_is_behind_a_mask(game, cast, client):
    zorro, diana, fiona, ref = cast
    number = game.kick_off(SLOW, [zorro], [diana]).match_id
    assert "You are watching" in fiona.do("+match/watch hooded")
    for line in (
        "ruck",
        "emote waves at /tall",
        "say Hola.",
        "ooc brb",
        "@emit Wind.",
        "+match/pause",
    ):
        zorro.do(line)
    assert f"{OPENING} checks endurance" in diana.transcript
    assert (
        f'{OPENING} waves at a tall woman.\n{OPENING} says, "Hola."\nWind. ({MASK})'
        in fiona.heard()
    )
    assert f"For staff: {MASK} is Zorro and a tall woman is Diana." in ref.do(f"+match {number}")
    for line in ("+match", "+match/invite Z", "+league/career hooded", "+sport/sheet hooded"):
        fiona.do(line)
    assert fiona.character.location == game.lobby and "Zorro" not in fiona.transcript
    assert ref.do("+match/watch Zorro").startswith("You are watching")
    assert fiona.do("+match/watch Zorro").startswith("Zorro is not playing.")
    zorro.do("+match/concede")
    zorro.do("emote bows")
    assert f"{MASK} is Zorro" in ref.do(f"+match/report {number}")
    assert f"{OPENING} bows." in diana.do("+match/log/story")
    diana.do("+match/report")
    pages = [client.get(f"/sports/match/{number}{end}").content for end in ("/", ".json", ".jsonl")]
    assert "Zorro" not in diana.transcript and not any(b"Zorro" in page for page in pages)
    log = match_file.loads(pages[2])
    assert verify(log.sport, log.setup, log.entries)
    assert [seat.person for seat in log.setup.seats if seat.person] == [1, 2]
    assert not re.search(rb'"(id|person)":%d\b' % zorro.character.id, pages[2])


@characters_only
@pytest.mark.parametrize("sport", SPORTS)
def test_every_prompted_move_can_be_typed_among_descriptions(game, cast, sport):
    zorro, diana, fiona, _ = cast
    script = game.kick_off(f"{sport} preset=quick bot_delay=0.05", [zorro], [diana])
    fiona.do("+match/watch")
    match, made = script.match, 0
    while not match.result and made < 6:
        game.advance(1)
        for player in (zorro, diana):
            for seat in set(script.hosted.seats_of(player.character)) & set(match.wait.seats):
                before, offers = match.n, match.sport.offers(match.play, seat)
                said = player.do([offer.command for offer in offers if offer.complete][-1])
                assert match.n > before, said
                made += 1
    assert made and not re.search("Zorro|Diana", fiona.transcript + fiona.do("+match/log"))


@characters_only
def test_a_mask_put_on_after_joining_counts_and_any_word_of_it_names_its_wearer(game, cast):
    zorro, diana, _, _ = cast
    zorro.do("+match/new tackleball bot_delay=1m")
    for each in (zorro, diana):
        each.do("+match/join home")
    diana.do("mask a red fox")
    diana.do("+match/ready")
    assert f"Red ({MASK}, a red fox [masked] and" in zorro.do("+match/start")
    assert zorro.match.match.play.find_seat("fox") == "h2"


@characters_only
def test_a_healer_and_a_patient_keep_their_masks(game, cast):
    zorro, diana, fiona, ref = cast
    game.kick_off("knockm", [diana], [zorro, ref])
    diana.do("swing hooded", [8] * 5 + [3, 8] + [3] * 5)
    zorro.do("pleave")
    assert f"Fiona heals 1 of {MASK}'s damage" in fiona.do("+roll Potions", [8] + [3] * 5)
    assert fiona.do("+heal Z").endswith(f"Choose {MASK}.")
    assert "Zorro" not in fiona.transcript + diana.transcript


@characters_only
def test_speech_in_a_language_is_not_translated_for_the_log(game, cast):
    zorro, _, _, _ = cast
    game.kick_off(SLOW, [zorro], [])
    zorro.do('emote mutters elvish"the key is under the mat"')
    assert zorro.do("+match/log").endswith(f"{OPENING} mutters something in elvish")


def test_props_and_bots_can_be_looked_at(cast):
    zorro, *_ = cast
    zorro.do(f"+match/practice {SLOW}")
    for thing in ("ball", "tackleball"):
        assert "The ball is loose at 50m." in zorro.do(f"look {thing}")
    assert "Bolt plays for Red." in zorro.do("look Bolt")
    assert "Red 0, Blue 0" in zorro.do("look scoreboard")
    assert "A normal person" not in zorro.do("look")


def alias_of(character):
    return character.db.alias or character.key


def test_a_host_can_supply_the_names(game, settings):
    settings.SPORTSGAME_NAMES = f"{__name__}.alias_of"
    zorro, di = game.players("Zorro Di")
    zorro.character.db.alias = "|rThe Fox"
    game.kick_off(SLOW, [zorro], [di])
    for line in (":bows.", "say Hola.", "ruck"):
        zorro.do(line)
    log = di.do("+match/log")
    assert 'The Fox bows.\nThe Fox says, "Hola."\nThe Fox checks' in log and "Zorro" not in log
