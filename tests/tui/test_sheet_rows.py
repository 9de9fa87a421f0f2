from newsies_solo.tui.render.lines import text_of
from newsies_solo.tui.render.story import _row
from newsies_solo.wording.pages import row


def test_a_long_label_is_set_like_a_short_one():
    lines = [text_of(_row(row(label, "7"), 60)[0]) for label in ("Club", "Wick's trust")]
    assert lines == ["Club       7", "Wick's trust  7"]
