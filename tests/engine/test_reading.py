"""Options, durations and names, as people type them."""

import pytest

from sportsgame.engine import Ambiguous, Malformed, choose_word, get_sport, percent, tidy
from sportsgame.engine.model.options import changed, split_settings
from sportsgame.engine.text.durations import duration

SPORT = get_sport("tackleball")


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("90s", 90), ("2m", 120), ("1h", 3600), ("1H30M", 5400), ("0.05s", 0.05), ("5 min", 300)],
)
def test_durations(text, seconds):
    assert duration(text) == seconds


def test_what_is_typed_overlays_a_preset():
    options = SPORT.options(*split_settings('Length = 90s pen=YES pace="posed"'), preset="quick")
    assert (options.length, options.turn_time, options.penalties, options.pace) == (
        90,
        45,
        True,
        "posed",
    )


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("colour=red", "no option called 'colour'"),
        ("bot_delay=0.01", "It takes 0.05s to 1m."),
        ("length=nan", "length: 'nan' is not a duration."),
        ("pace=fast", "posed, stepped, timed or untimed"),
        ("preset=slow", "standard, quick, practice or refereed"),
        ("length", "length needs a value"),
    ],
)
def test_a_bad_option_says_what_can_be_typed(setting, words):
    with pytest.raises(Malformed, match=words):
        SPORT.options(setting)


def test_changed_options_are_shown_as_they_can_be_typed():
    footbomb = get_sport("footbomb")
    options = footbomb.options("gimmicks=near light Lava", "turn_time=90s")
    assert footbomb.options(*split_settings(" ".join(changed(options)))) == options


def test_a_whole_name_beats_a_longer_one_and_a_shared_prefix_is_ambiguous():
    assert choose_word("ANN", ["Anna", "Ann"], "player") == "Ann"
    with pytest.raises(Ambiguous, match="Anna or Ann"):
        choose_word("an", ["Anna", "Ann"], "player")


def test_free_text_loses_control_characters_and_has_a_limit():
    assert tidy(" a\x1b[31m\x00\n b ", "It") == "a [31m b"
    with pytest.raises(Malformed, match="40 characters"):
        tidy("x" * 41, "It")


def test_a_chance_is_never_rounded_to_a_certainty():
    assert [percent(p) for p in (0, 0.001, 0.999, 1)] == ["0%", "under 1%", "over 99%", "100%"]
