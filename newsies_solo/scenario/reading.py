"""Reads one TOML file, refusing what is too big or is not plain text."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from newsies_solo.safe_text import control_character
from newsies_solo.scenario import limits
from newsies_solo.scenario.problems import KeyPath, Problem, ScenarioError

_AT_LINE = re.compile(r"\s*\(at line (\d+), column (\d+)\)")


def read_toml(file: Path) -> dict[str, Any]:
    text = _read_text(file)
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ScenarioError([_syntax_problem(file, text, str(error))]) from None
    except RecursionError:
        raise ScenarioError([Problem(file, "Its brackets are nested too deeply.")]) from None
    if problems := [Problem(file, message, path) for path, message in _unsafe(data, ())]:
        raise ScenarioError(problems)
    return data


def _read_text(file: Path) -> str:
    try:
        if file.stat().st_size > limits.FILE_BYTES:
            raise ScenarioError([Problem(file, f"A file is at most {limits.FILE_BYTES:,} bytes.")])
        text = file.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise ScenarioError([Problem(file, "It is not UTF-8. Save it again as UTF-8.")]) from None
    except OSError as error:
        raise ScenarioError([Problem(file, f"It cannot be read: {error.strerror}.")]) from None
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > limits.LINE_LENGTH:
            message = f"A line is at most {limits.LINE_LENGTH:,} characters long."
            raise ScenarioError([Problem(file, message, line=number)])
    return unicodedata.normalize("NFC", text)


def _syntax_problem(file: Path, text: str, error: str) -> Problem:
    found = _AT_LINE.search(error)
    if not found:
        return Problem(file, f"It is not valid TOML: {error}.")
    number, column = int(found[1]), int(found[2])
    if text.split("\n")[number - 1][column - 1 : column] in ("“", "”", "‘", "’"):
        return Problem(file, 'Curly quotes cannot open or close text. Use "these".', line=number)
    return Problem(file, f"It is not valid TOML: {_AT_LINE.sub('', error)}.", line=number)


def _unsafe(value: object, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if len(path) > limits.NESTING:
        yield path[:3], f"Tables and lists are nested at most {limits.NESTING} deep."
    elif isinstance(value, str):
        if character := control_character(value):
            yield path, f"It holds the control character {character}."
    elif isinstance(value, dict):
        for key, member in value.items():
            yield from _unsafe(key, path)
            yield from _unsafe(member, (*path, key))
    elif isinstance(value, list):
        for index, member in enumerate(value):
            yield from _unsafe(member, (*path, index))
