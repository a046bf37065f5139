"""A game that runs inside a test: no ports, no Portal, and no waiting."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, Self
from unittest.mock import patch

import evennia
from django.apps import apps
from django.conf import settings
from django.test import TestCase, override_settings
from evennia.commands import cmdhandler
from evennia.utils import create
from twisted.logger import LogLevel, formatEvent, globalLogPublisher

from sportsgame.engine.sport import registry
from sportsgame.mud import clock, luck

from .player import Player
from .stand_ins import LoadedLuck, StillClock


class Game:
    """Your game's typeclasses, commands and settings, around one empty room.

    Use it as a context manager, within a test whose database is rolled back afterwards. The
    `game` fixture and `SportsTestCase` do that. The test fails if the game logs an error.

    Args:
        seed: The same seed gives the same dice, and the same choices by bots.

    Attributes:
        lobby: The room in which players start.
    """

    def __init__(self, seed: int = 0) -> None:
        self._clock, self._luck = StillClock(), LoadedLuck(seed)
        self._players: dict[str, Player] = {}
        self._errors: list[str] = []

    def __enter__(self) -> Self:
        from sportsgame.mud import startup  # its typeclasses need Evennia to have started

        with ExitStack() as stack:
            stack.callback(_forget_objects)
            stack.enter_context(registry.restored())
            stack.enter_context(patch.object(clock, "current", self._clock))
            stack.enter_context(patch.object(luck, "current", self._luck))
            portal = _Portal(self._players)
            stack.enter_context(
                patch.object(evennia.EVENNIA_SERVER_SERVICE, "amp_protocol", portal)
            )
            stack.enter_context(patch.dict(evennia.SESSION_HANDLER))
            globalLogPublisher.addObserver(self._note_error)
            stack.callback(globalLogPublisher.removeObserver, self._note_error)
            self.lobby = create.create_object(settings.BASE_ROOM_TYPECLASS, "Lobby", nohome=True)
            stack.enter_context(
                override_settings(
                    DEFAULT_HOME=self.lobby.dbref,
                    START_LOCATION=self.lobby.dbref,
                    DEFAULT_CHANNELS=[],
                    CHANNEL_MUDINFO=None,
                    CHANNEL_CONNECTINFO=None,
                )
            )
            stack.callback(startup.forget_matches)
            with self._one_turn():
                startup.at_server_start()
            self._clean_up = stack.pop_all()
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        self._clean_up.close()
        if self._errors and not failure:
            raise AssertionError(f"The game logged an error:\n{self.errors()}")

    # People

    def player(self, name: str, permission: str = "") -> Player:
        """Make someone, and log them in. Staff have the permission "Builder"."""
        with self._one_turn():
            account = create.create_account(name, None, None)
            if permission:
                account.permissions.add(permission)
            character, errors = account.create_character(
                key=name, location=self.lobby, home=self.lobby
            )
        if not character:
            raise AssertionError(f"{name}'s character could not be made: {errors}")
        player = self._players[name] = Player(account, character, self._one_turn)
        player.log_in()
        player.heard()
        return player

    def players(self, names: str) -> list[Player]:
        """Make several people, such as "Ana Bo Cy"."""
        return [self.player(name) for name in names.split()]

    def kick_off(
        self,
        sport: str,
        home: Sequence[Player],
        away: Sequence[Player],
        referee: Player | None = None,
        dice: Iterable[int] = (),
    ) -> Any:
        """Open a match, seat people and start it, all by typing. Returns its `MatchScript`.

        Args:
            sport: As typed after `+match/new`, with any options: "tackleball length=10m".
            dice: Faces for whatever kick-off rolls.
        """
        maker = referee or [*home, *away][0]
        said = maker.do(f"+match/new {sport}")
        script = maker.match
        _expect(script, said)
        if referee:
            referee.do("+ref/take")
        for side, team in (("home", home), ("away", away)):
            for player in team:
                if script.private and player is not maker:
                    maker.do(f"+match/invite {player.name}")
                said = player.do(f"+match/join {script.match_id} {side}")
                _expect(script.hosted.has_seat(player.character.id), said)
                player.do("+match/ready")
        said = maker.do("+match/start", dice)
        _expect(script.match, said)
        return script

    # Time and chance

    def advance(self, seconds: float = 0) -> None:
        """Let time pass. Bots move, warnings sound and turns run out, each at its own moment."""
        end = self._clock.now() + seconds
        while (wait := self._clock.next_timer()) is not None and self._clock.now() + wait <= end:
            with TestCase.captureOnCommitCallbacks(execute=True):
                self._clock.timers.advance(wait)
        self._clock.timers.advance(end - self._clock.now())

    def load_dice(self, faces: Iterable[int]) -> None:
        """Make the next dice show these faces, whoever rolls them. Later dice are fair again."""
        self._luck.faces[:] = faces

    def restart(self, downtime: float = 0, crash: bool = True) -> None:
        """Drop every match from memory, and take them up from the database as a new Server does.

        Args:
            crash: The Server has no warning. If False, it is a reload.
        """
        from sportsgame.mud import startup

        if not crash:
            startup.at_server_stop()
        startup.forget_matches()
        self._clock.cancel_timers()
        self._clock.timers.advance(downtime)
        with self._one_turn():
            startup.at_server_start()

    @contextmanager
    def _one_turn(self, dice: Iterable[int] = ()) -> Iterator[None]:
        """Do something, and then all that a real Server would before it read another command."""
        if faces := list(dice):
            self.load_dice(faces)
        # A test's transaction is never committed, so what waits for a commit is run here.
        with TestCase.captureOnCommitCallbacks(execute=True):
            yield
        self.advance()
        if faces and self._luck.faces:
            raise AssertionError(f"These loaded dice were not rolled: {self._luck.faces}")

    # Errors

    def errors(self) -> str:
        """The errors that have been logged. Those that a test has asked for do not fail it."""
        logged, self._errors = self._errors, []
        return "\n".join(logged)

    def _note_error(self, event: dict[str, Any]) -> None:
        if event["log_level"] >= LogLevel.error:
            failure = event.get("log_failure")
            self._errors.append(failure.getTraceback() if failure else formatEvent(event))


class _Portal:
    """Stands at the Portal's end of the link, and hands each message to its `Player`."""

    def __init__(self, players: dict[str, Player]) -> None:
        self._players = players

    def send_MsgServer2Portal(self, session: Any, **messages: Any) -> None:
        for player in self._players.values():
            if player.session is session:
                for name, (args, fields) in messages.items():
                    player.receive(name, args, fields)

    def send_AdminServer2Portal(self, session: Any, **message: Any) -> None:
        """The Portal's own bookkeeping, which a test has no use for."""


def _expect(worked: object, answer: str) -> None:
    if not worked:
        raise AssertionError(f"The match could not be started: {answer}")


def _forget_objects() -> None:
    """Evennia caches objects by id, and the next test's objects will be given the same ids."""
    for model in apps.get_models():
        if hasattr(model, "flush_instance_cache"):
            model.flush_instance_cache(force=True)
    # Or an exit would lead to the last test's room. Evennia has no public way to clear this.
    getattr(cmdhandler, "_CMDSET_MERGE_CACHE", {}).clear()
