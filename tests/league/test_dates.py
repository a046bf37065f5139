"""Dates and zones, as people type them."""

from datetime import UTC, datetime

import pytest

from sportsgame.engine import Ambiguous, Malformed
from sportsgame.league.dates import Dated, local_time, moment, read_date, show_date
from sportsgame.league.zones import read_zone

PARIS, NEW_YORK = "Europe/Paris", "America/New_York"


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


NOW = utc("2027-01-02 17:00")  # a Saturday, and 18:00 in Paris


@pytest.mark.parametrize(
    ("typed", "own", "zone"),
    [
        ("GMT+2", "UTC", "UTC+2"),
        ("utc + 2", "UTC", "UTC+2"),
        ("UTC\u22125", "UTC", "UTC-5"),
        ("+05:30", "UTC", "UTC+5:30"),
        ("-0330", "UTC", "UTC-3:30"),
        ("Etc/GMT+2", "UTC", "UTC-2"),
        ("EST", "UTC", NEW_YORK),
        ("cest", "UTC", PARIS),
        ("BST", "UTC", "Europe/London"),
        ("PST", "UTC", "America/Los_Angeles"),
        ("Pacific", "UTC", "US/Pacific"),
        ("São Paulo", "UTC", "America/Sao_Paulo"),
        ("IST (UTC+5:30)", "Europe/Dublin", "Asia/Kolkata"),
        ("CDT (UTC-5)", "UTC", "America/Chicago"),
        ("EST (UTC-5)", "UTC", "UTC-5"),
        ("CEST", "Europe/Berlin", "Europe/Berlin"),
        ("IST", "Europe/Dublin", "Europe/Dublin"),
        ("CST", "Asia/Taipei", "Asia/Taipei"),
        ("MST", "America/Phoenix", "America/Phoenix"),
    ],
)
def test_zones(typed, own, zone):
    assert read_zone(typed, own, NOW) == zone


def test_a_shared_abbreviation_is_asked_about():
    with pytest.raises(Ambiguous, match="Asia/Jerusalem, Asia/Kolkata or Europe/Dublin"):
        read_zone("IST", PARIS, NOW)


@pytest.mark.parametrize("typed", ["UTC+25", "localtime", "../etc", "Europe", "2", ""])
def test_what_is_no_zone(typed):
    with pytest.raises(Malformed, match="no time zone"):
        read_zone(typed, "UTC", NOW)


