"""How much hangs on each roll of a story, as a share of the chance of winning it."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from newsies_solo.playtest.marks import A_CLUE, Marks
from newsies_solo.playtest.story_shape import (
    Leads,
    StoryShape,
    Waypoint,
    after_a_fight,
    after_the_roll,
    leads_of,
    mean,
    menu_node,
)
from newsies_solo.rules.chits import WORTH
from newsies_solo.scenario.format.beats import Beat, Choice
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.scenes import Scene

MATTERS = 0.15
"""A roll with this much at stake is one that matters."""
_ANY_ROLL, _ANY_FIGHT = 0.02, 0.1
_A_DISGRACE = 0.8
"""For giving up a fight, or a deed that loses luck."""
_RANK_FOR_CHITS = 0.4
"""Chits have surer uses, unless a route says otherwise."""
_ANOTHER_SCENE = 0.04
"""For a success that opens a scene that failure does not, whatever may be found there."""


class Stake(NamedTuple):
    at_stake: float
    to_come: float
    """The sum of what will be at stake in the rest of the story."""
    near_misses: tuple[float, ...] = ()
    """What each of its near misses costs."""


class StoryStakes:
    def __init__(self, scenario: Scenario, *, living_on: bool) -> None:
        self._scenes = scenario.scenes
        shape = self._shape = StoryShape(scenario, living_on=living_on)
        self.hopeless = shape.hopeless
        self._marks = Marks(scenario, shape)
        rolls = [
            (scene, node, point, self._at_stake(point))
            for scene, node, point in shape.waypoints
            if point.beat.rolls
        ]
        self._fights = {
            name: _ANY_FIGHT + shape.setback(*after_a_fight(fight, _onward(name, scene)))
            for name, scene in scenario.scenes.items()
            if (fight := scene.fight or scene.combat)
        }
        met = defaultdict(float, self._fights)
        for _, node, point, at_stake in rolls:
            if not point.beat.is_secret:
                met[node] += point.likelihood * at_stake
        self._to_come = shape.to_come(met)
        self._drawbacks = {
            (scene, point.path): self._drawback(point)
            for scene, _, point in shape.waypoints
            if isinstance(point.beat, Choice) and not point.beat.rolls
        }
        self._rolls = {
            (scene, point.path): self._stake(point, at_stake) for scene, _, point, at_stake in rolls
        }

    def of(self, scene: str, path: str) -> Stake:
        """A roll that the story does not spell out is a fight's, or else a small matter."""
        if known := self._rolls.get((scene, path)):
            return known
        at_stake = self._fights.get(scene, _ANY_ROLL)
        return Stake(at_stake, max(0, self._to_come[scene] - at_stake))

    def drawback(self, scene: str, path: str) -> float:
        """What is plainly given up by a choice without a roll."""
        return self._drawbacks.get((scene, path), 0)

    def from_here_on(self, scene: str) -> float:
        return self._to_come[scene]

    def _drawback(self, point: Waypoint) -> float:
        _, choice, _, then = point
        beats = (choice, self._scenes[choice.goto]) if choice.goto else (choice,)
        if choice.finish == "lost" or any(map(_loses_luck, beats)):
            return _A_DISGRACE
        if isinstance(choice, Choice) and (choice.make_safe or choice.buy_rank):
            return _RANK_FOR_CHITS
        noticed = self._marks.of_suspicion(max(0, choice.suspicion))
        return noticed + self._shape.setback(then, leads_of(choice, then))

    def _stake(self, point: Waypoint, at_stake: float) -> Stake:
        passed = _after(point, point.beat.success)
        prices = tuple(
            self._marks.between(one, None) + self._shape.setback(passed, leads_of(one, passed))
            for one in point.beat.near_miss
        )
        return Stake(at_stake, mean(passed, self._to_come), prices)

    def _at_stake(self, point: Waypoint) -> float:
        success, failure = point.beat.success, point.beat.failure
        passed, failed = _after(point, success), _after(point, failure)
        at_stake = _ANY_ROLL + self._shape.setback(passed, failed)
        if passed.keys() - failed.keys():
            at_stake += _ANOTHER_SCENE
        if point.beat.search:
            at_stake += A_CLUE
        at_stake += self._marks.of_the_roll(point.beat)
        return min(1, at_stake + self._marks.between(success, failure))


def _loses_luck(beat: Beat) -> bool:
    sure = (beat, *(one for one in beat.also if not one.when))
    return any(one.benny < 0 or (one.chits and WORTH[one.chits] < 0) for one in sure)


def _onward(name: str, scene: Scene) -> Leads:
    return after_the_roll(scene, {menu_node(name): 1})


def _after(point: Waypoint, outcome: Beat | None) -> Leads:
    return leads_of(outcome, after_the_roll(point.beat, point.then))


@lru_cache(maxsize=256)
def stakes_in(scenario: Scenario, *, living_on: bool) -> StoryStakes:
    """Read once for all the runs of a simulation, in which a life may meet every episode."""
    return StoryStakes(scenario, living_on=living_on)
