"""Answers to our own page's questions. They change nothing: for that, the page types commands."""

from collections.abc import Mapping
from typing import Any

import msgspec
from evennia.utils import logger
from msgspec import Struct

from sportsgame.engine import Illegal, Malformed, Refused
from sportsgame.engine.display.view import Json
from sportsgame.steps import Steps
from sportsgame.store import matches
from sportsgame.store.models import MatchRow

from ... import live
from ...delivery import gmcp, page_state, subscriptions
from ...live import spread
from .. import clicks
from ..base import MAX_COMMAND, MOST_WAITING, OUR_FAULT, may_see
from . import forms, home, ruling_forms


class _Question(Struct):
    """What is asked for, and in `words` about what."""

    id: int
    what: str
    words: list[str] = []


def _menu(session: Any, pick: str) -> Json:
    hosted = live.playing(session.puppet)
    if hosted is None:
        raise Illegal("You are not playing in a match.")
    match = hosted.underway()
    menu = page_state.menu_view(match, hosted.seats_of(session.puppet), pick)
    known = hosted.cast.known_to(session.puppet)
    return {**gmcp.as_known(menu, known), "prompt": match.status.prompt}


def _odds(session: Any) -> object:
    """The moves of whoever is awaited, as `+odds` gives them to anyone."""
    hosted = live.concerning(session.puppet)
    if not (hosted and hosted.match and hosted.match.wait.seats):
        raise Illegal("Nobody has a move to make, so there are no odds.")
    play, seat = hosted.match.play, hosted.match.wait.seats[0]
    buttons = hosted.sport.menu(play, seat, "").buttons
    odds = {"player": play.name(seat), "moves": [b for b in buttons if b.command and not b.ends]}
    return gmcp.as_known(msgspec.to_builtins(odds), hosted.cast.known_to(session.puppet))


def _result(session: Any, number: str) -> Json:
    """Put a finished match on the board, if there is such a match and they are at no other."""
    row = matches.find(number)
    if row.phase != MatchRow.OVER or not may_see(session.puppet, row):
        raise matches.no_such_match(number)
    if live.concerning(session.puppet) is None:
        gmcp.send_result(session, row, matches.load(row))
    return {}


def _answer_to(session: Any, question: _Question) -> object:
    character = session.puppet
    if question.what == "ping":
        return {}
    if question.what == "subscribe":
        clicks.subscribe(session, True, subscriptions.PAGE)
        return {}
    if character is None:
        raise Illegal("Log in first.")
    if sum(map(len, question.words)) > MAX_COMMAND:
        raise Malformed(f"A question can be {MAX_COMMAND:,} characters at most.")
    match question.what, question.words:
        case "sports", []:
            return home.sports(character)
        case "matches", []:
            return home.listed(character)
        case "menu", [pick]:
            return _menu(session, pick)
        case "odds", []:
            return _odds(session)
        case "result", [number]:
            return _result(session, number)
        case "form", [name, *values]:
            return forms.named(character, name, values)
        case "ruling", [name, number]:
            return ruling_forms.named(character, name, number)
    raise Malformed("There is no such question.")


def answer(session: Any, message: Mapping[str, Any]) -> None:
    """Answer once the asker's earlier commands are done, so that a ping tells when they are."""
    try:
        question = msgspec.convert(message, _Question)
    except msgspec.ValidationError as error:
        session.msg(f"That message was refused: {error}.")
        return

    def work() -> Steps[None]:
        reply: Json = {"id": question.id}
        try:
            reply["answer"] = msgspec.to_builtins(_answer_to(session, question))
        except Refused as refusal:
            reply["refused"] = str(refusal)
        except Exception:
            logger.log_trace(f"sportsgame: the page's {question.what!r} failed.")
            reply["refused"] = OUR_FAULT
        session.msg(sport_answer=reply)
        yield from ()

    owner = session.puppet.id if session.puppet else f"session {session.sessid}"
    if spread.backlog(owner) < MOST_WAITING:
        spread.now(owner, work())
    else:
        session.msg(sport_answer={"id": question.id, "refused": "Too much is waiting already."})
