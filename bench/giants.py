"""Making things of ten times the usual size, inside the Server, through the arena's `call`."""

import random
import time
from typing import Any

import evennia
from django.db import transaction


def store_match(sport_key: str, settings: list[str], poses: int, poser: str) -> tuple[int, int]:
    """Store a finished match between bots, with some poses after each move.

    Returns:
        Its number, and how many entries it has. It is left for the next start to pack.
    """
    from sportsgame.engine import SIDES, get_sport
    from sportsgame.engine.match import schedule
    from sportsgame.engine.match.lobby import Lobby
    from sportsgame.engine.model.inputs import Pose, Start
    from sportsgame.engine.model.seats import Person
    from sportsgame.store import matches

    sport, rng = get_sport(sport_key), random.Random(1)
    person = Person(evennia.ObjectDB.objects.get(db_key=poser).id, poser)
    lobby = Lobby.open(sport, sport.options(*settings), seed="the same in every run")
    for side in SIDES:
        lobby.fill(side, sport.team_size(lobby.typed_options).most)
    with transaction.atomic():
        number = matches.create(lobby, matches.Gathering(person, 0)).id
        match, now = matches.build(number, lobby.setup()), time.time()

        def take(given: Any, elapsed: float = 0.0) -> None:
            match.submit(given, elapsed, match.last.at + elapsed if match.n >= 0 else now)
            matches.append(number, match)

        take(Start())
        while coming := schedule.due(match):
            for _ in range(poses):
                take(Pose(person, f"{poser} paces the line, and shouts for move {match.n}."))
            take(schedule.resolve(match, coming.what, rng), coming.delay)
        matches.settle(number)
    return number, match.n + 1


def fill_clubs(count: int, size: int) -> None:
    """Found clubs of players who have never logged in."""
    from sportsgame.files.rosters import Player
    from sportsgame.store.rosters import import_players

    import_players(
        Player(f"Club {club}", f"Member {club}-{place}", False, {})
        for club in range(count)
        for place in range(size)
    )


@transaction.atomic
def play_season(slug: str, first: int | None, leaving: int, star: str) -> None:
    """Give all but the last few of a league's fixtures a match, with six players each.

    Args:
        first: A stored match, for the first fixture. The others have no log.
    """
    from sportsgame.store.models import Appearance, Fixture, MatchRow

    rng = random.Random(slug)
    model = MatchRow.objects.filter(sport="tackleball").order_by("id").values()[0]
    fixtures = list(Fixture.objects.filter(league__slug=slug))[:-leaving]
    parts, star_id = [], evennia.ObjectDB.objects.get(db_key=star).id
    if first:
        Fixture.objects.filter(id=fixtures.pop(0).id).update(match=first)
    for fixture in fixtures:
        home, away = rng.sample(range(0, 40, 5), 2)
        result = {
            "home_score": home,
            "away_score": away,
            "winner": "home" if home > away else "away",
        }
        fixture.match = MatchRow.objects.create(
            **{**model, **result, "id": None, "ended": fixture.number}
        )
        fixture.save(update_fields=["match"])
        for side, club in (("home", fixture.home_id), ("away", fixture.away_id)):
            for place in rng.sample(range(10), 3):
                person = star_id if place == 0 and club % 8 == 0 else 10**6 + 100 * club + place
                feats = {"tries": rng.randrange(3), "tackles": rng.randrange(9)}
                parts.append(
                    Appearance(
                        match=fixture.match,
                        person=person,
                        name=f"P{person}",
                        side=side,
                        feats=feats,
                    )
                )
    Appearance.objects.bulk_create(parts, batch_size=1000)


def meeting(home: str, away: str) -> int:
    """The number of a fixture between two clubs."""
    from sportsgame.store.models import Fixture

    return Fixture.objects.get(home__name=home, away__name=away).number


def every_command() -> list[str]:
    """Each command that every character has, with each of its switches."""
    from sportsgame.mud.cmdsets import SportsCmdSet
    from sportsgame.mud.commands.ref import SIGNALS

    ours = [each for each in SportsCmdSet().commands if hasattr(each, "own_switches")]
    switched = [f"{each.key}/{switch}" for each in ours for switch in each.own_switches()]
    return [*(each.key for each in ours), *switched, *(f"+ref/{each}" for each in SIGNALS)]


def words_of(sport_key: str) -> tuple[list[str], list[str]]:
    """A sport's verbs, and its own rulings."""
    from sportsgame.engine import get_sport

    sport = get_sport(sport_key)
    return [verb.name for verb in sport.verbs], [verb.name for verb in sport.rulings]


def stored_bytes(number: int) -> int:
    """The size of a match's entries, packed or not."""
    from sportsgame.store.models import Block, EntryRow

    return sum(
        len(body)
        for model in (Block, EntryRow)
        for body in model.objects.filter(match=number).values_list("body", flat=True)
    )
