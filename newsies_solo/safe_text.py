"""Text from players, authors and save files must stay text when a terminal shows it."""

import re

_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def control_character(text: str) -> str | None:
    """The first control character or lone surrogate, as U+001B. Tabs and newlines are text."""
    found = _UNSAFE.search(text)
    return f"U+{ord(found[0]):04X}" if found else None


def defused(text: str) -> str:
    """For echoing bad input in a message."""
    return _UNSAFE.sub("\ufffd", text)
