"""The city's districts and named places, in words."""

from newsies_solo.gm.view import View
from newsies_solo.rules.travel import Conveyance, minutes_between
from newsies_solo.scenario.language.grammar import capital, listed
from newsies_solo.wording.entries import Entry, Kind, entry
from newsies_solo.wording.options import duration
from newsies_solo.wording.pages import heading, row
from newsies_solo.world.new_paris import new_paris


def gazetteer(view: View) -> list[Entry]:
    """The nearest district first."""
    world, lines = new_paris(), []
    here = world.districts[view.district].at
    walks = {
        name: minutes_between(here, district.at, Conveyance.FOOT)
        for name, district in world.districts.items()
    }
    for name in sorted(walks, key=walks.__getitem__):
        district = world.districts[name]
        far = f"{duration(walks[name])} on foot" if walks[name] else "you are here"
        lines.append(heading(f"{district.name}, {far}"))
        lines += [entry(Kind.LINE, "The train does not stop here.")] * (not district.station)
        for label, papers in (
            ("Good for", [one.name for one in world.papers.values() if name in one.good_in]),
            ("Bad for", [one.name for one in world.papers.values() if name in one.bad_in]),
        ):
            lines += [row(label, listed(papers))] * bool(papers)
        places = [capital(place) for its_district, place in view.places if its_district == name]
        lines += [row("Places", "; ".join(places))] * bool(places)
    return lines
