"""What `check` says of menus: those that can run dry, and choices that can be used up."""

from collections.abc import Iterator
from functools import cached_property

from newsies_solo.scenario.analysis import graph
from newsies_solo.scenario.analysis.digraphs import distances
from newsies_solo.scenario.analysis.flow import Flow, Node, Step, after_activity, menu, opening
from newsies_solo.scenario.analysis.menu_guards import Used, is_guarded, used
from newsies_solo.scenario.analysis.possible_values import PossibleValues
from newsies_solo.scenario.format.beats import Choice
from newsies_solo.scenario.format.walk import Remark

_MOST_NAMED = 4
_DEAD_END = (
    "This scene is a dead end, and cannot reach an ending. Give it choices, a `goto` or an `end`."
)
_MAYBE_A_DEAD_END = (
    "This scene may be a dead end: not every outcome or branch moves the story on, "
    "and it has no menu. Give it a `goto`, or a last branch with no `when`."
)
_ONCE = "is `once`, and the story can come back after it"
_FAILED = 'can be closed by failing it, unless its check has retry = "fresh"'


class Menus:
    def __init__(self, flow: Flow, values: PossibleValues | None) -> None:
        """With no `values`, it is supposed that every condition can fail."""
        self._flow = flow
        self._values = values
        self._called = distances([called for _, called, _ in flow.calls()], flow.edges)
        self._after_an_interruption = distances(flow.interruptions, flow.edges)
        self._perishable: dict[Node, str] = {}
        self._used: dict[Node, Used] = {}
        for node, choice in flow.choices.items():
            if (reason := _used_up_by(choice)) and (ways_round := self._ways_round(node)):
                self._perishable[node] = reason
                if choice.once and not (choice.when or choice.needs):
                    self._used[node] = used(f"{node[1]}.{choice.id}", choice, ways_round)

    def _ways_round(self, node: Node) -> list[Step]:
        """The steps of a choice after which the player can meet it again."""
        flow = self._flow

        def comes_round(step: Step) -> bool:
            if step.onto is None:
                return True
            if node in flow.offered_once or step.onto[0] == "endings":
                return False
            return (
                any(
                    one and flow.group_of[one] == flow.group_of[node]
                    for one in (step.call, step.onto)
                )
                or (node in self._called and step.onto in flow.going_back)
                or node in self._after_an_interruption
            )

        return list(filter(comes_round, flow.steps[node]))

    @cached_property
    def _forgiven(self) -> set[Node]:
        """With no other way out, the game master forgets the failure of a choice that moves on."""
        failing = [node for node, reason in self._perishable.items() if reason == _FAILED]
        return {node for node in failing if graph.always_moves(self._flow.choices[node])}

    @cached_property
    def lost_for_good(self) -> dict[Node, str]:
        """Choices that can be used up while their menu stays open, each with the reason."""
        harmless: set[Node] = set()
        for scene in self._flow.scenario.scenes:
            offered = self._offered(scene)
            if all(node in self._perishable for node in offered):
                harmless.update(self._forgiven.intersection(offered))
            if self._is_guarded(scene, []):
                harmless.update(offered)
        return {node: why for node, why in self._perishable.items() if node not in harmless}

    def _offered(self, scene: str) -> list[Node]:
        return [node for node in self._flow.level[menu(scene)] if node in self._flow.choices]

    def _closed_by(self, node: Node, scene: str) -> str:
        """What, beside its `when` and `needs`, can close a choice in this scene."""
        flow, choice = self._flow, self._flow.choices[node]
        roll = choice.check or choice.wills
        if choice.cost or choice.cost_each or choice.outlay:
            return "costs money"
        if choice.chit_cost:
            return "costs chits"
        if choice.lesson:
            return "is a lesson, which a teacher may refuse"
        if choice.knack and not choice.check:
            return "is closed if nobody has pips enough"
        if choice.target:
            return "takes secrets and chits"
        if choice.has_rank_terms:
            return "depends on the hero's rank"
        if roll and not (choice.check and choice.check.by):
            if choice.check and choice.check.language:
                return "is closed if nobody may know the language"
            if roll.who and roll.who.source != "hero":  # Somebody always leads.
                return "is closed if nobody fits its `who`"
            if flow.scenario.scenes[scene].dread:
                return "is closed if `dread` has frightened everybody"
            if menu(scene) in flow.after_the_fall:
                return "is closed after `out_of_action`, when no child can roll"
        return "" if node in self._forgiven else self._perishable.get(node, "")

    def _is_shown(self, scene: str) -> bool:
        level, after = self._flow.level, after_activity(scene)
        return after in level[opening(scene)] and menu(scene) in level[after]

    def is_a_dead_end(self, scene: str) -> bool:
        return self._is_shown(scene) and not self._flow.steps[menu(scene)]

    def faults(self, scene: str) -> Iterator[Remark]:
        flow, node = self._flow, opening(scene)
        if self.is_a_dead_end(scene):
            steps = [*flow.steps[node], *flow.steps[after_activity(scene)]]
            moves = any(step.way.call or step.way.then for step in steps)
            yield node, _MAYBE_A_DEAD_END if moves else _DEAD_END
        elif self._is_shown(scene):
            if reasons := self._how_it_runs_dry(scene):
                named = [*reasons[:_MOST_NAMED], "and so on"] if reasons[_MOST_NAMED:] else reasons
                message = (
                    "Every choice in this menu is conditional or can be used up, so a player could "
                    f"be left with none: {'; '.join(named)}. Keep one that is always open, or "
                    "add one with fallback = true, which is shown only when no other is open."
                )
                yield node, message
            yield from self._idle_fallbacks(scene)
        elif flow.steps[menu(scene)]:
            yield node, "This menu is never shown, because the scene always moves on first."

    def _idle_fallbacks(self, scene: str) -> Iterator[Remark]:
        """A shared one may be of use in another scene."""
        offered = {node: self._flow.choices[node] for node in self._offered(scene)}
        own = [node for node, choice in offered.items() if choice.fallback and node[0] == "scenes"]
        if own and (rival := next(filter(self._never_closes, offered), None)):
            message = f"This fallback is never shown, because {offered[rival].id!r} is always open."
            yield from (((*node, "fallback"), message) for node in own)

    def _never_closes(self, node: Node) -> bool:
        one = self._flow.choices[node]
        priced = one.cost or one.cost_each or one.outlay or one.chit_cost
        gated = one.fallback or one.when or one.needs or priced
        may_be_refused = one.rolls or one.lesson or one.target or one.has_rank_terms
        takes_free_time = one.minutes and self._flow.scenario.is_a_life
        return not (gated or may_be_refused or takes_free_time or node in self._perishable)

    def _how_it_runs_dry(self, scene: str) -> list[str]:
        """A reason for each choice, or none at all if one is sure to be open."""
        reasons, conditional = [], []
        for node in self._offered(scene):
            choice, closed = self._flow.choices[node], self._closed_by(node, scene)
            gate = "has a `when`" if choice.when else "has `needs`" if choice.needs else ""
            if not (gate or closed):
                return []
            reasons.append(f"{choice.id!r} {gate or closed}")
            if not closed:
                conditional.append(choice)
        return [] if self._is_guarded(scene, conditional) else reasons

    def _is_guarded(self, scene: str, conditional: list[Choice]) -> bool:
        picked = [
            self._used[node]
            for node in self._offered(scene)
            if node in self._used and self._closed_by(node, scene) == _ONCE
        ]
        if not (self._values and (picked or conditional)):
            return False
        return is_guarded(self._flow.scenario, self._values, scene, conditional, picked)


def _used_up_by(choice: Choice) -> str:
    if choice.once:
        return _ONCE
    check = choice.check
    return _FAILED if choice.retry not in (None, "fresh") and not (check and check.by) else ""
