"""The referee's forms in the browser."""

from sportsgame.engine import SIDES, Field, Verb

from ..rules import penalties
from ..state import LENGTH, Part, Play, team


class Forms(Part):
    """A form for each ruling."""

    def ruling_fields(self, play: Play, verb: Verb) -> list[Field]:
        players = [play.name(seat) for side in SIDES for seat in team(play, side)]
        parties = {name: name for name in (*players, *map(play.team_name, SIDES))}
        match verb.name:
            case "penalty":
                return [Field("Check", "choice", "1", _callable(play))]
            case "dissent":
                return [Field("Against", "choice", choices=parties)]
            case "ball":
                spots = {str(spot): f"{spot}m" for spot in range(5, LENGTH, 5)}
                now = str(play.state.ball)
                return [Field("Spot", "choice", now if now in spots else "", spots)]
            case "possession":
                holders = {**parties, "loose": "Nobody: it is loose"}
                return [Field("Who has it", "choice", choices=holders)]
        return super().ruling_fields(play, verb)


def _callable(play: Play) -> dict[str, str]:
    """The checks that can be called, by how far back each is."""
    labels = {"1": "The last check"}
    for back, check in enumerate(reversed(penalties.callable_checks(play)), 1):
        when = "the last check" if back == 1 else f"{back} checks back"
        labels[str(back)] = f"{play.name(check.seat)} at {check.ball}m, {when}"
    return labels
