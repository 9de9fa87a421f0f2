"""Changes to the folder of installed scenarios. Each is made whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from newsies_solo.errors import NewsiesError
from newsies_solo.scenario.loading.headings import Heading, read_heading
from newsies_solo.scenario.loading.homes import MANIFEST, NESTED, adventures_folder
from newsies_solo.scenario.loading.sharing.editions import are_editions, credited
from newsies_solo.scenario.loading.sharing.parcel import Parcel, travels
from newsies_solo.scenario.loading.shipping import Catalog

_LONGEST_WAIT = 5
"""Seconds, for another terminal's install."""
# Hidden folders, which exist only while a change is under way.
_ARRIVING, _REPLACED, _LEAVING = ".arriving", ".replaced", ".leaving"
_LITTER = ("thumbs.db", "desktop.ini")


class Installed(NamedTuple):
    """`replaced` is the heading of the copy that was there, if one was and it could be read."""

    is_new: bool
    is_changed: bool = True
    replaced: Heading | None = None


def install(parcel: Parcel, heading: Heading) -> Installed:
    """For one that has been checked. Raises NewsiesError."""
    with _taking_a_turn(f"{parcel.id} cannot be installed") as home:
        folder = home / parcel.id
        is_new, old = not os.path.lexists(folder), heading_in(folder)
        if parcel.is_in(folder):
            return Installed(is_new=False, is_changed=False)
        if not is_new:
            _refuse_to_replace(folder, old, heading)
        parcel.write(home / _ARRIVING)
        if not is_new:
            (home / _REPLACED).mkdir(exist_ok=True)
            folder.rename(home / _REPLACED / parcel.id)
        (home / _ARRIVING).rename(folder)
    return Installed(is_new, replaced=old)


def uninstall(name: str) -> None:
    """Of a link, only the link goes. Raises NewsiesError."""
    with _taking_a_turn(f"{name} cannot be uninstalled") as home:
        if (folder := home / name).is_symlink():
            folder.unlink()
        else:
            _refuse_to_lose_work(folder)
            folder.rename(home / _LEAVING)


def heading_in(folder: Path) -> Heading | None:
    try:
        return read_heading(folder / MANIFEST)
    except (NewsiesError, OSError):
        return None


def passed_over(catalog: Catalog) -> Iterator[str]:
    """What has been put among the installed scenarios by hand, and why it is not one of them."""
    with suppress(NewsiesError, FileNotFoundError, NotADirectoryError):
        home = adventures_folder()
        try:
            paths = sorted(home.iterdir())
        except PermissionError as error:
            yield f"{home} cannot be read: {error.strerror}."
            return
        for path in paths:
            if path.name in catalog.installed or path.name.startswith((".", "_")):
                continue
            if path.name in catalog.shipped:
                yield f"{path} is passed over: {path.name} comes with the game. Rename it."
            elif path.suffix.lower() == ".zip":
                yield f"{path} is passed over: a zip is added with `newsies-solo install`."
            elif path.is_symlink():
                yield f"{path} is passed over: a link must lead to a folder of the same name."


def _refuse_to_replace(folder: Path, old: Heading | None, new: Heading) -> None:
    if folder.is_symlink() or not folder.is_dir():
        raise NewsiesError(f"{folder} is in the way, and `install` did not put it there.")
    if old and not are_editions(old, new):
        raise NewsiesError(
            f"The id {folder.name} is held by {credited(old)}, and this is {credited(new)}. "
            "To have both, rename this one's folder. To have this one instead, first run: "
            f"newsies-solo uninstall {folder.name}"
        )
    _refuse_to_lose_work(folder)


def _refuse_to_lose_work(folder: Path) -> None:
    """Somebody may be writing in it, or may have named the wrong folder for their adventures."""
    for path in sorted(folder.iterdir()):
        name = path.name.lower()
        if path.is_symlink():
            continue
        if path.is_dir() and name == NESTED:
            _refuse_to_lose_work(path)
        elif path.is_dir() or not (
            travels(name) or ".toml" in name or name in _LITTER or name[0] in ".~"
        ):
            raise NewsiesError(
                f"{path} would be lost, and `install` did not put it there. Move it out first."
            )


@contextmanager
def _taking_a_turn(failure: str) -> Iterator[Path]:
    home = adventures_folder()
    try:
        home.mkdir(parents=True, exist_ok=True)
        with FileLock(home / ".turn", timeout=_LONGEST_WAIT):
            _clear_up(home)
            try:
                yield home
            finally:
                _clear_up(home)
    except Timeout:
        raise NewsiesError(f"{failure}: another terminal is changing {home}.") from None
    except OSError as error:
        raise NewsiesError(f"{failure} in {home}: {error.strerror or error}.") from None


def _clear_up(home: Path) -> None:
    """After this change, or one that was killed. A copy whose successor never came goes back."""
    for old in (home / _REPLACED).glob("*"):
        if not os.path.lexists(home / old.name):
            old.rename(home / old.name)
    for name in (_ARRIVING, _REPLACED, _LEAVING):
        shutil.rmtree(home / name, ignore_errors=True)
