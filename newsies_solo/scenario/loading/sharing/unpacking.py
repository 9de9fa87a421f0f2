"""A zip is played as it is from a copy in the user's cache, which remembers where it came from."""

import atexit
import os
import shutil
import tempfile
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path

import platformdirs
from filelock import FileLock

from newsies_solo.errors import NewsiesError
from newsies_solo.scenario.loading.sharing.parcel import Parcel
from newsies_solo.scenario.loading.sharing.tracing import SOURCE, source_in
from newsies_solo.scenario.loading.sharing.zips import read_zip


def unpacked(file: Path) -> Path:
    """A folder that holds what the zip does now. Raises NewsiesError."""
    parcel, source = read_zip(file), file.resolve()
    with suppress(OSError, RuntimeError):  # The second is for having no home folder.
        caches = platformdirs.user_cache_path("newsies-solo", appauthor=False)
        return _kept(parcel, source, caches / "unpacked")
    try:
        return _kept(parcel, source, _for_now())
    except OSError as error:
        raise NewsiesError(f"{file} cannot be unpacked: {error.strerror or error}.") from None


def _kept(parcel: Parcel, source: Path, copies: Path) -> Path:
    home = copies / blake2b(os.fsencode(source), digest_size=12).hexdigest()
    copies.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(copies / ".turn", timeout=5):
        if source_in(home) != source or not parcel.is_in(home / parcel.id):
            for copy in copies.iterdir():
                if copy == home or not os.path.exists(source_in(copy) or ""):  # noqa: PTH110
                    shutil.rmtree(copy, ignore_errors=True)
            parcel.write(home / parcel.id)
            (home / SOURCE).write_bytes(os.fsencode(source))
    return home / parcel.id


@cache
def _for_now() -> Path:
    """For want of a cache."""
    folder = tempfile.mkdtemp(prefix="newsies-solo-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
