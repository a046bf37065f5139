"""What all our commands share: switches, one-line refusals, and help that survives MXP."""

from collections.abc import Callable
from functools import wraps
from inspect import cleandoc
from typing import Any

from django.conf import settings
from evennia.utils import logger
from evennia.utils.utils import class_from_module

from sportsgame.engine import Illegal, Malformed, Refused, Words, choose_word, spans
from sportsgame.steps import Steps
from sportsgame.store import matches
from sportsgame.store.models import Appearance, MatchRow

from .. import live
from ..delivery import broadcast, output
from ..live import HostedMatch, spread
from ..live.saving import saving, saving_each
from ..people import rights
from ..people.cast import Cast

MAX_COMMAND = 2000
MOST_WAITING = 50
OUR_FAULT = "That failed on a fault of ours. The server's log has it, for staff."


_GameCommand: Any = class_from_module(settings.COMMAND_DEFAULT_CLASS)


def in_steps(method: Callable[[Any], Steps[None]]) -> Callable[[Any], None]:
    """Mark a command's method that may take long. Only its caller's next commands wait for it."""

    @wraps(method)
    def begin(command: Any) -> None:
        command._rest = method(command)

    return begin


class SportsCommand(_GameCommand):
    """A command that calls `do_<switch>`, or with no switch `run`, and shows any `Refused`.

    It is built on the game's `COMMAND_DEFAULT_CLASS`, so the game's `at_pre_cmd` can stop it.

    Attributes:
        switches: What followed the key's slashes, in lower case.
        text: The rest of the line.
    """

    help_category = "Sports"
    locks = "cmd:all()"
    arg_regex = r"^[ /]|\n|$"

    longest = MAX_COMMAND
    text: str

    def parse(self) -> None:
        self.as_typed: str = self.args
        super().parse()  # the game's own hooks may rely on what this sets
        head, self.text = "", " ".join(self.as_typed.split())
        if self.as_typed.startswith("/"):
            head, _, self.text = self.text.partition(" ")
        self.switches = [switch for switch in head.lower().split("/") if switch]

    @classmethod
    def own_switches(cls) -> list[str]:
        """The switches that have a `do_` method."""
        ours = set(dir(cls)) - set(dir(_GameCommand))
        return sorted(name.removeprefix("do_") for name in ours if name.startswith("do_"))

    def func(self) -> None:
        if spread.backlog(self.caller.id) >= MOST_WAITING:
            self.tell(
                f"{MOST_WAITING} commands of yours are waiting already, so that one is dropped."
            )
        else:
            spread.now(self.caller.id, self._work(self._puppet()))

    def _puppet(self) -> Any:
        return self.session and self.session.puppet

    def _work(self, puppet: Any) -> Steps[None]:
        if self._puppet() is not puppet:  # they logged out while it waited
            return
        try:
            if len(self.as_typed) > self.longest:
                raise Malformed(f"A command can be {self.longest:,} characters at most.")
            self._rest: Steps[None] | None = None
            with saving():
                self.dispatch()
            if self._rest:
                yield from saving_each(self._rest)
        except Refused as refusal:
            output.refuse(self.caller, str(refusal), self.cast)
        except Exception:
            logger.log_trace(f"sportsgame: {self.key} failed.")
            output.refuse(self.caller, OUR_FAULT)

    def dispatch(self) -> None:
        """Call the method that the first switch names."""
        if self.switches and (known := self.own_switches()):
            getattr(self, f"do_{choose_word(self.switches[0], known, 'switch')}")()
        else:
            self.run()

    def run(self) -> None:
        """Do what the command does with no switch."""
        raise NotImplementedError

    @property
    def cast(self) -> Cast | None:
        """Those at the caller's match who go by descriptions."""
        hosted = live.scene_of(self.caller)
        return hosted.cast if hosted else None

    def tell(self, *words: Words) -> None:
        """Show the caller one line."""
        output.tell(self.caller, *words, cast=self.cast)

    def show(self, message: output.Message) -> None:
        """Show the caller some lines."""
        output.send(self.caller, message, self.cast)

    def get_help(self, caller: Any, cmdset: Any) -> str:
        lines = cleandoc(self.__doc__ or "").splitlines()
        return output.as_string(caller, [spans(line) for line in lines])

    def first_word(self) -> str:
        """Take the first word off `text`."""
        word, _, self.text = self.text.partition(" ")
        return word

    def numbered(self, bare: bool = True) -> MatchRow | None:
        """Take a match's number off `text`, if it starts with one. Unless `bare`, it needs a #."""
        if not (self.text.startswith("#") or (bare and self.text[:1].isdigit())):
            return None
        row = matches.find(word := self.first_word())
        if not may_see(self.caller, row):
            raise matches.no_such_match(word)
        return row

    def which_match(self, bare: bool = True) -> HostedMatch:
        """The open match that `text` starts by numbering, or else the caller's."""
        if row := self.numbered(bare):
            if row.id not in live.matches and row.phase != MatchRow.OVER:
                raise Illegal(broadcast.stranded(row.id))
            if row.id not in live.matches:
                raise Illegal(f"Match {row.id} is over.", f"+match/report {row.id} sums it up.")
            return live.matches[row.id]
        if hosted := live.concerning(self.caller):
            return hosted
        raise Illegal("You are at no match.", "+match/list shows them, and +sport how to start.")

    def which_scene(self) -> HostedMatch:
        """The match to talk to: as `which_match`, but its log may be open for closing poses."""
        if row := self.numbered(bare=False):
            if hosted := live.holding(row.id):
                return hosted
            raise Illegal(f"Match {row.id} is over, and its log is closed.")
        return live.scene_of(self.caller) or self.which_match(bare=False)

    def stored_match(self, bare: bool = True, forming: bool = False) -> MatchRow:
        """The match that `text` numbers; else the caller's; else the last that they played.

        Args:
            forming: It need not have kicked off.
        """
        row = self.numbered(bare)
        hosted = live.scene_of(self.caller)
        if row is None and hosted:
            row = matches.find(str(hosted.id))
        if row is None:
            last = Appearance.objects.filter(person=self.caller.id).order_by("-id").first()
            if last is None or not may_see(self.caller, last.match):
                raise Illegal("Which match?", "Give its number, from +match/list.")
            row = last.match
        if row.phase == MatchRow.FORMING and not forming:
            raise Illegal(f"Match {row.id} has not kicked off yet.")
        return row


def may_see(character: Any, row: MatchRow) -> bool:
    """A stored match is public, or they were invited to it, or they are staff."""
    if not row.private or character.id in matches.gathering_of(row).guests:
        return True
    return rights.may(character, rights.REFEREE)


def may_read(character: Any, row: MatchRow) -> bool:
    """They may read all the words of a match that they `may_see`, shared or not."""
    hosted = live.holding(row.id)
    was_there = matches.has_reader(row, [character.id]) or (hosted and hosted.may_read(character))
    return bool(was_there) or rights.may(character, rights.REFEREE)
