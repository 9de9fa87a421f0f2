"""Where the scenarios that come with the game are."""

from pathlib import Path

MANIFEST = "scenario.toml"
_PACKAGE = Path(__file__).resolve().parents[2]


def checkout() -> Path | None:
    """The source checkout that this program runs from, if it is not an installed copy."""
    return None if (_PACKAGE / "scenarios").is_dir() else _PACKAGE.parent


def shipped() -> dict[str, Path]:
    """The folders of the scenarios that come with the game, by id."""
    manifests = ((checkout() or _PACKAGE) / "scenarios").glob(f"*/{MANIFEST}")
    return {manifest.parent.name: manifest.parent for manifest in sorted(manifests)}
