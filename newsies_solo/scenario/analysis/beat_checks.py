"""What `check` says of one beat or fight by itself: parts that are missing, or can never run."""

from collections.abc import Iterator

from newsies_solo.scenario.analysis.graph import beats_in, possible_results
from newsies_solo.scenario.format.activities import FIGHT_RESULTS, Fight
from newsies_solo.scenario.format.beats import Beat, Choice
from newsies_solo.scenario.format.scenes import Scene
from newsies_solo.scenario.format.walk import Remark, members
from newsies_solo.scenario.language.conditions import Expression
from newsies_solo.scenario.language.facts import ROLL_FACTS

_FOR_A_TURN = ("finish", "run", "shout", "trip", "gain")
_BEFORE_THE_ROLL = ("minutes", "set", "add", "money", "give", "take")
_FOR_A_MENU = ("ask", "clue", "nice", "helpful", "found")


def beat_faults(value: object) -> Iterator[Remark]:
    """Their paths start from the value."""
    if isinstance(value, Fight):
        yield from _of_a_fight(value)
    elif isinstance(value, Beat):
        yield from _of_a_beat(value)
    if isinstance(value, Scene) and not (value.choices or value.shared):
        for key in [key for key in _FOR_A_MENU if getattr(value, key)]:
            yield (key,), f"`{key}` is offered only with a menu, and this scene has no choices."


def _of_a_fight(fight: Fight) -> Iterator[Remark]:
    for name in FIGHT_RESULTS:
        result: Beat | None = getattr(fight, name)
        if result is None:
            if FIGHT_RESULTS[name] is None:
                yield (), f"This fight does not say what happens when it is {name}."
        elif name not in possible_results(fight):
            yield (name,), f"`{name}` can never happen, because this fight has no `escort`."
        else:
            for key in _FOR_A_TURN:
                if any(getattr(beat, key) for beat in beats_in(result)):
                    yield (name, key), f"`{key}` does nothing here, as the fight is already over."


def _reads_a_roll(value: object) -> bool:
    return isinstance(value, Expression) and not ROLL_FACTS.isdisjoint(value.names)


def _of_a_beat(beat: Beat) -> Iterator[Remark]:
    silent = beat.search or beat.is_secret
    if beat.rolls and not beat.failure and not silent:
        yield (beat.rolls,), "This check has no outcome for failure. Add a `failure`."
    if isinstance(beat, Choice) and not beat.when and beat.label.may_be_blank:
        yield ("label",), "This label can come out blank. Add an [else], or hide it with `when`."
    for key in _BEFORE_THE_ROLL if beat.rolls else ():
        if any(map(_reads_a_roll, (value for _, value in members((), getattr(beat, key))))):
            advice = "Put it under `success`, `failure` or `branches`."
            yield (
                (key,),
                f"`{key}` comes before the roll, so it reads an older one. {advice}",
            )
    if beat.search and not beat.success:
        yield ("search",), "This search finds nothing. Add a `success`."
    if beat.tie and beat.check and not beat.check.against:
        yield ("tie",), "`tie` can never happen, because this check is not `against` anybody."
    for place, branch in enumerate(beat.branches[:-1]):
        if branch.when is None:
            yield ("branches", place), "This branch has no `when`, so no later one can run."
