"""A wound just taken, and the favors that can still change it (5.2)."""

from datetime import datetime
from typing import NamedTuple

from newsies_solo.rules.favors import Favor
from newsies_solo.rules.harm import Harm, HealthState, Injury, Lethality, Poison

_MISSABLE = (Lethality.TOY, Lethality.NON_LETHAL, Poison.BLUE, Poison.WHITE)
_SLIGHT = (Harm.NONE, Harm.TOY_BRUISE, Harm.EMBARRASSED, Harm.BRUISE)


class Wound(NamedTuple):
    """An attack can be made to miss; an accident cannot."""

    cause: Lethality | Poison
    harm: Harm
    attack: bool = True
    merciful: bool = False
    sleep_hours: int = 1

    @property
    def serious(self) -> bool:
        """Worse than a bruise."""
        return self.harm not in _SLIGHT

    def applied(
        self, before: HealthState, now: datetime, favor: Favor | None = None
    ) -> HealthState:
        """The victim's condition after this wound, as a favor leaves it."""
        if favor in (Favor.MISSED_ME, Favor.CANT_TOUCH_ME):
            return before
        if favor is Favor.JUST_A_SCRATCH:
            return before.after(Harm.BRUISE, now)
        after = before.after(self.harm, now, sleep_hours=self.sleep_hours, merciful=self.merciful)
        if favor is Favor.JUST_HURT:
            return after.but(injury=max(before.injury, min(after.injury, Injury.HURT)))
        if favor is Favor.STILL_BREATHING:
            return after.but(injury=min(after.injury, Injury.GRAVE))
        return after

    def favors(self, before: HealthState, now: datetime) -> list[Favor]:
        """Those that would help, cheapest first, without any that a cheaper one outdoes."""
        after = self.applied(before, now)
        if after == before and self.harm is not Harm.EMBARRASSED:
            return []
        if self.attack and self.cause in _MISSABLE:
            return [Favor.MISSED_ME]
        # For someone already Hurt or Grave, "just hurt" undoes the whole of a further injury.
        undone = after != before and self.applied(before, now, Favor.JUST_HURT) == before
        helps = {
            Favor.STILL_BREATHING: after.injury is Injury.DEAD,
            Favor.JUST_HURT: after.injury > max(before.injury, Injury.HURT),
            Favor.JUST_A_SCRATCH: self.serious and not undone,
            Favor.CANT_TOUCH_ME: not undone,
        }
        return [favor for favor, would in helps.items() if would]
