"""Questions about any directed graph, each answered in linear time and without recursion."""

from collections import defaultdict, deque
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def distances(roots: Iterable[T], edges: Mapping[T, Iterable[T]]) -> dict[T, int]:
    """The fewest steps from any root to each node that can be reached."""
    found = dict.fromkeys(roots, 0)
    waiting = deque(found)
    while waiting:
        node = waiting.popleft()
        for onward in edges.get(node, ()):
            if onward not in found:
                found[onward] = found[node] + 1
                waiting.append(onward)
    return found


def reversed_edges(edges: Mapping[T, Iterable[T]]) -> dict[T, set[T]]:
    backward: dict[T, set[T]] = defaultdict(set)
    for node, targets in edges.items():
        for target in targets:
            backward[target].add(node)
    return backward


def _deepest_first(root: T, edges: Mapping[T, Iterable[T]], seen: set[T]) -> Iterator[T]:
    """The unseen nodes that the root leads to, each after those below it."""
    seen.add(root)
    trail = [(root, iter(edges.get(root, ())))]
    while trail:
        node, onward = trail[-1]
        below = next((one for one in onward if one not in seen), None)
        if below is None:
            trail.pop()
            yield node
        else:
            seen.add(below)
            trail.append((below, iter(edges.get(below, ()))))


def components(edges: Mapping[T, Iterable[T]]) -> list[set[T]]:
    """Groups of nodes that all lead to each other, each group after those that it leads to."""

    def walks(roots: Iterable[T], along: Mapping[T, Iterable[T]]) -> list[list[T]]:
        seen: set[T] = set()
        return [list(_deepest_first(root, along, seen)) for root in roots if root not in seen]

    finished = [node for walk in walks(edges, edges) for node in walk]
    return [set(walk) for walk in reversed(walks(reversed(finished), reversed_edges(edges)))]


def is_a_loop(group: Collection[T], edges: Mapping[T, Collection[T]]) -> bool:
    return len(group) > 1 or any(node in edges.get(node, ()) for node in group)


def a_loop_in(group: Collection[T], first: T, edges: Mapping[T, Iterable[T]]) -> list[T]:
    """Nodes of a component that lead round to the first of them."""
    trail: dict[T, int] = {}
    node = first
    while node not in trail:
        trail[node] = len(trail)
        node = next(one for one in edges[node] if one in group)
    return list(trail)[trail[node] :]


def consequences(facts: Iterable[T], rules: Sequence[tuple[T, Collection[T]]]) -> set[T]:
    """The facts and all that follows from them. A rule's node follows from all of its others."""
    wanting = [len(needs) for _, needs in rules]
    served = defaultdict(list)
    for number, (_, needs) in enumerate(rules):
        for need in needs:
            served[need].append(number)
    known: set[T] = set()
    waiting = list(facts)
    while waiting:
        if (node := waiting.pop()) not in known:
            known.add(node)
            for number in served[node]:
                wanting[number] -= 1
                if not wanting[number]:
                    waiting.append(rules[number][0])
    return known
