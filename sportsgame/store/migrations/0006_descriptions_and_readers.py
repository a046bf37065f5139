import json
from importlib import import_module

from django.db import migrations, models

finish_tables = import_module("sportsgame.store.migrations.0003_blocks_and_people").finish_tables


def keep_readers(apps, schema_editor):
    """A match stays as public as it was, and whoever was told of its log was at it."""
    alias = schema_editor.connection.alias
    rows = apps.get_model("sportsgame", "MatchRow").objects.using(alias)
    parts = apps.get_model("sportsgame", "Appearance").objects.using(alias)
    for number in list(rows.values_list("id", flat=True)):
        stored, setup, lobby = rows.values_list("gathering", "setup", "lobby").get(id=number)
        gathering, options = json.loads(stored), json.loads(setup or lobby)["options"]
        gathering["witnesses"] = gathering.get("told", [])
        if gathering.get("shared") is None and options.get("publish", True):
            gathering["shared"] = True
        rows.filter(id=number).update(gathering=json.dumps(gathering, separators=(",", ":")))
        if disguised := gathering.get("disguised"):  # a live match's parts were not marked yet
            parts.filter(match=number, match__phase="live", person__in=disguised).update(disguised=True)
    # Only the game's own classes can tell a description from a mask, so the Server does that.
    parts.filter(models.Q(disguised=True) | models.Q(name__contains=" ")).update(described=None)


class Migration(migrations.Migration):
    dependencies = [("sportsgame", "0005_seasons_and_news")]
    operations = [
        migrations.AddField("appearance", "described", models.BooleanField(default=False, null=True)),
        migrations.RunPython(finish_tables, migrations.RunPython.noop, atomic=False),
        migrations.RunPython(keep_readers, migrations.RunPython.noop),
    ]
