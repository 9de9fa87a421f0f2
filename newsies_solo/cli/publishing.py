"""`publish`."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from newsies_solo.cli.sharing import checked_or_reported
from newsies_solo.safe_text import defused
from newsies_solo.scenario.language.grammar import listed
from newsies_solo.scenario.loading.library import Library, players_library
from newsies_solo.scenario.loading.sharing.parcel import Parcel
from newsies_solo.shell import command_line
from newsies_solo.web.publishing.bill import bill_of
from newsies_solo.web.publishing.site import publish

_say = partial(print, flush=True)


def publish_site(args: Namespace) -> int:
    library = players_library()
    names = args.scenarios or [*library.games, *sorted(library.installed)]
    bill = bill_of([_shipped_or_checked(name, library) for name in names], library)
    for shipped in bill.shipped:
        library.load(shipped)  # Here a fault in one that has been edited is given with its line.
    folder: Path = args.output
    size = publish(bill, folder, _say)
    _say(defused(f"Published {listed(bill.listed)} in {folder}: {size / 1e6:.1f} MB gzipped."))
    words = ["python", "-m", "http.server", "--bind", "127.0.0.1", "--directory", str(folder)]
    _say(defused(f"Put that folder on any file host. To try it first: {command_line(words)}"))
    return 0


def _shipped_or_checked(name: str, library: Library) -> str | Parcel:
    folder = library.find(name).resolve() if not name.lower().endswith(".zip") else None
    for game in library.games:
        if library.folders[game].resolve() == folder:
            return game
    return checked_or_reported(name, library, "published").parcel
