"""What is handed on: a scenario's own files and their notes, and nothing private."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple, Self

from newsies_solo.errors import NewsiesError
from newsies_solo.scenario import limits
from newsies_solo.scenario.loading.homes import MANIFEST, NESTED
from newsies_solo.scenario.loading.sharing.names import folded, id_for, why_unfit

_NOTE = re.compile(r"(?:readme|licen[cs]e|copying)(?:\.(?:md|markdown|txt|rst))?", re.IGNORECASE)
_TITLE = re.compile(r"""^\W*title[ \t]*=[ \t]*(["'])(.*)\1""", re.MULTILINE)


class ParcelRefused(NewsiesError):
    """Says why a folder or a zip is no parcel."""

    def __init__(self, source: Path, cause: str) -> None:
        super().__init__(f"{source} cannot be used: {cause}.".replace("\n", " "))


def is_part(name: str) -> bool:
    return name.lower().endswith(".toml") and name[0] not in ".~"


def travels(name: str) -> bool:
    """Whether a file that lies beside a manifest is handed on with it."""
    return is_part(name) or bool(_NOTE.fullmatch(name))


def why_too_much(sizes: Mapping[str, int]) -> str:
    """Nothing if files of these paths and sizes can make a parcel."""
    seen: dict[str, str] = {}
    for path, size in sizes.items():
        if why := why_unfit(PurePosixPath(path).name):
            return f"{path[:80]!r} needs another name, because {why}"
        if (twin := seen.setdefault(folded(path), path)) != path:
            return f"{twin!r} and {path!r} would be one file on Windows or a Mac"
        if size > limits.FILE_BYTES:
            return f"{path!r} is too big: a file is at most {limits.FILE_BYTES:,} bytes"
    parts = [size for path, size in sizes.items() if is_part(PurePosixPath(path).name)]
    if len(parts) > limits.FILES or sum(parts) > limits.TOTAL_BYTES:
        return f"a scenario is at most {limits.FILES} files and {limits.TOTAL_BYTES:,} bytes"
    return ""


class Parcel(NamedTuple):
    """`files` go by their paths from the scenario's folder."""

    id: str
    files: Mapping[str, bytes]

    @classmethod
    def named(cls, name: str, files: Mapping[str, bytes]) -> Self:
        """`name` is its folder's. The manifest has not been checked, so it is only glanced at."""
        title = _TITLE.search(files[MANIFEST][: limits.LINE_LENGTH].decode("utf-8", "replace"))
        return cls(id_for(name, title[2] if title else ""), dict(sorted(files.items())))

    @classmethod
    def of_folder(cls, folder: Path) -> Self:
        """Raises ParcelRefused."""
        try:
            found = {file.relative_to(folder).as_posix(): file for file in _travelers(folder)}
            if MANIFEST not in found:
                raise ParcelRefused(folder, f"it has no {MANIFEST}")
            if why := why_too_much({path: file.stat().st_size for path, file in found.items()}):
                raise ParcelRefused(folder, why)
            files = {path: file.read_bytes() for path, file in found.items()}
        except OSError as error:
            raise ParcelRefused(
                folder, f"{error.filename} cannot be read ({error.strerror})"
            ) from None
        return cls.named(folder.resolve().name, files)

    @property
    def homes(self) -> list[str]:
        """The folders in it that have a manifest."""
        return ["", NESTED] if f"{NESTED}/{MANIFEST}" in self.files else [""]

    def is_in(self, folder: Path) -> bool:
        """Whether the folder holds just this."""
        try:
            return self.of_folder(folder).files == self.files
        except ParcelRefused:
            return False

    def write(self, folder: Path) -> None:
        """Into a folder that does not exist yet. Raises OSError."""
        folder.mkdir(parents=True)
        for path, content in self.files.items():
            (folder / path).parent.mkdir(exist_ok=True)
            with (folder / path).open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())


def _travelers(folder: Path) -> Iterator[Path]:
    homes = [folder, folder / NESTED] if (folder / NESTED / MANIFEST).is_file() else [folder]
    for file in (file for home in homes for file in home.iterdir()):
        if travels(file.name) and file.is_file():
            if not file.resolve().is_relative_to(folder.resolve()):
                name = file.relative_to(folder).as_posix()
                raise ParcelRefused(
                    folder, f"{name!r} is a link out of it. Put a copy in its place"
                )
            yield file
