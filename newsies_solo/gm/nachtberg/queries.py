"""Who is fit to act, and what helps them."""

from collections.abc import Iterable

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.rules.checks import Modifier
from newsies_solo.scenario.format.checks import Bonus
from newsies_solo.scenario.language.conditions import Condition


def steady(context: Context, who: Condition | None = None) -> list[Person]:
    """Those here who are neither down nor frightened, and fit the condition. The hero is first."""
    frightened = context.frame.frightened
    fit = [one for one in context.party if not one.down and one.id not in frightened]
    return [one for one in fit if context.facts.fits(who, one)] if who else fit


def cut_down(bonus: int, ceilings: Iterable[Modifier]) -> tuple[Modifier, ...]:
    """What the lowest ceiling takes off a bonus that is above it, under that ceiling's name."""
    lowest = min(ceilings, key=lambda one: one.amount, default=None)
    if lowest is None or bonus <= lowest.amount:
        return ()
    return (Modifier(lowest.name, lowest.amount - bonus),)


def holding_for(context: Context, person: Person, bonuses: Iterable[Bonus]) -> tuple[Modifier, ...]:
    """An author's modifiers, whose conditions know this person as `actor`."""
    state = context.state
    actor, state.actor = state.actor, person.id
    found = tuple(Modifier(one.name, one.by) for one in bonuses if context.holds(one.when))
    state.actor = actor
    return found
