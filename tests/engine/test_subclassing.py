"""Whatever a host overrides in a sport holds in typing, prompts, odds and bots alike."""

from collections import defaultdict
from fractions import Fraction
from itertools import islice
from random import Random

import pytest
from msgspec import structs

from sportsgame.engine import (
    SIDES,
    Event,
    Move,
    Offer,
    Refused,
    Roll,
    Typed,
    Verb,
    get_sport,
    plain,
    simulate,
)
from sportsgame.engine.conformance import Nonconforming, check_sport
from sportsgame.engine.display.commentary import tell
from sportsgame.engine.match.lobby import Lobby
from sportsgame.engine.match.match import Match
from sportsgame.engine.match.schedule import next_bot, resolve
from sportsgame.engine.match.typed import read_move
from sportsgame.engine.match.verification import verify
from sportsgame.engine.model.inputs import Start
from tests.harness import SPORTS

pytestmark = pytest.mark.parametrize("key", SPORTS)


def positions(sport, most=150):
    """Matches between a smart side and a random one, at each move, with the seat that makes it."""

    def endlessly():
        for seed in range(most):
            options, rng = sport.options("pace=untimed", preset="quick"), Random(seed)
            lobby = Lobby.open(sport, options, f"seed {seed}")
            for side, bot in zip(SIDES, ("smart", "random"), strict=True):
                lobby.fill(side, sport.team_size(options).usual, bot)
            match = Match(sport, lobby.setup())
            match.submit(Start())
            while not match.result:
                yield match, next_bot(match)
                match.submit(resolve(match, next_bot(match), rng))

    return islice(endlessly(), most)


def commands_shown(match, seat):
    """Every whole command that a player is offered: in the prompt, in +odds and on the picture."""
    sport, play, voice = match.sport, match.play, match.voice()
    lines = [*sport.prompt(play, seat, voice), *sport.odds(play, seat, "", voice)]
    picks = [shape.pick for shape in sport.scene(play, voice).shapes if shape.pick][:2]
    shown = {span.command for line in lines for span in line if span.command}
    shown |= {offer.command for offer in sport.offers(play, seat) if offer.complete}
    shown |= {target.command for pick in picks for target in sport.targets(play, seat, pick)}
    verbs = {verb.name for verb in sport.verbs if verb.kind == "move"}
    return {command for command in shown if Typed.read(command).verb in verbs}


def without(key, unwanted):
    """The sport, less each move that `unwanted` picks, except where that would leave none."""

    class Without(type(get_sport(key))):
        def moves(self, play, seat):
            usual = super().moves(play, seat)
            return [move for move in usual if not unwanted(move, usual)] or usual

    return Without()


def assert_dropped_moves_are_gone(sport, setup, entry, seat):
    match = Match(sport, setup)
    match.restore(entry)
    play, left = match.play, sport.moves(match.play, seat)
    dropped = [move for move in get_sport(sport.key).moves(play, seat) if move not in left]
    assert dropped
    for move in dropped[:2]:
        with pytest.raises(Refused):
            read_move(match, [seat], sport.command(play, move))
    for command in sorted(commands_shown(match, seat))[:12]:
        assert read_move(match, [seat], command).move not in dropped
    for bot in sport.bots.values():
        assert bot(play, seat, Random(match.n)) not in dropped


@pytest.mark.slow
def test_a_verb_that_is_dropped_cannot_be_typed_offered_or_chosen(key):
    usual, moments = get_sport(key), defaultdict(list)
    for match, seat in positions(usual):
        verbs = {move.verb for move in usual.moves(match.play, seat)}
        for verb in verbs if len(verbs) > 1 else ():
            moments[verb].append((match.setup, match.last, seat))
    assert len(moments) > 1
    for verb, when_listed in moments.items():
        sport = without(key, lambda move, _, verb=verb: move.verb == verb)
        for moment in Random(0).sample(when_listed, min(6, len(when_listed))):
            assert_dropped_moves_are_gone(sport, *moment)


@pytest.mark.parametrize("place", [0, -1])
@pytest.mark.slow
def test_so_with_a_single_move(key, place):
    usual, tried = get_sport(key), 0
    sport = without(key, lambda move, listed: move == listed[place])
    for match, seat in positions(usual, 40):
        if len(usual.moves(match.play, seat)) > 1:
            assert_dropped_moves_are_gone(sport, match.setup, match.last, seat)
            tried += 1
    assert tried >= 10


