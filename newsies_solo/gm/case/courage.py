"""The courage roll, on first meeting something dreadful."""

from functools import partial

from newsies_solo.gm.case.incidents import CaseIncident
from newsies_solo.gm.case.single_die import Attempt, roll_with_a_second_chance
from newsies_solo.gm.play import Play
from newsies_solo.gm.prompts import Procedure
from newsies_solo.rules.checks import Modifier
from newsies_solo.rules.house.courage import COURAGE_TN, courage_bonus, courage_odds, stands_firm


def face(play: Play, horror: str) -> Procedure[None]:
    """Each child rolls once for each horror. Fright lasts as long as the scene."""
    frightened = []
    for child in play.able_children:
        meeting, age = f"{horror}/{child.id}", child.sheet.age
        if meeting in play.case.dreaded:
            continue
        play.case.dreaded.append(meeting)
        attempt = Attempt(
            "courage",
            (Modifier("age", courage_bonus(age)),),
            COURAGE_TN,
            partial(stands_firm, age=age),
            courage_odds(age),
            "to stand firm",
            "too frightened to use any skill in this scene",
        )
        stands = yield from roll_with_a_second_chance(
            play, child, attempt, f"story/dread/{meeting}"
        )
        if not stands:
            frightened.append(child)
    if frightened:
        play.frame.frightened += [child.id for child in frightened]
        play.note(CaseIncident.FRIGHTENED, frightened)
