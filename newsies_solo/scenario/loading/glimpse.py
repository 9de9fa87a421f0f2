"""A look at a scenario's `[world]` before anything is checked, or anything slow imported."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomli

from newsies_solo.errors import NewsiesError
from newsies_solo.scenario import limits
from newsies_solo.scenario.loading.homes import MANIFEST, SHIPPED_FOLDER, adventures_folder
from newsies_solo.world.look import usual_look

_AS_A_KEY = re.compile(rb"""world["']?[ \t]*(?:\]|=|\.[ \t]*[\w"'])""")
_BEFORE_A_KEY = b" \t[\"'" + BOM_UTF8


def _read(data: bytes) -> dict[str, Any]:
    return tomli.loads(data.decode("utf-8-sig"))


def _may_have_a_world(data: bytes) -> bool:
    """Only where the word begins its line, or a header."""
    starts = (found.start() for found in _AS_A_KEY.finditer(data))
    return any(not data[data.rfind(b"\n", 0, at) + 1 : at].strip(_BEFORE_A_KEY) for at in starts)


def _world_in(folder: Path) -> dict[str, Any] | None:
    """The keys as they are written, or None if it has no `[world]`. Raises OSError, ValueError."""
    files = filter(Path.is_file, folder.glob("[!.~]*.[tT][oO][mM][lL]"))
    return world_among(
        one.read_bytes() for one in files if one.stat().st_size <= limits.TOTAL_BYTES
    )


def world_among(parts: Iterable[bytes]) -> dict[str, Any] | None:
    """Likewise, for files that have been read."""
    found: dict[str, Any] | None = None
    for data in filter(_may_have_a_world, parts):
        if isinstance(table := _read(data).get("world"), dict):
            found = (found or {}) | table
    return found


def has_a_world(folder: Path) -> bool:
    with suppress(OSError, ValueError, RecursionError):
        return _world_in(folder) is not None
    return False


def _folder_of(scenario: str) -> Path | None:
    if scenario.isidentifier() and (SHIPPED_FOLDER / scenario / MANIFEST).is_file():
        return SHIPPED_FOLDER / scenario
    path = Path(scenario)
    tries = (path.parent if path.suffix == ".toml" else path, adventures_folder() / path)
    return next((one for one in tries if (one / MANIFEST).is_file()), None)


def masthead_of(scenario: str) -> tuple[str, str]:
    """And its motto. Both are empty where only loading it would tell, as for a zip."""
    with suppress(OSError, ValueError, RecursionError, NewsiesError):
        if folder := _folder_of(scenario):
            if (world := _world_in(folder)) is None:
                return usual_look().masthead, usual_look().motto
            name, motto = world.get("masthead") or world.get("name", ""), world.get("motto", "")
            if all(isinstance(one, str) and one.isprintable() for one in (name, motto)):
                return name.strip(), motto.strip()
    return "", ""
