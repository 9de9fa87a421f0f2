"""The commands for handing a scenario on: pack, install and uninstall."""

import os
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from newsies_solo.cli.confirming import confirmed
from newsies_solo.errors import NewsiesError, unknown
from newsies_solo.run.reach import reach_of
from newsies_solo.safe_text import defused
from newsies_solo.scenario.analysis.parcels import Checked, check_parcel
from newsies_solo.scenario.language.grammar import counted
from newsies_solo.scenario.loading.folders import is_zip
from newsies_solo.scenario.loading.headings import Heading
from newsies_solo.scenario.loading.homes import MANIFEST
from newsies_solo.scenario.loading.library import Library, players_library
from newsies_solo.scenario.loading.sharing import installing
from newsies_solo.scenario.loading.sharing.editions import credited, is_older
from newsies_solo.scenario.loading.sharing.names import id_for
from newsies_solo.scenario.problems import Problem, ScenarioError
from newsies_solo.shell import command_line
from newsies_solo.storage import files
from newsies_solo.storage.run_store import RunStore


def pack(args: Namespace) -> int:
    from newsies_solo.scenario.loading.sharing.zips import is_a_pack, zipped

    library = players_library()
    parcel, heading, warnings = checked_or_reported(args.folder, library, "packed")
    _report("warning", warnings)
    file: Path = args.output or Path()
    if os.path.isdir(file):  # noqa: PTH112 - never raises
        file /= f"{parcel.id}.zip"
    if file.suffix.lower() != ".zip":
        raise NewsiesError(f"`pack` writes a zip, so {file} must end in .zip.")
    if os.path.lexists(file) and not is_a_pack(file):
        raise NewsiesError(f"{file} exists, and is no earlier pack. Name another with -o.")
    try:
        files.replace(file, zipped(parcel))
    except OSError as error:
        raise NewsiesError(f"{file} cannot be written: {error.strerror or error}.") from None
    _say(f"Packed {credited(heading)}: {counted(len(parcel.files), 'file')} in {file}.")
    if parcel.id in library.shipped:
        _say(f"It cannot be installed, since {parcel.id} comes with the game. Rename its folder.")
    else:
        _say(f"Whoever has it can run: {command_line(['newsies-solo', 'install', file.name])}")
    return 0


def install(args: Namespace) -> int:
    """Each stands or falls by itself. One may need another, so a failure is tried again."""
    waiting, installed = list(args.sources), dict[str, Heading]()
    while True:
        failures: dict[str, NewsiesError] = {}
        for source in waiting:
            try:
                _install(source, RunStore(args.saves_dir), installed)
            except NewsiesError as error:
                failures[source] = error
        if len(failures) in (0, len(waiting)):
            break
        waiting = list(failures)
    for heading in installed.values():
        if heading.follows and heading.follows not in players_library().folders:
            _say(
                f"{heading.title} follows {heading.follows}, which is not installed. It can be "
                "played by itself, but a life offers it only after that one."
            )
    if failures:
        several = len(args.sources) > 1
        raise NewsiesError("\n".join(_refusal(*one, several=several) for one in failures.items()))
    return 0


def _install(source: str, store: RunStore, installed: dict[str, Heading]) -> None:
    """`installed` has, by id, what this command has installed so far."""
    parcel, heading, _ = _checked(source, store.library)
    name = parcel.id
    if name in store.library.shipped:
        raise NewsiesError(
            f"The id {name} belongs to a scenario that comes with the game. "
            "Give this one's folder another name."
        )
    if name in installed and is_older(heading.version, than=installed[name].version):
        _say(f"Passed over {credited(heading)}, since a newer version came with it.")
        return
    done = installing.install(parcel, heading)
    installed[name] = heading
    if not done.is_changed:
        _say(f"{credited(heading)} is installed already, as {name}. Nothing was changed.")
        return
    _say(f"Installed {credited(heading)} as {name}.")
    if not done.is_new:
        _say(_what_was_replaced(done.replaced, heading))
    runs, inside, having = reach_of(name, store)
    if runs:
        _say(f"{counted(runs, 'saved run')} will go on with this edition.")
    if inside:
        _say(f"{_lives(inside)} in the middle of it will go on with this edition.")
    if having:
        _say(f"{_lives(having)} with the add-on will go on with this edition.")
    if heading.extends:
        _say("It is now part of the city, in every life and in free time.")
    _say(f"Play it: newsies-solo play {name}")


def _refusal(source: str, error: NewsiesError, *, several: bool) -> str:
    if isinstance(error, ScenarioError):
        return str(_reported(source, error, "installed"))
    return f"{source} was not installed. {error}" if several else str(error)


def uninstall(args: Namespace) -> int:
    store = RunStore(args.saves_dir)
    name = _installed_as(args.id, store.library)
    heading = installing.heading_in(store.library.folders[name])
    what = credited(heading) if heading else name
    if not args.yes and not confirmed(f"Uninstall {what}? Saved runs are kept."):
        print("Nothing was uninstalled.")
        return 0
    runs, inside, having = reach_of(name, store)
    installing.uninstall(name)
    _say(f"Uninstalled {what}.")
    if inside:
        _say(f"{_lives(inside)} in the middle of it will go on from the street until it is back.")
    if having:
        _say(f"{_lives(having)} will go on without the add-on, and have it all if it comes back.")
    if runs:
        _say(f"{counted(runs, 'saved run')} will open again when it is back.")
    return 0


def _say(words: str) -> None:
    print(defused(words).replace("\n", " "))


def _report(kind: str, problems: list[Problem]) -> None:
    for problem in problems:
        print(replace(problem, path=(), message=f"{kind}: {problem.explained}"))


def _checked(named: str, library: Library) -> Checked:
    """What is here under that name comes before a scenario that has it for an id."""
    path = Path(named)
    is_here = is_zip(path) or os.path.isfile(path / MANIFEST)  # noqa: PTH113 - never raises
    return check_parcel(path if is_here else library.find(named), library)


def checked_or_reported(named: str, library: Library, done: str) -> Checked:
    try:
        return _checked(named, library)
    except ScenarioError as error:
        raise _reported(named, error, done) from None


def _reported(named: str, error: ScenarioError, done: str) -> NewsiesError:
    """Prints its problems, and returns their sum."""
    _report("error", error.problems)
    return NewsiesError(
        f"{named} has {counted(len(error.problems), 'error')}, so it was not {done}."
    )


def _what_was_replaced(old: Heading | None, new: Heading) -> str:
    if old is None:
        return "It replaces a damaged copy."
    if is_older(new.version, than=old.version):
        return f"It replaces {credited(old)}, which was newer: this is an older version."
    return f"It replaces {credited(old)}."


def _lives(count: int) -> str:
    return "1 saved life" if count == 1 else f"{count:,} saved lives"


def _installed_as(typed: str, library: Library) -> str:
    """Its id, from that or from the name of its folder or zip."""
    name = typed if typed in library.folders else id_for(typed.removesuffix(".zip"), typed)
    if name in library.shipped:
        raise NewsiesError(f"{name} comes with the game, and cannot be uninstalled.")
    if name not in library.installed or len(Path(typed).parts) != 1:
        raise NewsiesError(unknown("installed adventure", typed, library.installed))
    return name
