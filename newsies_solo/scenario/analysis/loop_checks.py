"""What `check` says of loops that go round without asking the player anything."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, islice, pairwise

from newsies_solo.scenario import limits
from newsies_solo.scenario.analysis import graph
from newsies_solo.scenario.analysis.changes import can_change
from newsies_solo.scenario.analysis.digraphs import a_loop_in, components, is_a_loop
from newsies_solo.scenario.analysis.flow import Flow, Node, Step, menu, opening
from newsies_solo.scenario.analysis.known_keys import any_unknown
from newsies_solo.scenario.analysis.possible_values import Circumstances, PossibleValues
from newsies_solo.scenario.analysis.reach import reach_of
from newsies_solo.scenario.analysis.reasoning import ANYTHING, Reasoner
from newsies_solo.scenario.analysis.spans import points
from newsies_solo.scenario.analysis.unasked import Steps, Unasked, edges_of
from newsies_solo.scenario.format.scenes import Scene
from newsies_solo.scenario.format.walk import Remark
from newsies_solo.scenario.language.conditions import Condition, Expression

_MOST_SHOWN = 8
_MOST_TRIED = 40


def loop_faults(flow: Flow, values: PossibleValues, unasked: Unasked) -> Iterator[Remark]:
    order = {node: place for place, node in enumerate(unasked.edges)}
    for group in unasked.groups:
        if is_a_loop(group, unasked.edges):
            steps = {node: unasked.steps[node] for node in sorted(group, key=order.__getitem__)}
            if loop := _endless_loop(flow, values, steps):
                yield _said_of(loop)


def _endless_loop(flow: Flow, values: PossibleValues, steps: Steps) -> list[Node]:
    """A way round these nodes. One that skips a menu counts only if nothing in it can stop that."""
    scenes = {str(node[1]) for node in steps if node[0] == "scenes"}
    calls = any(step.call and step.onto in steps for its in steps.values() for step in its)
    changes = _Changes(values, [flow.scenario.scenes[name] for name in scenes], calls=calls)

    def skips_a_menu(node: Node) -> bool:
        return node[2:] == ("after",) and menu(str(node[1])) in flow.level[node]

    lasting = {
        node: [step for step in its if not (skips_a_menu(node) and changes.can_stop(step))]
        for node, its in steps.items()
    }
    edges = edges_of(lasting)
    order = {node: place for place, node in enumerate(steps)}
    for group in components(edges):
        if is_a_loop(group, edges):
            loop = a_loop_in(group, min(group, key=order.__getitem__), edges)
            taken = [
                next(step for step in lasting[node] if onward in (step.call, step.onto))
                for node, onward in pairwise([*loop, loop[0]])
            ]
            if not any(map(skips_a_menu, loop)) or changes.allow(taken):
                return loop
    return []


def _guards(step: Step) -> list[Condition]:
    jump = step.way.call or step.way.then
    return jump.guards if jump else []


class _Changes:
    """What playing some scenes, without their menus, can do to the conditions in them."""

    def __init__(self, values: PossibleValues, scenes: list[Scene], *, calls: bool) -> None:
        """If the loop `calls` a scene on its way round, that may change anything."""
        self._values = values
        self._reasoner = Reasoner(values, Circumstances())
        beats = [beat for scene in scenes for beat in graph.beats_in(scene)]
        self._keys = frozenset(key for beat in beats for key in beat.keys)
        self._calls = calls
        self._reached: dict[str, set[int]] = defaultdict(set)
        self._worked_out: set[str] = set()
        """The variables that an expression changes, and so may leave with any value."""
        for beat in beats:
            changes = (*beat.set.items(), *beat.add.items())
            self._worked_out.update(name for name, new in changes if isinstance(new, Expression))
            for name, value in beat.set.items():
                self._reached[name].add(values.code(value) if isinstance(value, int | str) else -1)
            for name, amount in beat.add.items():
                self._reached[name].add(
                    limits.NUMBER if reach_of(amount)[1] > 0 else -limits.NUMBER
                )

    def _can_alter(self, name: str) -> bool:
        if self._values.is_a_variable(name):
            return name in self._reached or any_unknown(self._keys)
        return self._values.is_a_persons_variable(name) or can_change(self._keys, name)

    def can_stop(self, step: Step) -> bool:
        """Whether going round can bring it about that this step is not taken. Dice may never."""
        guards = _guards(step)
        if self._calls and guards:
            return True
        for name in {name for guard in guards for name in guard.names if self._can_alter(name)}:
            if name in self._worked_out or self._values.is_a_persons_variable(name):
                return True
            reached = list(islice(self._reached.get(name, ()), _MOST_TRIED))
            if name.partition(".")[0] == "visits":
                reached = [limits.NUMBER]
            cases = [[{name: points([value])}] for value in reached]
            if not cases or not all(self._reasoner.suppose(one, guards, True) for one in cases):
                return True
        return False

    def allow(self, steps: list[Step]) -> bool:
        """Whether the conditions that never change can all hold at once."""
        guards = [guard for step in steps for guard in _guards(step)]
        steady = [guard for guard in guards if not any(map(self._can_alter, guard.names))]
        return bool(self._reasoner.suppose(ANYTHING, steady[:_MOST_TRIED], True))


def _said_of(loop: list[Node]) -> Remark:
    names = [name for name, _ in groupby(str(node[1]) for node in loop if node[0] == "scenes")]
    shown = [*names, names[0]] if len(names) <= _MOST_SHOWN else [*names[:_MOST_SHOWN], "…"]
    return opening(names[0]), f"This loop has no choice in it: {' → '.join(shown)}."
