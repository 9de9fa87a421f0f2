"""Reads a text that uses [endif], in which conditions nest and may cover several paragraphs.

There every [if] has an [endif] of its own, so none can take one that was meant for another.
"""

import re
from typing import NamedTuple

from newsies_solo.scenario import limits
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.layout import PARAGRAPH
from newsies_solo.scenario.language.markup import TextReader, condition_of
from newsies_solo.scenario.language.placeholders import Placeholder
from newsies_solo.scenario.language.slots import Clause, Slot, TextError, Wording
from newsies_solo.scenario.language.spacing import END, TAG

_EACH_ITS_OWN = "In a text that has an [endif], every [if ...] needs its own."


class _Block(NamedTuple):
    opener: re.Match[str]
    slot: Slot
    outside: list[Slot]


class BlockReader(TextReader):
    """A blank line is a mark among the words here, so that it is hidden with those around it."""

    def __init__(self, source: str) -> None:
        self._blocks: list[_Block] = []
        self._gap = False
        """A blank line has been read, and has not yet been given to any words."""
        super().__init__(source)

    @property
    def _ruling(self) -> Condition | None:
        return self._blocks[-1].slot[0].condition if self._blocks else None

    def _begin_paragraph(self) -> None:
        self._wording, self._gap = None, True

    def _add(self, part: str | Placeholder) -> None:
        super()._add(part)
        if self._wording:
            self._keep_the_gap(len(self.slots) - 1)

    def _keep_the_gap(self, place: int) -> None:
        """In a slot of its own, so that no [or] takes it for part of a wording."""
        if self._gap:
            self._gap = False
            self.slots.insert(place, [Clause(None, [Wording(self._paragraph, [PARAGRAPH])])])

    def _read_tag(self, token: re.Match[str]) -> None:
        tag = token["tag"]
        if tag in ("or", "end"):
            super()._read_tag(token)
            if tag == "or" and self._gap:
                self._gap = False
                self._add(PARAGRAPH)
            self._keep_the_gap(len(self.slots) - 1)
            return
        self._close_slot(by_end=tag == "endif")
        self._keep_the_gap(len(self.slots))
        if tag == "if":
            self._open(token)
        elif not self._blocks:
            what = "closes" if tag == "endif" else "follows"
            raise ValueError(f"This [{tag}] {what} no [if ...]. Take it out, or put one before it.")
        elif tag == "endif":
            self._close()
        elif self._blocks[-1].slot[-1].condition is None:
            raise ValueError(f"[{tag}] cannot follow an [else]. {_EACH_ITS_OWN}")
        if tag != "endif":
            clause = Clause(condition_of(token), [Wording(self._paragraph)], token.span())
            self._blocks[-1].slot.append(clause)
            self.slots = clause.inner
        self._begin_slot(END if tag == "endif" else TAG)

    def _open(self, token: re.Match[str]) -> None:
        if len(self._blocks) == limits.TAG_DEPTH:
            raise ValueError(f"Tags nest at most {limits.TAG_DEPTH} deep. {_EACH_ITS_OWN}")
        self._blocks.append(_Block(token, [], self.slots))
        self.slots.append(self._blocks[-1].slot)

    def _close(self) -> None:
        opener, slot, self.slots = self._blocks.pop()
        if all(clause.is_blank for clause in slot):
            raise TextError("This [if] rules no words. Put them before its [endif].", opener)

    def _finish(self) -> None:
        super()._finish()
        if self._blocks:
            opener, slot, _ = self._blocks[-1]
            inner = [one[0].condition for clause in slot for one in clause.inner]
            taker = next(filter(None, reversed(inner)), None)
            taken = f" The last [endif] after it closes [if {taker.source}]." if taker else ""
            raise TextError(f"This [if ...] has no [endif]. {_EACH_ITS_OWN}{taken}", opener)

    def _why_unopened(self) -> str:
        return f"{_EACH_ITS_OWN} [end] only marks where [or] wordings begin and end."
