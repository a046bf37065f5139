"""Listing the contrib's commands, so that a test of them all cannot miss a new one."""


def _commands():
    from sportsgame.mud.cmdsets import SportsCmdSet  # it needs Evennia to have started

    return SportsCmdSet().commands


def _switches(command):
    from sportsgame.mud.commands.ref import SIGNALS

    methods = set(command.own_switches()) if hasattr(command, "own_switches") else set()
    return methods | set(SIGNALS) if command.key == "+ref" else methods


def switches(key):
    """A command's switches, apart from those that a sport adds."""
    (command,) = (each for each in _commands() if each.key == key)
    return _switches(command)


def every_command(player):
    """Our commands and those of someone's room, bare and with each switch."""
    room = player.character.location
    room.at_cmdset_get()
    commands = [*_commands(), *room.cmdset.current.commands]
    bare = {command.key for command in commands if command.auto_help}
    return bare | {f"{each.key}/{switch}" for each in commands for switch in _switches(each)}
