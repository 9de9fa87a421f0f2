"""Big letters, for nameplates and banner headlines, and a woodcut to go with them."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import tomli
from rich.cells import cell_len, set_cell_size

from newsies_solo.tui.render.lines import Line, Piece, centered, wrap
from newsies_solo.tui.render.theme import BOLD, RULE, TEXT, Ink

_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
_DOTS_HIGH = 6


@cache
def _letters() -> dict[str, list[str]]:
    return tomli.loads(Path(__file__).with_name("banner.toml").read_text("utf-8"))


def can_display(words: str) -> bool:
    return bool(words.strip()) and set(words.upper()) <= _letters().keys()


def _dots(words: str) -> list[str]:
    glyphs = [_letters()[letter] for letter in words.upper()]
    # Each letter takes whole cells, so that it looks the same wherever it falls.
    return [
        "".join(glyph[y] + "." * (2 - len(glyph[y]) % 2) for glyph in glyphs)[:-1]
        for y in range(_DOTS_HIGH)
    ]


@cache
def display(words: str) -> tuple[str, ...]:
    """Three rows high."""
    dots = [row + "." for row in _dots(words)]
    return tuple(
        "".join(
            _QUADRANTS[
                sum(1 << n for n, dot in enumerate(top[x : x + 2] + low[x : x + 2]) if dot == "#")
            ]
            for x in range(0, len(top), 2)
        )
        for top, low in zip(dots[::2], dots[1::2], strict=True)
    )


def poster(words: str) -> list[str]:
    """Six rows high."""
    return [row.replace("#", "█").replace(".", " ") for row in _dots(words)]


def skyline(rows: Sequence[str], width: int) -> list[Line]:
    tile = max([1, *map(cell_len, rows)])
    repeated = (set_cell_size(row, tile) * (width // tile + 1) for row in rows)
    return [[Piece(set_cell_size(row, width), RULE)] for row in repeated]


def spaced(words: str) -> str:
    return " ".join(words.upper())


def capitals(words: str, width: int, ink: Ink = BOLD) -> list[Line]:
    """Centered, and letterspaced if there is room."""
    if words.isascii() and len(words) * 2 <= width:
        return [centered([Piece(spaced(words), ink)], width)]
    return [centered(line, width) for line in wrap([Piece(words.upper(), ink)], width)]


def _decks(words: str, width: int) -> list[str]:
    decks: list[str] = []
    for word in words.split():
        if decks and len(display(f"{decks[-1]} {word}")[0]) <= width:
            decks[-1] += f" {word}"
        else:
            decks.append(word)
    return decks


def banner(words: str, width: int, most_decks: int = 2) -> list[Line]:
    """In display letters if the case has them all and they fit, and otherwise in capitals."""
    if not can_display(words):
        return capitals(words, width)
    decks = _decks(words, width)
    if len(decks) > most_decks or any(len(display(deck)[0]) > width for deck in decks):
        return capitals(words, width)
    # As even as they can be, so that no word is left by itself.
    tries = (_decks(words, narrower) for narrower in range(width // len(decks), width, 4))
    decks = next((even for even in tries if len(even) == len(decks)), decks)
    rows = [row for deck in decks for row in ("", *display(deck))][1:]
    return [centered([Piece(row, TEXT)], width) for row in rows]
