"""Someone in a test, who types commands and hears the answers."""

import itertools
import re
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from typing import Any

import evennia
from django.conf import settings
from evennia.utils.ansi import parse_ansi
from evennia.utils.utils import class_from_module

from sportsgame.mud import live

# Far above the ids that Evennia's own test classes give their sessions.
_session_ids = itertools.count(1_000_000)


class Player:
    """An account, its character, and a telnet connection. `Game.player` makes one.

    Attributes:
        transcript: All the text that they have been sent, without colour.
        messages: The structured messages that they have been sent, as `(name, fields)`.
    """

    def __init__(
        self,
        account: Any,
        character: Any,
        one_turn: Callable[[Iterable[int]], AbstractContextManager[None]],
    ) -> None:
        self.account, self.character, self.name = account, character, character.key
        self.session: Any = None
        self.transcript = ""
        self.messages: list[tuple[str, dict[str, Any]]] = []
        self._one_turn = one_turn
        self._read = 0

    @property
    def match(self) -> Any:
        """The `MatchScript` of the match that they play, referee or watch, or None."""
        hosted = live.concerning(self.character)
        return hosted.script if hosted else None

    def do(self, line: str, dice: Iterable[int] = ()) -> str:
        """Type a line, and return its answer alone.

        Args:
            dice: The faces that its first dice show. The test fails unless all are rolled.
        """
        self.heard()
        with self._one_turn(dice):
            self.session.data_in(text=[[line], {}])
        return self.heard()

    def send(self, name: str, /, *args: Any, **fields: Any) -> str:
        """Send a structured message, such as `sport_move`, and return the text of its answer."""
        self.heard()
        with self._one_turn(()):
            self.session.data_in(**{name: [list(args), fields]})
        return self.heard()

    def heard(self) -> str:
        """The text that they have been sent since they last typed, or since this was last asked."""
        unread, self._read = self.transcript[self._read :], len(self.transcript)
        return unread.strip()

    def log_in(self) -> None:
        """Connect, and take up their character."""
        sessions = evennia.SESSION_HANDLER
        self.session = session = class_from_module(settings.SERVER_SESSION_CLASS)()
        session.init_session("telnet", "127.0.0.1", sessions)
        session.sessid = next(_session_ids)
        sessions[session.sessid] = session
        with self._one_turn(()):
            sessions.login(session, self.account)
            if not session.puppet:
                self.account.puppet_object(session, self.character)

    def log_out(self) -> None:
        """Drop the connection."""
        with self._one_turn(()):
            evennia.SESSION_HANDLER.disconnect(self.session)

    def receive(self, name: str, args: list[Any], fields: dict[str, Any]) -> None:
        """Take one of the Server's messages, as the Portal would show it to a telnet client."""
        options = fields.pop("options", {})
        if name != "text":
            self.messages.append((name, fields))
        elif args and args[0] is not None:
            text = str(args[0])
            if options.get("screenreader", self.session.protocol_flags.get("SCREENREADER")):
                text = re.sub(settings.SCREENREADER_REGEX_STRIP, "", _plain(text))
            self.transcript += (text if options.get("raw") else _plain(text)) + "\n"


def _plain(markup: str) -> str:
    return str(parse_ansi(markup, strip_ansi=True))
