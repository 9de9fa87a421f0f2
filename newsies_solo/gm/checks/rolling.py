"""One person's roll, from the dice to what a fumble costs."""

from newsies_solo.gm.checks.haggling import haggle
from newsies_solo.gm.checks.tasks import (
    Result,
    Stakes,
    Task,
    forfeit_for,
    judged,
    on_the_packs_side,
)
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.own_dice import roll_for
from newsies_solo.gm.model.events import Rolled
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.reasons import ChitReason
from newsies_solo.gm.party import chits


def attempt(context: Context, task: Task) -> Procedure[Result]:
    """Rolls, and waits for favors if it should. The caller tells the result."""
    person, pool = task.person, task.person.sheet.pool(task.trait)
    if task.stakes is Stakes.SECRET:
        return Result(judged(context, task, context.dice.roll(pool, task.key)))
    roll = yield from roll_for(context, person, pool, task.key, task.trait.label)
    rolled = judged(context, task, roll)
    failed = task.stakes is Stakes.STORY and rolled.outcome < task.enough
    failed &= not (rolled.tied and task.tie_will_do)
    waits = (failed or context.state.options.always_ask) and not context.unattended
    if waits and on_the_packs_side(context, person):
        result = yield from haggle(context, task, rolled)
        if result.rolled.revised and not result.told:
            # What chits have bought is seen at once, even where the caller would fold it.
            context.tell(result.rolled)
        told = result.told or result.rolled.revised
        final = result.rolled._replace(revised=False)
        return result._replace(rolled=final, told=told, before_favors=rolled)
    return Result(rolled, forfeit=forfeit_for(task, rolled, task.used_chits))


def conclude(context: Context, person: Person, result: Result, *, tell: bool = True) -> Rolled:
    if tell and not result.told:
        context.tell(result.rolled)
    # Between adventures the game master lets a fumble go (5.6).
    if result.forfeit and not context.unattended:
        reason = ChitReason.A_LOST_GAMBLE if result.gambled_away else ChitReason.FUMBLE
        chits.change(context, [(chits.payer_for(context, person), -result.forfeit)], reason)
    return result.rolled


def check(context: Context, task: Task) -> Procedure[Rolled]:
    return conclude(context, task.person, (yield from attempt(context, task)))
