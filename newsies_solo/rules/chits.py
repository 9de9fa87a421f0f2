"""Earning, losing, sharing and running out of chits (5.3 to 5.7)."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from newsies_solo.rules.dice import FACES
from newsies_solo.rules.names import Grade, Named
from newsies_solo.rules.odds import IMPOSSIBLE, Odds, mixed
from newsies_solo.rules.weather import Weather

HARDSHIP_CAP = 5
"""The most that hunger, weather and homelessness together cost in a season (5.6)."""
HOMELESS_WEEK = 1
SULK_MINUTES = 5
SURE_TO_FAIL_TN = 1
"""What "I know I'll fail" adds to the target (5.7)."""
SHARES = {3: 2, 2: 1}
"""Chits given, and how many of them arrive (5.5)."""


class Deed(Named):
    """What earns chits (5.3) and what loses them (5.6)."""

    KINDNESS = "kindness"
    HELPING_A_RIVAL = "helping_a_rival"
    HELPING_AN_ENEMY = "helping_an_enemy"
    GENEROSITY = "generosity"
    HONESTY = "honesty"
    WINNING_A_COMPETITION = "winning_a_competition"
    SAVING_A_LIFE = "saving_a_life"
    HEROIC_FEAT = "heroic_feat"
    HELPED_BY_A_STRANGER = "helped_by_a_stranger"
    STEALING = "stealing"
    BEGGING = "begging"
    LOSING_A_COMPETITION = "losing_a_competition"
    COWARDICE = "cowardice"


WORTH = {
    Deed.KINDNESS: 1,
    Deed.HELPING_A_RIVAL: 2,
    Deed.HELPING_AN_ENEMY: 3,
    Deed.GENEROSITY: 2,
    Deed.HONESTY: 2,
    Deed.WINNING_A_COMPETITION: 1,
    Deed.SAVING_A_LIFE: 3,
    Deed.HEROIC_FEAT: 2,
    Deed.HELPED_BY_A_STRANGER: 2,
    Deed.STEALING: -3,
    Deed.BEGGING: -1,
    Deed.LOSING_A_COMPETITION: -1,
    Deed.COWARDICE: -2,
}
FIRST_TIME_ONLY = frozenset({Deed.STEALING, Deed.BEGGING})


def kindness_pays(die: int) -> bool:
    """5.3"""
    return die >= 5


def adjusted(held: int, change: int, cap: int) -> int:
    """Chits never fall below none or rise above the cap (5.4)."""
    return max(0, min(cap, held + change))


def fumble_loss(*, good_at: bool, used_chits: bool) -> int:
    """5.6"""
    return good_at + used_chits


def hunger_loss(weather: Weather) -> int:
    """For a day without a full meal (5.6)."""
    return 2 if weather in (Weather.COLD, Weather.FROZEN) else 1


def cold_loss(weather: Weather, clothes: Grade) -> int:
    """For a day in thin clothes (5.6)."""
    if weather is Weather.FROZEN and not clothes.at_least(Grade.C):
        return 2
    return 1 if weather is Weather.COLD and clothes is Grade.E else 0


def capped_hardship(loss: int, lost_this_season: int) -> int:
    """5.6"""
    return max(0, min(loss, HARDSHIP_CAP - lost_this_season))


def used_by_a_season(held: int, starting: int) -> int:
    """A ruling on 5.6: ordinary days use luck too, though none of their rolls waits for it.

    `starting` is what a child of that age would begin with. Half of that is never touched, and
    half of the rest goes.
    """
    return max(0, held - starting // 2 + 1) // 2


def deal(reward: int, held: Sequence[int], caps: Sequence[int]) -> list[int]:
    """Spread an adventure's reward, each chit to whoever has fewest and room for it (5.3)."""
    gained = [0] * len(held)
    for _ in range(reward):
        room = [i for i in range(len(held)) if held[i] + gained[i] < caps[i]]
        if room:
            gained[min(room, key=lambda i: held[i] + gained[i])] += 1
    return gained


class Gloom(Enum):
    """What comes over a child who has no chits (5.7)."""

    SURE_TO_FAIL = auto()
    ANGEL_SMILES = auto()
    GIVES_UP = auto()
    NO_EFFECT = auto()


def gloom(die: int, *, angel_smiled_today: bool = False) -> Gloom:
    """5.7. The angel smiles once a day."""
    if die == 2 and not angel_smiled_today:
        return Gloom.ANGEL_SMILES
    return {1: Gloom.SURE_TO_FAIL, 3: Gloom.GIVES_UP}.get(die, Gloom.NO_EFFECT)


_GLOOM_WAYS = Counter(map(gloom, FACES))


def odds_without_chits(usual: Odds, sure_to_fail: Odds) -> Odds:
    """A check's odds before the table is rolled. The angel brings a chit, not a pass (5.7)."""
    after = {Gloom.SURE_TO_FAIL: sure_to_fail, Gloom.GIVES_UP: IMPOSSIBLE}
    return mixed([(after.get(result, usual), ways) for result, ways in _GLOOM_WAYS.items()])
