"""Each circumstance in words, with what it does."""

import re
from collections.abc import Iterator

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.times import in_force
from newsies_solo.scenario.format.circumstances import Circumstance
from newsies_solo.scenario.language.grammar import capital
from newsies_solo.scenario.language.styled import unstyled

_PERCENTS = {
    "prices": "prices",
    "rent": "rent",
    "bundles": "bundles",
    "sales": "sales",
    "trades": "street trades",
    "wages": "wages",
}
_END_OF_A_NAME = re.compile(r"[:;,] | \(|(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)\. ")


def weekly_cents(context: Context, circumstance: Circumstance) -> int:
    weekly = circumstance.weekly
    return weekly if isinstance(weekly, int) else context.facts.value(weekly, {})


def _label(context: Context, circumstance: Circumstance) -> str:
    return unstyled(context.line(circumstance.label)).rstrip(".")


def name_of(context: Context, circumstance: Circumstance) -> str:
    """Its label, as far as the first stop."""
    return _END_OF_A_NAME.split(_label(context, circumstance))[0]


def _doings(context: Context, circumstance: Circumstance) -> Iterator[str]:
    for key, words in _PERCENTS.items():
        if percent := getattr(circumstance, key):
            yield f"{words} {percent:+}%".replace("-", "−")
    if cents := weekly_cents(context, circumstance):
        yield f"{'+' if cents > 0 else ''}{context.money(cents)} a week"
    if circumstance.harsh:
        yield "the cold bites harder"
    for place in circumstance.shut:
        yield f"the {place} is shut"


def described(context: Context, circumstance: Circumstance) -> str:
    """'The strike (sales −50%, the school is shut)'."""
    doings = ", ".join(_doings(context, circumstance))
    return capital(_label(context, circumstance)) + (f" ({doings})" if doings else "")


def circumstances_view(context: Context) -> tuple[str, ...]:
    return tuple(described(context, one) for one in in_force(context).values())
