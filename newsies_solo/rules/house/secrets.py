"""The trade in secrets, blackmail and exposure, after Traitors Gate."""

from enum import auto
from fractions import Fraction

from newsies_solo.rules.background import Birthplace, Parent
from newsies_solo.rules.names import Named

NAMELESS_PRICE = 1
"""For a secret, but not whose."""
NAMED_PRICE = 2
"""For a secret and whose it is, or some secret of a person who is named."""
CHOSEN_PRICE = 3
"""For the secret that is asked for."""
WHOSE_PRICE = NAMED_PRICE - NAMELESS_PRICE
BLACKMAIL_PRICE = 1
EXPOSURE_PRICE = 2
SECRETS_TO_EXPOSE = 7
TASK_REWARD = 1


class ThreatState(Named):
    """How a task stands that was set by somebody who holds a child's secret."""

    OPEN = auto()
    DONE = auto()
    REFUSED = auto()
    FAILED = auto()
    LIFTED = auto()


def chits_to_draw(among: int) -> Fraction:
    """What one secret of a person's costs on average, if theirs are bought blind until it comes."""
    return NAMED_PRICE * Fraction(among + 1, 2)


_WORST_FIRST = (
    Parent.PRISON,
    Parent.HOSPITAL,
    Birthplace.DECREE_SLUMS,
    Birthplace.ROYAL_ISLAND,
    Parent.ADVENTURE,
    Birthplace.ABROAD,
    Birthplace.USA,
    Birthplace.UPSTATE,
    Parent.MISSING,
    Parent.UNKNOWN,
    Parent.DEAD,
)


def own_secret(born: Birthplace, father: Parent, mother: Parent, convictions: int) -> str:
    """What in a background a child would least like known: 'father_prison', 'born_abroad'."""
    if convictions:
        return "convicted"
    worst = next(one for one in _WORST_FIRST if one in (born, father, mother))
    whose = "born" if worst is born else "mother" if worst is mother else "father"
    return f"{whose}_{worst}"
