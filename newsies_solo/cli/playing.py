"""The commands that play: the title page, play and resume."""

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from newsies_solo.run.launch import NewGame
from newsies_solo.run.run import Run
from newsies_solo.safe_text import defused
from newsies_solo.shell import command_line
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import Listed, RunStore


@contextmanager
def _leaving_as_for_ctrl_c() -> Iterator[None]:
    """Were a signal to kill the program, the line editor would leave the terminal without echo."""
    ending = [one for one in signal.Signals if one.name in ("SIGTERM", "SIGHUP")]
    fatal = [one for one in ending if signal.getsignal(one) is signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def title(args: Namespace) -> int:
    store = RunStore(args.saves_dir)
    return _front_end(args, store, Profile(store.folder))


def play(args: Namespace) -> int:
    store = RunStore(args.saves_dir)
    scenario = store.library.load(args.scenario)
    profile = Profile(store.folder)
    new_game = NewGame(
        scenario, args.hero, args.seed, args.own_dice, args.ironman, args.at, dict(args.set)
    )
    game = new_game.game(profile)
    rehearsal = args.at is not None or args.set
    afresh = args.new or rehearsal
    if not afresh and (unfinished := store.unfinished(scenario, ironman=args.ironman)):
        return _front_end(args, store, profile, new_game=new_game, unfinished=unfinished)
    return _front_end(args, store, profile, Run.new(store, profile, game, ironman=args.ironman))


def resume(args: Namespace) -> int:
    store = RunStore(args.saves_dir)
    profile = Profile(store.folder)
    run = Run.resume(store, profile, store.find(args.run))
    if args.own_dice:
        run.opening += run.configure(run.game.state.options.model_copy(update={"own_dice": True}))
    return _front_end(args, store, profile, run)


def _front_end(
    args: Namespace,
    store: RunStore,
    profile: Profile,
    run: Run | None = None,
    new_game: NewGame | None = None,
    unfinished: Listed | None = None,
) -> int:
    on_a_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    if args.plain or not on_a_terminal or os.environ.get("TERM") == "dumb":
        from newsies_solo.plain.launch import play_in_plain as front_end
    else:
        from newsies_solo.tui.launch import play_in_app as front_end
    with _leaving_as_for_ctrl_c():
        run = front_end(store, profile, run=run, new_game=new_game, unfinished=unfinished)
    if run and run.trouble:
        print(defused(f"newsies-solo: this run was not saved: {run.trouble}."), file=sys.stderr)
    elif run and run.folder and not run.game.ending:
        words = ["newsies-solo", "resume", run.folder.name]
        words += ["--saves-dir", str(args.saves_dir)] if args.saves_dir else []
        print(defused(f"Saved. To go on: {command_line(words)}"))
    return 0
