"""Ways to earn beside selling papers. The book names them; the rates are ours, but for articles."""

from pydantic import BaseModel, ConfigDict

from newsies_solo.rules.checks import Modifier, Outcome
from newsies_solo.rules.chits import Deed
from newsies_solo.rules.names import Grade
from newsies_solo.rules.sheet import Skill
from newsies_solo.rules.wealth import tool_bonus
from newsies_solo.rules.weather import Season, Weather

ARTICLE_CENTS = 60
ARTICLE_HOURS = 3
LIVING_WAGE = 450
"""Cents a week, for a room and dinners. In a life, no base is lower from the age of fifteen."""
EXPERT_AFTER, MASTER_AFTER = 78, 312
"""Working days: a season, and a year."""


class Trade(BaseModel):
    """Rolled once an hour. `pay` is in cents, for each outcome from a fumble up."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    name: str
    skill: Skill
    tn: int
    pay: tuple[int, int, int, int]
    good_in: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()
    needs_tools: bool = False
    rags_help: bool = False
    deed: Deed | None = None
    crime: Grade | None = None

    def earnings(self, outcome: Outcome) -> int:
        return self.pay[outcome]

    def modifiers(
        self, *, district: str, weather: Weather, clothes: Grade, tool: Grade | None
    ) -> list[Modifier]:
        found = (
            Modifier("good district", 2 if district in self.good_in else 0),
            Modifier(f"{weather} weather", {Weather.COLD: -2, Weather.FROZEN: -4}.get(weather, 0)),
            Modifier(f"{clothes} clothes", -tool_bonus(clothes) if self.rags_help else 0),
            Modifier("tools", tool_bonus(tool) + (0 if self.needs_tools else 2) if tool else 0),
        )
        return [modifier for modifier in found if modifier.amount]


class Post(BaseModel):
    """Steady work, for a wage in cents a day. It takes the morning and the early afternoon.

    The house rule of wages pays by the week instead, from `base`, `step` and `skill`.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    name: str
    wage: int
    base: int
    step: int
    skill: Skill
    expert_after: int = EXPERT_AFTER
    master_after: int = MASTER_AFTER
    season: Season | None = None


def article_tn(tries: int, sold: int) -> int:
    """For the Children's Newspaper (13.4.3)."""
    return 11 if sold else 13 if tries else 15


def news_of(die: int) -> Modifier:
    """The day's headlines: an extra edition on a 6 (9.3), and nothing to shout about on a 1."""
    return {6: Modifier("extra edition", 1), 1: Modifier("dull headlines", -1)}.get(
        die, Modifier("", 0)
    )