@pytest.mark.parametrize(
    ("typed", "when", "zone"),
    [
        ("tomorrow 8pm", "2027-01-03 19:00", PARIS),
        ("8 p.m. tomorrow", "2027-01-03 19:00", PARIS),
        ("tonight at 9.30pm", "2027-01-02 20:30", PARIS),
        ("Sat 8pm", "2027-01-02 19:00", PARIS),
        ("Sat 5pm", "2027-01-09 16:00", PARIS),
        ("next Saturday 8pm", "2027-01-09 19:00", PARIS),
        ("on Thurs at noon", "2027-01-07 11:00", PARIS),
        ("Jan 20 8pm", "2027-01-20 19:00", PARIS),
        ("Jan 20 at 20.30", "2027-01-20 19:30", PARIS),
        ("Jan 20 20h", "2027-01-20 19:00", PARIS),
        ("2027-07-10 20:00-04:00", "2027-07-11 00:00", "UTC-4"),
        ("Jan 1 8pm", "2028-01-01 19:00", PARIS),
        ("29 Feb 20h30", "2028-02-29 19:30", PARIS),
        ("the 20th of January, 2027 @ 20:00", "2027-01-20 19:00", PARIS),
        ("25/12 20:00", "2027-12-25 19:00", PARIS),
        ("12/25/27 20:00", "2027-12-25 19:00", PARIS),
        ("Sat 03/04 20:00", "2027-04-03 18:00", PARIS),
        ("2027-07-10 08:00", "2027-07-10 06:00", PARIS),
        ("2027-7-10 at 20", "2027-07-10 18:00", PARIS),
        ("2027-07-10 20", "2027-07-10 18:00", PARIS),
        ("2027-07-10 12am", "2027-07-09 22:00", PARIS),
        ("2027-07-10T20:00", "2027-07-10 18:00", PARIS),
        ("2027-07-10T20:00:00.000Z", "2027-07-10 20:00", "UTC"),
        ("20270710T200000Z", "2027-07-10 20:00", "UTC"),
        ("2027-07-10T20:00-04:00", "2027-07-11 00:00", "UTC-4"),
        ("2027-07-10 20:00 UTC.", "2027-07-10 20:00", "UTC"),
        ("Sat 10 Jul 2027 20:00 EDT", "2027-07-11 00:00", NEW_YORK),
        ("10 Jul 8pm EST", "2027-07-11 00:00", NEW_YORK),
        ("8pm New York Jan 20", "2027-01-21 01:00", NEW_YORK),
        ("Sat, Jul 10, 2027, 08:00 PM GMT+2", "2027-07-10 18:00", "UTC+2"),
        ("10 Jul 20:00 IST (UTC+5:30)", "2027-07-10 14:30", "Asia/Kolkata"),
        ("31 Oct 02:30 CEST", "2027-10-31 00:30", PARIS),
        ("31 Oct 02:30 CET", "2027-10-31 01:30", PARIS),
    ],
)
def test_dates(typed, when, zone):
    assert read_date(typed, PARIS, NOW) == Dated(utc(when), zone)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("2027-07-10 at 8", "Is that 8am or 8pm?"),
        ("2027-07-10 10", "Is that 10am or 10pm?"),
        ("tomorrow 8:30", "Is that 8:30am or 8:30pm?"),
        ("03/04 20:00", "4 Mar 2027 or 3 Apr 2027"),
        ("next Monday 8pm", "4 Jan 2027 or 11 Jan 2027"),
        ("tomorrow 8pm JST", "3 Jan 2027 or 4 Jan 2027"),
        ("Fri 10 Jul 2027 20:00", "10 Jul 2027 is a Saturday, not a Friday"),
        ("28 Mar 02:30", "go forward, and skip 02:30"),
        ("31 Oct 02:30", "Type 02:30 CEST or 02:30 CET."),
        ("Jan 20 8pm CST", "America/Chicago, America/Havana or Asia/Shanghai"),
        ("Sat midnight", "start that day or end it"),
        ("tonight 1am", "no morning hours"),
        ("10 Jul 2027", "has no time of day"),
        ("8pm", "has no day"),
        ("Jan 20 25:00", "no such time"),
        ("Jan 20 13pm", "no such time"),
        ("30 Feb 20:00", "is not a date"),
        ("July 8pm", "is not a date"),
        ("Jan 20 8-10pm", "not a date|no time"),
        ("Jan 20 10:00-12:00", "is not a date"),
        ("2027-07-10 10:00-12:00", "is not a date"),
        ("2027-07-10 8pm-10", "is not a date"),
        ("Jan 20 8pm 9pm", "is not a date"),
        ("Jan 20 8 10pm", "is not a date"),
        ("Jan 20 8pm XYZ", "is not a date"),
        ("9999-12-31 23:59", "is not a date"),
    ],
)
def test_what_is_unclear_is_never_guessed(typed, words):
    with pytest.raises((Ambiguous, Malformed), match=words):
        read_date(typed, PARIS, NOW)


@pytest.mark.parametrize(
    ("zone", "shown"),
    [
        (PARIS, "14:00 CEST"),
        ("Asia/Kolkata", "17:30 IST (UTC+5:30)"),
        ("America/Chicago", "07:00 CDT (UTC-5)"),
        ("America/Panama", "07:00 EST (UTC-5)"),
        ("Asia/Dubai", "16:00 UTC+4"),
        ("UTC+2", "14:00 UTC+2"),
    ],
)
def test_a_zone_that_could_be_mistaken_is_shown_with_its_offset(zone, shown):
    assert show_date(utc("2027-07-10 12:00"), zone) == f"Sat 10 Jul 2027 {shown}"


@pytest.mark.parametrize(("zone", "hour"), [("Etc/GMT+2", 10), ("EST", 7), ("UTC+2", 14)])
def test_a_leagues_stored_zone_keeps_its_meaning(zone, hour):
    noon, local = utc("2027-07-10 12:00"), datetime(2027, 7, 10, hour)
    assert (local_time(Dated(noon, zone)), moment(local, zone)) == (local, noon)


@pytest.mark.parametrize("name", ["East", "San Juan", "Victoria"])
def test_a_name_that_several_places_have_is_no_zone(name):
    with pytest.raises(Malformed, match="no time zone called"):
        read_zone(name, NEW_YORK, NOW)
