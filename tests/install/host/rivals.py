"""A game's `commands/rivals.py`: commands with the same names as our verbs."""

from evennia import Command
from evennia.contrib.game_systems.turnbattle import tb_range
from evennia.contrib.rpg.dice import CmdDice
from evennia.contrib.rpg.rpsystem import RPSystemCmdSet


class CmdCheck(Command):
    key = "check"

    def func(self):
        self.msg("You check your pockets.")


def add_to(cmdset):
    for each in (tb_range.CmdPass, tb_range.CmdShoot, CmdDice, RPSystemCmdSet, CmdCheck):
        cmdset.add(each)
