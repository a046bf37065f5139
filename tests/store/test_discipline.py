"""Warnings, bans, deductions and withdrawals."""

import pytest


def points(league):
    return [(row["club"], row["points"]) for row in league["table"]]


def test_each_sanction_is_logged_with_who_and_why_and_can_be_undone(game, cup, overview):
    ref, ana, bo, cy = cup()
    assert "A warning needs a reason." in ref.do("+league/warn Cy")
    ref.do("+league/warn Cy = dissent")
    assert (ana.heard(), bo.heard()) == ("Cup: Cy is warned (ruled by Ref: dissent).", "")
    ref.do("+league/warn Cup B = late")
    ref.do("+league/ban Cy = 2 = biting")
    ref.do("+league/deduct A = 4 = a ringer")
    assert points(overview("cup"))[-1] == ("A", -4)
    assert "A lose 4 points (ruled by Ref: a ringer)." in bo.do("+league/table")
    assert "You are banned for 2 more fixtures." in cy.do("+league")
    ban, deduction = (line.split(".")[0] for line in bo.do("+league/discipline").splitlines()[-2:])
    other = game.player("Sam", "Builder")
    other.do(f"+league/undo {ban} = on appeal")
    other.do(f"+league/undo #{deduction}")
    assert ref.do(f"+league/undo {ban}") == "Sam has undone that already."
    assert [line.split(": ", 1)[1] for line in bo.do("+league/discipline").splitlines()[1:]] == [
        "Cy is warned (ruled by Ref: dissent).",
        "B are warned (ruled by Ref: late).",
        "Cy is banned for 2 fixtures (ruled by Ref: biting). Undone by Sam: on appeal",
        "A lose 4 points (ruled by Ref: a ringer). Undone by Sam.",
    ]
    assert points(overview("cup"))[0] == ("A", 0)
    assert "line-up for fixture 1: Cy." in ana.do("+league/lineup 1 = Cy")


def test_a_ban_holds_at_every_way_to_a_seat(cup):
    ref, ana, bo, cy = cup()
    ana.do("+league/lineup 1 = Ana, Cy")
    ana.do("+league/play 1")
    for each in (ana, bo, cy):
        each.do("+match/join")
        each.do("+match/ready")
    ref.do("+league/ban Cy = 1 = biting")
    banned = "Cy is banned from Cup for 1 more fixture."
    assert banned in ana.do("+match/start")
    assert "Ana and Cy (banned)" in ana.do("+league/lineup 1")
    assert ana.do("+league/lineup 1 = Cy") == "Cy is banned for 1 more fixture."
    assert cy.do("+league/rsvp yes") == "You are banned for 1 more fixture."
    assert "fixture 4: Cy." in ana.do("+league/lineup 4 = Cy")
    cy.do("+match/leave")
    assert banned in cy.do("+match/join")
    ana.do("+match/start")
    assert banned in cy.do("+match/join")
    ref.do(f"+ref/take {ana.match.match_id}")
    assert banned in ref.do("+ref/sub Ana Cy")
    assert "Kick-off!" in cy.do("+match/practice tackleball")


def test_only_a_fixture_that_was_played_counts_towards_a_ban(cup):
    ref, _, _, cy = cup()
    ref.do("+league/ban Cy = 2 = biting")
    for line, left in [
        ("result 2 = 5-0", "2 to go."),
        ("noshow 1 = B", "2 to go."),
        ("result 1 = 5-0", "1 to go."),
        ("result 1 = 6-0", "1 to go."),
        ("reopen 1", "2 to go."),
        ("result 1 = 5-0", "1 to go."),
        ("result 4 = 5-0", "Served."),
    ]:
        ref.do(f"+league/{line}")
        assert ref.do("+league/discipline").endswith(left), line
    assert cy.heard().count("Cup: you have served your ban.") == 1


@pytest.mark.parametrize(("option", "log"), [("off", "Nobody has been"), ("3", "3 to go.")])
def test_a_sending_off_is_a_ban_if_the_season_says_so(cup, option, log):
    ref, ana, bo, cy = cup(f"sendoff_ban={option}")
    ref.do("+league/play 1")
    for each in (ana, bo, cy):
        each.do("+match/join")
    for line in ("+match/start", "+ref/sendoff Cy", "+ref/sendoff Cy", "+ref/end"):
        ref.do(line)
    said = bo.do("+league/discipline")
    assert log in said and said.count("to go") <= 1


def test_nobody_disciplines_their_own_club(cup):
    ref, *_ = cup()
    ref.do("+league/deduct A = 1 = late")
    number = ref.do("+league/discipline").splitlines()[-1].split(".")[0]
    ref.do("+league/sign A = Ref")
    for line in (f"undo {number}", "warn Cy = no", "ban Ref = 1 = no", "withdraw Cup = A"):
        assert ref.do(f"+league/{line}").startswith("Nobody rules on themselves or their own club.")


@pytest.mark.parametrize(
    ("rule", "table"),
    [
        ("stand", [("C", 3), ("D", 3), ("A", 0), ("B", 3)]),
        ("void", [("A", 0), ("C", 0), ("D", 0), ("B", 0)]),
    ],
)
def test_a_club_withdraws_under_the_seasons_rule(cup, overview, rule, table):
    ref, ana, _, _ = cup(f"withdrawn={rule}")
    ref.do("+league/result 1 = 0-5")
    before = overview("cup")
    undo = ref.do("+league/withdraw Cup = B = no players").rpartition("type ")[2].rstrip(".")
    assert points(overview("cup")) == table
    assert "Fixture 3: B v C, B withdrew, 0-20" in ana.do("+league/fixtures")
    assert "already" in ref.do("+league/withdraw Cup = B")
    assert "is a walkover" in ref.do("+league/reopen 3")
    ref.do(undo)
    assert overview("cup") == before


def test_a_club_that_withdraws_from_a_knockout_is_never_champion(cup, overview):
    ref, *_ = cup("format=knockout")
    ref.do("+league/result 1 = 5-0")
    ref.do("+league/withdraw Cup = A")
    assert "which is a walkover" in ref.do("+league/result 2 = 5-0")
    assert overview("cup")["champion"] == "C"


def test_a_deduction_can_move_the_trophy(cup, overview):
    ref, _, bo, _ = cup()
    for number, score in enumerate(("1-0", "0-0", "1-0", "0-1", "0-1", "1-0"), 1):
        ref.do(f"+league/result {number} = {score}")
    assert overview("cup")["champion"] == "A"
    ref.do("+league/deduct A = 4 = a ringer")
    assert bo.heard().endswith("B win the Cup trophy! See +league/table Cup.")
