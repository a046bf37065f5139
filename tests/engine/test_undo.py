"""An undo takes back the last play, and nothing that was chosen or ruled after it."""

from random import Random

from sportsgame.engine import get_sport
from sportsgame.engine.match.verification import verify
from sportsgame.engine.model.inputs import AddTime, Signal
from sportsgame.engine.testing import REFEREE, Scrimmage
from sportsgame.sports.piggyback.state import orders_of
from sportsgame.store import matches
from sportsgame.store.models import MatchRow

WIN, LOSE = [9] * 6, [2] * 6
UNDO = Signal("undo", by=REFEREE)


def test_time_that_was_added_since_stays_through_any_number_of_undos():
    match = Scrimmage(get_sport("tackleball"), ["Ana"], ["Di"], "length=10m", referee=True)
    match.play("Ana", "ruck", WIN)
    match.submit(AddTime(60, by=REFEREE))
    match.play("Di", "ruck", LOSE, elapsed=10)
    match.submit(AddTime(-5, by=REFEREE), elapsed=20)
    clocks = []
    for _ in range(2):
        match.submit(UNDO)
        clocks.append(match.match.status.clock.left)
    assert clocks == [655, 655] and match.awaited[0] == "Ana"


def test_both_teams_standing_orders_stay(game):
    ana, bo, ref = *game.players("Ana Bo"), game.player("Ref", "Builder")
    match = game.kick_off("piggyback preset=quick", [ana], [bo], ref).match
    seat = match.wait.seats[0]
    mover = ana if seat == "h1" else bo
    mover.do(match.sport.command(match.play, match.sport.smart_move(match.play, seat, Random(1))))
    ana.do("order reroll never")
    bo.do("order push ask")
    said = ref.do("+ref/undo")
    assert "undoes the last play" in said and "order" not in said
    assert (orders_of(match.play, "h1").reroll, orders_of(match.play, "a1").push) == (
        "never",
        "ask",
    )
    ref.do("+ref/end")
    log = matches.log_of(MatchRow.objects.latest("id"))
    assert verify(log.sport, log.setup, log.entries)
