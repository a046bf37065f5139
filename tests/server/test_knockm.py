import re

import pytest

from tests.harness.arena import kick_off, match_number
from tests.sports.knockm.matches import hits, rolls, watch

pytestmark = pytest.mark.server

KNOCK_OFF, BLOCK = rolls(5, 1), rolls(1, 2)


def bludgers(arena):
    return arena.run("""
        from sportsgame.mud.sports.knockm import Bludger
        Bludger.objects.count()
    """)


def damage(arena, *names):
    return arena.run(f"""
        from sportsgame.mud.sports.knockm.infirmary import chart_of
        [chart_of(search(name)).damage for name in {names}]
    """)


def load_healing(arena, faces):
    """Load the next roll that belongs to no match."""
    arena.run(f"""
        from sportsgame.engine.dice import LoadedDice
        from sportsgame.mud.sports.knockm import infirmary
        def once(honest=infirmary.fresh_dice):
            infirmary.fresh_dice = honest
            return LoadedDice({faces})
        infirmary.fresh_dice = once
    """)


def begin(arena, options, home, away, referee=None):
    """Kick off, and return a function that types a line with loaded dice."""
    number = kick_off(f"knockm {options}", home, away, referee)

    def move(client, line, faces=()):
        arena.load_dice(number, faces)
        return client.do(line)

    return number, move


def test_three_against_two_beside_a_tackleball_match(arena):
    ana, bob, cyd, dee, eve, spleen, red, blue = arena.players("Ana Bob Cyd Dee Eve Spleen Gus Hal")
    referee = arena.player("Hooch", "Builder")
    rugby = kick_off("tackleball bot_delay=60", [red], [blue])
    prize = "|rButterbeer|n {x} $You()"
    referee.do("east")
    number, move = begin(
        arena, f'trophy=on healing_hour=1h prize="{prize}"', [ana, bob, cyd], [dee, eve], referee
    )
    spleen.do("east")
    assert f"for the Golden Bludger, and the prize: {prize}" in ana.heard()
    assert "ten bludgers" in spleen.do("look")
    assert "one of 10 in the air" in spleen.do("look bludger")
    assert "Gold to take the free swing" in ana.do("+match")

    # The free swing, then initiative: Dee and Eve, and after them Ana, Bob and Cyd.
    said = move(
        eve, "+roll Eve=Beater vs. Cyd=Broomflying", rolls(2, 1) + rolls(2, 1) + rolls(2, 1)
    )
    assert "<FS3> Eve rolls Beater: Good Success (2)." in said
    assert "Cyd OUT!" in said
    said = move(dee, "swing/line Ana", watch(referee=3, cheater=1))
    assert "<FS3> Hooch rolls Awareness: Good Success (3)." in said
    assert "Dee OUT! That is for cheating." in said
    assert "Cyd is back next round" in move(eve, "swing Ana", BLOCK)

    arena.load_dice(rugby, [9, 9, 8, 2, 2, 2])
    assert "3 successes" in red.do("ruck")
    assert "Dee is back next round" in move(ana, "swing Eve", BLOCK)
    said = move(bob, "swing Eve", BLOCK + rolls(1, 2, 5, 3, 4))
    assert re.search(r"Cyd IN!.*Dee IN!.*Round 2", said, re.DOTALL)
    assert "ELIMINATED, with damage 4" in move(cyd, "swing Eve", KNOCK_OFF)
    assert "stands" in eve.do("pleave")

    assert ana.do("heal Eve").startswith("You are playing in a match.")
    assert spleen.do("heal Ana") == "Ana is not hurt."
    load_healing(arena, hits(3))
    said = spleen.do("+roll Potions")
    assert "<FS3> Spleen rolls Potions: Good Success (3)." in said
    assert "Eve will be fit in 2 hours of the story" in said
    assert "has had this hour's roll" in spleen.do("heal Eve")
    assert "out of this match for good" in eve.do("swing Ana")

    assert "Ana rolls Broomflying + Reaction" in referee.do("+roll/force Ana=Broomflying+Reaction")
    move(dee, "swing Ana", BLOCK)
    said = move(referee, "+roll Bob=Beater vs Dee=Broomflying", rolls(3, 1))
    assert f"Silver take the Golden Bludger, and the prize: {prize}" in said
    assert "Full time: Silver 3, Gold 0. Silver win." in said
    assert (bludgers(arena), damage(arena, "Ana", "Dee", "Eve")) == (0, [0, 1, 4])
    spleen.do("lobby")
    assert f"match {number}: Silver (Ana, Bob and Cyd)." in spleen.do("read trophy")

    arena.load_dice(rugby, [9, 2, 2, 2, 2, 2])
    assert "Gus wins the ruck" in blue.do("ruck")
    assert arena.run(f"script({rugby}).match.n") == 2
    assert "FS3" not in red.transcript + blue.transcript
    assert "ruck" not in ana.transcript
    assert "not available" in red.do("swing Hal")


def test_practice_on_auto_reaches_full_time_and_leaves_nothing(arena):
    ana = arena.player("Ana")
    ana.send("+match/practice knockm bot_delay=0.05")
    ana.send("+match/auto")
    assert "Knock'M: bat bludgers" in ana.expect("Full time:")
    ana.heard()
    assert (bludgers(arena), damage(arena, "Ana")) == (0, [0])


