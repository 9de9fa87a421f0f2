"""The fact `odds.SCENE`: the chance that a scene would show, were the party there as it stands."""

from contextvars import ContextVar

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.nachtberg import combat, rolls
from newsies_solo.scenario.format.scenes import Scene

TOO_MANY_WAYS = -1

_foreseeing = ContextVar("foreseeing", default=False)
"""A modifier that asked for the odds which it is part of would never have an answer."""


def odds_at(context: Context, name: str) -> int:
    """In percent. Only what is impossible is 0, and only what is certain is 100."""
    if _foreseeing.get():
        return 0
    token = _foreseeing.set(True)
    try:
        chance = _chance(context, context.scenario.scenes[name])
    finally:
        _foreseeing.reset(token)
    if chance is None:
        return TOO_MANY_WAYS
    return min(max(round(100 * chance), 1), 99) if 0 < chance < 1 else round(100 * chance)


def _chance(context: Context, scene: Scene) -> float | None:
    if scene.combat:
        return combat.chance_of_winning(context, scene.combat)
    offered = [one for one in scene.choices if context.holds(one.when) and context.holds(one.needs)]
    tries = [one.roll for one in (scene, *offered) if one.roll]
    return max((rolls.chance_of_passing(context, roll) for roll in tries), default=0)
