"""Tags, placeholders and spaces: what was meant happens, or is an error that says why not."""

from collections import Counter
from functools import partial
from itertools import pairwise, product
from math import prod

import pytest

from newsies_solo.scenario.language.grammar import Subject
from newsies_solo.scenario.language.markup import plain_words
from newsies_solo.scenario.language.slots import TextError
from newsies_solo.scenario.language.text import Text
from newsies_solo.wording.lines import stock
from tests.scenario.language.plain_values import holds


class Scope:
    def __init__(self, **values):
        self.holds = partial(holds, values)

    def subject(self, name):
        return Subject("Danny", you=True) if name == "hero" else None

    def shown(self, name):
        return ""


def told(source, turn=0, *, wet=False):
    return Text(source).render(Scope(wet=wet, dark=False), turn)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("[if wet]\nOne.\n\nTwo.\n[end]\n\nThree.", r"close it with \[endif\]"),
        ("[if wet] One.\n\nTwo.\n\n[end] Three.", r"close it with \[endif\]"),
        ("[if wet] One.\n\nTwo. [else] Three.", r"close it with \[endif\]"),
        ("[if wet] One.\n\nTwo. [end] Tick. [or] Tock.", r"close it with \[endif\]"),
        ("[if wet]\nOne.\n\nTwo. [or] Three.\n[end]", r"close it with \[endif\]"),
        ("[if wet]\n\nA secret.", "rules no words"),
        ("[if wet] One.\n\n[else]\n\nTwo.", "rules no words"),
        ("[if wet] [end] One.", "rules no words"),
        ("[if wet] [if dark] One. [end]", r"with \[endif\]"),
        ("[if wet] One [if dark] two [end] three. [end]", r"with \[endif\]"),
        ("[if wet] One. [else] Two. [elif dark] Three.", "cannot follow an"),
        ("One. [end] Two.", "closes nothing"),
        ("One.\n\n[or]\n\nTwo.", "rules no words"),
        ("[or] One.", "straight after"),
        ("[if wet] One. [end] [or] Two.", "straight after"),
        ("[if ] One.", "needs a condition"),
        ("[if weather in ['cold']] One.", "round brackets"),
        ('One.\ngoto = "yard"\n', "inside the text"),
    ],
)
def test_a_tag_that_opens_or_closes_nothing_is_refused(source, words):
    with pytest.raises(TextError, match=words):
        Text(source)


@pytest.mark.parametrize(
    ("source", "dry", "wet"),
    [
        ("[if wet] One.\n\n[else] Two.", "Two.", "One."),
        ("[if wet] One.\n\n[end] Two.", "Two.", "One.\n\nTwo."),
        ("[if wet] One.\n\nIt [end] sits. [or] stands.", "It sits.", "One.\n\nIt sits."),
        ("[if wet] [else] Two.", "Two.", ""),
        ("[if wet] One. [else] [end] Two.", "Two.", "One. Two."),
        ("[if wet] One. [if not wet] Two.", "Two.", "One."),
        ("[if\nwet] One. [elif\u00a0not wet] Two.", "Two.", "One."),
    ],
)
def test_every_documented_arrangement_of_tags_works(source, dry, wet):
    assert (told(source), told(source, wet=True)) == (dry, wet)


def test_an_end_may_mark_where_wordings_begin_and_a_wording_may_be_nothing():
    assert [told("It [end] sits [or] [end].", turn) for turn in (0, 1)] == ["It sits.", "It."]


@pytest.mark.parametrize(
    "tag",
    [
        *("[End]", "[ end ]", "[end.]", "[/]", "[end wet]"),
        *("[edn]", "[ends]", "(end)", "[end", "end]", "[end}", "［end］", "[ｅｎｄ]"),
        *("[[end]]", "[e\u200bnd]"),
    ],
)
def test_what_is_nearly_an_end_is_refused(tag):
    with pytest.raises(TextError, match=r"Write \[end\]"):
        Text(f"[if wet] Rain. {tag} The door is on your left.")


@pytest.mark.parametrize(
    ("tag", "meant"),
    [
        *((tag, "[endif]") for tag in ("[end if]", "[/if]", "[fi]", "[Endif]", "[endfi]")),
        *((tag, "[endif]") for tag in ("{{/if}}", "{% endif %}", "</if>", "[endif", "endif]")),
        *((tag, "[if ...]") for tag in ("[If dark]", "[ if dark ]", "[IF a = 1]", "[if(dark)]")),
        *((tag, "[if ...]") for tag in ("{if dark}", "[if: dark]", "[when dark]", "[trust > 2]")),
        *((tag, "[if ...]") for tag in ("【if dark】", "<<if dark>>", "{{#if dark}}", "[if]")),
        *((tag, "[elif ...]") for tag in ("[elseif dark]", "[else if dark]", "[elsif]")),
        *((tag, "[else]") for tag in ("[else:]", "[Else]", "[otherwise]", "[esle]", "{else}")),
        ("[unless dark]", "[if not ...]"),
        ("[OR]", "[or]"),
        ("[hero.name]", "{hero.name}"),
        ("｛hero｝", "{hero}"),
    ],
)
def test_what_is_nearly_another_tag_is_refused_with_the_right_one(tag, meant):
    with pytest.raises(TextError) as refusal:
        Text(f"[if wet] Rain. {tag} Words.")
    assert f"Write {meant}" in str(refusal.value)


