"""The referee's forms in the browser."""

from sportsgame.engine import Field, Verb

from ..referee import MOST
from ..state import Part, Play

#: Where a player must be for a ruling to move them.
_FROM = {"out": ("in",), "in": ("sidelined", "eliminated"), "disqualify": ("in", "sidelined")}
_NUMBERS = {"damage": "Damage", "injuries": "Injuries"}


class Forms(Part):
    """A form for each ruling."""

    def ruling_fields(self, play: Play, verb: Verb) -> list[Field]:
        """A ruling lists those whom it could move; or if nobody, everyone, to be told why not."""
        players = play.state.players
        if verb.name in _FROM:
            seats = [seat for seat in players if players[seat].place in _FROM[verb.name]]
            return [Field.one_of("Player", map(play.name, seats or players))]
        if verb.name in _NUMBERS:
            number = Field(_NUMBERS[verb.name], "number", "0", least=0, most=MOST)
            return [Field.one_of("Player", map(play.name, players)), number]
        return super().ruling_fields(play, verb)
