"""What `play`, `resume` and the title page hand to a front end."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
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
    if args.command == "play" and args.in_a_life:
        return _start_at_the_offer(args, store)
    if args.command == "play":
        return start_playing(args, store)
    if args.command == "resume":
        return _resume(args, store)
    return Handover(store, Profile(store.folder))


def start_playing(
    args: Namespace, store: RunStore, kind: Callable[..., NewGame] = NewGame
) -> Handover:
    scenario, profile = store.library.load(args.scenario), Profile(store.folder)
    new_game = kind(
        scenario, args.hero, args.seed, args.own_dice, args.ironman, args.at, dict(args.set)
    )
    rehearsal = args.at is not None or args.set
    afresh = args.new or rehearsal
    if not afresh and (unfinished := store.unfinished(scenario, ironman=args.ironman)):
        new_game.check(store, profile)
        return Handover(store, profile, new_game=new_game, unfinished=unfinished)
    return Handover(store, profile, new_game.start(store, profile), new_game)


def _start_at_the_offer(args: Namespace, store: RunStore) -> Handover:
    if args.at is not None:
        raise NewsiesError("--in-a-life starts at the offer, so it cannot go with --at.")
    adventure, profile = store.library.load(args.scenario), Profile(store.folder)
    store, city = as_if_installed(store, adventure)
    new_game = NewGame(city, args.hero, args.seed, args.own_dice, args.ironman)
    new_game = replace(new_game, settings=dict(args.set), offer_of=adventure)
    return Handover(store, profile, new_game.start(store, profile), new_game)


def _resume(args: Namespace, store: RunStore) -> Handover:
    profile = Profile(store.folder)
    run = Run.resume(store, profile, store.find(args.run))
    if args.own_dice:
        run.opening += run.set_option("own_dice", on=True)
    return Handover(store, profile, run)
