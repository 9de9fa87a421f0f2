"""The palettes, as themes for the little that Textual draws itself."""

from dataclasses import replace

from textual.theme import BUILTIN_THEMES, Theme

from newsies_solo.tui.render.theme import COLORLESS, palette_of


def colorless_theme() -> Theme:
    plain = BUILTIN_THEMES["ansi-dark"]
    cursor = {"input-cursor-text-style": "reverse"}
    return replace(plain, name=COLORLESS, variables=plain.variables | cursor)


def textual_theme(name: str) -> Theme:
    palette = palette_of(name)
    return Theme(
        name=name,
        dark=name.startswith("dark"),
        primary=palette["accent"],
        foreground=palette["text"],
        background=palette["paper"],
        surface=palette["wash"],
        panel=palette["tile"],
        error=palette["bad"],
        success=palette["good"],
    )
