"""A host's overrides, in the spellings and paths that only Knock'M has."""

import re
from fractions import Fraction
from random import Random

import pytest
from msgspec import structs

from sportsgame.engine import Illegal, Move, Offer, Phrasebook, Roll, Verb, Wait, plain, simulate
from sportsgame.engine.display.commentary import tell
from sportsgame.engine.match.match import Match
from sportsgame.engine.model.dice import LoadedDice
from sportsgame.engine.model.inputs import ActFor, Start
from sportsgame.engine.testing import REFEREE
from sportsgame.sports.knockm import SPORT, FS3Roller, KnockM, Pool, sheets
from sportsgame.sports.knockm.display.narration import roll_line
from sportsgame.sports.knockm.notation.parsing import referees_roll

from .matches import EMBARRASSED, arrange, fate, knockm, refusal, rolls, text, watch

DI, ED = "a1", "a2"
BIG_TEAM = ["Di", "Ed", "Flo", "Gus"]


def without(unwanted):
    class Without(KnockM):
        def moves(self, play, seat):
            return [move for move in super().moves(play, seat) if not unwanted(move)]

    return Without()


def prompt(match):
    return text(match.match.sport.prompt(match.match.play, "h1", match.match.voice()))


def odds(match, words=""):
    return text(match.match.sport.odds(match.match.play, "h1", words, match.match.voice()))


def with_a_return(sport):
    """Ana, the captain, is to swing. Bo is due back, and Cy could be instead."""
    match = knockm(sport=sport)
    arrange(match, sidelined=["Bo", "Cy"], order=["Di", "Ana"])
    return match, match.play("Di", "swing Ana", rolls(1, 2))


@pytest.mark.parametrize(
    "line", ["swing/head Di", "swing/h at d", "swing/head/anyway Di", "+roll Beater-4 vs Di=Broom"]
)
def test_a_dropped_cheat_is_refused_however_it_is_spelled(line):
    match = knockm(sport=without(lambda move: "head" in move.args))
    assert refusal(match, "Ana", line).startswith("You cannot swing/head Di now.")


def test_the_referee_cannot_force_a_dropped_swing():
    match = knockm(sport=without(lambda move: DI in move.args), referee=True)
    seat, move = referees_roll(match.match.play, "Ana=Beater vs Di=Broomflying", "Ref")
    with pytest.raises(Illegal, match="You cannot swing Di now"):
        match.submit(ActFor(seat, move, by=REFEREE))


@pytest.mark.parametrize("away", [BIG_TEAM[:3], BIG_TEAM], ids=len)
def test_dropped_cheats_are_not_mentioned(away):
    match = knockm(away=away, sport=without(lambda move: "head" in move.args))
    assert "Or cheat, with swing/line Di (" in prompt(match)
    assert "swing/head" not in prompt(match) + odds(match)
    match = knockm(away=away, sport=without(lambda move: len(move.args) > 1))
    assert "cheat" not in prompt(match) + odds(match)


def test_a_dropped_target_is_not_suggested_or_picked_at_a_time_out():
    match = knockm(sport=without(lambda move: DI in move.args))
    assert refusal(match, "Ana", "swing") == "Which opponent? Choose Ed or Flo."
    match.time_out([1, *rolls(2, 1)])
    assert fate(match, "Ed")[0] == "sidelined"


def test_a_dropped_second_cheat_leaves_only_the_swing():
    match = knockm(sport=without(lambda move: "both" in move.args))
    match.play("Ana", "swing/line Di", watch(EMBARRASSED, 1))
    assert "both" not in prompt(match) + refusal(match, "Ana", "swing Ed")
    for line in ("swing/both", "swing/line/head Di"):
        assert refusal(match, "Ana", line).startswith("You cannot swing/both now.")


def test_with_no_swing_listed_there_is_no_foul_and_no_bot_swings():
    match, _ = with_a_return(SPORT)
    sport = match.match.sport = match.match.play.sport = without(lambda m: m.verb == "swing")
    for line in ("swing Di", "swing/anyway", "+roll Beater vs Di=Broomflying"):
        assert refusal(match, "Ana", line) == "You cannot swing now. You can type recall Cy."
    assert prompt(match) == "Your call: recall Cy (back next round)."
    for bot in sport.bots.values():
        assert bot(match.match.play, "h1", Random(0)).verb == "recall"


def test_a_dropped_recall_is_refused_and_never_mentioned():
    match, told = with_a_return(SPORT)
    assert "recall" in told and "recall Cy" in prompt(match)
    match, told = with_a_return(without(lambda move: move.verb == "recall"))
    assert "recall" not in told + prompt(match)
    assert refusal(match, "Ana", "recall c") == "Cy cannot be recalled now."


