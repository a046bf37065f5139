"""A match that the game is hosting: where it is, who is at it, and its lobby or its runner."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

import msgspec
from django.dispatch import Signal

from sportsgame.engine import Illegal, SeatId, get_sport
from sportsgame.engine.match.lobby import Entrant, Lobby, unique_name, unnumbered
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.model.inputs import Input
from sportsgame.engine.model.log import encode
from sportsgame.engine.model.seats import Person, Seat
from sportsgame.settings import teleports
from sportsgame.store import matches
from sportsgame.store.gathering import Gathering
from sportsgame.store.models import MatchRow

from ..people import finding, names, rights
from ..people.cast import Cast
from .runner import Runner
from .saving import saving

#: Sent with `hosted` when its phase or its people may have changed. `people` are the ids of all who
#: have or have just had a part in it, and `gone` of those who have lost a seat or the whistle.
regrouped = Signal()


class HostedMatch:
    """One match, from its lobby to full time.

    Attributes:
        script: Its `MatchScript`, on which the host's hooks are called.
        lobby: The match before kick-off. From then on it is None, and there is a `runner`.
        lapse_timer: Cancels a lobby that never kicks off, or closes the log after full time.
        prop_ids: The ids of the objects that it has put on its pitch.
        hands_on: It is a practice whose pitch is kept for its player's next.
        announced: By person, the watchers whom they have been told of.
        watching_since: By watcher, the number of the last entry before they came, if it is known.
        mover: The id of the person who typed its latest move, if one did.
    """

    def __init__(self, row: MatchRow, script: Any) -> None:
        self.id: int = row.id
        self.private: bool = row.private
        self.practice: bool = row.practice
        self.sport, self.script = get_sport(row.sport), script
        self.gathering = matches.gathering_of(row)
        self.lobby = matches.lobby_of(row) if row.phase == MatchRow.FORMING else None
        self.runner: Runner | None = None
        self.lapse_timer: Any = None
        self.prop_ids: list[int] = []
        self.hands_on = False
        self.announced: dict[int, set[int]] = {}
        self.watching_since: dict[int, int] = {}
        self.mover: int | None = None
        self._participants: set[int] = set()
        self._company: set[int] = set()

    @property
    def match(self) -> AnyMatch | None:
        """The engine's match, once it has kicked off."""
        return self.runner.match if self.runner else None

    @property
    def elapsed(self) -> float:
        """Seconds since its latest entry."""
        return self.runner.elapsed if self.runner else 0.0

    @property
    def pitch(self) -> Any:
        """The room that the match is held in, if it has one."""
        return finding.fetch(self.gathering.pitch or None)

    def is_on_pitch(self, character: Any) -> bool:
        """The match has a pitch, and they are there."""
        return bool(character.db_location_id == self.gathering.pitch)

    @property
    def ground(self) -> str:
        """The owner of the work on its props, so that the last match's go before its own come."""
        return f"pitch {self.gathering.pitch}" if self.gathering.pitch else f"match {self.id}"

    @property
    def options(self) -> dict[str, Any]:
        """Its options, as they are stored."""
        return self.lobby.options if self.lobby else self.underway().setup.options

    @property
    def is_published(self) -> bool:
        """What is written in it goes on the website, unless its writer says otherwise."""
        return not self.private and self.gathering.is_published(self.options)

    @property
    def referee(self) -> Person | None:
        """Who holds the whistle."""
        if self.match:
            return self.match.status.referee
        return self.lobby.referee if self.lobby else None

    @property
    def players(self) -> list[int]:
        """The ids of the people who have seats."""
        if self.match:
            ids = [seat.person for seat in self.match.status.seats.values() if not seat.gone]
        else:
            ids = [entrant.person for entrant in self.lobby.entrants] if self.lobby else []
        return [each for each in dict.fromkeys(ids) if each is not None]

    @property
    def participants(self) -> list[int]:
        """The ids of its players and its referee."""
        return [*self.players, self.referee.id] if self.referee else self.players

    @property
    def places(self) -> Sequence[Entrant | Seat]:
        """Everyone in its teams, bots included."""
        if self.match:
            return list(self.match.status.seats.values())
        return self.lobby.entrants if self.lobby else []

    def regroup(self) -> None:
        """Send `regrouped`."""
        participants, gathering = set(self.participants), self.gathering
        company = participants | set(gathering.watchers).intersection(gathering.guests)
        gone, people = self._participants - participants, self._company | company
        self._participants, self._company = participants, company
        regrouped.send(None, hosted=self, people=people, gone=gone)

    def is_refereed_by(self, character: Any) -> bool:
        """They hold the whistle, and still have the right to."""
        holds = self.referee and self.referee.id == character.id
        return bool(holds and rights.may(character, rights.REFEREE))

    def has_seat(self, person: int) -> bool:
        """A person is in the match."""
        return person in self.players

    def seats_of(self, character: Any) -> list[SeatId]:
        """The seats that someone may play."""
        return [seat.id for seat in self.match.status.seats_of(character.id)] if self.match else []

    def visible_to(self, character: Any) -> bool:
        """The match is public, or they are invited, or they are staff."""
        invited = not self.private or character.id in self.gathering.guests
        return invited or rights.may(character, rights.REFEREE)

    def is_in_earshot(self, character: Any) -> bool:
        """They can be heard in character. Where people walk to a pitch, that takes being there."""
        return self.is_on_pitch(character) or not self.gathering.pitch or teleports()

    def require_earshot(self, character: Any) -> None:
        """Refuse someone who cannot be heard from where they are."""
        if not self.is_in_earshot(character):
            raise Illegal(f"Match {self.id} is on {self.pitch.key}.", "Walk there to be heard.")

    def includes(self, character: Any) -> bool:
        """They are a player, the referee or a guest, and may see it."""
        listed = character.id in self.gathering.guests or character.id in self.participants
        return listed and self.visible_to(character)

    def is_in_scene(self, character: Any) -> bool:
        """Their poses are a part of it, and not only their cheers."""
        return self.is_on_pitch(character) or (
            self.includes(character) and self.is_in_earshot(character)
        )

    def may_read(self, character: Any) -> bool:
        """They may read all the words of its log, shared or not."""
        there = self.gathering.has_reader([character.id]) or self.is_on_pitch(character)
        return (there and self.visible_to(character)) or rights.may(character, rights.REFEREE)

    @property
    def cast(self) -> Cast:
        """Those in its scene who go by descriptions or masks."""
        return self.cast_with(())

    def cast_with(self, watchers: Iterable[int]) -> Cast:
        """The same, and some of its watchers. There may be hundreds of those."""
        more = [*watchers, *self.participants]
        return Cast.of_match(self.gathering, (each.name for each in self.places), more)

    def name_of(self, character: Any) -> str:
        """The name that someone came under, which a later mask does not change."""
        if self.referee and self.referee.id == character.id:
            return self.referee.name
        own = (each.name for each in self.places if each.person == character.id)
        came_as = next(own, None) or self.gathering.watching_as.get(character.id)
        return came_as or self.as_seen(character).name

    def as_seen(self, character: Any) -> Person:
        """Someone as they look now. If that is just as another here does, it is numbered."""
        name = names.shown(character)
        if names.is_incognito(character):
            others = (each for each, who in self.gathering.aliases.items() if who != character.id)
            name = unique_name(name, others)
        return Person(character.id, name)

    def note(self, character: Any, name: str = "") -> None:
        """Remember whose account is playing someone, and any name that is not their own."""
        with self.changing_gathering() as gathering:
            if account := character.db_account_id:
                gathering.accounts[character.id] = account
            name = name or self.as_seen(character).name
            if names.is_incognito(character) and unnumbered(name) == unnumbered(
                names.shown(character)
            ):
                gathering.incognito = sorted({*gathering.incognito, character.id})
                gathering.aliases[name] = character.id
                if names.is_masked(character):
                    gathering.masks = sorted({*gathering.masks, name})

    def running(self) -> Runner:
        """The runner, or a refusal if the match has not kicked off."""
        if self.runner is None:
            raise Illegal("The match has not kicked off yet.", "+match shows what it waits for.")
        return self.runner

    def underway(self) -> AnyMatch:
        """The engine's match, or a refusal if it has not kicked off."""
        return self.running().match

    def submit(self, given: Input) -> None:
        """Hand the runner an input."""
        self.running().submit(given)

    def forming(self) -> Lobby:
        """The lobby, or a refusal if the match has kicked off."""
        if self.lobby is None:
            raise Illegal("The match has kicked off already.")
        return self.lobby

    @contextmanager
    def changing_lobby(self) -> Iterator[Lobby]:
        """A copy of the lobby to change. It is saved, and takes effect, if nothing refuses."""
        lobby = deepcopy(self.forming())
        yield lobby
        with saving():
            matches.save_lobby(self.id, lobby)
        self.lobby = lobby
        self.regroup()

    @contextmanager
    def changing_gathering(self) -> Iterator[Gathering]:
        """A copy of who is at the match, to change. It too is saved if nothing refuses."""
        gathering = msgspec.json.decode(encode(self.gathering), type=Gathering)
        yield gathering
        if gathering != self.gathering:
            with saving():
                matches.save_gathering(self.id, gathering)
            self.gathering = gathering

    def stop_timers(self) -> None:
        """Cancel whichever timer is set."""
        if self.lapse_timer:
            self.lapse_timer.cancel()
        if self.runner:
            self.runner.stop()
