"""Lists of matches, from their summaries alone, at a cost that does not grow with the table."""

import unicodedata
from contextlib import suppress

from sportsgame.engine import Refused, Score, Sport, get_sport
from sportsgame.engine.text.reading import REORDERING

from .models import MatchRow

_SUMMARIES = MatchRow.objects.defer("setup", "lobby", "gathering")


def summaries(ids: list[int]) -> list[MatchRow]:
    """Some matches, in the order given."""
    found = _SUMMARIES.in_bulk(ids)
    return [found[each] for each in ids if each in found]


def open_matches(most: int) -> list[MatchRow]:
    """Public matches that are being formed or played, with practice last."""
    rows = _SUMMARIES.filter(phase__in=(MatchRow.FORMING, MatchRow.LIVE), private=False)
    return list(rows.order_by("practice", "-id")[:most])


def results(most: int, before: int | None = None, practice: bool = True) -> list[MatchRow]:
    """Finished public matches, bar dropped practices, newest first and numbered below `before`."""
    rows = _SUMMARIES.filter(phase=MatchRow.OVER, private__in=[False])  # `NOT x` skips the index
    rows = rows.exclude(practice=True, how="abandoned") if practice else rows.filter(practice=False)
    return list((rows.filter(id__lt=before) if before else rows).order_by("-id")[:most])


def sport_title(key: str) -> str:
    """A sport's title, or its key if it is no longer installed."""
    with suppress(Refused):
        return get_sport(key).title
    return key


def _set_apart(name: str) -> str:
    """A left-to-right mark keeps a Hebrew or Arabic name from drawing the score in after it."""
    leftward = any(unicodedata.bidirectional(c) in ("R", "AL") for c in name)
    return REORDERING.sub("", name) + "\u200e" * leftward


def teams(row: MatchRow) -> str:
    """The teams, with their scores once there are any."""
    home, away = _set_apart(row.home), _set_apart(row.away)
    if row.phase == MatchRow.FORMING:
        return f"{home} v {away}"
    note = f" ({row.how})" if row.how in ("abandoned", "forfeit", "conceded") else ""
    return f"{home} {row.home_score}, {away} {row.away_score}{note}"


def scoring_feat(key: str) -> str:
    """The feat that makes a sport's top scorers, if it is installed and has one."""
    with suppress(Refused):
        return get_sport(key).scoring_feat
    return ""


def walkover(key: str) -> Score:
    """A sport's usual score for a win by default."""
    with suppress(Refused):
        return get_sport(key).walkover
    return Sport.walkover