def test_an_overridden_offer_changes_the_prompt_and_the_odds():
    class Hopeful(KnockM):
        def offer(self, play, seat, move):
            usual = super().offer(play, seat, move)
            if move.args == (DI,):
                return structs.replace(usual, chance=Fraction(9, 10), detail="she is tired")
            return structs.replace(usual, note="shameful") if move.args == (ED, "head") else usual

    match = knockm(sport=Hopeful())
    assert prompt(match).startswith(
        "Your call: swing Di (90%; you out 18%), swing Ed (40%; you out 18%), "
        "swing Flo (40%; you out 18%) or swing/head Ed (shameful, 18%; you out 70%)."
    )
    rows = odds(match, "di").splitlines()
    assert rows[1].split()[:3] == ["swing", "Di", "90%"]
    assert rows[-1] == "swing Di (honest, 90%; you out 18%): she is tired"


def test_what_offers_hides_is_in_neither_the_prompt_nor_the_odds():
    class Discreet(KnockM):
        def offers(self, play, seat):
            return [offer for offer in super().offers(play, seat) if "/" not in offer.command]

    match = knockm(away=BIG_TEAM, sport=Discreet())
    assert "swing/" not in prompt(match) + odds(match)


def test_an_added_verb_is_offered_in_the_middle_of_a_swing_and_in_the_odds():
    class Taunting(KnockM):
        verbs = (*KnockM.verbs, Verb("taunt", "taunt", "Jeer."))

        def moves(self, play, seat):
            return [*super().moves(play, seat), Move("taunt")]

        def offer(self, play, seat, move):
            if move.verb == "taunt":
                return Offer("taunt", detail="no roll")
            return super().offer(play, seat, move)

    match = knockm(sport=Taunting())
    match.play("Ana", "swing/line Di", watch(EMBARRASSED, 1))
    assert prompt(match).endswith(" or taunt.")
    assert odds(match, "taunt") == "taunt: no roll"


def test_an_overridden_wait_decides_who_swings_and_who_times_out():
    class Backwards(KnockM):
        def wait(self, play):
            return Wait(tuple(play.state.order[-1:]), "swing")

    match = knockm(sport=Backwards())
    assert refusal(match, "Ana", "swing Di").endswith("Waiting for Flo to swing.")
    assert "Flo rolls Beater" in match.time_out([1, *rolls(2, 1)])


def test_an_overridden_score_decides_the_winner():
    class Reversed(KnockM):
        def score(self, play):
            return super().score(play)[::-1]

    match = knockm(home=["Ana"], away=["Di"], sport=Reversed())
    match.play("Ana", "swing Di", rolls(2, 1))
    assert match.match.result.winner == "away"


class AlwaysOne(FS3Roller):
    def roll(self, dice, check):
        return Roll(dice.roll(1, 2), 1)

    def odds(self, check):
        return {1: Fraction(1)}


def test_dice_that_can_only_tie_leave_initiative_in_seat_order():
    class Level(KnockM):
        roller = AlwaysOne()

    match = knockm(sport=Level(), dice=[1] * 6)
    assert match.state.order == ["h1", "h2", "h3", "a1", "a2", "a3"]
    assert "swing Di (0%)" in prompt(match)
    assert "(each 40%; you out 18%)" in prompt(knockm())


def test_a_roll_outside_a_match_takes_a_hosts_dice_and_words():
    pool, potions = Pool(6, 2, "fs3.2"), sheets.Ability("potions", modifier=-1)
    rolled = sheets.roll(AlwaysOne(), LoadedDice([2]), "Ana", potions, pool)
    phrases = {**SPORT.phrases, "title.success": "Erfolg"}
    written, spoken = (Phrasebook(SPORT.key, phrases, spoken) for spoken in (False, True))
    assert plain(roll_line(written, rolled)) == "<FS3> Ana rolls Potions-1: Erfolg (1). [2]"
    assert plain(roll_line(spoken, rolled)) == "Ana rolls Potions minus 1: Erfolg (1)."


def test_all_the_commentary_is_in_the_table():
    class Mute(KnockM):
        phrases = dict.fromkeys(SPORT.phrases, "")

    sport = Mute()
    voice = knockm(sport=sport).match.voice()
    for seed in range(10):
        game = simulate(sport, sport.options("trophy=on"), seed, ("random", "random"), record=True)
        events = [e for entry in game.entries for e in entry.events if type(e) in sport.events]
        assert not text(tell(sport, events, voice)).strip()


@pytest.mark.parametrize("size", [1, 6])
def test_cheats_are_shown_as_a_subclass_spells_them(size):
    class Batting(KnockM):
        def command(self, play, move):
            return super().command(play, move).replace("swing", "bat")

    match = Match(Batting(), simulate(Batting(), Batting().options(f"team_size={size}"), 0).setup)
    match.submit(Start())
    prompt = " ".join(
        map(plain, match.sport.prompt(match.play, match.wait.seats[0], match.voice()))
    )
    assert re.search(r"Or cheat, with bat/line \w+ \(.*\) or bat/head \w+ \(", prompt)
    assert "swing" not in prompt
