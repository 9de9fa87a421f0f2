"""The beat, from which a scenario is built: some text, some effects, and where to go next."""

from functools import cached_property
from inspect import get_annotations

from pydantic import StrictInt

from newsies_solo.rules.checks import Outcome
from newsies_solo.scenario.format.checks import Check
from newsies_solo.scenario.format.cover import ContactSearch, ExpertTask
from newsies_solo.scenario.format.effects import Effects
from newsies_solo.scenario.format.fields import (
    Amount,
    Count,
    Flag,
    Id,
    Prose,
    Ref,
    Several,
    TimeOrMoment,
    When,
)
from newsies_solo.scenario.format.inputs import Input
from newsies_solo.scenario.format.knacks import KnackRoll, Lesson
from newsies_solo.scenario.format.mystery import Search, Wills
from newsies_solo.scenario.format.nachtberg import RatedRoll
from newsies_solo.scenario.format.ranks import RankTerms
from newsies_solo.scenario.format.secrets import Blackmail
from newsies_solo.scenario.format.sums import Duration, Price, rolls_dice
from newsies_solo.scenario.format.tables import Table, key, ref, rule


class TextAndTime(Table):
    """Text, time and a question."""

    when: When | None = key("Only if this holds.")
    text: Prose | None = key("What the player reads.")
    minutes: Duration = key("Time that passes.", 0)
    until: TimeOrMoment | None = key(
        "Waits for this time, which is tomorrow's if it is eight hours gone; or for this date."
    )
    input: Input | None = key("Has the player type a word or a number, before any effect.")


class Rolls(Table):
    """Rolls, of which a beat has at most one."""

    check: Check | None = key("A roll, followed by one of the outcomes.")
    one_die: StrictInt | None = key(
        "In place of a check, settles a whole scene: one die must show this or more.", ge=2, le=6
    )
    search: Search | None = key("In place of a check, a try for extra clues.")
    wills: Wills | None = key("In place of a check, a battle of wills.")
    knack: KnackRoll | None = key("Beside a check, another way to try it. Alone, the only way.")
    expert_task: ExpertTask | None = key("In place of a check, a task that tries a cover.")
    contact: ContactSearch | None = key("In place of a check, finding a contact and asking them.")
    roll: RatedRoll | None = key("Under the Nachtberg rules, what takes the place of a check.")

    @cached_property
    def rolls(self) -> str | None:
        """The key that its outcomes follow from. A knack answers for any check beside it."""
        kinds = (name for name in ROLL_KEYS if getattr(self, name))
        return "knack" if self.knack else next(kinds, None)

    @property
    def is_secret(self) -> bool:
        roll = self.check or self.knack
        return roll is not None and roll.secret

    @property
    def retry(self) -> str | None:
        """None for a roll whose failures are not counted."""
        roll = self.check or self.knack
        return roll.retry if roll else None

    @rule
    def _rolls_once(self) -> None:
        rolls = [name for name in ROLL_KEYS if getattr(self, name)]
        if self.check and self.knack:
            self.knack.refuse_beside(self.check)
            rolls.remove("knack")
        if len(rolls) > 1:
            raise ValueError(f"`{rolls[1]}` takes the place of `{rolls[0]}`. Use one of them.")


class Moves(Table):
    """Where the story goes."""

    goto: Id | None = ref(Ref.SCENE, "The next scene, unless an outcome or a branch chose one.")
    call: Id | None = ref(Ref.SCENE, "A scene to play first, until it says `back`.")
    chance: StrictInt = key(
        "Out of 6: how likely it is that an encounter is called.", 0, ge=0, le=6
    )
    back: Flag = key("Returns to the scene that called this one.", False)
    end: Id | None = ref(Ref.ENDING, "Ends the story.")

    @cached_property
    def jumps(self) -> bool:
        return bool(self.goto or self.back or self.end)

    @rule
    def _goes_one_way(self) -> None:
        if sum(map(bool, (self.goto, self.back, self.end))) > 1 or (self.call and self.end):
            raise ValueError("Use only one of `goto`, `back` and `end`; `call` cannot `end`.")
        if self.chance and (self.call or self.end):
            raise ValueError(
                "`chance` calls a scene itself, so it cannot stand beside `call` or `end`."
            )


