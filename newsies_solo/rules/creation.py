"""What a new character begins with (chapter 2)."""

from fractions import Fraction

from newsies_solo.rules.dice import Die, Pool
from newsies_solo.rules.names import Grade
from newsies_solo.rules.odds import chance
from newsies_solo.rules.sheet import Sheet, Skill

AGES = range(9, 15)
MOST_DICE = 4
DIE_PRICES = {Die.WEAK: 1, Die.NORMAL: 2}
POOLS = tuple(
    Pool((Die.WEAK,) * weak + (Die.NORMAL,) * (count - weak))
    for count in range(1, MOST_DICE + 1)
    for weak in range(count, -1, -1)
)
"""Every pool that a new character's attribute can hold."""
NO_BIRTHDAYS = ((12, 25), (1, 1))
STUFF_ROLLS = 7
NOT_ROBBED = chance(Fraction(35, 36))


def price_of(pool: Pool) -> int:
    """In attribute points (2.2.2)."""
    return sum(DIE_PRICES[die] for die in pool)


def robbed_of_everything(faces: tuple[int, ...]) -> bool:
    """At the table of stuff (2.6.3)."""
    return faces == (6, 6)


def attribute_points(age: int) -> int:
    """2.2.2"""
    return age + 7


def good_skill_count(age: int) -> int:
    """2.4.2"""
    return age - 6


def bad_skill_count(age: int) -> int:
    """2.4.2"""
    return 18 - age


def starting_chits(age: int) -> int:
    """2.5.2. The book stops at seventeen, and whoever is older has as many as at that age."""
    return 20 - min(age, 17)


def chit_cap(starting_age: int) -> int:
    """Twice the starting chits, for life (5.4)."""
    return 2 * starting_chits(starting_age)


def starting_cents(age: int, two_dice: int) -> int:
    """2.6.2"""
    return (two_dice + age) * 10


def starting_clothes(two_dice: int) -> Grade:
    """2.6.1"""
    rows = ((2, Grade.A), (4, Grade.B), (6, Grade.C), (10, Grade.D))
    return next((grade for highest, grade in rows if two_dice <= highest), Grade.E)


def can_read(sheet: Sheet, die: int) -> bool:
    """Academics settles it; for a child who is neither good nor bad, an even die does (2.4.2)."""
    rating = sheet.rating(Skill.ACADEMICS)
    return rating > 0 or (rating == 0 and die % 2 == 0)