def test_conformance_types_a_verb_that_is_not_listed(key):
    usual = get_sport(key)

    class Careless(type(usual)):
        """It accepts a verb that it never lists."""

        verbs = (*usual.verbs, Verb("wave", "wave", "Wave to the crowd."))

        def parse(self, play, seat, typed):
            return Move("wave") if typed.verb == "wave" else super().parse(play, seat, typed)

        def check(self, play, seat, move):
            if move.verb != "wave":
                super().check(play, seat, move)

    with pytest.raises(Nonconforming, match="'wave' is refused while moves does not list it"):
        check_sport(Careless(), "preset=quick", scrutiny=1)


def test_an_offer_that_is_overridden_shows_in_prompts_and_odds(key):
    class Noted(type(get_sport(key))):
        def offer(self, play, seat, move):
            return structs.replace(super().offer(play, seat, move), note="by house rule")

    sport, seen = Noted(), 0
    for match, seat in positions(sport, 60):
        play, voice = match.play, match.voice()
        listed = {sport.command(play, move) for move in sport.moves(play, seat)}
        if offers := [offer for offer in sport.offers(play, seat) if offer.command in listed]:
            seen += 1
            assert {offer.note for offer in offers} == {"by house rule"}
            assert "by house rule" in " ".join(map(plain, sport.prompt(play, seat, voice)))
            assert "by house rule" in " ".join(map(plain, sport.odds(play, seat, "", voice)))
    assert seen >= 10


class Waved(Event, frozen=True):
    seat: str


def test_a_move_can_be_added(key):
    usual = type(get_sport(key))

    class Waving(usual):
        verbs = (*usual.verbs, Verb("wave", "wave", "Wave to the crowd."))
        events = (*usual.events, Waved)
        phrases = {**usual.phrases, "waved": "{who} waves."}

        def moves(self, play, seat):
            moves = super().moves(play, seat)
            return [*moves, Move("wave")] if seat in play.awaited() else moves

        def apply(self, play, seat, move):
            if move.verb == "wave":
                play.emit(Waved(seat))
            else:
                super().apply(play, seat, move)

        def offer(self, play, seat, move):
            if move.verb == "wave":
                return Offer("wave", "no roll")
            return super().offer(play, seat, move)

        def narrate(self, event, voice):
            if isinstance(event, Waved):
                return [voice.phrase("waved", who=voice.who(event.seat))]
            return super().narrate(event, voice)

    sport = Waving()
    for match, seat in positions(sport, 40):
        assert "wave" in [offer.command for offer in sport.offers(match.play, seat)]
        assert "wave" in " ".join(map(plain, sport.prompt(match.play, seat, match.voice())))
        before = match.last
        told = tell(sport, match.submit(read_move(match, [seat], "wave")).events, match.voice())
        assert plain(told[0]) == f"{match.play.name(seat)} waves."
        match.restore(before)
    check_sport(sport, "preset=quick", seeds=[0], scrutiny=0.05)


def hopeless(key):
    """The sport, with a roller whose every check comes to the worst result that it could."""
    usual = get_sport(key)

    class Hopeless(type(usual.roller)):
        def roll(self, dice, check):
            return Roll(dice.roll(1, 13), min(super().odds(check)))

        def odds(self, check):
            return {min(super().odds(check)): Fraction(1)}

    class Sport(type(usual)):
        roller = Hopeless()

    return Sport()


def test_other_dice_are_rolled_shown_in_the_odds_and_verified(key):
    sport, usual, differed = hopeless(key), get_sport(key), 0
    for match, seat in positions(usual, 80):
        theirs = Match(sport, match.setup)
        theirs.restore(match.last)
        chances = [[o.chance for o in m.sport.offers(m.play, seat)] for m in (match, theirs)]
        differed += chances[0] != chances[1]
    assert differed >= 5

    options = sport.options("length=20m", preset="quick")
    played = simulate(sport, options, 0, ("smart", "random"), record=True)
    assert any(13 in entry.sides for entry in played.entries)
    assert verify(sport, played.setup, played.entries) is True


@pytest.mark.slow
def test_conformance_catches_odds_that_do_not_fit_the_dice(key):
    usual = get_sport(key)

    class Lying(type(usual.roller)):
        def roll(self, dice, check):
            return Roll(dice.roll(1, 6), min(self.odds(check)))

    class Sport(type(usual)):
        roller = Lying()

    with pytest.raises(Nonconforming, match="odds agree with its rolls"):
        check_sport(Sport(), seeds=[])
