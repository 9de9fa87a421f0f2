"""What `check` says of a mystery that is unfair, or has parts that do nothing."""

from collections.abc import Iterator

from newsies_solo.rules.house import HouseRule
from newsies_solo.scenario.analysis.known_keys import any_unknown
from newsies_solo.scenario.format.beats import OUTCOMES, Beat
from newsies_solo.scenario.format.mystery import Search
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.secrets import Informer
from newsies_solo.scenario.format.walk import Spot, named_by

CLUES_FOR_A_CONCLUSION = 3


def unfairness(scenario: Scenario) -> Iterator[tuple[str, str, str]]:
    """Warnings, each after its section and name."""
    if not scenario.house_rules:
        return
    used: dict[str, set[str]] = {"find": set(), "learn": set(), "verify": set()}
    on_the_trail: set[str] = set()
    for spot in scenario.every_spot():
        if isinstance(spot.table, Beat) and spot.key in used:
            used[spot.key].update(getattr(spot.table, spot.key))
            if spot.key == "find" and _is_sure(spot):
                on_the_trail.update(spot.table.find)
        elif isinstance(spot.value, Informer):
            used["learn"].update(spot.value.stock or scenario.usual_stock(spot.value.who))
        elif any_unknown([spot.key]):
            for names in (*used.values(), on_the_trail):
                names.update(named_by(spot))
    for name in [name for name in scenario.clues if name not in used["find"]]:
        yield "clues", name, "No beat finds this clue."
    for name in [name for name in scenario.secrets if name not in used["learn"]]:
        yield "secrets", name, "Nobody learns this secret."
    luck = scenario.rules.words.lucks
    for name, question in scenario.questions.items():
        if name not in used["verify"]:
            yield "questions", name, "No beat verifies this question, so it can never be proved."
        if question.needed and len(set(question.clues)) < CLUES_FOR_A_CONCLUSION:
            yield "questions", name, "A needed conclusion should have at least three clues."
        sure = [on_the_trail.issuperset(proof) for proof in question.proofs]
        if question.needed and on_the_trail.isdisjoint(question.clues):
            message = f"Every clue to this hangs on a roll or on {luck}. Put one on the trail."
            yield "questions", name, message
        elif question.needed and question.proofs and not any(sure):
            message = f"Every proof of this hangs on a roll or on {luck}. Put one on the trail."
            yield "questions", name, message


def idle_key(scenario: Scenario, search: Search) -> str | None:
    """A price for the other kind of clue, where there is none for the kind that is on."""
    rolled = HouseRule.ROLLED_CLUES in scenario.house_rules
    wanted, other = ("difficulty", "points") if rolled else ("points", "difficulty")
    if other in search.keys and wanted not in search.keys:
        return f"`{other}` does nothing under this scenario's clue rule. Write `{wanted}`."
    return None


def _is_sure(spot: Spot) -> bool:
    """Whether the beat is played whatever the dice say."""
    return {*OUTCOMES, "near_miss", "lost_gamble", "nice", "helpful", "fight", "combat"}.isdisjoint(
        spot.path[2:]
    )
