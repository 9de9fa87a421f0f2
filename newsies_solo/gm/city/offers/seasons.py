"""Which two or three leads a season's turn brings."""

from newsies_solo.gm.context.context import Context
from newsies_solo.rules import year
from newsies_solo.rules.dice import SIX_DICE
from newsies_solo.scenario.format.offer import Lead

MOST_LEADS = 3
_MOST_PRESSING = 2
"""So that one place is always left for something unlooked for."""


def has_turned(context: Context) -> bool:
    """This season's leads have not been put."""
    put_on = context.state.life.leads_put_on
    return put_on is None or context.state.today >= year.next_season(put_on)


def shortlist(context: Context, possible: list[Lead]) -> list[Lead]:
    """The pressing; then the least often passed over, those of this season alone, and lots."""
    passed, season = context.state.life.passed_over, year.next_season(context.state.today)

    def turn(lead: Lead) -> tuple[int, bool, int]:
        lot = context.roll(SIX_DICE, f"leads/{season}/{lead.id}").lot
        return passed.get(lead.id, 0), len(lead.offer.season) != 1, lot

    in_turn = sorted(possible, key=turn)
    pressing = [one for one in in_turn if one.offer.pressing and context.holds(one.offer.pressing)]
    first = pressing[:_MOST_PRESSING]
    rest = [one for one in in_turn if one not in pressing] + pressing[_MOST_PRESSING:]
    return (first + rest)[:MOST_LEADS]


def settle(context: Context, leads: list[Lead], taken: str | None) -> None:
    """The season has had its turn."""
    life = context.state.life
    life.leads_put_on = context.state.today
    for lead in leads:
        if lead.id != taken:
            life.passed_over[lead.id] = life.passed_over.get(lead.id, 0) + 1
