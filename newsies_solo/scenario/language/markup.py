"""Reads the [if] tags, [or] wordings and {placeholders} of story text, and refuses mistakes."""

import re
from dataclasses import dataclass, field
from keyword import iskeyword

from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.near_tags import BRACKETS, near_tag
from newsies_solo.scenario.language.placeholders import PLACEHOLDER, Placeholder, read_placeholder
from newsies_solo.scenario.language.spacing import END, TAG
from newsies_solo.scenario.problems import Excerpt

_TOKEN = re.compile(
    r"(?P<escape>\{\{|\}\}|\[\[)"
    r"|\[(?P<tag>(?:if|elif)(?=\s)|(?:else|or|end)(?=\]))(?P<condition>[^\[\]]*)\]"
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
    "begin each with its own [if ...]."
)
_NO_NESTING = "Tags do not nest: join conditions with `and`."


@dataclass(eq=False)
class Wording:
    paragraph: int
    parts: list[str | Placeholder] = field(default_factory=list)
    placeholders: list[Placeholder] = field(default_factory=list)
    """Those among its parts."""

    def add(self, part: str | Placeholder) -> None:
        self.parts.append(part)
        if isinstance(part, Placeholder):
            self.placeholders.append(part)

    @property
    def is_blank(self) -> bool:
        return all(
            isinstance(part, str) and not part.strip(TAG + END).strip() for part in self.parts
        )


@dataclass
class Clause:
    condition: Condition | None
    wordings: list[Wording]


Slot = list[Clause]
"""Shows the first of its cases that holds."""


class TextError(ValueError):
    """Knows where in a long text the mistake stands."""

    def __init__(self, message: str, token: re.Match[str]) -> None:
        super().__init__(message)
        words = token[0].strip().partition("\n")[0]
        self.excerpt = Excerpt(words, token.string.count(words, 0, token.start()))


def read_slots(source: str) -> list[Slot]:
    """Raises TextError."""
    if swallowed := _A_KEY.search(source):
        raise TextError(
            'This line is inside the text, and would be shown. Close the text with """ above it.',
            swallowed,
        )
    return _Reader(source).slots


