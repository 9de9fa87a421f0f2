"""The facts of a fight. Outside one, each is 0 or false."""

from collections.abc import Callable

from newsies_solo.gm.context.battlefield import Battlefield, Combatant, battlefield
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.fact_rows import OfAPerson, OfTheStory
from newsies_solo.gm.model.person import Person
from newsies_solo.scenario.language.conditions import Value


def _of_the_fight(read: Callable[[Battlefield], Value]) -> OfTheStory:
    return OfTheStory(lambda context: read(battlefield(context)) if context.state.fight else 0)


def _of_a_fighter(read: Callable[[Combatant], Value], otherwise: Value = False) -> OfAPerson:
    def fact(context: Context, person: Person) -> Value:
        fighter = battlefield(context).by_id.get(person.id) if context.state.fight else None
        return read(fighter) if fighter else otherwise

    return OfAPerson(fact)


STORY = {
    "fight.turn": _of_the_fight(lambda field: field.fight.turn),
    "fight.foes": _of_the_fight(lambda field: len(field.foes)),
    "fight.gap": _of_the_fight(lambda field: field.gap(field.party)),
    "fight.to_refuge": _of_the_fight(lambda field: field.to_refuge() or 0),
    "fight.running": _of_the_fight(lambda field: field.fight.running),
    "fight.shouted": _of_the_fight(lambda field: field.fight.shouted_on is not None),
    "fight.anyone_held": _of_the_fight(lambda field: any(one.holder for one in field.party)),
}
PERSON = {
    "shots": _of_a_fighter(lambda fighter: fighter.stance.shots or 0, 0),
    "fighting": _of_a_fighter(lambda fighter: fighter.standing),
    "held": _of_a_fighter(lambda fighter: fighter.stance.held_by is not None),
    "holding": _of_a_fighter(lambda fighter: fighter.captive is not None),
}
