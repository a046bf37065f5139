import pytest

from sportsgame.engine import Illegal
from sportsgame.engine.model.inputs import Request, Signal, Substitute
from sportsgame.engine.testing import REFEREE
from sportsgame.sports.knockm import SPORT
from sportsgame.sports.knockm.healing import Chart, best_remedy, damage_due

from .matches import knockm, rolls, sheet

HOUR = 60
OPTIONS = SPORT.options()


def hurt(damage):
    return Chart().hurt(damage, 0, OPTIONS)


def by_the_hour(chart):
    return [chart.at(hour * HOUR).damage for hour in range(6)]


def test_damage_four_and_three_hits_takes_two_hours():
    chart = hurt(4).treated(3, now=0)
    assert (chart.hours_left, chart.fit_at) == (2, 2 * HOUR)
    assert by_the_hour(chart) == [4, 1, 0, 0, 0, 0]
    assert chart.at(2 * HOUR - 1).damage == 1


def test_untended_a_point_heals_each_hour():
    assert by_the_hour(hurt(4)) == [4, 3, 2, 1, 0, 0]


@pytest.mark.parametrize(("result", "hours"), [(-1, 4), (0, 4), (1, 4), (2, 3), (4, 1), (7, 1)])
def test_a_roll_takes_an_hour_and_removes_its_hits_but_at_least_one(result, hours):
    assert hurt(4).treated(result, now=10).fit_at == hours * HOUR


def test_a_patient_gets_one_roll_an_hour():
    chart = hurt(5).treated(2, now=5)
    with pytest.raises(Illegal, match=r"had this hour's roll\. The next hour begins in 1 second"):
        chart.check_treatable("Di", 59)
    chart.check_treatable("Di", 60)
    assert by_the_hour(chart.treated(3, now=60))[1:] == [3, 0, 0, 0, 0]


@pytest.mark.parametrize(
    ("now", "why"), [(1, "needs no other"), (61, "an hour and no roll"), (120, "Di is not hurt")]
)
def test_no_roll_is_made_for_a_last_point_or_for_the_unhurt(now, why):
    with pytest.raises(Illegal, match=why):
        hurt(4).treated(3, now=0).check_treatable("Di", now)


def test_the_length_of_an_hour_is_an_option_of_the_match():
    assert Chart().hurt(2, 100, SPORT.options("healing_hour=1h")).fit_at == 7300


def test_damage_is_added_to_what_is_left_or_taken_back_from_it():
    assert hurt(4).hurt(2, 70, OPTIONS).fit_at == 6 * HOUR
    assert hurt(4).treated(3, now=0).hurt(-4, 10, OPTIONS).hours_left == 0
    assert hurt(1).hurt(-1, 100, OPTIONS).damage == 0


def test_a_healer_rolls_the_better_of_charms_and_potions():
    assert str(best_remedy(sheet(potions=5), OPTIONS)) == "Potions"
    assert str(best_remedy(sheet(charms=5), OPTIONS)) == "Charms"


def bruised(**more):
    """Di, person 4, is knocked off, and Ed, person 5, sidelined with damage 1."""
    match = knockm(referee=True, **more)
    match.play("Ana", "swing Di", rolls(5, 1))
    match.play("Bo", "swing Ed", rolls(3, 1))
    return match


def test_damage_is_carried_out_on_elimination_or_at_full_time():
    match = bruised()
    assert damage_due(match.match.play) == {4: 4}
    match.submit(Signal("abandon", by=REFEREE))
    assert damage_due(match.match.play) == {4: 4, 5: 1}


def test_damage_stays_with_whoever_leaves_or_is_replaced():
    match = bruised()
    match.submit(Substitute(match.seat("Ed"), "Gus", 9, sheet(), by=REFEREE))
    match.submit(Request(6, "leave"))
    match.play("Cy", "swing Flo", rolls(5, 1))
    assert damage_due(match.match.play) == {4: 4, 5: 1, 6: 4}


def test_practice_leaves_no_damage():
    assert damage_due(bruised(practice=True).match.play) == {}
