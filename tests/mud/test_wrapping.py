from hypothesis import given
from hypothesis import strategies as st

from sportsgame.engine import Span, bold, link, plain, spans
from sportsgame.mud.delivery.wrapping import wrapped


def test_a_prompt_breaks_between_words_and_a_link_keeps_its_comma():
    prompt = spans("Your call: ", link("pass Bolt"), ", ", link("pass Cog"), ", or ", bold("kick"))
    rows = wrapped(prompt, 30)
    assert list(map(plain, rows)) == ["Your call: pass Bolt,", "  pass Cog, or kick"]
    assert link("pass Cog") in rows[1] and bold("kick") in rows[1]


def test_wide_letters_take_two_columns_and_an_indent_is_kept():
    assert list(map(plain, wrapped([Span(" 赤組 対 青組")], 10))) == [" 赤組 対", "   青組"]


@given(st.lists(st.builds(Span, st.text("ab ", max_size=30))), st.integers(5, 40))
def test_no_word_is_lost_or_split(line, width):
    rows = list(map(plain, wrapped(line, width)))
    assert " ".join(rows).split() == plain(line).split()
    assert all(len(row) <= width or len(row.split()) <= 1 for row in rows)
