"""The draw and the bans, as plain functions of results."""

from collections import Counter
from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from sportsgame.league.bans import left_to_serve
from sportsgame.league.knockout import Played, Slot, draw
from sportsgame.league.season import Verdict

HOME_WIN, AWAY_WIN, LEVEL = Verdict("home"), Verdict("away"), Verdict(None)
FIRST, SECOND, FINAL = Slot(1, 0), Slot(1, 1), Slot(2, 0)


def test_a_club_that_climbs_into_the_play_offs_takes_a_tie_that_is_yet_to_be_played():
    found = draw([1, 2, 5, 4], [1, 2, 3, 4], {FIRST: Played((1, 4), HOME_WIN)}, ())
    assert (found.ties, found.disputed) == ({FIRST: (1, 4), SECOND: (2, 5)}, set())


def test_a_club_that_has_played_keeps_its_place_and_the_tie_is_disputed():
    found = draw([1, 2, 4, 3], [1, 2, 3, 4], {FIRST: Played((1, 4), AWAY_WIN)}, ())
    assert (found.ties[SECOND], found.disputed) == ((2, 3), {FIRST})


def test_nobody_is_champion_while_a_result_that_led_there_is_missing():
    played = {FIRST: Played((1, 2), HOME_WIN)}
    assert draw([1, 2], [1, 2], played, ()).winner == 1
    assert draw([], [1, 2], played, ()) == ([1, 2], {}, {FIRST}, None)


def test_a_replay_counts_for_nothing_once_its_first_match_has_a_winner():
    replay = FIRST._replace(replay=True)
    played = {FIRST: Played((1, 2), HOME_WIN), replay: Played((1, 2), AWAY_WIN)}
    assert draw([1, 2], [1, 2], played, ())[2:] == ({replay}, 1)


@given(st.integers(2, 16), st.randoms(use_true_random=False))
def test_however_the_table_changes_no_club_is_in_two_ties_of_a_stage(size, random):
    clubs, seeds, played = list(range(1, 21)), [], {}
    for _ in range(40):
        if random.random() < 0.3:
            random.shuffle(clubs)
        found = draw(clubs[:size], seeds, played, ())
        seeds = found.seeds
        pairs = {**found.ties, **{slot: tie.pair for slot, tie in played.items()}}
        places = Counter((s.stage, club) for s in pairs if not s.replay for club in pairs[s])
        assert len(set(seeds)) == size and max(places.values()) == 1
        if waiting := [slot for slot in found.ties if slot not in played]:
            slot = random.choice(waiting)
            played[slot] = Played(found.ties[slot], random.choice([HOME_WIN, AWAY_WIN, LEVEL]))
        else:
            assert found.winner in seeds


def ban(id, amount, *missed, person=1):
    return SimpleNamespace(id=id, person=person, amount=amount, missed=missed)


def test_two_bans_are_served_one_after_the_other_and_only_by_results_that_stand():
    bans = [ban(1, 1, 7, 8, 9), ban(2, 2, 7, 8, 9), ban(3, 1, 7, person=2)]
    assert left_to_serve(bans, {7, 8, 9}) == {1: 0, 2: 0, 3: 0}
    assert left_to_serve(bans, {8, 9}) == {1: 0, 2: 1, 3: 1}
    assert left_to_serve(bans[1:], {8, 9}) == {2: 0, 3: 1}
