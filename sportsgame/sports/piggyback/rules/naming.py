"""What the figures are called: a coach's names for them, and players who are one themselves."""

from sportsgame.engine import NO_HINT, Illegal, SeatId, Side

from .. import events as ev
from ..planning import eligibility
from ..state import FIRST_SHIRT, Figure, Play, Shirt, coach
from ..teams import KeptTeam


def kept_team(play: Play, side: Side) -> KeptTeam:
    """The team that a side's coach brought to kick-off; under a bot, its first person's."""
    people = (seat.id for seat in play.setup.seats if seat.side == side and seat.person is not None)
    return KeptTeam.of(play.setup.sheets[next(people, coach(play, side))])


def name_team(play: Play, side: Side) -> None:
    """Give a side's figures their kept names, but none that would pass for a player's."""
    names = kept_team(play, side).names
    players = {seat.name.casefold() for seat in play.status.seats.values()}
    for figure in play.state.team(side):
        if figure.shirt not in play.state.characters:
            name = names.get(figure.shirt - FIRST_SHIRT[side] + 1, "")
            play.state.rename(figure, "" if name.casefold() in players else name)


def check_becoming(play: Play, seat: SeatId, player: SeatId, shirt: Shirt) -> None:
    """Refuse to make a figure a player's own character, or with 0 to end that."""
    state, name = play.state, play.name(player)
    if not shirt:
        if player not in state.characters.values():
            raise Illegal(f"{name} is not one of the figures.", "Type become <figure>.")
        return
    if play.side[seat] not in state.rosters:
        raise Illegal("Your team has yet to choose its roster.", NO_HINT)
    figure, boss = eligibility.own(play, seat, shirt), coach(play, play.side[seat])
    if play.status.seats[player].person is None:
        raise Illegal(f"{name} is a bot, and has no character.", NO_HINT)
    if state.characters.get(shirt) == player:
        raise Illegal(f"{name} is number {shirt} already.", NO_HINT)
    holder = state.owners.get(shirt, boss)
    spoken_for = shirt in state.characters or (play.is_person(boss) and holder not in (seat, boss))
    if spoken_for and seat != boss:
        raise Illegal(f"{figure} is {play.name(holder)}'s to play.", "Choose another: type team.")


def become(play: Play, player: SeatId, shirt: Shirt) -> None:
    """A figure takes a player's name and is theirs to play, in place of any that they were."""
    state = play.state
    for figure in part_with(play, player):
        if not shirt:
            play.emit(ev.Became(player, figure.who, ended=True))
    if shirt:
        figure = state.figures[shirt]
        play.emit(ev.Became(player, (figure.role, shirt)))
        state.characters[shirt] = state.owners[shirt] = player
        state.rename(figure, play.name(player))


def part_with(play: Play, player: SeatId) -> list[Figure]:
    """Any figure that was a player's own character goes back to its usual name."""
    state = play.state
    were = [state.figures[shirt] for shirt, seat in state.characters.items() if seat == player]
    for figure in were:
        del state.characters[figure.shirt]
        name_team(play, figure.side)
    return were