def test_damage_keeps_its_bearer_out_until_it_heals(arena):
    ana, dee, eve = arena.players("Ana Dee Eve")
    _, move = begin(arena, "healing_hour=1h", [ana], [dee, eve])
    assert "Gold win" in move(ana, "swing Dee", rolls(-1, 1))
    assert "Damage 4: fit in 4 hours of the story" in ana.do("+sport/sheet knockm")
    assert ana.do("penter D1").startswith("Ana has damage 4")
    dee.do("penter D2")
    assert ana.do("+match/join").startswith("Ana has damage 4")
    assert ana.do("heal me").startswith("You cannot heal yourself.")
    assert eve.do("heal Zed") == "There is no patient called 'Zed'. Choose Ana."
    ana.do("lobby")
    eve.do("lobby")
    eve.do("+sport/set knockm potions=6 beater=2")
    load_healing(arena, hits(5, of=8))
    assert re.search(r"Eve rolls Potions.*leaves none.*1 hour of", eve.do("heal Ana"), re.DOTALL)
    assert "Kick-off!" in ana.do("+match/practice knockm")


def test_untended_damage_heals_and_says_so(arena):
    ana, dee, eve = arena.players("Ana Dee Eve")
    _, move = begin(arena, "healing_hour=1s", [ana], [dee, eve])
    move(ana, "swing Dee", rolls(3, 1) + rolls(1, 2))
    ana.do("+match/concede")
    dee.expect("fit for Knock'M again")
    assert "Dee joins Gold" in dee.do("penter D2")


def test_undo_takes_damage_back_and_abandoning_clears_the_bludgers(arena):
    ana, dee, eve = arena.players("Ana Dee Eve")
    referee = arena.player("Hooch", "Builder")
    number, move = begin(arena, "healing_hour=1h trophy=on", [ana], [dee, eve], referee)
    move(ana, "swing Dee", KNOCK_OFF)
    assert (bludgers(arena), damage(arena, "Dee")) == (6, [4])
    referee.do("+ref/undo")
    move(ana, "swing Eve", rolls(3, 1))
    assert damage(arena, "Dee", "Eve") == [0, 0]
    assert referee.do("heal Eve").startswith("Eve is still in the match.")
    referee.do("+ref/abandon")
    assert (bludgers(arena), damage(arena, "Dee", "Eve")) == (0, [0, 1])
    referee.do("lobby")
    assert f"match {number}:" not in referee.do("look golden bludger")


def test_a_corrected_result_is_engraved_afresh_with_names_as_typed(arena):
    ana, dee = arena.players("Ana Dee")
    referee = arena.player("Hooch", "Builder")
    team = "|g{Rats}$You()"
    ana.do("+match/new knockm preset=camp")
    number = match_number(ana)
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


def test_the_forms_that_players_know_on_an_empty_pitch(arena):
    ana, bob = arena.players("Ana Bob")
    for client in (ana, bob):
        client.do("north")
    load_healing(arena, hits(3, of=11) + hits(1))
    said = ana.do("+roll Ana=Beater+5 vs Bob=Broomflying")
    assert "<FS3> Ana rolls Beater+5: Good Success (3)." in said
    assert said.endswith("Solid Victory for Ana.")
    assert re.match(r"<FS3> Ana rolls Potions: [A-Za-z ]+ \(\d\)\.", ana.do("+roll Potions"))
    assert ana.do("+roll/force Bob=Beater").startswith("Only staff")
    assert ana.do("+roll Bob=Beater").startswith("You can only make a roll that you are part of.")
    assert ana.do("penter E1").startswith("Players enter at D1 or D2.")
    assert "Ana joins Gold." in ana.do("penter D2")
    assert "Bob joins Silver." in bob.do("penter d1")
    assert "moves the players itself" in bob.do("pmove E1")
    assert "Bob leaves the match." in bob.do("pleave")
    ana.do("+match/start")
    assert bob.do("+roll Ana=Beater vs Bob=Broomflying").startswith("Only the referee")
    said = bob.do("+roll Bob=Awareness vs. Ana=Stealth")
    assert said.startswith("The match rolls Awareness against Stealth itself.")
    assert "Bob rolls Stealth" in bob.do("+roll Stealth")


def test_damage_and_the_trophy_come_exactly_once_through_a_crash(own_arena):
    arena = own_arena()
    ana, dee, eve = arena.players("Ana Dee Eve")
    number, move = begin(arena, "healing_hour=1h trophy=on", [ana], [dee, eve])
    move(ana, "swing Dee", KNOCK_OFF)
    # The last swing is saved, and the Server dies before anything comes of it.
    arena.run(f"script({number})._saved = lambda *_: None")
    move(ana, "swing Eve", KNOCK_OFF)
    assert (bludgers(arena), damage(arena, "Dee", "Eve")) == (6, [4, 0])
    arena.reload(crash=True)
    ana, eve = arena.players("Ana Eve")
    assert (bludgers(arena), damage(arena, "Dee", "Eve")) == (0, [4, 4])
    assert "Damage 4" in eve.do("+sport/sheet knockm")
    ana.do("lobby")
    assert ana.do("look trophy").count("Silver (Ana)") == 1


def test_a_games_own_heal_and_read_are_left_alone(arena):
    ana = arena.player("Ana")
    arena.run("""
        from evennia import CmdSet, Command
        from sportsgame.mud.cmdsets import SportsCmdSet
        class Own(Command):
            def func(self):
                self.msg(f"The game's {self.key}.")
        both = CmdSet()
        both.key = "host"
        for each in (Own(key="heal"), Own(key="read"), SportsCmdSet):
            both.add(each)
        search("Ana").cmdset.add(both)
    """)
    answers = [ana.do(line) for line in ("heal Bob", "read trophy", "+heal me")]
    arena.run("search('Ana').cmdset.remove('host')")
    assert answers[:2] == ["The game's heal.", "The game's read."]
    assert answers[2].startswith("You cannot heal yourself.")
