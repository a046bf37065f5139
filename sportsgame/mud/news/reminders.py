"""Reminding both clubs of a fixture: a day before it, and a quarter of an hour before.

A fixture stores the latest that was sent. After a long stop, only the latest that is due goes out.
"""

from django.db import transaction

from sportsgame.league.dates import DAY
from sportsgame.steps import Steps
from sportsgame.store import leagues, news, schedule
from sportsgame.store.models import Fixture

from .. import clock
from ..live import spread
from . import post, wording

#: Seconds ahead of a fixture. A match that is opened before the last of these is early.
AHEAD = (DAY, 15 * 60)
#: Timers do not follow the wall clock, but dates do. So look at it again this often.
_LONGEST_WAIT = 3600

_timer: clock.Timer | None = None


def check() -> None:
    """Soon, send those that are due and wait for the next. Call this when any date has changed."""
    spread.chore("reminders", _send_due)


def forget() -> None:
    """Stop waiting."""
    if _timer:
        _timer.cancel()


def _send_due() -> Steps[None]:
    now = clock.current.now()
    for stage, ahead in reversed(list(enumerate(AHEAD, 1))):
        near = schedule.unplayed().filter(leagues.NOT_BEGUN, when__gt=now, when__lte=now + ahead)
        while fixture := near.filter(reminded__lt=stage).first():
            _remind(fixture, stage)
            yield None
    forget()
    times = [when - ahead for ahead in AHEAD if (when := schedule.first_after(now + ahead))]
    if times:
        _check_at(min(times))


def _check_at(moment: float) -> None:
    global _timer
    wait = moment - clock.current.now()
    if wait > _LONGEST_WAIT:
        _timer = clock.current.later(_LONGEST_WAIT, _check_at, moment)
    else:
        _timer = clock.current.later(max(0, wait), check)


@transaction.atomic
def _remind(fixture: Fixture, stage: int) -> None:
    fixture.reminded = stage
    fixture.save(update_fields=["reminded"])
    parts: news.Parts
    if stage < len(AHEAD):
        asking = wording.can_you_come(fixture)
        parts = [f"Reminder: {wording.title(fixture)}, is on ", fixture.when, ". ", *asking]
    else:
        soon, how = (
            f"Reminder: {wording.title(fixture)}, starts soon: ",
            wording.command("play", fixture),
        )
        parts = [soon, fixture.when, ". A captain opens it with ", how, "."]
    post.send(news.both_clubs(fixture), *parts, about=fixture)
