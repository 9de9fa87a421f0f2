"""Times the game master, and how loading and checking grow with a scenario's size.

    python benchmarks/engine_speed.py [--runs 1000] [--json]
    python benchmarks/engine_speed.py --against CHECKOUT [--runs 1000] [--json]

Times are CPU time on one core. The large scenario is The Hidden Prince ten times over.

With --against it times only the bots, here and in another checkout. Both play the other
checkout's scenarios, so that only the program differs. Each scenario and bot gets a fresh process
in each, and the two take turns at the same seeds, so that both meet the same noise. One version
may ask fewer questions than another, so the ratio is given by whole runs as well.
"""

import argparse
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from typing import Any

import tomli
import tomli_w

from newsies_solo.playtest.simulation import BATCHES, Simulation, simulate
from newsies_solo.scenario.analysis.lint import check_folder
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.scenario.loading.loader import load_folder

TIMES = 10
ROUNDS = 3
HERE = Path(__file__).resolve().parent
ADVENTURES_A_LIFE = 100
"""A life is long, so one is played for this many runs of an adventure."""


def decisions_per_second(folder: Path, runs: int) -> tuple[float, float]:
    """Also the cost of a decision in turns of an empty loop, which travels between machines."""
    scenario = load_folder(folder)
    began = time.process_time()
    decisions = sum(trial.decisions for trial in simulate(scenario, Simulation(runs), jobs=1))
    each = (time.process_time() - began) / decisions
    began = time.process_time()
    for _ in range(10_000_000):
        pass
    return 1 / each, each / ((time.process_time() - began) / 10_000_000)


def _renamed(value: Any, suffix: str, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _renamed(member, suffix, name) for name, member in value.items()}
    if isinstance(value, list):
        return [_renamed(member, suffix, key) for member in value]
    if key in ("goto", "call"):
        return value + suffix
    if isinstance(value, str):
        return re.sub(r"(?<=visits\.)\w+", lambda found: found[0] + suffix, value)
    return value


def write_enlarged(source: Path, folder: Path) -> None:
    """Each copy of the scenes goes in one file, with its own names."""
    scenes: dict[str, Any] = {}
    for file in source.glob("*.toml"):
        (folder / file.name).write_bytes(file.read_bytes())
        scenes |= tomli.loads(file.read_text("utf-8")).get("scenes", {})
    for copy in range(1, TIMES):
        suffix = f"_{copy}"
        renamed = {name + suffix: _renamed(one, suffix) for name, one in scenes.items()}
        text = tomli_w.dumps({"scenes": renamed}, multiline_strings=True)
        (folder / f"copy{suffix}.toml").write_text(text, "utf-8")


def cost(work: Callable[[Path], object], folder: Path) -> tuple[float, float]:
    """The best time of a few rounds in seconds, and the peak of memory in megabytes."""
    times = []
    for _ in range(ROUNDS):
        began = time.process_time()
        work(folder)
        times.append(time.process_time() - began)
    tracemalloc.start()
    work(folder)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak / 1e6


def _with_scenarios_of(other: Path, folder: Path) -> Path:
    """Makes the folder a checkout of this program, which ships the other's stories."""
    shutil.copytree(HERE.parent / "newsies_solo", folder / "newsies_solo")
    shutil.copytree(other / "scenarios", folder / "scenarios")
    return folder


def _games_in(checkout: Path) -> list[str]:
    """An earlier version ships fewer."""
    return [name for name in SHIPPED.games if (checkout / "scenarios" / name).is_dir()]


def _timed_bots(checkout: Path, cache: str, scenario: str, bot: str) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, HERE / "timed_bots.py", scenario, bot, *_games_in(checkout)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"PYTHONPATH": str(checkout), "XDG_CACHE_HOME": cache},
    )


def _play(bots: subprocess.Popen[str], seed: int, runs: int) -> tuple[int, float]:
    """Decisions, and CPU seconds."""
    assert bots.stdin and bots.stdout
    print(seed, runs, file=bots.stdin, flush=True)
    if not (reply := bots.stdout.readline()):
        sys.exit("The bots stopped with the error above.")
    decisions, seconds = reply.split()
    return int(decisions), float(seconds)


def race(other: Path, scenario: str, bot: str, runs: int) -> dict[str, float]:
    """Decisions a second, and ratios that are above 1 if this checkout is the faster."""
    each = BATCHES[bot]
    if SHIPPED.scenario(scenario).manifest.campaign:
        runs, each = max(1, runs // ADVENTURES_A_LIFE), 1
    with (
        tempfile.TemporaryDirectory() as scratch,
        _timed_bots(_with_scenarios_of(other, Path(scratch)), scratch, scenario, bot) as ours,
        _timed_bots(other, scratch, scenario, bot) as theirs,
    ):
        turns = [
            [_play(side, seed, min(each, runs - seed)) for side in (ours, theirs)]
            for seed in range(0, runs, each)
        ]
    (decisions, seconds), (their_decisions, their_seconds) = (
        map(sum, zip(*side, strict=True)) for side in zip(*turns, strict=True)
    )
    here, there = decisions / seconds, their_decisions / their_seconds
    return {
        "here": round(here),
        "there": round(there),
        "ratio": round(here / there, 2),
        "by_run": round(their_seconds / seconds, 2),
    }


def compare(other: Path, runs: int, *, as_json: bool) -> None:
    races = {
        f"{scenario}, {bot}": race(other, scenario, bot, runs)
        for scenario in _games_in(other)
        for bot in ("random", "careful")
    }
    if as_json:
        print(json.dumps(races))
        return
    print(f"{'decisions per second':<32}{'here':>8}{'there':>8}{'ratio':>8}{'by run':>8}")
    for name, one in races.items():
        rates = f"{one['here']:>8,}{one['there']:>8,}"
        print(f"{name:<32}{rates}{one['ratio']:>8.2f}{one['by_run']:>8.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT")
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("--runs must be at least 1")
    if args.against:
        # Else Python would find the installed package, and race it against itself.
        if not (args.against / "newsies_solo" / "__init__.py").is_file():
            parser.error(f"{args.against} is not a checkout of newsies-solo")
        compare(args.against.resolve(), args.runs, as_json=args.json)
        return
    source = SHIPPED.find("hidden_prince")
    rate, loops = decisions_per_second(source, args.runs)
    figures = {"decisions_per_second": round(rate), "empty_loop_turns_per_decision": round(loops)}
    ratios = {}
    with tempfile.TemporaryDirectory() as large:
        write_enlarged(source, Path(large))
        for name, work in (("load", load_folder), ("check", check_folder)):
            (seconds, memory), (more_seconds, more_memory) = (
                cost(work, source),
                cost(work, Path(large)),
            )
            ratios[f"{name}_seconds"] = round(seconds, 2)
            ratios[f"{name}_time_at_{TIMES}x"] = round(more_seconds / seconds, 1)
            ratios[f"{name}_memory_at_{TIMES}x"] = round(more_memory / memory, 1)
    if args.json:
        print(json.dumps(figures | ratios))
        return
    print(f"Python {platform.python_version()} on {platform.machine()}")
    for name, value in (figures | ratios).items():
        print(f"{name.replace('_', ' '):<32}{value:>8,}")


if __name__ == "__main__":
    main()
