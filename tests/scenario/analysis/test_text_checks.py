import pytest

from tests.scenario.analysis.warned import findings, warnings


def story(text, more=""):
    return f'[scenes.start]\ntext = """{text}"""\ngoto = "rest"\n{more}'


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (r"Yours truly,\nBo", "Write [br] there"),
        (r"Yours truly,\\nBo", "Write [br] there"),
        ("A [i]word[i].", "has no [/i]"),
        ("[verse] A [/verse]", "has no [endverse]"),
        ("[Verse] A [End Verse]", "Write [verse]...[endverse]"),
        ("［i］A［/i］", "Write [i]...[/i]"),
        ("[ b ]A[ /b ]", "Write [b]...[/b]"),
        ("[I]A[/I]", "Write [i]...[/i]"),
        ("A【br】B", "Write [br]"),
        ("A[BR]B", "Write [br]"),
        ("A<br>B", "Write [br]"),
        ("A <b>word</b>", "Write [b]...[/b]"),
        ("[if wet] A [if not wet] B [endif] [endif]", "[if not wet] are never shown"),
        ("[if wet] A [else] [if wet] B [endif] [endif]", "[if wet] are never shown"),
        ("[if hour > 9] [if hour > 8] A [else] B [endif] [endif]", "[else] are never shown"),
        ("[if wet] [if hour > 8] A [elif hour > 9] B [endif] [endif]", "earlier tags cover"),
    ],
)
def test_what_will_not_show_as_hoped_is_warned_of(text, advice):
    (warning,) = warnings(story(text))
    assert advice in warning


@pytest.mark.parametrize(
    "text",
    [
        *("One\nline.", r"One.\n\nTwo.", r"[verse]A\nB[endverse]", r"A[br]\nB", "[[i] [[BR]"),
        *("[a] one, [b] two; [i] first, [ii] second", "[if wet] [if dark] A [endif] [endif]"),
    ],
)
def test_what_is_meant_is_not(text):
    assert warnings(story(text)) == []


def test_a_warning_inside_a_block_has_its_own_line():
    text = "\n[if wet]\nA\n[else]\n[if dark] B [else] C [endif]\n[if wet]\nD\n[endif]\n[endif]"
    first = findings(story("[i]")).warnings[0].line
    assert findings(story(text)).warnings[0].line == first + 5


def test_emphasis_in_a_variable_is_warned_of():
    more = 'set = { word = "[i]a[/i]" }\n[variables]\nword = ""\n'
    (warning,) = warnings(story("[if word] Said.", more))
    assert "keeps plain words" in warning


def test_a_variable_may_be_called_b():
    assert warnings(story("[b]{b}[/b]", "add = { b = 1 }\n[variables]\nb = 0\n")) == []
