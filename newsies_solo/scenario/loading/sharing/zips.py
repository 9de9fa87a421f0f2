"""A parcel as a zip. One that is read is a stranger's file, and nothing in it is trusted."""

import io
import re
import stat
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from newsies_solo.scenario import limits
from newsies_solo.scenario.loading.homes import MANIFEST, NESTED
from newsies_solo.scenario.loading.sharing.names import folded, is_reserved
from newsies_solo.scenario.loading.sharing.parcel import (
    Parcel,
    ParcelRefused,
    travels,
    why_too_much,
)
from newsies_solo.scenario.loading.strays import SET_ASIDE, why_unread
from newsies_solo.scenario.problems import Problem, ScenarioError

MOST_BYTES = 50_000_000
MOST_MEMBERS = 5_000
"""A zip may hold much that is no part of the scenario, such as pictures."""
_PACKED = b"Packed by newsies-solo."
_LISTED = b"PK\x01\x02"
"""Begins each entry in a zip's table of contents."""
_ENCRYPTED, _UNIX = 0x1, 3
_ROOTED = re.compile(r"/|[a-z]:", re.IGNORECASE)
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)
_Members = dict[PurePosixPath, ZipInfo]


def zipped(parcel: Parcel) -> bytes:
    """The same files give the same bytes, whenever they were written."""
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        archive.comment = _PACKED
        for path, text in parcel.files.items():
            member = ZipInfo(f"{parcel.id}/{path}")
            member.create_system, member.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, text, ZIP_DEFLATED, 9)
    return content.getvalue()


def is_a_pack(file: Path) -> bool:
    """Whether `zipped` wrote it, and nobody has added to it since."""
    with suppress(OSError, *_DAMAGE):
        if file.is_file():
            with ZipFile(file) as archive:
                names = (PurePosixPath(name).name for name in archive.namelist())
                return archive.comment == _PACKED and all(map(travels, names))
    return False


def read_zip(file: Path) -> Parcel:
    """Writes nothing. Raises NewsiesError."""
    try:
        with file.open("rb") as stream:
            content = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise ParcelRefused(file, f"it cannot be read ({error.strerror})") from None
    if len(content) > MOST_BYTES:
        raise ParcelRefused(file, f"a zip is at most {MOST_BYTES:,} bytes")
    # Counted here, because zipfile reads the whole table before it can be asked.
    if content.count(_LISTED) > MOST_MEMBERS:
        raise ParcelRefused(file, f"a zip holds at most {MOST_MEMBERS:,} files")
    try:
        with ZipFile(io.BytesIO(content), metadata_encoding="utf-8") as archive:
            return _parcel(file, archive)
    except UnicodeDecodeError:
        cause = "a name in it is not UTF-8. Unpack it, and name the folder that it holds"
    except _DAMAGE:
        cause = "it is damaged, or was not wholly downloaded"
        cause = cause if content.startswith(b"PK") else "it is not a zip"
    raise ParcelRefused(file, cause)


def _parcel(file: Path, archive: ZipFile) -> Parcel:
    everything = _members(file, archive.infolist())
    _verify_contents(archive)
    top = _top(file, everything)
    inside = {
        path.relative_to(top): one for path, one in everything.items() if path.is_relative_to(top)
    }
    scenarios = {path.parent for path in inside if path.name == MANIFEST}
    homes = scenarios & {PurePosixPath(), PurePosixPath(NESTED)}
    taken = {
        str(path): one
        for path, one in inside.items()
        if path.parent in homes and travels(path.name)
    }
    if why := why_too_much({path: one.file_size for path, one in taken.items()}):
        raise ParcelRefused(file, why)
    read = partial(_read, file, archive)
    for path, member in inside.items():
        home = next(folder for folder in path.parents if folder in scenarios)
        is_looked_at = home in homes and not _is_set_aside(path)
        if is_looked_at and (why := why_unread(path.relative_to(home), partial(read, member))):
            raise ScenarioError([Problem(file / path, why)])
    # No more is read than was declared. If that was a lie, the checksum fails.
    files = {path: read(one, one.file_size + 1) for path, one in taken.items()}
    return Parcel.named(top.name or file.stem, files)