class Beat(Moves, Rolls, Effects, TextAndTime):
    """Text is told, time passes, effects happen, and then the story moves."""

    also: Several["Beat"] = key("Further beats, each run if its `when` holds.", ())
    success: "Beat | None" = key("After a check that passed.")
    failure: "Beat | None" = key("After a check that failed.")
    spectacular: "Beat | None" = key("After a spectacular success. By default, `success`.")
    fumble: "Beat | None" = key("After a fumble. By default, `failure`.")
    tie: "Beat | None" = key("After a tied contest. By default, `failure`.")
    near_miss: Several["NearMiss"] = key("Prices at which a narrow failure may succeed.", ())
    lost_gamble: "LostGamble | None" = key("What a gamble on this check stakes, besides chits.")
    branches: Several["Beat"] = key("Beats of which the first that holds is run.", ())

    def outcome(self, outcome: Outcome, *, tied: bool = False) -> tuple[str, "Beat | None"]:
        """The key and the beat that follow a result, after falling back."""
        special = "tie" if tied else outcome.name.lower()
        name = special if getattr(self, special) else "success" if outcome.passed else "failure"
        return name, getattr(self, name)

    @rule
    def _outcomes_follow_the_roll(self) -> None:
        if (self.one_die or self.search or self.expert_task or self.contact or self.roll) and (
            self.spectacular or self.fumble or self.tie
        ):
            raise ValueError(f"`{self.rolls}` has only `success` and `failure`.")
        if self.knack and not self.check and (self.spectacular or self.fumble or self.tie):
            raise ValueError("With no `check` beside it, `knack` has only `success` and `failure`.")
        if self.wills and self.tie:
            raise ValueError("A battle of wills has no `tie`.")
        if (strays := sorted(self.keys & OUTCOMES)) and not self.rolls:
            raise ValueError(f"`{strays[0]}` needs a `check` beside it, or another kind of roll.")

    @property
    def reckonings(self) -> dict[tuple[str | int, ...], "Beat"]:
        """The beats that may come between a check and its outcome, by their keys."""
        found: dict[tuple[str | int, ...], Beat] = {
            ("near_miss", place): one for place, one in enumerate(self.near_miss)
        }
        return found | {("lost_gamble",): self.lost_gamble} if self.lost_gamble else found

    @rule
    def _reckonings_suit_the_roll(self) -> None:
        check = self.check
        for (name, *_), beat in self.reckonings.items():
            if self.is_secret or not (check or ((self.knack or self.roll) and name == "near_miss")):
                raise ValueError(f"`{name}` needs a `check` beside it that is not `secret`.")
            if name == "near_miss" and check and (check.by or check.everyone):
                raise ValueError(
                    "`near_miss` does not go with a check that has `by` or `everyone`."
                )
            if any((one.call or one.chance) and not one.jumps for one in (beat, *beat.branches)):
                raise ValueError(
                    f"In `{name}`, `call` needs a `goto` beside it, since the outcome cannot wait. "
                    "Or put the `call` on the outcome."
                )

    @rule
    def _roll_suits_the_rest(self) -> None:
        if self.wills and (self.sway or self.learn):
            raise ValueError(
                "`sway` or `learn` beside `wills` would change the odds after they were shown. "
                "Put it on an earlier beat, or on an outcome."
            )
        if (self.expert_task or self.contact) and self.keys & {"cover", "keep_cover", "repay"}:
            raise ValueError(
                f"`cover`, `keep_cover` or `repay` beside `{self.rolls}` would change the odds "
                "after they were shown. Put it on an earlier beat, or on an outcome."
            )
        if self.expert_task and self.suspicion:
            raise ValueError(
                "`suspicion` here would come before the roll. For what a failure adds, write "
                "`expert_task.suspicion`; or put it on an outcome."
            )
        if self.check and (self.check.care or self.check.hurry) and not self.minutes:
            raise ValueError("A check with `care` or `hurry` needs `minutes` beside it.")
        if self.check and (self.check.care or self.check.hurry) and rolls_dice(self.minutes):
            raise ValueError(
                "With `care` or `hurry` the player weighs `minutes`, so no dice there."
            )


