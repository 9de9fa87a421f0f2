"""Turns a folder of TOML files into a scenario."""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice, pairwise
from pathlib import Path
from typing import Self

from newsies_solo.rules.names import slug
from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.safe_text import defused
from newsies_solo.scenario import limits
from newsies_solo.scenario.format.parts import FORMAT, SECTIONS, Manifest, Part
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.folders import scenario_files
from newsies_solo.scenario.loading.homes import MANIFEST
from newsies_solo.scenario.loading.line_numbers import with_lines
from newsies_solo.scenario.loading.own_world import world_of
from newsies_solo.scenario.loading.reading import parse_toml, read_text
from newsies_solo.scenario.loading.references import broken_references
from newsies_solo.scenario.loading.shipping import SHIPPED_CATALOG, Catalog
from newsies_solo.scenario.loading.validation import validate
from newsies_solo.scenario.problems import Problem, ScenarioError


@dataclass
class Draft:
    """As much of a scenario as could be read. `cut` holds the faulty parts that it lacks."""

    scenario: Scenario | None = None
    errors: list[Problem] = field(default_factory=list)
    sources: dict[Path, str] = field(default_factory=dict)
    cut: list[object] = field(default_factory=list)
    rules: RuleSet | None = None
    """Once the manifest has been read, unless it names none that there is."""

    def placed(self) -> Self:
        """With its first errors, in order, and each with its line."""
        self.errors = with_lines(self.errors[: limits.PROBLEMS], self.sources)
        return self


def load_folder(folder: Path, catalog: Catalog = SHIPPED_CATALOG) -> Scenario:
    """Raises ScenarioError, with every problem that could be found."""
    draft = read_draft(folder, catalog)
    if draft.errors or draft.scenario is None:
        raise ScenarioError(draft.errors)
    return draft.scenario


def read_draft(folder: Path, catalog: Catalog = SHIPPED_CATALOG) -> Draft:
    draft = read_files(folder, Manifest)
    if draft.scenario:
        find_broken_names(draft, draft.scenario, catalog)
    return draft.placed()


def read_files(folder: Path, cover: type[Manifest]) -> Draft:
    """Its names are not yet checked, and its errors have no lines."""
    folder, draft = folder.resolve(), Draft()
    try:
        parts = {file.name: _read_part(file, draft, cover) for file in scenario_files(folder)}
    except ScenarioError as error:
        return Draft(errors=error.problems)
    readable = {name: part for name, part in parts.items() if part}
    manifest = readable.get(MANIFEST)
    if isinstance(manifest, Manifest) and len(readable) == len(parts):
        world, twice = world_of(folder, manifest, readable)
        scenario = Scenario(defused(folder.name), folder, manifest, readable, world)
        draft.errors += twice + gather(scenario)
        if too_many := _too_many(scenario):
            draft.errors.append(Problem(folder, too_many))
        else:
            draft.scenario = scenario
    return draft


def find_broken_names(draft: Draft, scenario: Scenario, catalog: Catalog) -> None:
    lost = _lost_names(scenario, draft)
    broken = (one for one in broken_references(scenario, catalog) if not _follows_from(one, lost))
    draft.errors += islice(broken, limits.PROBLEMS)


def _lost_names(scenario: Scenario, draft: Draft) -> set[str]:
    """What is missing only because its definition is faulty, and has been reported."""
    lost: set[str] = set()
    for section, *below in (error.path for error in draft.errors if error.path):
        if section == "world":
            lost.update(["world", *map(str, below[1:2])])
        elif section not in SECTIONS:
            # Such as `house_rules`, or a header like [door] or [scene.door].
            tables = (table for key, table in pairwise(draft.cut) if key == section)
            lost.update([str(section)], *(table for table in tables if isinstance(table, dict)))
        elif below and below[0] not in getattr(scenario, str(section)):
            lost |= {str(below[0]), slug(str(below[0]))}
    if "rules" in lost:
        lost.add("house_rules")  # Which keys need one depends on the rule set.
    return lost - {""}


def _follows_from(problem: Problem, lost: set[str]) -> bool:
    return not lost.isdisjoint(problem.lacks.split("."))


def _read_part(file: Path, draft: Draft, cover: type[Manifest]) -> Part | None:
    if len(draft.errors) >= limits.PROBLEMS:
        return None
    try:
        text = read_text(file)
        data = parse_toml(file, text)
    except ScenarioError as error:
        draft.errors += error.problems
        return None
    draft.sources[file] = text
    if file.name == MANIFEST and isinstance(data.get("format"), int) and data["format"] > FORMAT:
        message = f"It is in format {data['format']}, which needs a newer newsies-solo."
        raise ScenarioError(with_lines([Problem(file, message, ("format",))], draft.sources))
    if file.name == MANIFEST:
        with suppress(ValueError):
            draft.rules = RuleSet(data.get("rules", Manifest.rules))
    model = cover if file.name == MANIFEST else Part
    part, problems, cut = validate(file, data, model, draft.rules)
    draft.errors += problems
    draft.cut += cut
    return part


def gather(scenario: Scenario) -> list[Problem]:
    """Pours every file's sections into the scenario, and reports what is defined twice."""
    problems = []
    homes: dict[tuple[str, str], str] = {}
    for name, part in scenario.files.items():
        for section in SECTIONS:
            for key, value in getattr(part, section).items():
                # A choice's full id begins with its scene or its shared set, so those must differ.
                # An empty set, which is there for add-ons, may be named after its scene.
                space = "scenes" if section == "shared" and value else section
                if section == "routes":
                    scenario.routes[key] = scenario.routes.get(key, ()) + value
                elif (space, key) in homes:
                    message = (
                        f"{key!r} is a duplicate: it is already defined in {homes[space, key]}."
                    )
                    problems.append(Problem(scenario.folder / name, message, (section, key)))
                homes.setdefault((space, key), name)
                getattr(scenario, section).setdefault(key, value)
        if part.act:
            scenario.act_of.update(dict.fromkeys(part.scenes, part.act))
    return problems


def _too_many(scenario: Scenario) -> str:
    for section in SECTIONS:
        most = limits.PEOPLE if section in ("cast", "roles") else limits.NAMES
        if len(getattr(scenario, section)) > most:
            return f"A scenario has at most {most:,} names under [{section}]."
    offered = sum(
        len(scenario.shared.get(name, ()))
        for scene in scenario.scenes.values()
        for name in scene.shared
    )
    if offered > limits.SHARED_OFFERS:
        return f"Shared choices are offered at most {limits.SHARED_OFFERS:,} times in all."
    return ""
