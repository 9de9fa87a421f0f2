"""The parts of the format for the house rule of wages."""

from pydantic import StrictInt

from newsies_solo.rules.house.wages import usual_daily_pay
from newsies_solo.rules.sheet import Skill
from newsies_solo.rules.trades import EXPERT_AFTER, MASTER_AFTER, Post
from newsies_solo.rules.weather import Season
from newsies_solo.scenario.format.fields import Amount, Flag, Words
from newsies_solo.scenario.format.tables import Table, key, rule


class OwnPost(Table):
    """Steady work, beside the posts that New Paris already has."""

    name: Words = key("With its article: 'a cloakroom page'.", ...)
    base: Amount = key("Cents a week, whatever the die says.", ...)
    step: Amount = key("Cents a week for each point of the die.", ...)
    skill: Skill = key("Being good or bad at it is worth a step.", ...)
    expert_after: Amount = key("Days that a learner must work.", EXPERT_AFTER)
    master_after: Amount = key("Days, in all, before an expert can be a master.", MASTER_AFTER)
    season: Season | None = key("In a routine, there is work only then.")

    @rule
    def _rises_in_order(self) -> None:
        if self.master_after < self.expert_after:
            raise ValueError(
                f"`master_after` ({self.master_after}) counts every day worked, so it cannot be "
                f"less than `expert_after` ({self.expert_after})."
            )

    def post(self) -> Post:
        return Post(
            wage=usual_daily_pay(self.base, self.step),
            **{name: getattr(self, name) for name in self.declared},
        )


class WageEffects(Table):
    """Work at a post."""

    work_days: StrictInt = key("Days worked at their post. It passes no time.", 0, ge=0, le=366)
    mentor: Flag = key("Somebody teaches them their post, which earns one promotion.", False)
    payday: Flag = key("They are paid for the days worked, though the week is not out.", False)
