"""How true a rumor is (7.2, 8.2.3)."""

from newsies_solo.rules.checks import PlainTotal
from newsies_solo.rules.dice import THREE_DICE
from newsies_solo.rules.names import Grade, Named
from newsies_solo.rules.odds import Odds, odds

TALL_TALE_GRADES = 2


class Truth(Named):
    TRUE = "true"
    HALF = "half"
    FALSE = "false"


# The least total of three dice that makes a rumor true, and half true.
_LEAST = {
    Grade.A: (9, 5),
    Grade.B: (12, 7),
    Grade.C: (14, 9),
    Grade.D: (16, 12),
    Grade.E: (18, 14),
}


def truth_of(grade: Grade, three_dice: int) -> Truth:
    """7.2"""
    true, half = _LEAST[grade]
    if three_dice >= true:
        return Truth.TRUE
    return Truth.HALF if three_dice >= half else Truth.FALSE


def rolled_grade(grade: Grade, *, tall_tales: bool) -> Grade:
    return grade.worse(-TALL_TALE_GRADES) if tall_tales else grade


def rerolled_at_halloween(grade: Grade, truth: Truth) -> bool:
    """The unlikeliest rumors, if false, get one more roll on that day (8.2.3)."""
    return grade in (Grade.D, Grade.E) and truth is Truth.FALSE


def odds_of(grade: Grade) -> Odds:
    """Of its being wholly true."""
    return odds(PlainTotal(_LEAST[grade][0]), THREE_DICE)
