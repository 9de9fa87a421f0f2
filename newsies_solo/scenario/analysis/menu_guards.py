"""Whether an author has seen to it that a menu of `once` and conditional choices never runs dry.

The story is supposed to stand at the empty menu, and that is shown to be impossible: a branch
would have led away first, or some choice's condition would hold.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from newsies_solo.scenario import limits
from newsies_solo.scenario.analysis import graph
from newsies_solo.scenario.analysis.flow import Step
from newsies_solo.scenario.analysis.possible_values import Circumstances, PossibleValues
from newsies_solo.scenario.analysis.reach import reach_of
from newsies_solo.scenario.analysis.reasoning import Case, Reasoner, membership
from newsies_solo.scenario.analysis.spans import between, points
from newsies_solo.scenario.format.beats import Choice
from newsies_solo.scenario.format.scenario import Scenario

_MOST_WEIGHED = 40


class Used(NamedTuple):
    """What is certain of a `once` choice that has been picked, when the story has come back."""

    id: str
    settings: dict[str, int | str]
    gains: dict[str, int]
    always_left: bool


def used(full_id: str, choice: Choice, ways_round: list[Step]) -> Used:
    gains = [_gains(choice, step) for step in ways_round]
    return Used(
        full_id,
        {name: value for name, value in choice.set.items() if isinstance(value, int | str)},
        {name: min(gain[name] for gain in gains) for name in gains[0]},
        all(step.onto for step in ways_round),
    )


def is_guarded(
    scenario: Scenario,
    values: PossibleValues,
    name: str,
    conditional: list[Choice],
    picked: list[Used],
) -> bool:
    scene, reasoner = scenario.scenes[name], Reasoner(values, Circumstances(name, in_a_scene=True))
    at_the_menu = [_after(scenario, values, picked)]
    for choice in conditional[:_MOST_WEIGHED]:
        gates = filter(None, (choice.when, choice.needs))
        at_the_menu = reasoner.suppose(at_the_menu, gates, False)
    # A scene's branches are tried as it opens, and not again after a choice that stays.
    left = [one for one in picked if one.always_left]
    at_the_door = [_after(scenario, values, left)]
    branches = () if scene.rolls else scene.branches[:_MOST_WEIGHED]
    for branch in takewhile(graph.always_moves, branches):
        at_the_door = reasoner.suppose(at_the_door, filter(None, [branch.when]), False)
    return not (at_the_menu and at_the_door)


def _after(scenario: Scenario, values: PossibleValues, picked: Iterable[Used]) -> Case:
    """What is certain once all these have been picked."""
    case: Case = {}
    risen: Counter[str] = Counter()
    for one in picked:
        if values.is_built_in("chosen"):
            case[membership(one.id, "chosen")] = points([1])
        for name in values.set_for_good.intersection(one.settings):
            case[name] = points([values.code(one.settings[name])])
        risen.update(one.gains)
    for name, gain in risen.items():
        if name in values.rising:
            case[name] = between(min(int(scenario.variables[name]) + gain, limits.NUMBER))
    return case


def _gains(choice: Choice, step: Step) -> Counter[str]:
    total: Counter[str] = Counter()
    for beat in step.way.then.beats if step.way.then else (choice,):
        total.update({name: reach_of(amount)[0] for name, amount in beat.add.items()})
    return total
