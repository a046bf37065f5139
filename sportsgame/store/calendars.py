"""A league's dated fixtures, as a calendar."""

from sportsgame.files import ical
from sportsgame.files.league_reports import pairing
from sportsgame.steps import Steps

from . import leagues, overviews, results
from .models import League


def calendar(league: League) -> Steps[bytes]:
    """The file. A fixture keeps its id, so that a later revision moves it or cancels it."""
    outcomes = yield from results.of(league)
    meetings = yield from overviews.meetings(league, outcomes, overviews.club_names(league))
    by_number = {each.number: each for each in meetings}
    seconds = {replay: leagues.seconds_for(league, replay) for replay in (False, True)}
    events = (
        ical.Event(
            uid="-".join(filter(None, (league.slug, str(each.number), each.token))) + "@sportsgame",
            sequence=each.revision,
            modified=each.changed,
            start=each.when,
            end=each.when + seconds[each.replay],
            summary=pairing(meeting := by_number[each.number]),
            description=f"{league.name}, {meeting.round}. {meeting.result if each.verdict else ''}",
            cancelled=bool(each.verdict and each.verdict.called_off),
        )
        for each in outcomes
        if each.when is not None
    )
    return (yield from ical.write(league.name, events))
