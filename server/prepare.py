"""Readies an arena's database. `sportsgame serve` runs this in the data folder.

Evennia would do the last steps itself at its first start, but would then have to restart.
"""

import os
import secrets
import sys
from contextlib import redirect_stdout

import django
import evennia
from django.core.management import call_command
from django.db import transaction


def main() -> None:
    """Migrate, and the first time make the admin and the world."""
    django.setup()
    with redirect_stdout(sys.stderr):
        call_command("migrate", interactive=False, skip_checks=True)
        evennia._init()
        call_command("check")
        call_command("collectstatic", interactive=False, verbosity=0)
        news = _first_start()
    if news:
        print(news)


@transaction.atomic
def _first_start() -> str:
    from evennia.accounts.models import AccountDB
    from evennia.server import initial_setup
    from evennia.server.models import ServerConfig

    if ServerConfig.objects.conf("last_initial_setup_step"):
        return ""
    name = os.environ.get("EVENNIA_SUPERUSER_USERNAME") or "admin"
    given = os.environ.get("EVENNIA_SUPERUSER_PASSWORD")
    password = given or secrets.token_hex(8)
    AccountDB.objects.create_superuser(name, os.environ.get("EVENNIA_SUPERUSER_EMAIL"), password)
    initial_setup.create_objects()
    initial_setup.at_initial_setup()
    ServerConfig.objects.conf("last_initial_setup_step", "done")
    return "" if given else f"The admin is {name}, with the password {password} (shown only now)."


if __name__ == "__main__":
    main()
