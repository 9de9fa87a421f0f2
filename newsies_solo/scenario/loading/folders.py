"""Which files make up a scenario, and which only look as if they did."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from newsies_solo.errors import NewsiesError
from newsies_solo.scenario import limits
from newsies_solo.scenario.format.parts import Part
from newsies_solo.scenario.loading.shipping import MANIFEST
from newsies_solo.scenario.problems import Problem, ScenarioError

_ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz")
_SET_ASIDE = (".", "~", "_")
# The endings that an editor adds to a name unasked, and those that slip from the fingers.
_SAVED_AS_A_DOCUMENT = re.compile(r".*\.toml\.(?:txt|rtf|docx?|odt)", re.IGNORECASE)
_MISNAMED = re.compile(r"[^.]*[^.~#]|.*[.,](?:txt|t[oml]{2,4}|toml[ .]+|ini|ya?ml)", re.IGNORECASE)
_SECTIONS = "|".join(name for name in Part.model_fields if name != "act")
_OPENS_LIKE_A_PART = re.compile(
    rf"(?:\s*+#.*+)*+\s*+(?:act\s*=|\[\[?\s*(?:{_SECTIONS})\s*[.\]]|(?:{_SECTIONS})\.\w+\s*[.=])"
)
# A scenario's folder may hold anything else, of any size.
_MOST_LOOKED_AT = 2_000
_OPENING_BYTES = 8_192


def scenario_folder(path: Path) -> Path:
    """The folder meant by one that exists, or by a file in it. Raises NewsiesError if none is."""
    if path.is_file() and path.suffix.lower() in _ARCHIVES:
        raise NewsiesError(f"{path} is an archive. Unpack it, and name the folder that it holds.")
    folder = path.parent if path.is_file() else path
    if not (folder / MANIFEST).exists():
        if path == folder:
            fault = f"{folder} has no {MANIFEST}, so it is not a scenario."
        else:
            fault = f"{path} is not in a scenario: there is no {MANIFEST} beside it."
        raise NewsiesError(fault + _nearest_manifest(folder))
    return folder


def _nearest_manifest(folder: Path) -> str:
    for file in sorted(islice(folder.iterdir(), _MOST_LOOKED_AT)):
        if file.name.lower().startswith(("scenario.", "scenarios.")) and file.is_file():
            return f" Rename {file.name} to {MANIFEST}."
    near = [*islice(folder.glob(f"*/{MANIFEST}"), 2), *folder.resolve().parent.glob(MANIFEST)]
    if len(near) == 1:
        return f" Did you mean {near[0].parent}?"
    return f" A scenario is a folder, and its first file is called {MANIFEST}."


def scenario_files(folder: Path) -> list[Path]:
    """The manifest, then the other files by name. Hidden files belong to editors."""
    others = sorted(
        file
        for file in folder.glob("*.[tT][oO][mM][lL]")
        if file.name != MANIFEST and file.name[0] not in ".~"
    )
    files = [folder / MANIFEST, *others]
    for file in files:
        if not _is_plain_or_missing(file):
            raise ScenarioError([Problem(file, "It is not a plain file in the scenario's folder.")])
    size = sum(file.stat().st_size for file in files if file.exists())
    if len(files) > limits.FILES or size > limits.TOTAL_BYTES:
        message = f"A scenario is at most {limits.FILES} files and {limits.TOTAL_BYTES:,} bytes."
        raise ScenarioError([Problem(folder, message)])
    if unread := list(islice(_unread(folder), limits.PROBLEMS)):
        raise ScenarioError(unread)
    return files


def _is_plain_or_missing(file: Path) -> bool:
    if file.is_symlink():
        return file.is_file() and file.resolve().parent == file.parent
    return file.is_file() or not file.exists()


def _unread(folder: Path) -> Iterator[Problem]:
    """Files that are not read, though their author must have meant them to be."""
    for file in islice(_files_under(folder), _MOST_LOOKED_AT):
        beside, is_toml = file.parent == folder, file.suffix.lower() == ".toml"
        if (beside and is_toml) or not _looks_like_a_part(file):
            continue
        if beside:
            cause, aside = "its name does not end in .toml. Rename it", "its name"
        else:
            cause = f"it is in a subfolder. Move it beside {MANIFEST}"
            aside = "its name or its folder's"
        message = f"It is not read, because {cause}; to leave it out, begin {aside} with _."
        yield Problem(file, message)


def _files_under(folder: Path) -> Iterator[Path]:
    """Except what is set aside, and other scenarios that are kept inside this one."""
    for home, subfolders, names in islice(os.walk(folder), _MOST_LOOKED_AT):
        if MANIFEST in names and Path(home) != folder:
            subfolders.clear()
            continue
        subfolders[:] = sorted(name for name in subfolders if not name.startswith(_SET_ASIDE))
        yield from (Path(home, name) for name in sorted(names) if not name.startswith(_SET_ASIDE))


def _looks_like_a_part(file: Path) -> bool:
    if _SAVED_AS_A_DOCUMENT.fullmatch(file.name):
        return True
    with suppress(OSError):
        if _MISNAMED.fullmatch(file.name) and file.is_file() and not file.is_symlink():
            with file.open(encoding="utf-8-sig", errors="replace") as opened:
                return bool(_OPENS_LIKE_A_PART.match(opened.read(_OPENING_BYTES)))
    return False
