"""What is kept from run to run: settings, heroes, and what the player has already seen."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, Self, TypeVar, get_args, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError, field_validator

from newsies_solo.errors import NewsiesError, unknown
from newsies_solo.gm.model.state import Options
from newsies_solo.safe_text import defused
from newsies_solo.storage import files
from newsies_solo.storage.heroes import Roster
from newsies_solo.world.models import Hero

FORMAT = 1
_MOST_FAULTS = 5


class _Kept(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True, validate_assignment=True)

    @classmethod
    def read(cls, file: Path) -> tuple[Self, list[str]]:
        """Whatever in the file can be used, and what is wrong with the rest. Raises TooNew."""
        kept = cls()
        try:
            if not file.exists():
                return kept, []
            data, faults = cls._table(file)
        except files.Damaged as error:
            return kept, [f"{error} Defaults are in use."]
        except OSError:
            return kept, []
        if isinstance(found := data.pop("format", FORMAT), int) and found > FORMAT:
            raise files.TooNew(file, found)
        if found != FORMAT:
            faults.append(f"its first line should be format = {FORMAT}, without quotes.")
        for key, value in data.items():
            if key not in cls.model_fields:
                faults.append(unknown("key", key, cls.model_fields))
                continue
            try:
                setattr(kept, key, value)
            except ValidationError:
                faults.append(f"{key} should be {cls._wanted(key)}. Its default is in use.")
        kept.model_fields_set.clear()
        return kept, [defused(f"In {file}: {fault}") for fault in faults[:_MOST_FAULTS]]

    @classmethod
    def _wanted(cls, key: str) -> str:
        kind = cls.model_fields[key].annotation
        if get_origin(kind) is Literal:
            return " or ".join(f'"{word}"' for word in get_args(kind))
        return "true or false" if kind is bool else "as the game wrote it"

    @classmethod
    def _table(cls, file: Path) -> tuple[dict[str, Any], list[str]]:
        return files.parse(file, files.text_of(file)), []


class Settings(_Kept):
    theme: Literal["dark", "light"] = "dark"
    world_colors: bool = True
    animation: bool = True
    open_dice: bool = False
    always_ask: bool = False
    ask_who: bool = False
    own_dice: bool = False
    tall_tales: bool = False

    @field_validator("theme", mode="before")
    @classmethod
    def _in_any_case(cls, theme: object) -> object:
        return theme.strip().lower() if isinstance(theme, str) else theme

    @property
    def options(self) -> Options:
        return Options(**self.model_dump(include=set(Options.model_fields)))

    @classmethod
    def _table(cls, file: Path) -> tuple[dict[str, Any], list[str]]:
        """A line at a time, so that one slip in a file edited by hand costs one setting."""
        data: dict[str, Any] = {}
        faults = []
        for number, line in enumerate(files.text_of(file).split("\n"), 1):
            try:
                setting = files.parse(file, line)
            except files.Damaged as error:
                advice = error.advice or 'Write it like theme = "light" or animation = false.'
                faults.append(f"line {number}, {line.strip()[:40]!r}, is passed over. {advice}")
                continue
            faults += [
                f"{key} is set twice. Line {number} counts." for key in setting if key in data
            ]
            data |= setting
        return data, faults


class Seen(_Kept):
    """Tips given; and, by scenario, choices taken and endings reached."""

    tips: list[str] = []
    choices: dict[str, list[str]] = {}
    endings: dict[str, list[str]] = {}


_K = TypeVar("_K", bound=_Kept)


class Profile:
    def __init__(self, folder: Path) -> None:
        self._settings_file, self._seen_file = folder / "settings.toml", folder / "seen.toml"
        self.warnings: list[str] = []
        self.settings = self._read(Settings, self._settings_file)
        self.seen = self._read(Seen, self._seen_file)
        self._roster = Roster(folder)
        self.heroes, self.hero_faults = self._roster.read()
        self.warnings += self.hero_faults

    def keep_hero(self, hero: Hero) -> None:
        """Raises OSError."""
        self._roster.keep(hero)
        self.heroes, self.hero_faults = self._roster.read()

    def save_settings(self) -> None:
        """Only those that have been set here, so that another terminal's stand."""
        ours = self.settings

        def merged(theirs: Settings) -> Settings:
            return theirs.model_copy(update=ours.model_dump(exclude_unset=True))

        if _update(Settings, self._settings_file, merged):
            ours.model_fields_set.clear()

    def save_seen(self) -> None:
        """Keeps what another terminal has added meanwhile."""
        ours = self.seen

        def merged(theirs: Seen) -> Seen:
            ours.tips = sorted({*ours.tips, *theirs.tips})
            for mine, other in ((ours.choices, theirs.choices), (ours.endings, theirs.endings)):
                for scenario, names in other.items():
                    mine[scenario] = sorted({*names, *mine.get(scenario, ())})
            return ours

        _update(Seen, self._seen_file, merged)

    def _read(self, kind: type[_K], file: Path) -> _K:
        try:
            kept, faults = kind.read(file)
        except files.TooNew as error:
            kept, faults = kind(), [f"{error} It is left as it is, and defaults are in use."]
        self.warnings += faults
        return kept


def _update(kind: type[_K], file: Path, merged: Callable[[_K], _K]) -> bool:
    """Returns whether it was written. A run's own autosave warns of a disk that refuses."""
    with suppress(OSError, NewsiesError), files.taking_turns(file.parent):
        theirs, faults = kind.read(file)
        if not faults or files.set_aside(file, "unread"):
            files.write(file, {"format": FORMAT, **merged(theirs).model_dump()})
            return True
    return False
