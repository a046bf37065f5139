"""The referee's forms in the browser."""

from sportsgame.engine import SIDES, Field, Verb

from ..chips import SKILLS
from ..field import BANDS, LEVELS, band_name
from ..referee import MOST_HP
from ..state import BOMB, Part, Play, chips_of

_COUNTED = {
    "dice": "Add {} to the next roll's dice",
    "damage": "Add {} to the next attack's damage",
    "heal": "Heal {}",
    "block": "Block {} of the next tackle",
}
_EFFECTS = {
    **{f"{kind} {n}": words.format(n) for kind, words in _COUNTED.items() for n in range(1, 10)},
    "downshift": "Make the next roll easier",
    "upshift": "Make the next roll harder",
}
_SKILLS = {skill: skill.title() for skill in SKILLS}


class Forms(Part):
    """A form for each ruling, in which only a marker's name is typed."""

    def ruling_fields(self, play: Play, verb: Verb) -> list[Field]:
        state, names = play.state, {play.name(seat): play.name(seat) for seat in play.side}
        bands = {(name := band_name(play.setup.teams, band)).lower(): name for band in BANDS}
        player, band = Field("Player", "choice", choices=names), _choice("Band", bands)
        match verb.name:
            case "hazard":
                level = _choice("Level", {level: level.title() for level in LEVELS})
                return [band, level, Field("Name", optional=True)]
            case "marker":
                return [band, Field("Name", optional=True)]
            case "clear":
                markers = {marker.name: marker.name for marker in state.markers}
                return [_choice("What", {"all": "Everything", **markers, **bands})]
            case "hp":
                teams: dict[str, str] = {s: f"{play.team_name(s)}: {state.hp[s]} HP" for s in SIDES}
                about = "The goalie's new HP. A number below 0 is taken off what it has."
                hp = Field("HP", "number", least=-MOST_HP, most=MOST_HP, help=about)
                return [_choice("Team", teams), hp]
            case "effect":
                about = "Dice and shifts can be limited to some skills"
                skills = Field("Skills", "several", choices=_SKILLS, help=about, optional=True)
                return [
                    _choice("On", {**names, BOMB: "The bomb"}),
                    _choice("Effect", _EFFECTS),
                    skills,
                ]
            case "skill":
                change = Field("Change", "number", "-1", least=-5, most=5)
                return [player, _choice("Skill", _SKILLS), change]
            case "chip":
                now = _choice("It is now", {"used": "Used", "ready": "Ready"})
                return [_choice("Chip", _folders(play)), now]
            case "x":
                chips = (chip for seat in play.side for chip in chips_of(play, seat).values())
                with_x = Field.one_of("Chip", (chip.name for chip in chips if "X" in chip.damage))
                return [with_x, Field("X", "number", "1", least=1, most=99)]
            case "place":
                return [player, band]
            case "ball":
                return [band]
            case "possession":
                return [_choice("Who has it", {**names, "loose": "Nobody: it is loose"})]
        return super().ruling_fields(play, verb)


def _choice(label: str, choices: dict[str, str]) -> Field:
    return Field(label, "choice", choices=choices)


def _folders(play: Play) -> dict[str, str]:
    """Each player's chips, since a ruling names the two together."""
    return {
        f"{play.name(seat)} {chip}": f"{play.name(seat)}: {chip}"
        + " (used)" * (chip in player.used)
        for seat, player in play.state.players.items()
        for chip in player.folder
    }
