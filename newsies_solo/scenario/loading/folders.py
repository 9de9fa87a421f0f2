"""Which files make up a scenario, and which only look as if they did."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from stat import S_ISREG

from newsies_solo.errors import NewsiesError
from newsies_solo.scenario import limits
from newsies_solo.scenario.loading.homes import MANIFEST
from newsies_solo.scenario.loading.strays import SET_ASIDE, why_unread
from newsies_solo.scenario.problems import Problem, ScenarioError

_ARCHIVES = (".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz")
# A scenario's folder may hold anything else, of any size.
_MOST_LOOKED_AT = 2_000


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)  # noqa: PTH113 - never raises


def scenario_folder(path: Path) -> Path:
    """The folder meant by one that exists, a file in it, or a zip of it. Raises NewsiesError."""
    if is_zip(path):
        from newsies_solo.scenario.loading.sharing.unpacking import unpacked

        return unpacked(path)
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
    others = [
        file
        for file in folder.glob("*.[tT][oO][mM][lL]")
        if file.name != MANIFEST and file.name[0] not in ".~"
    ]
    files = [folder / MANIFEST, *sorted(others, key=os.path.normcase)]
    size = sum(map(_size_if_plain, files))
    if len(files) > limits.FILES or size > limits.TOTAL_BYTES:
        message = f"A scenario is at most {limits.FILES} files and {limits.TOTAL_BYTES:,} bytes."
        raise ScenarioError([Problem(folder, message)])
    if unread := list(islice(_unread(folder, files), limits.PROBLEMS)):
        raise ScenarioError(unread)
    return files


def _size_if_plain(file: Path) -> int:
    """Nothing if it is missing. Raises ScenarioError for a pipe, or a link that leads outside."""
    with suppress(OSError):
        if S_ISREG((found := file.lstat()).st_mode):
            return found.st_size
    if file.is_symlink() and file.is_file() and file.resolve().parent == file.parent:
        return file.stat().st_size
    if file.is_symlink() or file.exists():
        raise ScenarioError([Problem(file, "It is not a plain file in the scenario's folder.")])
    return 0


def _unread(folder: Path, read: list[Path]) -> Iterator[Problem]:
    known = {file.name for file in read}
    for name in islice(_files_under(folder), _MOST_LOOKED_AT):
        if name not in known and (why := why_unread(Path(name), partial(_opening, folder / name))):
            yield Problem(folder / name, why)


def _files_under(folder: Path) -> Iterator[str]:
    """Each path from there, except what is set aside and other scenarios kept inside this one."""
    for home, subfolders, names in islice(os.walk(folder), _MOST_LOOKED_AT):
        if MANIFEST in names and home != str(folder):
            subfolders.clear()
            continue
        subfolders[:] = sorted(name for name in subfolders if not name.startswith(SET_ASIDE))
        within = "" if home == str(folder) else os.path.relpath(home, folder) + os.sep
        yield from (within + name for name in sorted(names) if not name.startswith(SET_ASIDE))


def _opening(file: Path, size: int) -> bytes:
    with suppress(OSError):
        if file.is_file() and not file.is_symlink():
            with file.open("rb") as opened:
                return opened.read(size)
    return b""
