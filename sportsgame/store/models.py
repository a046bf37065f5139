"""The contrib's tables. People are kept by id and name, so a deleted character loses nothing."""

import time

from django.db import models

from sportsgame.engine import AWAY, HOME, Side


class MatchRow(models.Model):
    """A match. Its entries hold its play; the summary here serves lists and standings."""

    FORMING, LIVE, OVER = "forming", "live", "over"

    sport = models.CharField(max_length=64)
    phase = models.CharField(max_length=8, default=FORMING)
    private = models.BooleanField(default=False)
    practice = models.BooleanField(default=False)
    #: It was opened for a fixture. It counts for nothing unless it is still that fixture's match.
    for_league = models.BooleanField(default=False)
    #: JSON: the `Gathering`, and the `Lobby` until kick-off or the `Setup` from then on.
    gathering = models.TextField()
    lobby = models.TextField(default="")
    setup = models.TextField(default="")
    home = models.CharField(max_length=80)
    away = models.CharField(max_length=80)
    home_score = models.IntegerField(default=0)
    away_score = models.IntegerField(default=0)
    winner = models.CharField(max_length=4, default="")
    how = models.CharField(max_length=16, default="")
    #: Unix times.
    made = models.FloatField()
    ended = models.FloatField(null=True)
    #: Its full-time hooks have run.
    settled = models.BooleanField(default=False)
    #: When the server last stopped: its latest entry's number, and the seconds played since that.
    interrupted = models.JSONField(null=True)

    class Meta:
        db_table = "sportsgame_match"
        verbose_name, verbose_name_plural = "match", "matches"
        indexes = [
            models.Index(fields=["phase", "private", "id"], name="sportsgame_match_list"),
            models.Index(fields=["settled"], name="sportsgame_unsettled"),
        ]

    def __str__(self) -> str:
        return f"Match {self.id}"


class EntryRow(models.Model):
    """One accepted input of a match, as the JSON of its `Entry`."""

    match = models.ForeignKey(MatchRow, models.CASCADE, related_name="entries", db_index=False)
    number = models.IntegerField()
    body = models.TextField()

    class Meta:
        db_table = "sportsgame_entry"
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="sportsgame_entry_once")
        ]


class Block(models.Model):
    """Entries `first` to `last` of a finished match: their JSON, a line each, deflated."""

    match = models.ForeignKey(MatchRow, models.CASCADE, related_name="blocks", db_index=False)
    first = models.IntegerField()
    last = models.IntegerField()
    body = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "first"], name="sportsgame_block_once")
        ]


class Appearance(models.Model):
    """A person's part in a match, for careers."""

    match = models.ForeignKey(MatchRow, models.CASCADE, related_name="appearances")
    person = models.BigIntegerField(db_index=True)
    name = models.TextField()
    side = models.CharField(max_length=4)
    feats = models.JSONField(default=dict)
    #: That name was not their own, so only they and staff are shown whose part it was. It is None
    #: for a part from format 2 until the Server has looked at it.
    described = models.BooleanField(null=True, default=False)
    #: It was a mask, too, so that for anyone else the part is no part of their record.
    disguised = models.BooleanField(default=False)


class Item(models.Model):
    """A record in a sport's library, such as a chip."""

    sport = models.CharField(max_length=64)
    key = models.CharField(max_length=200)
    data = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["sport", "key"], name="sportsgame_item_once")
        ]


class Club(models.Model):
    """A standing team. It can enter any number of leagues. `key` is its `name_key`."""

    name = models.CharField(max_length=80)
    key = models.CharField(max_length=160, unique=True)
    colour = models.CharField(max_length=16, default="")
    about = models.TextField(default="")
    #: Its earlier names, which a roster may still use.
    former = models.JSONField(default=list)

    def __str__(self) -> str:
        return str(self.name)


class Member(models.Model):
    """A club's player: known by name until a character of that name is first seen."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="members")
    name = models.CharField(max_length=80)
    key = models.CharField(max_length=160, db_index=True)
    person = models.BigIntegerField(null=True, db_index=True)
    captain = models.BooleanField(default=False)
    stats = models.JSONField(default=dict)
    #: False while they are signed, but have neither agreed to that nor played.
    accepted = models.BooleanField(default=True)
    #: After a rename, the `key` that they came under, which a roster may still use.
    first_key = models.CharField(max_length=160, default="")
    #: When they came, if that is known; and the id of the latest `News` from before it.
    joined = models.FloatField(null=True)
    since = models.BigIntegerField(default=0)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["club", "key"], name="sportsgame_member_once")
        ]
        #: Or SQLite looks for a name among all the places that nobody has claimed.
        indexes = [models.Index(fields=["key", "person"], name="sportsgame_member_claim")]

    def __str__(self) -> str:
        return str(self.name)


class Spell(models.Model):
    """Someone's time at a club that they have left."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="spells")
    person = models.BigIntegerField(db_index=True)
    name = models.CharField(max_length=80)
    joined = models.FloatField(null=True)
    left = models.FloatField()


