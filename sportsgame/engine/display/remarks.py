"""Words for the commentator's remarks."""

from math import ceil

from ..model.remarks import Remark
from ..model.seats import HOME, OTHER, Score
from ..sport.voice import Voice
from ..text.lines import Line, Span


def remark_line(remark: Remark, score: Score, voice: Voice) -> Line:
    """A remark, given the score and the voice of its entry."""
    side = remark.side or HOME
    ours, theirs = score if side == HOME else score[::-1]
    seconds = ceil(voice.status.clock.left or 0)
    unit, n = ("seconds", seconds) if seconds < 90 else ("minutes", round(seconds / 60))
    return voice.nth_phrase(
        f"match.remark.{remark.key}", remark.nth,
        team=voice.team(side), rivals=voice.team(OTHER[side]), ours=ours, theirs=theirs,
        who=Span(remark.who, voice.colour(side)), n=remark.n, feat=remark.feat,
        time=voice.count(f"match.{unit}", n),
    )  # fmt: skip
