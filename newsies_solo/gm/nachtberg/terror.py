"""A scene's `terror`: each must find courage, or be of no use there."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.nachtberg import spending, ventures
from newsies_solo.gm.nachtberg.incidents import NachtbergIncident
from newsies_solo.gm.nachtberg.queries import steady
from newsies_solo.rules.nachtberg.rolls import COURAGE
from newsies_solo.scenario.format.scenes import Scene


def face(context: Context, scene: Scene) -> Procedure[None]:
    if not (terror := scene.terror) or not (party := steady(context)):
        return
    key, frightened = context.next_key(f"{context.frame.scene}.terror"), []
    loss = "will not fight" if scene.combat else "can attempt nothing here"
    for person in party:
        stake = f"{context.called(person)} {loss}"
        if not (yield from _stands(context, person, terror.difficulty, key, stake)):
            frightened.append(person)
    context.frame.frightened += [person.id for person in frightened]
    if frightened:
        context.note(NachtbergIncident.UNNERVED, frightened, thing=terror.name)
    else:
        context.note(NachtbergIncident.STOOD_FIRM, party, thing=terror.name)


def _stands(
    context: Context, person: Person, difficulty: int, key: str, stake: str
) -> Procedure[bool]:
    ways = ventures.open_to(person, *COURAGE, difficulty)
    if not context.scenario.manifest.pools:
        tried = ventures.roll(context, ventures.best(ways), f"{key}/{person.id}", stake=stake)
        return (yield from tried).rolled.passed
    payment = spending.cheapest(ways)
    if payment and (yield from spending.agreed(context, payment, stake)):
        spending.pay(context, payment)
        return True
    return False
