"""Runs inside the Server, for `Game.run`."""

import ast
import base64
import json
import traceback
from contextlib import suppress

from django.db import transaction
from evennia.objects.models import ObjectDB
from sportsgame.engine.inputs import Lapse

from sportsgame.engine import Refused
from sportsgame.mud import endings, live, output
from sportsgame.store.models import Appearance, EntryRow, Fixture, MatchRow


def search(name):
    return ObjectDB.objects.filter(db_key__iexact=name).order_by("id").first()


def load_dice(number, faces):
    dice = live.scripts[number].match.play.dice

    def draw(sides, count):
        loaded = [faces.pop(0) for _ in range(min(count, len(faces)))]
        return loaded + type(dice)._draw(dice, sides, count - len(loaded))

    dice._draw = draw


@transaction.atomic
def copy_match(number, times):
    """Store copies of a finished match, and make each the result of a fixture while any is left."""
    row = MatchRow.objects.filter(id=number).values().get()
    made = MatchRow.objects.bulk_create(MatchRow(**{**row, "id": None}) for _ in range(times))
    for model in (EntryRow, Appearance):
        rows = list(model.objects.filter(match=number).values())
        copies = (model(**{**r, "id": None, "match_id": m.id}) for m in made for r in rows)
        model.objects.bulk_create(copies, batch_size=1000)
    for fixture, match in zip(Fixture.objects.filter(match=None), made, strict=False):
        fixture.match = match
        fixture.save()


@transaction.atomic
def tidy_up():
    """End every match, and put everyone back in the lobby as they were made."""
    for script in list(live.scripts.values()):
        if script.match:
            with suppress(Refused):  # a bot that was due may have just ended it
                script.submit(Lapse("the test is over"))
        else:
            endings.cancel(script)
    for character in ObjectDB.objects.exclude(db_account=None):
        if character.location:
            character.location = character.home
        character.db.prelogout_location = character.home
        character.attributes.clear(category=output.CATEGORY)
        character._sports_preferences = None


def run(caller, packed):
    names = {**globals(), "script": live.scripts.__getitem__}
    try:
        tree = ast.parse(base64.b64decode(packed))
        last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else None
        exec(compile(tree, "<test>", "exec"), names)
        answer = True, last and eval(compile(ast.Expression(last), "<test>", "eval"), names)
    except Exception:
        answer = False, traceback.format_exc()
    caller.msg("ANSWER " + base64.b64encode(json.dumps(answer, default=str).encode()).decode())
