import pytest

from .matches import (
    EMBARRASSED,
    arrange,
    due_back,
    fate,
    hits,
    knockm,
    names,
    player,
    refusal,
    rolls,
    sheet,
    watch,
)  # fmt: skip

IN, OUT = ("in", 0, 0), ("sidelined", 0, 0)
INJURED, FALLEN = ("sidelined", 1, 1), ("eliminated", 4, 0)
UNSEEN = watch(referee=1, cheater=2)


def with_a_player_each_to_return(*settings, **more):
    return arrange(knockm(*settings, **more), sidelined=["Cy", "Flo"])


@pytest.mark.parametrize(
    ("beater", "target", "ana", "di", "returns"),
    [
        (EMBARRASSED, 1, FALLEN, IN, ["Flo"]),
        (1, EMBARRASSED, IN, FALLEN, ["Cy"]),
        (0, 1, OUT, IN, ["Flo"]),
        (1, 0, IN, OUT, ["Cy"]),
        (2, 2, IN, IN, ["Flo"]),
        (2, 1, IN, OUT, ["Cy"]),
        (3, 1, IN, INJURED, ["Cy"]),
        (4, 1, IN, INJURED, ["Cy"]),
        (5, 1, IN, FALLEN, ["Cy"]),
        (1, 2, IN, IN, ["Flo"]),
        (1, 3, IN, IN, ["Flo"]),
        (1, 5, IN, IN, ["Flo"]),
        # Only the worst line applies.
        (2, 0, IN, INJURED, ["Cy"]),
        (4, 0, IN, FALLEN, ["Cy"]),
        (3, EMBARRASSED, IN, FALLEN, ["Cy"]),
        # With no hits, each takes their own failure and nobody earns a return.
        (0, 0, OUT, OUT, []),
        (EMBARRASSED, 0, FALLEN, OUT, []),
        (0, EMBARRASSED, OUT, FALLEN, []),
        (EMBARRASSED, EMBARRASSED, FALLEN, FALLEN, []),
    ],
)
def test_ordinary_table(beater, target, ana, di, returns):
    match = with_a_player_each_to_return()
    match.play("Ana", "swing Di", rolls(beater, target))
    assert (fate(match, "Ana"), fate(match, "Di"), due_back(match)) == (ana, di, returns)


def headshot(beater, target, *settings):
    """Ana has 9 dice of Beater, and so 5 for a headshot."""
    match = with_a_player_each_to_return(*settings, sheets={"Ana": sheet(beater=7)})
    match.play("Ana", "swing/head Di", UNSEEN + hits(beater, of=5) + hits(target))
    return match


@pytest.mark.parametrize(
    ("beater", "target", "ana", "di", "returns"),
    [
        (EMBARRASSED, 1, FALLEN, IN, ["Flo"]),
        (1, EMBARRASSED, IN, FALLEN, ["Cy"]),
        (0, 1, OUT, IN, ["Flo"]),
        (1, 0, IN, ("eliminated", 2, 0), ["Cy"]),
        (2, 2, IN, IN, []),
        (2, 1, IN, ("eliminated", 2, 0), ["Cy"]),
        (3, 1, IN, ("eliminated", 3, 0), ["Cy"]),
        (5, 1, IN, FALLEN, ["Cy"]),
        (1, 2, IN, IN, ["Flo"]),
        (1, 5, IN, IN, ["Flo"]),
        (2, 0, IN, ("eliminated", 3, 0), ["Cy"]),
        (0, 0, OUT, ("eliminated", 2, 0), []),
    ],
)
def test_headshot_table(beater, target, ana, di, returns):
    match = headshot(beater, target)
    assert (fate(match, "Ana"), fate(match, "Di"), due_back(match)) == (ana, di, returns)


@pytest.mark.parametrize(
    ("beater", "target", "di"),
    [(3, 1, ("sidelined", 3, 1)), (2, 1, ("eliminated", 2, 0)), (2, 0, ("eliminated", 2, 0))],
)
def test_a_solid_headshot_may_only_sideline(beater, target, di):
    assert fate(headshot(beater, target, "solid_headshot=sidelines"), "Di") == di


def test_fs33_crushes_with_a_lead_of_three():
    match = knockm("dice=fs3.3")
    match.play("Ana", "swing Di", [6, 6, 7, 8, 5, 5, *hits(1)])
    assert fate(match, "Di") == FALLEN


