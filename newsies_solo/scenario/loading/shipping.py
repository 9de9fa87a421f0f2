"""Where scenarios are kept, and which of them come with the game."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from newsies_solo.errors import NewsiesError

if TYPE_CHECKING:
    from newsies_solo.scenario.format.scenario import Scenario
    from newsies_solo.scenario.loading.headings import Heading

MANIFEST = "scenario.toml"
NESTED = "city"
"""The subfolder in which an adventure may carry an add-on."""
EPISODES = "episodes"
"""The subfolder in which the city keeps its own short adventures."""
ADVENTURES_VARIABLE = "NEWSIES_SOLO_ADVENTURES"
_PACKAGE = Path(__file__).resolve().parents[2]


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


def checkout() -> Path | None:
    """The source checkout that this program runs from, if it is not an installed copy."""
    return None if (_PACKAGE / "scenarios").is_dir() else _PACKAGE.parent


def adventures_folder() -> Path:
    """Where installed scenarios live. It need not exist yet. Raises NewsiesError."""
    # Not at the top: the masthead of a shipped scenario is shown without it.
    import platformdirs

    try:
        if named := os.environ.get(ADVENTURES_VARIABLE):
            return Path(named).expanduser().absolute()
        return platformdirs.user_data_path("newsies-solo", appauthor=False) / "adventures"
    except RuntimeError:
        raise NewsiesError(
            f"There is no home folder to keep adventures in. Name one with {ADVENTURES_VARIABLE}."
        ) from None


SHIPPED_CATALOG = Catalog.under(
    (checkout() or _PACKAGE) / "scenarios", city="streets", first="hidden_prince"
)
