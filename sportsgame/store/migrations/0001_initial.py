import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Club',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=80)),
                ('key', models.CharField(max_length=160, unique=True)),
            ],
        ),
        migrations.CreateModel(
            name='Item',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('sport', models.CharField(max_length=64)),
                ('key', models.CharField(max_length=200)),
                ('data', models.TextField()),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('sport', 'key'), name='sportsgame_item_once')],
            },
        ),
        migrations.CreateModel(
            name='League',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=80)),
                ('slug', models.CharField(max_length=200, unique=True)),
                ('sport', models.CharField(max_length=64)),
                ('season', models.JSONField(default=dict)),
                ('settings', models.JSONField(default=list)),
                ('seeds', models.JSONField(default=list)),
                ('qualified', models.JSONField(default=list)),
                ('started', models.BooleanField(default=False)),
                ('opens', models.CharField(default='', max_length=32)),
                ('zone', models.CharField(default='UTC', max_length=64)),
                ('champion', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='trophies', to='sportsgame.club')),
            ],
        ),
        migrations.CreateModel(
            name='MatchRow',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('sport', models.CharField(max_length=64)),
                ('phase', models.CharField(default='forming', max_length=8)),
                ('private', models.BooleanField(default=False)),
                ('practice', models.BooleanField(default=False)),
                ('gathering', models.TextField()),
                ('lobby', models.TextField(default='')),
                ('setup', models.TextField(default='')),
                ('home', models.CharField(max_length=80)),
                ('away', models.CharField(max_length=80)),
                ('home_score', models.IntegerField(default=0)),
                ('away_score', models.IntegerField(default=0)),
                ('winner', models.CharField(default='', max_length=4)),
                ('how', models.CharField(default='', max_length=16)),
                ('made', models.FloatField()),
                ('ended', models.FloatField(null=True)),
                ('settled', models.BooleanField(default=False)),
            ],
            options={
                'db_table': 'sportsgame_match',
                'indexes': [models.Index(fields=['phase', 'private', 'id'], name='sportsgame_match_list'), models.Index(condition=models.Q(('settled', False)), fields=['id'], name='sportsgame_open')],
            },
        ),
        migrations.CreateModel(
            name='Appearance',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('person', models.BigIntegerField(db_index=True)),
                ('name', models.TextField()),
                ('side', models.CharField(max_length=4)),
                ('feats', models.JSONField(default=dict)),
                ('match', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='appearances', to='sportsgame.matchrow')),
            ],
        ),
        migrations.CreateModel(
            name='Fixture',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.IntegerField()),
                ('round', models.IntegerField()),
                ('slot', models.IntegerField(null=True)),
                ('replay', models.BooleanField(default=False)),
                ('when', models.FloatField(null=True)),
                ('lineups', models.JSONField(default=dict)),
                ('awarded', models.JSONField(null=True)),
                ('by', models.TextField(default='')),
                ('why', models.TextField(default='')),
                ('away', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='sportsgame.club')),
                ('home', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='sportsgame.club')),
                ('league', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='fixtures', to='sportsgame.league')),
                ('match', models.OneToOneField(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='fixture', to='sportsgame.matchrow')),
            ],
            options={
                'ordering': ['number'],
                'constraints': [models.UniqueConstraint(fields=('league', 'number'), name='sportsgame_fixture_once')],
            },
        ),
        migrations.CreateModel(
            name='EntryRow',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.IntegerField()),
                ('body', models.TextField()),
                ('match', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='entries', to='sportsgame.matchrow')),
            ],
            options={
                'db_table': 'sportsgame_entry',
                'constraints': [models.UniqueConstraint(fields=('match', 'number'), name='sportsgame_entry_once')],
            },
        ),
        migrations.CreateModel(
            name='Member',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=80)),
                ('key', models.CharField(db_index=True, max_length=160)),
                ('person', models.BigIntegerField(db_index=True, null=True)),
                ('captain', models.BooleanField(default=False)),
                ('stats', models.JSONField(default=dict)),
                ('club', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='members', to='sportsgame.club')),
            ],
            options={
                'ordering': ['id'],
                'constraints': [models.UniqueConstraint(fields=('club', 'key'), name='sportsgame_member_once')],
            },
        ),
    ]
