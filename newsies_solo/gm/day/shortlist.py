"""Which of the deals on offer are worth a place on the first menu, and as what."""

from collections.abc import Sequence

from newsies_solo.gm.day.deals import Deal

PLACES = 3
_NEARLY = 0.9
"""A bold buy must be likely to bring back this much of its price."""


def shortlist(deals: Sequence[Deal]) -> dict[str, str]:
    """What to call each, by its id. `deals` has the most profitable first, and so has this.

    Where none is likely to pay there is only the least bad.
    """
    if not deals or deals[0].profit <= 0:
        return {deal.id: "likely a loss" for deal in deals[:1]}
    best, *rest = deals
    paying = [deal for deal in rest if deal.profit > 0]
    picks = {best.id: "the best bet"}
    if cheaper := [deal for deal in paying if deal.cost < best.cost]:
        picks[min(cheaper, key=lambda deal: deal.cost).id] = "the safe one"
    for deal in rest:
        more_at_stake = deal.cost > best.cost and deal.profit_at_best > best.profit_at_best
        if more_at_stake and deal.takings >= deal.cost * _NEARLY:
            picks[deal.id] = "the bold one"
            break
    papers = {deal.paper for deal in deals if deal.id in picks}
    for deal in sorted(paying, key=lambda deal: deal.paper in papers):
        if len(picks) < PLACES and deal.id not in picks:
            picks[deal.id] = "less to lose" if deal.cost < best.cost else "more to lose"
    return picks
