"""Durations and scores, as people type them."""

import pytest

from sportsgame.engine import Ambiguous, Malformed, get_sport
from sportsgame.engine.model.options import split_settings
from sportsgame.engine.text.reading import read_score


def options(text):
    return get_sport("tackleball").options(*split_settings(text))


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("20:00", 1200),
        ("1:30:00", 5400),
        ("1h30", 5400),
        ("2m30", 150),
        ("1.5h", 5400),
        ('"3 minutes"', 180),
        ("3 minutes", 180),
        ("1 hour 5 min", 3900),
        ('"1 hour and 30 minutes"', 5400),
        ("3", 180),  # 3s is too short
        ("3600", 3600),  # and 3600m too long
    ],
)
def test_lengths(typed, seconds):
    chosen = options(f"length={typed} pace=posed")
    assert (chosen.length, chosen.pace) == (seconds, "posed")


def test_a_bare_number_is_asked_about_unless_the_option_is_one_of_seconds():
    with pytest.raises(Ambiguous) as asked:
        options("length=40")
    assert str(asked.value) == "length: Is 40 in minutes or in seconds? Type 40m or 40s."
    with pytest.raises(Ambiguous, match="Type 2m or 2s"):
        options("turn_time=2")
    chosen = options("bot_delay=0.5 call_time=0 turn_time=45 length=600")
    assert (chosen.bot_delay, chosen.call_time, chosen.turn_time, chosen.length) == (
        0.5,
        0,
        45,
        600,
    )


@pytest.mark.parametrize("typed", ["25h", "0:04", "2weeks", "-5m", "0", "999999"])
def test_a_length_that_is_out_of_range_is_told_the_range(typed):
    with pytest.raises(Malformed, match=f"length cannot be '{typed}'. It takes 5s to 1d."):
        options(f"length={typed}")


@pytest.mark.parametrize("typed", ["soon", "20:75", "30s5", "1h300", "inf", "5 miles"])
def test_what_is_no_duration_is_not_blamed_on_the_range(typed):
    with pytest.raises(Malformed, match=f"length: '{typed}' is not a duration"):
        options(f'length="{typed}"')


@pytest.mark.parametrize(
    "typed",
    ["10-5", "10 \u2013 5", "10 to 5", "10:5", "Red 10, U2 5.", "u2 5, red 10", "Red 10-5 U2"],
)
def test_scores(typed):
    assert read_score(typed, ["Red", "U2"]) == (10, 5)


def test_a_score_of_other_teams_is_refused():
    with pytest.raises(Malformed, match="is not a score"):
        read_score("Red 10, Green 5", ["Red", "Blue"])


def test_a_scores_teams_need_no_accents():
    assert read_score("King's Men 1, Atletico 3", ["Atlético", "King's Men"]) == (3, 1)
