"""Where scenarios are kept, and which of them come with the game."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

MANIFEST = "scenario.toml"
_PACKAGE = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Catalog:
    """The scenarios that go by an id. This is all that the loader knows of a `Library`."""

    folders: Mapping[str, Path]
    city: str
    """The id of the one that is the city itself."""

    @classmethod
    def under(cls, parent: Path, *, city: str) -> Self:
        """Each scenario in a folder of this one goes by its folder's name."""
        manifests = sorted(parent.glob(f"*/{MANIFEST}"))
        return cls({manifest.parent.name: manifest.parent for manifest in manifests}, city)


def checkout() -> Path | None:
    """The source checkout that this program runs from, if it is not an installed copy."""
    return None if (_PACKAGE / "scenarios").is_dir() else _PACKAGE.parent


SHIPPED_CATALOG = Catalog.under((checkout() or _PACKAGE) / "scenarios", city="streets")
