"""Making a scene's words public. Each writer decides for their own, and the others are asked."""

from typing import Any

from sportsgame.engine import link
from sportsgame.steps import Steps
from sportsgame.store import matches, news, skimming
from sportsgame.store.models import MatchRow

from .. import live
from ..delivery import gmcp, output
from ..news import post
from ..people import finding, rates


def choose(row: MatchRow, character: Any, agreeing: bool) -> Steps[None]:
    """Put someone's words on the website, or take them off."""
    rates.LOGS.spend(character)
    with live.changing_gathering(row) as gathering:
        may_ask = character.id not in gathering.agreed  # so that each can ask only once
        gathering.agreed[character.id] = agreeing
    state = "public, in the game and on the website" if agreeing else "no longer public"
    output.tell(character, f"Your words in match {row.id} are {state}.")
    if row.phase == MatchRow.OVER:
        gmcp.push_result(row, matches.load(row))
    else:
        gmcp.push(character)
    if not agreeing or row.phase == MatchRow.FORMING:
        return
    options = matches.setup_of(row).options
    players = row.appearances.values_list("person", flat=True)
    others = {*players, *(yield from skimming.posers(row))} - {character.id}
    if unshared := [each for each in others if not gathering.is_shared_by(each, options)]:
        output.tell(character, "The others' words stay off until each of them agrees.")
    asked = [each for each in unshared if each not in gathering.agreed and finding.fetch(each)]
    if may_ask and asked:
        asking = f"Someone in match {row.id} has made their words public. To add yours, type "
        post.send(map(news.person, asked), asking, link(f"+match/share {row.id}"), ".")


def take_down(row: MatchRow, staffer: Any) -> None:
    """Take everyone's words off the website."""
    with live.changing_gathering(row) as gathering:
        gathering.shared, gathering.agreed = False, {}
    output.tell(staffer, f"No words of match {row.id} are public now.")
