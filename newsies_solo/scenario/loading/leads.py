"""What a life knows of the adventures that it may offer. Only their manifests are read."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from newsies_solo.errors import NewsiesError
from newsies_solo.scenario.format.fields import Id, Words
from newsies_solo.scenario.format.offer import Lead, Offer
from newsies_solo.scenario.format.parts import Start
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.headings import Heading
from newsies_solo.scenario.loading.homes import MANIFEST
from newsies_solo.scenario.loading.reading import parse_toml, read_text
from newsies_solo.scenario.loading.shipping import Catalog


class _Prospectus(Heading):
    start: Start
    offer: Offer
    follows: Id | None = None
    campaign: Words | None = None


def read_leads(catalog: Catalog, city: Scenario, names: Iterable[str]) -> dict[str, Lead]:
    """One whose manifest is faulty is passed over. `check` says what is wrong with it."""
    leads = {}
    for name in names:
        if name != city.id:
            with suppress(NewsiesError, ValidationError):
                if found := _read(name, catalog.folders[name] / MANIFEST, catalog, city):
                    leads[name] = found
    return leads


def _read(name: str, manifest: Path, catalog: Catalog, city: Scenario) -> Lead | None:
    data = parse_toml(manifest, read_text(manifest))
    if "offer" not in data or (found := _Prospectus.model_validate(data)).campaign:
        return None
    if name in catalog.installed or not catalog.is_the_city(city):
        # Not at the top: a life with nothing installed needs nothing that checks.
        from newsies_solo.scenario.loading.references import offer_faults

        if any(offer_faults(found.offer, city, catalog)):
            return None
    return Lead(name, found.title, found.blurb, found.start.at.time(), found.offer, found.follows)
