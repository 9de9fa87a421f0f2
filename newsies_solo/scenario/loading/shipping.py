"""The scenarios that go by an id, and which of them come with the game."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from newsies_solo.scenario.loading.homes import EPISODES, MANIFEST, SHIPPED_FOLDER

if TYPE_CHECKING:
    from newsies_solo.scenario.format.scenario import Scenario
    from newsies_solo.scenario.loading.headings import Heading


@dataclass(frozen=True)
class Catalog:
    """The scenarios that go by an id. This is all that the loader knows of a `Library`."""

    folders: Mapping[str, Path]
    city: str
    """The id of the one that is the city itself."""
    installed: frozenset[str] = frozenset()
    """The ids of those that the player has added. Any of them may be broken."""
    add_ons: frozenset[str] = frozenset()
    """The ids of those that are not stories by themselves."""

    @classmethod
    def under(cls, parent: Path, *, city: str, first: str = "") -> Self:
        """Each scenario in a folder of this one goes by its folder's name."""
        folders = [manifest.parent for manifest in parent.glob(f"*/{MANIFEST}")]
        folders.sort(key=lambda folder: (folder.name != first, folder.name))
        folders += sorted(one.parent for one in (parent / city / EPISODES).glob(f"*/{MANIFEST}"))
        return cls({folder.name: folder for folder in folders}, city)

    @property
    def shipped(self) -> list[str]:
        return [name for name in self.folders if name not in self.installed]

    def is_the_city(self, life: "Scenario") -> bool:
        """The one that offers are checked against, and not a copy or a city of somebody's own."""
        home = self.folders.get(self.city)
        return bool(life.focus) or (home is not None and home.resolve() == life.folder.resolve())

    @cached_property
    def episodes(self) -> list[str]:
        """They are met in a life, and no list of games shows them."""
        home = self.folders.get(self.city, Path()) / EPISODES
        return [name for name, folder in self.folders.items() if folder.parent == home]

    @property
    def games(self) -> list[str]:
        """What ships, without the episodes."""
        return [name for name in self.shipped if name not in self.episodes]

    @property
    def adventures(self) -> list[str]:
        """What a story can lead into."""
        return [name for name in self.folders if name != self.city and name not in self.add_ons]

    def the_city(self) -> "Scenario | None":
        """For an offer that uses its names. Only a `Library` can open it."""
        return None

    def heading(self, name: str) -> "Heading":
        """Far cheaper than loading it. Raises ScenarioError."""
        # Not at the top: a game that finds its cached copy needs nothing that parses.
        from newsies_solo.scenario.loading.headings import read_heading

        return read_heading(self.folders[name] / MANIFEST)


SHIPPED_CATALOG = Catalog.under(SHIPPED_FOLDER, city="streets", first="hidden_prince")
