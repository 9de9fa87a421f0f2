"""The ways into a fight. Few games open on one, so the rest is imported when it is first needed."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.results import Next
from newsies_solo.gm.model.state import Move
from newsies_solo.scenario.format.activities import Fight
from newsies_solo.scenario.format.beats import Beat


def begin_fight(context: Context, spec: Fight) -> Procedure[Next]:
    from newsies_solo.gm.fight import opening

    return opening.begin_fight(context, spec)


def take_turn(context: Context) -> Procedure[Move | None]:
    from newsies_solo.gm.fight import turn

    return turn.take_turn(context)


def apply_effects(context: Context, beat: Beat, path: str) -> None:
    from newsies_solo.gm.fight import effects

    effects.apply(context, beat, path)
