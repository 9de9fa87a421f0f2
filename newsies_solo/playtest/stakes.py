"""How much hangs on each roll of a story, as a share of the chance of winning it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from newsies_solo.playtest.prospects import Leads, Prospects, Step, after_the_roll, leads_of, mean
from newsies_solo.scenario.format.beats import Beat, NearMiss
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.language.conditions import Condition

MATTERS = 0.15
"""A roll with this much at stake is one that matters."""
A_FIGHT = 0.3
_ANY_ROLL = 0.02
_AN_HOUR, _A_DOLLAR = 0.02, 0.04
_A_MODIFIER, _AN_OPENING, _A_TURNING = 0.05, 0.03, 0.2
"""The most that a variable is worth for adding to a roll, opening a choice or turning the story."""
_LASTING = {
    "deadly": 0.3, "poison": 0.2, "crime": 0.2, "blow": 0.1, "accident": 0.08, "leave": 0.1,
    "part": 0.1, "find": 0.08, "learn": 0.05, "join": 0.05, "rob": 0.05, "recover": 0.05,
    "give": 0.03, "take": 0.03, "clothes": 0.03, "sway": 0.03, "chits": 0.03, "meal": 0.02,
}  # fmt: skip
"""What it is worth to bring about, or to avoid, each of these effects."""


class Stake(NamedTuple):
    at_stake: float
    to_come: float
    """The sum of what will be at stake in the rest of the story."""
    near_misses: tuple[float, ...] = ()
    """What each of its near misses costs."""


class Stakes:
    def __init__(self, scenario: Scenario, *, living_on: bool) -> None:
        self._scenario = scenario
        prospects = self._prospects = Prospects(scenario, living_on=living_on)
        self.hopeless = prospects.hopeless
        self._weights = self._weigh_variables()
        rolls = [
            (scene, node, step, self._at_stake(step))
            for scene, node, step in prospects.steps
            if step.beat.rolls
        ]
        met = defaultdict(float, {name: A_FIGHT for name, s in scenario.scenes.items() if s.fight})
        for _, node, step, at_stake in rolls:
            met[node] += step.likelihood * at_stake
        self._to_come = prospects.to_come(met)
        self._rolls = {
            (scene, step.path): self._stake(step, at_stake) for scene, _, step, at_stake in rolls
        }

    def of(self, scene: str, path: str) -> Stake:
        """A roll that the story does not spell out is a fight's, or else a small matter."""
        if known := self._rolls.get((scene, path)):
            return known
        at_stake = A_FIGHT if self._scenario.scenes[scene].fight else _ANY_ROLL
        return Stake(at_stake, max(0, self._to_come[scene] - at_stake))

    def _stake(self, step: Step, at_stake: float) -> Stake:
        passed = _after(step, step.beat.success)
        prices = tuple(
            self._worth(self._marks(one)) + self._prospects.setback(passed, leads_of(one, passed))
            for one in step.beat.near_miss
        )
        return Stake(at_stake, mean(passed, self._to_come), prices)

    def _at_stake(self, step: Step) -> float:
        success, failure = step.beat.success, step.beat.failure
        setback = self._prospects.setback(_after(step, success), _after(step, failure))
        difference = self._marks(success)
        difference.subtract(self._marks(failure))
        clues = _LASTING["find"] if step.beat.search else 0
        return min(1, _ANY_ROLL + setback + clues + self._worth(difference))

    def _marks(self, beat: Beat | None) -> Counter[tuple[str, object]]:
        """What it leaves behind, with how much of each. Whether for good or ill is not asked."""
        marks: Counter[tuple[str, object]] = Counter()
        for one in (beat, *beat.also) if beat else ():
            marks.update(dict.fromkeys(one.set.items(), 1))
            marks.update({(name, None): amount for name, amount in one.add.items()})
            marks.update((f".{key}", repr(getattr(one, key))) for key in _LASTING.keys() & one.keys)
            marks[".minutes", None] += one.minutes
            marks[".money", None] += one.money - (one.cost if isinstance(one, NearMiss) else 0)
            if one.call and self._scenario.scenes[one.call].fight:
                marks[".blow", one.call] += 1
        return marks

    def _worth(self, marks: Counter[tuple[str, object]]) -> float:
        # Sorted, so that rounding does not depend on the order of a set.
        return sum(sorted(self._weights[name] * abs(n) for (name, _), n in marks.items()))

    def _weigh_variables(self) -> defaultdict[str, float]:
        """Each by the most that it does, and a little by the rest. A counter's step is half."""
        uses = defaultdict(list)
        for condition, weight in self._conditions():
            for name in condition.names.intersection(self._scenario.variables):
                counts = type(self._scenario.variables[name]) is int
                uses[name].append(weight / 2 if counts else weight)
        weights = defaultdict(float, {f".{key}": worth for key, worth in _LASTING.items()})
        weights.update({".minutes": _AN_HOUR / 60, ".money": _A_DOLLAR / 100})
        for name, each in uses.items():
            weights[name] = max(each) + min(max(each), (sum(each) - max(each)) / 4)
        return weights

    def _conditions(self) -> Iterator[tuple[Condition, float]]:
        """Those that do more than change the text."""
        for _, _, (_, beat, _, then) in self._prospects.steps:
            for bonus in beat.check.modifiers if beat.check else ():
                if bonus.when:
                    yield bonus.when, _A_MODIFIER
            usual = after_the_roll(beat, then)
            for branch in beat.branches:
                if branch.when:
                    taken, setback = leads_of(branch, usual), self._prospects.setback
                    turn = max(setback(usual, taken), setback(taken, usual))
                    yield branch.when, min(turn, _A_TURNING)
        for choice in self._scenario.choices.values():
            yield from ((one, _AN_OPENING) for one in (choice.when, choice.needs) if one)
        for deadline in self._scenario.deadlines.values():
            if deadline.when and deadline.jumps:
                yield deadline.when, _A_TURNING


def _after(step: Step, outcome: Beat | None) -> Leads:
    return leads_of(outcome, after_the_roll(step.beat, step.then))


@lru_cache(maxsize=8)
def stakes_in(scenario: Scenario, *, living_on: bool) -> Stakes:
    """Read once for all the runs of a simulation."""
    return Stakes(scenario, living_on=living_on)
