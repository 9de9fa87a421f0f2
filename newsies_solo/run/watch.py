"""Follows a scenario's files while an author edits them."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from newsies_solo.errors import NewsiesError
from newsies_solo.safe_text import defused
from newsies_solo.scenario.analysis.lint import check_folder
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.language.grammar import counted
from newsies_solo.scenario.loading.add_ons.finding import carried_by
from newsies_solo.scenario.loading.folders import is_zip, scenario_files
from newsies_solo.scenario.loading.library import Library
from newsies_solo.scenario.problems import Problem, ScenarioError

BETWEEN_LOOKS = 0.15
"""Seconds. The files are read once two looks agree, since an editor may save in several steps."""
WAITING = "Play goes on when the files are mended and saved."
_MOST_ERRORS, _MOST_WARNINGS = 5, 2


class Edited(NamedTuple):
    scenario: Scenario


class Broken(NamedTuple):
    errors: list[str]


class Warned(NamedTuple):
    """Of what `check` had not warned of before the edit."""

    warnings: list[str]


News = Edited | Broken | Warned


class Watch:
    """It touches no run, so a front end may `look` from another thread."""

    def __init__(self, library: Library, name: str) -> None:
        """Reads the files as they are. Raises NewsiesError if there is no folder to watch."""
        if is_zip(Path(name)):
            raise NewsiesError(
                f"{name} is a zip, which cannot be edited. Unpack it, and watch its folder."
            )
        self._library, self.folder = library, library.find(name).resolve()
        self.scenario: Scenario | None = None
        """As it was when it last loaded."""
        self._seen = self._read = self._stamps()
        self._warnings: set[tuple[str, str]] = set()
        self._unchecked = False
        self.first: News | None = self._load()
        if self._unchecked:
            self._check()

    def look(self) -> News | None:
        """To be called every so often. Warnings are slow, so they come a look after their edit."""
        before, self._seen = self._seen, self._stamps()
        if self._seen != before:
            return None
        if self._seen != self._read:
            self._read = self._seen
            return self._load()
        return self._check() if self._unchecked else None

    def _stamps(self) -> object:
        """Anything that changes when the files do. A fault in the list of them is part of that."""
        try:
            folders = filter(None, (self.folder, carried_by(self.folder)))
            found = {file: file.stat() for folder in folders for file in scenario_files(folder)}
        except (OSError, NewsiesError) as error:
            return str(error)
        return {file: (one.st_mtime_ns, one.st_size, one.st_ino) for file, one in found.items()}

    def _load(self) -> Edited | Broken:
        self._unchecked = False
        try:
            scenario = self._library.load(self.folder)
            if add_on := carried_by(self.folder):
                self._load_what_is_carried(scenario, add_on)
            self.scenario = scenario
        except ScenarioError as error:
            return Broken(self._first_of(error.problems, _MOST_ERRORS, "error"))
        except (OSError, NewsiesError) as error:
            return Broken([defused(str(error))])
        self._unchecked = True
        return Edited(self.scenario)

    def _load_what_is_carried(self, adventure: Scenario, add_on: Path) -> None:
        """Only for its errors. A copy of a shipped adventure plays with the shipped add-on."""
        if adventure.id not in self._library.shipped or not self._library.path_of(adventure):
            self._library.afresh().load(add_on)

    def _check(self) -> Warned | None:
        self._unchecked = False
        try:
            found = check_folder(self.folder, self._library.afresh())
        except OSError:  # A file has gone under it, and the next look will say so.
            return None
        if found.errors:
            return None
        new = [one for one in found.warnings if (one.keys, one.message) not in self._warnings]
        self._warnings = {(one.keys, one.message) for one in found.warnings}
        return Warned(self._first_of(new, _MOST_WARNINGS, "warning")) if new else None

    def _first_of(self, problems: list[Problem], most: int, kind: str) -> list[str]:
        lines = [str(self._near(one)) for one in problems[:most]]
        if more := len(problems[most:]):
            lines.append(f"`newsies-solo check` lists {counted(more, f'more {kind}')}.")
        return lines

    def _near(self, problem: Problem) -> Problem:
        if self.folder not in problem.file.parents:
            return problem
        return replace(problem, file=problem.file.relative_to(self.folder))
