"""Dates: those that captains agree, those that staff move, and the night itself."""

import pytest

from sportsgame.engine.match.verification import verify
from sportsgame.store import matches
from sportsgame.store.models import MatchRow

DAY = 86400


def dates_of(player):
    """Each fixture's date or result, by number."""
    listed = [line.strip() for line in player.do("+league/fixtures").splitlines()]
    fixtures = (line.removeprefix("Fixture ") for line in listed if line.startswith("Fixture"))
    return {int(line.split(":")[0]): line.partition(", ")[2] for line in fixtures}


def test_a_proposal_is_answered_once_and_by_the_other_captain(cup, date):
    ref, ana, bo, cy = cup()
    refused = cy.do(f"+league/propose 1 = {date(8)}")
    assert refused.startswith("Only captain Ana, captain Bo and staff (perm(Builder)) may")
    assert "Staff give a date with +league/date." in ref.do(f"+league/propose 1 = {date(8)}")
    ana.do(f"+league/propose 1 = {date(8)}")
    assert bo.do("+league").startswith(f"Cup, A v B: A propose {date(8, True)}. Type")
    assert f"A have proposed {date(8, True)}." in cy.do("+league/next")
    assert "Only the captain of B may accept it." in ana.do("+league/accept 1")
    assert cy.do("+league/accept").startswith("Only captain Bo and staff")
    assert dates_of(cy)[1] == date(7, True)
    assert bo.do("+league/accept") == cy.heard()
    assert dates_of(cy)[1] == date(8, True)
    again = f"The proposal of {date(8, True)} for fixture 1 was accepted already."
    assert bo.do("+league/accept") == bo.do("+league/decline 1") == again


def test_a_proposal_can_be_declined_countered_or_taken_back(cup, date):
    _, ana, bo, _ = cup()
    ana.do(f"+league/propose 1 = {date(8)}")
    assert bo.do("+league/decline") == ana.heard().splitlines()[-1]
    ana.do(f"+league/propose 1 = {date(9)}")
    bo.do(f"+league/propose 1 = {date(10)}")
    assert "your own proposal" in bo.do("+league/accept 1")
    assert "Bo takes back" in bo.do("+league/decline 1")
    assert "was withdrawn already" in ana.do("+league/accept")
    assert dates_of(ana)[1] == date(7, True)


@pytest.mark.parametrize(
    ("meanwhile", "cause"),
    [
        (lambda game, ref, date: game.advance(3 * DAY), "since that time has passed"),
        (lambda game, ref, date: ref.do(f"+league/date 1 = {date(6)}"), "staff have moved"),
        (lambda game, ref, date: ref.do("+league/play 1"), "the fixture has begun"),
        (lambda game, ref, date: ref.do(f"+league/date 3 = {date(2)}"), "clashes with B v C"),
    ],
)
def test_a_stale_proposal_gets_one_line(game, cup, date, meanwhile, cause):
    ref, ana, bo, _ = cup()
    ana.do(f"+league/propose 1 = {date(2)}")
    meanwhile(game, ref, date)
    said = bo.do("+league/accept")
    assert cause in said and "\n" not in said
    assert dates_of(bo)[1] != date(2, True)


@pytest.mark.parametrize(
    ("options", "days", "cause"),
    [
        ("", -1, "has passed."),
        ("", 7, "already."),
        ("", 14.02, "That clashes with"),
        ("arrange=off", 8, "In Cup, only staff give dates."),
        ("leeway=2", 10, "In Cup, fixture 1 must be within 2 days of"),
        ("notice=48", 1, "In Cup, a date must be proposed 48 hours ahead."),
    ],
)
def test_a_season_limits_proposals(cup, date, options, days, cause):
    _, ana, bo, _ = cup(options)
    assert cause in ana.do(f"+league/propose 1 = {date(days)}")
    assert bo.heard() == ""


