"""Story text: paragraphs with [if] tags, [or] variants and {placeholders}."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, Protocol

from newsies_solo.scenario.conditions import Condition
from newsies_solo.scenario.grammar import FORMS, Subject, capital

_TOKEN = re.compile(
    r"(?P<escape>\{\{|\}\}|\[\[)"
    r"|\[(?P<tag>(?:if|elif)(?= )|(?:else|or|end)(?=\]))(?P<condition>[^\[\]]*)\]"
    r"|\{(?P<placeholder>[^{}]*)\}"
    r"|(?P<stray>[{}]|\[(?:if|elif|else if) )"
)
_PLACEHOLDER = re.compile(
    r"(?P<name>\w+)(?:\.(?P<form>\w+)|(?P<owns>['’]s))?(?:(?P<joint>[ :])(?P<verb>[\w'|]+))?"
)
_OF_A_PERSON = frozenset({"", "name", "'s", *FORMS})


class Placeholder(NamedTuple):
    """{name}, {name.form}, {name's}, {name verb}, or {name:verb} for the verb alone."""

    name: str
    form: str
    verb: str
    verb_only: bool
    capitalized: bool

    @property
    def speaks_of_a_person(self) -> bool:
        """Whether its shape makes sense only if the name is a person's."""
        return bool(self.verb) or self.form in (*FORMS, "'s")

    @property
    def value_name(self) -> str:
        return f"{self.name}.{self.form}" if self.form else self.name


class Scope(Protocol):
    """What text needs to know about the game."""

    def holds(self, condition: Condition | None) -> bool: ...
    def subject(self, name: str) -> Subject | None: ...
    def shown(self, name: str) -> str: ...


@dataclass
class _Wording:
    paragraph: int
    parts: list[str | Placeholder] = field(default_factory=list)


@dataclass
class _Case:
    condition: Condition | None
    wordings: list[_Wording]


def _placeholder(source: str) -> Placeholder:
    found = _PLACEHOLDER.fullmatch(source.strip())
    if not found:
        raise ValueError(
            f"{{{source[:40]}}} is not a placeholder. They look like {{hero}}, {{actor.them}} or "
            "{friend runs}; for a real brace, write two."
        )
    name = found["name"]
    form = "'s" if found["owns"] else found["form"] or ""
    return Placeholder(
        name.lower(), form, found["verb"] or "", found["joint"] == ":", name[0].isupper()
    )


class Text:
    """Parsed text: a row of slots, each showing the first of its cases that holds."""

    def __init__(self, source: str) -> None:
        self.source = source
        self._slots: list[list[_Case]] = []
        for number, paragraph in enumerate(re.split(r"\n\s*\n", source.strip())):
            self._read(number, " ".join(paragraph.split()))
        # Most labels and many passages never vary.
        self.fixed = "" if _TOKEN.search(source) else "\n\n".join(map(str, self._parts()))

    def __repr__(self) -> str:
        return f"Text({self.source[:40]!r})"

    def _read(self, number: int, paragraph: str) -> None:
        wording: _Wording | None = None
        position = 0

        def add(part: str | Placeholder) -> None:
            nonlocal wording
            if wording is None:
                wording = self._open("end", "", number)
            wording.parts.append(part)

        for token in _TOKEN.finditer(paragraph):
            if token.start() > position:
                add(paragraph[position : token.start()])
            position = token.end()
            if token["escape"]:
                add(token["escape"][0])
            elif token["tag"]:
                wording = self._open(token["tag"], token["condition"], number)
            elif token["stray"] in ("{", "}"):
                raise ValueError(f"A {token['stray']} has no partner. For a real brace, write two.")
            elif token["stray"]:
                raise ValueError("Write a tag as [if ...], [elif ...] or [else], with its ].")
            else:
                add(_placeholder(token["placeholder"]))
        if position < len(paragraph):
            add(paragraph[position:])

    def _open(self, tag: str, condition: str, paragraph: int) -> _Wording:
        wording = _Wording(paragraph)
        case = _Case(Condition(condition) if tag in ("if", "elif") else None, [wording])
        last = self._slots[-1][-1] if self._slots else None
        if tag in ("if", "end"):
            self._slots.append([case])
        elif tag == "or" and last:
            last.wordings.append(wording)
        elif last and last.condition:
            self._slots[-1].append(case)
        else:
            before = "some text" if tag == "or" else "an [if ...] or [elif ...]"
            raise ValueError(f"[{tag}] must come straight after {before}.")
        return wording

    def conditions(self) -> Iterator[Condition]:
        return (case.condition for slot in self._slots for case in slot if case.condition)

    def _parts(self) -> Iterator[str | Placeholder]:
        cases = (case for slot in self._slots for case in slot)
        return (part for case in cases for wording in case.wordings for part in wording.parts)

    def placeholders(self) -> Iterator[Placeholder]:
        return (part for part in self._parts() if isinstance(part, Placeholder))

    def word_count(self) -> int:
        """Of every case and variant together."""
        return sum(
            len(re.findall(r"\w\S*", part)) if isinstance(part, str) else 1
            for part in self._parts()
        )

    def render(self, scope: Scope, variant: int = 0) -> str:
        """Paragraphs, parted by blank lines. Variants are taken in turn as `variant` counts up."""
        if self.fixed:
            return self.fixed
        pieces: list[int | str] = []
        for slot in self._slots:
            for case in slot:
                if case.condition is None or scope.holds(case.condition):
                    wording = case.wordings[variant % len(case.wordings)]
                    pieces.append(wording.paragraph)
                    for part in wording.parts:
                        pieces.append(part if isinstance(part, str) else _filled(part, scope))
                    break
        return _joined(tuple(pieces))


@lru_cache(maxsize=1 << 13)
def _joined(pieces: tuple[int | str, ...]) -> str:
    """A number says which paragraph the words after it belong to."""
    paragraphs: dict[int, list[str]] = {}
    for piece in pieces:
        if isinstance(piece, int):
            words = paragraphs.setdefault(piece, [])
        else:
            words.append(piece)
    tidied = [" ".join("".join(parts).split()) for parts in paragraphs.values()]
    return "\n\n".join(filter(None, tidied))


def _filled(placeholder: Placeholder, scope: Scope) -> str:
    name, form, verb, verb_only, capitalized = placeholder
    subject = scope.subject(name) if form in _OF_A_PERSON else None
    if subject is None:
        words = scope.shown(placeholder.value_name)
    elif not verb:
        words = subject.word(form)
    elif verb_only:
        words = subject.verb(verb, form)
    else:
        words = f"{subject.word(form)} {subject.verb(verb, form)}"
    return capital(words) if capitalized else words
