"""The odds that players are shown. They allow for the answer of whoever would be asked."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from random import Random
from typing import NamedTuple

from msgspec import structs

from sportsgame.engine import Move, SeatId, chance

from . import odds
from .arguments import split_skill
from .chips import Chip
from .field import path
from .odds import ALWAYS, NEVER
from .rules import ground, tackles
from .rules.rolls import Attempt
from .state import Aim, Clash, Flight, Play, Question, imagined


class Tackle(NamedTuple):
    """A tackle's fates.

    Attributes:
        lands: It does damage, or deletes a summon. One that a Guard blocks entirely does not.
        frees: The holder gives up the bomb.
        damage: The HP that the target's goalie can expect to lose.
    """

    lands: Fraction = NEVER
    parried: Fraction = NEVER
    frees: Fraction = NEVER
    damage: Fraction = NEVER


def answers(play: Play, question: Question, **pending: object) -> Mapping[Move, Fraction]:
    """The chance of each answer to a question, were it asked with `pending` in the state.

    A bot is asked what it would do. A person is taken to answer as a time-out would.
    """
    asking, seat = imagined(play, question=question, **pending), question.seat
    bot, moves = play.status.seats[seat].bot, asking.moves(seat)
    if bot == "random":
        return dict.fromkeys(moves, Fraction(1, len(moves)))
    return {play.sport.bots[bot](asking, seat, Random(0)) if bot else moves[0]: ALWAYS}


def shot(
    play: Play, seat: SeatId, aim: Aim, by: Attempt | Chip, proxy: bool = False
) -> odds.ShotOdds:
    """The odds of a shot or a pass, which someone who is asked may let go."""

    def goes_for_it(question: Question) -> Fraction:
        if play.state.players[question.seat].order(question.about) != "ask":
            return ALWAYS
        band = ground.acts_from(play, question.seat)
        flight = Flight(seat, aim, power=1, end=band)
        given = answers(play, question, flight=flight, holder=None, lies=band)
        return 1 - given.get(Move("letgo"), NEVER)

    return odds.shot(play, seat, aim, by, proxy, goes_for_it)


def tackle(play: Play, clashes: list[tuple[Clash, Fraction]]) -> Tackle:
    """The odds of a tackle, from each clash that it could become and the chance of that."""
    fates = [
        [share * figure for figure in fate]
        for clash, likelihood in clashes
        for share, fate in _fates(play, clash, likelihood)
    ]
    return Tackle(*(sum(column, NEVER) for column in zip(*fates, strict=True)))


def _fates(play: Play, clash: Clash, likelihood: Fraction) -> Iterator[tuple[Fraction, Tackle]]:
    if clash.target not in play.side:
        yield likelihood, Tackle(lands=ALWAYS)
        return
    block = tackles.blocked(play, clash.target)
    for defence, chosen in _defences(play, clash):
        for against, rolled in odds.met_with(defence, clash.hits).items():
            share = likelihood * chosen * rolled
            damage = tackles.dealt(clash.hits, clash.times, against, defence.parry)
            if damage > block:
                yield share, _landed(play, structs.replace(clash, damage=damage - block))
            elif defence.parry and not damage:
                yield share, Tackle(parried=ALWAYS)


def _defences(play: Play, clash: Clash) -> Iterator[tuple[tackles.Defence, Fraction]]:
    if not tackles.is_asked(play, clash):
        yield tackles.standing_defence(play, clash), ALWAYS
        return
    for move, share in answers(play, Question(clash.target, "defend"), clash=clash).items():
        yield tackles.chosen_defence(play, clash, *split_skill(move)), share


def _landed(play: Play, clash: Clash) -> Tackle:
    """What comes of a tackle that has won, once any Guard has healed its target."""
    state, seat, side = play.state, clash.target, play.side[clash.target]
    hp, guard = state.hp[side], state.players[seat].guard
    if guard and guard.effect and guard.effect.kind == "heal":
        hp = ground.healed(play, seat, guard.effect.amount)
    order = state.players[seat].order("tackled")
    if state.holder != seat:
        frees = NEVER
    elif hp <= clash.damage or order == "yield":
        frees = ALWAYS
    elif order == "ask":
        given = answers(play, Question(seat, "tackled"), clash=clash, hp=state.hp | {side: hp})
        frees = given.get(Move("yield"), NEVER)
    else:
        frees = NEVER
    return Tackle(lands=ALWAYS, frees=frees, damage=(1 - frees) * min(clash.damage, hp))


def holds(play: Play, clash: Clash, defence: tackles.Defence) -> Fraction:
    """The chance that a defence, with any Guard, keeps a tackle from doing damage."""
    block = tackles.blocked(play, clash.target)
    return chance(
        odds.met_with(defence, clash.hits),
        lambda against: tackles.dealt(clash.hits, clash.times, against, defence.parry) <= block,
    )


def hurt_on_way(play: Play, seat: SeatId, band: int, after: Attempt | None = None) -> Fraction:
    """The chance of taking damage on the way to a band, `after` any roll that it takes to go."""
    unhurt, player = ALWAYS, play.state.players[seat]
    for entered in path(player.band, band):
        for marker in ground.dangers(play, seat, entered):
            # Each roll spends the boosts that go into it.
            boosts = [b for b in player.boosts if not (after and b.touches(after.skill))]
            player = structs.replace(player, boosts=boosts)
            there = imagined(play, players=play.state.players | {seat: player})
            after = ground.endurance(there, seat, marker)
            unhurt *= sum(p for hits, p in after.odds.items() if not ground.harm(marker, hits))
    return 1 - unhurt
