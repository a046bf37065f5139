"""The switches of `+league` that look back: careers, clubs' histories, scorers and trophies."""

from collections.abc import Iterator

from sportsgame.engine import Illegal, Words, bold, listing
from sportsgame.engine.sport.registry import all_sports
from sportsgame.files.summary import feats_in_words
from sportsgame.league.dates import show_day
from sportsgame.league.standings import Standing
from sportsgame.steps import Steps
from sportsgame.store import careers, clubs, directory, histories, leagues, listings, seasons
from sportsgame.store.histories import Stay
from sportsgame.store.models import Club, League

from ... import counterparts
from ...people import finding, names, rights
from ..base import in_steps
from .base import LeagueCommand

RECORD = ("Played", "Won", "Drawn", "Lost")
MOST_SCORERS, MOST_MOVES = 10, 10


def _figures(line: Standing) -> list[Words]:
    return [line.played, line.won, line.drawn, line.lost, line.scored, line.conceded]


class History(LeagueCommand):
    """A part of `+league`."""

    @in_steps
    def do_career(self) -> Steps[None]:
        player = finding.find_character(self.text) if self.text else self.caller
        private = player == self.caller or rights.may(self.caller, rights.REFEREE)
        rows: list[list[Words]] = [["Sport", *RECORD, "Feats"]]
        for sport, career in (yield from careers.of(player.id, private)).items():
            rows.append([listings.sport_title(sport), *career.record, feats_in_words(career.feats)])
        self.tell(bold(f"{names.own(player)}'s career"))
        self.show_table(rows, "No matches yet. Practice does not count.")
        if won := careers.trophies_of(player.id, private):
            self.tell(f"Trophies: {listing(league.name for league in won)}.")
        if stays := histories.stays_of(player.id):
            self.tell(f"Clubs: {listing(map(self._stay, stays[-MOST_MOVES:]))}.")

    def _stay(self, stay: Stay) -> str:
        ends = (("from", stay.joined), ("to", stay.left))
        span = " ".join(f"{word} {show_day(when, self.zone)}" for word, when in ends if when)
        return f"{stay.club} ({span})" if span else stay.club

    @in_steps
    def do_history(self) -> Steps[None]:
        name, other = self.halves()
        own = [place.club for place in self.places()]
        club = own[0] if own and not name else clubs.find(name)
        rival = clubs.find(other) if other else None
        if rival == club:
            raise Illegal("A head to head needs two clubs.")
        by_league, overall = histories.by_season(club, rival)
        rows: list[list[Words]] = [["Season", *RECORD, "For", "Against"]]
        rows += [[league.name, *_figures(line)] for league, line in by_league.items()]
        rows += [["In all", *_figures(overall)]] if by_league else []
        self.tell(bold(f"{club.name} against {rival.name}" if rival else f"{club.name}: history"))
        self.show_table(rows, "They have never met." if rival else "They have no results yet.")
        yield None
        if not rival:
            scorers = yield from self._scorers_of(club)
            for line in (*self._honours(club), *scorers, *self._moves(club)):
                self.tell(line)

    def _honours(self, club: Club) -> Iterator[str]:
        if club.former:
            yield f"Once called {listing(club.former[-MOST_MOVES:])}."
        if won := list(club.trophies.order_by("id").values_list("name", flat=True)):
            yield f"Honours: {listing(won)}."

    def _scorers_of(self, club: Club) -> Steps[list[str]]:
        everyone = yield from careers.for_club(club.id, rights.may(self.caller, rights.REFEREE))
        lines = []
        for sport in sorted({sport for sport, _ in everyone}):
            feat = listings.scoring_feat(sport)
            scored = [(c.name, c.feats[feat]) for (key, _), c in everyone.items() if key == sport]
            if best := [f"{name} {count}" for name, count in _best(scored)]:
                lines.append(f"Most {feat}: {listing(best)}.")
        return lines

    def _moves(self, club: Club) -> Iterator[str]:
        for spell, next_club in histories.departures(club, MOST_MOVES):
            where = f" for {next_club}" if next_club else ""
            yield f"{spell.name} left{where} on {show_day(spell.left, self.zone)}."

    @in_steps
    def do_scorers(self) -> Steps[None]:
        league = leagues.find(self.text)
        private = rights.may(self.caller, rights.REFEREE)
        so_far = yield from seasons.totals(league, "private" if private else "players")
        feat = listings.scoring_feat(league.sport)
        renewed = ", with the seasons before it" if league.previous_id else ""
        self.tell(bold(f"{league.name}{renewed}: top scorers"))
        rows: list[list[Words]] = [["Player", feat.capitalize()]]
        best = sorted(so_far.scorers.items(), key=lambda each: (-each[1][1], each[1][0]))
        now = directory.own_names([person for person, _ in best[:MOST_SCORERS]])
        scorers = [(now.get(person, name), count) for person, (name, count) in best[:MOST_SCORERS]]
        rows += [[name, count] for name, count in _best(scorers)]
        self.show_table(rows, "Nobody has scored in it yet. Private matches do not count.")

    def do_trophies(self) -> None:
        rows: list[list[Words]] = [["Trophy", "Sport", "Champions"]]
        for league in (
            League.objects.exclude(champion=None).select_related("champion").order_by("id")
        ):
            rows.append([league.name, listings.sport_title(league.sport), league.champion.name])
        for sport in all_sports():
            for trophy, winners in counterparts.of(sport).trophies(self.caller):
                rows.append([trophy, sport.title, winners])
        self.show_table(rows, "No trophy has been won yet.")


def _best(scorers: list[tuple[str, int]]) -> list[tuple[str, int]]:
    ranked = sorted(scorers, key=lambda each: (-each[1], each[0]))
    return [each for each in ranked[:MOST_SCORERS] if each[1] > 0]
