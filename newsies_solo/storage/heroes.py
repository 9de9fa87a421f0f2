"""The heroes that the player has made, kept for later runs: one small file each."""

from contextlib import suppress
from datetime import UTC, date, datetime
from os import urandom
from pathlib import Path

from pydantic import ValidationError

from newsies_solo.errors import NewsiesError
from newsies_solo.safe_text import control_character
from newsies_solo.scenario.loading.curled_quotes import CURLY, run_on
from newsies_solo.storage import files
from newsies_solo.world.models import Hero
from newsies_solo.world.new_paris import new_paris

FORMAT = 1
_LEAP_YEAR = 1904
_FRIENDS = "its friends are not up to three ready-made heroes"
_OUT_OF_RANGE = "its age or its money is out of range"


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

    def keep(self, hero: Hero) -> None:
        """In a new file, unless the very same hero is kept already. Raises OSError."""
        if hero in self.read()[0]:
            return
        file = self._folder / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{urandom(2).hex()}.toml"
        files.write(file, {"format": FORMAT, **hero.model_dump(mode="json", exclude_defaults=True)})


def _read_hero(file: Path) -> Hero:
    data = files.read(file, FORMAT)
    del data["format"]
    if character := control_character("".join(files.strings(data))):
        raise files.Damaged(file, f"it holds the control character {character}")
    if path := next(run_on(data), ()):
        raise files.Damaged(file, f"two values in its `{path[0]}` have run together", CURLY)
    if not str(data.get("cents", 0)).strip().lstrip("+-").isdecimal():
        # Or 2.00, meant for two dollars, would be two cents.
        raise files.Damaged(file, "its cents are not a whole number, like 150 for $1.50")
    try:
        hero = Hero.model_validate(data)
    except ValidationError as error:
        raise files.Damaged(file, files.first_fault(error)) from None
    if fault := _fault_in(hero):
        raise files.Damaged(file, fault)
    return hero


def _fault_in(hero: Hero) -> str:
    if not hero.name.strip():
        return "its name is empty"
    if len(set(hero.friends)) != len(hero.friends) or len(hero.friends) > 3:
        return _FRIENDS
    if hero.sheet.age < 1 or hero.cents < 0:
        return _OUT_OF_RANGE
    return "" if hero.made_for else _fault_in_a_newsie(hero)


def _fault_in_a_newsie(hero: Hero) -> str:
    if not new_paris().heroes.keys() >= set(hero.friends):
        return _FRIENDS
    if hero.sheet.age >= 20:
        return _OUT_OF_RANGE
    if lacking := [key for key in ("born", "father", "mother") if not getattr(hero, key)]:
        return f"its `{lacking[0]}` is missing"
    try:
        date(_LEAP_YEAR, *hero.birthday or (0, 0))
    except (ValueError, OverflowError):
        return "its birthday is not a month and then a day"
    return ""
