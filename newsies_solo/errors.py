"""The faults that are the user's to mend, and so are reported without a traceback."""

from bisect import bisect
from collections.abc import Iterable
from difflib import get_close_matches

_MOST_COMPARED = 1_500


class NewsiesError(Exception):
    """A fault in something the user gave us. Its message is fit to show."""


def near_matches(wrong: str, known: Iterable[str]) -> list[str]:
    by_folded = {name.casefold(): name for name in known}
    folded = wrong.casefold()[:80]
    likely = list(by_folded)
    if len(likely) > _MOST_COMPARED:
        likely.sort()
        first = max(0, bisect(likely, folded) - _MOST_COMPARED // 2)
        likely = likely[first : first + _MOST_COMPARED]
    return [by_folded[name] for name in get_close_matches(folded, likely, n=3)]


def did_you_mean(wrong: str, known: Iterable[str]) -> str:
    """A sentence naming the near matches, with a leading space, or nothing if there are none."""
    near = near_matches(wrong, known)
    return f" Did you mean {' or '.join(map(repr, near))}?" if near else ""


def unknown(kind: str, wrong: str, known: Iterable[str], most_listed: int = 8) -> str:
    """Say that a name is unknown, with the near matches or, failing those, a short list."""
    names = sorted(known)
    hint = did_you_mean(wrong, names)
    if not hint and 0 < len(names) <= most_listed:
        hint = f" Choose from: {', '.join(names)}."
    return f"There is no {kind} called {wrong[:80]!r}.{hint}"
