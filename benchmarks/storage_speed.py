"""Measures a long history and a full saves folder.

    python benchmarks/storage_speed.py

The careful bot lives a life by hand, never using the routine, for 4,000 answers. The folder has 500
copies of that life's save, each with a name of its own. Each time is a median of CPU time, shown
beside its ratio to reading the same things whole in the same run.
"""

import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from pydantic_core import to_json

from newsies_solo.playtest.careful import CarefulBot
from newsies_solo.run import pages
from newsies_solo.run.launch import NewGame
from newsies_solo.run.run import Run
from newsies_solo.scenario.loading.library import load_scenario
from newsies_solo.storage.history import HISTORY_FILE
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore
from newsies_solo.storage.save import read_save, write_save

HERO, SEED = "anne", 2
ANSWERS, RUNS, ROUNDS = 4_000, 500, 5
ROUTINE = "street.routine"
TARGET_SECONDS, TARGET_BYTES = 0.2, 12_000_000


def seconds(work: Callable[[], object], rounds: int = ROUNDS) -> float:
    times = []
    for _ in range(rounds):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return median(times)


def live_by_hand(store: RunStore) -> tuple[Run, list[float], int]:
    """The run, the time of each answer, and the bytes of its checkpoints as plain JSON."""
    run = NewGame(load_scenario("streets"), HERO, SEED).start(store, Profile(store.folder))
    bot = CarefulBot(run.game.scenario)
    bot.sit_down(SEED)
    times, plain = [], 0
    while (prompt := run.prompt) and run.decisions < ANSWERS:
        options = tuple(one for one in prompt.options if one.id != ROUTINE)
        run.game.prompt = prompt._replace(options=options)  # The bot asks the game for the odds.
        answer, before = bot.answer(run.game, run.game.prompt), run.game.checkpoint
        times.append(seconds(lambda answer=answer: run.answer(answer), rounds=1))
        if run.game.checkpoint is not before:
            plain += len(to_json(run.game.checkpoint))
    return run, times, plain


def fill(store: RunStore, folder: Path) -> None:
    save = read_save(folder)
    for number in range(2, RUNS + 1):
        copy = store.folder / f"streets-{number}"
        write_save(copy, save.model_copy(update={"name": f"life {number}"}))


def report(name: str, taken: float, whole: float) -> None:
    verdict = "met" if taken < TARGET_SECONDS else "MISSED"
    print(f"{name:<24}{taken:7.3f} s{taken / whole:7.2f} of reading it whole  {verdict}")


def main() -> None:
    store = RunStore(tempfile.mkdtemp())
    try:
        run, answers, plain = live_by_hand(store)
        run.close()
        size = (run.folder / HISTORY_FILE).stat().st_size
        print(f"{run.decisions:,} answers, up to {run.game.state.today}")
        print(
            f"{'history':<24}{size:,} bytes, {size / plain:.2f} of its checkpoints as plain JSON"
            f"  {'met' if size < TARGET_BYTES else 'MISSED'}"
        )
        print(f"{'an answer, saved':<24}{median(answers) * 1000:7.1f} ms")

        def resume() -> None:
            Run.resume(store, Profile(store.folder), store.find(), run.game.scenario).close()

        print(f"{'a resume':<24}{seconds(resume, rounds=21) * 1000:7.1f} ms")
        journal = seconds(run.journal)
        rows = len(pages.LEDGER.of(run))
        report(f"ledger of {rows:,} rows", seconds(lambda: pages.LEDGER.of(run)), journal)
        report("list of acts", seconds(run.acts), journal)
        fill(store, run.folder)
        saves = seconds(lambda: [read_save(folder) for folder in store.folder.glob("streets-*")])
        report("the latest run", seconds(store.find), saves)
        report("a run by name", seconds(lambda: store.find("life 250")), saves)
        report("a run by id", seconds(lambda: store.find("streets-250")), saves)
        report("an unfinished run", seconds(lambda: store.unfinished(run.game.scenario)), saves)
    finally:
        shutil.rmtree(store.folder)


if __name__ == "__main__":
    main()
