"""What a list says of a scenario, read from its manifest alone."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from newsies_solo.scenario.format.fields import Words
from newsies_solo.scenario.format.parts import Version
from newsies_solo.scenario.loading.line_numbers import with_lines
from newsies_solo.scenario.loading.reading import parse_toml, read_text
from newsies_solo.scenario.problems import Problem, ScenarioError


class Heading(BaseModel):
    """Some keys of a `Manifest`. The rest of the scenario may still be broken."""

    model_config = ConfigDict(extra="ignore", frozen=True, defer_build=True)

    title: Words
    author: Words = ""
    blurb: Words = ""
    version: Version = ""
    extends: str | None = None
    follows: str | None = None


def read_heading(manifest: Path) -> Heading:
    """Raises ScenarioError."""
    if not manifest.is_file():
        raise ScenarioError([Problem(manifest, "The file is missing.")])
    text = read_text(manifest)
    data = parse_toml(manifest, text)
    try:
        heading = Heading.model_validate(data)
    except ValidationError:
        raise ScenarioError(with_lines(_faults(manifest, data), {manifest: text})) from None
    if not heading.title:
        blank = Problem(manifest, "This `title` is empty.", ("title",))
        raise ScenarioError(with_lines([blank], {manifest: text}))
    return heading


def _faults(manifest: Path, data: dict[str, Any]) -> list[Problem]:
    """In the words that `check` would use."""
    from newsies_solo.scenario.format.parts import Manifest
    from newsies_solo.scenario.loading.validation import validate

    return validate(manifest, data, Manifest)[1]
