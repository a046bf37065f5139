"""Damage on characters: carrying it out of a match, showing it, and healing it."""

from typing import Any

import msgspec
from msgspec import Struct

from sportsgame.engine import Illegal, Malformed, Phrasebook, choose, choose_word, name_key
from sportsgame.engine.text.lines import Line, listing, plain, spans, stopwatch
from sportsgame.sports.knockm import SPORT, KnockM, sheets
from sportsgame.sports.knockm.dice import Pool
from sportsgame.sports.knockm.display import narration
from sportsgame.sports.knockm.events import Rolled
from sportsgame.sports.knockm.healing import REMEDIES, Chart, best_remedy
from sportsgame.sports.knockm.sheets import Ability
from sportsgame.sports.knockm.state import Options, out_for_good

from ... import CATEGORY, clock, counterparts, live, luck, signals
from ...delivery import output
from ...people import names, stats
from ...people.cast import Cast

_ATTRIBUTE = "knockm_damage"
_MATCHES_REMEMBERED = 20


class _Record(Struct):
    """A chart, and how much of each recent match's damage is on it.

    The two are written as one Attribute, so that no crash can add the same damage twice.

    Attributes:
        untold: They have yet to hear that they are fit again.
    """

    chart: Chart = Chart()
    taken: dict[int, int] = {}
    untold: bool = False


def roll(name: str, ability: Ability, pool: Pool) -> Rolled:
    """Roll outside any match, with the dice of the Knock'M that this game plays."""
    roller = counterparts.in_use(SPORT).roller or SPORT.roller
    return sheets.roll(roller, luck.current.dice(), name, ability, pool)


def words(spoken: bool = False) -> Phrasebook:
    """The phrases of the Knock'M that this game plays."""
    return counterparts.in_use(SPORT).phrasebook(spoken)


def _record(character: Any) -> _Record:
    stored = character.attributes.get(_ATTRIBUTE, category=CATEGORY)
    return msgspec.json.decode(stored, type=_Record) if stored else _Record()


def _store(character: Any, record: _Record) -> None:
    record.untold = bool(record.chart.at(clock.current.now()).damage)
    character.attributes.add(_ATTRIBUTE, msgspec.json.encode(record).decode(), category=CATEGORY)
    set_alarm(character)


def set_alarm(character: Any) -> None:
    """See that someone is told when they are fit again, or at once if they have missed that."""
    if alarm := character.ndb.knockm_discharge:
        alarm.cancel()
    record, now = _record(character), clock.current.now()
    if record.untold or record.chart.at(now).damage:
        wait = max(0.0, record.chart.fit_at - now)
        character.ndb.knockm_discharge = clock.current.later(wait, signals.safely, _fit, character)


def _fit(character: Any) -> None:
    if character.pk and character.db_sessid:
        if not chart_of(character).damage:
            output.tell(character, words().phrase("healing.fit"))
        _store(character, _record(character))


def chart_of(character: Any) -> Chart:
    """Someone's damage as it stands now."""
    return _record(character).chart.at(clock.current.now())


def carry(character: Any, match_id: int, damage: int, options: Options) -> None:
    """Make a match's share of someone's damage this much. Saying so again changes nothing."""
    record = _record(character)
    change = damage - record.taken.get(match_id, 0)
    if not change:
        return
    record.chart = record.chart.hurt(change, clock.current.now(), options)
    record.taken = dict(sorted({**record.taken, match_id: damage}.items())[-_MATCHES_REMEMBERED:])
    _store(character, record)
    if record.chart.damage:
        facts = {"damage": str(record.chart.damage), "prognosis": _prognosis(record.chart)}
        output.tell(
            character, words().phrase("healing.hurt", patient=names.shown(character), **facts)
        )


def _prognosis(chart: Chart) -> str:
    hours = words().count("healing.hours", chart.hours_left)
    time = stopwatch(chart.fit_at - clock.current.now(), spoken=True)
    return plain(words().phrase("healing.prognosis", hours=hours, time=time))


