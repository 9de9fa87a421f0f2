"""What the title page and `list` say of each scenario in the library."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from newsies_solo.run.launch import NewGame
from newsies_solo.safe_text import defused
from newsies_solo.scenario.loading.add_ons.finding import carrier_of
from newsies_solo.scenario.loading.library import Library
from newsies_solo.scenario.loading.sharing.editions import byline
from newsies_solo.scenario.problems import ScenarioError
from newsies_solo.world.look import Look


class Card(NamedTuple):
    """One that cannot be played has a `fault`."""

    id: str
    title: str
    byline: str = ""
    blurb: str = ""
    version: str = ""
    fault: str = ""

    @property
    def name(self) -> str:
        return " ".join(defused(self.id).split())

    def look(self, library: Library) -> Look:
        """It is loaded for this. Raises NewsiesError."""
        return library.scenario(self.id).world.look

    def new_game(self, library: Library, *, ironman: bool = False) -> NewGame:
        """Only now is it loaded. Raises NewsiesError."""
        return NewGame(library.load_id(self.id), ironman=ironman)


def cards(library: Library, *, thorough: bool = False) -> list[Card]:
    """What ships, then what is installed, by title. `thorough` loads those, to find any fault."""
    shipped = [_card(library, name, thorough=False) for name in library.games]
    installed = [_card(library, name, thorough=thorough) for name in library.installed]
    installed.sort(key=lambda card: (bool(card.fault), card.title.casefold(), card.id))
    return shipped + installed


def games(library: Library) -> list[Card]:
    """For a menu, in which two of one title are told apart by their ids."""
    found = [card for card in cards(library) if card.id not in library.add_ons]
    titles = Counter(card.title for card in found)
    return [
        card._replace(title=f"{card.title} ({card.name})")
        if titles[card.title] > 1 and card.id in library.installed
        else card
        for card in found
    ]


def faults_of(found: list[Card], library: Library) -> list[str]:
    from newsies_solo.scenario.loading.sharing.installing import passed_over

    broken = [f"{card.name} is broken: {card.fault}" for card in found if card.fault]
    return [*broken, *passed_over(library)]


def _card(library: Library, name: str, *, thorough: bool) -> Card:
    card = Card(name, defused(name))
    try:
        heading = library.heading(name)
        card = Card(
            name, heading.title or card.title, byline(heading), heading.blurb, heading.version
        )
        if thorough:
            library.load_id(name)
        if thorough and name not in library.add_ons and name in library.add_on_folders:
            library.load(library.add_on_folders[name])
    except ScenarioError as error:
        first = error.problems[0]
        carried = carrier_of(first.file.parent)
        file = first.file.relative_to(carried) if carried else Path(first.file.name)
        return card._replace(fault=str(replace(first, file=file)))
    except OSError as error:
        return card._replace(fault=f"It cannot be read: {error.strerror}.")
    return card
