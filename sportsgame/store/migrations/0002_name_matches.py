from django.db import migrations


class Migration(migrations.Migration):
    """What Django's admin calls a match. No table changes."""

    dependencies = [("sportsgame", "0001_initial")]
    operations = [
        migrations.AlterModelOptions(
            "matchrow", {"verbose_name": "match", "verbose_name_plural": "matches"}
        )
    ]
