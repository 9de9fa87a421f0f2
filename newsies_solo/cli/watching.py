"""`play --watch`."""

from argparse import Namespace
from functools import partial

from newsies_solo.cli.starting import Handover, start_playing
from newsies_solo.errors import NewsiesError
from newsies_solo.plain.launch import play_in_plain
from newsies_solo.plain.watching import play_watched, wait_until_mended
from newsies_solo.run.run import Run
from newsies_solo.run.watch import Watch
from newsies_solo.run.watched_game import WatchedGame, may_be_copied
from newsies_solo.storage.run_store import RunStore


def start_watched(args: Namespace) -> Handover:
    if args.ironman:
        raise NewsiesError("An ironman run cannot be watched: each edit takes its answers back.")
    store = RunStore(args.saves_dir)
    files = Watch(store.library, args.scenario)
    wait_until_mended(files)
    store, profile, run, watched, unfinished = start_playing(
        args, store, partial(WatchedGame, watch=files)
    )
    assert isinstance(watched, WatchedGame)
    if unfinished and not may_be_copied(unfinished):
        run, unfinished = watched.start(store, profile), None
    return Handover(store, profile, run, watched, unfinished)


def watch(args: Namespace, *, plain: bool) -> Run | None:
    store, profile, run, watched, unfinished = start_watched(args)
    assert isinstance(watched, WatchedGame)
    if plain:
        playing = partial(play_watched, watched.watch)
        return play_in_plain(
            store, profile, run=run, new_game=watched, unfinished=unfinished, playing=playing
        )
    from newsies_solo.tui.launch import play_in_app
    from newsies_solo.tui.watching import WatchingApp

    app = partial(WatchingApp, watched)
    return play_in_app(
        store, profile, run=run, new_game=watched, unfinished=unfinished, make_app=app
    )
