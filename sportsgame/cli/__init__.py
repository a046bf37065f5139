"""The `sportsgame` command."""

from pkgutil import resolve_name
from typing import Any

import click

from sportsgame.engine import Refused

#: Where each command is. Only the one that is used gets loaded.
_COMMANDS = {
    "serve": "serve:serve",
    "simulate": "simulate:simulate",
    "replay": "match_files:replay",
    "verify": "match_files:verify",
    "export": "export:export",
    "import": "imports:imports",
    "remove": "imports:remove",
    "backup": "backup:backup",
    "prune": "prune:prune",
    "uninstall": "uninstall:uninstall",
}


class _Commands(click.Group):
    """Shows a refusal without a traceback."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        path = _COMMANDS.get(cmd_name)
        return resolve_name(f"{__name__}.{path}") if path else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refused as refusal:
            raise click.ClickException(str(refusal)) from None
        except Exception as error:
            # Known by its module, since importing Django would slow every command.
            if type(error).__module__ != "django.db.utils":
                raise
            raise click.ClickException(
                f"The database failed, and nothing was stored: {error}."
            ) from None


main = _Commands(
    name="sportsgame",
    help="Team sports for Evennia MUDs. Start with: sportsgame serve",
    context_settings={"help_option_names": ["-h", "--help"]},
)
click.version_option(package_name="sportsgame")(main)
