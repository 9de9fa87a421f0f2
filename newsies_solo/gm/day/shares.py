"""Whose the takings are."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.state import Bundle
from newsies_solo.rules.money import chip_in, split_by_stake


def shares_of(
    context: Context, bundle: Bundle, cents: int, sellers: list[Person]
) -> list[tuple[str, int]]:
    """By stake (9.3). Over years that would keep the poor poor, so a life pays for the work."""
    if not any(bundle.stakes.values()):
        return _equally(context, cents, sellers)
    names = sorted(bundle.stakes)
    stakes = [bundle.stakes[name] for name in names]
    if context.mode is not Mode.LIFE:
        return list(zip(names, split_by_stake(cents, stakes), strict=True))
    repaid = list(zip(names, chip_in(cents, stakes) or stakes, strict=True))
    for name, part in repaid:
        bundle.stakes[name] -= part
    return repaid + _equally(context, max(0, cents - sum(stakes)), sellers)


def _equally(context: Context, cents: int, sellers: list[Person]) -> list[tuple[str, int]]:
    """The odd cents go round by the hour and the day."""
    names = [one.id for one in sellers if one.is_player] or [context.hero.id]
    each, odd = divmod(cents, len(names))
    turn = context.state.clock.toordinal() + context.state.clock.hour
    return [(name, each + ((turn + at) % len(names) < odd)) for at, name in enumerate(names)]
