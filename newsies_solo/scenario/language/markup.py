"""Reads the [if] tags, [or] wordings and {placeholders} of story text, and refuses mistakes."""

import re
from collections.abc import Iterator
from itertools import islice
from keyword import iskeyword
from typing import TYPE_CHECKING

from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.layout import BREAK, PARAGRAPH
from newsies_solo.scenario.language.near_tags import BRACKETS, near_tag
from newsies_solo.scenario.language.pairs import CLOSER_OF, MARK_OF, check_pairs, is_only_words
from newsies_solo.scenario.language.placeholders import PLACEHOLDER, Placeholder, read_placeholder
from newsies_solo.scenario.language.slots import Clause, Slot, TextError, Wording, is_tagged
from newsies_solo.scenario.language.spacing import END, TAG

if TYPE_CHECKING:
    from newsies_solo.scenario.language.verse import Verse

_TOKEN = re.compile(
    r"(?P<escape>\{\{|\}\}|\[\[)"
    r"|\[(?P<tag>(?:if|elif)(?=\s)|(?:else|or|end|endif)(?=\]))(?P<condition>[^\[\]]*)\]"
    r"|(?P<breaks>\[br\](?:\s*\[br\])*)|(?P<paired>\[(?:/?[ib]|(?:end)?verse)\])"
    r"|\{(?P<placeholder>[^{}]*)\}"
    r"|(?P<stray>[{}]|\[(?:if|elif)\s)"
    rf"|[{re.escape(BRACKETS)}]"
)
MARKED = re.compile(r"[\[{}]")
"""Text without any of these is only words."""
_DOUBLED = re.compile(r"([\[{}])\1")
PARAGRAPH_BREAK = re.compile(r"\n\s*\n")
_A_KEY = re.compile(
    r"\n[ \t]*+(?:\[\[?scenes\.\w|(?:goto|call|end|when|set|add|check|give|label) ?= ?[\"{])"
)
_ONE_PARAGRAPH = (
    "An [if ...] rules only to the end of its paragraph: to hide several paragraphs, "
    "close it with [endif]."
)
_MOST_MISTAKES = 10
_NO_NESTING = "To put one [if ...] inside another, close each with [endif]."