def test_a_tag_that_lacks_its_first_bracket_is_refused():
    with pytest.raises(TextError, match=r"Write \[if wet\]"):
        Text("A door. if wet] A secret.")


@pytest.mark.parametrize(
    "prose",
    [
        *("[sic]", "[The rest is torn.]", "[End of letter]", "[end quote]", "[THE END]", "[and]"),
        *("[If found, return to Mrs. Pell]", "[If you please]", "[or so he says]", "[red]", "[3]"),
        "[If only]",
        "[If lost, ask]",
        *("[When the bell rings, run]", "[torn at the end]", "(if wet)", "(or)", "1 < 2 > 0"),
        "【号外】",
    ],
)
def test_prose_in_brackets_is_shown(prose):
    assert told(f"A {prose} b. [if wet] C {prose} d.", wet=True) == f"A {prose} b. C {prose} d."
    assert plain_words(prose) == prose


def test_prose_in_brackets_may_hold_placeholders_and_tags():
    assert (
        told("[or so {hero says} [if wet] damply[end], at the end]")
        == "[or so you say, at the end]"
    )


@pytest.mark.parametrize("source", ["{hero}'s dog", "[if wet] Wet", "A [or] B", "[If wet] Wet"])
def test_plain_words_take_no_markup(source):
    with pytest.raises(TextError, match="plain words"):
        plain_words(source)


def test_a_doubled_brace_is_one_in_plain_words_too():
    assert plain_words("{{hero}} [[or] {1}") == "{hero} [or] {1}"


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("It is [if wet] soaked [else] dry [end], and old.", "It is dry, and old."),
        ("It is dry [if wet] and soaked [end].", "It is dry."),
        ("It is dry [if wet] . [else] , and old.", "It is dry, and old."),
        ("Dry [if wet] ? [else] ! [end] Good.", "Dry! Good."),
        ('"[if wet] Wet [else] Dry [end]" he says.', '"Dry" he says.'),
        ("A cap ([if wet] wet [else] dry [end]).", "A cap (dry)."),
        ("[if wet] Mary [else] Fred [end]'s well-[if not wet] worn cap", "Fred's well-worn cap"),
        ("Cold {nothing}, and dry.", "Cold, and dry."),
        (
            'He says [if not wet] "...no" [end] ... and [if not wet] -5',
            'He says "...no" ... and -5',
        ),
        ("[if not wet] Quoi [end] ? Oui !", "Quoi ? Oui !"),
        ("Quoi\u00a0? 10\u202f000 [if not wet] a\u00a0b", "Quoi\u00a0? 10\u202f000 a\u00a0b"),
        ("\u3000何？\u3000これ。", "\u3000何？\u3000これ。"),
        ("雨が\n  降る。\nThen\nthis.", "雨が降る。 Then this."),
        ("今日は [if wet] 雨 [else] 晴れ [end] です。", "今日は晴れです。"),
        ("小明 小红", "小明 小红"),
        ("비가\n온다", "비가 온다"),
        ("\n One \t two.\n \n\nThree. \n", "One two.\n\nThree."),
    ],
)
def test_spaces_fall_where_they_were_meant(source, shown):
    assert told(source) == shown


@pytest.mark.parametrize(
    "sizes", [*product(range(2, 7), repeat=2), (3, 3, 3), (4, 2, 6), (3, 2, 2)]
)
@pytest.mark.parametrize("first", [0, 1_000_003])
def test_groups_of_wordings_meet_in_every_way_without_repeating(sizes, first):
    text = Text(" [end] ".join(" [or] ".join(map(str, range(size))) for size in sizes))
    tellings = [tuple(text.render(Scope(), first + n).split()) for n in range(2 * prod(sizes))]
    assert len(set(tellings[: prod(sizes)])) == prod(sizes)
    assert set(Counter(tellings).values()) == {2}
    for group, size in enumerate(sizes):
        # Two groups of two that both always changed would meet in only two ways.
        if size > 2 or 2 not in sizes[:group]:
            assert all(one[group] != other[group] for one, other in pairwise(tellings))


VERBS = """focuses focus  waltzes waltz  canoes canoe  shoes shoe  vies vie  unties untie
    relies rely  belies belie
    aches ache  touches touch  caches cache  goes go  echoes echo  tiptoes tiptoe
    buses bus  abuses abuse  gases gas  chases chase  quizzes quiz  buzzes buzz  freezes freeze
    finesses finesse  passes pass  fixes fix  skis ski  woos woo  has have  doesn’t don’t  Is Are
    double-checks double-check  cannot cannot  climbed climbed  overslept overslept"""


def test_verbs_agree_with_you():
    words = VERBS.split()
    assert [told(f"{{hero:{verb}}}") for verb in words[::2]] == words[1::2]


@pytest.mark.parametrize("verb", ["climb", "are", "focus", "pass", "proceed", "läuft"])
def test_a_verb_whose_other_form_cannot_be_known_needs_both(verb):
    (alone,), (both,) = (Text(f"{{hero {one}}}").placeholders() for one in (verb, f"{verb}|x"))
    assert "{hero climbs|climb}" in alone.verb_fault
    assert not both.verb_fault
    assert told(f"{{hero {verb}|x}}") == "you x"


def test_every_verb_in_the_stock_lines_can_agree():
    texts = [Text(wording) for its in stock().values() for wording in its]
    assert [one.source for text in texts for one in text.placeholders() if one.verb_fault] == []
