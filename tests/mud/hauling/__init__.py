"""An outside sport that brings all that ours do: commands, sheet lines, props and an importer."""

import sportsgame.engine as sg
from examples.tugofwar.tugofwar import Pulled, TugOfWar


class Warned(sg.Event, frozen=True):
    """It has the name of one of the engine's events."""

    seat: sg.SeatId


def read_ropes(rows):
    ropes = {}
    for row in rows:
        with row.reading("length"):
            ropes[row["rope"]] = {"length": sg.whole_number(row["length"], "A length", 1, 99)}
    return sg.Imported(ropes, [f"The longest is {max(r['length'] for r in ropes.values())}m."])


ROPES = sg.Importer(
    "ropes", "rope", "Load ropes.", "hauling", [sg.Column("rope"), sg.Column("length")], read_ropes
)


class Hauling(TugOfWar):
    key, title = "hauling", "Hauling"
    events = (Pulled, Warned)
    phrases = {**TugOfWar.phrases, "warned": "{who} is warned for digging in."}
    importers = (ROPES,)
    counterpart = f"{__name__}.in_the_mud.HaulingCounterpart"

    def apply(self, play, seat, move):
        play.emit(Warned(seat))
        super().apply(play, seat, move)

    def narrate(self, event, voice):
        if isinstance(event, Warned):
            return [voice.phrase("warned", who=voice.who(event.seat))]
        return super().narrate(event, voice)


SPORT = Hauling()