def test_the_leeway_runs_from_the_date_that_staff_gave(cup, date):
    _, ana, bo, _ = cup("leeway=2")
    ana.do(f"+league/propose 1 = {date(9)}")
    bo.do("+league/accept")
    assert f"within 2 days of {date(7, True)}" in ana.do(f"+league/propose 1 = {date(11)}")


def test_players_say_whether_they_can_come_and_are_asked_again_after_a_move(game, cup, date):
    ref, ana, bo, cy = cup()
    assert cy.do("+league/rsvp no") == ana.heard() == "Cup, A v B: Cy cannot come."
    ana.do("+league/rsvp 1 = y")
    assert ana.do("+league/next").endswith("Can come: Ana.\n  Cannot come: Cy.")
    assert "Cy" not in bo.do("+league/next")
    assert game.player("Di").do("+league/rsvp 1 = yes") == "Only members of A and B may answer."
    ref.do(f"+league/date 1 = {date(8)}")
    assert bo.heard().endswith(f"Cup, A v B: Fixture 1 is on {date(8, True)}.")
    assert "Can you come?" in cy.do("+league")


def test_a_date_in_the_past_or_a_clash_is_given_with_a_warning(cup, date):
    ref, *_ = cup(first=None)
    assert "Warning: that date is in the past." in ref.do(f"+league/date 1 = {date(-1)}")
    assert "Warning" not in ref.do(f"+league/date 1 = {date(1)}")
    assert "Warning: that clashes with Cup, A v B." in ref.do(f"+league/date 4 = {date(1)}")
    ref.do("+league/new Old = tackleball")
    ref.do("+league/enter Old = C, D")
    assert "Warning: that date is in the past." in ref.do(f"+league/start Old = {date(-1)}")


def test_a_round_that_is_put_back_a_week_takes_the_later_ones_with_it(cup, date):
    ref, _, _, cy = cup()
    ref.do(f"+league/date round 1 = {date(8)}")
    assert [*dates_of(cy).values()][::2] == [date(days, True) for days in (8, 14, 21)]
    ref.do(f"+league/date round 1 = {date(14)}")
    assert "round 2 and all after it are put back 7 days" in cy.heard()
    assert [*dates_of(cy).values()][::2] == [date(days, True) for days in (14, 21, 28)]


def test_a_final_follows_the_round_that_decides_it(cup, date):
    ref, ana, _, _ = cup("format=knockout")
    ref.do(f"+league/date round 1 = {date(16)}")
    for number in (1, 2):
        ref.do(f"+league/result {number} = 5-0")
    assert f"A meet C in fixture 3, on {date(21, True)}." in ana.heard()
    ref.do(f"+league/date 2 = {date(22)}")
    assert ana.heard() == f"Cup, A v C: Fixture 3 is put back to {date(28, True)}."


def test_staff_see_what_is_overdue(game, cup, date):
    ref, ana, _, _ = cup()
    game.advance(7 * DAY)
    assert ref.do("+league/overdue") == "Nothing is overdue."
    game.advance(2 * DAY)
    ref.do("+league/noshow 2 = both")
    assert ref.do("+league").startswith("Overdue: 1 fixture.")
    late = f"Cup, A v B (fixture 1): {date(7, True)}, 2 days ago. Ask Ana and Bo."
    assert ref.do("+league/overdue").splitlines()[0] == late
    assert "+league/propose Cup 1 = <date>" in ana.do("+league")


def test_a_season_can_want_both_captains_for_an_early_start(game, cup):
    _, ana, bo, _ = cup("both_captains=on")
    for _ in range(2):
        assert "it takes both captains" in ana.do("+league/play 1")
    assert "A want to play now" in bo.heard() and not ana.match
    game.advance(DAY)
    assert "it takes both captains" in bo.do("+league/play 1")
    ana.do("+league/play 1")
    assert "is open" in bo.heard()
    ana.do("+match/cancel")
    game.advance(6 * DAY - 600)
    bo.do("+league/play 1")
    assert "is open" in ana.heard()


