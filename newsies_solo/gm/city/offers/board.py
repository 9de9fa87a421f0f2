"""The leads of one library, looked up by day."""

from collections.abc import Iterable
from datetime import date
from functools import cache, cached_property

from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.format.offer import Lead
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.cache import load_leads
from newsies_solo.scenario.loading.library import Library

OFFER_DUE = "offer_due"


class Noticeboard:
    """A city that never asks for offers has no leads, and reads no manifest."""

    def __init__(self, library: Library, city: Scenario) -> None:
        self.library, self.city = library, city
        asking = (name for name, one in city.scenes.items() if one.service is Service.OFFERS)
        self.scene = next(asking, None)
        self.deadlines = [
            name for name, one in city.deadlines.items() if one.when and OFFER_DUE in one.when.names
        ]
        self.leads = self._read(name for name in library.adventures if name not in library.episodes)
        self.on, self.is_sound = cache(self._on), cache(self._is_sound)

    @cached_property
    def seasonal(self) -> dict[str, Lead]:
        """The episodes are many, so they are not read until a season turns."""
        every = self._read(self.library.episodes) | self.leads
        return {name: lead for name, lead in every.items() if lead.offer.seasonal}

    def lead(self, name: str) -> Lead | None:
        return (self.seasonal if name in self.library.episodes else self.leads).get(name)

    def _read(self, names: Iterable[str]) -> dict[str, Lead]:
        return load_leads(self.library, self.city, list(names)) if self.scene else {}

    def _on(self, day: date) -> list[Lead]:
        """Those that come by themselves."""
        offered = self.leads.values()
        return [lead for lead in offered if lead.offer.is_for(day) and not lead.offer.seasonal]

    def _is_sound(self, name: str) -> bool:
        """This loads it whole, so it is the last thing to ask."""
        return name in self.library.episodes or self.library.if_sound(name) is not None


_latest: list[Noticeboard] = []


def board_of(library: Library, city: Scenario) -> Noticeboard:
    """Shared by every game in this city, and so by every replay of one."""
    if not (_latest and _latest[0].library is library and _latest[0].city is city):
        _latest[:] = [Noticeboard(library, city)]
    return _latest[0]
