"""The commands that look at what there is: saves, list and journal."""

import sys
from argparse import Namespace

from newsies_solo.cli.output import deliver, print_table
from newsies_solo.run import listing, pages
from newsies_solo.safe_text import defused
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore
from newsies_solo.wording import export


def _says_yes() -> bool:
    try:
        return sys.stdin.readline(100).strip().lower() in ("y", "yes")
    except OSError:
        return False


def saves(args: Namespace) -> int:
    store = RunStore(args.saves_dir)
    if args.rename:
        store.rename(store.find(args.rename[0]), args.rename[1])
    if args.delete is not None:
        run = store.find(args.delete)
        if not args.yes:
            print(f"Delete {run.name} for good? Type yes or no.\n> ", end="", flush=True)
            if not _says_yes():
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


def adventures(args: Namespace) -> int:
    store = RunStore(args.saves_dir)
    profile = Profile(store.folder)
    print_table([listing.ADVENTURE_COLUMNS, *listing.adventure_rows(store.library)])
    print()
    print_table([listing.HERO_COLUMNS, *listing.hero_rows(profile)])
    for fault in profile.hero_faults:
        print(fault)
    return 0


def journal(args: Namespace) -> int:
    store = RunStore(args.saves_dir)
    title, entries = pages.whole_journal(store, store.find(args.run))
    named_html = args.output and args.output.suffix.lower() in (".html", ".htm")
    as_html = args.format == "html" if args.format else named_html
    write = export.html if as_html else export.markdown
    deliver(write(title, entries), args.output)
    return 0