def test_a_swing_is_told_as_its_players_know_it():
    told = knockm().play("Ana", "swing Di", rolls(3, 1))
    assert told.startswith("<FS3> Ana rolls Beater: Good Success (3).")
    assert "<FS3> Di rolls Broomflying: Success (1)." in told
    assert "Solid Victory for Ana." in told
    assert told.endswith("Di OUT! Damage 1, and -1 to all rolls.")


def test_broom_damage_adds_up_and_has_no_effect():
    match = knockm()
    match.play("Ana", "swing Di", rolls(1, 1))
    assert "broom damage 2" in match.play("Bo", "swing Di", rolls(2, 2))
    match.play("Cy", "swing Di", rolls(1, 2))
    assert (player(match, "Di").broom, fate(match, "Di")) == (2, IN)


def test_a_drawn_headshot_takes_four_dice_from_one_dodge():
    match = headshot(1, 1)
    assert player(match, "Di").broom == 0
    match.play("Bo", "swing Di", hits(1) + hits(2, of=2))
    match.play("Di", "swing Ana", rolls(1, 2))


def test_a_drawn_headshot_does_not_stack_and_hampers_a_swing_but_not_stealth():
    match = arrange(knockm(), order=["Ana", "Bo", "Di", "Ed"])
    match.play("Ana", "swing/head Di", UNSEEN + hits(1, of=2) + hits(1))
    match.play("Bo", "swing/head Di", UNSEEN + hits(1, of=2) + hits(1, of=2))
    match.play("Di", "swing/line Ana", UNSEEN + hits(1, of=7) + hits(2))
    assert not player(match, "Di").rattled


def test_injuries_stack_and_hamper_every_roll():
    match = knockm(referee=True)
    match.play("Ana", "swing Di", rolls(3, 1))
    match.rule("in Di")
    match.play("Bo", "swing Di", hits(3) + hits(1, of=5))
    assert fate(match, "Di") == ("sidelined", 2, 2)
    match.rule("in Di")
    arrange(match, order=["Cy"])
    initiative = rolls(0, 1, 2) + hits(4, of=4) + rolls(3, 5)
    match.play("Cy", "swing Ed", rolls(1, 2) + initiative)
    match.play("Flo", "swing Ana", rolls(1, 2))
    told = match.play(
        "Di", "swing/line Ana", hits(1, of=8) + hits(2, of=4) + hits(1, of=9) + hits(2)
    )
    assert "Di rolls Stealth-2" in told
    assert "Di rolls Beater+3" in told


def test_a_target_who_is_put_out_loses_their_swing():
    match = knockm()
    match.play("Ana", "swing Di", rolls(2, 1))
    assert names(match, match.state.order) == ["Bo", "Cy", "Ed", "Flo"]


@pytest.mark.parametrize("line", ["swing/anyway Di", "swing/head/anyway Di", "swing/anyway"])
@pytest.mark.parametrize("place", ["sidelined", "eliminated"])
def test_a_swing_at_someone_who_is_out_is_refused_and_then_a_foul(line, place):
    match = arrange(knockm(), **{place: ["Di"]})
    assert "swing/anyway Di" in refusal(match, "Ana", "swing Di")
    assert "FOUL!" in match.play("Ana", line)
    assert (fate(match, "Ana"), fate(match, "Di")) == (OUT, (place, 0, 0))
    assert (match.awaited, due_back(match)) == (["Bo"], [])


def test_anyway_at_someone_in_play_is_an_ordinary_swing():
    match = knockm()
    assert refusal(match, "Ana", "swing/anyway").startswith("None of your opponents is out.")
    match.play("Ana", "swing/anyway Di", rolls(2, 1))
    assert (fate(match, "Ana"), fate(match, "Di")) == (IN, OUT)


def test_a_time_out_swings_honestly_at_a_random_opponent_in_play():
    match = arrange(knockm(), sidelined=["Di"])
    match.time_out([2, *rolls(2, 1)])
    assert (fate(match, "Flo"), match.awaited) == (OUT, ["Bo"])


def test_feats_are_credited():
    match = knockm()
    match.play("Ana", "swing Di", rolls(5, 1))
    match.play("Bo", "swing Ed", rolls(1, 2))
    match.play("Cy", "swing/line Ed", watch(3, 1))
    assert match.match.status.tally == {
        "Ana": {"swings": 1, "hits": 1, "knock-offs": 1},
        "Bo": {"swings": 1},
        "Cy": {"fouls": 1},
        "Ed": {"blocks": 1},
    }
