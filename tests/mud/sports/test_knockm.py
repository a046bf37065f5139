"""Knock'M in the MUD: bludgers, damage, the trophy, and rolls by hand."""

import re

import pytest
from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command

from tests.harness.inside import bludgers, damage_of
from tests.sports.knockm.matches import hits, rolls, watch

pytestmark = pytest.mark.usefixtures("demo_rooms")

KNOCK_OFF, BLOCK = rolls(5, 1), rolls(1, 2)


def damage(*players):
    return damage_of(*(player.name for player in players))


def test_three_against_two_beside_a_tackleball_match(game):
    ana, bob, cyd, dee, eve, spleen, red, blue = game.players("Ana Bob Cyd Dee Eve Spleen Gus Hal")
    referee = game.player("Hooch", "Builder")
    rugby = game.kick_off("tackleball bot_delay=60", [red], [blue])
    prize = "|rButterbeer|n {x} $You()"
    referee.do("east")
    for player in (dee, eve):
        player.do("+sport/prefs detail=dice")
    options = f'knockm trophy=on healing_hour=1h prize="{prize}"'
    number = game.kick_off(options, [ana, bob, cyd], [dee, eve], referee).match_id
    spleen.do("east")
    assert f"for the Golden Bludger, and the prize: {prize}" in ana.heard()
    assert "ten bludgers" in spleen.do("look")
    assert "one of 10 in the air" in spleen.do("look bludger")
    assert "Gold to take the free swing" in ana.do("+match")

    # The free swing, then initiative: Dee and Eve, and after them Ana, Bob and Cyd.
    said = eve.do("+roll Eve=Beater vs. Cyd=Broomflying", rolls(2, 1) + rolls(2, 1) + rolls(2, 1))
    assert "<FS3> Eve rolls Beater: Good Success (2)." in said
    assert "Cyd OUT!" in said
    said = dee.do("swing/line Ana", watch(referee=3, cheater=1))
    assert "<FS3> Hooch rolls Awareness: Good Success (3)." in said
    assert "Dee OUT! That is for cheating." in said
    assert "Cyd is back next round" in eve.do("swing Ana", BLOCK)

    assert "3 successes" in red.do("ruck", [9, 9, 8, 2, 2, 2])
    assert "Dee is back next round" in ana.do("swing Eve", BLOCK)
    said = bob.do("swing Eve", BLOCK + rolls(1, 2, 5, 3, 4))
    assert re.search(r"Cyd IN!.*Dee IN!.*Round 2", said, re.DOTALL)
    assert "ELIMINATED, with damage 4" in cyd.do("swing Eve", KNOCK_OFF)
    assert re.search("stands.*Arena Lobby", eve.do("pleave"), re.DOTALL)
    assert "East Pitch" in eve.do("+match/join")

    assert ana.do("heal Eve").startswith("You are playing in a match.")
    assert spleen.do("heal Ana") == "Ana is not hurt."
    said = spleen.do("+roll Potions", hits(3))
    assert "<FS3> Spleen rolls Potions: Good Success (3)." in said
    assert "Eve will be fit in 2 hours of the story" in said
    assert "has had this hour's roll" in spleen.do("heal Eve")
    assert "out of this match for good" in eve.do("swing Ana")

    assert "Ana rolls Broomflying + Reaction" in referee.do("+roll/force Ana=Broomflying+Reaction")
    dee.do("swing Ana", BLOCK)
    said = referee.do("+roll Bob=Beater vs Dee=Broomflying", rolls(3, 1))
    assert f"Silver take the Golden Bludger, and the prize: {prize}" in said
    assert "Full time: Silver 3, Gold 0. Silver win." in said
    assert (bludgers(), damage(ana, dee, eve)) == (0, [0, 1, 4])
    spleen.do("lobby")
    assert f"match {number}: Silver (Ana, Bob and Cyd)." in spleen.do("read trophy")
    listed = spleen.do("+league/trophies").splitlines()[-1]
    assert listed.startswith("Golden Bludger, ") and listed.endswith("Silver (Ana, Bob and Cyd)")

    assert "Gus wins the ruck" in blue.do("ruck", [9, 2, 2, 2, 2, 2])
    assert rugby.match.n == 2
    assert "FS3" not in red.transcript + blue.transcript
    assert "ruck" not in ana.transcript
    assert "not available" in red.do("swing Hal")


def test_damage_keeps_its_bearer_out_until_it_heals(game):
    ana, dee, eve = game.players("Ana Dee Eve")
    game.kick_off("knockm healing_hour=1h", [ana], [dee, eve])
    assert "Gold win" in ana.do("swing Dee", rolls(-1, 1))
    assert "Damage 4: fit in 4 hours of the story" in ana.do("+sport/sheet knockm")
    assert ana.do("penter D1").startswith("Ana has damage 4")
    dee.do("penter D2")
    assert ana.do("+match/join").startswith("Ana has damage 4")
    assert ana.do("heal me").startswith("You cannot heal yourself.")
    assert eve.do("heal Zed") == "There is no patient called 'Zed'. Choose Ana."
    ana.do("lobby")
    eve.do("lobby")
    eve.do("+sport/set knockm potions=6 beater=2")
    said = eve.do("heal Ana", hits(5, of=8))
    assert re.search(r"Eve rolls Potions.*leaves none.*1 hour of", said, re.DOTALL)
    assert "Kick-off!" in ana.do("+match/practice knockm")


