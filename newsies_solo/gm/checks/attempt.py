"""A check that is about to be tried. The menu holds it, so that nothing is planned twice."""

from functools import cached_property

from newsies_solo.gm.checks import plans
from newsies_solo.gm.checks.plans import USUAL, Plan, Roller, Terms
from newsies_solo.gm.checks.tasks import on_the_packs_side
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.sums import minutes_foreseen
from newsies_solo.rules.checks import Tempo
from newsies_solo.rules.favors import LOWERED_TN, Favor
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.checks import Check


class Attempt:
    """It reads the game as it is, and so lasts only until something happens."""

    def __init__(
        self, context: Context, beat: Beat, check: Check, path: str, *, chosen: bool
    ) -> None:
        self.context, self.beat, self.check, self.path = context, beat, check, path
        self.chosen = chosen
        self.people = plans.candidates(context, check)
        self._plans: dict[Terms, list[Plan]] = {}

    @cached_property
    def _rollers(self) -> list[Roller]:
        return plans.rollers_for(self.context, self.check, self.people)

    def plans(self, terms: Terms = USUAL) -> list[Plan]:
        """One for each who could lead, the best first."""
        if terms not in self._plans:
            made = plans.plans(
                self.context, self.check, self.path, self._rollers, terms, self.chosen
            )
            # A second Languages test costs a chit, which is never taken without asking.
            self._plans[terms] = (
                made if self.chosen else [one for one in made if not one.retry_chits]
            )
        return self._plans[terms]

    def best(self, terms: Terms = USUAL) -> Plan:
        return self.plans(terms)[0]

    def minutes(self, tempo: Tempo) -> int:
        return tempo.minutes(minutes_foreseen(self.context, self.beat.minutes))

    def why_not(self) -> str:
        """Why the player cannot choose it, if they cannot."""
        if plans.barred(self.context, self.check, self.path):
            return "there is no second try"
        if not self.people:
            return "nobody is good at Languages" if self.check.language else "nobody here can"
        if not plans.can_pay_to_try(self.context, self.check, self.path, self.people):
            return "another try takes a chit"
        return ""

    def favors(self, terms: Terms = USUAL) -> list[Favor]:
        """Those that would lower the target. None is spent on a secret roll, or a stranger's."""
        check = self.check
        if check.secret or check.target is None or not (check.cool or check.heroic):
            return []
        best = self.best(terms)
        if best.tn is None or not on_the_packs_side(self.context, best.leader.person):
            return []
        allowed = ((Favor.SOMETHING_COOL, check.cool), (Favor.HERO, check.heroic))
        return [favor for favor, fits in allowed if fits and best.tn > LOWERED_TN[favor]]

    def _may_buy_a_favor(self) -> bool:
        """As far as can be told without planning."""
        allowed = self.check.cool or self.check.heroic
        return allowed and any(plans.can_pay(self.context, one, 1) for one in self.people)

    def best_with_a_favor(self, terms: Terms = USUAL) -> Plan | None:
        """None unless somebody can pay and the odds are the better for it."""
        if not (self._may_buy_a_favor() and (favors := self.favors(terms))):
            return None
        # They cost the same, so the one with the lower target beats the other.
        plan = self.best(terms._replace(favor=min(favors, key=LOWERED_TN.__getitem__)))
        helps = plan.odds.passing > self.best(terms).odds.passing
        return plan if helps and plans.affordable(self.context, plan) else None
