"""An author's emphasis and lines, from a scenario to every front end and export."""

import io

import pytest

from newsies_solo.plain.menu import TypedMenu
from newsies_solo.plain.terminal import Terminal
from newsies_solo.scenario.language.styled import Style
from newsies_solo.storage.told import restored, stored
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.lines import Piece, text_of, wrap
from newsies_solo.tui.render.story import Spacing, blocks, set_entry
from newsies_solo.wording import export, pages
from newsies_solo.wording.entries import Kind, Span
from newsies_solo.wording.narrator import narrate
from tests.samples import cli
from tests.support import Table, make_scenario, write_scenario

STORY = """
[variables]
word = ""
[cast.bo]
name = "Bo"
note = "Rhymes [i]badly[/i]."
[scenes.start]
text = '''
It is [i]not[/i] *signed*, or un[b]sealed[/b].

[verse]
Up the <hill>,
  and down the drain and far away
1. Eggs
[endverse]

So there.'''
goal = "Find [i]Bo[/i]"
set = { word = "[i]{hero.name}[/i][br]x" }
choices = { id = "go", label = "Go [i]home[/i][br]now", goto = "rest" }
"""
VERSE = "Up the <hill>,\n  and down the drain and far away\n1. Eggs"


@pytest.fixture(scope="module")
def table():
    return Table(make_scenario(STORY), reloading=True)


@pytest.fixture(scope="module")
def told(table):
    return [one for one in narrate(table.events) if one.kind is Kind.STORY]


def test_a_script_reads_plain_words_and_finds_the_emphasis_in_the_spans(table, told):
    assert [one.text for one in told] == ["It is not *signed*, or unsealed.", VERSE, "So there."]
    assert told[0].spans[1] == Span("not", style=Style.ITALIC)
    assert table.game.prompt.options[0].label == "Go home\nnow"
    noted = [span for one in pages.notebook(table.game.view()) for span in one.spans]
    assert Span("badly", style=Style.ITALIC) in noted


def test_the_state_keeps_plain_words(table):
    state = table.game.state.model_dump_json()
    assert '"word":"Danny x"' in state
    assert '"goal":"Find Bo"' in state


def test_the_history_keeps_what_was_shown(told):
    assert [restored(stored(one)) for one in told] == told
    assert stored(told[2]) == ["story", "", "So there."]


def test_the_app_sets_emphasis_and_turns_italics_within_italics_upright(table, told):
    (line,) = set_entry(told[0], 60)
    assert {Piece("not", theme.ITALIC), Piece("sealed", theme.BOLD)} < set(line)
    first, second = wrap([Piece(table.game.prompt.options[0].label, theme.ITALIC)], 60)
    assert (first[-1], text_of(second)) == (Piece("home"), "now")


def test_verse_stands_apart_and_hangs_in_a_narrow_column(told):
    lines = [text_of(line) for block in blocks(told, spacing=Spacing.SOLID) for line in block(28)]
    assert lines[2:-1] == [
        *("", "Up the <hill>,", "  and down the drain and", "    far away", "1. Eggs", ""),
    ]


def test_markdown_and_html_have_their_own_markup_and_no_other(told):
    markdown, html = export.markdown("T", told), export.html("T", told)
    assert r"It is *not* \*signed\*, or un<strong>sealed</strong>." in markdown
    assert r"Up the \<hill\>,<br>&nbsp;&nbsp;and down" in markdown
    assert "It is <em>not</em> *signed*, or un<strong>sealed</strong>." in html
    assert '<span class="verse">Up the &lt;hill&gt;,</span>' in html


def test_a_terminal_gets_its_own_emphasis_which_takes_no_room(told, monkeypatch):
    monkeypatch.setenv("COLUMNS", "33")
    monkeypatch.setattr("newsies_solo.plain.terminal.takes_escapes", lambda _: True)
    sink = io.StringIO()
    sink.isatty = lambda: True
    Terminal(io.StringIO(), sink).tell(told[:2])
    assert sink.getvalue().split("\n")[1:-1] == [
        "It is \x1b[3mnot\x1b[23m *signed*, or un\x1b[1msealed\x1b[22m.",
        *("", "    Up the <hill>,", "      and down the drain and far", "        away"),
        "    | 1. Eggs",
    ]


@pytest.mark.parametrize("typed", ["go home now", "Go home / now", "Go _home_ / now"])
def test_a_label_may_be_typed_bare_or_as_it_is_shown(table, typed):
    assert TypedMenu(table.game.prompt).meant(typed).id == "start.go"


def test_a_pipe_shows_them_again_after_a_resume_and_an_undo(tmp_path):
    folder = write_scenario(tmp_path / "note", STORY)
    first = cli("play", folder, "--hero", "danny", "--new")
    for ran in (first, cli("resume"), cli("resume", typed="1\nundo\n")):
        last = ran.out.rpartition("Undone.")[2]
        assert "It is _not_ *signed*, or un*sealed*.\n\n    Up the <hill>,\n      and" in last
        assert "\n1. Go _home_ / now\n" in last
