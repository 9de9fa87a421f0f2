"""Line breaks, verse and emphasis, as text is rendered."""

import pytest

from newsies_solo.plain.emphasis import stressed
from newsies_solo.scenario.language.grammar import Subject, capital
from newsies_solo.scenario.language.markup import plain_words
from newsies_solo.scenario.language.slots import TextError
from newsies_solo.scenario.language.styled import one_line, one_paragraph, unstyled
from newsies_solo.scenario.language.text import Text
from tests.scenario.language.test_markup import Scope, told

SONG = """
He sings:
    [verse]
    Up the hill
      and down the drain,
    [if wet]
    Wet line,
    [{closer}]
    [if wet] Another, [{closer}]
    Eggs   3¢

      Second stanza.
    [endverse]
And stops."""


@pytest.mark.parametrize("closer", ["end", "endif"])
def test_verse_keeps_lines_indents_and_stanzas_and_a_hidden_line_leaves_no_gap(closer):
    song = (
        "He sings:\n\nUp the hill\n  and down the drain,\n{}Eggs   3¢\n\n"
        "  Second stanza.\n\nAnd stops."
    )
    assert told(SONG.format(closer=closer)) == song.format("")
    assert told(SONG.format(closer=closer), wet=True) == song.format("Wet line,\nAnother,\n")


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("Yours, [br] Bo", "Yours,\nBo"),
        ("Yours,[br]\nBo[br]", "Yours,\nBo"),
        ("A[br][if wet] B [end][br]C", "A\nC"),
        ("A[br] [br]B", "A\n\nB"),
        ("[[br] *a* _b_\nc", "[br] *a* _b_ c"),
        ("[a] one [b] two [i] [verse]", "[a] one [b] two [i] [verse]"),
        ("[if not wet] [verse]\nA\nB\n[endverse]", "A\nB"),
        ("[verse]\nA\n[if wet] B\n[endverse] C", "A\n\nC"),
        ("A [i]b[/i], [b]c[/b].", "A _b_, *c*."),
        ('"[i] Wait [/i]," he says, ( [b]x [/b]).', '"_Wait_," he says, ( *x*).'),
        ("[i]Wait—[/i] he says, un[b]done[/b]", "_Wait—_ he says, un*done*"),
        ("[i]a [b]b[/b] [i]c[/i] d[/i]", "_a *b* c d_"),
        ("[i]{Hero runs} [if wet] off [else] on [end][/i]!", "_You run on_!"),
        ("[i]a\n\nb[br]c[/i] d", "_a_\n\n_b_\n_c_ d"),
        ("A [i][if wet] b [end][/i] c [i]{nothing}[/i].", "A c."),
        ("[i]雨が[/i]\n降る", "_雨が_降る"),
    ],
)
def test_breaks_and_emphasis_fall_where_they_were_meant(source, shown):
    assert stressed(told(source)) == shown


@pytest.mark.parametrize(
    ("source", "tellings"),
    [
        ("[i]a[/i] [or] [b]b[/b]", ["_a_", "*b*"]),
        ("[i] [end] a [or] b [end] [/i]", ["_a_", "_b_"]),
        (
            "{Hero}: [verse]\n{hero}\nb\n[or]\nc\nd\n[endverse] E",
            ["You:\n\nyou\nb\n\nE", "You:\n\nc\nd\n\nE"],
        ),
        ("[verse]a\nb[endverse] [or] [verse]c\nd[endverse]", ["a\nb", "c\nd"]),
    ],
)
def test_wordings_go_with_both(source, tellings):
    assert [stressed(told(source, turn)) for turn in (0, 1)] == tellings


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("[i]a[/i] [i]b", r"has no \[/i\]"),
        ("a[/b]", r"closes no \[b\]"),
        ("[i]a [b]b[/i][/b]", r"Put \[/b\] first"),
        ("[i]a [if wet] b[/i]", "not always shown"),
        ("[if wet] [i]a [else] b[/i]", "inside the same"),
        ("[if wet] [i]a\n\nb[/i]", r"needs an \[endif\]"),
        ("[if wet] [i]a [endif] b[/i]", "inside the same"),
        ("[i]a [or] b[/i]", "inside the same"),
        ("[verse] a [verse] b [endverse]", "inside another"),
        ("a [endverse]", "closes no"),
        ("[verse]\n[if wet] a\nb\n[endverse]", "lines after its own"),
        ("[i]" * 9 + "a[/i]", "nest at most"),
    ],
)
def test_a_pair_that_could_be_shown_by_halves_is_refused(source, words):
    with pytest.raises(TextError, match=words):
        Text(source)


@pytest.mark.parametrize("name", ["[i]Bo[/i]", "B[br]o", "B\5o\3\2\16", "B\no"])
def test_no_name_can_forge_a_tag_or_a_mark(name):
    scope = Scope()
    scope.subject = lambda _: Subject(name)
    shown = stressed(Text("[b]a[/b] {friend} b").render(scope))
    assert shown.isprintable()
    assert (shown.count("*"), shown.count("_")) == (2, 0)


def test_plain_words_take_neither_but_keep_a_lone_letter():
    assert plain_words("Plan [b]") == "Plan [b]"
    for source in ("[i]A[/i]", "A[br]B"):
        with pytest.raises(TextError, match="plain words"):
            plain_words(source)


def test_styled_words_are_plain_words_to_whatever_asks():
    words = told("[i]straße[/i].[br]b.")
    assert (words, f"{words}", type(unstyled(words))) == ("straße.\nb.", "straße.\nb.", str)
    assert stressed("(" + capital(one_line(words, " / ")).rstrip(".") + ")") == "(_Straße_. / b)"


def test_paragraphs_run_together_in_a_label_but_stanzas_do_not():
    assert stressed(one_paragraph(told("[i]a[/i]\n\nb"))) == "_a_ b"
    assert one_paragraph(told("[verse]a\n\nb[endverse]")) == "a\n\nb"


@pytest.mark.parametrize(
    ("lines", "shown"),
    [
        ("Up  \t\n\tDown \xa0", "Up\n    Down"),
        ("\xa0 Up\n\xa0 \xa0 Down\xa0 there", "Up\n  Down  there"),
        ("Up\u2028  Down", "Up\n  Down"),
        ("M.\xa0Bo", "M.\xa0Bo"),
        ("Pie\t\t5¢\nMuffin\t3¢", "Pie     5¢\nMuffin  3¢"),
        ("[b]Pies[/b]   [i]5¢[/i]   [sic]", "Pies   5¢   [sic]"),
        ("{hero}   {hero}", "you   you"),
        ("Pies   [if wet]   wet   [else]\tdry   [end]   here", "Pies dry here"),
    ],
)
def test_verse_keeps_its_spaces_however_they_are_typed(lines, shown):
    assert told(f"[verse]\n{lines}\n[endverse]") == shown
