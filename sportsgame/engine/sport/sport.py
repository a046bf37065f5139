"""What a sport is. Subclass `Sport`, and the rest of the contrib can play it."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeAlias

from ..model.events import Event
from ..model.forms import Field
from ..model.menus import Menu
from ..model.moves import Move, Offer, Outcome, Result, Typed, Verb, Wait, leader
from ..model.options import OptionsT, build_options, sets_a_timer
from ..model.scene import Scene, Shape, Target
from ..model.seats import Score, SeatId, Sheet, SheetRules, Side, Team, TeamSize
from ..text.lines import Line, Span, link, percent, plain, series, spans
from ..text.phrases import Phrases
from ..text.reading import choose, quoted
from ..text.refusals import Illegal, Malformed
from . import usual_taps
from .importer import Importer
from .play import Play, StateT
from .roller import Roller
from .telling import Telling
from .voice import Phrasebook, Voice

#: Chooses a legal move for an awaited seat. It must not change the play, or roll its dice.
Bot: TypeAlias = Callable[[Play[Any, Any], SeatId, Random], Move]
#: The most seconds that the closing stage of a match lasts.
LAST_MINUTES = 300


class Sport(Telling, Generic[StateT, OptionsT]):
    """The rules of a game, as pure functions of a `Play`.

    Only `start`, `apply`, `time_out`, `at_bell`, `close` and the referee's methods change the play.
    Any method can be overridden in a host's subclass, so they reach each other through `self`.
    Most take the same arguments:

    Args:
        play: The match as it stands: its `state`, `options`, seats and dice.
        seat: Whose move, prompt or sheet it is, such as "h1".
        move: A verb and its arguments, as the log keeps them.
        typed: A line that someone typed, split into verb, switches and text.
        voice: Puts names and phrases into words, for one kind of screen.
        rng: A bot's only source of chance. A bot never rolls the match's dice.

    Attributes:
        key: Its name in commands, files and addresses.
        tagline: What it is, in a few words.
        credit: Who made the game.
        rank: Lists show the lowest first, which should be the quickest to learn.
        rules_version: Raise it when a correction makes the same inputs and dice play differently.
        scoring_feat: The feat, of those that it credits, by which a league ranks its top scorers.
        walkover: The winner's score and the loser's, in a league's fixture that is won by default.
        primer: Five lines on the aim and the verbs, which open a practice. Where that has no
            pitch, `+match` is shown in place of the word `look`.
        tap_primer: The same for someone who taps, in place of typing. By default, `primer`.
        next_steps: A line or two on what to try next, which close a practice.
        rulebook: The rules in brief, for `+sport/rules`.
        state_type: A msgspec type for the state, pending choices included.
        presets: Named bundles of options. Practice uses "practice", or failing that "quick".
        tentative: The verbs of moves that can be repeated for ever without play moving on. Each
            has a hint for when it is refused, as it is once the log is nearly full.
        rulings: The sport's own switches of `+ref`.
        phrases: Its commentary by key, for `Voice.phrase`. A host can reword any of it.
        roller: What rolls its checks, if a host is to be able to replace that.
        importers: The spreadsheets that `sportsgame import` can load for it.
        counterpart: The dotted path of its `Counterpart`: its commands, props and so on in the MUD.
        seats_per_person: How many of a team's seats one person may fill.
    """

    key: ClassVar[str]
    title: ClassVar[str]
    tagline: ClassVar[str]
    credit: ClassVar[str] = ""
    rank: ClassVar[int] = 100
    rules_version: ClassVar[int] = 1
    scoring_feat: ClassVar[str] = ""
    walkover: ClassVar[Score] = (1, 0)
    primer: ClassVar[Sequence[str]] = ()
    tap_primer: ClassVar[Sequence[str]] = ()
    next_steps: ClassVar[Sequence[str]] = ()
    rulebook: ClassVar[Sequence[str]] = ()
    state_type: type[StateT]
    options_type: type[OptionsT]
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {"quick": {"turn_time": 45}}
    events: ClassVar[tuple[type[Event], ...]]
    verbs: ClassVar[tuple[Verb, ...]]
    tentative: ClassVar[Mapping[str, str]] = {}
    rulings: ClassVar[tuple[Verb, ...]] = ()
    sheet_rules: ClassVar[SheetRules] = SheetRules({})
    teams: ClassVar[tuple[Team, Team]] = (Team("Red", "red"), Team("Blue", "blue"))
    seats_per_person: ClassVar[int] = 1

    phrases: ClassVar[Phrases] = {}
    roller: ClassVar[Roller[Any] | None] = None
    importers: ClassVar[Sequence[Importer]] = ()
    counterpart: ClassVar[str] = ""

    # Before kick-off

    def options(self, *settings: str, preset: str = "standard") -> OptionsT:
        """Options from `name=value` settings, over a preset."""
        return build_options(self.options_type, self.presets, settings, preset)

    def practice_options(self, *settings: str) -> OptionsT:
        """The options of a practice. Whoever sets a timer of their own gets the `quick` preset."""
        unhurried = "practice" in self.presets and not sets_a_timer(self.options_type, settings)
        return self.options(*settings, preset="practice" if unhurried else "quick")

    def team_size(self, options: OptionsT) -> TeamSize:
        """How many seats a side has."""
        return TeamSize(least=1, usual=1, most=1)

    def bot_sheet(self, options: OptionsT, side: Side, index: int) -> Sheet:
        """The sheet of a bot in a side's seat number `index`, from 0."""
        return self.sheet_rules.default()

    # The rules

    @abstractmethod
    def start(self, play: Play[StateT, OptionsT]) -> None:
        """Set `play.state`, and play on to the first choice."""

    @abstractmethod
    def wait(self, play: Play[StateT, OptionsT]) -> Wait:
        """Who is awaited. It must be someone until there is an `outcome`."""

    @abstractmethod
    def moves(self, play: Play[StateT, OptionsT], seat: SeatId) -> Sequence[Move]:
        """A seat's legal moves: at least one if it is awaited. Typing, prompts and bots ask it."""

    def check(self, play: Play[StateT, OptionsT], seat: SeatId, move: Move) -> None:
        """Raise `Illegal` unless the move may be made.

        It must allow whatever `moves` lists. It may allow other arguments too, where there are too
        many to list, but no verb of the kind "move" that is not listed.
        """
        if move not in self.moves(play, seat):
            raise Illegal(f"You cannot {self.command(play, move)} now.")

    @abstractmethod
    def apply(self, play: Play[StateT, OptionsT], seat: SeatId, move: Move) -> None:
        """Make a checked move, and call `play.restart_timer()` if a new turn begins."""

    @abstractmethod
    def time_out(self, play: Play[StateT, OptionsT]) -> None:
        """Play on without those who are awaited."""

    def at_bell(self, play: Play[StateT, OptionsT]) -> None:
        """The match clock has just run out. From now on `play.time_up` is true."""

    @abstractmethod
    def score(self, play: Play[StateT, OptionsT]) -> Score:
        """Home's score and away's."""

    @abstractmethod
    def outcome(self, play: Play[StateT, OptionsT]) -> Outcome | None:
        """Who has won, once play is over."""

    def close(self, play: Play[StateT, OptionsT], result: Result) -> Result:
        """The last word, however the match ends. It may emit events, and restate the score."""
        return result

    def ahead(self, play: Play[StateT, OptionsT]) -> Side | None:
        """Who wins if the referee ends the match now."""
        return leader(self.score(play))

    def possession(self, play: Play[StateT, OptionsT]) -> Side | None:
        """The side that has the ball, if any."""
        return None

    def seconds_for(self, move: Move) -> float:
        """What a move takes of the match clock in simulation and at the `untimed` pace."""
        return 30

    def posers(self, play: Play[StateT, OptionsT], seat: SeatId) -> Sequence[SeatId]:
        """Whom `seat`'s move has concerned, in the order in which they pose at the `posed` pace.

        The move has been made, and what came of it is in `play.events`.
        """
        return [seat]

    def standing_move(self, play: Play[StateT, OptionsT], seat: SeatId) -> Move | None:
        """The legal move that an awaited person has ordered to be made for them, if any."""
        return None

    def closing(self, play: Play[StateT, OptionsT]) -> bool:
        """The end is near, for the commentator: by default, the last sixth of the match clock."""
        left, length = play.status.clock.left, play.options.length
        return left is not None and left <= min(LAST_MINUTES, (length or 0) / 6)

    def audit(self, play: Play[StateT, OptionsT]) -> None:
        """Raise `Illegal` if the state is impossible. Rulings and the conformance suite ask."""

    # Typing

    def command(self, play: Play[StateT, OptionsT], move: Move) -> str:
        """A move as it is typed, so that `parse` reads it back."""
        words = (play.name(arg) if arg in play.side else str(arg) for arg in map(str, move.args))
        return " ".join((move.verb, *words))

    def parse(self, play: Play[StateT, OptionsT], seat: SeatId, typed: Typed) -> Move:
        """Read a line whose verb is one of ours. By default, match it to the legal moves."""
        moves = [move for move in self.moves(play, seat) if move.verb == typed.verb]
        if not moves:
            raise Illegal(f"You cannot {typed.verb} now.")
        if typed.switches or (typed.text and not moves[0].args):
            raise Malformed(f"{quoted(str(typed))} is not a move.")
        if len(moves) == 1 and not typed.text:
            return moves[0]
        choices = {Typed.read(self.command(play, move)).text: move for move in moves}
        return choose(typed.text, choices, "choice")

    def answer(
        self, play: Play[StateT, OptionsT], seat: SeatId | None, typed: Typed, voice: Voice
    ) -> list[Line]:
        """Answer a verb of the kind "query". `seat` is None for a spectator."""
        raise NotImplementedError

    # The referee

    def parse_ruling(self, play: Play[StateT, OptionsT], typed: Typed) -> Move:
        """Read one of `rulings`. The reason, after any `=`, has been taken off."""
        raise NotImplementedError

    def ruling_fields(self, play: Play[StateT, OptionsT], verb: Verb) -> list[Field]:
        """The browser's form for one of `rulings`. By default, it is read from the `usage`."""
        return usual_taps.ruling_fields(play, verb)

    def rule(self, play: Play[StateT, OptionsT], move: Move) -> None:
        """Carry out one of `rulings`. If it raises `Refused`, all its changes are taken back."""
        raise NotImplementedError

    def set_score(self, play: Play[StateT, OptionsT], score: Score) -> None:
        """Correct the score."""
        raise Illegal(f"The score of {self.title} cannot be set.", "Try +ref/undo.")

    def send_off(self, play: Play[StateT, OptionsT], seat: SeatId) -> None:
        """Take a player out of play. Where the sport keeps the seat, a bot plays it."""

    def at_reseating(self, play: Play[StateT, OptionsT]) -> None:
        """A seat may have changed hands since this state was made: by substitution, or by undo."""

    def replaceable(self, play: Play[StateT, OptionsT], seat: SeatId) -> bool:
        """Whether a substitute in this seat could play: not if `send_off` has removed it."""
        return True

    # Words and pictures

    def phrasebook(self, spoken: bool = False) -> Phrasebook:
        """The sport's phrases, for telling something that happens outside any match."""
        return Phrasebook(self.key, self.phrases, spoken)

    @abstractmethod
    def describe(self, play: Play[StateT, OptionsT], voice: Voice) -> list[Line]:
        """How play stands, in prose. A screen reader gets this in place of `draw`."""

    def draw(self, play: Play[StateT, OptionsT], voice: Voice) -> list[Line]:
        """The pitch as `look` shows it, within `voice.width` columns (40 at the least)."""
        return self.describe(play, voice)

    def headline(self, play: Play[StateT, OptionsT], voice: Voice) -> Line:
        """A few words for the score line, such as the round."""
        return []

    def offer(self, play: Play[StateT, OptionsT], seat: SeatId, move: Move) -> Offer:
        """A legal move with its odds."""
        return Offer(self.command(play, move))

    def offers(self, play: Play[StateT, OptionsT], seat: SeatId) -> list[Offer]:
        """What a seat is shown. Override it where `moves` are too many to list."""
        return [self.offer(play, seat, move) for move in self.moves(play, seat)]

    def prompt(self, play: Play[StateT, OptionsT], seat: SeatId, voice: Voice) -> list[Line]:
        """What an awaited player is told."""
        offers = series(map(show_offer, self.offers(play, seat)), "or")
        return [spans("Your call: ", offers, ".")]

    def hints(self, play: Play[StateT, OptionsT], seat: SeatId) -> Iterable[str]:
        """The keys of phrases that would help a learner who is awaited, the most urgent first.

        In practice, a prompt comes with the first of them that its person has never been shown.
        """
        return ()

    def odds(
        self, play: Play[StateT, OptionsT], seat: SeatId, text: str, voice: Voice
    ) -> list[Line]:
        """The answer to `+odds <text>`, from a seat that has moves."""
        offers = [o for o in self.offers(play, seat) if text.lower() in o.command.lower()]
        if not offers:
            raise Malformed(f"None of the legal moves is {quoted(text)}.")
        return [spans(show_offer(o), f": {o.detail}" if o.detail else "") for o in offers]

    def scene(self, play: Play[StateT, OptionsT], voice: Voice) -> Scene:
        """The pitch as the browser shows it. By default, `describe` on a patch of grass."""
        lines = [plain(line) for line in self.describe(play, voice)]
        width = max(30, *(len(line) * 0.55 + 2 for line in lines))
        rows = [Shape("text", width / 2, 2 + 2 * y, h=1, label=t) for y, t in enumerate(lines)]
        height = 2 * len(lines) + 2
        return Scene(width, height, [Shape("rect", 0, 0, width, height, "grass"), *rows])

    def targets(self, play: Play[StateT, OptionsT], seat: SeatId, pick: str) -> list[Target]:
        """Where a seat can send the shape that it selected."""
        return []

    def menu(self, play: Play[StateT, OptionsT], seat: SeatId, pick: str) -> Menu:
        """What a seat can tap. By default: its `offers`, its other `moves`, and its `targets`.

        Args:
            pick: That of the shape or button that was tapped, which may be stale or made up. It is
                "" for the first menu, and `ORDERS` for the free moves. Those two are asked for
                whether or not the seat is awaited.
        """
        return usual_taps.menu(play, seat, pick)

    def edge(self, play: Play[StateT, OptionsT]) -> float:
        """Who is pressing, from -1 (away) to 1 (home), for the chart of a match's course."""
        return 0

    # Bots

    @property
    def bots(self) -> Mapping[str, Bot]:
        """The bots, by name."""
        return {"smart": self.smart_move, "easy": self.easy_move, "random": self.random_move}

    def easy_move(self, play: Play[StateT, OptionsT], seat: SeatId, rng: Random) -> Move:
        """A move of a learner's first opponent: by default, a random one half of the time."""
        return rng.choice((self.random_move, self.smart_move))(play, seat, rng)

    def random_move(self, play: Play[StateT, OptionsT], seat: SeatId, rng: Random) -> Move:
        """Any legal move."""
        return rng.choice(self.moves(play, seat))

    def smart_move(self, play: Play[StateT, OptionsT], seat: SeatId, rng: Random) -> Move:
        """A good move. By default, the one most likely to succeed."""
        return max(self.moves(play, seat), key=lambda m: self.offer(play, seat, m).chance or 0)


AnySport: TypeAlias = Sport[Any, Any]


def show_offer(offer: Offer) -> Line:
    """An offer as prompts show it: "tackle (muscle at 7, 65%)" or "swing Bo (40%; you out 18%)"."""
    chance = "" if offer.chance is None else percent(offer.chance)
    notes = ", ".join(filter(None, (offer.note, chance)))
    if offer.risk:
        notes = "; ".join(filter(None, (notes, f"{offer.risk_of} {percent(offer.risk)}")))
    command = link(offer.command) if offer.complete else Span(offer.command, "bold")
    return spans(command, f" ({notes})") if notes else [command]
