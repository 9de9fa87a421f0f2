"""The courage roll, on first meeting something dreadful."""

from functools import partial

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.mystery.incidents import CaseIncident
from newsies_solo.gm.mystery.single_die import DieTrial, roll_with_a_second_chance
from newsies_solo.rules.checks import Modifier
from newsies_solo.rules.house.courage import COURAGE_TN, courage_bonus, courage_odds, stands_firm
from newsies_solo.scenario.format.scenes import Scene


def face_any_dread(context: Context, scene: Scene) -> Procedure[None]:
    """Each child rolls once for each horror. Fright lasts as long as the scene."""
    if not (horror := scene.dread):
        return
    frightened = []
    for child in context.able_children:
        meeting, age = f"{horror}/{child.id}", child.sheet.age
        if meeting in context.case.dreaded:
            continue
        context.case.dreaded.append(meeting)
        attempt = DieTrial(
            "courage",
            (Modifier("age", courage_bonus(age)),),
            COURAGE_TN,
            partial(stands_firm, age=age),
            courage_odds(age),
            "to stand firm",
            "too frightened to use any skill in this scene",
        )
        courage = yield from roll_with_a_second_chance(
            context, child, attempt, f"story/dread/{meeting}"
        )
        if not courage.passed:
            frightened.append(child)
    if frightened:
        context.frame.frightened += [child.id for child in frightened]
        context.note(CaseIncident.FRIGHTENED, frightened)
