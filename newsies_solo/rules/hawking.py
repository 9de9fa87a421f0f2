"""Bold ways to sell: the game master's circumstance modifiers to 9.3, and what each one risks."""

from enum import StrEnum, auto
from fractions import Fraction

from newsies_solo.rules.checks import Modifier
from newsies_solo.rules.dice import FACES
from newsies_solo.rules.odds import Odds, chance
from newsies_solo.rules.weather import Weather

_A_CROWD = 3


class Manner(StrEnum):
    """How a spell of selling is gone about. Saves hold the values, in frames and as answers."""

    PLAIN = "sell"
    STRETCH = auto()
    """The headline is improved. If that is found out, a third of the money is given back."""
    CORNER = auto()
    """Somebody's corner is taken. If the owner comes, it costs an hour, a bruise and the corner."""

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        """On every seller's roll, every hour."""
        return _MODIFIERS[self]


_MODIFIERS = {
    Manner.PLAIN: (),
    Manner.STRETCH: (Modifier("stretched headline", 3),),
    Manner.CORNER: (Modifier("better corner", 5),),
}


def face_needed(manner: Manner, weather: Weather, *, rush: bool, sellers: int) -> int:
    """The least that one die must show, for the pack to get away with a bold spell.

    Nobody stops to read in the wet, or in a rush. A corner's owner wants it most in a rush, and is
    put off by the wet or by a crowd.
    """
    if manner is Manner.STRETCH:
        return 3 if weather.wet or rush else 4
    needed = 4 if rush else 3
    return needed - 1 if weather.wet or sellers >= _A_CROWD else needed


def odds_of_getting_away(needed: int) -> Odds:
    return chance(Fraction(sum(face >= needed for face in FACES), len(FACES)))


def money_back(cents: int) -> int:
    """Out of the takings of a stretched headline that has been found out."""
    return cents // 3
