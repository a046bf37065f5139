"""What tests do inside a real Server, through `RealGame.call`. Arguments and results are JSON.

Whoever names these functions may have no Django settings, so each imports the game's code itself.
"""

import base64
import json
import os
import runpy
import signal
import time
import traceback
from contextlib import suppress

import evennia
from django.conf import settings
from django.db import OperationalError, connection, transaction


def answer(caller, packed):
    """The Server's end of `RealGame.call`."""
    file, name, arguments = json.loads(base64.b64decode(packed))
    try:
        outcome = True, runpy.run_path(file)[name](*arguments)
    except Exception:
        outcome = False, traceback.format_exc()
    caller.msg("ANSWER " + base64.b64encode(json.dumps(outcome, default=str).encode()).decode())


def named(name):
    """The oldest object with a name."""
    return evennia.ObjectDB.objects.filter(db_key__iexact=name).order_by("id").first()


def open_matches():
    """The matches that are being formed or played, by number."""
    from sportsgame.mud import live

    return dict(live.matches)


# Changing things


def load_dice(number, faces):
    """Make a match's next dice show these faces. After them, its dice are its own again."""
    dice = open_matches()[number].match.play.dice

    def draw(sides, count):
        loaded = [faces.pop(0) for _ in range(min(count, len(faces)))]
        return loaded + type(dice)._draw(dice, sides, count - len(loaded))

    dice._draw = draw


@transaction.atomic
def tidy_up():
    """End every match, and put everyone back in the lobby as they were made."""
    from sportsgame.engine import Refused
    from sportsgame.engine.model.inputs import Lapse

    for number, hosted in open_matches().items():
        if hosted.match:
            with suppress(Refused):  # a bot that was due may have just ended it
                hosted.submit(Lapse("the test is over"))
        else:
            named("Root").execute_cmd(f"+match/cancel {number}")
    assert not open_matches()
    for character in evennia.ObjectDB.objects.exclude(db_account=None):
        if character.location:
            character.location = character.home
        character.db.prelogout_location = character.home
        cure(character.key)


def cure(name):
    """Take away someone's damage, with all else that the contrib keeps on them."""
    named(name).attributes.clear(category="sportsgame")


def copy_match(number, times):
    """Store copies of a finished match, and make each the result of a fixture while any is left."""
    from sportsgame.store.models import Appearance, Block, EntryRow, Fixture, MatchRow

    row = MatchRow.objects.filter(id=number).values().get()
    with transaction.atomic():
        made = MatchRow.objects.bulk_create(MatchRow(**{**row, "id": None}) for _ in range(times))
        for model in (EntryRow, Block, Appearance):
            rows = list(model.objects.filter(match=number).values())
            copies = (model(**{**r, "id": None, "match_id": m.id}) for m in made for r in rows)
            model.objects.bulk_create(copies, batch_size=1000)
        for fixture, match in zip(Fixture.objects.filter(match=None), made, strict=False):
            fixture.match = match
            fixture.save()


def tell(name, *words):
    """Send someone one line, in several pieces."""
    from sportsgame.mud.delivery import output

    output.tell(named(name), *words)


def set_trait(name, trait, value):
    """Give someone a trait of Evennia's traits contrib, or with None take it away."""
    if value is None:
        named(name).traits.remove(trait)
    else:
        named(name).traits.add(trait, trait_type="static", base=value)


def die_after_the_next_entry():
    """`kill -9` this Server as soon as a match's next entry has been committed."""

    def watch(execute, sql, *arguments):
        result = execute(sql, *arguments)
        if sql.startswith("INSERT") and "sportsgame_entry" in sql:
            transaction.on_commit(lambda: os.kill(os.getpid(), signal.SIGKILL))
        return result

    connection.execute_wrappers.append(watch)


def be_stopped_as_a_write_begins():
    """Tell `serve` to stop while SQLite has begun a transaction, and Django has not yet heard."""

    def linger(execute, sql, *arguments):
        result = execute(sql, *arguments)
        if sql.startswith("BEGIN") and not asked:
            asked.append(sql)
            os.kill(os.getppid(), signal.SIGTERM)
            time.sleep(1)
        return result

    asked = []
    with connection.execute_wrapper(linger), transaction.atomic():
        assert asked


def fill_the_disk():
    """Let SQLite grow no more, and use up all the room that it has."""
    cursor = connection.cursor()
    cursor.execute("CREATE TABLE IF NOT EXISTS ballast (weight)")
    pragma(f"max_page_count = {pragma('page_count')[0]}")
    with suppress(OperationalError):
        while True:
            cursor.execute("INSERT INTO ballast VALUES (zeroblob(3000))")


def free_the_disk():
    pragma("max_page_count = 1000000000")
    connection.cursor().execute("DELETE FROM ballast")


def step_the_wall_clock(seconds):
    """Do to this Server's timers what setting the machine's clock would."""
    from twisted.internet import reactor

    before = reactor.seconds
    reactor.seconds = lambda: before() + seconds


def set_the_date(when):
    """Have leagues go by another date, which a guide's own dates are sure to follow."""
    from sportsgame.mud import clock

    ahead = when - clock.current.timers.seconds()
    clock.current.now = lambda: clock.current.timers.seconds() + ahead


# Reading the Server


def ping():
    """Do nothing. The answer shows that the Server is up."""


def setting(name):
    return getattr(settings, name)


def database_vendor():
    return connection.vendor


def pragma(text):
    """Read or set something on the Server's own connection to SQLite."""
    return connection.cursor().execute(f"PRAGMA {text}").fetchone()


