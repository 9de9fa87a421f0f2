"""A check as an author writes it."""

from functools import cached_property
from typing import Literal

from pydantic import StrictInt

from newsies_solo.rules.checks import Modifier
from newsies_solo.rules.sheet import Skill
from newsies_solo.rules.skills import COMMON_LANGUAGE_TN, may_be_helped
from newsies_solo.scenario.format.fields import Flag, Id, Ref, Several, SkillName, When, Words
from newsies_solo.scenario.format.tables import Table, key, ref, rule

AVERAGE_TN = 10


class Bonus(Table):
    """A named modifier to a check."""

    name: Words = key("What the player sees beside the number.", ...)
    by: StrictInt = key("Added to the dice; negative to hinder.", ..., ge=-30, le=30)
    when: When | None = key("Applies only if this holds. `actor` is whoever rolls.")


class Check(Table):
    """A roll of the dice."""

    skill: SkillName = key("A skill or an attribute.", ...)
    tn: StrictInt | None = key(
        "Target number: 10 if left out, 12 for a language, none for a contest.", ge=1, le=60
    )
    who: When | None = ref(Ref.CANDIDATE, "Who may try. By default, any child who is able.")
    by: Id | None = ref(Ref.CAST, "A cast member who rolls instead of the pack.")
    secret: Flag = key("The player sees no roll and spends no chits.", False)
    everyone: Flag = key("Each child rolls, and the worst result counts.", False)
    helpers: StrictInt = key("How many others may help.", 0, ge=0, le=4)
    against: Id | None = ref(Ref.FIGHTER, "Makes it a contest with this character.")
    their_skill: SkillName | None = key("What the other side rolls. By default, the same skill.")
    competition: Flag = key("An organized contest: a chit is won or lost.", False)
    care: Flag = key("May be done slowly, for a lower target. Needs `minutes`.", False)
    hurry: Flag = key("May be done quickly, for a higher target. Needs `minutes`.", False)
    cool: Flag = key("Cool enough for 'Let me try something cool'.", False)
    heroic: Flag = key("Selfless enough for 'I'm a hero'.", False)
    retry: Literal["book", "never", "allowed", "fresh"] = key(
        "After a failure: as the skill says, never, always at the book's price, or as a new task.",
        "book",
    )
    language: Id | None = key("Makes it the Languages test for this language.")
    tools: Id | None = ref(
        Ref.ITEM, "Without this item the target is 4 higher. Its quality counts."
    )
    calm_water: Flag = key("Only those who are bad at Swimming need roll.", False)
    emergency: Flag = key("No time to lose heart: a child with no chits just rolls.", False)
    modifiers: Several[Bonus] = key("Named additions to the dice.", ())

    @cached_property
    def bonuses(self) -> tuple[Modifier, ...]:
        return tuple(Modifier(bonus.name, bonus.by) for bonus in self.modifiers)

    @cached_property
    def bonus_subjects(self) -> frozenset[str]:
        """Whom and what the conditions of its modifiers name."""
        return frozenset(name for one in self.modifiers if one.when for name in one.when.subjects)

    @cached_property
    def is_the_heros(self) -> bool:
        return self.who is not None and self.who.source == "hero"

    @cached_property
    def target(self) -> int | None:
        """None for a contest with no minimum."""
        if self.tn is not None or self.against:
            return self.tn
        return COMMON_LANGUAGE_TN if self.language else AVERAGE_TN

    @rule
    def _makes_sense(self) -> None:
        if self.helpers and not may_be_helped(self.skill):
            raise ValueError(f"Nobody can help with {self.skill.label}.")
        kinds = [kind for kind in ("helpers", "everyone", "language") if getattr(self, kind)]
        if kinds and self.against:
            kinds.append("against")
        if kinds and self.by:
            kinds.append("by")
        if len(kinds) > 1:
            raise ValueError(f"A check cannot have both `{kinds[0]}` and `{kinds[1]}`.")
        if self.language and self.skill is not Skill.LANGUAGES:
            raise ValueError('`language` goes with skill = "languages".')
        if self.calm_water and self.skill is not Skill.SWIMMING:
            raise ValueError('`calm_water` goes with skill = "swimming".')
        if (self.their_skill or self.competition) and not self.against:
            raise ValueError("`their_skill` and `competition` go with `against`.")
        if (self.care or self.hurry or self.cool or self.heroic) and self.target is None:
            raise ValueError("`care`, `hurry`, `cool` and `heroic` need a target number.")
