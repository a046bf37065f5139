"""Telling each person their news once: as it happens, or else when they next log in."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import transaction

from sportsgame.engine import Line, Span, bold, link, spans
from sportsgame.steps import Steps, batches
from sportsgame.store import news
from sportsgame.store.models import Fixture, News

from .. import clock
from ..delivery import output
from ..live import spread
from ..live.saving import Unsaved, saving
from ..people import finding, names, preferences, rights

#: The most lines that anyone is told at once, and the most that are looked at to find those.
MOST_TOLD, _MOST_READ = 6, 100
_AT_A_STEP, _LOOKED_UP_AT_A_STEP = 4, 50

#: The addresses that have news which nobody has yet tried to deliver.
_pending: set[str] = set()


def send(
    to: Iterable[str],
    *parts: str | Span | float,
    known: Iterable[int] = (),
    about: Fixture | None = None,
) -> None:
    """Store some news, and deliver it soon after the commit. The arguments are `news.write`'s."""
    news.write(to := list(to), parts, clock.current.now(), known, about)
    deliver(to)


def deliver(to: Iterable[str]) -> None:
    """Soon after the commit, deliver any news that is stored for some addresses."""
    _pending.update(to)
    transaction.on_commit(_deliver_pending)


def addresses(people: Sequence[Any]) -> dict[Any, dict[str, int]]:
    """Each of some characters' addresses, with the id of the last news from before they had it."""
    by_id = news.addresses({each.id: names.own(each) for each in people})
    found = {each: by_id[each.id] for each in people}
    for each in people:
        if rights.may(each, rights.LEAGUE):
            found[each][news.STAFF] = 0
    return found


def _deliver_pending() -> None:
    if _pending:
        spread.chore("news", _deliver, set(_pending))
        _pending.clear()


def _deliver(wanted: set[str]) -> Steps[None]:
    for some in batches(finding.online(), _LOOKED_UP_AT_A_STEP):
        everyone = addresses([each for each in some if each.pk])
        catch_up_soon([each for each, theirs in everyone.items() if wanted & theirs.keys()])
        yield None


def catch_up(people: Sequence[Any], away: bool = False, quietly: bool = False) -> None:
    """Tell a few people all that they have not been told.

    Args:
        away: They have just logged in.
        quietly: They are about to read it all, so only note that they have.
    """
    try:
        with saving():
            unread = _take_unread(people)
    except Unsaved:
        catch_up_soon(people)
        return
    for character, items in unread.items() if not quietly else ():
        output.send(character, _lines(character, items, away))


def catch_up_soon(people: Sequence[Any]) -> None:
    """The same for any number, between other people's commands."""

    def steps() -> Steps[None]:
        for some in batches(people, _AT_A_STEP):
            for character, items in _take_unread(some).items():
                output.send(character, _lines(character, items, away=False))
            yield None

    spread.chore("news", steps)


def _take_unread(people: Sequence[Any]) -> dict[Any, list[News]]:
    """How far each has got is saved before they are told, so that nobody is told twice."""
    present = [each for each in people if each.pk and each.sessions.count()]
    seen, unread = news.seen(each.id for each in present), {}
    for character, theirs in addresses(present).items():
        before = seen.get(character.id, 0)
        items, latest = news.feed(theirs, before, _MOST_READ, clock.current.now())
        if latest > before:
            unread[character] = items, latest
    if unread:
        with transaction.atomic():
            for character, (_, latest) in unread.items():
                news.mark_seen(character.id, latest)
    return {character: items for character, (items, _) in unread.items()}


def _lines(character: Any, items: list[News], away: bool) -> list[Line]:
    chosen, zone = preferences.of(character), preferences.zone_of(character)
    wanted = [
        each
        for each in items
        if character.id not in each.known and (chosen.reminders if each.reminder else chosen.news)
    ]
    lines = [news.as_line(news.parts_of(each), zone) for each in wanted[-MOST_TOLD:]]
    if len(wanted) > MOST_TOLD:
        lines.append(spans("There is more in ", link("+league/news"), "."))
    return [[bold("While you were away:")], *lines] if away and lines else lines


def forget() -> None:
    """Be as a new Server is."""
    _pending.clear()
