"""What the benchmarks do inside the Server, through the arena's `call`.

The benchmarks' own process has no Django settings, so each imports the game's code itself.
"""

import random
from typing import Any

import evennia


def _named(name: str) -> Any:
    return evennia.ObjectDB.objects.filter(db_key__iexact=name).order_by("id").first()


def _matches() -> dict[int, Any]:
    from sportsgame.mud import live

    return live.matches


def make_accounts(names: list[str], password: str) -> None:
    """Make some people, who will log in to a room of their own."""
    room = evennia.create_object("evennia.DefaultRoom", "Changing room")
    for name in names:
        account = evennia.DefaultAccount.create(username=name, password=password)[0]
        account.characters.all()[0].db.prelogout_location = room


def introduce(names: list[str]) -> None:
    """Under rpsystem, give some people descriptions, and each their own name for every other."""
    people = list(map(_named, names))
    for number, person in enumerate(people):
        person.sdesc.add(f"a figure in shirt {number}")
        for other in people:
            other.recog.add(person, f"Friend{number}of{other.id}")


def count_matches() -> int:
    """How many are open."""
    return len(_matches())


def count_entries() -> int:
    """How many the open matches have made."""
    return sum(hosted.match.n for hosted in _matches().values())


def start_bot_matches(count: int) -> None:
    """Kick off Tackleball between bots."""
    from sportsgame.engine import SIDES, get_sport
    from sportsgame.mud.matches import hosting

    sport = get_sport("tackleball")
    for _ in range(count):
        lobby = hosting.new_lobby(sport, sport.options())
        for side in SIDES:
            lobby.fill(side, 3)
        hosting.kick_off(hosting.open_match(_named("Root"), lobby))


def next_move(number: int) -> tuple[str, str] | None:
    """The first awaited person, and what the smart bot would type; None once the match is over."""
    if number not in _matches():
        return None
    match = _matches()[number].match
    seat = match.wait.seats[0]
    move = match.sport.smart_move(match.play, seat, random.Random(match.n))
    person = evennia.ObjectDB.objects.get_id(match.status.seats[seat].person)
    return person.key if person else match.play.name(seat), match.sport.command(match.play, move)


def skip_ahead(number: int, moves: int) -> None:
    """Make the smart bot's moves for whoever is awaited."""
    from sportsgame.engine.model.inputs import Act

    hosted = _matches()[number]
    for _ in range(moves):
        seat = hosted.match.wait.seats[0]
        hosted.submit(Act(seat, hosted.sport.smart_move(hosted.match.play, seat, random)))


def start_fight(names: list[str]) -> None:
    """Start a turnbattle fight, between people with more HP than they can lose."""
    from evennia.contrib.game_systems.turnbattle import tb_basic

    for fighter in map(_named, names):
        fighter.db.hp = fighter.db.max_hp = 10**6
        fighter.cmdset.add(tb_basic.BattleCmdSet)
    # Not by typing `fight`, which on Evennia 5.0.1 misspells its handler's name and fails.
    fighter.location.scripts.add(tb_basic.TBBasicTurnHandler)


def next_fighter(room: str) -> str:
    """Whose turn it is in a room's fight."""
    handler = _named(room).db.combat_turnhandler
    return handler.db.fighters[handler.db.turn].key
