"""Migrates the game in this folder and packs its matches, but is killed just before some SQL."""

import os
import signal
import sys

import django
from django.core.management import call_command
from django.db import connection


def die_at(fatal):
    def watch(execute, sql, values, *more):
        if all(part in f"{sql} {values}" for part in fatal):
            os.kill(os.getpid(), signal.SIGKILL)
        return execute(sql, values, *more)

    return watch


if __name__ == "__main__":
    __import__("typeguard").typechecked = lambda function: function
    django.setup()
    from sportsgame.store import packing

    with connection.execute_wrapper(die_at(sys.argv[1:])):
        call_command("migrate", "sportsgame", skip_checks=True, verbosity=0)
        for number in packing.unpacked():
            packing.pack_one(number)