@pytest.fixture
def under_way(cup):
    """Fixture 1 has kicked off without Cy, and with no referee."""

    def start(*lines):
        _, ana, bo, _ = people = cup()
        for line in (*lines, "+league/play 1"):
            ana.do(line)
        for line in ("+match/join", "+match/ready"):
            ana.do(line)
            bo.do(line)
        assert "Kick-off!" in ana.do("+match/start")
        return people

    return start


def test_a_late_player_takes_a_bots_seat(game, under_way):
    _, ana, bo, cy = under_way()
    number = ana.match.match_id
    assert "Only members of A and B" in game.player("Di").do(f"+match/join {number}")
    assert "Cy arrives, and comes on for" in cy.do("+match/join")
    game.restart()
    assert "Cy checks" in cy.do("ruck")
    cy.do("+match/leave")
    cy.do("+match/leave")
    assert "You have had a seat" in cy.do(f"+match/join {number}")
    bo.do("+match/concede")
    log = matches.log_of(MatchRow.objects.get(id=number))
    assert verify(log.sport, log.setup, log.entries)


def test_but_not_if_they_were_not_picked(under_way):
    *_, cy = under_way("+league/lineup 1 = Ana")
    assert cy.do("+match/join").startswith("The line-up is Ana.")


def test_nor_if_there_is_a_referee_to_ask(under_way):
    ref, ana, _, cy = under_way()
    ref.do(f"+ref/take {ana.match.match_id}")
    assert "has kicked off" in cy.do("+match/join")


def test_proposing_the_rivals_date_agrees_to_it(cup, date):
    _, ana, bo, _ = cup()
    ana.do(f"+league/propose 1 = {date(9)}")
    assert f"is on {date(9, True)}, by agreement." in bo.do(f"+league/propose 1 = {date(9)}")


def test_a_round_moves_without_its_played_fixtures(cup, date, overview):
    ref, *_ = cup()
    ref.do("+league/result 1 = 1-0")
    before = [each["when"] for each in overview("cup")["fixtures"][:2]]
    ref.do(f"+league/date round 1 = {date(9)}")
    after = [each["when"] for each in overview("cup")["fixtures"][:2]]
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False]


def test_staff_are_warned_when_a_round_or_a_season_books_a_club_twice(cup, date):
    ref, ana, bo, _ = cup()
    ana.do(f"+league/propose 1 = {date(10)}")
    bo.do("+league/accept")
    assert "Warning" not in ref.do(f"+league/date round 3 = {date(22)}")
    assert "clashes with Cup, A v B" in ref.do(f"+league/date round 3 = {date(10)}")
    for line in ("new Shield = knockm", "enter Shield = B, D"):
        ref.do(f"+league/{line}")
    assert "Shield, B v D clashes with Cup, " in ref.do(f"+league/start Shield = {date(14)}")


def test_a_line_up_can_be_taken_back(cup):
    _, ana, _, cy = cup()
    ana.do("+league/lineup 1 = Ana")
    assert "A's line-up for fixture 1: any of its members." in ana.do("+league/lineup 1 = off")
    assert cy.heard().endswith("Cup, A v B: your line-up is off, so any of you may play.")


def test_a_wish_to_start_early_waits_in_the_rival_captains_league(game, cup):
    _, ana, bo, _ = cup("both_captains=on")
    ana.do("+league/play 1")
    assert ["A want to play now" in each.do("+league") for each in (ana, bo)] == [False, True]
    game.advance(3600)
    assert "play now" not in bo.do("+league")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("propose 1 2030-01-11 19:00", "Propose when?"),
        ("ban Cup Cyy = 1 = again", "Nobody is called 'Cyy'."),
        ("deduct Cup Oters = 1 = late", "There is no club called 'Oters'."),
        ("undo", "Undo which?"),
    ],
)
def test_a_slip_is_named(game, line, cause):
    ref = game.player("Ref", "Builder")
    for each in ("found A", "new Cup = tackleball"):
        ref.do(f"+league/{each}")
    assert ref.do(f"+league/{line}").startswith(cause)
