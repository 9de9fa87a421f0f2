"""What the lasting effects of a beat are worth, as a share of the chance of winning the story.

Whether an effect is for good or ill is not asked: success is taken to be better than failure.
"""

from collections import defaultdict
from collections.abc import Iterator

from newsies_solo.playtest.story_shape import StoryShape, after_the_roll, leads_of
from newsies_solo.scenario import limits
from newsies_solo.scenario.analysis.reach import reach_of
from newsies_solo.scenario.format.beats import Beat, NearMiss
from newsies_solo.scenario.format.effects import EFFECT_KEYS
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.scenes import Scene
from newsies_solo.scenario.format.sums import Sum
from newsies_solo.scenario.language.conditions import Condition

A_CLUE = 0.08
_A_MINUTE, _A_CENT, _A_FIGHT = 0.02 / 60, 0.04 / 100, 0.1
_EFFECTS = {
    "deadly": 0.3, "poison": 0.2, "crime": 0.2, "blow": 0.1, "accident": 0.08, "leave": 0.1,
    "part": 0.1, "find": A_CLUE, "learn": 0.05, "join": 0.05, "rob": 0.05, "recover": 0.05,
    "give": 0.03, "take": 0.03, "clothes": 0.03, "sway": 0.03, "chits": 0.03, "meal": 0.02,
    "finish": 0.2, "free": 0.15, "dismiss": 0.1, "police": 0.1, "fighters": 0.08, "trip": 0.06,
    "recruit": 0.1, "farewell": 0.2, "pips": 0.04, "share_pips": 0.08,
    "gain": 0.06, "scare": 0.04, "cover": 0.05, "repay": 0.03, "work_days": 0.01, "mentor": 0.02,
    "comply": 0.1, "defy": 0.1, "let_off": 0.1, "threaten": 0.05,
    "wound": 0.06, "mend": 0.03, "benny": 0.03, "lose": 0.2,
}  # fmt: skip
_A_MODIFIER, _AN_OPENING, _A_TURNING = 0.05, 0.03, 0.2
"""The most that a variable is worth for adding to a roll, opening a choice or turning the story."""
_A_COVER, _A_CONTACT = 0.6, 0.08
_A_TASK, _A_RANK = 0.04, 0.08
_SOME_MINUTES, _SOME_CENTS = 30, 25


def _likely(value: Sum, guess: int) -> float:
    """The middle of what it can come to, or the guess if only play can tell."""
    least, most = reach_of(value)
    if isinstance(value, int) or max(-least, most) < limits.NUMBER:
        return (least + most) / 2
    return -guess if value.source.startswith("-") else guess


class Marks:
    def __init__(self, scenario: Scenario, shape: StoryShape) -> None:
        self._scenario = scenario
        uses = defaultdict(list)
        for condition, weight in _conditions(scenario, shape):
            for name in scenario.variables_in(condition.names):
                is_a_counter = type(scenario.first_values[name]) is int
                uses[name].append(weight / 2 if is_a_counter else weight)
        # Each is worth the most that it does, and a little for the rest.
        self._variables = {
            name: max(each) + min(max(each), (sum(each) - max(each)) / 4)
            for name, each in uses.items()
        }

    def between(self, one: Beat | None, other: Beat | None) -> float:
        """The worth of all that either leaves behind and the other does not."""
        difference: defaultdict[str, float] = defaultdict(float)
        for beat, sign in ((one, 1), (other, -1)):
            for mark, worth in self._left_by(beat) if beat else ():
                difference[mark] += sign * worth
        return sum(map(abs, difference.values()))

    def of_suspicion(self, change: int) -> float:
        return _A_COVER * change / self._scenario.suspicion.limit

    def of_the_roll(self, beat: Beat) -> float:
        """What hangs on a roll by its own rule, whatever its outcomes say."""
        if beat.expert_task:
            return self.of_suspicion(beat.expert_task.suspicion)
        if beat.contact:
            heard = self._scenario.contacts[beat.contact.seek].suspicion
            return _A_CONTACT + (self.of_suspicion(heard) if self._scenario.covers else 0)
        return 0

    def _left_by(self, beat: Beat) -> Iterator[tuple[str, float]]:
        for name, value in beat.set.items():
            yield f"set {name} {value}", self._variables.get(name, 0)
        for name, amount in beat.add.items():
            yield f"add {name}", self._variables.get(name, 0) * _likely(amount, 1)
        yield from ((f"tasks {name}", _A_TASK * tasks) for name, tasks in beat.tasks.items())
        yield from ((f"promote {name} {rank}", _A_RANK) for name, rank in beat.promote.items())
        for key, worth in _EFFECTS.items():
            if key in beat.keys:
                yield f"{key} {getattr(beat, key)}", worth
        if beat.suspicion:
            yield "suspicion", self.of_suspicion(beat.suspicion)
        yield "minutes", _A_MINUTE * _likely(beat.minutes, _SOME_MINUTES)
        cost = _likely(beat.cost, _SOME_CENTS) if isinstance(beat, NearMiss) else 0
        yield "money", _A_CENT * (_likely(beat.money, _SOME_CENTS) - cost)
        if (called := self._scenario.scenes.get(beat.call or "")) and (
            called.fight or called.combat
        ):
            yield f"call {beat.call}", _A_FIGHT
        for inner in (*beat.also, *beat.branches):
            for mark, worth in self._left_by(inner):
                yield mark, worth / 2 if inner.when else worth


def _conditions(scenario: Scenario, shape: StoryShape) -> Iterator[tuple[Condition, float]]:
    """Those that do more than change the text, with how much."""
    for _, _, (_, beat, _, then) in shape.waypoints:
        rolls = (beat.check, beat.knack, beat.roll)
        bonuses = [one for roll in rolls if roll for one in roll.modifiers]
        bonuses += beat.combat.edge if isinstance(beat, Scene) and beat.combat else ()
        yield from ((bonus.when, _A_MODIFIER) for bonus in bonuses if bonus.when)
        for inner in (*beat.also, *beat.branches):
            if inner.when and not EFFECT_KEYS.isdisjoint(inner.keys):
                yield inner.when, _AN_OPENING
        usual = after_the_roll(beat, then)
        for branch in beat.branches:
            if branch.when:
                taken = leads_of(branch, usual)
                turn = max(shape.setback(usual, taken), shape.setback(taken, usual))
                yield branch.when, min(turn, _A_TURNING)
    for choice in scenario.choices.values():
        yield from ((one, _AN_OPENING) for one in (choice.when, choice.needs) if one)
    yield from ((teacher.favor, _AN_OPENING) for teacher in scenario.teachers.values())
    for deadline in scenario.deadlines.values():
        if deadline.when and deadline.jumps:
            yield deadline.when, _A_TURNING
