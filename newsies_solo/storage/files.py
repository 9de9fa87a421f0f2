"""Small TOML files that must survive being interrupted."""

import os
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import tomli_w

from newsies_solo.errors import NewsiesError
from newsies_solo.safe_text import control_character, defused

LARGEST_FILE = 5_000_000


class Damaged(NewsiesError):
    def __init__(self, file: Path, cause: str) -> None:
        super().__init__(defused(f"{file} cannot be read: {cause.rstrip('.')}."))


class TooNew(NewsiesError):
    def __init__(self, file: Path, found: int) -> None:
        super().__init__(defused(f"{file} is in format {found}, which needs a newer newsies-solo."))


def read(file: Path, newest_format: int) -> dict[str, Any]:
    try:
        if file.stat().st_size > LARGEST_FILE:
            raise Damaged(file, f"it is over {LARGEST_FILE:,} bytes")
        data = tomllib.loads(file.read_text("utf-8-sig"))
    except OSError as error:
        raise Damaged(file, error.strerror or str(error)) from None
    except UnicodeDecodeError:
        raise Damaged(file, "it is not UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise Damaged(file, f"it is not valid TOML ({error})") from None
    found = data.get("format")
    if type(found) is not int or found < 1:
        raise Damaged(file, "it does not say what format it is in")
    if found > newest_format:
        raise TooNew(file, found)
    refuse_control_characters(file, data)
    return data


def refuse_control_characters(file: Path, data: object) -> None:
    if character := control_character("".join(strings(data))):
        raise Damaged(file, f"it holds the control character {character}")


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


def write(file: Path, data: dict[str, Any], tail: str = "") -> None:
    """Replaces the file whole or not at all. `tail` is TOML already. Raises OSError."""
    encoded = (tomli_w.dumps(data) + tail).encode()
    file.parent.mkdir(parents=True, exist_ok=True)
    temporary = file.with_name(f".{file.name}.new")
    try:
        with temporary.open("wb") as stream:
            stream.write(encoded)
            stream.flush()
            os.fsync(stream.fileno())
        temporary.replace(file)
    except OSError:
        temporary.unlink(missing_ok=True)
        raise


def set_aside(file: Path, why: str) -> Path | None:
    """Keeps a copy of a file that is about to be replaced. None if it cannot."""
    number = 1
    while (copy := file.with_name(f"{file.stem}.{why}-{number}{file.suffix}")).exists():
        number += 1
    try:
        copy.write_bytes(file.read_bytes())
    except OSError:
        return None
    return copy
