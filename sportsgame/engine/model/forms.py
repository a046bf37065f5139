"""Forms for the browser. A form only types commands, so the commands' rules are its rules."""

from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct, inspect

from .options import Option, fields_of
from .seats import Stat


class Field(Struct, frozen=True, omit_defaults=True):
    """One input of a form. An empty one types nothing.

    Attributes:
        kind: A "choice" is one of `choices`, and "several" any of them, typed with commas. A
            "number" is from `least` to `most`.
        value: What it starts with, as it would be typed.
        choices: Each one's label, by what it types.
        types: What it adds to its command, with {} for its value.
        command: The command that it belongs to, if that is not its form's own.
        optional: It may be left empty.
        if_empty: What it types when it is empty, which it then may be.
        if_changed: It types nothing while it has the value that it started with.
        reopens: A change to it asks for the form afresh, with the values of all such fields.
        group: It is folded away with the others that have this heading.
    """

    label: str
    kind: Literal["choice", "several", "number", "text"] = "text"
    value: str = ""
    choices: dict[str, str] = {}
    least: int | None = None
    most: int | None = None
    help: str = ""
    types: str = "{}"
    command: str = ""
    optional: bool = False
    if_empty: str = ""
    if_changed: bool = False
    reopens: bool = False
    group: str = ""

    @classmethod
    def one_of(cls, label: str, words: Iterable[str], optional: bool = False) -> "Field":
        """A choice between words that are typed as they read."""
        return cls(label, "choice", choices={word: word for word in words}, optional=optional)


class Form(Struct, frozen=True, omit_defaults=True):
    """Some fields, and the command that they follow.

    Attributes:
        submit: The words on its button.
        about: A sentence above the fields.
        afterwards: More commands, to type once its own have been taken.
    """

    title: str
    command: str
    fields: list[Field]
    submit: str = "Save"
    about: str = ""
    afterwards: tuple[str, ...] = ()


def _label(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _option_field(option: Option, value: object, group: str) -> Field:
    words: list[str] = []
    help, types = option.help, f"{option.name}={{}}"
    match option.kind:
        case inspect.BoolType():
            words = ["on", "off"]
        case inspect.LiteralType(values=values):
            words = [*map(str, values), *["off"] * option.optional]
        case inspect.StrType():
            types = f'{option.name}="{{}}"'
        case _:
            help, types = f"{help} ({option.allowed})", f'{option.name}="{{}}"'
    return Field(
        _label(option.name),
        "choice" if words else "text",
        option.show(value).strip('"'),
        {word: word for word in words},
        help=help,
        types=types,
        optional=not words,
        if_changed=True,
        group=group,
    )


def option_fields(values: Struct, group: str = "") -> dict[str, Field]:
    """A field for each of some typed options, by its name."""
    options = fields_of(type(values))
    return {name: _option_field(o, getattr(values, name), group) for name, o in options.items()}


def stat_fields(
    ranges: Mapping[str, Stat], values: Mapping[str, int], command: str = "", group: str = ""
) -> list[Field]:
    """A field for each stat of a sheet."""
    return [
        Field(
            _label(name),
            "number",
            str(values[name]),
            least=stat.least,
            most=stat.most,
            types=f"{name}={{}}",
            command=command,
            if_changed=True,
            group=group,
        )
        for name, stat in ranges.items()
    ]
