"""Reads one TOML file, refusing what is too big or is not plain text."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import tomli

from newsies_solo.safe_text import control_character
from newsies_solo.scenario import limits
from newsies_solo.scenario.loading.curled_quotes import CURLY, may_run_on, run_on
from newsies_solo.scenario.loading.line_numbers import with_lines
from newsies_solo.scenario.loading.syntax import syntax_problem
from newsies_solo.scenario.problems import KeyPath, Problem, ScenarioError

_NOT_UTF_8 = "It is not UTF-8. Save it again as plain text, in UTF-8."
# The parser's memory grows with the square of a key's parts, so they are counted first.
_LONG_KEY = re.compile(
    rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')[ \t]*+){{{limits.KEY_PARTS}}}"""
    r"[=\]]"  # Or it is only a run of short sentences.
)
_ESCAPED_CHARACTER = re.compile(r'\\[^\s"nt]')


def parse_toml(file: Path, text: str) -> dict[str, Any]:
    try:
        data = tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        raise ScenarioError([syntax_problem(file, error)]) from None
    except RecursionError:
        raise ScenarioError([Problem(file, "Its brackets are nested too deeply.")]) from None
    if too_deep := _too_deep(data, ()):
        message = f"Tables and lists are nested at most {limits.NESTING} deep."
        raise ScenarioError([Problem(file, message, too_deep[:3])])
    if faults := list(islice(_faults(text, data), limits.PROBLEMS)):
        problems = [Problem(file, message, path) for path, message in faults]
        raise ScenarioError(with_lines(problems, {file: text}))
    return data


def read_text(file: Path) -> str:
    try:
        if file.stat().st_size > limits.FILE_BYTES:
            raise ScenarioError([Problem(file, f"A file is at most {limits.FILE_BYTES:,} bytes.")])
        text = file.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise ScenarioError([Problem(file, _NOT_UTF_8)]) from None
    except OSError as error:
        raise ScenarioError([Problem(file, f"It cannot be read: {error.strerror}.")]) from None
    if "\0" in text:
        raise ScenarioError([Problem(file, _NOT_UTF_8)])
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > limits.LINE_LENGTH:
            message = (
                f"A line is at most {limits.LINE_LENGTH:,} characters long. "
                'Longer text goes on several lines, between """ and """.'
            )
            raise ScenarioError([Problem(file, message, line=number)])
        if line.count(".") >= limits.KEY_PARTS and _LONG_KEY.search(line):
            message = f"A dotted key has at most {limits.KEY_PARTS} parts."
            raise ScenarioError([Problem(file, message, line=number)])
    return unicodedata.normalize("NFC", text)


def _too_deep(value: dict[str, Any] | list[Any], path: KeyPath) -> KeyPath:
    if len(path) > limits.NESTING:
        return path
    for key, member in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(member, dict | list) and (found := _too_deep(member, (*path, key))):
            return found
    return ()


def _faults(text: str, data: dict[str, Any]) -> Iterator[tuple[KeyPath, str]]:
    if control_character(text) or _ESCAPED_CHARACTER.search(text):
        yield from _unsafe(data, ())
    if may_run_on(text):
        yield from ((path, CURLY) for path in run_on(data))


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
