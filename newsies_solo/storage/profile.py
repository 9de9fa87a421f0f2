"""What is kept from run to run: settings, heroes, and what the player has already seen."""

from contextlib import suppress
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from newsies_solo.gm.state import Options
from newsies_solo.storage import files
from newsies_solo.storage.heroes import Roster
from newsies_solo.storage.save import first_fault
from newsies_solo.world.models import Hero

FORMAT = 1


class _Kept(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True, validate_assignment=True)

    @classmethod
    def read(cls, file: Path) -> tuple[Self, str]:
        """With a warning, if the file is there but cannot be used. It is then left as it is."""
        try:
            if not file.exists():
                return cls(), ""
            data = files.read(file, FORMAT)
            del data["format"]
            return cls.model_validate(data), ""
        except ValidationError as error:
            return cls(), str(files.Damaged(file, first_fault(error)))
        except (files.Damaged, files.TooNew) as error:
            return cls(), str(error)
        except OSError:
            return cls(), ""


class Settings(_Kept):
    theme: Literal["dark", "light"] = "dark"
    animation: bool = True
    always_ask: bool = False
    own_dice: bool = False
    tall_tales: bool = False

    @property
    def options(self) -> Options:
        return Options(**self.model_dump(include=set(Options.model_fields)))


class Seen(_Kept):
    """Tips given; and, by scenario, choices taken and endings reached."""

    tips: list[str] = []
    choices: dict[str, list[str]] = {}
    endings: dict[str, list[str]] = {}


class Profile:
    def __init__(self, folder: Path) -> None:
        self._files = {"settings": folder / "settings.toml", "seen": folder / "seen.toml"}
        self.settings, bad_settings = Settings.read(self._files["settings"])
        self.seen, bad_seen = Seen.read(self._files["seen"])
        self._faults = {"settings": bad_settings, "seen": bad_seen}
        self.warnings = [
            f"{fault} Defaults are in use." for fault in self._faults.values() if fault
        ]
        self._roster = Roster(folder)
        self.heroes, bad_heroes = self._roster.read()
        self.warnings += bad_heroes

    def keep_hero(self, hero: Hero, slot: str) -> None:
        """Raises OSError."""
        self._roster.keep(hero, slot)
        self.heroes, _ = self._roster.read()

    def save_settings(self) -> None:
        self._write("settings", self.settings)

    def save_seen(self) -> None:
        """Keeps what another terminal has added meanwhile."""
        theirs, _ = Seen.read(self._files["seen"])
        ours = self.seen
        ours.tips = sorted({*ours.tips, *theirs.tips})
        for mine, other in ((ours.choices, theirs.choices), (ours.endings, theirs.endings)):
            mine.update({key: sorted({*names, *mine.get(key, ())}) for key, names in other.items()})
        self._write("seen", ours)

    def _write(self, name: str, kept: _Kept) -> None:
        """A run's own autosave warns of a disk that refuses, so this need not."""
        file = self._files[name]
        if self._faults[name] and not files.set_aside(file, "unread"):
            return
        self._faults[name] = ""
        with suppress(OSError):
            files.write(file, {"format": FORMAT, **kept.model_dump()})
