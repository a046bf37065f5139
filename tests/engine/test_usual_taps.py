"""A sport that has written no menus or forms still has them."""

from sportsgame.engine import ORDERS, Menu, Move, Offer, Verb
from sportsgame.engine.testing import Scrimmage
from tests.harness.menus import menus, tappable
from tests.mud.hauling import Hauling


class Abridged(Hauling):
    """It has more moves than it offers."""

    def moves(self, play, seat):
        usual = list(super().moves(play, seat))
        return usual and [*usual, Move("pull", ("left",)), Move("pull", ("right",))]

    def offer(self, play, seat, move):
        return Offer(self.command(play, move))

    def offers(self, play, seat):
        return [Offer("pull left", "2d6"), Offer("pull <way>", complete=False)]

    def parse(self, play, seat, typed):
        return Move(typed.verb, tuple(typed.text.split()))


def test_the_offers_come_first_and_every_other_move_is_behind_its_verb():
    match = Scrimmage(Abridged(), ["Ana"], ["Bo"]).match
    seat = match.wait.seats[0]
    found = menus(match, seat)
    assert [(b.label, b.note) for b in found[""].buttons[:2]] == [
        ("Pull left", "2d6"),
        ("Pull…", ""),
    ]
    assert tappable(match, seat) == set(match.play.moves(seat))
    assert found[ORDERS] == match.sport.menu(match.play, seat, "made up") == Menu()


def test_a_rulings_form_is_read_from_its_usage():
    match = Scrimmage(Hauling(), ["Ana"], ["Bo"]).match
    verb = Verb("fine", "fine <player or team> <amount> [gold or silver] [<why>]", "")
    fields = match.sport.ruling_fields(match.play, verb)
    assert [(f.label, f.kind, list(f.choices), f.optional) for f in fields] == [
        ("Player or team", "choice", ["Ana", "Bo", "Red", "Blue"], False),
        ("Amount", "text", [], False),
        ("Gold or silver", "choice", ["gold", "silver"], True),
        ("Why", "text", [], True),
    ]
