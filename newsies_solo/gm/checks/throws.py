"""A person's roll of a skill or an attribute, with their modifiers."""

from collections.abc import Sequence

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.own_dice import roll_for
from newsies_solo.gm.model.events import Throw
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.rules.checks import (
    Modifier,
)
from newsies_solo.rules.sheet import Trait


def throw(
    context: Context, person: Person, trait: Trait, key: str, extra: Sequence[Modifier] = ()
) -> Procedure[Throw]:
    """A roll that no favor touches."""
    roll = yield from roll_for(context, person, person.sheet.pool(trait), key, trait.label)
    return Throw(context.subject(person), trait.label, roll, (*person.modifiers(trait), *extra))


def unseen_throw(
    context: Context, person: Person, trait: Trait, key: str, extra: Sequence[Modifier] = ()
) -> Throw:
    """A roll that the game master always makes."""
    roll = context.dice.roll(person.sheet.pool(trait), key)
    return Throw(context.subject(person), trait.label, roll, (*person.modifiers(trait), *extra))
