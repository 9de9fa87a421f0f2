"""The heroes that the player has made, kept for later runs: one small file each."""

from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from newsies_solo.errors import NewsiesError
from newsies_solo.storage import files
from newsies_solo.storage.save import first_fault
from newsies_solo.world.models import Hero
from newsies_solo.world.new_paris import new_paris

FORMAT = 1


class Roster:
    def __init__(self, saves: Path) -> None:
        self._folder = saves / "heroes"

    def read(self) -> tuple[list[Hero], list[str]]:
        """The newest first, and what is wrong with any that cannot be read."""
        heroes, faults, found = [], [], []
        with suppress(OSError):
            found = sorted(self._folder.glob("[!.]*.toml"), reverse=True)
        for file in found:
            try:
                heroes.append(_read_hero(file))
            except NewsiesError as error:
                faults.append(str(error))
        return heroes, faults

    def keep(self, hero: Hero, slot: str) -> None:
        """One made again in the same slot, after an undo, replaces the first. Raises OSError."""
        data = hero.model_dump(mode="json", exclude_defaults=True)
        files.write(self._folder / f"{slot}.toml", {"format": FORMAT, **data})


def _read_hero(file: Path) -> Hero:
    data = files.read(file, FORMAT)
    del data["format"]
    try:
        hero = Hero.model_validate(data)
    except ValidationError as error:
        raise files.Damaged(file, first_fault(error)) from None
    if (
        len(set(hero.friends) & new_paris().heroes.keys()) != len(hero.friends)
        or len(hero.friends) > 3
    ):
        raise files.Damaged(file, "its friends are not up to three ready-made heroes")
    if not 0 < hero.sheet.age < 20 or hero.cents < 0:
        raise files.Damaged(file, "its age or its money is out of range")
    return hero
