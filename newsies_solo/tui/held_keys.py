"""A key that is held down, or that bounces, counts once.

A terminal reports no releases, so only timing can tell. Repeats come closer together than a
finger can tap. The first comes after a pause, like a second press, and is known by the next.
"""

from enum import Enum, auto

REPEAT = 0.1
"""Seconds. Keyboards repeat at intervals of 0.03 to 0.09."""
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.2, 0.75
_TOGETHER = 0.002


class Stroke(Enum):
    PRESSED = auto()
    REPEATED = auto()
    DOUBTFUL = auto()
    """Pressed, unless a repeat follows within REPEAT."""


class HeldKeys:
    def __init__(self) -> None:
        self._key, self._time, self._stroke = "", 0.0, Stroke.PRESSED

    def judge(self, key: str, time: float) -> Stroke:
        gap, held = time - self._time, self._stroke is Stroke.REPEATED
        # Numbers that were typed ahead, over a slow link, arrive all at once.
        typed_ahead = key.isdigit() and gap < _TOGETHER and self._stroke is Stroke.PRESSED
        if key != self._key or gap > _LONGEST_PAUSE or typed_ahead:
            stroke = Stroke.PRESSED
        elif gap < REPEAT:
            stroke = Stroke.REPEATED
        else:
            stroke = Stroke.DOUBTFUL if held or gap >= _SHORTEST_PAUSE else Stroke.PRESSED
        self._key, self._time, self._stroke = key, time, stroke
        return stroke
