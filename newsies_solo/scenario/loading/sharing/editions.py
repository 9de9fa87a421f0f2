"""Whether two scenarios of one id are editions of one adventure, and which is the later."""

import re
from difflib import SequenceMatcher

from newsies_solo.scenario.loading.headings import Heading
from newsies_solo.scenario.loading.sharing.names import words_of

_UNSIGNED = "Your name here"
"""The author of what `new` writes."""
_ALIKE = 0.9
_NUMBERED = re.compile(r"v?(\d{1,18}(?:[.-]\d{1,18})*)[-. ]?(.*)", re.IGNORECASE)


def _author(heading: Heading) -> str:
    return "" if heading.author == _UNSIGNED else heading.author


def byline(heading: Heading) -> str:
    """An author may have written a whole credit, like `After the book by Ann`."""
    author = _author(heading)
    return f"by {author}" if author and "by" not in words_of(author) else author


def credited(heading: Heading) -> str:
    """For a message: `The Hat (version 2, by Ann)`."""
    notes = filter(None, (heading.version and f"version {heading.version}", byline(heading)))
    return f"{heading.title} ({', '.join(notes)})".removesuffix(" ()")


def are_editions(one: Heading, other: Heading) -> bool:
    if one.extends != other.extends:
        return False
    return are_alike(one.title, other.title) and are_alike(_author(one), _author(other))


def are_alike(one: str, other: str) -> bool:
    """Of titles or authors: one adds words to the other, or mends its spelling."""
    ours, theirs = words_of(one), words_of(other)
    if set(ours) <= set(theirs) or set(theirs) <= set(ours):
        return True
    if [*filter(str.isdecimal, ours)] != [*filter(str.isdecimal, theirs)]:
        return False
    return SequenceMatcher(None, " ".join(ours), " ".join(theirs)).ratio() >= _ALIKE


def is_older(version: str, than: str) -> bool:
    """False unless both begin with numbers. 1.9 is older than 1.10, and 2.0-beta than 2.0."""
    ours, theirs = _rank(version), _rank(than)
    return bool(ours and theirs and ours < theirs)


def _rank(version: str) -> tuple[list[int], bool] | None:
    if not (found := _NUMBERED.match(version)):
        return None
    numbers = [int(digits) for digits in re.findall(r"\d+", found[1])]
    while numbers and not numbers[-1]:
        numbers.pop()
    return numbers, not found[2].lower().startswith(("alpha", "beta", "rc", "pre", "draft", "dev"))
