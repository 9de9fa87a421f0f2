"""Shows the masthead, and holds on to the keys, while Textual and the game are still loading.

It must import neither of them. For the same reason it cannot know the player's theme, and uses
the terminal's own colors. POSIX only.
"""

import os
import shutil
import sys
import termios
import tty
from contextlib import suppress
from typing import Any

from newsies_solo.tui.render import theme
from newsies_solo.tui.render.layout import SMALLEST_HEIGHT, SMALLEST_WIDTH, page_in
from newsies_solo.tui.render.lines import Line, Piece, gap, padded
from newsies_solo.tui.render.nameplate import band, nameplate

ENTER_THE_APP_SCREEN, _LEAVE_THE_APP_SCREEN = "\x1b[?1049h", "\x1b[?1049l"
_HIDE_THE_CURSOR, _SHOW_THE_CURSOR = "\x1b[?25l", "\x1b[?25h"
_OF_ANY_WORLD = "Going to Press"
"""Stands in where only loading would tell the masthead."""


def bare_masthead(masthead: str, motto: str, width: int, height: int) -> list[Line]:
    """The play screen's top rows, before there is a date or a place to put in them."""
    if width < SMALLEST_WIDTH or height < SMALLEST_HEIGHT:
        return []
    page, masthead = page_in(width, height), masthead or _OF_ANY_WORLD
    if not page.sidebars:
        return [band(padded([Piece(masthead)], page.width), page.x)]
    plate = nameplate(masthead, motto, page.width, height, ("", ""), [])
    return [[gap(page.x), *line] for line in plate]


def _printed(line: Line) -> str:
    return "".join(theme.style_of(ink, theme.COLORLESS).render(text) for text, ink, _ in line)


def _hold_the_keys(terminal: int) -> None:
    """Unechoed and unchanged, for the app to read. Only Ctrl+C acts at once."""
    modes = termios.tcgetattr(terminal)
    modes[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
    modes[tty.IFLAG] &= ~(termios.ICRNL | termios.IXON)
    for key in (termios.VSUSP, termios.VQUIT):
        modes[tty.CC][key] = os.fpathconf(terminal, "PC_VDISABLE")
    termios.tcsetattr(terminal, termios.TCSANOW, modes)


class FirstPaint:
    """Closing it puts the terminal back as it was, unless the app has taken over."""

    def __init__(self) -> None:
        self._terminal = sys.stdin.fileno()
        self._modes_before = termios.tcgetattr(self._terminal)
        self.showing = False

    def show(self, masthead: str, motto: str) -> None:
        lines = bare_masthead(masthead, motto, *shutil.get_terminal_size())
        rows = (f"\x1b[{row};1H{_printed(line)}" for row, line in enumerate(lines, 1))
        self.showing = True
        _hold_the_keys(self._terminal)
        print(ENTER_THE_APP_SCREEN, _HIDE_THE_CURSOR, *rows, sep="", end="", flush=True)

    def hand_over(self) -> list[Any]:
        """Returns the terminal's modes, which are now the caller's to restore."""
        self.showing = False
        return self._modes_before

    def close(self) -> None:
        if self.showing:
            with suppress(termios.error):  # The terminal may have closed.
                termios.tcsetattr(self._terminal, termios.TCSANOW, self.hand_over())
            print(_LEAVE_THE_APP_SCREEN, _SHOW_THE_CURSOR, sep="", end="", flush=True)
