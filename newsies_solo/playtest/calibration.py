"""Holds the odds that were shown against what then happened, by kind of option."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import inf, log
from typing import Any

from newsies_solo.gm.model.events import Event
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.model.prompts import BACK, Prompt, Topic
from newsies_solo.rules.odds import percent

UNNAMED = "unnamed"
"""The kind of an option that has odds and promises nothing."""
BANDS = ("0%", "under 20%", "20-40%", "40-60%", "60-80%", "over 80%", "100%")
"""Errors in opposite directions would cancel in a kind's total, but not band by band."""
_FLUKE = 1e-5
"""True odds stray so far, in one direction, less often than this."""


def band_of(chance: float) -> str:
    return BANDS[0] if chance == 0 else BANDS[1 + int(chance * (len(BANDS) - 2))]


@dataclass
class Outcomes:
    """Of some options that were picked. `expected` is the sum of the odds that they showed."""

    picked: int = 0
    expected: float = 0.0
    came_true: int = 0

    def add(self, other: "Outcomes") -> None:
        self.picked += other.picked
        self.expected += other.expected
        self.came_true += other.came_true

    @property
    def strays(self) -> bool:
        """By Chernoff's bound, which holds for a handful of tries, and for unequal odds."""
        hits = _surprise(self.came_true, self.expected)
        misses = _surprise(self.picked - self.came_true, self.picked - self.expected)
        return hits + misses > -log(_FLUKE)

    def figures(self) -> dict[str, Any]:
        return {
            "picked": self.picked,
            "came_true": self.came_true,
            "shown": round(self.expected / self.picked, 4) if self.picked else None,
            "happened": round(self.came_true / self.picked, 4) if self.picked else None,
            "strays": self.strays,
        }


def _surprise(seen: int, expected: float) -> float:
    if not seen:
        return 0
    return seen * log(seen / expected) if expected > 0 else inf


@dataclass
class KindOfOption:
    """`unsettled` counts those picked of which the game master never reported."""

    bands: dict[str, Outcomes] = field(default_factory=lambda: defaultdict(Outcomes))
    unsettled: int = 0

    def figures(self) -> dict[str, Any]:
        whole = Outcomes()
        for record in self.bands.values():
            whole.add(record)
        return whole.figures() | {
            "strays": any(record.strays for record in (whole, *self.bands.values())),
            "unsettled": self.unsettled,
            "bands": {band: self.bands[band].figures() for band in BANDS if band in self.bands},
        }


class Calibration:
    """Is shown each answer of a run and what came of it, or adds up other calibrations."""

    def __init__(self) -> None:
        self._kinds: dict[str, KindOfOption] = defaultdict(KindOfOption)
        self._open: dict[str, float] = {}
        self._tentative = ""
        """The kind just picked, if nothing has come of it but another question."""

    def watch(self, prompt: Prompt, answer: str, events: list[Event]) -> None:
        option, kind = prompt.option(answer), ""
        if option and option.odds:
            kind = str(option.promise or UNNAMED)
        if self._tentative and (
            answer == BACK or prompt.topic is Topic.APPROACH or kind == self._tentative
        ):
            del self._open[self._tentative]
        if option and option.odds:
            # A tactic replaces the menu's promise of the battle, even if text came between.
            if kind in self._open and prompt.topic is not Topic.WILLS:
                self._kinds[kind].unsettled += 1
            self._open[kind] = option.odds.passing
        self._tentative = "" if events else kind
        if self._open:
            self._settle(events)

    def _settle(self, events: Iterable[Event]) -> None:
        for event in events:
            if type(event) is Settled and event.promise in self._open:
                shown = self._open.pop(event.promise)
                record = self._kinds[str(event.promise)].bands[band_of(shown)]
                record.add(Outcomes(1, shown, event.came_true))

    def close(self) -> None:
        """The story has ended, so what is still open will never be reported."""
        for kind in self._open:
            self._kinds[kind].unsettled += 1
        self._open.clear()

    def add(self, other: "Calibration") -> None:
        for name, kind in other._kinds.items():
            self._kinds[name].unsettled += kind.unsettled
            for band, record in kind.bands.items():
                self._kinds[name].bands[band].add(record)

    def figures(self) -> dict[str, Any]:
        return {name: kind.figures() for name, kind in sorted(self._kinds.items())}

    def faults(self) -> Iterator[str]:
        for name, kind in self.figures().items():
            if name == UNNAMED:
                yield f"{kind['unsettled']:,} options with odds did not say what the odds were of."
            elif kind["unsettled"]:
                yield f"{name}: {kind['unsettled']:,} were picked, and never heard of again."
            if kind["strays"]:
                bands = (band for band in kind["bands"].values() if band["strays"])
                worst = next(bands, kind)
                yield (
                    f"{name}: {worst['picked']:,} that showed {percent(worst['shown'])} on average "
                    f"came true {percent(worst['happened'])} of the time."
                )

    def lines(self) -> Iterator[str]:
        kinds = {name: kind for name, kind in self.figures().items() if kind["picked"]}
        if kinds:
            width = max(map(len, kinds))
            yield from ("", "Odds shown, and what happened")
            yield f"  {'':<{width}}  shown  happened"
            for name, kind in kinds.items():
                yield (
                    f"  {name:<{width}}  {percent(kind['shown']):>5}  "
                    f"{percent(kind['happened']):>8}  {kind['came_true']:,} of {kind['picked']:,}"
                )
        for fault in self.faults():
            yield f"  Warning: {fault}"
