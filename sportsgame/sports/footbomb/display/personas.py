"""The names and descriptions that players have given their Navis, as a match shows them."""

from sportsgame.engine import Line, SeatId, Voice, bold

from ..navis import Persona


def _personas(voice: Voice) -> dict[SeatId, Persona]:
    return {seat.id: Persona.of(voice.setup.sheets[seat.id]) for seat in voice.setup.seats}


def introductions(voice: Voice) -> list[Line]:
    """The line that opens a match in which any Navi has a name."""
    navis = [
        voice.phrase("navi.owned", who=voice.who(seat), name=bold(persona.name))
        for seat, persona in _personas(voice).items()
        if persona.name
    ]
    return [voice.phrase("navi.jack_in", navis=voice.series(navis))] if navis else []


def portraits(voice: Voice) -> list[Line]:
    """A line for each Navi that has a name or a description."""
    lines = []
    for seat, persona in _personas(voice).items():
        name, looks = persona.name, persona.description
        if name or looks:
            key = "navi.both" if name and looks else "navi.named" if name else "navi.described"
            lines.append(voice.phrase(key, who=voice.who(seat), name=bold(name), description=looks))
    return lines
