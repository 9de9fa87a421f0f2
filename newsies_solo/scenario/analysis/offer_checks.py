"""What `check` says of an `[offer]`, and of what a sequel asks about other adventures."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta

from newsies_solo.errors import did_you_mean
from newsies_solo.rules.weather import season_of
from newsies_solo.rules.year import RETIREMENT
from newsies_solo.scenario.analysis.condition_checks import condition_faults
from newsies_solo.scenario.analysis.possible_values import Circumstances, PossibleValues
from newsies_solo.scenario.analysis.reasoning import ANYTHING, Reasoner
from newsies_solo.scenario.format.offer import Lead
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.walk import Spot, members, spots
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.loading.library import Library
from newsies_solo.scenario.loading.references import where_it_is_made
from newsies_solo.scenario.loading.vocabulary import adventure_in, names_read
from newsies_solo.scenario.problems import Fault, KeyPath

_Placed = tuple[KeyPath, Fault]
_NEVER = "No life can offer this adventure"
_FIRST_YEAR = 1900
_A_LEAP_YEAR = [date(1904, 1, 1) + timedelta(days) for days in range(366)]


def offer_warnings(scenario: Scenario, library: Library) -> Iterator[_Placed]:
    if (offer := scenario.manifest.offer) is None:
        return
    in_the_offer = list(spots(offer, ("offer",)))
    city = where_it_is_made(offer, scenario, library)
    values = PossibleValues(city, library, [*city.every_spot(), *in_the_offer], ())
    faults = list(condition_faults(values, in_the_offer))
    yield from faults
    if not any(path == ("offer", "when") for path, _ in faults):
        yield from _why_never(scenario, values)
    yield from _absent_adventures(scenario, library, in_the_offer)


def _why_never(scenario: Scenario, values: PossibleValues) -> Iterator[_Placed]:
    lead = scenario.manifest.as_a_lead(scenario.id)
    offer, days = lead.offer, list(filter(lead.offer.is_for, _A_LEAP_YEAR))
    if scenario.is_a_life:
        yield ("offer",), Fault(f"{_NEVER}: with `campaign`, it is a life itself.")
    elif not days:
        yield ("offer", "month"), Fault(f"{_NEVER}: month {offer.month} is not in its `season`.")
    elif offer.when:
        reasoner = Reasoner(values, Circumstances())
        for truth, why in _givens(lead, days):
            if not reasoner.suppose(ANYTHING, [Condition(truth), offer.when], True):
                yield ("offer", "when"), Fault(f"{_NEVER}: `when` cannot hold {why}.")
                return


def _givens(lead: Lead, days: list[date]) -> Iterator[tuple[str, str]]:
    """What is so whenever the offer is made, and the words for it."""
    first, last = (one.hour * 100 + one.minute for one in lead.hours)
    calendar = (
        f"season in {sorted({season_of(day).value for day in days})} "
        f"and month in {sorted({day.month for day in days})} "
        f"and day_of_month in {sorted({day.day for day in days})}"
    )
    yield calendar, "on any day that the other keys allow"
    yield f"{first} <= clock <= {last}", f"at {lead.hours[0]:%H:%M}, when it comes; see `hour`"
    yield f"calendar_year >= {_FIRST_YEAR}", f"from {_FIRST_YEAR} on"
    yield f"hero.age < {RETIREMENT} and not life_over", f"before the hero is {RETIREMENT}"
    yield "not visiting", "outside free time"
    if lead.id.isidentifier():
        yield f"ending.{lead.id} == ''", "before it has been played"
    if lead.follows:
        yield f"ending.{lead.follows} != ''", f"once {lead.follows} has ended"


def sequel_warnings(
    scenario: Scenario, library: Library, among: Iterable[Spot]
) -> Iterator[_Placed]:
    name = scenario.manifest.follows
    if name in (scenario.id, library.city, *library.add_ons):
        yield ("follows",), Fault(f"{_NEVER}: `follows` must name another adventure.")
    elif name and not library.if_sound(name):
        yield ("follows",), _not_here(name, scenario, library)
    yield from _absent_adventures(scenario, library, among)


def _absent_adventures(
    scenario: Scenario, library: Library, among: Iterable[Spot]
) -> Iterator[_Placed]:
    """Each once. It may be a slip of the pen, and its endings cannot be checked."""
    own = scenario.id, scenario.focus, scenario.manifest.follows
    known = {*library.shipped, *library.add_ons, *own}
    for spot in among:
        for path, value in members(spot.path, spot.value):
            for name in sorted(names_read(value)):
                other = adventure_in(name)
                if other and other not in known and not scenario.variable_in(name):
                    known.add(other)
                    if not library.if_sound(other):
                        yield path, _not_here(other, scenario, library)


def _not_here(name: str, scenario: Scenario, library: Library) -> Fault:
    if name in library.folders:
        return Fault(f"{library.folders[name]} has errors, so its endings cannot be checked.")
    hint = did_you_mean(name, {*library.adventures} - {scenario.id})
    return Fault(
        f"No adventure called {name!r} is installed here, so its endings cannot be checked.{hint} "
        f"Put its folder, named {name}, beside this one; or install it."
    )
