"""The switches of `+league` with which staff set a season up."""

from sportsgame.engine import Illegal, Malformed, bold, counted, link, listing
from sportsgame.engine.model.options import split_settings
from sportsgame.store import clubs, leagues, sanctions, seasons
from sportsgame.store.models import Club

from ... import rollback
from ...matches import season
from .base import LeagueCommand


class SeasonKeeping(LeagueCommand):
    """A part of `+league`."""

    def do_new(self) -> None:
        self.staff("make a league")
        name, rest = self.halves()
        sport, _, options = rest.partition(" ")
        if not sport:
            raise Malformed("A league needs a sport.", "Type +league/new <name> = <sport>.")
        league = leagues.create(name, sport, split_settings(options))
        then = bold(f"+league/enter {league.name} = <club>, <club>")
        self.tell(f"{league.name} is made. Next, type ", then, ".")

    def do_set(self) -> None:
        self.staff("change a league")
        name, options = self.halves()
        league = leagues.find(name)
        if not options:
            raise Malformed("Set what?", "+league/options shows what can be set.")
        with rollback.atomic():
            leagues.configure(league, split_settings(options))
            season.advance(league)
        self.tell(f"{league.name} is changed: {options}")

    def do_enter(self) -> None:
        self.staff("enter clubs in a league")
        name, listed = self.halves()
        league = leagues.find(name)
        if listed.lower() == "all":
            entering = list(Club.objects.order_by("id"))
        else:
            whole = Club.objects.filter(key=listed.casefold()).exists()
            entering = [clubs.find(word) for word in ([listed] if whole else listed.split(","))]
        leagues.enter(league, entering)
        names = Club.objects.in_bulk(league.seeds)
        seeds = listing(names[club].name for club in league.seeds) or "no clubs"
        then = link(f"+league/start {league.name}")
        self.tell(f"{league.name} has {seeds}. To draw its fixtures, type ", then, ".")

    def do_renew(self) -> None:
        self.staff("renew a league")
        name, new_name = self.halves()
        old = leagues.find(name)
        with rollback.atomic():
            new = seasons.renew(old, new_name)
            entered = counted(len(new.seeds), "club")
            said = f"{new.name} follows {old.name}, with {entered} and their ratings."
            self.announce(season.everyone_in(new), "the season", said)
        season.carry_over()
        for club in Club.objects.filter(id__in=sanctions.penalties(old).withdrawn):
            if club.id in new.seeds:
                how = link(f"+league/withdraw {new.name} = {club.name}")
                self.say(f"{club.name} withdrew last season. To leave them out, type ", how, ".")
            else:
                self.say(f"{club.name} withdrew and are left out, since they share a player.")
        self.say("To draw its fixtures, type ", link(f"+league/start {new.name}"), ".")

    def do_delete(self) -> None:
        self.staff("delete a league")
        if not self.text:
            raise Malformed("Delete which league?", "Type its name.")
        league = leagues.find(self.text)
        if leagues.has_been_played_in(league):
            raise Illegal(f"{league.name} has been played in, so it is kept.")
        with rollback.atomic():
            leagues.delete(league)
            told = season.everyone_in(league) if league.started else []
            self.announce(told, "the season", f"{league.name} is deleted.")
