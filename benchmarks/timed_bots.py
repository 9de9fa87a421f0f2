"""Plays batches of runs on request, for engine_speed.py, with whichever checkout is on the path.

    python benchmarks/timed_bots.py SCENARIO BOT [OTHER_SCENARIO...]

Each line in is a first seed and a number of runs. Each line out is decisions and CPU seconds.
It imports only what the first release had, so that any two versions can be compared.
"""

import gc
import sys
import time

from newsies_solo import load_scenario
from newsies_solo.playtest.simulation import Simulation, simulate


def main(name: str, bot: str, *others: str) -> None:
    gc.set_threshold(50_000)  # As the command line does.
    # A run may lead into another scenario, which must not be compiled for the first time then.
    for other in others:
        load_scenario(other)
    scenario = load_scenario(name)
    for line in sys.stdin:
        seed, runs = map(int, line.split())
        began = time.process_time()
        played = simulate(scenario, Simulation(runs, bot, seed=seed), jobs=1)
        decisions = sum(run.decisions for run in played)
        print(decisions, time.process_time() - began, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
