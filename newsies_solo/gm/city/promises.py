"""What the percentages on the city's own menus are the chance of."""

from enum import auto

from newsies_solo.gm import rolling
from newsies_solo.gm.play import Play
from newsies_solo.gm.promises import Promise, Settled
from newsies_solo.gm.prompts import Procedure
from newsies_solo.rules.checks import Outcome


class CityPromise(Promise):
    TRADE = auto()
    ARTICLE = auto()
    MENDING = auto()
    FARE_DODGING = auto()
    NEW_YEARS_NIGHT = auto()
    ORACLE = auto()


def check_as_promised(play: Play, task: rolling.Task, promise: CityPromise) -> Procedure[Outcome]:
    """Returns the outcome after any favors. The promise is judged before them."""
    result = yield from rolling.attempt(play, task)
    play.tell(Settled(promise, result.first.outcome.passed))
    return rolling.conclude(play, task.person, result).outcome
