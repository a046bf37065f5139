"""The `sportsgame` command."""

from importlib import import_module
from typing import Any

import click

from sportsgame.engine import Refused


class _Commands(click.Group):
    """Loads each command only when it is used, and shows a refusal without a traceback."""

    def __init__(self, paths: dict[str, str], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.paths = paths

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self.paths, *self.commands]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.paths:
            return self.commands.get(cmd_name)
        command: click.Command = getattr(import_module(self.paths[cmd_name], __name__), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refused as refusal:
            raise click.ClickException(str(refusal)) from None
        except Exception as error:
            if (
                type(error).__module__ != "django.db.utils"
            ):  # importing Django would slow every command
                raise
            raise click.ClickException(
                f"The database failed, and nothing was stored: {error}."
            ) from None


main = _Commands(
    {
        "serve": ".serve",
        "simulate": ".simulate",
        "replay": ".match_files",
        "verify": ".match_files",
        "export": ".export",
    },
    name="sportsgame",
    help="Team sports for Evennia MUDs. Start with: sportsgame serve",
    context_settings={"help_option_names": ["-h", "--help"]},
)
main.add_command(
    _Commands(
        {"chips": ".import_chips", "rosters": ".import_rosters"},
        name="import",
        help="Load a spreadsheet into a game.",
    )
)
click.version_option(package_name="sportsgame")(main)
