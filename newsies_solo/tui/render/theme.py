"""The themes, and the inks that are mixed from them."""

from functools import cache
from typing import NamedTuple

from rich.style import Style

from newsies_solo.scenario.language.styled import Style as Emphasis
from newsies_solo.wording.entries import Tone
from newsies_solo.world.look import PALETTES, Colors

COLORLESS = "colorless"
"""The theme under NO_COLOR, which leaves the terminal its own ink and paper."""


def theme_name(setting: str, colors: Colors | None) -> str:
    """A world's colors are spelled out in it, so that the name alone says how to print."""
    return " ".join((setting, *(colors or ())))


@cache
def palette_of(theme: str) -> dict[str, str]:
    setting, *colors = theme.split()
    return Colors(*colors).shades(dark=setting == "dark") if colors else PALETTES[setting]


class Ink(NamedTuple):
    """Names its colors, so that type once set serves either theme."""

    color: str = "text"
    ground: str = "paper"
    bold: bool = False
    italic: bool = False
    underline: bool = False


TEXT = Ink()
BOLD = Ink(bold=True)
ITALIC = Ink(italic=True)
FADED = Ink("faded")
ASIDE = Ink("faded", italic=True)
RULE = Ink("rule")
ACCENT = Ink("accent", bold=True)
GOOD = Ink("good", bold=True)
BAD = Ink("bad")
DIE = Ink(ground="tile", bold=True)
DIE_EDGE = Ink("tile")
REVERSED = Ink("paper", "text", bold=True)
STAMP = Ink("paper", "accent", bold=True)

_TONES = {Tone.STRONG: BOLD, Tone.DIM: FADED, Tone.DIE: DIE, Tone.GOOD: GOOD, Tone.BAD: BAD}


def ink_for(tone: Tone, plain: Ink) -> Ink:
    return _TONES.get(tone, plain)


def stressed(ink: Ink, style: Emphasis) -> Ink:
    """Italics within italics are upright, and bold within bold is underlined."""
    if style & Emphasis.ITALIC:
        ink = ink._replace(italic=not ink.italic)
    if style & Emphasis.BOLD:
        ink = ink._replace(bold=True, underline=ink.bold)
    return ink


@cache
def style_of(ink: Ink, theme: str) -> Style:
    face = Style(bold=ink.bold or None, italic=ink.italic or None, underline=ink.underline or None)
    if theme == COLORLESS:
        solid = ink.ground not in ("paper", "wash")
        return face + Style(reverse=solid or None, dim=ink.color in ("faded", "rule") or None)
    palette = palette_of(theme)
    return face + Style(color=palette[ink.color], bgcolor=palette[ink.ground])