def test_untended_damage_heals_and_says_so(game):
    ana, dee, eve = game.players("Ana Dee Eve")
    game.kick_off("knockm healing_hour=1h", [ana], [dee, eve])
    ana.do("swing Dee", rolls(3, 1) + rolls(1, 2))
    ana.do("+match/concede")
    game.advance(3599)
    assert "fit for Knock'M again" not in dee.heard()
    game.advance(1)
    assert "fit for Knock'M again" in dee.heard()
    dee.do("north")
    assert "Dee joins Gold" in dee.do("penter D2")


def test_undo_takes_damage_back_and_abandoning_clears_the_bludgers(game):
    ana, dee, eve = game.players("Ana Dee Eve")
    referee = game.player("Hooch", "Builder")
    number = game.kick_off("knockm healing_hour=1h trophy=on", [ana], [dee, eve], referee).match_id
    ana.do("swing Dee", KNOCK_OFF)
    assert (bludgers(), damage(dee)) == (6, [4])
    referee.do("+ref/undo")
    ana.do("swing Eve", rolls(3, 1))
    assert damage(dee, eve) == [0, 0]
    assert referee.do("heal Eve").startswith("Eve is still in the match.")
    referee.do("+ref/abandon")
    assert (bludgers(), damage(dee, eve)) == (0, [0, 1])
    referee.do("lobby")
    assert f"match {number}:" not in referee.do("look golden bludger")


def test_a_corrected_result_is_engraved_afresh_with_names_as_typed(game):
    ana, dee = game.players("Ana Dee")
    referee = game.player("Hooch", "Builder")
    team = "|g{Rats}$You()"
    ana.do("+match/new knockm preset=camp")
    number = ana.match.match_id
    ana.do(f"+match/team away={team}")
    ana.do("penter D1")
    dee.do(f"+match/join {number} away")
    dee.do("+match/ready")
    ana.do("+match/start")
    dee.do("+match/concede")
    assert f"match {number}: Silver (Ana)." in referee.do("look trophy")
    referee.do(f"+ref/forfeit #{number} Silver")
    engraved = referee.do("look trophy")
    assert f"match {number}: {team} (Dee)." in engraved
    assert f"match {number}: Silver" not in engraved


def test_the_forms_that_players_know_on_an_empty_pitch(game):
    ana, bob = game.players("Ana Bob")
    for player in (ana, bob):
        player.do("north")
    said = ana.do("+roll Ana=Beater+5 vs Bob=Broomflying", hits(3, of=11) + hits(1))
    assert "<FS3> Ana rolls Beater+5: Good Success (3)." in said
    assert said.endswith("Solid Victory for Ana.")
    assert ana.do("+roll Potions", hits(1)).startswith("<FS3> Ana rolls Potions: Success (1).")
    assert ana.do("+roll/force Bob=Beater").startswith("Only staff")
    assert ana.do("+roll Bob=Beater").startswith("You can only make a roll that you are part of.")
    assert ana.do("penter E1").startswith("Players enter at D1 or D2.")
    assert "Ana joins Gold." in ana.do("penter D2")
    assert "Bob joins Silver." in bob.do("penter d1")
    assert "moves the players itself" in bob.do("pmove E1")
    assert "Bob leaves the match." in bob.do("pleave")
    ana.do("+match/start")
    bob.do("north")
    assert bob.do("+roll Ana=Beater vs Bob=Broomflying").startswith("Only the referee")
    said = bob.do("+roll Bob=Awareness vs. Ana=Stealth")
    assert said.startswith("The match rolls Awareness against Stealth itself.")
    assert "Bob rolls Stealth" in bob.do("+roll Stealth")


class GamesOwnCommand(Command):
    def func(self):
        self.msg(f"The game's {self.key}.")


def test_a_games_own_heal_and_read_are_left_alone(game):
    from sportsgame.mud.cmdsets import SportsCmdSet

    ana, both = game.player("Ana"), CmdSet()
    for each in (GamesOwnCommand(key="heal"), GamesOwnCommand(key="read"), SportsCmdSet):
        both.add(each)
    ana.character.cmdset.add(both)
    assert ana.do("heal Bob") == "The game's heal."
    assert ana.do("read trophy") == "The game's read."
    assert ana.do("+heal me").startswith("You cannot heal yourself.")


def knocked_off(game, *options, referee=None):
    """Ana has knocked Dee off with her free swing, and round 1 has begun with hers."""
    ana, dee, eve = game.players("Ana Dee Eve")
    game.kick_off(" ".join(["knockm healing_hour=1h", *options]), [ana], [dee, eve], referee)
    ana.do("swing Dee", KNOCK_OFF)
    return ana, dee, eve


