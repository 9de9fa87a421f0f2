"""What is wrong with a scenario, and where."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from newsies_solo.errors import NewsiesError, unknown
from newsies_solo.safe_text import defused

KeyPath = tuple[str | int, ...]


class Excerpt(NamedTuple):
    """Some words in a long text, and how often the same words stand before them."""

    words: str
    earlier: int = 0


class Fault(NamedTuple):
    """What is wrong with one value, before its place is known."""

    message: str
    lacks: str = ""
    """The name that stands for nothing, if that is what is wrong."""
    excerpt: Excerpt | None = None

    def at(self, file: Path, path: KeyPath) -> "Problem":
        return Problem(file, self.message, path, lacks=self.lacks, excerpt=self.excerpt)


def unknown_name(kind: str, name: str, known: Iterable[str]) -> Fault:
    return Fault(unknown(kind, name, known), lacks=name)


@dataclass(frozen=True)
class Problem:
    file: Path
    message: str
    path: KeyPath = ()
    line: int | None = None
    lacks: str = ""
    excerpt: Excerpt | None = None

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}" if self.line else str(self.file)
        return defused(f"{where}: {self.explained}".replace("\n", " "))

    @property
    def explained(self) -> str:
        return f"{self.keys}: {self.message}" if self.path else self.message

    @property
    def keys(self) -> str:
        """The path as a writer would count it, from 1."""
        return ".".join(str(key + 1) if isinstance(key, int) else key[:80] for key in self.path)


class ScenarioError(NewsiesError):
    """A scenario that cannot be loaded. The message gives the first of its problems."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        self.problems = list(problems)
        more = len(problems) - 1
        super().__init__(
            f"{problems[0]}"
            + (f" (And {more} more: `newsies-solo check` lists them.)" if more else "")
        )
