"""Commands that are printed for somebody to type or paste."""

import re
import shlex
import sys
from collections.abc import Iterable

# Every shell takes double quotes off. cmd.exe keeps single ones, and a backslash is plain there.
_BARE = re.compile(r"[\w./:=+-]+")
_BARE_ON_WINDOWS = re.compile(r"[\w./:=+\\-]+")
_LIVE_IN_DOUBLE_QUOTES = re.compile(r'["$`\\!]')


def _quoted(word: str, *, windows: bool) -> str:
    if (_BARE_ON_WINDOWS if windows else _BARE).fullmatch(word):
        return word
    if not windows and _LIVE_IN_DOUBLE_QUOTES.search(word):
        return shlex.quote(word)
    return f'"{word}"'


def command_line(words: Iterable[str], platform: str = sys.platform) -> str:
    return " ".join(_quoted(word, windows=platform == "win32") for word in words)
