"""Every date, zone, duration and score that we print is read back as itself."""

from contextlib import suppress
from datetime import datetime
from random import Random
from zoneinfo import available_timezones

from sportsgame.engine import Refused, get_sport, plain, stopwatch
from sportsgame.engine.display.commentary import scoreline
from sportsgame.engine.model.options import fields_of, read_settings, split_settings
from sportsgame.engine.testing import Scrimmage
from sportsgame.engine.text.durations import duration, show_duration
from sportsgame.engine.text.reading import read_score
from sportsgame.league.dates import DAY, how_long, read_date, show_date, show_day
from sportsgame.league.zones import clock_of, read_zone
from tests.harness import SPORTS

NOW = 1798909200  # 2 January 2027
NAMED = sorted(available_timezones() - {"localtime"})
ZONES = [*NAMED, "UTC+2", "UTC-9:30", "UTC+5:45", "UTC+14"]


def offset(when, zone):
    return datetime.fromtimestamp(when, clock_of(zone)).utcoffset()


def moments(zone, random):
    """One in each season, and those on either side of the year's changes of the clocks."""
    yield from (NOW + 60 * random.randrange(5 * 525600) for _ in range(3))
    for week in range(NOW, NOW + 365 * DAY, 7 * DAY):
        if offset(week, zone) != offset(week + 7 * DAY, zone):
            hours = range(week, week + 8 * DAY, 3600)
            change = next(hour for hour in hours if offset(hour, zone) != offset(week, zone))
            yield from (change - 2700, change + 900)


def test_a_date_is_read_back_in_any_zone():
    random = Random(1)
    # The readers most likely to go wrong have the same abbreviation on their own clock.
    sharing = {}
    for zone in ZONES:
        for when in (NOW, NOW + 180 * DAY):
            clocks = sharing.setdefault(show_date(when, zone).split()[5], {})
            clocks[offset(NOW, zone), offset(NOW + 90 * DAY, zone)] = zone
    for zone in ZONES:
        for when in moments(zone, random):
            shown = show_date(when, zone)
            for reader in (zone, random.choice(ZONES), *sharing.get(shown.split()[5], {}).values()):
                assert read_date(shown, reader, NOW).when == when, (shown, zone, reader)


def test_a_day_is_read_back_once_it_has_a_time():
    for when in range(NOW, NOW + 800 * DAY, 3 * DAY):
        assert read_date(f"{show_day(when, 'UTC')} 17:00", "UTC", NOW).when == when


def test_a_chosen_zone_is_read_back():
    for name in ZONES:
        zone = read_zone(name, "UTC", NOW)
        assert read_zone(zone, "Asia/Tokyo", NOW) == zone


def test_the_zone_of_a_date_is_read_back():
    for zone in ZONES:
        for when in (NOW, NOW + 180 * DAY):
            shown = show_date(when, zone).split(maxsplit=5)[5]
            assert offset(when, read_zone(shown, zone, NOW)) == offset(when, zone), (shown, zone)
            read = read_zone(shown, "UTC", NOW)  # which may have a summer time that this has not
            assert offset(when, zone) in (offset(NOW, read), offset(NOW + 180 * DAY, read)), shown


def test_any_words_are_a_date_or_are_refused():
    random = Random(2)
    words = "Sat Jan 20 8pm 20:00 at 2027 - / . : ( ) + EST utc T z 999999999 nan 1e9 of ² 0 h 1.5"
    for _ in range(3000):
        typed = "".join(random.choice(words.split()) + random.choice(("", " ")) for _ in range(5))
        with suppress(Refused):
            read_date(f"{typed} {random.choice(('', '8pm'))}", "Europe/Paris", NOW)


def test_a_duration_is_read_back():
    random = Random(3)
    for _ in range(1000):
        whole = random.randrange(1, 500) * random.choice((1, 60, 3600, 173))
        for shown in (show_duration(whole), stopwatch(whole), stopwatch(whole, spoken=True)):
            assert duration(shown) == whole, shown
        assert how_long(duration(how_long(whole))) == how_long(whole) or whole < 2 * DAY
        fraction = random.randrange(86_400_000) / 1000
        assert duration(show_duration(fraction)) == fraction


def test_every_option_is_read_back():
    for sport in map(get_sport, SPORTS):
        for preset in ("standard", *sport.presets):
            for name, option in fields_of(sport.options_type).items():
                value = getattr(sport.options(preset=preset), name)
                typed = split_settings(f"{name}={option.show(value)}")
                assert read_settings(sport.options_type, typed) == {name: value}


def test_a_score_is_read_back():
    random = Random(4)
    voice = Scrimmage(get_sport("tackleball"), ["Ana"], ["Di"]).match.voice()
    for _ in range(300):
        home, away = score = random.randrange(10000), random.randrange(30)
        assert read_score(f"{home}-{away}") == read_score(f"{home} to {away}") == score
        assert read_score(plain(scoreline(voice, score)), ["Red", "Blue"]) == score
        teams = random.sample(["1860", "U2", "A, B 3", "E=MC2 (b)", "King\u2019s", "東京", "אב"], 2)
        assert read_score(f"{teams[0]}\u200e {home}, {teams[1]} {away}", teams) == score
