"""Finds two values that TOML has read as one, because the quotes between them have curled.

In `["rope”, “lamp"]` the straight quotes that are left make a pair, so the parser sees no fault.
"""

import re
from collections.abc import Iterator

from newsies_solo.scenario.problems import KeyPath

CURLY = 'Curly quotes cannot open or close text. Use straight ones, like "these".'
_CURLED = "[“”‘’]"
_TO_THE_NEXT_KEY = rf"{_CURLED}[ \]}}]*+,[^“”‘’\n]*= *+[\[ ]*+{_CURLED}"
_TO_THE_NEXT_MEMBER = rf"^[^“”‘’„]+{_CURLED} *, *{_CURLED}"
CURLED_TRIPLE = r"""(?!"{3}|'{3})[“”"‘’']{3}"""
_TO_THE_NEXT_TEXT = rf"(?m)^[ \t]*+[\w.]++ *= *{CURLED_TRIPLE}"
_SIGN_OF_ONE = rf"{_CURLED}(?:[ \]}}]*+,|[“”\"‘’'])|[\"']{_CURLED}"


def may_run_on(text: str) -> bool:
    """For a whole file, which is far quicker than looking at each of its values."""
    return not text.isascii() and bool(re.search(_SIGN_OF_ONE, text))


def run_on(value: object, path: KeyPath = ()) -> Iterator[KeyPath]:
    if isinstance(value, dict | list):
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            yield from run_on(member, (*path, key))
    elif isinstance(value, str) and not value.isascii():
        shapes = [_TO_THE_NEXT_KEY, _TO_THE_NEXT_TEXT]
        shapes += [_TO_THE_NEXT_MEMBER] if isinstance(path[-1], int) else []
        if any(re.search(shape, value) for shape in shapes):
            yield path
