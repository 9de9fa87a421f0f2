"""A world's districts and named places, in words."""

from newsies_solo.gm.city.view import DistrictView
from newsies_solo.gm.view import View
from newsies_solo.rules.travel import Conveyance, minutes_between
from newsies_solo.scenario.language.grammar import capital, listed
from newsies_solo.wording.entries import Entry, Kind, entry
from newsies_solo.wording.options import duration
from newsies_solo.wording.pages import heading, row


def walks(view: View) -> list[tuple[DistrictView, int]]:
    """Each district and the minutes that it takes to walk there, the nearest first."""
    here = next(one.at for one in view.districts if one.id == view.district)
    found = [(one, minutes_between(here, one.at, Conveyance.FOOT)) for one in view.districts]
    return sorted(found, key=lambda walk: (walk[0].id != view.district, walk[1]))


def notes(district: DistrictView, view: View) -> list[Entry]:
    lines = [entry(Kind.LINE, district.about)] if district.about else []
    if view.look.chart.railway and not district.station:
        lines.append(entry(Kind.LINE, "The train does not stop here."))
    if district.good_for:
        lines.append(row("Good for", listed(district.good_for)))
    if district.bad_for:
        lines.append(row("Bad for", listed(district.bad_for)))
    if district.places:
        lines.append(row("Places", "; ".join(map(capital, district.places))))
    return lines


def gazetteer(view: View) -> list[Entry]:
    lines = []
    for district, minutes in walks(view):
        far = f"{duration(minutes)} on foot" if district.id != view.district else "you are here"
        lines += [heading(f"{district.name}, {far}"), *notes(district, view)]
    return lines