class NearMiss(Beat):
    """Success at a price. It runs, and then `success` does, unless it has moved the story."""

    label: Prose = key("What the player would do, and pay.", ...)
    within: StrictInt = key("Offered after a failure by this much or less.", 3, ge=1, le=5)
    cost: Price = key("Cents that the pack must pay.", 0)


class LostGamble(Beat):
    """It runs if Double or Triple or nothing is lost, and then the fumble does, likewise."""

    risk: Prose = key("What the offer says is at stake, in a few words.", ...)


ROLL_KEYS = tuple(Rolls.declared)
OUTCOMES = frozenset(
    name for name, holds in get_annotations(Beat).items() if holds == "Beat | None"
)
"""The keys whose beat follows from a roll."""


class Choice(RankTerms, Beat):
    """A beat that the player picks from a menu."""

    id: Id = key("Its name in saves, routes and `chosen`.", ...)
    label: Prose = key("What the menu says.", ...)
    once: Flag = key("Gone from the menu once it has been picked.", False)
    fallback: Flag = key("Hidden while any choice is open that is not a fallback.", False)
    needs: When | None = key("Shown, but closed, unless this holds.")
    closed: Prose | None = key("Why it is closed.")
    cost: Price = key("Cents that the pack must pay.", 0)
    outlay: Price = key("Cents that the hero must pay alone, from pocket and savings.", 0)
    cost_each: Price = key("Cents that it must pay for each person in it.", 0)
    chit_cost: Amount = key("Chits that the hero must pay, for a stroke of luck.", 0)
    risk: Prose | None = key("What failure risks, in a few words.")
    toll: Prose | None = key(
        "What it is sure to cost besides money, in a few words. Shown as its price."
    )
    lesson: Lesson | None = key("A pip of a knack from a teacher, whose fee is added to the cost.")
    blackmail: Blackmail | None = key("It takes 1 chit, and uses up a secret.")
    expose: Id | None = ref(Ref.CAST, "Puts them out of the story, for 2 chits and their secrets.")

    @cached_property
    def target(self) -> str:
        """Whom it blackmails or exposes, if anybody."""
        return self.blackmail.against if self.blackmail else self.expose or ""

    @rule
    def _presses_one_way(self) -> None:
        if self.blackmail and self.expose:
            raise ValueError("A choice can `blackmail` or `expose`, but not both.")
        if self.target and self.rolls:
            raise ValueError(
                f"Blackmail and exposure need no roll. Put `{self.rolls}` under `branches`, "
                "or in the scene that follows."
            )

    @rule
    def _pays_chits_once(self) -> None:
        if self.chit_cost and (self.rolls or self.target or self.make_safe or self.buy_rank):
            raise ValueError(
                "`chit_cost` buys a sure thing, so it cannot stand beside a roll, or beside "
                "anything else that is paid for in chits. Give it a choice of its own."
            )

    @rule
    def _says_why(self) -> None:
        if self.needs and not self.closed:
            raise ValueError("`needs` goes with `closed`, which tells the player why not.")
        if self.lesson and self.rolls:
            raise ValueError("A `lesson` takes no roll. Roll for the teacher's favor beforehand.")


class Arrival(Beat):
    """Something that happens once in a fight, at the end of a turn."""

    id: Id = key("Its name in saves.", ...)
    turns: Count | None = key("Comes after this many turns: a number, or dice.")
    after_shout: Count | None = key("Comes this many turns after a shout, if that is sooner.")
