"""What the player may know of suspicion and of contacts."""

from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.cover.covers import is_unmasked, suspicion_now, under_cover


class SuspicionView(NamedTuple):
    label: str
    now: int
    limit: int


class ContactView(NamedTuple):
    name: str
    swaps: str
    favor: str
    owed: bool


def suspicion_view(context: Context) -> SuspicionView | None:
    """None until there is a cover to lose, or something against the pack; and once it is lost."""
    if context.state.ending or not context.scenario.covers or is_unmasked(context):
        return None
    clock, now = context.scenario.suspicion, suspicion_now(context)
    return SuspicionView(clock.label, now, clock.limit) if now or under_cover(context) else None


def contacts_view(context: Context) -> tuple[ContactView, ...]:
    life = context.progress.double_life
    return tuple(
        ContactView(one.name, one.swaps, one.favor, name in life.owed)
        for name in life.contacts
        if (one := context.scenario.contacts.get(name))
    )
