"""The game master's stock of lines, each with several wordings."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import tomli

from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.grammar import Subject
from newsies_solo.scenario.language.text import Text


@cache
def stock() -> dict[str, list[str]]:
    """From the files in stock/, where each name has one or more wordings."""
    return {
        name: wordings
        for file in Path(__file__).with_name("stock").glob("*.toml")
        for name, wordings in tomli.loads(file.read_text("utf-8")).items()
    }


_parsed = cache(Text)


class _Blanks:
    def __init__(self, values: Mapping[str, Subject | str | None]) -> None:
        self._values = values

    def holds(self, condition: Condition | None) -> bool:
        return condition is None or all(self._values.get(name) for name in condition.names)

    def subject(self, name: str) -> Subject | None:
        value = self._values.get(name)
        return value if isinstance(value, Subject) else None

    def shown(self, name: str) -> str:
        value = self._values[name]
        return value if isinstance(value, str) else str(value)

    def number(self, name: str) -> int:
        return int(self.shown(name))

    def money(self, amount: int) -> str:
        raise NotImplementedError("A sum comes to a stock line in words, as its `thing`.")


def worded(wording: str, **values: Subject | str | None) -> str:
    """In it, [if whom] asks only whether that value was given."""
    return _parsed(wording).render(_Blanks(values))


def line(name: str, turn: int, **values: Subject | str | None) -> str:
    """Wordings are taken in turn."""
    wordings = stock()[name]
    return worded(wordings[turn % len(wordings)], **values)


class Voice:
    """Tells one passage, so that a line which is needed again has its next wording."""

    def __init__(self, turn: int) -> None:
        self._turn = turn
        self._said: Counter[str] = Counter()
        self.named: dict[Subject, None] = {}
        """All who have been spoken of, in order."""

    def line(self, name: str, **values: Subject | str | None) -> str:
        return self.line_at(None, name, (), **values)

    def line_at(
        self, turn: int | None, name: str, own: Sequence[str], **values: Subject | str | None
    ) -> str:
        """At a turn of its own, if it has one. A world's `own` wordings replace the stock ones."""
        self.named.update({one: None for one in values.values() if isinstance(one, Subject)})
        return worded(self.pick(name, own or stock()[name], turn), **values)

    def pick(self, name: str, wordings: Sequence[str], turn: int | None = None) -> str:
        self._said[name] += 1
        return wordings[((self._turn if turn is None else turn) + self._said[name]) % len(wordings)]