class Application(models.Model):
    """Someone's wish to join a club, until it is answered."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="applications")
    person = models.BigIntegerField(db_index=True)


class League(models.Model):
    """One season of one sport."""

    name = models.CharField(max_length=80)
    slug = models.CharField(max_length=200, unique=True)
    sport = models.CharField(max_length=64)
    #: The `Season`'s options, and its matches' as `name=value`.
    season = models.JSONField(default=dict)
    settings = models.JSONField(default=list)
    #: Club ids, in the order of their seeds; and in the play-offs' order once those have begun.
    seeds = models.JSONField(default=list)
    qualified = models.JSONField(default=list)
    started = models.BooleanField(default=False)
    #: When round 1 is played, as a local date and time, and the zone whose clock that is.
    opens = models.CharField(max_length=32, default="")
    zone = models.CharField(max_length=64, default="UTC")
    #: A cache, like `qualified` and the ties yet to be played: `knockouts.reconcile` derives them.
    champion = models.ForeignKey(Club, models.PROTECT, null=True, related_name="trophies")
    #: The season that it renews.
    previous = models.ForeignKey("self", models.SET_NULL, null=True, related_name="renewals")

    def __str__(self) -> str:
        return str(self.name)


class Carried(models.Model):
    """What a season starts with from earlier ones, as JSON. It can always be worked out again."""

    league = models.ForeignKey(League, models.CASCADE, related_name="carried")
    kind = models.CharField(max_length=16)
    data = models.TextField()


class Sanction(models.Model):
    """A line of a league's disciplinary log. One that is undone stays in it, and counts no more."""

    WARNING, BAN, DEDUCTION, WITHDRAWAL = "warning", "ban", "deduction", "withdrawal"

    league = models.ForeignKey(League, models.CASCADE, related_name="sanctions")
    kind = models.CharField(max_length=16)
    #: Whom it is for: a person, or else the club. A person's club is the one that they were in.
    #: A club's `name` is stored only when it is disbanded.
    person = models.BigIntegerField(null=True, db_index=True)
    name = models.CharField(max_length=80, default="")
    club = models.ForeignKey(Club, models.SET_NULL, null=True, related_name="+")
    #: Fixtures to miss, or points; and for a ban, the ids of all the fixtures missed since.
    amount = models.IntegerField(default=0)
    missed = models.JSONField(default=list)
    #: For a ban that came of a sending-off: the match, and the number of that entry in its log.
    match = models.ForeignKey(MatchRow, models.SET_NULL, null=True, related_name="bans")
    entry = models.IntegerField(null=True)
    by = models.TextField()
    why = models.TextField()
    at = models.FloatField()
    #: It came of a private match or a disguise, so only its person and staff hear of it.
    confidential = models.BooleanField(default=False)
    undone_by = models.TextField(default="")
    undone_why = models.TextField(default="")


class Fixture(models.Model):
    """A meeting of two clubs. Its result is its match's, or else the one awarded here."""

    league = models.ForeignKey(League, models.CASCADE, related_name="fixtures")
    #: As people type it: counted from 1 within the league.
    number = models.IntegerField()
    round = models.IntegerField()
    #: In a knockout, its place in its round's draw; `replay` marks the second match of a tie.
    slot = models.IntegerField(null=True)
    replay = models.BooleanField(default=False)
    #: It has been played, but its pair no longer follows from the results. Staff have been told.
    disputed = models.BooleanField(default=False)
    home = models.ForeignKey(Club, models.PROTECT, related_name="+")
    away = models.ForeignKey(Club, models.PROTECT, related_name="+")
    #: Its date; and the one that staff gave it, from which captains may have moved it.
    when = models.FloatField(null=True, db_index=True)
    planned = models.FloatField(null=True)
    #: For that date: the latest reminder sent, counted from 1, and who can come, by member's id.
    reminded = models.IntegerField(default=0)
    replies = models.JSONField(default=dict)
    #: The latest `Proposal` of a date.
    proposal = models.JSONField(null=True)
    #: The id of a club whose captain wants to start early, and when they said so.
    eager = models.JSONField(null=True)
    #: Members' ids, by side.
    lineups = models.JSONField(default=dict)
    match = models.OneToOneField(MatchRow, models.SET_NULL, null=True, related_name="fixture")
    #: The id of the latest `Sanction` at its last kick-off, or failing that when it was first given
    #: a score. It serves no later ban, however its result is changed afterwards.
    played_after = models.BigIntegerField(null=True)
    #: A `Verdict` given without a match, as JSON; then who gave it, and why.
    awarded = models.JSONField(null=True)
    by = models.TextField(default="")
    why = models.TextField(default="")
    #: For calendars: how often it has changed, when it last did, and a random part for its id.
    #: Fixtures from the first release have no such part, and so keep the ids that they had.
    revision = models.IntegerField(default=0)
    changed = models.FloatField(default=time.time)
    token = models.CharField(max_length=32, default="")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["league", "number"], name="sportsgame_fixture_once")
        ]

    def __str__(self) -> str:
        return f"Fixture {self.number}"

    def side_of(self, club_id: int) -> Side:
        """The side that one of its clubs is on."""
        return HOME if club_id == self.home_id else AWAY

    def club(self, club_id: int) -> Club:
        """One of its clubs."""
        found: Club = self.home if club_id == self.home_id else self.away
        return found

    def rival_of(self, club_id: int) -> Club:
        """Its other club."""
        return self.club(self.away_id if club_id == self.home_id else self.home_id)


class News(models.Model):
    """Something to tell people, stored once however many they are."""

    #: JSON: its `Parts`.
    words = models.TextField()
    at = models.FloatField()
    #: The ids of the people who saw it happen, and need no telling.
    known = models.JSONField(default=list)
    #: If it is a reminder: its fixture's id, `when` and `reminded`.
    reminder = models.JSONField(null=True)


class Address(models.Model):
    """Whom some news is for: "club 3", "member 7", "person 12" or "staff"."""

    news = models.ForeignKey(News, models.CASCADE)
    to = models.CharField(max_length=32)

    class Meta:
        indexes = [models.Index(fields=["to", "news"], name="sportsgame_address_feed")]


class Reader(models.Model):
    """The id of the latest `News` that a person has been told."""

    person = models.BigIntegerField(primary_key=True)
    seen = models.BigIntegerField()