def has_one_runner_each():
    """Every timer of a match's is that of the runner that the match is using."""
    from sportsgame.mud import clock
    from sportsgame.mud.live.runner import Runner

    owners = (getattr(timer._function.func, "__self__", None) for timer in clock.current.pending)
    runners = {each for each in owners if isinstance(each, Runner)}
    return runners <= {hosted.runner for hosted in open_matches().values()}


def durability_of_the_next_entry(name, line):
    """Have someone type a line. Gives SQLite's `synchronous` before its entry, at it, and after."""
    pragma("synchronous = OFF")  # as Evennia 5 has it
    levels = [*pragma("synchronous")]

    def watch(execute, sql, *arguments):
        if sql.startswith("INSERT") and "sportsgame_entry" in sql:
            levels.extend(connection.connection.execute("PRAGMA synchronous").fetchone())
        return execute(sql, *arguments)

    with connection.execute_wrapper(watch):
        named(name).execute_cmd(line)
    return [*levels, *pragma("synchronous")]


def lock_up(*names):
    """Put each of some people in a room of their own, with no exits."""
    for name in names:
        named(name).location = evennia.create_object(settings.BASE_ROOM_TYPECLASS, f"{name}'s cell")


def whereabouts():
    """Where everything is, by name. Someone who is logged out is where they will wake."""
    places = ((o, o.location or o.db.prelogout_location) for o in evennia.ObjectDB.objects.all())
    return {thing.key: place and place.key for thing, place in places}


def time_out_the_idle(name):
    """Do what Evennia does each minute, as if someone had been idle for longer than it allows."""
    from django.test import override_settings

    for session in named(name).sessions.all():
        session.cmd_last -= 7200
    with override_settings(IDLE_TIMEOUT=3600):
        evennia.EVENNIA_SERVER_SERVICE.process_idle_timeouts()


def lift_bans():
    evennia.ServerConfig.objects.conf("server_bans", delete=True)


def is_connected(name):
    return bool(named(name).sessions.count())


def is_playing(name):
    return any(hosted.has_seat(named(name).id) for hosted in open_matches().values())


def offered(name, sport):
    """The whole commands that someone can type, if they are awaited in their practice."""
    script = getattr(named(name).location, "match_script", None)
    if not (script and script.sport.key == sport and "h1" in script.match.wait.seats):
        return []
    return [each.command for each in script.sport.offers(script.match.play, "h1") if each.complete]


def seed(number):
    return open_matches()[number].match.setup.seed


def fix_the_next_seed(secret):
    """The next match that is opened gets these dice, and its bots choose the same way each time."""
    from sportsgame.mud import luck

    def once():
        del luck.current.seed
        return secret

    luck.current.seed = once
    luck.current.bots.seed(secret)


def bludgers():
    """How many there are in the game."""
    from sportsgame.mud.sports.knockm import Bludger

    return Bludger.objects.count()


def damage_of(*names):
    from sportsgame.mud.sports.knockm import infirmary

    return [infirmary.chart_of(named(name)).damage for name in names]


# Reading the database


def entries(number):
    """A match's entries, as they are stored."""
    from sportsgame.store import packing

    return list(map(json.loads, packing.read(number, 0, 10**9)))


def moves_made(name):
    """The verbs that people have played in someone's latest match."""
    from sportsgame.store import matches
    from sportsgame.store.models import Appearance

    row = Appearance.objects.filter(name=name).latest("id").match
    inputs = [entry.input for entry in matches.entries(row)]
    return [given.move.verb for given in inputs if getattr(given, "via", "") == "person"]


def unpacked():
    from sportsgame.store import packing

    return packing.unpacked()


def match_numbers():
    from sportsgame.store.models import MatchRow

    return [row.id for row in MatchRow.objects.all()]


def story(number):
    """A match's lines, retold from its entries."""
    from sportsgame.files import reports
    from sportsgame.store import matches

    lines = reports.retelling(matches.log_of(matches.find(str(number))))
    return ["".join(span.text for span in line) for line in lines]


def all_verify():
    """Every match, all of which must be over, is whole and follows from its dice."""
    from sportsgame.engine.match.verification import verify
    from sportsgame.store import matches
    from sportsgame.store.models import MatchRow

    logs = map(matches.log_of, MatchRow.objects.all())
    return all(verify(log.sport, log.setup, log.entries) for log in logs)


def rewards_paid(number):
    """How often `tests/harness/rewards.py` has heard of a match's full time."""
    return evennia.ServerConfig.objects.conf(f"reward-{number}")


def contents():
    """All that is stored, as plain data, which later releases must read alike."""
    from sportsgame.store import library, matches, models, overviews

    def match(row):
        stored = matches.entries(row)
        kinds = [event.kind for entry in stored for event in entry.events]
        dice = sum(face for entry in stored for face in entry.dice)
        return [row.sport, row.phase, row.home_score, row.away_score, row.winner, len(kinds), dice]

    def league(row):
        seen = overviews.overview(row)
        return [[line.club, line.points] for line in seen.table], [f.when for f in seen.fixtures]

    return {
        "matches": [match(row) for row in models.MatchRow.objects.order_by("id")],
        "leagues": [league(row) for row in models.League.objects.all()],
        "members": list(models.Member.objects.values_list("name", "captain", "stats")),
        "chips": sorted(library.load("footbomb")),
    }


def was_interrupted(number):
    """Our stop hook has noted how far a match had run."""
    from sportsgame.store.models import MatchRow

    return MatchRow.objects.get(id=number).interrupted is not None
