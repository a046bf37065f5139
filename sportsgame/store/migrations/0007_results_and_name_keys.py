import json
import re
from contextlib import suppress
from importlib import import_module

import django.db.models.deletion
from django.db import migrations, models

from sportsgame.engine import Refused, get_sport, name_key

finish_tables = import_module("sportsgame.store.migrations.0003_blocks_and_people").finish_tables


def mark_league_matches(apps, schema_editor):
    """A fixture points at its latest match alone, but each of its matches names the fixture."""
    rows = apps.get_model("sportsgame", "MatchRow").objects.using(schema_editor.connection.alias)
    for number, gathering in list(rows.values_list("id", "gathering")):
        if json.loads(gathering).get("fixture"):
            rows.filter(id=number).update(for_league=True)
    # Their players' ratings may have counted a match that its fixture does not.
    apps.get_model("sportsgame", "Carried").objects.using(rows.db).all().delete()


def mark_played_fixtures(apps, schema_editor):
    """A fixture that has been played serves no ban that is given after the upgrade."""
    alias = schema_editor.connection.alias
    latest = apps.get_model("sportsgame", "Sanction").objects.using(alias).order_by("id").last()
    fixtures = apps.get_model("sportsgame", "Fixture").objects.using(alias)
    entered = fixtures.filter(awarded__isnull=False, awarded__forfeit=False)
    for played in (entered, fixtures.filter(match__phase__in=("live", "over"))):
        played.update(played_after=latest.id if latest else 0)


def fold_keys(apps, schema_editor):
    """Of two names that now have one key, the second keeps its old key, and both stay."""
    alias = schema_editor.connection.alias
    clubs = apps.get_model("sportsgame", "Club").objects.using(alias)
    members = apps.get_model("sportsgame", "Member").objects.using(alias)
    for club in clubs.order_by("id"):
        if not clubs.filter(key=name_key(club.key)).exists():
            clubs.filter(id=club.id).update(key=name_key(club.key))
    for member in members.order_by("id"):
        key, first_key = name_key(member.key), name_key(member.first_key)
        if key != member.key and not members.filter(club=member.club_id, key=key).exists():
            members.filter(id=member.id).update(key=key)
        if first_key != member.first_key:
            members.filter(id=member.id).update(first_key=first_key)


def give_durations_units(apps, schema_editor):
    """A league keeps its matches' options as they were typed, when a bare number was of seconds."""
    leagues = apps.get_model("sportsgame", "League").objects.using(schema_editor.connection.alias)
    for league in leagues.order_by("id"):
        settings = [
            f"{each.strip()}s" if _is_in_seconds(league.sport, each) else each for each in league.settings
        ]
        leagues.filter(id=league.id).update(settings=settings)


def _is_in_seconds(sport, setting):
    name, _, value = setting.partition("=")
    if not re.fullmatch(r"[0-9.]+", value.strip()):
        return False
    with suppress(Refused):  # the option takes no unit, or the game no longer has that sport
        return isinstance(getattr(get_sport(sport).options(f"{setting.strip()}s"), name), float)
    return name in ("length", "turn_time", "bot_delay", "pose_time")


class Migration(migrations.Migration):
    dependencies = [("sportsgame", "0006_descriptions_and_readers")]
    operations = [
        migrations.AddField("matchrow", "for_league", models.BooleanField(default=False)),
        migrations.AddField("fixture", "disputed", models.BooleanField(default=False)),
        migrations.AddField("fixture", "played_after", models.BigIntegerField(null=True)),
        migrations.RenameField("sanction", "served", "missed"),
        migrations.AddField("sanction", "entry", models.IntegerField(null=True)),
        migrations.AddField(
            "sanction",
            "match",
            models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="bans",
                to="sportsgame.matchrow",
            ),
        ),
        migrations.RunPython(finish_tables, migrations.RunPython.noop, atomic=False),
        migrations.RunPython(mark_league_matches, migrations.RunPython.noop),
        migrations.RunPython(mark_played_fixtures, migrations.RunPython.noop),
        migrations.RunPython(fold_keys, migrations.RunPython.noop),
        migrations.RunPython(give_durations_units, migrations.RunPython.noop),
    ]
