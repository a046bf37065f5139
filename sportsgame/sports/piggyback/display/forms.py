"""The referee's forms in the browser."""

from collections.abc import Iterable

from sportsgame.engine import SIDES, Field, Verb

from ..pitch import NAMES, Square
from ..referee import MOST_REROLLS, STANCES
from ..state import UPRIGHT, Figure, Part, Play
from .board import situation


class Forms(Part):
    """A form for each ruling."""

    def ruling_fields(self, play: Play, verb: Verb) -> list[Field]:
        """Figures, squares and conditions to choose from."""
        state = play.state
        everyone = list(state.figures.values())
        empty = [at for at in state.pitch.around if at not in state.occupants]
        match verb.name:
            case "ball":
                return [_square(empty)]
            case "possession":
                return [_figure(play, [each for each in everyone if each.stance in UPRIGHT])]
            case "put":
                return [_figure(play, everyone), _square(at for at in empty if at != state.ball)]
            case "figure":
                return [_figure(play, everyone), Field.one_of("Condition", STANCES)]
            case "refresh":
                return [_figure(play, [state.figures[shirt] for shirt in state.turn.acted])]
            case "rerolls":
                team = Field("Team", "choice", choices={s: play.team_name(s) for s in SIDES})
                return [team, Field("Re-rolls", "number", least=0, most=MOST_REROLLS)]
        return super().ruling_fields(play, verb)


def _square(squares: Iterable[Square]) -> Field:
    return Field.one_of("Square", (NAMES[at] for at in squares))


def _figure(play: Play, fitting: list[Figure]) -> Field:
    """If none fits it lists everyone, and the ruling's refusal then says why."""
    state = play.state
    figures = fitting or state.figures.values()
    choices = {str(each.shirt): f"{each} ({situation(state, each)})" for each in figures}
    return Field("Figure", "choice", choices=choices)
