"""Times a season of the routine; and a decision and a resume, late in a life and early.

    python benchmarks/life_speed.py

The careful bot lives the life. The decision timed is a round trip into the routine's menu and out
again, autosave included. A season's wait is all the answers after which days went by, however many
things broke in, scaled to 91 days. Each figure is a median of CPU time.
"""

import gc
import tempfile
import time
from collections.abc import Callable
from datetime import date
from itertools import groupby
from statistics import median
from typing import NamedTuple

from newsies_solo.gm.model.prompts import BACK
from newsies_solo.playtest.careful import CarefulBot
from newsies_solo.rules.year import next_season
from newsies_solo.run.launch import NewGame
from newsies_solo.run.run import Run
from newsies_solo.scenario.loading.library import load_scenario
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore

HERO, SEED, LAST_AGE = "anne", 2, 16
ROUTINE = "street.routine"
ROUNDS = 30
TARGET = 1.3
SEASON, SEASON_TARGET = 91, 200


class Wait(NamedTuple):
    season: date
    days: int
    milliseconds: float


def live_until(store: RunStore, age: int, waits: list[Wait]) -> Run:
    """A run that waits on the street, with the hero this old. It adds to `waits` on the way."""
    run = NewGame(load_scenario("streets"), HERO, SEED).start(store, Profile(store.folder))
    bot = CarefulBot(run.game.scenario)
    bot.sit_down(SEED)
    while (prompt := run.prompt) and not (
        prompt.option(ROUTINE) and run.game.state.pack[0].sheet.age >= age
    ):
        answer, before = bot.answer(run.game, prompt), run.game.state.today
        in_the_city, began = run.game.current.is_a_life, time.process_time()
        run.answer(answer)
        taken = (time.process_time() - began) * 1000
        if in_the_city and (days := (run.game.state.today - before).days):
            waits.append(Wait(next_season(before), days, taken))
    return run


def report_seasons(waits: list[Wait]) -> None:
    seasons = [list(its) for _, its in groupby(waits, key=lambda one: one.season)]
    each = [
        SEASON * sum(one.milliseconds for one in its) / sum(one.days for one in its)
        for its in seasons
    ]
    print(
        f"{'season':<10}{median(each):7.1f} ms, the median of {len(each)}; the longest single wait "
        f"{max(one.milliseconds for one in waits):.1f} ms  "
        f"{'met' if median(each) <= SEASON_TARGET else 'MISSED'}"
    )


def milliseconds(work: Callable[[], object]) -> float:
    """With collection off, as when the game starts. A collection can fall in step with one side."""
    gc.disable()
    began = time.process_time()
    work()
    taken = time.process_time() - began
    gc.enable()
    return taken * 1000


def main() -> None:
    gc.set_threshold(50_000)  # As the command line does.
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as last:
        stores = RunStore(first), RunStore(last)
        waits: list[Wait] = []
        runs = [live_until(stores[0], 0, []), live_until(stores[1], LAST_AGE, waits)]
        report_seasons(waits)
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
