"""A league's calendar, as read by vobject, which is not the library that helps to write it."""

from datetime import UTC, datetime, timedelta

import pytest
import vobject

from sportsgame.store.models import Fixture


@pytest.fixture
def calendar(client):
    def calendar(slug="ko"):
        text = client.get(f"/sports/league/{slug}.ics").content.decode()
        assert all(len(line.encode()) <= 75 for line in text.split("\r\n"))
        return vobject.readOne(text, validate=True)

    return calendar


def state(event):
    return event.sequence.value, event.status.value, event.dtstart.value.day


def test_an_event_keeps_its_id_through_a_move_a_cancellation_and_a_result(knockout, calendar, game):
    ref, ana, bo = knockout()
    ref.do("+league/date round 1 = 2027-01-10 20:00")
    first, other = calendar().vevent_list
    assert first.dtstart.value == datetime(2027, 1, 10, 20, tzinfo=UTC)
    assert (first.summary.value, state(first)) == ("A v B", ("1", "CONFIRMED", 10))
    Fixture.objects.update(changed=0)

    ref.do("+league/date 1 = 2027-01-12 20:00")
    moved, unmoved = calendar().vevent_list
    assert (state(moved), state(unmoved)) == (("2", "CONFIRMED", 12), state(other))
    assert moved.last_modified.value == moved.dtstamp.value > unmoved.last_modified.value

    ref.do("+league/noshow 1 = B")
    assert state(calendar().vevent) == ("3", "CANCELLED", 12)
    ref.do("+league/reopen 1")
    assert state(calendar().vevent) == ("4", "CONFIRMED", 12)

    ref.do("+league/play 1")
    ana.do("+match/join")
    bo.do("+match/join")
    for line in ("+match/start", "+ref/score 5-3", "+ref/end"):
        ref.do(line)
    played = calendar().vevent
    assert (state(played)[0], played.description.value) == ("5", "KO, Semi-final. 5-3")
    assert first.uid.value == moved.uid.value == played.uid.value != other.uid.value


def test_a_tie_that_is_drawn_again_is_revised(knockout, calendar):
    ref, _, _ = knockout()
    for line in ("result 1 = 5-0", "result 2 = 5-0", "date 3 = 2027-02-01 20:00"):
        ref.do(f"+league/{line}")
    before = calendar().vevent
    ref.do("+league/result 1 = 0-5")
    after = calendar().vevent
    assert (before.summary.value, after.summary.value) == ("A v C", "C v B")
    assert (after.uid.value, state(before)[0], state(after)[0]) == (before.uid.value, "1", "2")


def test_an_event_lasts_as_long_as_its_match_and_at_least_an_hour(knockout, calendar):
    ref, _, _ = knockout()
    ref.do("+league/date 1 = 2027-01-10 20:00")
    for sequence, (length, hours) in enumerate([("3h", 3), ("5m", 1)], 2):
        ref.do(f"+league/set KO = length={length}")
        event = calendar().vevent
        assert event.dtend.value - event.dtstart.value == timedelta(hours=hours)
        assert event.sequence.value == str(sequence)


def test_a_league_with_no_dates_has_a_name_and_a_component(game, calendar):
    game.player("Ref", "Builder").do("+league/new Coupe; d'été, 2027 = tackleball")
    empty = calendar("coupe-dete-2027")
    assert [each.name for each in empty.components()] == ["VTIMEZONE"]
    assert empty.x_wr_calname.value == "Coupe; d'été, 2027"


@pytest.mark.parametrize("format", ["table", "knockout"])
def test_no_two_cups_share_an_id_but_one_that_was_published_is_kept(game, calendar, format):
    ref, ids = game.player("Ref", "Builder"), set()
    ref.do("+league/found A;B,C")
    ref.do("+league/found " + "Ł" * 40)
    for _ in range(2):
        ref.do("+league/delete Cup")
        ref.do(f"+league/new Cup = tackleball format={format}")
        ref.do("+league/enter Cup = all")
        ref.do("+league/start Cup = 2027-01-10 20:00")
        ids.add(calendar("cup").vevent.uid.value)
    assert len(ids) == 2
    assert set(calendar("cup").vevent.summary.value.split(" v ")) == {"A;B,C", "Ł" * 40}
    Fixture.objects.update(token="")  # as the migration leaves those of the first release
    assert calendar("cup").vevent.uid.value == "cup-1@sportsgame"
