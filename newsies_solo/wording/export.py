"""A run's journal as Markdown, or as one self-contained page of HTML."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby
from pathlib import Path

from newsies_solo.scenario.language.spacing import respaced
from newsies_solo.wording.entries import Entry, Kind, Span, Tone

_SMALL_PRINT = (Kind.DICE, Kind.LEDGER, Kind.FOLDED_DICE, Kind.FOLDED_LEDGER, Kind.LINE)
_SPECIAL = re.compile(r"[\\`*_\[\]<>&|~$#{}]|(?<=:)/|(?<=www)\.|@")
_OPENS_A_BLOCK = re.compile(r"^(\d*)([.)+=-])")


def _literal(text: str) -> str:
    return _OPENS_A_BLOCK.sub(r"\1\\\2", _SPECIAL.sub(r"\\\g<0>", respaced(text)))


def markdown(title: str, entries: Iterable[Entry]) -> str:
    blocks = [f"# {_literal(title)}"]
    shapes = {
        Kind.HEADLINE: "## {}",
        Kind.HEADING: "### {}",
        Kind.DAY: "**{}**",
        Kind.THE_END: "**{}**",
        Kind.ANSWER: "> **{}**",
        Kind.GOAL: "*{}*",
        Kind.CLUE: "*{}*",
        Kind.NOTICE: "*{}*",
    }
    for small, group in groupby(entries, lambda entry: entry.kind in _SMALL_PRINT):
        if small:
            blocks.append("\n".join(f"- {_literal(entry.text)}" for entry in group))
        else:
            blocks += [shapes.get(one.kind, "{}").format(_literal(one.text)) for one in group]
    return "\n\n".join(blocks) + "\n"


def _span(span: Span) -> str:
    text = escape(span.text)
    return text if span.tone is Tone.PLAIN else f'<span class="{span.tone}">{text}</span>'


def _elements(entries: Iterable[Entry]) -> Iterator[str]:
    for entry in entries:
        tag = {Kind.HEADLINE: "h2", Kind.HEADING: "h3"}.get(entry.kind, "p")
        yield f'<{tag} class="{entry.kind}">{"".join(map(_span, entry.spans))}</{tag}>'


def html(title: str, entries: Iterable[Entry]) -> str:
    """It loads nothing and runs nothing."""
    style = Path(__file__).with_name("journal.css").read_text("utf-8")
    lines = [
        "<!DOCTYPE html>",
        '<html lang="en">',
        '<head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(title)}</title>",
        f"<style>\n{style}</style></head>",
        f"<body><h1>{escape(title)}</h1>",
        '<input type="checkbox" id="dice" checked><label for="dice">Show the dice</label>',
        "<main>",
        *_elements(entries),
        "</main></body></html>",
    ]
    return "\n".join(lines) + "\n"
