"""The routine's spare hours, and what they are given to."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.sums import foreseen
from newsies_solo.gm.model.life import Passage
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.party import purse
from newsies_solo.scenario.format.pursuits import Pursuit

_SPARE_DAYS = (0, 2, 4)
"""Monday, Wednesday and Friday."""


def open_pursuits(context: Context) -> dict[str, Pursuit]:
    return {name: one for name, one in context.scenario.pursuits.items() if context.holds(one.when)}


def chosen(context: Context) -> str:
    """What the player set, if this scenario has it. It may have closed since."""
    name = context.state.life.routine.pursuit
    return name if name in context.scenario.pursuits else ""


def takes_today(context: Context) -> bool:
    """Whether this afternoon is a spare one, and the hero can give it to something."""
    if context.state.today.weekday() not in _SPARE_DAYS or not (name := chosen(context)):
        return False
    hero, pursuit = context.hero, context.scenario.pursuits[name]
    if not hero.able or hero.condition.injury or not context.holds(pursuit.when):
        return False
    return _fee(context, name) <= hero.wealth


def _fee(context: Context, name: str) -> int:
    """A week is paid for on its first afternoon."""
    if context.state.life.pursued.get(name, 0) % len(_SPARE_DAYS):
        return 0
    return foreseen(context, context.scenario.pursuits[name].cost)


def pursue(context: Context, passage: Passage) -> Procedure[None]:
    life, name = context.state.life, chosen(context)
    if fee := _fee(context, name):
        purse.pay_with_savings(context, [context.hero], fee, MoneyReason.SPARE_HOURS)
    life.pursued[name] = life.pursued.get(name, 0) + 1
    weeks, odd_days = divmod(life.pursued[name], len(_SPARE_DAYS))
    weekly = context.scenario.pursuits[name].weekly
    if not odd_days and weekly and context.holds(weekly.when):
        context.state.actor, context.telling = context.hero.id, weeks
        yield from context.wiring.run_beat(context, weekly, f"pursuits.{name}.weekly")
