"""Editing a game that `evennia --init` has made."""

import os
import sys
import textwrap
from pathlib import Path

from .arena import ADMIN

BIN = Path(sys.executable).parent
ENV = {**os.environ, **ADMIN, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
ENV.pop("DJANGO_SETTINGS_MODULE", None)  # pytest-django names ours there
SETTINGS, URLS, CMDSETS = "server/conf/settings.py", "web/urls.py", "commands/default_cmdsets.py"


def append(file, text):
    file.write_text(f"{file.read_text()}\n{textwrap.dedent(text)}")


def add_commands(folder, code):
    file, marker = folder / CMDSETS, "\n\nclass AccountCmdSet"
    file.write_text(
        file.read_text().replace(marker, textwrap.indent(textwrap.dedent(code), " " * 8) + marker)
    )
