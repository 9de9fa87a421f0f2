"""Turns a folder of TOML files into a scenario."""

from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from newsies_solo.scenario import limits
from newsies_solo.scenario.models import FORMAT, Manifest, Part, Scenario
from newsies_solo.scenario.problems import Problem, ScenarioError
from newsies_solo.scenario.reading import read_toml
from newsies_solo.scenario.references import broken_references

MANIFEST = "scenario.toml"

_P = TypeVar("_P", bound=Part)


def load_folder(folder: Path) -> Scenario:
    """Raises ScenarioError, with every problem that could be found."""
    folder = folder.resolve()
    problems: list[Problem] = []
    parts: dict[str, Part] = {}
    for file in _files(folder):
        try:
            parts[file.name] = _read_part(file, Manifest if file.name == MANIFEST else Part)
        except ScenarioError as error:
            problems += error.problems
    manifest = parts.get(MANIFEST)
    if problems or not isinstance(manifest, Manifest):
        raise ScenarioError(problems)
    scenario = Scenario(folder.name, folder, manifest, parts)
    if problems := _gather(scenario) + broken_references(scenario):
        raise ScenarioError(problems)
    return scenario


def _files(folder: Path) -> list[Path]:
    """The manifest, then the other files by name. Hidden files belong to editors."""
    others = sorted(
        file for file in folder.glob("*.toml") if file.name != MANIFEST and file.name[0] not in ".~"
    )
    files = [folder / MANIFEST, *others]
    for file in files:
        if file.resolve().parent != folder or (file.exists() and not file.is_file()):
            raise ScenarioError([Problem(file, "It is not a plain file in the scenario's folder.")])
    size = sum(file.stat().st_size for file in files if file.exists())
    if len(files) > limits.FILES or size > limits.TOTAL_BYTES:
        message = f"A scenario is at most {limits.FILES} files and {limits.TOTAL_BYTES:,} bytes."
        raise ScenarioError([Problem(folder, message)])
    return files


def _read_part(file: Path, model: type[_P]) -> _P:
    data = read_toml(file)
    if model is Manifest and isinstance(data.get("format"), int) and data["format"] > FORMAT:
        message = f"It is in format {data['format']}, which needs a newer newsies-solo."
        raise ScenarioError([Problem(file, message, ("format",))])
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise ScenarioError(
            [
                Problem(file, fault["msg"].removeprefix("Value error, "), fault["loc"])
                for fault in error.errors()
            ]
        ) from None


def _gather(scenario: Scenario) -> list[Problem]:
    """Pours every file's sections into the scenario, and reports what is defined twice."""
    problems = []
    homes: dict[tuple[str, str], str] = {}
    for name, part in scenario.files.items():
        for section in Part.model_fields.keys() - {"act"}:
            # A choice's full id begins with its scene or its shared set, so those must differ.
            space = "scenes" if section == "shared" else section
            for key, value in getattr(part, section).items():
                if (space, key) in homes:
                    message = f"{key!r} is already defined in {homes[space, key]}."
                    problems.append(Problem(scenario.folder / name, message, (section, key)))
                homes.setdefault((space, key), name)
                getattr(scenario, section).setdefault(key, value)
        if part.act:
            scenario.act_of.update(dict.fromkeys(part.scenes, part.act))
    return problems
