"""Entries as the page gets them: words, and never markup."""

from collections.abc import Iterable
from dataclasses import dataclass

from newsies_solo.scenario.language.styled import Style
from newsies_solo.wording.entries import Entry, Kind, Span, Tone, by_style


@dataclass
class Words:
    text: str
    tone: Tone
    italic: bool
    bold: bool
    verse: bool


@dataclass
class Paragraph:
    kind: Kind
    words: list[Words]


def words_of(spans: Iterable[Span]) -> list[Words]:
    return [
        Words(text, tone, Style.ITALIC in style, Style.BOLD in style, Style.VERSE in style)
        for text, tone, style in by_style(spans)
    ]


def styled_words(text: str) -> list[Words]:
    return words_of([Span(text)])


def paragraphs(entries: Iterable[Entry]) -> list[Paragraph]:
    return [Paragraph(one.kind, words_of(one.spans)) for one in entries if one.text]
