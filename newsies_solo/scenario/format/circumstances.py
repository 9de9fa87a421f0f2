"""What is going on in a life, and changes its prices, earnings or weather."""

from functools import cached_property

from pydantic import StrictInt

from newsies_solo.rules.circumstances import LEAST_PERCENT, MOST_PERCENT, Shut, Times
from newsies_solo.scenario.format.fields import Flag, Prose, Several, When
from newsies_solo.scenario.format.sums import SteadyChange
from newsies_solo.scenario.format.tables import Table, key


def _percent(of_what: str) -> StrictInt:
    change: int = key(f"Percent on or off {of_what}.", 0, ge=LEAST_PERCENT, le=MOST_PERCENT)
    return change


class Circumstance(Table):
    """Something that changes a life for as long as it holds. Several add up."""

    when: When = key("While this holds.", ...)
    label: Prose = key("What the player is shown. The game master adds what it does.", ...)
    prices: StrictInt = _percent("what the shops ask")
    rent: StrictInt = _percent("board at the Lodge, and a room")
    bundles: StrictInt = _percent("the price of a bundle")
    sales: StrictInt = _percent("the papers sold in an hour")
    trades: StrictInt = _percent("what boots, busking and the other street trades bring")
    wages: StrictInt = _percent("the pay of a post")
    weekly: SteadyChange = key("Cents that the hero gains or loses each Saturday night.", 0)
    harsh: Flag = key("Cold and nights in the open wear a child down faster.", False)
    shut: Several[Shut] = key("What is closed. Nothing can be drawn from a shut bank.", ())

    @cached_property
    def times(self) -> Times:
        percents = (self.prices, self.rent, self.bundles, self.sales, self.trades, self.wages)
        return Times(*percents, self.harsh, frozenset(self.shut))
