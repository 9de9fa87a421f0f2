"""The routine's spare hours, and what they are given to."""

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.sums import foreseen
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.life import Passage
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.party import purse
from newsies_solo.rules.dice import SIX_DICE
from newsies_solo.scenario.format.pursuits import Pursuit
from newsies_solo.scenario.language.grammar import counted
from newsies_solo.scenario.language.styled import unstyled

SPARE_DAYS = (0, 2, 4)
"""Monday, Wednesday and Friday."""
_WEEKS_TO_A_RUMOR = 4


def open_pursuits(context: Context) -> dict[str, Pursuit]:
    return {name: one for name, one in context.scenario.pursuits.items() if context.holds(one.when)}


def chosen(context: Context) -> str:
    """What the player set, if this scenario has it. It may have closed since."""
    name = context.state.life.routine.pursuit
    return name if name in context.scenario.pursuits else ""


def takes_today(context: Context) -> bool:
    """Whether this afternoon is a spare one, and the hero can give it to something."""
    if context.state.today.weekday() not in SPARE_DAYS or not (name := chosen(context)):
        return False
    hero, pursuit = context.hero, context.scenario.pursuits[name]
    if not hero.able or hero.condition.injury or not context.holds(pursuit.when):
        return False
    return _fee(context, name) <= hero.means


def _fee(context: Context, name: str) -> int:
    """A week is paid for on its first afternoon."""
    if context.state.life.pursued.get(name, 0) % len(SPARE_DAYS):
        return 0
    return foreseen(context, context.scenario.pursuits[name].cost)


def pursue(context: Context, passage: Passage) -> Procedure[None]:
    life, name = context.state.life, chosen(context)
    if fee := _fee(context, name):
        purse.pay_with_savings(context, [context.hero], fee, MoneyReason.SPARE_HOURS)
    if name not in passage.pursued or life.pursued[name] % len(SPARE_DAYS) == 0:
        passage.pursued_as[name] = unstyled(context.line(context.scenario.pursuits[name].label))
    life.pursued[name] = life.pursued.get(name, 0) + 1
    passage.pursued[name] = passage.pursued.get(name, 0) + 1
    weeks, odd_days = divmod(life.pursued[name], len(SPARE_DAYS))
    if odd_days:
        return
    pursuit = context.scenario.pursuits[name]
    if pursuit.weekly and context.holds(pursuit.weekly.when):
        context.state.actor, context.telling, context.newsworthy = context.hero.id, weeks, True
        yield from context.wiring.run_beat(context, pursuit.weekly, f"pursuits.{name}.weekly")
        context.newsworthy = False
    if weeks % _WEEKS_TO_A_RUMOR == 0:
        _overhear(context, pursuit, f"pursuit/{name}/{weeks}")


def _overhear(context: Context, pursuit: Pursuit, key: str) -> None:
    heard = context.progress.heard
    if unheard := [rumor for rumor in pursuit.overhears if rumor not in heard]:
        heard.append(unheard[context.roll(SIX_DICE, key).lot % len(unheard)])
        context.note(StoryIncident.RUMOR_HEARD, thing=context.scenario.rumors[heard[-1]].text)


def tell_what_came_of_them(context: Context, passage: Passage) -> None:
    """A line for each that has had some of this routine's afternoons."""
    for name, afternoons in passage.pursued.items():
        if not (pursuit := context.scenario.pursuits.get(name)):
            continue
        now = context.line(pursuit.label)
        label = passage.pursued_as.get(name, now)
        still_stands = label == now and context.holds(pursuit.when)
        hint = context.line(pursuit.hint) if still_stands else ""
        if label:
            words = f"{counted(afternoons, 'afternoon')}: {label}. {hint}"
            context.note(CityIncident.PURSUED, thing=words.strip())