def test_a_healer_rolls_at_a_station_and_the_games_own_roll_is_left_alone(game):
    _, dee, _ = knocked_off(game)
    spleen = game.player("Spleen")
    own = CmdSet()
    own.add(GamesOwnCommand(key="roll"))
    spleen.character.cmdset.add(own)
    assert spleen.do("+roll Potions") == "The game's roll."
    dee.do("pleave")
    assert spleen.do("+roll Athletics") == "The game's roll."
    said = spleen.do("+roll Potions", hits(3))
    assert "<FS3> Spleen rolls Potions: Good Success (3)." in said
    assert "Spleen heals 3 of Dee's damage" in dee.heard()


def test_pleave_leaves_the_pitch_and_its_pose_order(game):
    ana, dee, eve = knocked_off(game, "pace=posed")
    assert "Dee to pose (3:00), then Ana to swing" in eve.heard()
    assert "Your call" not in ana.transcript.rpartition("ELIMINATED")[2]
    dee.do("pleave")
    assert dee.character.location == game.lobby
    assert "Your call: swing" in ana.heard()
    ana.do("+match/concede")
    assert "Full time" in dee.heard()
    assert "Arena Lobby" in eve.do("pleave")


def test_someone_who_walked_in_walks_out_with_pleave(game):
    ana = game.player("Ana")
    for line in ("north", "penter D1"):
        ana.do(line)
    assert "Arena Lobby" in ana.do("pleave")


def test_the_referee_breaks_a_tie_as_by_hand(game):
    ana, bob, ref = *game.players("Ana Bob"), game.player("Hooch", "Builder")
    for each in (ana, bob, ref):
        each.do("north")
    tie_break = "+roll Ana=Broomflying + Reaction vs Bob=Broomflying + Reaction"
    assert "Solid Victory for Bob.\nHooch called for that roll." in ref.do(tie_break, rolls(1, 3))
    game.kick_off("knockm", [ana], [bob], ref)
    assert "Marginal Victory for Ana.\nReferee Hooch called" in ref.do(tie_break, rolls(2, 1))
    assert "A draw." in ref.do(tie_break, rolls(2, 2))
    assert "Both fail." in ref.do(tie_break, rolls(0, 0))
    assert "Marginal Victory for Ana." in bob.do("+match/log")
    assert bob.do(tie_break).startswith("The match rolls initiative")


def test_calling_a_return_by_hand_points_to_recall(game):
    ana, _, eve = knocked_off(game)
    said = eve.do("ooc Dee RETURN!")
    assert said.startswith("[OOC] Eve: Dee RETURN!") and said.endswith("recall Dee")
    assert ana.heard() == "[OOC] Eve: Dee RETURN!"
    assert eve.do("ooc I shall return") == "[OOC] Eve: I shall return"


@pytest.mark.parametrize(("option", "told"), [("on", True), ("off", False)])
def test_an_unspotted_cheat_can_be_kept_out_of_the_story(game, option, told):
    ana, dee, eve = game.players("Ana Dee Eve")
    game.kick_off(f"knockm commentary=bare reveal_cheats={option}", [ana], [dee, eve])
    ana.do("swing/line Dee", watch(1, 2) + hits(2, of=11) + hits(1))
    ana.do("swing Eve", BLOCK)
    eve.do("swing/head Ana", watch(3, 1))
    story = ana.do("+match/log/story")
    assert [word in story for word in ("over the line", "Ana rolls Stealth", "+5")] == [told] * 3
    assert "Dee OUT!" in story and "Eve is caught before the swing." in story


def test_between_sets_nobody_is_a_patient_and_only_the_last_sets_damage_is_carried(game):
    ana, dee, eve, spleen = game.players("Ana Dee Eve Spleen")
    game.kick_off("knockm sets=3 healing_hour=1h", [ana], [dee, eve])
    spleen.do(f"+match/watch {ana.match.match_id}")
    spleen.character.location = ana.character.location
    ana.do("swing Dee", KNOCK_OFF + rolls(1, 1))
    assert dee.do("pleave").startswith("You are still in the match.")
    assert spleen.do("heal Dee").startswith("Dee is still in the match.")
    said = ana.do("swing Eve", KNOCK_OFF)
    assert "Silver 1, Gold 0 | set 2, 1 against 2 | Ana to take the free swing" in said
    ana.do("swing Dee", rolls(3, 1) + rolls(1, 1))
    assert "Full time: Silver 2, Gold 0." in ana.do("swing Eve", KNOCK_OFF)
    assert damage(ana, dee, eve) == [0, 1, 4]


@pytest.mark.parametrize("typed", ["", "turn_time=45s", "preset=quick", "team_size=1 sets=1"])
def test_a_practice_opens_with_the_learners_prompt(game, typed):
    ana = game.player("Ana")
    game.load_dice(rolls(0, 6) if "team_size" in typed else rolls(0, 6, 5, 4, 3, 2))
    said = ana.do(f"+match/practice knockm {typed}")
    assert re.search(r"Hint: The first figure.*\nYour call: swing .*40%; you out 18%", said)
