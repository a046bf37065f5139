"""A season of four clubs, on paper. It shares no code with the product."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations

WALKOVER = 20


@dataclass
class Result:
    score: tuple[int, int]
    winner: str | None
    missing: tuple[str, ...] = ()  # the clubs that did not play
    walkover: bool = False  # because they had withdrawn
    players: dict[str, str] = field(default_factory=dict)  # their clubs, by name
    match: int | None = None


@dataclass(eq=False)
class Game:
    round: str
    home: str
    away: str
    result: Result | None = None
    live: bool = False
    bans: list | None = None  # those that had been given when it was played

    @property
    def stands(self):
        return self.live or bool(self.result and not self.result.walkover)

    def scored(self, score, **more):
        winner = None if score[0] == score[1] else self.home if score[0] > score[1] else self.away
        return Result(score, winner, **more)

    def by_default(self, loser, real=(0, 0), **more):
        """The winner has the walkover's score, or the real one if that is better."""
        order = 1 if loser == self.away else -1
        won, lost = real[::order]
        if (won - lost, won) < (WALKOVER, WALKOVER):
            won, lost = WALKOVER, 0
        return Result((won, lost)[::order], self.home if order == 1 else self.away, **more)

    def unplayed(self, missing, walkover=False):
        if len(missing) == 2:
            return Result((0, 0), None, missing, walkover)
        return self.by_default(missing[0], missing=missing, walkover=walkover)


@dataclass(eq=False)
class Ban:
    player: str
    length: int
    missed: list[Game] = field(default_factory=list)


class Season:
    def __init__(self, clubs, pairs, playoffs, knockout, tiebreak, void):
        self.clubs, self.tiebreak, self.void = clubs, tiebreak, void
        self.knockout, self.playoffs = knockout, len(clubs) if knockout else playoffs
        assert knockout or {*map(frozenset, pairs)} == {*map(frozenset, combinations(clubs, 2))}
        self.games = [] if knockout else [Game("Round", *pair) for pair in pairs]
        self.ties, self.seeds, self.gone, self.docked = {}, [], set(), Counter()
        self.champion, self.disputed = None, []
        self.settle()

    @property
    def everything(self):
        return [*self.games, *self.ties.values()]

    def table(self, gone=None):
        """Each club with its played, won, drawn, lost, for, against and points, in order."""
        gone = self.gone if gone is None else gone
        games = [g for g in (self.ties.values() if self.knockout else self.games) if g.result]
        if self.void and not self.knockout:
            games = [g for g in games if not {g.home, g.away} & gone]

        def line(club, among):
            own = [g for g in among if club in (g.home, g.away)]
            scores = [g.result.score[:: 1 if g.home == club else -1] for g in own]
            won = sum(g.result.winner == club for g in own)
            drawn = sum(not (g.result.winner or g.result.missing) for g in own)
            absences = sum(club in g.result.missing and not g.result.walkover for g in own)
            totals = sum(s[0] for s in scores), sum(s[1] for s in scores)
            return [
                len(own),
                won,
                drawn,
                len(own) - won - drawn,
                *totals,
                3 * won + drawn - absences,
            ]

        lines = {club: line(club, games) for club in self.clubs}
        for club, points in self.docked.items():
            lines[club][-1] -= points

        def scores(club):
            return [lines[club][4] - lines[club][5], lines[club][4]]

        def first(club):
            return [lines[club][-1], *(scores(club) if self.tiebreak == "difference" else ())]

        def rank(club):
            met = [g for g in games if first(g.home) == first(g.away) == first(club)]
            return [club not in gone, *first(club), line(club, met)[-1], *scores(club)]

        return {club: lines[club] for club in sorted(self.clubs, key=rank, reverse=True)}

    def settle(self):
        """Give the walkovers, draw the ties, and find the champion."""
        played = {key: tie for key, tie in self.ties.items() if tie.stands}
        order = []
        for game in self.everything:
            self._walk_over(game)
        if self.knockout:
            order = self.clubs
        elif all(game.result for game in self.games):
            gone = self.gone - set(self.seeds if played else ())
            order = [club for club in self.table(gone) if club not in gone]
            order = order[: len(self.seeds) if played else self.playoffs or 1]
        if not played:
            self.seeds = order
        elif order:
            keep = {club for tie in played.values() for club in (tie.home, tie.away)}
            rest = [club for club in order if club not in keep]
            self.seeds = [club if club in keep else rest.pop(0) for club in self.seeds]
        rightful, _ = self._bracket(order, order, played)
        self.disputed = [
            tie for key, tie in played.items() if {tie.home, tie.away} != {*rightful.get(key, ())}
        ]
        due, winner = self._bracket(self.seeds if order else [], order, played)
        self.champion = None if winner in self.gone else winner
        earlier, self.ties = self.ties, played
        for key, pair in due.items():
            if key not in played:
                same = key in earlier and (earlier[key].home, earlier[key].away) == pair
                name = key[0].rstrip("12") + " replay" * key[1]
                self.ties[key] = earlier[key] if same else Game(name, *pair)
                self._walk_over(self.ties[key])

    def _walk_over(self, game):
        missing = tuple(club for club in (game.home, game.away) if club in self.gone)
        if missing and not game.result:
            game.result = game.unplayed(missing, walkover=True)

    def _bracket(self, seeds, order, played):
        due = {}

        def meet(name, *pair):
            if None in pair:
                return None
            pair = tuple(sorted(pair, key=[*seeds, *pair].index))
            for replay in (False, True):
                due[name, replay] = pair
                if (tie := played.get((name, replay))) is None:
                    left = [club for club in pair if club not in self.gone]
                    return None if len(left) == 2 else (left or pair)[0]
                pair = tie.home, tie.away
                if not tie.result or tie.result.winner:
                    return tie.result and tie.result.winner
                if tie.result.missing:
                    break
            return next(club for club in (*order, *pair) if club in pair)

        if len(seeds) < 2:
            return due, seeds[0] if seeds else None
        top = meet("Semi-final1", seeds[0], seeds[3]) if seeds[3:] else seeds[0]
        bottom = meet("Semi-final2", seeds[1], seeds[2]) if seeds[2:] else seeds[1]
        return due, meet("Final", top, bottom)


def left_to_serve(bans):
    """What each ban has to go. One fixture serves one ban, and only while its result stands."""
    left, used = [], set()
    for ban in bans:
        counted = [
            game
            for game in ban.missed
            if game.result and not game.result.missing and (ban.player, game) not in used
        ][: ban.length]
        used |= {(ban.player, game) for game in counted}
        left.append(ban.length - len(counted))
    return left
