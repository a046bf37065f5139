"""What our own page is sent beyond the released state: its menu, and which controls apply."""

from typing import Any

import msgspec

from sportsgame.engine import Menu, SeatId, Typed
from sportsgame.engine.display.recounting import undone_play
from sportsgame.engine.display.scoreboard import wants_move
from sportsgame.engine.display.view import Json
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.model.options import changed
from sportsgame.settings import teleports

from ..live import HostedMatch
from ..people import rights


def of_match(hosted: HostedMatch) -> Json:
    """The part that is the same for everyone."""
    about = {"private": hosted.private, "fixture": bool(hosted.gathering.fixture)}
    if lobby := hosted.lobby:
        options = lobby.typed_options
        size = hosted.sport.team_size(options)
        return {**about, "settings": changed(options), "least": size.least, "most": size.most}
    match = hosted.underway()
    status, undone = match.status, undone_play(match)
    return {
        **about,
        "undone": undone.n if undone else None,
        "may_undo": status.undo_to is not None,
        "votes": [what for what, people in status.votes.items() if people],
    }


def of_talker(hosted: HostedMatch, character: Any) -> Json:
    """Whether someone's words would reach a match, and the website."""
    shared = not hosted.private and hosted.gathering.is_shared_by(character.id, hosted.options)
    return {
        "in_earshot": hosted.is_in_earshot(character),
        "in_scene": hosted.is_in_scene(character),
        "shared": shared,
    }


def of_person(hosted: HostedMatch, character: Any) -> Json:
    """The part that is one person's."""
    you = of_talker(hosted, character)
    you["may_return"] = teleports() and bool(hosted.pitch) and not hosted.is_on_pitch(character)
    if lobby := hosted.lobby:
        own = lobby.of(character.id)
        in_charge = hosted.gathering.maker.id == character.id or hosted.is_refereed_by(character)
        return {
            **you,
            "side": own[0].side if own else None,
            "ready": bool(own) and own[0].word is not None,
            "second_seat": 0 < len(own) < hosted.sport.seats_per_person,
            "in_charge": in_charge or rights.may(character, rights.ADMIN),
        }
    match, seats = hosted.underway(), hosted.seats_of(character)
    status = match.status
    return {
        **you,
        "side": match.play.side[seats[0]] if seats else None,
        "to_move": any(wants_move(match, seat) for seat in seats),
        "to_pose": status.posing in seats and not (status.paused or status.with_referee),
        "voted": [what for what, people in status.votes.items() if character.id in people],
        "menu": menu_view(match, seats, ""),
    }


def menu_view(match: AnyMatch, seats: list[SeatId], pick: str) -> Json:
    """A person's menu: that of their first seat from which a move is wanted, or else of any."""
    wanted = [seat for seat in seats if wants_move(match, seat)]
    menu, seat = Menu(), next(iter(wanted or seats), None)
    if seat and not match.result:
        menu = match.sport.menu(match.play, seat, pick)
    view: Json = msgspec.to_builtins(menu)
    for kind in ("buttons", "targets"):
        for each in view[kind]:
            each["free"] = Typed.read(each.get("command", "")).verb in match.free_verbs
    if seat in match.wait.seats and not wanted and not pick:  # a bot has it, or it is queued
        view = {"title": "", "buttons": [b for b in view["buttons"] if b["free"]], "targets": []}
    elif seat and wanted and seats[1:]:
        view["title"] = f"{match.play.name(seat)}: {view['title']}"
    return view
