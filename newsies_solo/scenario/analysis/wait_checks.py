"""What `check` says of an `until` that the pack is always late for, and that so never waits.

It follows the times of day that the clock can show through the story. Wherever time may pass by
an amount that is not written down, the clock can show anything.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import time

from newsies_solo.scenario.analysis import spans
from newsies_solo.scenario.analysis.flow import Flow, Node
from newsies_solo.scenario.analysis.graph import beats_in
from newsies_solo.scenario.analysis.spans import Spans
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.walk import Remark
from newsies_solo.scenario.problems import KeyPath

_DAY = 24 * 60
_LATE = 8 * 60
_ANY_TIME = spans.between(0, _DAY - 1)
_MOST_REVISIONS = 12
"""After this many, a node is taken to be in a loop that can reach any time."""
_FOLLOWED = frozenset({
    "id", "label", "once", "when", "needs", "closed", "cost", "cost_each", "risk", "ask", "clue",
    "choices", "shared", "aliases", "nice", "helpful", "found", "at", "repeats", "text", "goal",
    "place", "minutes", "until", "set", "add", "give", "take", "money", "hear", "find", "learn",
    "join", "leave", "rename", "chits", "also", "branches", "goto", "back", "end",
    "toll",
    "input", "fallback", "pips", "share_pips", "lesson", "outlay", "savings", "sicken", "cure",
    "chit_cost",
})  # fmt: skip
"""Keys that take no time, or a known time. Any other may take any."""


def wait_faults(flow: Flow) -> Iterator[Remark]:
    clock = _Clock(flow)
    for path, (until, times) in clock.waits.items():
        if times and not spans.shared(times, _waiting_for(until)):
            advice = "To wait for tomorrow's, give the date, or let the evening pass first."
            yield (
                (*path, "until"),
                f"This never waits: it is {_in_words(times)} here, and a time less than eight "
                f"hours gone means that the pack is late. {advice}",
            )


def _minute_of(moment: time) -> int:
    return moment.hour * 60 + moment.minute


def _in_words(times: Spans) -> str:
    first, last = (f"{minute // 60}:{minute % 60:02}" for minute in (times[0][0], times[-1][1]))
    return first if first == last else f"between {first} and {last}"


def _waiting_for(until: time) -> Spans:
    """The times at which the pack is not late for it."""
    return spans.outside(spans.between(_minute_of(until), _minute_of(until) + _LATE - 1))


def _later(times: Spans, minutes: int) -> Spans:
    shifts = (minutes % _DAY - _DAY, minutes % _DAY)
    moved = tuple((first + by, last + by) for by in shifts for first, last in times)
    return spans.shared(moved, _ANY_TIME)


def _takes_time_in_place(flow: Flow, node: Node) -> bool:
    """Whether an interruption can take time and then leave the story where it was."""
    if node not in flow.beats or not flow.can_stay(node):
        return False
    return any(
        beat.minutes or beat.until or not beat.keys <= _FOLLOWED
        for beat in beats_in(flow.beats[node])
    )


class _Clock:
    def __init__(self, flow: Flow) -> None:
        self.waits: dict[KeyPath, tuple[time, Spans]] = {}
        """Each `until`, with the times at which it can be reached."""
        if any(_takes_time_in_place(flow, node) for node in flow.interruptions):
            return
        onward = self._onward(flow)
        start = spans.points([_minute_of(flow.scenario.manifest.start.at.time())])
        entered = dict.fromkeys(flow.interruptions, _ANY_TIME) | {flow.start: start}
        waiting, revisions = list(entered), Counter[Node]()
        while waiting:
            node = waiting.pop()
            times = entered[node]
            if node in flow.beats:
                times = self._after(flow.beats[node], node, times)
            for following, known in onward[node]:
                before = entered.get(following, ())
                now = spans.joined(before, times if known else _ANY_TIME)
                if now != before:
                    revisions[following] += 1
                    entered[following] = (
                        now if revisions[following] < _MOST_REVISIONS else _ANY_TIME
                    )
                    waiting.append(following)

    @staticmethod
    def _onward(flow: Flow) -> dict[Node, list[tuple[Node, bool]]]:
        """Where each node leads, and whether the time is still known there."""
        onward: dict[Node, list[tuple[Node, bool]]] = defaultdict(list)
        for node, steps in flow.steps.items():
            for step in steps:
                onward[node] += [(one, not step.call) for one in (step.call, step.onto) if one]
                if step.onto and node not in flow.beats and flow.can_stay(step.onto):
                    onward[step.onto].append((node, True))
        return onward

    def _after(self, beat: Beat, path: KeyPath, before: Spans) -> Spans:
        # How a roll is tried can change the beat's own minutes.
        minutes = beat.minutes
        times = (
            _later(before, minutes) if isinstance(minutes, int) and not beat.rolls else _ANY_TIME
        )
        if isinstance(beat.until, time):
            self.waits[path] = beat.until, times
            waits = spans.shared(times, _waiting_for(beat.until))
            late = spans.shared(times, spans.outside(waits))
            times = spans.joined(late, spans.points([_minute_of(beat.until)])) if waits else late
        elif beat.until:
            times = _ANY_TIME
        if not beat.keys <= _FOLLOWED:
            return _ANY_TIME
        for number, further in enumerate(beat.also):
            done = self._after(further, (*path, "also", number), times)
            times = spans.joined(times, done) if further.when else done
        ends = [
            self._after(branch, (*path, "branches", number), times)
            for number, branch in enumerate(beat.branches)
        ]
        return spans.joined(times, *ends)
