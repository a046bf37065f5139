import pytest

from sportsgame.engine import Illegal

from .matches import (
    EMBARRASSED,
    arrange,
    due_back,
    fate,
    hits,
    knockm,
    refusal,
    rolls,
    sheet,
    watch,
)  # fmt: skip

IN, OUT = ("in", 0, 0), ("sidelined", 0, 0)
DISQUALIFIED, FALLEN = ("eliminated", 0, 0), ("eliminated", 4, 0)
DICE = {"honest": 6, "line": 11, "head": 2, "both": 7}
GRAZED = {"honest": OUT, "line": OUT, "head": ("eliminated", 2, 0), "both": ("eliminated", 2, 0)}


def graze(style):
    """The dice of a Marginal hit; none where there is no swing."""
    return hits(2, of=DICE[style]) + hits(1) if style else []


#: Awareness, Stealth, what is swung, and what becomes of the cheater.
TABLE = [
    (1, EMBARRASSED, None, FALLEN),
    (EMBARRASSED, EMBARRASSED, None, FALLEN),
    (5, EMBARRASSED, None, FALLEN),
    (0, 0, None, OUT),
    (EMBARRASSED, 0, None, OUT),
    (1, 0, None, OUT),
    (3, 0, None, OUT),
    (4, 0, None, DISQUALIFIED),
    (1, 2, "cheat", IN),
    (1, 3, "cheat", IN),
    (1, 5, "cheat", IN),
    (2, 2, "dropped", IN),
    (2, 1, "cheat", OUT),
    (3, 1, None, OUT),
    (4, 1, None, OUT),
    (5, 1, "cheat", DISQUALIFIED),
]


@pytest.mark.parametrize("cheat", ["line", "head"])
@pytest.mark.parametrize(("referee", "cheater", "swung", "ana"), TABLE)
def test_cheat_table(cheat, referee, cheater, swung, ana):
    match, style = knockm(), {"cheat": cheat, "dropped": "honest"}.get(swung)
    match.play("Ana", f"swing/{cheat} Di", watch(referee, cheater) + graze(style))
    assert (fate(match, "Ana"), fate(match, "Di")) == (ana, GRAZED.get(style, IN))
    assert match.awaited == ["Bo"]


def offered(cheat, referee):
    match = knockm()
    match.play("Ana", f"swing/{cheat} Di", watch(referee, cheater=1))
    assert match.awaited == ["Ana"]
    return match


@pytest.mark.parametrize("cheat", ["line", "head"])
def test_an_embarrassed_referee_gets_no_second_roll(cheat):
    match = offered(cheat, EMBARRASSED)
    match.play("Ana", "swing/both", graze("both"))
    assert (fate(match, "Ana"), fate(match, "Di")) == (IN, GRAZED["both"])


@pytest.mark.parametrize("cheat", ["line", "head"])
@pytest.mark.parametrize(
    ("referee", "cheater", "swung", "ana"),
    [*TABLE, (0, 1, "cheat", IN), (EMBARRASSED, 1, "cheat", IN)],
)
def test_a_second_roll_covers_both_cheats_but_a_draw_drops_only_the_second(
    cheat, referee, cheater, swung, ana
):
    match, style = offered(cheat, referee=0), {"cheat": "both", "dropped": cheat}.get(swung)
    match.play("Ana", "swing/both", watch(referee, cheater) + graze(style))
    assert (fate(match, "Ana"), fate(match, "Di")) == (ana, GRAZED.get(style, IN))
    assert match.awaited == ["Bo"]


@pytest.mark.parametrize("referee", [0, EMBARRASSED])
@pytest.mark.parametrize("line", ["swing", "swing Di", "swing/line Di", None])
def test_swing_or_a_time_out_declines_the_second_cheat(referee, line):
    match = offered("line", referee)
    match.play("Ana", line, graze("line")) if line else match.time_out(graze("line"))
    assert (fate(match, "Di"), match.awaited) == (OUT, ["Bo"])
    assert match.match.status.clock.timer == 120


