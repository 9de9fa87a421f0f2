"""Times a decision and a resume in the last year of a life, against the same in its first week.

    python benchmarks/life_speed.py

The careful bot lives the life. The decision timed is a round trip into the routine's menu and out
again, autosave included. Each figure is a median of CPU time.
"""

import gc
import tempfile
import time
from collections.abc import Callable
from statistics import median

from newsies_solo.gm.model.prompts import BACK
from newsies_solo.playtest.careful import CarefulBot
from newsies_solo.run.launch import NewGame
from newsies_solo.run.run import Run
from newsies_solo.scenario.loading.library import load_scenario
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore

HERO, SEED, LAST_AGE = "anne", 2, 16
ROUTINE = "street.routine"
ROUNDS = 30
TARGET = 1.3


def live_until(store: RunStore, age: int) -> Run:
    """A run that waits on the street, with the hero this old."""
    run = NewGame(load_scenario("streets"), HERO, SEED).start(store, Profile(store.folder))
    bot = CarefulBot(run.game.scenario)
    bot.sit_down(SEED)
    while (prompt := run.prompt) and not (
        prompt.option(ROUTINE) and run.game.state.pack[0].sheet.age >= age
    ):
        run.answer(bot.answer(run.game, prompt))
    return run


def milliseconds(work: Callable[[], object]) -> float:
    """With collection off, as when the game starts. A collection can fall in step with one side."""
    gc.disable()
    began = time.process_time()
    work()
    taken = time.process_time() - began
    gc.enable()
    return taken * 1000


def main() -> None:
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as last:
        stores = RunStore(first), RunStore(last)
        runs = [live_until(store, age) for store, age in zip(stores, (0, LAST_AGE), strict=True)]
        times: dict[str, tuple[list[float], list[float]]] = {
            "decision": ([], []),
            "resume": ([], []),
        }
        for _ in range(ROUNDS):
            for place, store in enumerate(stores):

                def decide(run: Run = runs[place]) -> None:
                    run.answer(ROUTINE)
                    run.answer(BACK)

                def resume(place: int = place, store: RunStore = store) -> None:
                    runs[place] = Run.resume(store, Profile(store.folder), store.find())

                times["decision"][place].append(milliseconds(decide) / 2)
                runs[place].close()
                times["resume"][place].append(milliseconds(resume))
    for name, (early, late) in times.items():
        ratio = median(late) / median(early)
        print(
            f"{name:<10}{median(early):7.1f} ms in the first week"
            f"{median(late):7.1f} ms in the last year"
            f"{ratio:6.2f}  {'met' if ratio <= TARGET else 'MISSED'}"
        )


if __name__ == "__main__":
    main()
