"""What `check` says of conditions that can never hold, or always do, or are never asked."""

import ast
from collections.abc import Iterator, Sequence

from newsies_solo.errors import did_you_mean
from newsies_solo.scenario.analysis import spans
from newsies_solo.scenario.analysis.possible_values import Circumstances, PossibleValues
from newsies_solo.scenario.analysis.reasoning import ANYTHING, Case, Reasoner, simple_parts
from newsies_solo.scenario.format.beats import Beat, Choice
from newsies_solo.scenario.format.declarations import Deadline
from newsies_solo.scenario.format.fields import Ref
from newsies_solo.scenario.format.walk import Spot, members
from newsies_solo.scenario.language.conditions import Condition, Expression
from newsies_solo.scenario.language.slots import Clause, Slot, excerpt_of
from newsies_solo.scenario.language.text import Text
from newsies_solo.scenario.problems import Fault, KeyPath

_REMEMBERED = 40
"""A longer chain is judged in stretches of this many, which keeps the work in proportion."""
_NEVER_IN_A_FIGHT = ("scenes", "shared", "deadlines", "acts", "endings")


def condition_faults(
    values: PossibleValues, spots: Sequence[Spot]
) -> Iterator[tuple[KeyPath, Fault]]:
    for spot in spots:
        if spot.key == "branches" and isinstance(spot.table, Beat):
            judge = _Judge(values, _setting(spot))
            for place in judge.hidden([branch.when for branch in spot.table.branches]):
                message = (
                    "This branch can never run: those before it cover every case that it does."
                )
                yield (*spot.path, place), Fault(message)
        for path, value in members(spot.path, spot.value):
            if isinstance(value, Condition) and not isinstance(value, Expression):
                yield from ((path, Fault(one)) for one in _of_a_key(values, spot, value))
            elif isinstance(value, Text):
                yield from ((path, fault) for fault in _of_a_text(values, spot, value))


def _setting(spot: Spot) -> Circumstances:
    path = spot.path
    in_a_scene = path[0] in ("scenes", "shared") and path[2:3] != ("encounter",)
    # A deadline's label is on show during a fight, and a fight's result may draw an encounter.
    fighting = path[2:3] in (("fight",), ("label",), ("encounter",))
    return Circumstances(
        str(path[1]) if path[0] == "scenes" else "",
        in_a_scene,
        fighting or path[0] not in _NEVER_IN_A_FIGHT,
        spot.names is Ref.CANDIDATE or path[0] == "sheet" or spot.key == "set",
    )


def _of_a_key(values: PossibleValues, spot: Spot, condition: Condition) -> Iterator[str]:
    judge, table = _Judge(values, _setting(spot)), spot.table
    # These must have a condition, so `true` is how to say "at once" or "anybody".
    if condition.is_plain_true and (spot.key == "roles" or isinstance(table, Deadline)):
        return
    if fault := judge.fault(condition):
        yield fault
    elif (
        spot.key == "needs" and isinstance(table, Choice) and judge.rules_out(table.when, condition)
    ):
        yield "This choice is never open: `needs` cannot hold while its `when` does."


def _of_a_text(values: PossibleValues, spot: Spot, text: Text) -> Iterator[Fault]:
    for chain in text.chains():
        for clause, message in _of_a_chain(_Judge(values, _setting(spot)), chain, ANYTHING):
            yield Fault(message, excerpt=excerpt_of(text.source, *clause.tag))


def _of_a_chain(judge: "_Judge", chain: Slot, around: list[Case]) -> Iterator[tuple[Clause, str]]:
    """`around` is what the blocks that it stands in have left possible."""
    hidden = set(judge.hidden([clause.condition for clause in chain]))
    left, settled = around, False
    for place, clause in enumerate(chain):
        one = clause.condition
        tag = f"[{'elif' if place else 'if'} {one.source}]" if one else "[else]"
        message = judge.fault(one) if one else ""
        if place % _REMEMBERED == 0 and left:
            left = around
        inside, left = judge.parted(left, one) if clause.inner else (left, left)
        if place in hidden:
            message = f"The words after {tag} are never shown: earlier tags cover every case."
        elif not (inside or message or settled):
            message = f"The words after {tag} are never shown: the tags around it rule it out."
        if message:
            settled = True
            yield clause, message
        elif inside:
            for inner in [slot for slot in clause.inner if slot[0].condition]:
                yield from _of_a_chain(judge, inner, inside)


class _Judge:
    def __init__(self, values: PossibleValues, setting: Circumstances) -> None:
        self._values = values
        self._reasoner = Reasoner(values, setting)

    def _can_be(self, condition: Condition, truth: bool) -> bool:
        return bool(self._reasoner.narrow(ANYTHING, condition.tree, truth))

    def fault(self, condition: Condition) -> str:
        parts = list(simple_parts(condition.tree))
        for truth, verdict in ((True, "can never hold"), (False, "always holds")):
            if not self._can_be(condition, truth):
                why = next(filter(None, map(self._why_settled, parts)), "")
                if not why and len(parts) > 1:
                    why = "Its parts contradict each other." if truth else "It covers every case."
                return f"The condition {condition.source!r} {verdict}. {why}".strip()
        for part in parts:
            if why := self._mistake(part):
                return f"Part of the condition {condition.source!r} does nothing. {why}"
        return ""

    def _why_settled(self, part: ast.expr) -> str:
        claim = self._reasoner.claim(part)
        is_open = claim.can_be(True) and claim.can_be(False)
        return self._mistake(part) or ("" if is_open else claim.possible.why)

    def _mistake(self, part: ast.expr) -> str:
        """A bound that is merely needless, like hour >= 0, is none."""
        if isinstance(part, ast.Constant):
            if isinstance(part.value, bool):
                return ""
            what = "The list" if isinstance(part.value, frozenset) else repr(part.value)
            return (
                f"{what} stands by itself, compared with nothing. For one of several, "
                "write it like: weather in ('cold', 'cool')."
            )
        claim = self._reasoner.claim(part)
        possible = claim.possible
        for value in claim.named:
            if not spans.shared(possible.spans, spans.points([self._values.code(value)])):
                hint = did_you_mean(value, possible.words) if isinstance(value, str) else ""
                return possible.why + hint
        return "" if claim.can_be(True) else possible.why

    def rules_out(self, first: Condition | None, second: Condition) -> bool:
        cases = self._reasoner.suppose(ANYTHING, filter(None, [first]), True)
        return bool(cases) and not self._reasoner.narrow(cases, second.tree, True)

    def parted(
        self, cases: list[Case], condition: Condition | None
    ) -> tuple[list[Case], list[Case]]:
        """Those in which it holds, and the rest."""
        if condition is None:
            return cases, []
        narrow = self._reasoner.narrow
        return narrow(cases, condition.tree, True), narrow(cases, condition.tree, False)

    def hidden(self, chain: Sequence[Condition | None]) -> Iterator[int]:
        """The places that those before leave nothing to. A fault that is told elsewhere ends it."""
        left = ANYTHING
        for place, condition in enumerate(chain if any(chain[1:]) else ()):
            if place % _REMEMBERED == 0 and left:
                left = ANYTHING
            if condition is None:
                if not left:
                    yield place
                return
            if not self._can_be(condition, False):
                return
            if not self._reasoner.narrow(left, condition.tree, True) and self._can_be(
                condition, True
            ):
                yield place
            left = self._reasoner.narrow(left, condition.tree, False)
