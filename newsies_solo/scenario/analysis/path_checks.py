"""What `check` says of the story's shape: what is never reached, and what never gets to an end."""

from collections.abc import Collection, Iterator

from newsies_solo.scenario.analysis import graph
from newsies_solo.scenario.analysis.digraphs import distances, reversed_edges
from newsies_solo.scenario.analysis.flow import BACK, Edges, Flow, Node, ending, menu, opening
from newsies_solo.scenario.analysis.known_keys import any_unknown
from newsies_solo.scenario.analysis.menu_checks import Menus
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.scenes import Scene
from newsies_solo.scenario.format.walk import Remark

_NO_LASTING_WAY = (
    "A player could then go round for ever, as no way from here to an ending is sure to last."
)


def path_faults(
    flow: Flow, menus: Menus, faulty: Collection[str], meant: Collection[str]
) -> Iterator[Remark]:
    """Scenes with errors are `faulty`. What was cut from them may lead to any name `meant`."""
    scenario = flow.scenario
    # A menu that is never shown has a warning of its own, which covers what it leads to.
    edges = flow.edges | {
        opening(name): [*flow.edges[opening(name)], menu(name)] for name in scenario.scenes
    }
    roots = [flow.start, *flow.interruptions, *map(opening, meant), *map(ending, meant)]
    reachable = distances(roots, edges)
    own_faults = {name: list(menus.faults(name)) for name in scenario.scenes if name not in faulty}
    breaking = _broken_off(flow)
    ends = [*map(ending, scenario.endings), *map(opening, faulty), *map(menu, breaking)]
    ends += map(opening, breaking)
    hopeful = _hopeful(flow, ends, without=())
    for name in scenario.scenes:
        yield from own_faults.get(name, ())
        if opening(name) not in reachable:
            yield opening(name), "This scene cannot be reached."
        elif opening(name) not in hopeful and not menus.is_a_dead_end(name):
            yield opening(name), "This scene cannot reach an ending."
    for name in scenario.endings:
        if ending(name) not in reachable:
            yield ending(name), "This ending cannot be reached."
    warned = [menu(name) for name in scenario.scenes if own_faults.get(name, True)]
    safe = _hopeful(flow, [*ends, *warned], without=menus.lost_for_good)
    last_ways = {
        node
        for name in scenario.scenes
        if menu(name) in flow.reachable and menu(name) not in safe
        for node in flow.level[menu(name)]
        if node in menus.lost_for_good and node in hopeful
        if any(onward in safe for onward in flow.edges[node])
    }
    for node in [node for node in flow.choices if node in last_ways]:
        yield node, f"This choice {menus.lost_for_good[node]}. {_NO_LASTING_WAY}"


def _hopeful(flow: Flow, ends: list[Node], without: Collection[Node]) -> set[Node]:
    """The nodes that lead to an end, or back to a caller, which is judged in its own right."""

    def backward(edges: Edges) -> dict[Node, set[Node]]:
        return reversed_edges({node: its for node, its in edges.items() if node not in without})

    return {*distances(ends, backward(flow.edges)), *distances([BACK], backward(flow.level))}


def _broken_off(flow: Flow) -> list[str]:
    """The scenes whose play can bring on a deadline that moves the story."""
    scenario = flow.scenario
    deadlines = [one for one in scenario.deadlines.values() if graph.always_moves(one)]
    watched = {name for one in deadlines if one.when and not one.at for name in one.when.names}
    watched |= scenario.variables_in(watched)
    by_the_clock = any(one.at or one.hours or one.after or scenario.is_a_life for one in deadlines)

    def brings_one_on(beat: Beat) -> bool:
        if beat.defy and graph.always_moves(scenario.deadlines.get(beat.defy, beat)):
            return True
        toils = isinstance(beat, Scene) and (beat.night or beat.work)
        if by_the_clock and (beat.minutes or beat.until or toils):
            return True
        return any_unknown(beat.keys) or not watched.isdisjoint([*beat.set, *beat.add])

    bringing = {
        node
        for node, top in flow.beats.items()
        if deadlines and any(map(brings_one_on, graph.beats_in(top)))
    }
    return [
        name
        for name in scenario.scenes
        if not bringing.isdisjoint([opening(name), *flow.level[menu(name)]])
    ]
