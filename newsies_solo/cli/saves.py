"""The commands that look at what there is: saves, list and journal."""

import os
import shutil
from argparse import Namespace
from itertools import zip_longest
from pathlib import Path
from textwrap import TextWrapper

from rich.cells import cell_len

from newsies_solo.cli.confirming import confirmed
from newsies_solo.cli.output import deliver, print_table
from newsies_solo.errors import NewsiesError
from newsies_solo.run import carrying, listing, pages
from newsies_solo.run.cards import Card, cards, faults_of
from newsies_solo.safe_text import defused
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_file import SUFFIX
from newsies_solo.storage.run_store import RunStore
from newsies_solo.wording import export

_NARROWEST = 30


def saves(args: Namespace) -> int:
    store = RunStore(args.saves_dir)
    if args.export:
        name, file = args.export
        run = store.find(name)
        deliver(carrying.take_out(run), _file_for(run.id, Path(file)))
        return 0
    if args.bring_in:
        print(f"It is among the saves, as {carrying.bring_in_file(store, args.bring_in).name}.")
    if args.rename:
        store.rename(store.find(args.rename[0]), args.rename[1])
    if args.delete is not None:
        run = store.find(args.delete)
        if not args.yes and not confirmed(f"Delete {run.name} for good?"):
            print("Nothing was deleted.")
            return 0
        store.delete(run)
        print(f"Deleted {run.name}.")
    runs = store.runs()
    if not runs:
        print(defused(f"There are no saved runs in {store.folder}."))
        return 0
    print_table([listing.RUN_COLUMNS, *map(listing.run_row, runs)])
    for run in runs:
        if run.fault:
            print(f"{run.name}: {run.fault}")
    return 0


def _file_for(run_id: str, named: Path) -> Path:
    """Only another run's file is written over."""
    file = named / (run_id + SUFFIX) if os.path.isdir(named) else named  # noqa: PTH112
    if os.path.lexists(file) and file.suffix != SUFFIX:
        raise NewsiesError(f"{file} exists. Choose another name, such as {run_id}{SUFFIX}.")
    return file


def _print_cards(kind: str, found: list[Card]) -> None:
    """A blurb goes under its title, so that a narrow terminal keeps the columns."""
    names = max(cell_len(name) for name in (kind, *(card.name for card in found)))
    measure = max(_NARROWEST, shutil.get_terminal_size().columns - names - 3)
    wrapper = TextWrapper(measure, max_lines=3, placeholder="…")
    rows = [(kind, "Title")]
    for card in found:
        title = ", ".join(filter(None, (card.title, card.version and f"version {card.version}")))
        parts = (f"{title} (broken)" if card.fault else title, card.blurb, card.byline)
        lines = [line for part in parts for line in wrapper.wrap(part)]
        rows += zip_longest([card.name], lines, fillvalue="")
    print_table(rows)


def adventures(args: Namespace) -> int:
    store = RunStore(args.saves_dir)
    profile = Profile(store.folder)
    found = cards(store.library, thorough=True)
    _print_cards("Adventure", [card for card in found if card.id not in store.library.add_ons])
    if add_ons := [card for card in found if card.id in store.library.add_ons]:
        print()
        _print_cards("Add-on", add_ons)
    for fault in faults_of(found, store.library):
        print(defused(fault))
    print()
    print_table([listing.HERO_COLUMNS, *listing.hero_rows(profile)])
    for table in listing.heroes_of_other_worlds(store.library):
        print()
        print_table(table)
    for fault in profile.hero_faults:
        print(fault)
    return 0


def journal(args: Namespace) -> int:
    store = RunStore(args.saves_dir)
    title, entries, look = pages.whole_journal(store, store.find(args.run))
    named_html = args.output and args.output.suffix.lower() in (".html", ".htm")
    as_html = args.format == "html" if args.format else named_html
    write = export.html if as_html else export.markdown
    deliver(write(title, entries, look), args.output)
    return 0
