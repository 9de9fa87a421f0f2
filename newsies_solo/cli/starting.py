"""What `play`, `resume` and the title page hand to a front end."""

import os
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from newsies_solo.errors import NewsiesError
from newsies_solo.run.launch import NewGame, as_if_installed
from newsies_solo.run.run import Run
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import Listed, RunStore


class Handover(NamedTuple):
    """A run; or a choice between `unfinished` and `new_game`; or else neither, for the title."""

    store: RunStore
    profile: Profile
    run: Run | None = None
    new_game: NewGame | None = None
    unfinished: Listed | None = None


def start(args: Namespace) -> Handover:
    store = RunStore(args.saves_dir)
    if args.command == "play":
        return start_playing(args, store)
    if args.command == "resume":
        return _resume(args, store)
    return Handover(store, Profile(store.folder))


def start_playing(
    args: Namespace, store: RunStore, kind: Callable[..., NewGame] = NewGame
) -> Handover:
    if args.in_a_life and args.at is not None:
        raise NewsiesError("--in-a-life starts at the offer, so it cannot go with --at.")
    if args.alone and args.hero is None:
        raise NewsiesError("--alone needs to know who: add --hero NAME.")
    scenario, profile = store.library.load(args.scenario), Profile(store.folder)
    offer_of = scenario if args.in_a_life else None
    if offer_of:
        store, scenario = as_if_installed(store, offer_of)
    new_game = kind(
        scenario,
        args.hero,
        args.seed,
        args.own_dice,
        args.ironman,
        args.at,
        dict(args.set),
        offer_of,
        args.alone,
    )
    afresh = args.new or new_game.is_a_rehearsal
    if not afresh and (
        unfinished := store.unfinished(scenario, ironman=args.ironman, watched=args.watch)
    ):
        new_game.check(store, profile)
        return Handover(store, profile, new_game=new_game, unfinished=unfinished)
    return Handover(store, profile, new_game.start(store, profile), new_game)


def _resume(args: Namespace, store: RunStore) -> Handover:
    profile = Profile(store.folder)
    run = Run.resume(store, profile, _find(args.run, store))
    if args.own_dice:
        run.opening += run.set_option("own_dice", on=True)
    return Handover(store, profile, run)


def _find(name: str | None, store: RunStore) -> Listed:
    """A file is brought in among the saves, unless a run has its name."""
    if name and os.path.isfile(name) and not any(run.answers_to(name) for run in store.runs()):  # noqa: PTH113
        from newsies_solo.run.carrying import bring_in_file

        return bring_in_file(store, Path(name))
    return store.find(name)
