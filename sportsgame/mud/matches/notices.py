"""Telling each person, before they write, who will hear and read their words."""

from functools import partial
from typing import Any

from sportsgame.engine import Line, bold, link, spans

from ..delivery import broadcast, output, standing, typing_aid
from ..delivery.markup import Screen
from ..live import HostedMatch
from . import pitches


def _notice(hosted: HostedMatch, character: Any, screen: Screen) -> list[Line]:
    if hosted.private:
        readers = spans("only staff and those invited can read.")
    elif hosted.gathering.is_shared_by(character.id, hosted.options):
        readers = spans("anyone can read on the website.")
    else:
        sharing = link(f"+match/share {hosted.id}"), " makes your own words public."
        readers = spans("is for those at the match, and staff. ", *sharing)
    words = spans("poses and speech on the pitch")
    ooc = bold(f"{typing_aid.talk_command('ooc', hosted, character)} <text>")
    if screen.pictured:
        words, ooc = spans(bold("Say"), " and ", bold("Pose")), bold("OOC")
    elif not hosted.gathering.pitch:
        words = spans(bold("+match/pose <text>"), " and ", bold("+match/say <text>"))
    when = "From kick-off, " if hosted.lobby else "From now on, "
    log = " join the match's log, which "
    return [spans(when, words, log, readers, " ", ooc, " stays out of it.")]


def give(hosted: HostedMatch, *people: Any) -> None:
    """Tell some people about the log, once; and of any watchers whom they do not know of."""
    there = [each for each in people if each.db_sessid and hosted.visible_to(each)]
    if untold := [each for each in there if each.id not in hosted.gathering.told]:
        with hosted.changing_gathering() as gathering:
            gathering.told += [each.id for each in untold]
    watchers = standing.watchers(hosted)
    for character in there:
        known = hosted.announced.get(character.id, set()) | {character.id}
        hosted.announced[character.id] = set(watchers)
        if character in untold:
            output.send(character, partial(_notice, hosted, character))
        if new := [each for each in watchers if each not in known]:
            cast = hosted.cast_with(new[: standing.MOST_NAMED])
            output.send(character, [standing.watching_line(hosted, new)], cast)


def give_to_scene(hosted: HostedMatch) -> None:
    """Tell everyone who is there to write something."""
    give(hosted, *filter(hosted.is_in_scene, broadcast.audience(hosted)))


def note_witnesses(hosted: HostedMatch) -> None:
    """The referee, and whoever is on the pitch while its log is open, may read that later."""
    there = [each.id for each in pitches.people_on(hosted.pitch) if hosted.visible_to(each)]
    there += [hosted.referee.id] if hosted.referee else []
    if new := set(there) - set(hosted.gathering.witnesses):
        with hosted.changing_gathering() as gathering:
            gathering.witnesses += sorted(new)
