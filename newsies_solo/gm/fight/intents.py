"""What everybody means to do in a turn, given the hero's order."""

from collections.abc import Iterator
from contextlib import contextmanager

from newsies_solo.gm.context.battlefield import Battlefield, Combatant, Intent
from newsies_solo.gm.fight import foe_tactics, pack_tactics


def declare(field: Battlefield, act: Intent, target: Combatant | None = None) -> list[Combatant]:
    """Tells nothing and rolls nothing. Returns the foes who have nothing to do."""
    _give_the_order(field, act, target)
    pack_tactics.pick_targets(field)
    return foe_tactics.plan(field)


def _give_the_order(field: Battlefield, act: Intent, target: Combatant | None) -> None:
    hero = field.hero
    if act is Intent.RUN:
        pack_tactics.run(field)
    elif act is Intent.BLOCK:
        pack_tactics.cover(field)
    elif act is Intent.SHIELD:
        pack_tactics.shield(field, hero)
    elif target and act in (Intent.STRIKE, Intent.SHOOT):
        pack_tactics.attack(field, hero, act, target)
    elif act is not Intent.WAIT:
        hero.intend(act, target)
    pack_tactics.look_after_friends(field)


@contextmanager
def supposing(field: Battlefield, act: Intent, target: Combatant | None = None) -> Iterator[None]:
    """The field as it would be if this order were given, and then as it was.

    The friends' attacks are left out: those that could bear on the order wait for it.
    """
    before = [(one.stance, one.stance.at, one.stance.mark) for one in field.everyone]
    field.fight.turn += 1
    try:
        _give_the_order(field, act, target)
        foe_tactics.plan(field)
        yield
    finally:
        field.fight.turn -= 1
        for stance, at, mark in before:
            stance.at, stance.mark = at, mark
        field.clear()
