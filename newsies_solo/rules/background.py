"""Where a child was born, and what became of their parents (2.7.1)."""

from newsies_solo.rules.names import Named


class Birthplace(Named):
    ROYAL_ISLAND = "royal_island"
    DECREE_SLUMS = "decree_slums"
    WEST_GATE = "west_gate"
    OUTER_EXPANSES = "outer_expanses"
    INNER_EXPANSES = "inner_expanses"
    CONCORDIA = "concordia"
    UPSTATE = "upstate"
    USA = "usa"
    ABROAD = "abroad"

    @property
    def in_the_city(self) -> bool:
        return self not in (Birthplace.UPSTATE, Birthplace.USA, Birthplace.ABROAD)


class Parent(Named):
    DEAD = "dead"
    PRISON = "prison"
    HOSPITAL = "hospital"
    MISSING = "missing"
    UNKNOWN = "unknown"
    ADVENTURE = "adventure"


# One word for each total of three dice, from 3 to 18.
_BIRTHPLACES = (
    "royal_island royal_island decree_slums west_gate west_gate outer_expanses concordia "
    "concordia inner_expanses concordia upstate usa usa decree_slums abroad abroad"
)
_PARENTS = (
    "prison prison dead dead adventure dead hospital missing missing missing missing "
    "unknown unknown adventure unknown adventure"
)


def birthplace_for(three_dice: int) -> Birthplace:
    return Birthplace(_BIRTHPLACES.split()[three_dice - 3])


def parent_for(three_dice: int) -> Parent:
    return Parent(_PARENTS.split()[three_dice - 3])
