from datetime import datetime

import pytest

from sportsgame.engine import Malformed, leader
from sportsgame.league import dates, ratings
from sportsgame.league.season import Game, Season, Verdict
from sportsgame.league.standings import Standing, standings
from sportsgame.steps import finish


def game(home, away, *score):
    return Game(home, away, Verdict(leader(score), score))


def order(*games):
    return [line.club for line in standings([1, 2, 3, 4], games, Season())]


def test_a_line_of_the_table():
    games = [game(1, 2, 10, 5), game(3, 1, 7, 7), Game(1, 3, Verdict("away", absent=("home",)))]
    first, second, _ = standings([1, 2, 3], games, Season(win=4, draw=2, no_show=3))
    assert (first, second) == (Standing(3, 2, 1, 1, 0, 7, 7, 6), Standing(1, 3, 1, 1, 1, 17, 12, 3))


def test_when_neither_turns_up_both_lose():
    lines = standings([1, 2], [Game(1, 2, Verdict(None, absent=("home", "away")))], Season())
    assert [(line.lost, line.points) for line in lines] == [(1, -1), (1, -1)]


def test_head_to_head_comes_before_difference():
    assert order(game(2, 1, 1, 0), game(1, 3, 50, 0))[:2] == [2, 1]


def test_a_season_can_put_difference_first():
    games = game(2, 1, 1, 0), game(1, 3, 50, 0)
    table = standings([1, 2, 3], games, Season(tiebreak="difference"))
    assert [line.club for line in table] == [1, 2, 3]


def test_clubs_that_are_level_on_difference_too_are_parted_head_to_head():
    games = game(2, 1, 2, 1), game(1, 3, 2, 1), game(4, 2, 2, 1)
    table = standings([1, 2, 3, 4], games, Season(tiebreak="difference"))
    assert [line.club for line in table] == [4, 2, 1, 3]


def test_then_difference_then_score_for_then_seed():
    assert order(game(1, 3, 9, 8), game(2, 4, 5, 0)) == [2, 1, 3, 4]
    assert order(game(1, 3, 5, 0), game(2, 4, 9, 4)) == [2, 1, 4, 3]
    assert order(game(2, 4, 5, 0), game(1, 3, 5, 0)) == [1, 2, 3, 4]


def test_a_win_moves_ratings_apart_and_an_even_draw_does_not():
    rated = finish(ratings.rate([((1,), (2,), "away"), ((3,), (4,), None)], {}))
    assert [ratings.shown(rated, club) for club in (1, 2, 3, 4)] == [22.4, 27.6, 25.0, 25.0]


def test_league_night_keeps_its_hour_when_the_clocks_change():
    opens = dates.local_time(dates.read_date("2027-03-21 8pm", "UTC", 0))
    shown = [dates.show_date(dates.moment(opens, "Europe/Paris", d), "UTC") for d in (0, 7)]
    assert opens == datetime(2027, 3, 21, 20)
    assert shown == ["Sun 21 Mar 2027 19:00 UTC", "Sun 28 Mar 2027 18:00 UTC"]


@pytest.mark.parametrize("text", ["tomorrow", "2027-02-30 20:00", "2027-01-10 13pm", "2027-01-10"])
def test_a_bad_date_shows_a_good_one(text):
    with pytest.raises(Malformed, match="like 2027-01-10 20:00"):
        dates.read_date(text, "UTC", 0)
