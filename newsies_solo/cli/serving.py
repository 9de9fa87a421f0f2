"""`serve`."""

import webbrowser
from argparse import Namespace
from contextlib import suppress
from functools import partial
from threading import Thread
from urllib.parse import quote

from newsies_solo.cli.crashes import report_crash
from newsies_solo.cli.starting import Handover, start_playing
from newsies_solo.cli.watching import start_watched
from newsies_solo.errors import NewsiesError
from newsies_solo.run.run import Run
from newsies_solo.run.watched_game import WatchedGame
from newsies_solo.run.watched_run import WatchedRun
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore
from newsies_solo.web.door.door import Door
from newsies_solo.web.previewing import keep_looking
from newsies_solo.web.serving import PageServer

_OF_THE_SERVER = ("command", "saves_dir", "plain", "port", "no_browser")
"""Any other option says how a game begins."""


def serve(args: Namespace) -> int:
    door = Door(RunStore(args.saves_dir))
    with PageServer(door, args.port, partial(_tell_of_a_crash, args)) as server:
        handover = _start(args, door.runs.store)
        door.runs.store, door.runs.profile = handover.store, handover.profile
        address = server.address
        if run := _run_of(handover):
            address += f"#run={quote(door.runs.id_of(door.runs.hold(run)))}"
        if isinstance(run, WatchedRun) and isinstance(game := handover.new_game, WatchedGame):
            Thread(target=keep_looking, args=(server, game.watch, run), daemon=True).start()
        print(f"The game is at {address}\nCtrl+C stops it.", flush=True)
        if not args.no_browser:
            # A browser that runs in this terminal would not return until it was closed.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()
        with server.turn:  # So that an answer is not cut off while it is being saved.
            return 0


def _start(args: Namespace, store: RunStore) -> Handover:
    if args.scenario is not None:
        return start_watched(args) if args.watch else start_playing(args, store)
    for name, value in vars(args).items():
        if name not in _OF_THE_SERVER and (value or type(value) is int):
            option = name.replace("_", "-")
            raise NewsiesError(f"--{option} needs an adventure: newsies-solo serve SCENARIO.")
    return Handover(store, Profile(store.folder))


def _run_of(handover: Handover) -> Run | None:
    store, profile, run, new_game, unfinished = handover
    return new_game.go_on(store, profile, unfinished) if new_game and unfinished else run


def _tell_of_a_crash(args: Namespace, error: Exception) -> str:
    words = report_crash(error, args.saves_dir)
    return f"{words[0].upper()}{words[1:]} The run is as it was last saved."
