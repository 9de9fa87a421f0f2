"""What the percentages on the city's own menus are the chance of."""

from enum import auto

from newsies_solo.gm.checks import rolling
from newsies_solo.gm.checks.tasks import Task
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.promises import Promise, Settled
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.rules.checks import Outcome


class CityPromise(Promise):
    TRADE = auto()
    ARTICLE = auto()
    MENDING = auto()
    FARE_DODGING = auto()
    NEW_YEARS_NIGHT = auto()
    ORACLE = auto()


def check_as_promised(context: Context, task: Task, promise: CityPromise) -> Procedure[Outcome]:
    """Returns the outcome after any favors. The promise is judged before them."""
    result = yield from rolling.attempt(context, task)
    context.tell(Settled(promise, result.first.outcome.passed))
    return rolling.conclude(context, task.person, result).outcome
