"""Telling each person, once a match, what its log will hold and who can read it."""

from typing import Any

from sportsgame.engine import Line, bold, link, spans

from ..delivery import output
from ..live import HostedMatch
from . import pitches


def _notice(hosted: HostedMatch) -> Line:
    options = hosted.lobby.options if hosted.lobby else hosted.underway().setup.options
    if hosted.private:
        readers = spans("only staff and those invited can read")
    elif hosted.gathering.is_published(options):
        readers = spans("is public")
    else:
        readers = spans(
            "anyone in the game can read, and ", link("+match/share"), " puts on the web"
        )
    return spans(
        "From kick-off, poses and speech on the pitch join the match's log, which ", readers, ". ",
        bold("ooc <text>"), " stays out of it.",
    )  # fmt: skip


def give(hosted: HostedMatch, *people: Any) -> None:
    """Tell whichever of some people have not been told, and can be."""
    untold = [each for each in people if each.db_sessid and each.id not in hosted.gathering.told]
    if untold := [each for each in untold if hosted.visible_to(each)]:
        with hosted.changing_gathering() as gathering:
            gathering.told += [each.id for each in untold]
        for character in untold:
            output.send(character, [_notice(hosted)])


def give_to_pitch(hosted: HostedMatch) -> None:
    """Tell everyone who is on the pitch."""
    give(hosted, *pitches.people_on(hosted.pitch))
