"""Knacks, their teachers, and the keys that roll them and hand them out."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from newsies_solo.rules.house.knacks import (
    DAYS_FOR_A_PIP,
    DAYS_FOR_AN_APPRENTICE,
    MOST_PIPS,
    PIPS_ON_A_DIE,
    STARTING_PIPS,
)
from newsies_solo.scenario.format.checks import Bonus, Check
from newsies_solo.scenario.format.fields import Amount, Flag, Id, Prose, Ref, Several, When, Words
from newsies_solo.scenario.format.qualified import bare
from newsies_solo.scenario.format.sums import Price
from newsies_solo.scenario.format.tables import Table, key, ref, rule

Pips = Annotated[StrictInt, Field(ge=1, le=MOST_PIPS)]
_Days = Annotated[StrictInt, Field(ge=0, le=365)]


def kept_as(knack: str) -> str:
    """Its id on a child. An add-on's `locks` is everybody's, but its `juggling` is its own."""
    return bare(knack) if bare(knack) in STARTING_PIPS else knack


class Knack(Table):
    """A trick of a trade, counted in pips for each child."""

    name: Words = key("What the player sees. By default, its id in words.", "")
    starts: StrictInt | None = key(
        "Pips that every child has: 3 for climbing, 1 for listening and secret doors, or else 0.",
        ge=0,
        le=MOST_PIPS,
    )

    def called(self, knack: str) -> str:
        return self.name or bare(knack).replace("_", " ").capitalize()

    def first_pips(self, knack: str) -> int:
        return STARTING_PIPS.get(bare(knack), 0) if self.starts is None else self.starts


class KnackRoll(Table):
    """A roll of a knack: beside a check, as another way to try it, or alone."""

    use: Id = ref(Ref.KNACK, "The knack.", ...)
    ease: StrictInt = key("Pips added; negative for a hard task.", 0, ge=-MOST_PIPS, le=MOST_PIPS)
    modifiers: Several[Bonus] = key("Named additions to the pips.", ())
    who: When | None = ref(Ref.CANDIDATE, "Who may try. By default, whoever may try the check.")
    worth: Price | None = key("For an appraisal: the true value, in cents. See `roll.appraisal`.")
    secret: Flag = key("With no check: the player sees no roll and spends no chits.", False)
    retry: Literal["book", "never", "allowed", "fresh"] = key(
        "With no check: what a failure leaves open, as for a check.", "book"
    )

    def refuse_beside(self, check: Check) -> None:
        """Raises ValueError if the two cannot be ways of doing one thing."""
        for name in ("by", "everyone", "language", "competition"):
            if getattr(check, name):
                raise ValueError(f"`knack` does not go with a check that has `{name}`.")
        for name in sorted(self.keys & {"secret", "retry"}):
            raise ValueError(f"A knack shares the check's `{name}`. Write it in the check.")


class Sharing(Table):
    """Starting pips, for the player to share out."""

    pips: StrictInt = key("How many.", 10, ge=1, le=100)
    most: Pips = key("No knack is raised above this.", PIPS_ON_A_DIE)
    among: Several[Id] = ref(Ref.KNACK, "The knacks that may have them. By default, all.", ())

    @rule
    def _names_each_once(self) -> None:
        if len(set(self.among)) < len(self.among):
            raise ValueError("`among` names a knack twice.")


class Teacher(Table):
    """Somebody from whom pips can be had."""

    name: Words = key("By default, that of the cast member with this id.", "")
    knacks: dict[Id, Pips] = ref(Ref.KNACK, "The teacher's own pips, which no pupil passes.", ...)
    favor: When = ref(Ref.CANDIDATE, "Holds once the teacher has been done a favor.", ...)
    closed: Prose | None = key("Why there is no lesson until then.")
    fee: Amount = key("Cents for a first pip. The second costs twice that, and so on.", 25)
    days: _Days = key("Midnights until the pip is gained; 0 for at once.", DAYS_FOR_A_PIP)
    apprentice: When | None = ref(Ref.CANDIDATE, "Holds of a pupil who is at it full time.")
    apprentice_days: _Days = key("The same as `days`, for such a one.", DAYS_FOR_AN_APPRENTICE)

    @rule
    def _makes_sense(self) -> None:
        if not self.knacks:
            raise ValueError("A teacher needs a knack to teach, like knacks = { locks = 5 }.")
        if "apprentice_days" in self.keys and not self.apprentice:
            raise ValueError("`apprentice_days` goes with `apprentice`, which says who is one.")


class Lesson(Table):
    """One pip from a teacher. The menu shows its fee and its days, or why it cannot be had."""

    teacher: Id = ref(Ref.TEACHER, "Who gives it.", ...)
    knack: Id = ref(Ref.KNACK, "One of that teacher's knacks.", ...)
