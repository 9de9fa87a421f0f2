"""Reads one TOML file, refusing what is too big or is not plain text."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from newsies_solo.safe_text import control_character
from newsies_solo.scenario import limits
from newsies_solo.scenario.line_numbers import with_lines
from newsies_solo.scenario.problems import KeyPath, Problem, ScenarioError

_AT_LINE = re.compile(r"\s*\(at line (\d+), column (\d+)\)")
# The parser's memory grows with the square of a key's parts, so they are counted first.
_LONG_KEY = re.compile(
    rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')[ \t]*+){{{limits.KEY_PARTS}}}"""
)
_CURLY = re.compile(r"""(?:^|[=,\[{.])\s*[“”‘’„]|^[^"]*"[^"“]*[“”]\s*[,}\]]*\s*$""")


def parse_toml(file: Path, text: str) -> dict[str, Any]:
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ScenarioError([_syntax_problem(file, text, str(error))]) from None
    except RecursionError:
        raise ScenarioError([Problem(file, "Its brackets are nested too deeply.")]) from None
    if too_deep := _too_deep(data, ()):
        message = f"Tables and lists are nested at most {limits.NESTING} deep."
        raise ScenarioError([Problem(file, message, too_deep[:3])])
    if faults := list(islice(_unsafe(data, ()), limits.PROBLEMS)):
        problems = [Problem(file, message, path) for path, message in faults]
        raise ScenarioError(with_lines(problems, {file: text}))
    return data


def read_text(file: Path) -> str:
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
        if line.count(".") >= limits.KEY_PARTS and _LONG_KEY.search(line):
            message = f"A dotted key has at most {limits.KEY_PARTS} parts."
            raise ScenarioError([Problem(file, message, line=number)])
    return unicodedata.normalize("NFC", text)


def _syntax_problem(file: Path, text: str, error: str) -> Problem:
    lines, found = text.split("\n"), _AT_LINE.search(error)
    number = int(found[1]) if found else len(text.rstrip().split("\n"))
    cause = _AT_LINE.sub("", error).replace(" (at end of document)", "")
    if _CURLY.search(lines[number - 1]):
        message = 'Curly quotes cannot open or close text. Use straight ones, like "these".'
    elif unseen := re.search(r"[\u00a0\u2000-\u200b\u3000]", lines[number - 1]):
        message = f"It holds a special space (U+{ord(unseen[0]):04X}). Type an ordinary one."
    elif "\0" in text:
        message = "It is not UTF-8. Save it again as UTF-8."
    elif cause.startswith(("Cannot declare", "Cannot overwrite", "Duplicate")):
        message = f"This is a duplicate: its name is already used. ({cause}.)"
    elif cause.startswith(("Illegal character '\\n'", "Unterminated")):
        message = 'Some text has no closing quote. Text of several lines goes between """ and """.'
    elif cause.startswith("Invalid value"):
        message = (
            'This value cannot be read. Words go in "quotes"; true and false are in small letters.'
        )
    else:
        message = f"It is not valid TOML: {cause}."
    return Problem(file, message, line=number)


def _too_deep(value: dict[str, Any] | list[Any], path: KeyPath) -> KeyPath:
    if len(path) > limits.NESTING:
        return path
    for key, member in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(member, dict | list) and (found := _too_deep(member, (*path, key))):
            return found
    return ()


def _unsafe(value: object, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, str):
        if character := control_character(value):
            yield path, f"It holds the control character {character}."
    elif isinstance(value, dict):
        for key, member in value.items():
            yield from _unsafe(key, path)
            yield from _unsafe(member, (*path, key))
    elif isinstance(value, list):
        for index, member in enumerate(value):
            yield from _unsafe(member, (*path, index))