class _Reader:
    def __init__(self, source: str) -> None:
        self.slots: list[Slot] = []
        self._paragraph = 0
        self._wording: Wording | None = None
        """The one being read. None at the head of a paragraph."""
        self._opener: re.Match[str] | None = None
        """The tag that began the last wording, if one did."""
        self._idle_end: re.Match[str] | None = None
        """An [end] that closed nothing, and so is a mistake unless it begins [or] wordings."""
        self._left_open = False
        """Whether the last [if] was closed only by the end of its paragraph."""
        start = 0
        for gap in PARAGRAPH_BREAK.finditer(source):
            self._read_paragraph(source, start, gap.start())
            start = gap.end()
        self._read_paragraph(source, start, len(source))
        self._close_slot(by_end=False)

    def _read_paragraph(self, source: str, position: int, end: int) -> None:
        self._paragraph += 1
        self._wording = None
        for token in _TOKEN.finditer(source, position, end):
            self._add(source[position : token.start()])
            position = token.end()
            try:
                self._read_token(token)
            except TextError:
                raise
            except ValueError as error:
                raise TextError(str(error), token) from None
        self._add(source[position:end])

    def _read_token(self, token: re.Match[str]) -> None:
        if token["tag"]:
            self._read_tag(token)
            return
        ruling = self.slots[-1][0].condition if self._wording else None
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

    def _add(self, part: str | Placeholder) -> None:
        if self._wording is None:
            if isinstance(part, str) and not part.strip():
                return
            self._close_slot(by_end=False)
            self._left_open |= bool(self.slots and self.slots[-1][0].condition)
            self._wording, self._opener = Wording(self._paragraph), None
            self.slots.append([Clause(None, [self._wording])])
        self._wording.add(part)

    def _read_tag(self, token: re.Match[str]) -> None:
        tag = token["tag"]
        wording = Wording(self._paragraph, [END if tag == "end" else TAG])
        if tag in ("if", "elif") and not token["condition"].strip():
            raise ValueError(f"[{tag}] needs a condition, as in [{tag} wet].")
        case = Clause(Condition(token["condition"]) if tag in ("if", "elif") else None, [wording])
        slot = self.slots[-1] if self.slots else []
        if tag == "or":
            if not slot or (not _is_tagged(slot) and slot[0].wordings[0].is_blank):
                raise ValueError("[or] must come straight after the words that it rewords.")
            slot[-1].wordings.append(wording)
            self._idle_end = None
        elif tag in ("if", "end"):
            self._close_slot(by_end=tag == "end")
            if tag == "end" and self._left_open and _closes_a_block(token, slot):
                raise ValueError(f"This [end] is too far from its [if ...]. {_ONE_PARAGRAPH}")
            self._left_open &= tag == "end"
            if tag == "end" and not _is_tagged(slot):
                self._idle_end = token
            self.slots.append([case])
        elif slot and slot[-1].condition:
            slot.append(case)
        elif slot[1:]:
            raise ValueError(f"[{tag}] cannot follow an [else]. {_NO_NESTING}")
        else:
            raise ValueError(f"This [{tag}] follows no [if ...]. {self._why_unopened()}")
        self._wording, self._opener = wording, token

    def _close_slot(self, *, by_end: bool) -> None:
        if self._idle_end:
            raise TextError(f"This [end] closes nothing. {self._why_unopened()}", self._idle_end)
        if not self._opener or self._opener["tag"] == "end":
            return
        wordings = [wording for case in self.slots[-1] for wording in case.wordings]
        if not all(wording.is_blank for wording in (wordings if by_end else wordings[-1:])):
            return
        if self._opener["tag"] == "or":
            advice = "Put the other wording after it; for a wording of nothing, write [or] [end]."
        else:
            advice = f"Put its words after it, with no blank line between. {_NO_NESTING}"
        raise TextError(f"This [{self._opener['tag']}] rules no words. {advice}", self._opener)

    def _why_unopened(self) -> str:
        conditional = [slot for slot in self.slots if slot[0].condition]
        if not conditional:
            return "Take it out, or put an [if ...] before it."
        if conditional[-1][-1].wordings[-1].paragraph < self._paragraph:
            return _ONE_PARAGRAPH
        return f"The [if ...] before it is already closed. {_NO_NESTING}"


def _may_name_something(token: re.Match[str]) -> bool:
    """{if wet} cannot. {end} may show a variable, which is not known until all has been read."""
    found = PLACEHOLDER.fullmatch(token["placeholder"].strip()) if token["placeholder"] else None
    name = found["name"].lower() if found else ""
    return name.isidentifier() and not iskeyword(name)


def _closes_a_block(end: re.Match[str], slot: Slot) -> bool:
    """By where it stands, as against an [end] that only marks where [or] wordings start or stop."""
    before = end.string[max(0, end.start() - 80) : end.start()].rstrip(" \t")
    return before.endswith("\n" if _is_tagged(slot) else ("\n", ".", "!", "?", '"', "”"))


def _is_tagged(slot: Slot) -> bool:
    return bool(slot) and (slot[0].condition is not None or len(slot[0].wordings) > 1)


def plain_words(source: str) -> str:
    """For a key whose words are the same all through the story. Raises ValueError for markup."""
    for token in _TOKEN.finditer(source):
        near = near_tag(source, token.start())
        if token["tag"] or near or _may_name_something(token):
            raise TextError(
                f"This key takes plain words, so {(near.written if near else token[0])[:60]} would "
                "be shown as it stands. Put it in a scene's or a choice's `text`; "
                "for a real bracket or brace, write two.",
                token,
            )
    return _DOUBLED.sub(r"\1", source)
