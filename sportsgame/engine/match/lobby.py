"""A match before kick-off: its teams, who has joined, and who is ready."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import count
from typing import Any

import msgspec
from msgspec import Struct

from ..model.dice import commitment
from ..model.log import Setup
from ..model.options import Options, still_valid
from ..model.seats import AWAY, HOME, OTHER, SIDES, WHISTLE, Person, Seat, Sheet, Side, Team
from ..sport.registry import get_sport
from ..sport.sport import AnySport
from ..text.lines import COLOURS, counted
from ..text.reading import choose, choose_word, tidy, tidy_name
from ..text.refusals import Illegal

#: How long a match may wait for its kick-off.
LAPSE = 1800.0

_BOT_NAMES = "Bolt Cog Dash Ember Flint Gale Hob Ivy Jinx Kite Lark Moss Nib Oak Pip Quill Rook Sprig Tuck Umber Vetch Wren"  # noqa: E501


def bot_name(taken: Iterable[str]) -> str:
    """A name for a bot that is not taken, with an initial of its own if one is left."""
    names = {name.casefold() for name in taken}
    initials = {name[:1] for name in names}
    ranked = sorted(_BOT_NAMES.split(), key=lambda name: name[0].casefold() in initials)
    candidates = (f"{name}{n if n > 1 else ''}" for n in count(1) for name in ranked)
    return next(name for name in candidates if name.casefold() not in names)


def unique_name(name: str, taken: Iterable[str]) -> str:
    """A name, numbered if it is taken."""
    names = {each.casefold() for each in taken}
    candidates = (name + (f"-{n}" if n > 1 else "") for n in count(1))
    return next(each for each in candidates if each.casefold() not in names)


def unnumbered(name: str) -> str:
    """A name as it was before `unique_name`."""
    return re.sub(r"(-[0-9]+)+$", "", name)


class Entrant(Struct):
    """Someone who has joined. `word` is None until a person is ready."""

    side: Side
    name: str
    person: int | None = None
    bot: str | None = None
    word: str | None = None


class Lobby(Struct, dict=True):
    """A match being formed. Methods that refuse change nothing."""

    sport_key: str
    options: dict[str, Any]
    teams: dict[Side, Team]
    seed: str = ""
    entrants: list[Entrant] = []
    referee: Person | None = None
    practice: bool = False

    @classmethod
    def open(cls, sport: AnySport, options: Options, seed: str = "") -> "Lobby":
        """An empty lobby. With no seed, the match's dice cannot be checked."""
        teams = dict(zip(SIDES, sport.teams, strict=True))
        lobby = cls(sport.key, msgspec.to_builtins(options), teams, seed)
        lobby.sport = sport
        return lobby

    @cached_property
    def sport(self) -> AnySport:
        """The sport to be played. A lobby that was stored finds it by its key."""
        return get_sport(self.sport_key)

    @property
    def typed_options(self) -> Any:
        """The options, as the sport's own class. One that is no longer valid has its default."""
        kind = self.sport.options_type
        return msgspec.convert(still_valid(kind, self.options), kind)

    @property
    def dice_hash(self) -> str:
        """The commitment to the seed, which is shown before anyone gives their word."""
        return commitment(self.seed) if self.seed else ""

    def on(self, side: Side) -> list[Entrant]:
        """A side's entrants, in the order in which they joined."""
        return [entrant for entrant in self.entrants if entrant.side == side]

    def of(self, person: int) -> list[Entrant]:
        """A person's places."""
        return [entrant for entrant in self.entrants if entrant.person == person]

    def find_side(self, word: str) -> Side:
        """The side with this name, or "home" or "away"."""
        names: dict[str, Side] = {team.name: side for side, team in self.teams.items()}
        return choose(word, {**names, HOME: HOME, AWAY: AWAY}, "team")

    def _room_on(self, side: Side | None) -> Side:
        side = side or min(SIDES, key=lambda each: len(self.on(each)))
        most = self.sport.team_size(self.typed_options).most
        if len(self.on(side)) >= most:
            other = OTHER[side]
            hint = "+match/watch" if len(self.on(other)) >= most else f"+match/join {other}"
            full = f"{self.teams[side].name} is full, with {counted(most, 'player')}."
            raise Illegal(full, f"Try {hint}.")
        return side

    def join(self, person: Person, side: Side | None = None) -> Entrant:
        """Seat a person, by default on the smaller side. Naming the other side moves them."""
        if self.referee and self.referee.id == person.id:
            raise Illegal("Nobody plays in a match that they referee.", "+ref/drop frees you.")
        own = self.of(person.id)
        if own and side in (None, own[0].side):
            if len(own) >= self.sport.seats_per_person:
                raise Illegal(f"{person.name} is on {self.teams[own[0].side].name} already.")
            side = self._room_on(own[0].side)
        else:
            side = self._room_on(side)
            self.leave(person.id)
        name = unique_name(person.name, (entrant.name for entrant in self.entrants))
        self.entrants.append(Entrant(side, name, person.id))
        return self.entrants[-1]

    def rename(self, person: Person) -> None:
        """Give a person's places the name that they have now, which may be a disguise."""
        for entrant in self.of(person.id):
            others = (each.name for each in self.entrants if each is not entrant)
            entrant.name = unique_name(person.name, others)

    def add_bot(self, side: Side | None = None, bot: str = "smart") -> Entrant:
        """Seat a bot, by default on the smaller side."""
        bot = choose_word(bot, self.sport.bots, "bot")
        name = bot_name(entrant.name for entrant in self.entrants)
        self.entrants.append(Entrant(self._room_on(side), name, bot=bot))
        return self.entrants[-1]

    def fill(self, side: Side, size: int, bot: str = "smart") -> None:
        """Add bots until a side has `size` players."""
        while len(self.on(side)) < size:
            self.add_bot(side, bot)

    def leave(self, person: int) -> None:
        """Give up all of a person's places."""
        self.entrants = [entrant for entrant in self.entrants if entrant.person != person]

    def ready(self, person: int, word: str = "") -> None:
        """Mark a person ready, with a word of theirs for the dice."""
        if not self.of(person):
            raise Illegal("You have not joined this match.", "Type +match/join first.")
        word = tidy(word, "Your word")
        for entrant in self.of(person):
            entrant.word = word

    @property
    def unready(self) -> list[str]:
        """The names of those who have yet to say that they are ready."""
        return [e.name for e in self.entrants if e.person is not None and e.word is None]

    def set_team(self, side: Side, name: str = "", colour: str = "") -> None:
        """Rename or recolour a team. The two must differ in both."""
        was, rival = self.teams[side], self.teams[OTHER[side]]
        name = tidy_name(name, "A team's name") or was.name
        colour = choose_word(colour, COLOURS, "colour") if colour else was.colour
        if name.casefold() in (rival.name.casefold(), OTHER[side]):
            raise Illegal(f"{name} means the other team.", "Pick another name.")
        if colour == rival.colour:
            raise Illegal(f"{rival.name} play in {colour}.", "Pick another colour.")
        self.teams[side] = Team(name, colour)

    def setup(
        self,
        sheet_of: Callable[[Entrant, int], Sheet | None] | None = None,
        referee_sheet: Sheet | None = None,
    ) -> Setup:
        """Freeze it all for kick-off, with bots in any seats that must be filled.

        Args:
            sheet_of: Gives the sheet for an entrant, who is at that index in their team;
                None means a bot's.
        """
        sport, options = self.sport, self.typed_options
        for side in SIDES:
            self.fill(side, sport.team_size(options).least)
        seats, sheets = [], {}
        for side in SIDES:
            for index, entrant in enumerate(self.on(side)):
                seat = Seat(
                    f"{side[0]}{index + 1}", side, entrant.name, entrant.person, entrant.bot
                )
                own = sheet_of(entrant, index) if sheet_of else None
                sheets[seat.id] = own or sport.bot_sheet(options, side, index)
                seats.append(seat)
        if self.referee and referee_sheet:
            sheets[WHISTLE] = referee_sheet
        return Setup(
            sport=sport.key,
            rules=sport.rules_version,
            options=still_valid(sport.options_type, self.options),
            teams=dict(self.teams),
            seats=seats,
            sheets=sheets,
            referee=self.referee,
            practice=self.practice,
            commitment=self.dice_hash,
            words=[entrant.word for entrant in self.entrants if entrant.word],
            seed=self.seed,
        )
