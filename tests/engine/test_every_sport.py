"""What holds in each of the sports."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sportsgame.engine import SIDES, Refused, Typed, get_sport, plain
from sportsgame.engine.conformance import Nonconforming, check_sport
from sportsgame.engine.display.commentary import retell
from sportsgame.engine.match.lobby import Lobby
from sportsgame.engine.match.match import Match
from sportsgame.engine.match.schedule import next_bot, resolve
from sportsgame.engine.match.typed import name_verb, read_move
from sportsgame.engine.match.verification import verify
from sportsgame.engine.model.dice import FairDice
from sportsgame.engine.model.inputs import Call, Signal, Start, Whistle
from sportsgame.engine.testing import REFEREE
from tests.harness import SPORTS

pytestmark = pytest.mark.parametrize("key", SPORTS)


class BotMatch:
    def __init__(self, key, seed):
        self.sport, self.entries, self.rng = get_sport(key), [], Random(seed)
        options = self.sport.options("pace=untimed")
        lobby = Lobby.open(self.sport, options, f"seed {seed}")
        for side in SIDES:
            lobby.fill(side, self.sport.team_size(options).usual)
        self.match = Match(self.sport, lobby.setup(), history=self.entries.__getitem__)
        self.submit(Start())

    def submit(self, given):
        self.entries.append(self.match.submit(given))

    def play_until(self, done):
        while not (self.match.result or done()):
            self.submit(resolve(self.match, next_bot(self.match), self.rng))
        return self


def test_a_score_is_undone_and_play_goes_on_with_new_dice(key):
    def scoring(seed):
        game = BotMatch(key, seed)
        return game.play_until(lambda: game.match.score != game.entries[0].score)

    game = next(game for game in map(scoring, range(200)) if not game.match.result)
    scored = game.entries[-1]
    game.submit(Signal("undo", by=REFEREE, why="offside"))
    assert game.match.score == game.entries[0].score != scored.score
    assert game.match.status.rolled == scored.read_status().rolled
    game.play_until(lambda: game.match.n > scored.n + 30)
    if not game.match.result:
        game.submit(Signal("end", by=REFEREE))

    fresh = FairDice(game.match.setup.seed)
    fresh.counter = scored.read_status().rolled
    after = next(entry for entry in game.entries[scored.n + 1 :] if entry.dice)
    assert after.dice == [fresh.one(sides) for sides in after.sides]
    story = map(plain, retell(game.sport, game.match.setup, game.entries))
    assert "Referee Ref undoes the last play: offside" in story
    assert verify(game.sport, game.match.setup, game.entries) is True


_WORDS = (
    "to at on = + - / , 0 1 3 21 99 -1 1e9 c5 z99 Bolt Dash red home far near all off \u00b2 \u0663"
)


@settings(max_examples=40)
@given(data=st.data())
def test_arbitrary_text_is_a_move_or_a_refusal(key, data):
    game, moves = BotMatch(key, data.draw(st.integers(0, 3))), data.draw(st.integers(0, 25))
    match, sport = game.play_until(lambda: game.match.n >= moves).match, game.sport
    if match.result:
        return
    game.submit(Whistle(REFEREE, by=REFEREE))
    word = st.sampled_from(_WORDS.split()) | st.text(max_size=6)
    text = data.draw(st.sampled_from([" ", "/"])) + " ".join(data.draw(st.lists(word, max_size=4)))
    before, seat = match.last, match.wait.seats[0]

    def as_player(line):
        verb, typed = name_verb(match, Typed.read(line))
        if verb.kind == "query":
            return sport.answer(match.play, seat, typed, match.voice())
        return match.submit(read_move(match, [seat], line))

    def as_referee(line):
        return match.submit(Call(sport.parse_ruling(match.play, Typed.read(line)), by=REFEREE))

    attempts = [(as_player, verb.name + text) for verb in sport.verbs]
    attempts += [(as_referee, verb.name + text) for verb in sport.rulings]
    attempts += [(lambda line: sport.odds(match.play, seat, line, match.voice()), text.strip())]
    for attempt, line in attempts:
        try:
            attempt(line)
        except Refused as refusal:
            assert "\n" not in str(refusal)
            assert match.snapshot(before.input).state == before.state
        match.restore(before)


def test_the_conformance_suite_catches_rules_that_roll_their_own_dice(key):
    honest = get_sport(key)

    class Crooked(type(honest)):
        def apply(self, play, seat, move):
            play.dice.roll(Random().randrange(50), 6)
            honest.apply(play, seat, move)

    with pytest.raises(Nonconforming):
        check_sport(Crooked(), "preset=quick", seeds=[0])