def check_fit(character: Any) -> None:
    """Refuse someone who has damage."""
    if (chart := chart_of(character)).damage:
        name = names.shown(character)
        raise Illegal(
            f"{name} has damage {chart.damage}, and will be {_prognosis(chart)}.",
            f"A healer can hurry that with +heal {name}.",
        )


def damage_lines(character: Any) -> list[Line]:
    """Any damage, for `+sport/sheet`."""
    chart = chart_of(character)
    mending = f", of which {chart.tended} heals this hour" if chart.tended else ""
    return [spans(f"Damage {chart.damage}{mending}: {_prognosis(chart)}.")] if chart.damage else []


def _others(healer: Any) -> list[Any]:
    room = healer.location.contents_get(content_type="character") if healer.location else []
    return [each for each in room if each != healer]


def hurt_near(healer: Any) -> bool:
    """Someone else in a healer's room has damage."""
    return any(chart_of(each).damage for each in _others(healer))


def waiting_for(healer: Any) -> list[Any]:
    """Those in a healer's room who could use a roll now."""
    charts = ((each, chart_of(each)) for each in _others(healer))
    return [each for each, chart in charts if chart.damage > 1 and not chart.tended]


def _find_patient(healer: Any, name: str) -> Any:
    if name_key(name) in ("me", "self", name_key(names.shown(healer))):
        raise Illegal("You cannot heal yourself.", "Ask someone who is not playing.")
    others = names.by_name(_others(healer))
    hurt = {key: each for key, each in others.items() if chart_of(each).damage}
    if not name and len(hurt) == 1:
        return hurt.popitem()[1]
    try:
        return choose(name, others if name else hurt, "patient")
    except Malformed as refusal:
        refusal.hint = f"Choose {listing(hurt, 'or')}." if hurt else "Nobody else here is hurt."
        raise


def heal(healer: Any, name: str, switches: list[str]) -> None:
    """The `heal` command: a switch names the skill."""
    skill = choose_word("/".join(switches), REMEDIES, "healing skill") if switches else ""
    treat(healer, _find_patient(healer, name), skill)


def treat(healer: Any, patient: Any, skill: str = "") -> None:
    """Roll an hour of healing, by default with the better of Charms and Potions."""
    if (hosted := live.playing(healer)) and hosted.match:
        raise Illegal("You are playing in a match.", "A healer is someone who is not.")
    _check_out_of_match(patient)
    record, now = _record(patient), clock.current.now()
    record.chart.check_treatable(names.shown(patient), now)
    sheet, options = stats.sheet_of(healer, counterparts.in_use(SPORT)), record.chart.options
    remedy = Ability(skill) if skill else best_remedy(sheet, options)
    rolled = roll(names.shown(healer), remedy, remedy.pool(sheet, options))
    chart = record.chart = record.chart.treated(rolled.result, now)
    _store(patient, record)
    left = chart.damage - chart.tended
    news = words().phrase(
        "healing.treated" if left else "healing.cured", healer=rolled.name,
        patient=names.shown(patient), healed=chart.tended, left=left, prognosis=_prognosis(chart),
    )  # fmt: skip
    output.tell_room(
        healer.location,
        lambda s: [narration.roll_line(words(s.spoken), rolled), news],
        Cast.of_people([healer, patient]),
    )


def _check_out_of_match(patient: Any) -> None:
    """Say why a player whom the pitch shows as hurt has nothing to heal yet."""
    hosted = live.playing(patient)
    if not (hosted and hosted.match and isinstance(hosted.sport, KnockM)):
        return
    play, seat = hosted.match.play, hosted.seats_of(patient)[0]
    if play.state.players[seat].damage and not out_for_good(play, seat):
        raise Illegal(
            f"{names.shown(patient)} is still in the match.", "Healing starts at full time."
        )
