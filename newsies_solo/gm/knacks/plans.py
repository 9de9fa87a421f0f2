"""A knack before it is rolled: who may try, with how many pips, and whether it beats the skill."""

from typing import NamedTuple

from newsies_solo.gm.checks import near_misses, plans
from newsies_solo.gm.checks.attempt import Attempt
from newsies_solo.gm.context.battlefield import battlefield
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import steady_children
from newsies_solo.gm.knacks.pips import name_of, pips_of
from newsies_solo.gm.knacks.promises import KnackPromise
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option, Trial
from newsies_solo.rules import skills
from newsies_solo.rules.checks import Modifier, bonus_of
from newsies_solo.rules.house.knacks import knack_odds
from newsies_solo.rules.odds import Odds, percent
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.knacks import KnackRoll
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.grammar import counted


class KnackPlan(NamedTuple):
    """`pips` has the modifiers counted. `price` is in chits, for trying again."""

    person: Person
    knack: str
    pips: int
    modifiers: tuple[Modifier, ...]
    price: int
    secret: bool

    @property
    def odds(self) -> Odds:
        return knack_odds(self.pips)


class KnackAttempt:
    """Like a check's attempt, it lasts only until something happens."""

    def __init__(self, context: Context, beat: Beat, roll: KnackRoll, path: str) -> None:
        self.context, self.beat, self.roll, self.path = context, beat, roll, path
        self._who = roll.who or (beat.check.who if beat.check else None)
        tries = context.progress.tries.get(path)
        again = tries is not None and beat.retry != "fresh"
        self._price = skills.retry_chits(tries.failures) if tries and again else 0
        self._barred = (
            plans.barred(context, beat.check, path)
            if beat.check
            else again and roll.retry == "never"
        )
        made = [self._plan(person) for person in _candidates(context, self._who)]
        self._able = [plan for plan in made if plan.pips > 0]
        self._too_hard = any(pips_of(context.scenario, one.person, roll.use) for one in made)
        paid = [one for one in self._able if plans.can_pay(context, one.person, one.price)]
        # Of two with as many pips, the first is one who could pay for a re-roll.
        paid.sort(key=lambda one: (-one.pips, one.person.chits <= one.price))
        self.plans = [] if self._barred else paid
        """One for each who could try, the best first."""

    def _plan(self, person: Person) -> KnackPlan:
        context, roll, state = self.context, self.roll, self.context.state
        actor, state.actor = state.actor, person.id
        earned = [Modifier(one.name, one.by) for one in roll.modifiers if context.holds(one.when)]
        state.actor = actor
        modifiers = (Modifier("easy" if roll.ease > 0 else "hard", roll.ease), *earned)
        pips = pips_of(context.scenario, person, roll.use) + bonus_of(modifiers)
        return KnackPlan(person, roll.use, pips, modifiers, self._price, self.beat.is_secret)

    def why_not(self) -> str:
        if self.plans:
            return ""
        if self._barred:
            return "there is no second try"
        if self._able:
            return "another try takes a chit"
        name = name_of(self.context.scenario, self.roll.use)
        return f"it takes {'more pips' if self._too_hard else 'the knack'} of {name}"

    def beats(self, skill: Attempt | None) -> bool:
        """The skill wins a tie, since more can be done to mend it."""
        if not self.plans or skill is None or skill.why_not() or not skill.plans():
            return bool(self.plans)
        return self.plans[0].odds.passing > skill.best().odds.passing

    def with_plan(self, option: Option, plan: KnackPlan) -> Option:
        """A secret roll gives away nothing but its price."""
        if plan.secret:
            return option._replace(chits=plan.price)
        context = self.context
        leeway = near_misses.leeway(context, self.beat, plan.person, option.cents)
        at_a_price = knack_odds(plan.pips, leeway)
        helps = percent(at_a_price.passing) != percent(plan.odds.passing)
        its_own = self._who is not None and self._who.source == "hero"
        own = pips_of(context.scenario, plan.person, plan.knack)
        pips = counted(plan.pips, "pip") + ("" if own == plan.pips else f" here ({own} learned)")
        trial = Trial(
            context.called(plan.person),
            f"{name_of(context.scenario, plan.knack)}, {pips}",
            pips=plan.modifiers,
            heros_own=its_own and len(context.state.pack) > 1,
        )
        return option._replace(
            odds=plan.odds,
            at_a_price=at_a_price if helps else None,
            promise=KnackPromise.KNACK,
            trial=trial,
            chits=plan.price,
        )


def _candidates(context: Context, who: Condition | None) -> list[Person]:
    """As for a check, a companion may try if `who` names them."""
    named = [one for one in context.companions if who and one.able and one.id in who.names]
    people = [one for one in steady_children(context) + named if context.facts.fits(who, one)]
    if context.state.fight:
        return [one for one in people if battlefield(context).is_free_to_act(one)]
    return people
