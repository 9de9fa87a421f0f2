"""The save file: small, versioned, and enough by itself to resume from.

It has a heading, which is all that a list of runs reads, and a body. Format 2 packs the body.
Format 1 has its checkpoint as plain JSON, and the rest of the body among the heading's keys.
"""

import errno
import json
import os
from datetime import datetime
from hashlib import blake2b
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self, TypeVar
from urllib.parse import quote, unquote_to_bytes

import tomli_w
from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    NaiveDatetime,
    ValidationError,
)

from newsies_solo.safe_text import control_character, defused
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.library import Library
from newsies_solo.scenario.loading.sharing.tracing import zip_behind
from newsies_solo.storage import files
from newsies_solo.storage.packing import pack, table_from, unpack
from newsies_solo.storage.told import Told, restored

FORMAT = 2
SAVE_FILE = "save.toml"

Printable = Annotated[str, AfterValidator(defused)]


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Answer(Record):
    """With the digest of the state that it led to, so that a replay cannot stray unnoticed."""

    prompt: str
    answer: str
    digest: str


def _ids_for(name: str) -> set[str]:
    # Not at the top: only a run whose adventure has gone needs it.
    from newsies_solo.scenario.loading.sharing.names import ids_for

    return ids_for(name)


def _path_of(scenario: Scenario, library: Library) -> str:
    path = library.path_of(scenario)
    return path and str(zip_behind(scenario.folder) or path)


class Origin(Record):
    """What stays the same for the whole of a run. A scenario of the library has no `path`."""

    scenario: Printable
    path: str = ""
    quoted: bool = False
    """The path is written as in a URL, because it is not all text."""
    began: AwareDatetime
    ironman: bool = False
    add_on: bool = False
    """The path is that of an add-on, with which the city is played."""
    rehearsal: bool = False
    """An author's way in began it, so nothing that it reaches counts as found."""
    watched: bool = False
    """It was played under `--watch`, so it is gone on with only when it is asked for."""

    @classmethod
    def of(cls, scenario: Scenario, began: datetime, *, ironman: bool, library: Library) -> Self:
        path = _path_of(scenario, library)
        if quoted := control_character(path) is not None:
            path = quote(os.fsencode(path))
        return cls(
            scenario=scenario.id,
            path=path,
            quoted=quoted,
            began=began,
            ironman=ironman,
            add_on=bool(path and scenario.focus),
        )

    def marked(self, *, rehearsal: bool, watched: bool = False) -> Self:
        return self.model_copy(update={"rehearsal": rehearsal, "watched": watched})

    @property
    def folder(self) -> str:
        return os.fsdecode(unquote_to_bytes(self.path)) if self.quoted else self.path

    @property
    def has_moved(self) -> bool:
        return bool(self.path) and not os.path.exists(self.folder)  # noqa: PTH110 - never raises

    def looks_to(self, name: str) -> bool:
        """Whether it is played with the library's scenario of this id, when there is one."""
        if self.path:
            return self.has_moved and name in _ids_for(self.scenario)
        return name == self.scenario

    def is_of(self, scenario: Scenario, library: Library) -> bool:
        """A folder or zip of the same name counts only if the run's own has gone."""
        if self.has_moved or not (self.path or self.scenario in library.folders):
            return not _ids_for(self.scenario).isdisjoint(_ids_for(scenario.id))
        path = _path_of(scenario, library)
        return self.folder == path and (bool(path) or self.scenario == scenario.id)


class Summary(Record):
    """What a list of runs shows, so that it need not load their scenarios."""

    title: Printable
    hero: Printable = ""
    act: Printable = ""
    moment: NaiveDatetime
    ending: Printable = ""


class SaveHeading(Record):
    """A keepsake is a named save: playing on from it starts a new run."""

    name: Printable = ""
    keepsake: bool = False
    played: AwareDatetime
    decisions: int = 0
    undos: int = 0
    entry: int = 0
    origin: Origin
    summary: Summary


class Save(SaveHeading):
    shown: list[Told] = []
    answers: list[Answer] = []
    topic: str = ""
    """Of the prompt that was waiting."""
    firsts: list[str] | None = None
    """The choices that no run had taken before this one. None if that was not recorded."""
    checkpoint: dict[str, Any]


_BODY = Save.model_fields.keys() - SaveHeading.model_fields.keys()
_H = TypeVar("_H", bound=SaveHeading)


class Altered(files.Damaged):
    """A save that reads well but is not what was written. It may serve, if nothing better does."""

    def __init__(self, file: Path, save: Save) -> None:
        super().__init__(file, "it has been altered since it was written")
        self.save = save


class _Parts(NamedTuple):
    format: int
    keys: dict[str, Any]
    body: str
    intact: bool


def _checksum(keys: dict[str, Any], body: str) -> str:
    text = json.dumps(keys, sort_keys=True, default=str) + body
    return blake2b(text.encode(), digest_size=8).hexdigest()


def _parts(file: Path) -> _Parts:
    keys = files.read(file, FORMAT)
    table, key = ("checkpoint", "json") if keys["format"] == 1 else ("body", "packed")
    checksum = keys.pop("checksum", None)
    holder = keys.pop(table, None)
    if not isinstance(holder, dict) or not isinstance(body := holder.get(key), str):
        raise files.Damaged(file, "its checkpoint is missing")
    intact = checksum == _checksum(keys, body)
    return _Parts(keys.pop("format"), keys, body, intact)


def _validated(file: Path, model: type[_H], data: dict[str, Any]) -> _H:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise files.Damaged(file, files.first_fault(error)) from None


def read_heading(folder: Path) -> SaveHeading:
    """Raises as `read_save` does."""
    file = folder / SAVE_FILE
    parts = _parts(file)
    if not parts.intact:
        return read_save(folder)
    return _validated(file, SaveHeading, {k: v for k, v in parts.keys.items() if k not in _BODY})


def read_save(folder: Path) -> Save:
    """Raises files.Damaged or files.TooNew."""
    file = folder / SAVE_FILE
    parts = _parts(file)
    try:
        if parts.format == 1:
            body = {"checkpoint": table_from(parts.body)}
        else:
            body = table_from(unpack(parts.body))
        save = _validated(file, Save, parts.keys | body)
        for told in save.shown:
            restored(told)
    except ValueError:
        raise files.Damaged(file, "its checkpoint or its last passage is malformed") from None
    if not parts.intact:
        raise Altered(file, save)
    return save


def write_save(folder: Path, save: Save) -> None:
    """Raises OSError."""
    files.replace(folder / SAVE_FILE, save_as_bytes(save))


def save_as_bytes(save: Save) -> bytes:
    """Raises OSError, and so never gives what could not be read again."""
    keys = {"format": FORMAT} | save.model_dump(mode="json", exclude_defaults=True, exclude=_BODY)
    body = save.model_dump_json(exclude_defaults=True, include=_BODY).encode()
    # Packing makes what will not shrink a third longer.
    if len(body) > files.LARGEST_FILE // 2:
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
    packed = pack(body)
    # As a literal string, which is written and read far faster than tomli_w's own kind.
    tail = f"\n[body]\npacked = '{packed}'\n"
    return (tomli_w.dumps({"checksum": _checksum(keys, packed), **keys}) + tail).encode()


def now() -> datetime:
    return datetime.now().astimezone()
