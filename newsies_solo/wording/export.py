"""A run's journal as Markdown, or as one self-contained page of HTML."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby
from pathlib import Path

from newsies_solo.scenario.language.spacing import respaced
from newsies_solo.scenario.language.styled import Style, parted, runs
from newsies_solo.wording.entries import Entry, Kind, Span, Tone
from newsies_solo.world.colors import is_darker
from newsies_solo.world.look import Colors, Look

_SMALL_PRINT = (Kind.DICE, Kind.LEDGER, Kind.FOLDED_DICE, Kind.FOLDED_LEDGER, Kind.LINE)
_SPECIAL = re.compile(r"[\\`*_\[\]<>&|~$#{}]|(?<=:)/|(?<=www)\.|@")
_OPENS_A_BLOCK = re.compile(r"^(\d*)([.)+=-])")
_KEPT_SPACES = re.compile("^ +| {2,}")
_CSS_COLORS = {"paper": "paper", "ink": "text", "faint": "faded", "red": "accent", "green": "good"}
_STRESSES = {Style.ITALIC: ("*", "em"), Style.BOLD: ("**", "strong")}


def _literal(text: str) -> str:
    return _OPENS_A_BLOCK.sub(r"\1\\\2", _SPECIAL.sub(r"\\\g<0>", respaced(text)))


def _marked_up(entry: Entry, *, tags: bool) -> str:
    """`tags` is for an entry that stands between asterisks of its own."""
    if not any(span.style or "\n" in span.text for span in entry.spans):
        return _literal(entry.text)
    lines = [_marked_up_line(line, tags=tags) for line in parted(entry.styled_text, "\n")]
    # A backslash or two spaces would do in a paragraph, but not in every list, quote or heading.
    return "<br>".join(lines)


def _marked_up_line(line: str, *, tags: bool) -> str:
    """Asterisks take effect only at the edge of a word, so elsewhere it is HTML's tags."""
    stretches = list(runs(line))
    marked = ""
    for place, (words, style) in enumerate(stretches):
        text = _SPECIAL.sub(r"\\\g<0>", words)
        if stresses := [one for one in _STRESSES if one & style]:
            before = stretches[place - 1] if place else (" ", Style.NONE)
            after = stretches[place + 1] if stretches[place + 1 :] else (" ", Style.NONE)
            edges = before[0][-1] + after[0][0]
            touches = (before[1] | after[1]) & ~Style.VERSE or words != words.strip()
            for one in stresses:
                stars, tag = _STRESSES[one]
                clear = not (tags or touches or edges.strip(' .,;:!?"()'))
                text = f"{stars}{text}{stars}" if clear else f"<{tag}>{text}</{tag}>"
        marked += text
    spaced = _KEPT_SPACES.sub(lambda spaces: "&nbsp;" * len(spaces[0]), marked)
    return _OPENS_A_BLOCK.sub(r"\1\\\2", spaced)


def _masthead(look: Look | None) -> list[str]:
    """That of a story's own world, if it has one."""
    return [look.heading] if look and look.is_own else []


def markdown(title: str, entries: Iterable[Entry], look: Look | None = None) -> str:
    blocks = [f"# {_literal(title)}", *(f"*{_literal(words)}*" for words in _masthead(look))]
    shapes = {
        Kind.HEADLINE: "## {}",
        Kind.HEADING: "### {}",
        Kind.DAY: "**{}**",
        Kind.THE_END: "**{}**",
        Kind.ANSWER: "> **{}**",
        Kind.OWN_WORDS: "> *{}*",
        Kind.GOAL: "*{}*",
        Kind.CLUE: "*{}*",
        Kind.NOTICE: "*{}*",
    }
    for small, group in groupby(entries, lambda entry: entry.kind in _SMALL_PRINT):
        if small:
            blocks.append("\n".join(f"- {_marked_up(one, tags=False)}" for one in group))
        else:
            blocks += [
                shapes.get(one.kind, "{}").format(_marked_up(one, tags=one.kind in shapes))
                for one in group
            ]
    return "\n\n".join(blocks) + "\n"


def _span(span: Span) -> str:
    text = escape(span.text).replace("\n", "<br>")
    for style, (_, tag) in _STRESSES.items():
        text = f"<{tag}>{text}</{tag}>" if span.style & style else text
    return text if span.tone is Tone.PLAIN else f'<span class="{span.tone}">{text}</span>'


def _lines(entry: Entry) -> Iterator[list[Span]]:
    line: list[Span] = []
    for span in entry.spans:
        for place, words in enumerate(span.text.split("\n")):
            if place:
                yield line
                line = []
            line += [span._replace(text=words)] if words else []
    yield line


def _inside(entry: Entry) -> str:
    """A line of verse is a box of its own, so that it hangs if it has to be turned over."""
    if not any(span.style & Style.VERSE for span in entry.spans):
        return "".join(map(_span, entry.spans))
    boxes = []
    for line in _lines(entry):
        kind = "verse" if line and line[0].style & Style.VERSE else "unversed"
        boxes.append(f'<span class="{kind}">{"".join(map(_span, line))}</span>')
    return "\n".join(boxes)


def _elements(entries: Iterable[Entry]) -> Iterator[str]:
    for entry in entries:
        tag = {Kind.HEADLINE: "h2", Kind.HEADING: "h3"}.get(entry.kind, "p")
        yield f'<{tag} class="{entry.kind}">{_inside(entry)}</{tag}>'


def _in_colors(colors: Colors) -> str:
    """The author's way round, unless the reader's browser asks for dark paper."""

    def root(*, dark: bool) -> str:
        shades = colors.shades(dark=dark)
        return " ".join(f"--{name}: {shades[shade]};" for name, shade in _CSS_COLORS.items())

    return (
        f"@media screen {{ :root {{ {root(dark=is_darker(colors.paper, colors.ink))} }} }}\n"
        f"@media screen and (prefers-color-scheme: dark) {{ :root {{ {root(dark=True)} }} }}\n"
    )


def html(title: str, entries: Iterable[Entry], look: Look | None = None) -> str:
    """It loads nothing and runs nothing."""
    style = Path(__file__).with_name("journal.css").read_text("utf-8")
    style += _in_colors(look.colors) if look and look.colors else ""
    lines = [
        "<!DOCTYPE html>",
        '<html lang="en">',
        '<head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(title)}</title>",
        f"<style>\n{style}</style></head>",
        f"<body><h1>{escape(title)}</h1>",
        *(f'<p class="day">{escape(words)}</p>' for words in _masthead(look)),
        '<input type="checkbox" id="dice" checked><label for="dice">Show the dice</label>',
        "<main>",
        *_elements(entries),
        "</main></body></html>",
    ]
    return "\n".join(lines) + "\n"
