import django.db.models.deletion
from django.db import migrations, models


def finish_tables(apps, schema_editor):
    """With any SQL left for last, Django would record the migration in a second transaction, and a
    kill between the two would leave one that can neither be run nor skipped."""
    while schema_editor.deferred_sql:
        schema_editor.execute(schema_editor.deferred_sql.pop(0), None)


def lineups_by_id(apps, schema_editor):
    """Line-ups held members' names, which change hands."""
    alias = schema_editor.connection.alias
    members = apps.get_model("sportsgame", "Member").objects.using(alias)
    for fixture in apps.get_model("sportsgame", "Fixture").objects.using(alias).iterator():
        for side, names in fixture.lineups.items():
            club = getattr(fixture, f"{side}_id")
            ids = dict(members.filter(club=club).values_list("name", "id"))
            fixture.lineups[side] = [ids[name] for name in names if name in ids]
        if fixture.lineups:
            fixture.save(update_fields=["lineups"])


class Migration(migrations.Migration):
    """It moves no entries: the Server packs finished matches by itself, a block at a time."""

    dependencies = [("sportsgame", "0002_name_matches")]
    operations = [
        migrations.AddField("matchrow", "interrupted", models.JSONField(null=True)),
        migrations.AddField("member", "accepted", models.BooleanField(default=True)),
        migrations.AddField("member", "first_key", models.CharField(default="", max_length=160)),
        migrations.CreateModel(
            "Block",
            [
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("first", models.IntegerField()),
                ("last", models.IntegerField()),
                ("body", models.BinaryField()),
                ("match", models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="blocks", to="sportsgame.matchrow")),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("match", "first"), name="sportsgame_block_once")
                ]
            },
        ),
        migrations.RunPython(finish_tables, migrations.RunPython.noop, atomic=False),
        migrations.RunPython(lineups_by_id, migrations.RunPython.noop),
    ]
