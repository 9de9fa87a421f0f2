"""Checks a scenario that is being handed on, as it will be when it arrives."""

import tempfile
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from newsies_solo.errors import NewsiesError
from newsies_solo.scenario.analysis.lint import check_folder
from newsies_solo.scenario.loading.add_ons.finding import carrier_of, is_add_on
from newsies_solo.scenario.loading.folders import is_zip, scenario_files
from newsies_solo.scenario.loading.headings import Heading, read_heading
from newsies_solo.scenario.loading.homes import MANIFEST, NESTED
from newsies_solo.scenario.loading.library import Library
from newsies_solo.scenario.loading.sharing.parcel import Parcel
from newsies_solo.scenario.problems import Problem, ScenarioError


class Checked(NamedTuple):
    parcel: Parcel
    heading: Heading
    warnings: list[Problem]


def check_parcel(source: Path, library: Library) -> Checked:
    """Of a folder or a zip. Raises ScenarioError with its errors, or another NewsiesError."""
    parcel = _parcel(source)
    try:
        with tempfile.TemporaryDirectory(prefix="newsies-solo-") as scratch:
            copy = Path(scratch, parcel.id).resolve()
            parcel.write(copy)
            after = _with(copy, library)
            found = check_folder(copy, after, shelf=source.resolve().parent)

            def at_the_source(problem: Problem) -> Problem:
                if not problem.file.is_relative_to(copy):
                    return problem
                return replace(problem, file=source / problem.file.relative_to(copy))

            if errors := [at_the_source(error) for error in found.errors]:
                raise ScenarioError(errors)
            warnings = [at_the_source(warning) for warning in found.warnings]
            return Checked(parcel, read_heading(copy / MANIFEST), warnings)
    except OSError as error:
        raise NewsiesError(f"{source} cannot be checked: {error.strerror or error}.") from None


def _parcel(source: Path) -> Parcel:
    if is_zip(source):
        from newsies_solo.scenario.loading.sharing.zips import read_zip

        return read_zip(source)
    if (adventure := carrier_of(source.resolve())) and is_add_on(source.resolve()):
        whole = source.parent if source.name == NESTED else adventure
        raise NewsiesError(
            f"{source} is the add-on that {adventure.name} carries, and is packed and installed "
            f"with it. Name the adventure's folder instead: {whole}"
        )
    parcel = Parcel.of_folder(source)
    for home in parcel.homes:
        scenario_files((source / home).resolve())  # A part that would be left behind is an error.
    return parcel


def _with(folder: Path, library: Library) -> Library:
    """As it would be with this installed, which the add-on that it carries may name."""
    if folder.name in library.shipped or is_add_on(folder):
        return library
    folders = {**library.folders, folder.name: folder}
    return replace(library, folders=folders, installed=library.installed | {folder.name})