def _members(file: Path, listed: Iterable[ZipInfo]) -> _Members:
    """Its files by their paths. One that is unsafe condemns the zip, wanted or not."""
    members: _Members = {}
    seen: dict[str, PurePosixPath] = {}
    for member in listed:
        name = member.filename.replace("\\", "/")
        path = PurePosixPath(name)
        if why := _why_unsafe(name, member):
            raise ParcelRefused(file, f"{name[:80]!r} {why}")
        is_a_folder = stat.S_ISDIR(member.external_attr >> 16) and not member.file_size
        if is_a_folder or name.endswith("/") or not path.name:
            continue
        if path in members:
            raise ParcelRefused(file, f"it holds {name[:80]!r} twice")
        if (twin := seen.setdefault(folded(str(path)), path)) != path:
            both = f"{str(twin)[:80]!r} and {name[:80]!r}"
            raise ParcelRefused(file, f"{both} would be one file on Windows or a Mac")
        members[path] = member
    return members


def _verify_contents(archive: ZipFile) -> None:
    """No checksum covers the table of contents, and damage there could hide a file."""
    for member in archive.infolist():
        if _LISTED in member.comment:
            raise BadZipFile
        with suppress(NotImplementedError):
            archive.open(member).close()  # Compares its name with the one beside its bytes.


def _why_unsafe(name: str, member: ZipInfo) -> str:
    kind, parts = stat.S_IFMT(member.external_attr >> 16), name.split("/")
    if _ROOTED.match(name) or ".." in parts:
        return "leads out of the zip's own folder"
    if len(parts) > limits.NESTING:
        return f"is more than {limits.NESTING} folders deep"
    if kind == stat.S_IFLNK:
        return "is a link"
    if kind not in (0, stat.S_IFREG, stat.S_IFDIR):
        return "is a device or a pipe, not a file"
    if any(map(is_reserved, parts)):
        return "has a name that Windows keeps for a device"
    return "is locked with a password" if member.flag_bits & _ENCRYPTED else ""


def _is_set_aside(path: PurePosixPath) -> bool:
    return any(part.startswith(SET_ASIDE) for part in path.parts)


def _top(file: Path, members: _Members) -> PurePosixPath:
    """The scenario's folder, however deeply it is wrapped. A draft counts only if it is alone."""
    ranks = {
        path.parent: (_is_set_aside(path), len(path.parts))
        for path in members
        if path.name == MANIFEST
    }
    if not ranks:
        raise ParcelRefused(file, f"it has no {MANIFEST}, so it is not a scenario{_hint(members)}")
    best = min(ranks.values())
    first, *others = sorted(folder for folder, rank in ranks.items() if rank == best)
    if others:
        both = f"{first.name[:80]!r} and {others[0].name[:80]!r}"
        raise ParcelRefused(
            file, f"it holds several scenarios, such as {both}. Unpack it, and name one"
        )
    return first


def _hint(members: _Members) -> str:
    for name in (path.name for path in members if not _is_set_aside(path)):
        if name.lower().startswith(("scenario.", "scenarios.")):
            return f". Rename {name[:80]!r} to {MANIFEST}"
        if name.lower().endswith(".zip"):
            return f". Unpack it, and name the {name[:80]!r} that it holds"
    return ""


def _read(file: Path, archive: ZipFile, member: ZipInfo, most: int) -> bytes:
    # zipfile can set no bound on what the other methods unpack at one gulp.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        cause = "it is compressed in an unusual way. Unpack it, and name the folder that it holds"
        raise ParcelRefused(file, cause)
    with archive.open(member) as stream:
        return stream.read(most)
