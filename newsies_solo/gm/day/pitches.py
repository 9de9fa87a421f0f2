"""Who sells from which bundle, and what is added to their roll (9.3)."""

from collections.abc import Iterable
from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.state import Bundle
from newsies_solo.rules.checks import Modifier, bonus_of
from newsies_solo.rules.odds import Hand
from newsies_solo.rules.selling import sale_modifiers
from newsies_solo.rules.sheet import Skill
from newsies_solo.scenario.format.activities import Selling

HOUR = 60
SKILL = Skill.SWEET_TONGUE


class Pitch(NamedTuple):
    """One seller's roll for an hour."""

    seller: Person
    tn: int
    modifiers: tuple[Modifier, ...]

    @property
    def hand(self) -> Hand:
        return self.seller.sheet.pool(SKILL), bonus_of(self.modifiers)

    def helped_by(self, more: Iterable[Modifier]) -> "Pitch":
        return Pitch(self.seller, self.tn, (*self.modifiers, *more))


def pitch_of(context: Context, spec: Selling, seller: Person, bundle: Bundle, hour: int) -> Pitch:
    state, paper = context.state, context.world.papers[bundle.paper]
    trade = sale_modifiers(
        paper,
        district=context.place.district,
        weather=state.sky,
        clothes=seller.clothes,
        hour=hour,
        extra=spec.extra,
        stale=bundle.bought != state.today,
    )
    return Pitch(seller, paper.tn, (*seller.modifiers(SKILL), *trade))


def bundle_for(context: Context, seller: Person) -> Bundle | None:
    """Today's before yesterday's; their own before a friend's."""
    bundles = context.state.bundles
    if len(bundles) == 1:
        return bundles[0] if bundles[0].left else None
    today = context.state.today
    return min(
        (bundle for bundle in bundles if bundle.left),
        key=lambda bundle: (bundle.bought != today, seller.id not in bundle.stakes),
        default=None,
    )


def all_stale(context: Context) -> bool:
    return all(bundle.bought != context.state.today for bundle in context.state.bundles)


def worth_crying(context: Context) -> list[Bundle]:
    """Today's bundles, unless there are none."""
    bundles = context.state.bundles
    return [bundle for bundle in bundles if bundle.bought == context.state.today] or bundles
