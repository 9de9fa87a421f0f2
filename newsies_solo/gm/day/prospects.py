"""What a spell of selling is likely to bring in, for the whole pack."""

from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.times import times
from newsies_solo.gm.day.pitches import Pitch, bundle_for, pitch_of, worth_crying
from newsies_solo.gm.day.trade import sellers_here, state_of_trade
from newsies_solo.rules.checks import Modifier
from newsies_solo.rules.hawking import Manner, face_needed, money_back, odds_of_getting_away
from newsies_solo.rules.selling import Demand, hourly_demand
from newsies_solo.scenario.format.activities import Selling

_BRUISE = (Modifier("bruise", -1),)


class Outlook(NamedTuple):
    """`hours` is fewer than were allowed if the papers are likely to run out."""

    papers: float
    cents: float
    hours: int


class Prospects:
    """For a spell that would begin now. Each seller is taken to keep to one kind of paper."""

    def __init__(self, context: Context, spec: Selling) -> None:
        self._context, self._spec, self._times = context, spec, state_of_trade(context)
        self.money = context.money
        self._sellers = [
            (seller, bundle)
            for seller in sellers_here(context)
            if (bundle := bundle_for(context, seller))
        ]
        bundles, papers = worth_crying(context), context.world.papers
        self.held = sum(bundle.left for bundle in bundles)
        self._price = sum(one.left * papers[one.paper].price for one in bundles) / (self.held or 1)
        self._rush = any(papers[one.paper].is_rush(context.state.clock.hour) for one in bundles)
        self._pitches: dict[int, list[Pitch]] = {}

    def pitches(self, hours_on: int = 0) -> list[Pitch]:
        """Every manner and length of spell is reckoned from the same ones."""
        context = self._context
        hour = (context.state.clock.hour + hours_on) % 24
        if hour not in self._pitches:
            self._pitches[hour] = [
                pitch_of(context, self._spec, seller, bundle, hour).helped_by(self._times)
                for seller, bundle in self._sellers
            ]
        return self._pitches[hour]

    def face_needed(self, manner: Manner) -> int:
        sky = self._context.state.sky
        return face_needed(manner, sky, rush=self._rush, sellers=len(self._sellers))

    def if_all_goes_well(self, manner: Manner, hours: int) -> Outlook:
        return self._outlook(manner, range(hours))

    def on_average(self, manner: Manner, hours: int) -> Outlook:
        """The takings allow for the risk. The hours are those of a spell that goes well."""
        well = self.if_all_goes_well(manner, hours)
        if manner is Manner.PLAIN:
            return well
        if manner is Manner.STRETCH:
            otherwise = well.cents - money_back(round(well.cents))
        else:
            otherwise = self._outlook(Manner.PLAIN, range(1, hours), bruised=True).cents
        likely = odds_of_getting_away(self.face_needed(manner)).passing
        return well._replace(cents=likely * well.cents + (1 - likely) * otherwise)

    def _outlook(self, manner: Manner, hours: range, *, bruised: bool = False) -> Outlook:
        demand, taken, percent = Demand(), 0, times(self._context).sales
        for hours_on in hours:
            taken += demand.mean < self.held
            for place, pitch in enumerate(self.pitches(hours_on)):
                hurt = _BRUISE if bruised and not place else ()
                hand = pitch.helped_by((*manner.modifiers, *hurt)).hand
                demand = demand.plus(hourly_demand(pitch.tn, hand).changed_by(percent))
        papers = demand.met_from(self.held)
        return Outlook(papers, papers * self._price, taken)
