"""A run as one file, to carry between a terminal and a browser: a zip of its save and history."""

import io
import zlib
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from newsies_solo.errors import NewsiesError
from newsies_solo.storage.files import LARGEST_FILE
from newsies_solo.storage.history import HISTORY_FILE, History
from newsies_solo.storage.save import SAVE_FILE, Save, save_as_bytes

SUFFIX = ".newsies"
"""Not .zip, which some browsers unpack as it arrives."""
MOST_BYTES = 20_000_000
_MOST_MEMBERS = 100
_LISTED = b"PK\x01\x02"
"""Begins each entry in a zip's table of contents."""
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError, OSError)


def as_one_file(save: Save, history: History) -> bytes:
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        archive.writestr(SAVE_FILE, save_as_bytes(save))
        archive.writestr(HISTORY_FILE, history.as_bytes())
    return content.getvalue()


def unpack_into(folder: Path, content: bytes) -> None:
    """A run's folder that was zipped by hand will do. Raises NewsiesError or OSError."""
    parts = _parts(content)
    folder.mkdir(parents=True)
    for name, part in parts.items():
        (folder / name).write_bytes(part)


def _parts(content: bytes) -> dict[str, bytes]:
    if len(content) > MOST_BYTES:
        raise NewsiesError(f"A run's file is at most {MOST_BYTES:,} bytes.")
    if not content.startswith(b"PK") or content.count(_LISTED) > _MOST_MEMBERS:
        raise NewsiesError(f"It is not a run's file, whose name ends in {SUFFIX}.")
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            return {name: _only(name, archive) for name in (SAVE_FILE, HISTORY_FILE)}
    except _DAMAGE:
        raise NewsiesError("It is damaged, or was not wholly downloaded.") from None


def _only(name: str, archive: ZipFile) -> bytes:
    found = [one for one in archive.infolist() if PurePosixPath(one.filename).name == name]
    if len(found) != 1:
        raise NewsiesError(
            "It holds several runs." if found else f"It has no {name}, so it is no run."
        )
    if found[0].file_size > LARGEST_FILE:
        raise NewsiesError(f"Its {name} is over {LARGEST_FILE:,} bytes.")
    with archive.open(found[0]) as member:
        # No more is read than was declared. If that was a lie, the checksum fails.
        return member.read(found[0].file_size + 1)
