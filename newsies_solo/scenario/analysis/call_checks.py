"""What `check` says of calls and returns that do not pair."""

from collections.abc import Iterator

from newsies_solo.scenario import limits
from newsies_solo.scenario.analysis.digraphs import distances
from newsies_solo.scenario.analysis.flow import BACK, CHANCE, Flow, Node, opening
from newsies_solo.scenario.analysis.possible_values import Circumstances, PossibleValues
from newsies_solo.scenario.analysis.reasoning import Reasoner
from newsies_solo.scenario.analysis.spans import points
from newsies_solo.scenario.analysis.ways import Jump
from newsies_solo.scenario.format.walk import Remark

_TOO_DEEP = f"more than {limits.CALL_DEPTH} deep, which stops the story"


def call_faults(flow: Flow, values: PossibleValues) -> Iterator[Remark]:
    yield from _backs_without_a_caller(flow, values)
    if unpaired := list(_unpaired_calls(flow)):
        yield from unpaired
    else:
        yield from _acts_opened_inside_a_call(flow)
        if _deepest_call(flow) >= limits.CALL_DEPTH:
            yield flow.start, f"From here, scenes can call each other {_TOO_DEEP}."
    if not flow.scenario.encounters:
        for _, _, jump in flow.calls():
            if jump.key == "chance":
                yield jump.path, "`chance` does nothing, because no scene has an `encounter`."


def _backs_without_a_caller(flow: Flow, values: PossibleValues) -> Iterator[Remark]:
    """A deadline's `goto` abandons the callers, and a lost save resumes where its act starts."""
    acts = flow.scenario.acts.items()
    starts = {opening(act.start): f"it is the start of the act {name!r}" for name, act in acts}
    starts[flow.start] = "the story starts with it"
    uncalled = distances([flow.start, *flow.interruptions, *starts], flow.level)
    ways_in = dict(starts)
    for node in uncalled:
        for onward in flow.level.get(node, ()):
            ways_in.setdefault(onward, _goes_to_it(flow, node))
    # A shared choice is blamed on the first scene that offers it.
    scenes = {
        choice: node[:2]
        for node in reversed(uncalled)
        if node[0] == "scenes"
        for choice in flow.level.get(node, ())
        if choice[0] == "shared"
    }
    for node in uncalled:
        for step in flow.steps.get(node, ()):
            if step.onto != BACK or step.way.then is None:
                continue
            if flow.scenario.is_a_life and _only_in_free_time(values, step.way.then):
                continue
            if node[0] in ("deadlines", "acts"):
                what = "A deadline" if node[0] == "deadlines" else "An act's luck"
                why = f"{what} can come in a scene that nothing has called. Use `goto`."
            else:
                scene = scenes.get(node, node[:2])
                why = f"The scene {scene[1]!r} can be played without a `call`: {ways_in[scene]}."
            yield step.way.then.path, f"This `back` may have nowhere to go back to. {why}"


def _only_in_free_time(values: PossibleValues, back: Jump) -> bool:
    """There the city's own street goes back, to the adventure."""
    at_home = [{"visiting": points([0])}]
    return not Reasoner(values, Circumstances()).suppose(at_home, back.guards, True)


def _goes_to_it(flow: Flow, node: Node) -> str:
    if node in flow.choices:
        return f"the choice '{node[1]}.{flow.choices[node].id}' has a `goto` to it"
    if node[0] == "out_of_action":
        return "it is the scene for `out_of_action`"
    return f"the {str(node[0]).removesuffix('s')} {node[1]!r} has a `goto` to it"


def _unpaired_calls(flow: Flow) -> Iterator[Remark]:
    for node, called, jump in flow.calls():
        what = "An encounter" if called == CHANCE else f"The scene {jump.target!r}"
        if called != CHANCE and called not in flow.going_back:
            advice = "Use `goto`, or give that scene a way back."
            yield jump.path, f"{what} never says `back`, so this `call` never returns. {advice}"
        elif flow.group_of[node] == flow.group_of[called] and node not in flow.once:
            cause = f"{what} can lead round to this `{jump.key}` again before it says `back`"
            yield jump.path, f"{cause}, so calls pile up {_TOO_DEEP}."
    for name in flow.scenario.encounters:
        if opening(name) not in flow.going_back:
            yield (*opening(name), "encounter"), "This encounter never says `back`."


def _acts_opened_inside_a_call(flow: Flow) -> Iterator[Remark]:
    inside = distances([called for _, called, _ in flow.calls()], flow.level)
    for name, act in flow.scenario.acts.items():
        if opening(act.start) in inside and opening(act.start) not in flow.going_back:
            cause = f"A called scene can `goto` {act.start!r} without saying `back`"
            yield ("acts", name, "start"), f"{cause}, and an act never opens inside a call."


def _deepest_call(flow: Flow) -> int:
    """For a story in which only a call that runs once can lead round to itself."""
    group_of = flow.group_of
    depths: list[int] = []
    for number, group in enumerate(flow.groups):
        calls = [{step.call for step in flow.steps.get(node, ()) if step.call} for node in group]
        below = {group_of[one] for node in group for one in flow.level.get(node, ())} - {number}
        deeper = {group_of[one] for called in calls for one in called} - {number}
        within = sum(not group.isdisjoint(called) for called in calls)
        deepest = max([depths[one] for one in below] + [depths[one] + 1 for one in deeper] + [0])
        depths.append(deepest + within)
    interrupting = max((depths[group_of[node]] for node in flow.interruptions), default=0)
    return depths[group_of[flow.start]] + interrupting
