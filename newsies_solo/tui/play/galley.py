"""The story as it has been set in type: a block of the reader's for each entry that was told."""

from collections.abc import Sequence
from itertools import groupby

from newsies_solo.run.passage import latest_from
from newsies_solo.tui.render import story
from newsies_solo.tui.render.lines import Block
from newsies_solo.tui.render.story import Spacing
from newsies_solo.tui.widgets.reader import Reader
from newsies_solo.wording.entries import Entry, Kind

KEPT_ENTRIES = 200
"""Anything older is read in the story so far."""


class Galley:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self.entries: list[Entry] = []
        self._spacings: list[Spacing] = []
        self.spacing = Spacing.OPEN
        """For whatever is added."""
        self.dice_are_open = False

    def has_dice_from(self, first: int) -> bool:
        return any(one.kind.is_folded for one in self.entries[first:])

    def clear(self) -> None:
        self.entries, self._spacings = [], []
        self._reader.load([])

    def drop_the_oldest(self) -> None:
        dropped = latest_from(self.entries, KEPT_ENTRIES)
        del self.entries[:dropped], self._spacings[:dropped]
        self._reader.keep_last(len(self.entries))

    def add(self, entries: Sequence[Entry]) -> None:
        first = len(self.entries)
        self.entries += entries
        self.set_from(first, self.spacing)

    def set_from(self, first: int, spacing: Spacing) -> None:
        self._spacings[first:] = [spacing] * (len(self.entries) - first)
        self._reader.keep_first(first)
        self._reader.extend(self._blocks(first))

    def set_all(self, spacing: Spacing) -> None:
        if spacing is not self.spacing:
            self.spacing, self._spacings = spacing, [spacing] * len(self.entries)
            self._reader.set_again(self._blocks(0))

    def show_dice(self, *, opened: bool) -> None:
        self.dice_are_open = opened
        self._reader.set_again(self._blocks(0))

    def _blocks(self, first: int) -> list[Block]:
        # The goal has a place of its own, which is always in view.
        hidden = {Kind.GOAL}
        if not self.dice_are_open:
            hidden |= {Kind.FOLDED_DICE, Kind.FOLDED_LEDGER}
        blocks = []
        for spacing, alike in groupby(self._spacings[first:]):
            end = first + len(list(alike))
            shown = (one.kind for one in reversed(self.entries[:first]) if one.kind not in hidden)
            blocks += story.blocks(self.entries[first:end], next(shown, None), hidden, spacing)
            first = end
        return blocks