class TextReader:
    """For a text without [endif], where a tag rules to the next one or to its paragraph's end.

    Raises TextError.
    """

    def __init__(self, source: str) -> None:
        if swallowed := _A_KEY.search(source):
            raise TextError(
                "This line is inside the text, and would be shown. "
                'Close the text with """ above it.',
                swallowed,
            )
        self.slots: list[Slot] = []
        self.has_marks = False
        """Whether it has line breaks, verse or emphasis."""
        self._paragraph = 0
        self._wording: Wording | None = None
        """The one being read. None at the head of a paragraph."""
        self._opener: re.Match[str] | None = None
        """The tag that began the last wording, if one did."""
        self._idle_end: re.Match[str] | None = None
        """An [end] that closed nothing, and so is a mistake unless it begins [or] wordings."""
        self._left_open = False
        """Whether the last [if] was closed only by the end of its paragraph."""
        self._paired: dict[Wording, list[re.Match[str]]] = {}
        self._only_words: dict[str, bool] = {}
        self._verse: Verse | None = None
        try:
            self._read(source)
        except TextError as error:
            error.others = list(islice(_plain_mistakes(source, error.end), _MOST_MISTAKES - 1))
            raise

    def _read(self, source: str) -> None:
        start = 0
        for gap in PARAGRAPH_BREAK.finditer(source):
            self._read_paragraph(source, start, gap.start())
            start = gap.end()
        self._read_paragraph(source, start, len(source))
        self._finish()
        if self._paired:
            check_pairs(self.slots, self._paired)

    @property
    def _ruling(self) -> Condition | None:
        return self.slots[-1][0].condition if self._wording else None

    def _begin_paragraph(self) -> None:
        self._paragraph += 1
        self._wording = None

    def _finish(self) -> None:
        self._close_slot(by_end=False)

    def _read_paragraph(self, source: str, position: int, end: int) -> None:
        self._begin_paragraph()
        for token in _TOKEN.finditer(source, position, end):
            self._add_words(source, position, token.start())
            position = token.end()
            try:
                self._read_token(token)
            except TextError:
                raise
            except ValueError as error:
                raise TextError(str(error), token) from None
        self._add_words(source, position, end)

    def _add_words(self, source: str, start: int, stop: int) -> None:
        self._add(self._verse.marked(start, stop) if self._verse else source[start:stop])

    def _read_token(self, token: re.Match[str]) -> None:
        if token["tag"]:
            self._read_tag(token)
            return
        if token["breaks"]:
            self.has_marks = True
            self._add(BREAK if token[0] == "[br]" else PARAGRAPH)
            return
        if token["paired"]:
            self._read_one_of_a_pair(token)
            return
        ruling = self._ruling
        near = None if _may_name_something(token) else near_tag(token.string, token.start(), ruling)
        if near:
            raise ValueError(near.advice)
        if token["stray"] in ("{", "}"):
            raise ValueError(f"A {token[0]} has no partner. For a real brace, write two.")
        if token["stray"]:
            raise ValueError(
                f"This {token[0].strip()} has no ] before the next [ or the end of its paragraph. "
                "A list inside a tag goes in (round brackets)."
            )
        if token["placeholder"] is None:
            self._add(token[0][0])
        else:
            self._add(read_placeholder(token["placeholder"]))

    def _read_one_of_a_pair(self, token: re.Match[str]) -> None:
        tag = token[0]
        if tag not in self._only_words:
            self._only_words[tag] = is_only_words(tag, token.string)
        if self._only_words[tag]:
            self._add(tag)
            return
        if tag == "[verse]":
            if self._verse:
                raise ValueError("This [verse] is inside another. Close that with [endverse].")
            from newsies_solo.scenario.language.verse import Verse  # Its patterns are slow.

            self._verse = Verse(token)
        elif tag == "[endverse]" and self._verse:
            if self._opener and self._opener.start() > self._verse.start:
                self._close_slot(by_end=False)
                self._begin_slot(END)
            self._verse = None
        self.has_marks = True
        self._add(MARK_OF[tag])
        self._paired.setdefault(self.slots[-1][-1].wordings[-1], []).append(token)

    def _begin_slot(self, *parts: str) -> Wording:
        """Of words that no tag of its own rules."""
        self._wording, self._opener = Wording(self._paragraph, [*parts]), None
        self.slots.append([Clause(None, [self._wording])])
        return self._wording

    def _add(self, part: str | Placeholder) -> None:
        if self._wording is None:
            if isinstance(part, str) and not part.strip():
                return
            self._close_slot(by_end=False)
            self._left_open |= bool(self.slots and self.slots[-1][0].condition)
            self._wording = self._begin_slot()
        self._wording.add(part)

    def _read_tag(self, token: re.Match[str]) -> None:
        tag = token["tag"]
        wording = Wording(self._paragraph, [END if tag == "end" else TAG])
        case = Clause(condition_of(token), [wording], token.span())
        slot = self.slots[-1] if self.slots else []
        if tag == "or":
            if not slot or (not is_tagged(slot) and slot[0].wordings[0].is_blank):
                raise ValueError("[or] must come straight after the words that it rewords.")
            if not is_tagged(slot):
                slot = self._inside_the_verse(slot)
            slot[-1].wordings.append(wording)
            self._idle_end = None
        elif tag in ("if", "end"):
            self._close_slot(by_end=tag == "end")
            if tag == "end" and self._left_open and _closes_a_block(token, slot):
                raise ValueError(f"This [end] is too far from its [if ...]. {_ONE_PARAGRAPH}")
            self._left_open &= tag == "end"
            if tag == "end" and not is_tagged(slot):
                self._idle_end = token
            self.slots.append([case])
        elif slot and slot[-1].condition:
            slot.append(case)
        elif slot[1:]:
            raise ValueError(f"[{tag}] cannot follow an [else]. {_NO_NESTING}")
        else:
            raise ValueError(f"This [{tag}] follows no [if ...]. {self._why_unopened()}")
        self._wording, self._opener = wording, token

    def _inside_the_verse(self, slot: Slot) -> Slot:
        """An [or] rewords nothing from before the [verse] that it stands in."""
        wording, mark = slot[0].wordings[0], MARK_OF["[verse]"]
        if not self._verse or mark not in wording.parts:
            return slot
        cut = len(wording.parts) - wording.parts[::-1].index(mark)
        inside, tags = self._begin_slot(), self._paired[wording]
        for part in wording.parts[cut:]:
            inside.add(part)
        del wording.parts[cut:]
        del wording.placeholders[len(wording.placeholders) - len(inside.placeholders) :]
        self._paired[wording] = [one for one in tags if one.start() <= self._verse.start]
        self._paired[inside] = tags[len(self._paired[wording]) :]
        return self.slots[-1]

    def _close_slot(self, *, by_end: bool) -> None:
        if self._idle_end:
            raise TextError(f"This [end] closes nothing. {self._why_unopened()}", self._idle_end)
        if not self._opener or self._opener["tag"] == "end":
            return
        wordings = [wording for case in self.slots[-1] for wording in case.wordings]
        if self._verse and not by_end and self.slots[-1][0].condition:
            self._verse.refuse_a_doubtful_reach(self._opener, wordings[-1])
        if not all(wording.is_blank for wording in (wordings if by_end else wordings[-1:])):
            return
        if self._opener["tag"] == "or":
            advice = "Put the other wording after it; for a wording of nothing, write [or] [end]."
        else:
            advice = (
                "Put its words after it, with no blank line between; or, to cover paragraphs "
                "or another [if ...], close each [if ...] with [endif]."
            )
        raise TextError(f"This [{self._opener['tag']}] rules no words. {advice}", self._opener)

    def _why_unopened(self) -> str:
        conditional = [slot for slot in self.slots if slot[0].condition]
        if not conditional:
            return "Take it out, or put an [if ...] before it."
        if conditional[-1][-1].wordings[-1].paragraph < self._paragraph:
            return _ONE_PARAGRAPH
        return f"The [if ...] before it is already closed. {_NO_NESTING}"


