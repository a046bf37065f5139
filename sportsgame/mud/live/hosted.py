"""A match that the game is hosting: where it is, who is at it, and its lobby or its runner."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

from sportsgame.engine import Illegal, SeatId, get_sport
from sportsgame.engine.match.lobby import Lobby
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.model.inputs import Input
from sportsgame.engine.model.seats import Person
from sportsgame.store import matches
from sportsgame.store.matches import Gathering
from sportsgame.store.models import MatchRow

from ..people import finding, names, rights
from .runner import Runner
from .saving import saving


class HostedMatch:
    """One match, from its lobby to full time.

    Attributes:
        script: Its `MatchScript`, on which the host's hooks are called.
        lobby: The match before kick-off. From then on it is None, and there is a `runner`.
        lapse_timer: Cancels a lobby that never kicks off, or closes the log after full time.
        prop_ids: The ids of the objects that it has put on its pitch.
        hands_on: It is a practice whose pitch is kept for its player's next.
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
        """The room that the match is played in."""
        return finding.fetch(self.gathering.pitch)

    @property
    def ground(self) -> str:
        """The owner of the work on its props, so that the last match's go before its own come."""
        return f"pitch {self.gathering.pitch}"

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

    def note(self, character: Any) -> None:
        """Remember whose account is playing someone, and whether they are in disguise."""
        account, disguised = character.db_account_id, names.is_disguised(character)
        with self.changing_gathering() as gathering:
            if account:
                gathering.accounts[character.id] = account
            if disguised and character.id not in gathering.disguised:
                gathering.disguised.append(character.id)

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

    @contextmanager
    def changing_gathering(self) -> Iterator[Gathering]:
        """A copy of who is at the match, to change. It too is saved if nothing refuses."""
        gathering = deepcopy(self.gathering)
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
