"""The arena's commands: Evennia's, and the contrib's."""

from evennia.commands.default import cmdset_account, cmdset_character

from sportsgame.mud.cmdsets import SportsCmdSet

from . import talk


class CharacterCmdSet(cmdset_character.CharacterCmdSet):
    """What every character can type."""

    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add(SportsCmdSet)
        self.add(talk.CmdCheer)


class AccountCmdSet(cmdset_account.AccountCmdSet):
    """What every account can type."""

    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add(talk.CmdOoc)
