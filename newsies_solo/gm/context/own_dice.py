"""Where a person's dice come from: the game master, or the player's own table."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Procedure, Prompt, Topic
from newsies_solo.rules.dice import Pool, Roll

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
