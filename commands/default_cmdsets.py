"""The arena's commands: Evennia's, and the contrib's."""

from evennia.commands.default import cmdset_character

from sportsgame.mud.cmdsets import SportsCmdSet


class CharacterCmdSet(cmdset_character.CharacterCmdSet):
    """What every character can type."""

    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add(SportsCmdSet)
