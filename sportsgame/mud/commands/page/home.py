"""What the page shows someone who is at no match: the sports, and what is on."""

from typing import Any

from sportsgame.engine.display.view import Json
from sportsgame.engine.sport.registry import all_sports
from sportsgame.store import listings
from sportsgame.store.models import Appearance, MatchRow

from ... import live
from ..base import may_see
from . import forms

MOST_LISTED = 12


def sports(character: Any) -> list[Json]:
    """Each sport on offer, with its rules and the forms that someone has for it."""
    return [
        {
            "key": sport.key,
            "title": sport.title,
            "tagline": sport.tagline,
            "primer": sport.tap_primer or sport.primer,
            "rulebook": sport.rulebook,
            "credit": sport.credit,
            "has_orders": any(verb.name == "order" for verb in sport.verbs),
            "forms": list(forms.of_sport(character, sport)),
        }
        for sport in all_sports()
    ]


def _card(row: MatchRow) -> Json:
    title = listings.sport_title(row.sport) + " practice" * row.practice
    return {"match": row.id, "phase": row.phase, "title": title, "summary": listings.teams(row)}


def listed(character: Any) -> Json:
    """The matches that someone could join or watch, and the last that they played."""
    on = [each for each in live.matches.values() if each.visible_to(character)]
    on.sort(key=lambda hosted: (hosted.practice, not hosted.lobby, -hosted.id))
    parts = Appearance.objects.filter(person=character.id, match__phase=MatchRow.OVER)
    played = parts.exclude(match__practice=True, match__how="abandoned").order_by("-id").first()
    return {
        "open": list(map(_card, listings.summaries([each.id for each in on[:MOST_LISTED]]))),
        "last": _card(played.match) if played and may_see(character, played.match) else None,
    }
