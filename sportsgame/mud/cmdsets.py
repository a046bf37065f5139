"""The contrib's commands: those that every character has, and those of a pitch."""

from typing import Any

from evennia.commands.cmdset import CmdSet

from . import counterparts, live
from .commands import league, match, pitch, play, ref, sport

#: Above exits, so that an exit named `pass` does not take a pass.
DURING_A_MATCH = 102
#: Below a game's own character commands, but above Evennia's `ooc`, which would unpuppet.
BETWEEN_MATCHES = -5


class SportsCmdSet(CmdSet):
    """Add this to your `CharacterCmdSet`."""

    key = "sportsgame"

    def at_cmdset_creation(self) -> None:
        ours = [sport.CmdSport, match.CmdMatch, play.CmdOdds, play.CmdPlay]
        ours += [ref.CmdRef, league.CmdLeague]
        theirs = [command for each in counterparts.offered() for command in each.commands]
        for command in (*ours, *theirs):
            self.add(command)


class PitchCmdSet(CmdSet):
    """What a pitch adds: talk, and either its match's verbs or the sports' plain rolls."""

    key = "sportsgame pitch"
    duplicates = False


def equip(room: Any) -> None:
    """Give a pitch the commands that fit what is on it now."""
    hosted = live.on_pitch(room)
    playing = hosted.sport if hosted and hosted.match else None
    wanted = playing.key if playing else ""
    if room.ndb.sports_commands == wanted and room.cmdset.has(PitchCmdSet.key):
        return
    if hosted and playing:
        commands = [
            *(play.verb_command(playing, v) for v in playing.verbs),
            *hosted.script.commands,
        ]
    else:
        commands = [command for each in counterparts.offered() for command in each.pitch_commands]
    cmdset = PitchCmdSet(room)
    cmdset.priority = DURING_A_MATCH if playing else BETWEEN_MATCHES
    for command in (*commands, pitch.CmdOoc, pitch.CmdEmit):
        cmdset.add(pitch.spellings(command, wins=bool(playing)))
    cmdset.add(pitch.CmdMultimatch)
    room.cmdset.remove(PitchCmdSet.key)
    room.cmdset.add(cmdset, persistent=False)
    room.ndb.sports_commands = wanted