def _plain_mistakes(source: str, start: int) -> Iterator[TextError]:
    """Tags and placeholders that are wrong in themselves, however what went before is mended."""
    for token in _TOKEN.finditer(source, start):
        # The second < of <<if wet>> is no mistake of its own.
        if token[0] in BRACKETS and source[token.start() - 1] == token[0]:
            continue
        try:
            if token["tag"]:
                condition_of(token)
            elif token["breaks"] or token["paired"] or _may_name_something(token):
                continue
            elif near := near_tag(source, token.start()):
                yield TextError(near.advice, token)
            elif token["placeholder"] is not None:
                read_placeholder(token["placeholder"])
        except ValueError as error:
            yield TextError(str(error), token)


def condition_of(tag: re.Match[str]) -> Condition | None:
    """Raises ValueError."""
    name = tag["tag"]
    if name not in ("if", "elif"):
        return None
    if not tag["condition"].strip():
        raise ValueError(f"[{name}] needs a condition, as in [{name} wet].")
    return Condition(tag["condition"])


def _may_name_something(token: re.Match[str]) -> bool:
    """{if wet} cannot. {end} may show a variable, which is not known until all has been read."""
    found = PLACEHOLDER.fullmatch(token["placeholder"].strip()) if token["placeholder"] else None
    name = found["name"].lower() if found else ""
    return name.isidentifier() and not iskeyword(name)


def _closes_a_block(end: re.Match[str], slot: Slot) -> bool:
    """By where it stands, as against an [end] that only marks where [or] wordings start or stop."""
    before = end.string[max(0, end.start() - 80) : end.start()].rstrip(" \t")
    return before.endswith("\n" if is_tagged(slot) else ("\n", ".", "!", "?", '"', "”"))


def plain_words(source: str) -> str:
    """For a key whose words are the same all through the story. Raises ValueError for markup."""
    for token in _TOKEN.finditer(source):
        near = near_tag(source, token.start())
        closes = token["paired"] and token[0] not in CLOSER_OF
        if token["tag"] or token["breaks"] or closes or near or _may_name_something(token):
            raise TextError(
                f"This key takes plain words, so {(near.written if near else token[0])[:60]} would "
                "be shown as it stands. Put it in a scene's or a choice's `text`; "
                "for a real bracket or brace, write two.",
                token,
            )
    return _DOUBLED.sub(r"\1", source)
