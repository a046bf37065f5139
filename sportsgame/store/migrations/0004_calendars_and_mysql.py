import time
from importlib import import_module

from django.db import migrations, models

finish_tables = import_module("sportsgame.store.migrations.0003_blocks_and_people").finish_tables

#: The admin site searches these in any letter case. They are not keys.
SEARCHED = [
    ("sportsgame_match", "home"), ("sportsgame_match", "away"),
    ("sportsgame_club", "name"), ("sportsgame_member", "name"), ("sportsgame_league", "name"),
]


def revise_fixtures(apps, schema_editor):
    """Any of them may have been moved since a calendar took it as revision 0."""
    fixtures = apps.get_model("sportsgame", "Fixture").objects.using(schema_editor.connection.alias)
    fixtures.update(revision=1)


def exact_text(apps, schema_editor):
    """MySQL's usual collations take Zoe for Zoë, and its three-byte utf8 has no emoji."""
    if schema_editor.connection.vendor == "mysql":
        for model in apps.get_app_config("sportsgame").get_models():
            table = schema_editor.quote_name(model._meta.db_table)
            schema_editor.execute(f"ALTER TABLE {table} CONVERT TO CHARACTER SET utf8mb4 COLLATE utf8mb4_bin")
        for table, column in SEARCHED:
            schema_editor.execute(f"ALTER TABLE {table} MODIFY {column} varchar(80) COLLATE utf8mb4_general_ci NOT NULL")


class Migration(migrations.Migration):
    dependencies = [("sportsgame", "0003_blocks_and_people")]
    operations = [
        migrations.RemoveIndex("matchrow", "sportsgame_open"),
        migrations.AddIndex("matchrow", models.Index(fields=["settled"], name="sportsgame_unsettled")),
        migrations.AddField("fixture", "revision", models.IntegerField(default=0)),
        migrations.AddField("fixture", "changed", models.FloatField(default=time.time)),
        migrations.AddField("fixture", "token", models.CharField(default="", max_length=32)),
        migrations.RunPython(finish_tables, migrations.RunPython.noop, atomic=False),
        migrations.RunPython(exact_text, migrations.RunPython.noop, atomic=False),
        migrations.RunPython(revise_fixtures, migrations.RunPython.noop),
    ]
