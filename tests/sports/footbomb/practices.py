"""Whole practices without a server, in which Ana picks her moves from the prompt."""

from random import Random

from sportsgame.engine import Typed
from sportsgame.engine.match.lobby import Lobby
from sportsgame.engine.match.match import Match
from sportsgame.engine.match.schedule import next_bot, resolve
from sportsgame.engine.model.dice import SeededDice
from sportsgame.engine.model.inputs import Act, Start
from sportsgame.engine.model.seats import Person
from sportsgame.sports.footbomb import SPORT

ANA = Person(1, "Ana")


def sheet_of(entrant, index):
    return SPORT.sheet_rules.default() if entrant.person else None


class Practice:
    """Ana is h1. `events` has all that has happened."""

    def __init__(self, seed, *settings):
        options = SPORT.options(*settings, preset="practice")
        lobby = Lobby.open(SPORT, options)
        lobby.practice = True
        lobby.join(ANA, "home")
        lobby.fill("home", 2)
        lobby.fill("away", 2, options.opposition)
        self.match = Match(SPORT, lobby.setup(sheet_of), SeededDice(f"practice {seed}"))
        self.play, self.rng, self.events, self.moves = self.match.play, Random(seed), [], 0
        self.advance(Start())

    def advance(self, given):
        self.match.advance(given)
        self.events += self.play.events

    def from_the_prompt(self):
        offer = self.rng.choice([o for o in SPORT.offers(self.play, "h1") if o.complete])
        return SPORT.parse(self.play, "h1", Typed.read(offer.command))

    def finish(self, choose=from_the_prompt):
        while not self.match.result:
            assert self.match.n < 1000, "the practice is endless"
            if bot := next_bot(self.match):
                self.advance(resolve(self.match, bot, self.rng))
            else:
                self.moves += 1
                self.advance(Act("h1", choose(self)))
        return self
