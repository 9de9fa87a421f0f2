"""A new scenario for an author to make their own."""

from pathlib import Path

from newsies_solo.errors import NewsiesError
from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.scenario.loading.homes import MANIFEST


def write_starter(folder: Path, rules: RuleSet = RuleSet.NEWSIES, *, add_on: bool = False) -> Path:
    """Returns the file written. It never writes into a folder that holds TOML files."""
    file, here = folder / MANIFEST, Path(__file__).parent
    starter = (here / "add_ons" if add_on else here) / f"{rules.words.prefix}starter.toml"
    if add_on and not starter.is_file():
        raise NewsiesError("An add-on is played by the city's rules. Leave out --rules.")
    try:
        if any(folder.glob("*.toml")):
            raise NewsiesError(f"{folder} already holds TOML files. Name a new or empty folder.")
        folder.mkdir(parents=True, exist_ok=True)
        file.write_bytes(starter.read_bytes())
    except OSError as error:
        raise NewsiesError(f"{file} cannot be written: {error.strerror}.") from None
    return file
