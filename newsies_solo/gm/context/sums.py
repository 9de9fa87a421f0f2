"""Works out a key that may hold an expression, and rolls its dice."""

from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.own_dice import POSSESSIVE, roll_for
from newsies_solo.gm.context.variables import plainly
from newsies_solo.gm.model.events import TableRolled
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.rules.dice import Pool, Roll, many_sided
from newsies_solo.scenario import limits
from newsies_solo.scenario.format.sums import Sum
from newsies_solo.scenario.language.conditions import Expression
from newsies_solo.scenario.language.dice_terms import DiceTerm
from newsies_solo.scenario.language.grammar import listed


class Occasion(NamedTuple):
    """What dice are rolled for. `path` keys them, and `whom` is whose facts stand bare."""

    path: str
    purpose: str
    whom: Person | None = None
    secret: bool = False
    in_cents: bool = False


def within_limits(number: int) -> int:
    return max(-limits.NUMBER, min(limits.NUMBER, number))


def foreseen(context: Context, value: Sum, most: int = limits.NUMBER) -> int:
    """A price or a time, for a menu. One that waits on dice cannot be shown, and is 0."""
    if isinstance(value, int):
        return value
    return 0 if value.dice else max(0, min(most, context.facts.value(value, {})))


def minutes_foreseen(context: Context, minutes: Sum) -> int:
    return minutes if type(minutes) is int else foreseen(context, minutes, limits.MINUTES)


def amount(context: Context, value: Sum, occasion: Occasion, most: int) -> Procedure[int]:
    """One that is never less than nothing."""
    return max(0, min(most, (yield from worked_out(context, value, occasion))))


def worked_out(context: Context, value: Sum, occasion: Occasion) -> Procedure[int]:
    """A flag's expression gives True or False."""
    if isinstance(value, int):
        return value
    if not value.dice:
        return _value(context, value, {}, occasion.whom)
    key = context.next_key(occasion.path)
    roll = yield from _six_sided(context, value, key, occasion)
    readings = iter(roll.readings)
    thrown = {
        term: sum(next(readings) for _ in term.pool)
        if term.pool
        else many_sided(context.dice, term.count, term.sides, f"{key}/{place}")
        for place, term in enumerate(value.dice)
    }
    result = _value(context, value, thrown, occasion.whom)
    context.tell(_told(context, occasion, roll, thrown, result))
    return result


def _value(
    context: Context, value: Expression, thrown: dict[DiceTerm, int], whom: Person | None
) -> int:
    with context.considering(whom):
        result = context.facts.value(value, thrown)
    return result if isinstance(result, bool) else within_limits(result)


def _six_sided(
    context: Context, value: Expression, key: str, occasion: Occasion
) -> Procedure[Roll]:
    """They are thrown together, and by the player if the player may see them."""
    pool = Pool(die for term in value.dice for die in term.pool)
    if occasion.secret:
        return context.dice.roll(pool, key)
    return (
        yield from roll_for(context, occasion.whom or context.hero, pool, key, occasion.purpose)
    )


def _told(
    context: Context, occasion: Occasion, roll: Roll, thrown: dict[DiceTerm, int], result: int
) -> TableRolled:
    whose = f"{context.subject(occasion.whom).word(POSSESSIVE)} " if occasion.whom else ""
    others = listed([f"{total} on {term}" for term, total in thrown.items() if not term.pool])
    purpose = f"Dice for {whose}{occasion.purpose}" + (f" ({others})" if others else "")
    words = context.money(result) if occasion.in_cents else plainly(result)
    return TableRolled(purpose, roll, words, occasion.secret, summed=False, folded=True)
