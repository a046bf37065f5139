"""Names that are kept in databases and match files. More may be added, but none may change."""

import json
from pkgutil import resolve_name
from typing import get_args

from sportsgame.engine import get_sport
from sportsgame.engine.model.events import MatchEvent
from sportsgame.engine.model.inputs import Input
from sportsgame.sports.piggyback.rules import agenda
from tests.harness import SPORTS


def missing(pinned, classes):
    """The tags, and the fields under them, that some classes no longer have."""
    now = {each.__struct_config__.tag: each.__struct_encode_fields__ for each in classes}
    lost = [tag for tag in pinned if tag not in now]
    return lost or [(tag, f) for tag in pinned for f in pinned[tag].split() if f not in now[tag]]


def test_every_stored_name_still_means_the_same(release, evennia_started):
    pinned = json.loads((release / "stored-names.json").read_text())
    for path in pinned["classes"]:
        found = resolve_name(path)
        assert f"{found.__module__}.{found.__name__}" == path
    assert missing(pinned["inputs"], get_args(Input)) == []
    assert missing(pinned["events"]["engine"], MatchEvent.__subclasses__()) == []
    for key in SPORTS:
        assert missing(pinned["events"][key], get_sport(key).events) == []
    assert set(pinned["resumable"]) - set(agenda.RESUMABLE) == set()
