"""Who pays for a secret, or for the use of one: the able child here who has most chits."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option
from newsies_solo.gm.party import chits


def payer(context: Context) -> Person:
    return max(context.able_children, key=lambda child: child.chits, default=context.hero)


def priced(context: Context, option: Option, price: int) -> Option:
    """Closed, if it was not already, when nobody can pay."""
    why_not = option.why_not or chits.lacking(payer(context), price)
    return option._replace(chits=price, why_not=why_not)
