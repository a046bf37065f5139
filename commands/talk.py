"""Talk in the arena's lobby and stands."""

from evennia.commands.default import account

from sportsgame.mud import live
from sportsgame.mud.commands.base import SportsCommand
from sportsgame.mud.commands.pitch import say_ooc


class CmdOoc(account.CmdOOC):
    """
    Talk out of character, or stop playing your character.

    Usage:
      ooc <text>    everyone in the room hears it
      unpuppet      leave your character; ic takes it up again
    """

    def func(self) -> None:
        character = self.session.puppet
        if self.cmdstring == "ooc" and self.raw.strip() and character and character.location:
            hosted = live.taking_part(character)
            if hosted and not hosted.pitch:  # as when the arena is set to `walk`
                character.execute_cmd(f"+match/ooc {self.raw}", session=self.session)
            else:
                say_ooc(character, self.raw.strip())
        else:
            super().func()


class CmdCheer(SportsCommand):
    """
    Call out to the pitch.

    Usage:
      cheer <text>

    It goes to the match that you are watching, or to the only one that is on.
    """

    key = "cheer"

    def run(self) -> None:
        self.caller.execute_cmd(f"+match/cheer {self.text}", session=self.session)
