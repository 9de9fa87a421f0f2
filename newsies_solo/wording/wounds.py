"""A wound in words, in a fight or out of one."""

from newsies_solo.gm.model.events import Wounded
from newsies_solo.rules.harm import Harm, Injury
from newsies_solo.wording.lines import Voice

_GRAVITY = {"fatal": -2, "injured": -1, Harm.BRUISE: 1, Harm.TOY_BRUISE: 2}


def sort_of(wound: Wounded) -> str:
    if wound.harm in (Harm.STEP, Harm.GRAVE, Harm.DEATH):
        return "fatal" if wound.condition.injury is Injury.DEAD else "injured"
    return wound.harm


def gravity(wound: Wounded) -> int:
    """Sorts the worst first, and poisons between injuries and bruises."""
    return _GRAVITY.get(sort_of(wound), 0)


def injury(wound: Wounded) -> str:
    """'Hurt', or nothing for one who is not injured."""
    return wound.condition.injury.name.title() if wound.condition.injury else ""


def words(voice: Voice, wound: Wounded) -> str:
    thing = wound.condition.injury.name.title()
    return voice.line(f"harm_{sort_of(wound)}", who=wound.who, thing=thing)