def test_the_second_cheat_is_for_the_same_swing_and_only_when_offered():
    assert "middle of a swing at Di" in refusal(offered("line", 0), "Ana", "swing/both Ed")
    for line in ("swing/both Di", "swing/line/head Di"):
        assert "one cheat a swing" in refusal(knockm(), "Ana", line)


def test_a_caught_cheater_who_falls_takes_the_worse_fate():
    match = knockm()
    match.play("Ana", "swing/line Di", watch(2, 1) + hits(EMBARRASSED, of=11) + hits(1))
    assert fate(match, "Ana") == FALLEN


@pytest.mark.parametrize(("referee", "ana"), [(2, OUT), (5, DISQUALIFIED)])
def test_a_caught_cheaters_hit_can_win_the_match(referee, ana):
    match = knockm(home=["Ana"], away=["Di"])
    told = match.play("Ana", "swing/line Di", watch(referee, 1) + graze("line"))
    assert told.splitlines()[-2:] == [
        "Nobody is left in play, but Ana's hit beat the whistle: Gold were out first.",
        "Full time: Silver 0, Gold 0. Silver win.",
    ]
    assert fate(match, "Ana") == ana


def test_full_time_does_not_count_the_cheater_who_won_it():
    match = arrange(knockm(), sidelined=["Ed", "Flo"])
    told = match.play("Ana", "swing/line Di", watch(2, 1) + graze("line"))
    assert told.splitlines()[-3] == "Ana OUT! That is for cheating."
    assert told.endswith("Full time: Silver 2, Gold 0. Silver win.")


def test_a_caught_cheater_whose_hit_does_not_win_can_lose_the_match():
    match = arrange(knockm(), sidelined=["Bo", "Cy"])
    assert "Gold win." in match.play("Ana", "swing/line Di", watch(2, 1) + graze("line"))


def test_a_caught_cheaters_return_cannot_bring_them_back():
    alone = knockm()
    alone.play("Ana", "swing/line Di", watch(2, 1) + graze("line"))
    assert due_back(alone) == []
    match = arrange(knockm(), sidelined=["Cy"])
    match.play("Ana", "swing/line Di", watch(2, 1) + graze("line"))
    assert "caught cheating" in refusal(match, "Ana", "recall Ana")
    match.play("Bo", "swing Ed", rolls(2, 1))
    assert due_back(match) == ["Ana", "Cy"]


def test_a_human_referee_rolls_their_own_sheet():
    match = knockm(referee=True, sheets={"Ref": sheet(awareness=7, reaction=3)})
    told = match.play("Ana", "swing/line Di", hits(3, of=10) + hits(1))
    assert "<FS3> Ref rolls Awareness: Good Success (3)." in told


@pytest.mark.parametrize(("ones", "second_roll"), [(2, True), (3, False)])
def test_the_bot_referee_has_attribute_three(ones, second_roll):
    match = knockm()
    match.play("Ana", "swing/line Di", [1] * ones + [3] * (8 - ones) + hits(1))
    assert match.state.opening.watched == second_roll


@pytest.mark.parametrize("human", [False, True])
def test_a_bot_or_a_referee_with_no_sheet_rolls_the_referees_pool(human):
    match = knockm("referee_pool=3", referee=human)
    match.play("Ana", "swing/head Di", hits(3, of=3) + hits(1))
    assert fate(match, "Ana") == OUT


def test_an_uncaught_cheat_cannot_be_penalised():
    match = knockm(referee=True, sheets={"Ref": sheet()})
    match.play("Ana", "swing/line Di", rolls(1, 2) + graze("line"))
    for ruling in ("out Ana", "disqualify Ana"):
        with pytest.raises(Illegal, match="did not see Ana cheat"):
            match.rule(ruling)
    match.play("Bo", "swing Ed", rolls(1, 2))
    match.rule("out Ana")
    assert fate(match, "Ana") == OUT
