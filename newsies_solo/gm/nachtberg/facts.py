"""What a story can ask under the Nachtberg rules."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.fact_rows import OfAFamily, OfAPerson
from newsies_solo.gm.nachtberg.foresight import odds_at
from newsies_solo.rules.nachtberg.skills import Aptitude


def _rating(context: Context, skill: str) -> int:
    return (context.candidate or context.hero).dossier.points(Aptitude(skill))


def _pool(context: Context, skill: str) -> int:
    return (context.candidate or context.hero).pool(Aptitude(skill))


PERSON = {
    "health": OfAPerson(lambda _, who: who.health),
    "wounds": OfAPerson(lambda _, who: who.wounds),
    "down": OfAPerson(lambda _, who: who.down),
    "bennies": OfAPerson(lambda _, who: who.bennies),
    "background": OfAPerson(lambda _, who: who.dossier.background or ""),
}
FAMILIES: dict[str, OfAFamily] = {"rating": _rating, "pool": _pool, "odds": odds_at}
