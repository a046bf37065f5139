from importlib import import_module

from django.db import migrations, models

finish_tables = import_module("sportsgame.store.migrations.0003_blocks_and_people").finish_tables

NEW_TABLES = ["news", "address", "reader", "application", "spell", "sanction", "carried"]


def serial():
    return ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"))


def part_of(model, **more):
    return (model, models.ForeignKey(on_delete=models.CASCADE, to=f"sportsgame.{model}", **more))


def exact_text(apps, schema_editor):
    """On MySQL, a new table takes the database's character set, which may have no emoji."""
    if schema_editor.connection.vendor == "mysql":
        for table in NEW_TABLES:
            schema_editor.execute(f"ALTER TABLE sportsgame_{table} CONVERT TO CHARACTER SET utf8mb4 COLLATE utf8mb4_bin")


def plan_fixtures(apps, schema_editor):
    """Every date so far was given by staff."""
    fixtures = apps.get_model("sportsgame", "Fixture").objects.using(schema_editor.connection.alias)
    fixtures.update(planned=models.F("when"))


class Migration(migrations.Migration):
    dependencies = [("sportsgame", "0004_calendars_and_mysql")]
    operations = [
        migrations.AddField("appearance", "disguised", models.BooleanField(default=False)),
        migrations.AddField("club", "colour", models.CharField(default="", max_length=16)),
        migrations.AddField("club", "about", models.TextField(default="")),
        migrations.AddField("club", "former", models.JSONField(default=list)),
        migrations.AddField("member", "joined", models.FloatField(null=True)),
        migrations.AddField("member", "since", models.BigIntegerField(default=0)),
        migrations.AddField("league", "previous", models.ForeignKey(null=True, on_delete=models.SET_NULL, related_name="renewals", to="sportsgame.league")),
        migrations.AlterField("fixture", "when", models.FloatField(db_index=True, null=True)),
        migrations.AddField("fixture", "planned", models.FloatField(null=True)),
        migrations.AddField("fixture", "reminded", models.IntegerField(default=0)),
        migrations.AddField("fixture", "replies", models.JSONField(default=dict)),
        migrations.AddField("fixture", "proposal", models.JSONField(null=True)),
        migrations.AddField("fixture", "eager", models.JSONField(null=True)),
        migrations.CreateModel(
            "News",
            [
                serial(),
                ("words", models.TextField()),
                ("at", models.FloatField()),
                ("known", models.JSONField(default=list)),
                ("reminder", models.JSONField(null=True)),
            ],
        ),
        migrations.CreateModel(
            "Address",
            [serial(), ("to", models.CharField(max_length=32)), part_of("news")],
            options={"indexes": [models.Index(fields=["to", "news"], name="sportsgame_address_feed")]},
        ),
        migrations.CreateModel(
            "Reader",
            [("person", models.BigIntegerField(primary_key=True, serialize=False)), ("seen", models.BigIntegerField())],
        ),
        migrations.CreateModel(
            "Application",
            [serial(), ("person", models.BigIntegerField(db_index=True)), part_of("club", related_name="applications")],
        ),
        migrations.CreateModel(
            "Spell",
            [
                serial(),
                ("person", models.BigIntegerField(db_index=True)),
                ("name", models.CharField(max_length=80)),
                ("joined", models.FloatField(null=True)),
                ("left", models.FloatField()),
                part_of("club", related_name="spells"),
            ],
        ),
        migrations.CreateModel(
            "Sanction",
            [
                serial(),
                ("kind", models.CharField(max_length=16)),
                ("person", models.BigIntegerField(db_index=True, null=True)),
                ("name", models.CharField(default="", max_length=80)),
                ("amount", models.IntegerField(default=0)),
                ("served", models.JSONField(default=list)),
                ("by", models.TextField()),
                ("why", models.TextField()),
                ("at", models.FloatField()),
                ("confidential", models.BooleanField(default=False)),
                ("undone_by", models.TextField(default="")),
                ("undone_why", models.TextField(default="")),
                ("club", models.ForeignKey(null=True, on_delete=models.SET_NULL, related_name="+", to="sportsgame.club")),
                part_of("league", related_name="sanctions"),
            ],
        ),
        migrations.CreateModel(
            "Carried",
            [
                serial(),
                ("kind", models.CharField(max_length=16)),
                ("data", models.TextField()),
                part_of("league", related_name="carried"),
            ],
        ),
        migrations.AddIndex("member", models.Index(fields=["key", "person"], name="sportsgame_member_claim")),
        migrations.RunPython(finish_tables, migrations.RunPython.noop, atomic=False),
        migrations.RunPython(exact_text, migrations.RunPython.noop, atomic=False),
        migrations.RunPython(plan_fixtures, migrations.RunPython.noop),
    ]
