"""Knock'M's own switches of `+ref`, and what a sending-off does."""

from sportsgame.engine import Illegal, Malformed, Move, Score, SeatId, Typed, Verb, whole_number

from . import events as ev
from .rules import bench, rounds
from .state import Part, Play, in_play, in_sets, out_for_good
from .tables import DISQUALIFIED, SIDELINED, Fate

RULINGS = (
    Verb("out", "out <player>", "Send a player to the sidelines."),
    Verb("in", "in <player>", "Put a player back in play at once, to swing from the next round."),
    Verb("disqualify", "disqualify <player>", "Eliminate a player, with no damage."),
    Verb("damage", "damage <player> <points>", "Correct a player's damage in this match."),
    Verb("injuries", "injuries <player> <number>", "Correct how many -1s a player carries."),
)
MOST = 99


class Referee(Part):
    """The rulings that only Knock'M has."""

    rulings = RULINGS

    def parse_ruling(self, play: Play, typed: Typed) -> Move:
        if typed.verb not in ("damage", "injuries"):
            return Move(typed.verb, (play.find_seat(typed.text),))
        name, _, number = typed.text.rpartition(" ")
        if not name:
            hint = f"Type it like +ref/{typed.verb} Ana 0."
            raise Malformed("Name a player and a number.", hint)
        return Move(typed.verb, (play.find_seat(name), whole_number(number, "That", 0, MOST)))

    def rule(self, play: Play, move: Move) -> None:
        seat = str(move.args[0])
        player, name = play.state.players[seat], play.name(seat)
        match move:
            case Move("out" | "disqualify") if seat == play.state.unseen:
                raise Illegal(
                    f"The dice say that you did not see {name} cheat, so it cannot be penalised.",
                    "For misconduct, there is +ref/sendoff.",
                )
            case Move("out") if player.place == "in":
                _dismiss(play, seat, SIDELINED)
            case Move("disqualify") if player.place != "eliminated":
                _dismiss(play, seat, DISQUALIFIED)
            case Move("in") if player.place != "in":
                bench.bring_in(play, seat)
            case Move("damage", (_, int(points))):
                bench.add_damage(play, seat, points - player.damage)
                play.emit(ev.Corrected(seat, player.damage, player.injuries))
            case Move("injuries", (_, int(number))):
                player.injuries = number
                play.emit(ev.Corrected(seat, player.damage, player.injuries))
            case _:
                where = "in play" if player.place == "in" else player.place
                raise Illegal(f"{name} is {where} already.")

    def send_off(self, play: Play, seat: SeatId) -> None:
        """A player who is sent off is disqualified, and misses any sets to come."""
        player = play.state.players[seat]
        player.sent_off = in_sets(play)
        if player.place != "eliminated":
            _dismiss(play, seat, DISQUALIFIED, "sent_off" if player.sent_off else "referee")

    def replaceable(self, play: Play, seat: SeatId) -> bool:
        return not out_for_good(play, seat)

    def set_score(self, play: Play, score: Score) -> None:
        """Correct the sets won. A head count is corrected by moving players."""
        if not in_sets(play):
            hint = "Correct it with +ref/in or +ref/out."
            raise Illegal("The score counts the players in play.", hint)
        left = play.options.sets - sum(score) - play.state.drawn
        if play.state.final or left < max(1, abs(score[0] - score[1])):
            raise Illegal(
                f"That score leaves no set to play in the best of {play.options.sets}.",
                "Use +ref/end, and then correct the result.",
            )
        play.state.won = score

    def audit(self, play: Play) -> None:
        state = play.state
        places = {seat: player.place for seat, player in state.players.items()}
        due = [each.seat for each in state.returns]
        if sorted(state.bench) != sorted(seat for seat in places if places[seat] == "sidelined"):
            raise Illegal("The sidelines must hold just those who are sidelined.")
        if len(set(due)) < len(due) or not set(due) <= set(state.bench):
            raise Illegal("Each return must be for a different sidelined player.")
        aiming = (state.opening.beater, state.opening.target) if state.opening else ()
        if any(places[seat] != "in" for seat in (*state.order, *aiming)):
            raise Illegal("Only those in play can swing, or be swung at.")
        if state.final is None and (0 in in_play(play) or not state.order):
            raise Illegal("Play cannot go on without a beater and a target.")


def _dismiss(play: Play, seat: SeatId, fate: Fate, cause: ev.Cause = "referee") -> None:
    """A half-made swing goes with its target; its beater may aim afresh."""
    opening = play.state.opening
    if opening and seat in (opening.beater, opening.target):
        play.state.opening = None
    bench.put_out(play, seat, fate, cause)
    rounds.play_on(play)
