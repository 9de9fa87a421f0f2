"""Traces a folder that was unpacked into the cache back to its zip."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from newsies_solo.scenario.problems import Problem, ScenarioError

SOURCE = ".unpacked-from"
"""Lies beside an unpacked folder, and holds its zip's path."""


def source_in(home: Path) -> Path | None:
    try:
        return Path(os.fsdecode((home / SOURCE).read_bytes()))
    except OSError:
        return None


def zip_behind(folder: Path) -> Path | None:
    """The zip that a scenario's folder was unpacked from, if it was."""
    return source_in(folder.parent)


def in_its_zip(problem: Problem) -> Problem:
    """Nobody should be sent to mend the copy in the cache."""
    for folder in (problem.file, *problem.file.parents[:2]):
        if source := zip_behind(folder):
            return replace(problem, file=source / problem.file.relative_to(folder))
    return problem


@contextmanager
def blaming_the_zip() -> Iterator[None]:
    try:
        yield
    except ScenarioError as error:
        raise ScenarioError([in_its_zip(problem) for problem in error.problems]) from None
