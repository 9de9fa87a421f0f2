"""Where a person's dice come from: the game master, or the player's own table."""

from collections.abc import Sequence

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.events import Throw
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Procedure, Prompt, Topic
from newsies_solo.rules.checks import (
    Modifier,
)
from newsies_solo.rules.dice import Pool, Roll
from newsies_solo.rules.sheet import Trait

POSSESSIVE = "'s"


def roll_for(
    context: Context, person: Person, pool: Pool, key: str, purpose: str
) -> Procedure[Roll]:
    """A child's dice, which the player may be rolling at the table."""
    if context.state.options.own_dice and person.is_player and pool and not context.unattended:
        question = f"Roll {pool} for {context.subject(person).word(POSSESSIVE)} {purpose}."
        if faces := (yield Prompt("dice", Topic.DICE, question, default="", dice=pool)):
            return Roll(pool, tuple(map(int, faces)))
    return context.dice.roll(pool, key)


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
