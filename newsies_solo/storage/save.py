"""The save file: small, versioned, and enough by itself to resume from."""

import json
from datetime import datetime
from hashlib import blake2b
from pathlib import Path
from typing import Any

from pydantic import AwareDatetime, BaseModel, ConfigDict, NaiveDatetime, ValidationError
from pydantic_core import to_json

from newsies_solo.scenario.catalog import path_of
from newsies_solo.scenario.models import Scenario
from newsies_solo.storage import files
from newsies_solo.wording.entries import Entry, Kind, Span, Tone

FORMAT = 1
SAVE_FILE = "save.toml"

Told = list[str]
"""An entry as it is stored: its kind, and then a tone and a text for each span."""


def stored(entry: Entry) -> Told:
    return [entry.kind.value, *(part for text, tone in entry.spans for part in (tone.value, text))]


def restored(told: Told) -> Entry:
    """Raises ValueError if it is malformed."""
    kind, *parts = told
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return Entry(Kind(kind), tuple([Span(text, Tone(tone)) for tone, text in pairs]))


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Answer(Record):
    """With the digest of the state that it led to, so that a replay cannot stray unnoticed."""

    prompt: str
    answer: str
    digest: str


class Origin(Record):
    """What stays the same for the whole of a run. A shipped scenario has no `path`."""

    scenario: str
    path: str = ""
    began: AwareDatetime
    ironman: bool = False

    def is_of(self, scenario: Scenario) -> bool:
        """A folder of the same name counts only if the run's own has gone."""
        moved = bool(self.path) and not Path(self.path).exists()
        return self.scenario == scenario.id and (moved or self.path == path_of(scenario))


class Summary(Record):
    """What a list of runs shows, so that it need not load their scenarios."""

    title: str
    hero: str = ""
    act: str = ""
    moment: NaiveDatetime
    ending: str = ""


class Save(Record):
    """A keepsake is a named save: playing on from it starts a new run."""

    format: int
    name: str = ""
    keepsake: bool = False
    played: AwareDatetime
    decisions: int = 0
    undos: int = 0
    entry: int = 0
    origin: Origin
    summary: Summary
    shown: list[Told] = []
    answers: list[Answer] = []
    checkpoint: dict[str, Any]


class Altered(files.Damaged):
    """A save that reads well but is not what was written. It may serve, if nothing better does."""

    def __init__(self, file: Path, save: Save) -> None:
        super().__init__(file, "it has been altered since it was written")
        self.save = save


def _checksum(header: dict[str, Any], state: str) -> str:
    text = json.dumps(header, sort_keys=True, default=str) + state
    return blake2b(text.encode(), digest_size=8).hexdigest()


def read_save(folder: Path) -> Save:
    """Raises files.Damaged or files.TooNew."""
    file = folder / SAVE_FILE
    data = files.read(file, FORMAT)
    checksum = data.pop("checksum", None)
    try:
        state = json.loads(data["checkpoint"]["json"])
    except (LookupError, TypeError, ValueError, RecursionError):
        raise files.Damaged(file, "its checkpoint is missing or malformed") from None
    files.refuse_control_characters(file, state)
    try:
        save = Save.model_validate(data | {"checkpoint": state})
        for told in save.shown:
            restored(told)
    except ValidationError as error:
        raise files.Damaged(file, first_fault(error)) from None
    except ValueError:
        raise files.Damaged(file, "its last passage is malformed") from None
    written = data.pop("checkpoint")["json"]
    if checksum != _checksum(data, written):
        raise Altered(file, save)
    return save


def first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    return f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"


def write_save(folder: Path, save: Save) -> None:
    """The checkpoint is kept as JSON: as TOML tables, a long life's took three times as long."""
    data = save.model_dump(mode="json", exclude_defaults=True, exclude={"checkpoint"})
    state = to_json(save.checkpoint).decode().replace("'", "\\u0027")
    checksum = _checksum(data, state)
    tail = f"\n[checkpoint]\njson = '{state}'\n"
    files.write(folder / SAVE_FILE, {"checksum": checksum, **data}, tail)


def now() -> datetime:
    return datetime.now().astimezone()
