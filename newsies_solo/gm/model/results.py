"""What an activity or a roll hands back to the story."""

from typing import NamedTuple

from newsies_solo.gm.model.state import Move, RollFigures
from newsies_solo.rules.checks import Outcome


class Next(NamedTuple):
    """After a step of an activity: whether it is over, and where the story goes, if anywhere."""

    over: bool
    move: Move | None = None


OVER, AGAIN = Next(over=True), Next(over=False)


class Verdict(NamedTuple):
    outcome: Outcome
    tied: bool = False
    near_miss: int | None = None
    """The place of the one whose price was accepted."""
    gambled_away: bool = False
    figures: RollFigures = RollFigures()
