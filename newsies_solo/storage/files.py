"""Small TOML files that must survive being interrupted, and being shared between terminals."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

import tomli
import tomli_w
from filelock import FileLock
from pydantic import ValidationError

from newsies_solo.errors import NewsiesError
from newsies_solo.safe_text import defused

LARGEST_FILE = 64_000_000
_LONGEST_WAIT = 5
"""Seconds, for another terminal to finish with the files that all runs share."""


class Damaged(NewsiesError):
    def __init__(self, file: Path, cause: str, advice: str = "") -> None:
        super().__init__(defused(f"{file} cannot be read: {cause.rstrip('.')}. {advice}".rstrip()))
        self.advice = advice


class TooNew(NewsiesError):
    def __init__(self, file: Path, found: int) -> None:
        super().__init__(defused(f"{file} is in format {found}, which needs a newer newsies-solo."))


def read(file: Path, newest_format: int) -> dict[str, Any]:
    """Raises Damaged or TooNew."""
    data = parse(file, text_of(file))
    found = data.get("format")
    if type(found) is not int or found < 1:
        raise Damaged(file, f"it has no line like format = {newest_format}, without quotes")
    if found > newest_format:
        raise TooNew(file, found)
    return data


def text_of(file: Path) -> str:
    try:
        if file.stat().st_size > LARGEST_FILE:
            raise Damaged(file, f"it is over {LARGEST_FILE:,} bytes")
        return file.read_text("utf-8-sig")
    except OSError as error:
        raise Damaged(file, error.strerror or str(error)) from None
    except UnicodeDecodeError:
        raise Damaged(file, "it is not UTF-8") from None


def parse(file: Path, text: str) -> dict[str, Any]:
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        from newsies_solo.scenario.loading.syntax import typing_slip

        raise Damaged(file, f"it is not valid TOML ({error})", typing_slip(error)) from None
    except (ValueError, RecursionError) as error:
        raise Damaged(file, f"it is not valid TOML ({error})") from None


def first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    return f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"


def strings(value: object) -> Iterator[str]:
    """Every key and piece of text in some plain data."""
    waiting = [value]
    while waiting:
        match waiting.pop():
            case str(text):
                yield text
            case dict(table):
                waiting += [*table, *table.values()]
            case list(members):
                waiting += members


def write(file: Path, data: dict[str, Any]) -> None:
    """Raises OSError."""
    replace(file, tomli_w.dumps(data).encode())


def replace(file: Path, content: bytes) -> None:
    """Whole or not at all. Raises OSError."""
    file.parent.mkdir(parents=True, exist_ok=True)
    temporary = unfinished(file)
    try:
        with temporary.open("wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        temporary.replace(file)
    finally:
        temporary.unlink(missing_ok=True)


def unfinished(path: Path) -> Path:
    """A hidden name, which no other terminal will pick, for something until it is complete."""
    return path.with_name(f".{path.name}.{os.urandom(4).hex()}.new")


def sweep(folder: Path) -> None:
    """Clears away what a killed program left unfinished. Only for the holder of its lock."""
    with suppress(OSError):
        for file in folder.glob(".*.new"):
            file.unlink()


@contextmanager
def taking_turns(folder: Path) -> Iterator[None]:
    """Keeps other terminals from changing what all of a folder's runs share. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".turn", timeout=_LONGEST_WAIT):
        yield


def set_aside(file: Path, why: str) -> Path | None:
    """Keeps one copy of a file that is about to be replaced. None if it cannot."""
    copies = (file.with_name(f"{file.stem}.{why}-{number}{file.suffix}") for number in count(1))
    try:
        content = file.read_bytes()
        copy = next(one for one in copies if not one.exists() or one.read_bytes() == content)
        if not copy.exists():
            replace(copy, content)
    except OSError:
        return None
    return copy
