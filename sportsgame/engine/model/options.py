"""Typed options: every number that a house might change has a name, a range and help."""

import shlex
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, cast

import msgspec
from msgspec import Meta, Struct, inspect

from ..text.durations import duration, show_duration, with_units
from ..text.lines import listing
from ..text.reading import MAX_NOTE, choose, choose_word, quoted, tidy
from ..text.reading import whole_number as read_whole_number
from ..text.refusals import Malformed, Refused

#: Marks an option's `Meta(extra=...)` as seconds, typed like `90s`.
DURATION = {"duration": True}

Pace = Literal["timed", "posed", "stepped", "untimed"]
Length = Annotated[
    Annotated[float, Meta(ge=5, le=86400)] | None,
    Meta(description="How long the match lasts", extra=DURATION),
]
TurnTime = Annotated[
    float, Meta(ge=1, le=86400, description="How long a turn may take", extra=DURATION)
]


class Options(Struct, frozen=True, kw_only=True):
    """The options of every match. A sport's own class adds fields and changes defaults.

    A field may be a `bool`, a bounded `int`, a duration (a bounded `float`), a `Literal` of
    words or a `str`. One that may also be None is switched off by typing `off`.
    """

    preset: Annotated[str, Meta(description="A named bundle of options")] = "standard"
    pace: Annotated[Pace, Meta(description="What the timers wait for")] = "timed"
    length: Length = None
    turn_time: TurnTime = 120
    bot_delay: Annotated[
        float, Meta(ge=0.05, le=60, description="How long a bot thinks", extra=DURATION)
    ] = 2
    pose_time: Annotated[
        float, Meta(ge=1, le=3600, description="The longest wait for each pose", extra=DURATION)
    ] = 180
    private: Annotated[
        bool,
        Meta(description="Only those invited see the match; a fixture's score is still public"),
    ] = False
    publish: Annotated[
        bool, Meta(description="All poses and speech go on the website, without +match/share")
    ] = False
    commentary: Annotated[
        Literal["full", "bare"], Meta(description="Bare results leave the telling to your poses")
    ] = "full"
    reveal_cheats: Annotated[
        bool, Meta(description="The report and the story tell of cheats that nobody spotted")
    ] = True
    opposition: Annotated[
        Literal["easy", "smart", "random"], Meta(description="The bots that you meet in practice")
    ] = "smart"


OptionsT = TypeVar("OptionsT", bound=Options)

_SWITCH = {"on": True, "off": False, "yes": True, "no": False, "true": True, "false": False}


class Option(Struct, frozen=True):
    """One field of an options class, as people read and type it."""

    name: str
    help: str
    kind: inspect.Type
    optional: bool

    @property
    def allowed(self) -> str:
        """The values that it takes, in words."""
        match self.kind:
            case inspect.BoolType():
                return "on or off"
            case inspect.LiteralType(values=values):
                return listing(map(str, values), "or")
            case inspect.IntType(ge=least, le=most) | inspect.FloatType(ge=least, le=most):
                bounds = f"{self.show(least)} to {self.show(most)}"
                return f"{bounds}, or off" if self.optional else bounds
        return "text"

    def show(self, value: object) -> str:
        """A value as it would be typed."""
        if value is None or isinstance(value, bool):
            return "on" if value else "off"
        if isinstance(self.kind, inspect.FloatType):
            return show_duration(cast(float, value))
        return f'"{value}"' if " " in str(value) else str(value)

    def read(self, text: str) -> object:
        """The value that was typed."""
        if self.optional and text.lower() in ("off", "none"):
            return None
        try:
            return self._read(text)
        except Malformed:
            if isinstance(self.kind, inspect.StrType | inspect.FloatType):
                raise
            raise self._cannot_be(text) from None

    def _cannot_be(self, text: str) -> Malformed:
        return Malformed(f"{self.name} cannot be {quoted(text)}.", f"It takes {self.allowed}.")

    def _seconds(self, text: str, least: float, most: float) -> float:
        long = 300 if self.name == "length" else 20  # few would mean so many minutes
        try:
            seconds = duration(text.removeprefix("-"), least, most, long)
        except Refused as refusal:
            raise type(refusal)(f"{self.name}: {refusal.cause}", refusal.hint) from None
        if text.startswith("-") or not least <= seconds <= most:
            raise self._cannot_be(text)
        return seconds

    def _read(self, text: str) -> object:
        match self.kind:
            case inspect.BoolType():
                return choose(text, _SWITCH, self.name)
            case inspect.LiteralType(values=values):
                return choose(text, {str(value): value for value in values}, self.name)
            case inspect.IntType(ge=int(least), le=int(most)):
                return read_whole_number(text.removesuffix("%"), self.name, least, most)
            case inspect.FloatType(ge=low, le=high) if low is not None and high is not None:
                return self._seconds(text, low, high)
            case inspect.StrType(max_length=limit):
                return tidy(text, self.name, limit or MAX_NOTE)
        raise TypeError(f"Option {self.name} needs one of the supported types, with its range.")


