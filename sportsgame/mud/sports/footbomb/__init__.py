"""Footbomb in the MUD: its match script, its bomb, and the commands for Navis and chips."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from sportsgame.engine import Line, Sheet, Side, Voice, link, spans
from sportsgame.engine.model.forms import Form
from sportsgame.sports.footbomb import SPORT
from sportsgame.sports.footbomb.display import board, cards
from sportsgame.sports.footbomb.navis import Navi

from ... import counterparts
from ...counterparts import Counterpart
from ...people import names
from ...scripts import MatchScript
from ...typeclasses import Ball
from . import locker
from .commands import CmdChips, CmdNavi
from .form import navi_form


class Bomb(Ball):
    """The bomb. A look at it tells where it is, and what it is charged with."""

    default_description = "Round, black and stitched like a football. The fuse is lit."

    def describe(self, script: MatchScript, voice: Voice) -> list[Line]:
        play = script.hosted.underway().play
        return [board.whereabouts(play, voice), *board.charges(play)]


class FootbombScript(MatchScript):
    """Runs a match of Footbomb.

    Attributes:
        bomb_typeclass: What the bomb is made from: a class, or its dotted path.
    """

    bomb_typeclass: Any = Bomb

    def equipment(self) -> dict[str, Any]:
        return {"bomb": self.bomb_typeclass}

    def sheet_for(self, character: Any, nth: int = 0) -> Sheet:
        navi = locker.navi_of(character, self.sport, nth)
        if names.is_incognito(character):  # anyone can look up whose Navi has that name
            navi = Navi(navi.stats, navi.kit)
        return navi.sheet()

    @property
    def goalie_hp(self) -> dict[Side, int] | None:
        """Each goalie's pool, once the match has kicked off."""
        return dict(self.match.state.hp) if self.match else None


class FootbombCounterpart(Counterpart):
    """Footbomb in the MUD."""

    script = FootbombScript
    commands = (CmdNavi, CmdChips)

    def forms(self, character: Any) -> dict[str, Callable[[Sequence[str]], Form]]:
        return {"Navis": partial(navi_form, character)}

    def sheet_lines(self, character: Any, spoken: bool) -> list[Line]:
        """The rest of someone's first Navi, in brief."""
        navi = locker.navi_of(character, counterparts.in_use(SPORT))
        count = f"{len(navi.kit.folder)} chips in the folder."
        more = spans(count, " For those, type ", link("+navi"), ".")
        return [*cards.persona_lines(navi), cards.kit_line(navi), more]
