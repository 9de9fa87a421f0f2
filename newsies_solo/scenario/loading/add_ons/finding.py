"""Tells an add-on from an adventure cheaply, since each start asks it of all that is installed."""

import re
from contextlib import suppress
from pathlib import Path

from newsies_solo.scenario import limits
from newsies_solo.scenario.loading.homes import MANIFEST, NESTED
from newsies_solo.scenario.loading.shipping import Catalog

_EXTENDS = re.compile(r"""^[ \t]*["']?extends["']?[ \t]*=""", re.MULTILINE)
_STARTS = re.compile(r"""^[ \t]*(?:\[[ \t]*)?["']?start["']?[ \t]*[=.\]]""", re.MULTILINE)


def is_add_on(folder: Path) -> bool:
    """Even a broken one, so that it is reported as what it was meant to be.

    What lies in an adventure's `city` and has a start of its own is only a scenario kept there.
    """
    if says_extends(folder):
        return True
    return carrier_of(folder) is not None and not _STARTS.search(_manifest_of(folder))


def _manifest_of(folder: Path) -> str:
    manifest = folder / MANIFEST
    with suppress(OSError):
        if manifest.is_file() and manifest.stat().st_size <= limits.FILE_BYTES:
            return manifest.read_text("utf-8-sig", "replace")
    return ""


def says_extends(folder: Path) -> bool:
    text = _manifest_of(folder)
    if not _EXTENDS.search(text):
        return False
    import tomli

    try:
        return "extends" in tomli.loads(text)
    except (tomli.TOMLDecodeError, RecursionError):
        return True


def carried_by(adventure: Path) -> Path | None:
    """The add-on in an adventure's own folder."""
    with suppress(OSError):
        if (adventure / NESTED / MANIFEST).exists() and is_add_on(adventure / NESTED):
            return adventure / NESTED
    return None


def carrier_of(folder: Path) -> Path | None:
    """The adventure in whose folder this add-on lies."""
    with suppress(OSError):
        if folder.name == NESTED and (folder.parent / MANIFEST).is_file():
            return folder.parent
    return None


def ships(folder: Path, catalog: Catalog) -> bool:
    """Whether it comes with the game, by itself or in an adventure's folder."""
    home = carrier_of(folder) or folder
    return home.name in catalog.shipped and catalog.folders[home.name].resolve() == home


def id_of(folder: Path) -> str:
    """What its names begin with. It is the same before and after it is installed."""
    name = (carrier_of(folder) or folder).name
    if re.fullmatch(r"\w+", name) and name.islower():
        return name
    from newsies_solo.scenario.loading.sharing.names import id_for  # Slow, and seldom needed.

    return id_for(name)