def fields_of(options: type[Struct]) -> dict[str, Option]:
    """The fields of an options class, by name."""
    return _fields_of(options)


@cache
def _fields_of(options: Any) -> dict[str, Option]:
    found = {}
    for field in cast(inspect.StructType, inspect.type_info(options)).fields:
        kind, about, optional = field.type, "", False
        while isinstance(kind, inspect.Metadata | inspect.UnionType):
            if isinstance(kind, inspect.Metadata):
                about = about or (kind.extra_json_schema or {}).get("description") or ""
                kind = kind.type
            else:
                optional = kind.includes_none
                kind = next(k for k in kind.types if not isinstance(k, inspect.NoneType))
        found[field.name] = Option(field.name, about, kind, optional)
    return found


def split_settings(text: str) -> list[str]:
    """Split `a=1 b = "two words"` into its settings. Apostrophes are ordinary letters."""
    lexer = shlex.shlex(text.translate({0x201C: '"', 0x201D: '"'}), posix=True)
    lexer.whitespace_split, lexer.commenters, lexer.quotes, lexer.escape = True, "", '"', ""
    settings: list[str] = []
    try:
        for word in lexer:
            open_ended = settings and settings[-1].endswith("=") and "=" not in word
            if settings and (open_ended or word.startswith("=")):
                settings[-1] += word
            else:
                settings.append(word)
    except ValueError:
        raise Malformed("A quote is left open.", 'Type it like name="two words".') from None
    return _with_whole_durations(settings)


def _with_whole_durations(words: list[str]) -> list[str]:
    """`length=3 minutes` is one setting, even without quotes."""
    settings: list[str] = []
    for word in words:
        if settings and with_units(f"{settings[-1].partition('=')[2]} {word}") is not None:
            settings[-1] += f" {word}"
        else:
            settings.append(word)
    return settings


def read_settings(options: type[Struct], settings: Iterable[str]) -> dict[str, Any]:
    """The values of `name=value` settings, checked against an options class."""
    values: dict[str, Any] = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        if values and not equals and name.lower() not in fields_of(options):
            hint = "Type name=value, with quotes round a value that has spaces."
            raise Malformed(f"{quoted(name)} is not a setting.", hint)
        option = choose(name, fields_of(options), "option")
        if not equals:
            raise Malformed(f"{option.name} needs a value.", f"Type {option.name}=<value>.")
        values[option.name] = option.read(text.strip())
    return values


def sets_a_timer(options: type[Struct], settings: Iterable[str]) -> bool:
    """Some settings name the pace, or a length of time that a person could run out of."""
    fields, names = fields_of(options), read_settings(options, settings).keys() - {"bot_delay"}
    return any(n == "pace" or isinstance(fields[n].kind, inspect.FloatType) for n in names)


def build_options(
    options: type[OptionsT],
    presets: Mapping[str, Mapping[str, Any]],
    settings: Iterable[str] = (),
    preset: str = "standard",
) -> OptionsT:
    """Defaults, overlaid by a preset, overlaid by what was typed."""
    typed = read_settings(options, settings)
    preset = choose_word(typed.pop("preset", preset), {"standard": {}, **presets}, "preset")
    try:
        return msgspec.convert({**presets.get(preset, {}), **typed, "preset": preset}, options)
    except msgspec.ValidationError as error:  # a class's own __post_init__ objects
        raise Malformed(str(error)) from None


def still_valid(options: type[Struct], stored: Mapping[str, Any]) -> dict[str, Any]:
    """Stored options, less any value that their class has since ceased to allow."""
    if _allows(options, stored):
        return dict(stored)
    kept: dict[str, Any] = {}
    for name, value in stored.items():
        if _allows(options, {**kept, name: value}):
            kept[name] = value
    return kept


def _allows(options: type[Struct], values: Mapping[str, Any]) -> bool:
    try:
        msgspec.convert(values, options)
    except msgspec.ValidationError:
        return False
    return True


def changed(options: Struct) -> list[str]:
    """The options that differ from their defaults, as they would be typed."""
    default = type(options)()
    return [
        f"{name}={option.show(getattr(options, name))}"
        for name, option in fields_of(type(options)).items()
        if getattr(options, name) != getattr(default, name)
    ]
