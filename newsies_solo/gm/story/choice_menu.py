"""The scenario's own lines of a menu, in a scene or in a fight, and what an answer picks."""

from collections.abc import Callable, Mapping
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from newsies_solo.gm.checks import approach, near_misses
from newsies_solo.gm.checks.attempt import Attempt
from newsies_solo.gm.checks.plans import USUAL, odds_within
from newsies_solo.gm.checks.trials import with_plan
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.knacks import ways
from newsies_solo.gm.knacks.plans import KnackAttempt
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.prompts import HOW, Option, Procedure
from newsies_solo.gm.story import choices
from newsies_solo.gm.story.beats import Way
from newsies_solo.rules.favors import LOWERED_TN, Favor
from newsies_solo.rules.odds import percent
from newsies_solo.scenario.format.beats import Choice

_IS_A_FALLBACK = attrgetter("fallback")
_WAYS_TO_PICK = {HOW, *LOWERED_TN, ways.BY_KNACK, ways.BY_SKILL}
_PACES = {
    (True, False): "can be rushed",
    (False, True): "can be taken slowly",
    (True, True): "can be rushed or taken slowly",
}
"""By whether the check has `hurry`, and `care`."""


class Pick(NamedTuple):
    """A choice that the player has settled on, with the plan for its check if it has one."""

    choice: Choice
    path: str
    plan: Way | None = None


def choice_in(answer: str) -> str:
    """The option that an answer comes to: `how:gate.climb` and `hero:gate.climb` both climb."""
    verb, path = OptionId.parse(answer)
    return choice_in(path) if path and verb in _WAYS_TO_PICK else answer


class ChoiceMenu:
    """It stands for as long as the player only looks and draws back."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._attempts: dict[str, Attempt] = {}
        self._knacks: dict[str, KnackAttempt] = {}

    def offer(
        self, menu: Mapping[str, Choice], out_of_reach: Callable[[Choice], object] = lambda _: False
    ) -> dict[str, list[Option]]:
        """The lines of each choice that is shown. Fallbacks are, if no other can be picked."""
        shown = self._lines(menu, fallbacks=False)
        if any(map(_IS_A_FALLBACK, menu.values())) and all(
            its[0].why_not or out_of_reach(menu[path]) for path, its in shown.items()
        ):
            shown |= self._lines(menu, fallbacks=True)
            shown = {path: shown[path] for path in menu if path in shown}
        if vain := [its for its in shown.values() if its[0].in_vain]:
            _close(vain, has_a_way_on=_has_a_way_on(menu, shown))
        return shown

    def _lines(self, menu: Mapping[str, Choice], *, fallbacks: bool) -> dict[str, list[Option]]:
        """Of the fallbacks or of the rest, less those that are hidden."""
        context, lines = self._context, {}
        for path, choice in menu.items():
            if choice.fallback == fallbacks and (option := choices.offer(context, choice, path)):
                is_a_roll = (choice.check or choice.knack) and not option.why_not
                lines[path] = self._ways(choice, path, option) if is_a_roll else [option]
        return lines

    def _ways(self, choice: Choice, path: str, option: Option) -> list[Option]:
        """A roll's line, and under that any other way to try it."""
        context = self._context
        if choice.knack:
            self._knacks[path] = KnackAttempt(context, choice, choice.knack, path)
        if not choice.check:
            return [ways.alone(self._knacks[path], option)]
        attempt = self._attempts[path] = Attempt(context, choice, choice.check, path, chosen=True)
        lines = self._by_skill(attempt, option)
        knack = self._knacks.get(path)
        return ways.side_by_side(knack, attempt, option, lines) if knack else lines

    def _by_skill(self, attempt: Attempt, option: Option) -> list[Option]:
        """The check's line, and under that any favor that is worth buying first."""
        check, path = attempt.check, attempt.path
        if why_not := attempt.why_not():
            return [Option(path, option.label, why_not=why_not)]
        option = option._replace(
            note=_PACES.get((check.hurry, check.care), ""),
            has_ways=approach.has_ways(attempt),
            pending=partial(_with_the_best_plan, attempt),
        )
        if (plan := attempt.best_with_a_favor()) and (favor := plan.terms.favor):
            line = Option(
                str(OptionId(favor, path)), f"…made easier by “{favor.label}”", under=path
            )
            return [option, with_plan(self._context, line, plan)]
        return [option]

    def pick(self, answer: str) -> Procedure[Pick | None]:
        """For an answer that comes to one of its choices. None if the player draws back."""
        path, line = choice_in(answer), answer.removeprefix(f"{HOW}:")
        choice, verb = self._context.scenario.choices[path], OptionId.parse(line).verb
        attempt, knack = self._attempts.get(path), self._knacks.get(path)
        plan: Way | None
        if knack and (verb == ways.BY_KNACK or (line == path and knack.beats(attempt))):
            plan = yield from ways.settle_who(knack, asked=line != answer)
        elif attempt is None:
            return Pick(choice, path)
        elif line != answer:
            plan = yield from approach.ask_how(attempt)
        else:
            terms = USUAL._replace(favor=Favor(verb)) if verb in LOWERED_TN else USUAL
            plan = yield from approach.settle_how(attempt, terms)
        return Pick(choice, path, plan) if plan else None


def _close(vain: list[list[Option]], *, has_a_way_on: bool) -> None:
    """One stays open, with its reason, if failing at it may be the only way out of the scene."""
    for its in vain:
        closed = Option(its[0].id, its[0].label, why_not=its[0].in_vain)
        its[0] = closed if has_a_way_on else its[0]._replace(note=its[0].in_vain)


def _has_a_way_on(menu: Mapping[str, Choice], lines: Mapping[str, list[Option]]) -> bool:
    return any(
        _may_lead_on(menu[path]) and not (its[0].why_not or its[0].in_vain)
        for path, its in lines.items()
    )


def _may_lead_on(choice: Choice) -> bool:
    """A `call` comes back."""
    beats = [choice, *filter(None, (choice.success, choice.failure))]
    return any(beat.jumps or beat.branches for beat in beats)


def _with_the_best_plan(attempt: Attempt, option: Option) -> Option:
    context, plan = attempt.context, attempt.best()
    option = with_plan(context, option, plan)
    if leeway := near_misses.leeway(context, attempt.beat, plan.leader.person, option.cents):
        odds = odds_within(plan, leeway)
        if percent(odds.passing) != percent(plan.odds.passing):
            return option._replace(at_a_price=odds)
    return option
