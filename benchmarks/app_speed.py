"""Times the real command in a real terminal, beside a bare Textual app in the same run.

    python benchmarks/app_speed.py [--rounds 7] [--size 120x40] [--json]

Every figure is the median of the rounds, in which the programs take turns. Bytecode is cached.
A first launch has an empty scenario cache, and a warm one has every shipped scenario in it.

shown_ms      from starting the process to the first visible character
playable_ms   to the first frame with the story and the keys on it
cpu_ms        the main process's processor time by then; a first launch uses a second one too
key_ms        the mean answer, to the last byte of its repaint, with autosave and no animation
slowest_ms    the slowest of them; they begin at once, while the next scenario loads behind

A crossing is the one key that leads into another scenario, after three seconds of reading.
Needs Linux, for /proc.
"""

import argparse
import json
import os
import platform
import re
import select
import shutil
import subprocess
import sys
import tempfile
import termios
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from newsies_solo.run.launch import NewGame
from newsies_solo.scenario.loading.library import SHIPPED, load_scenario
from newsies_solo.storage.history import History, Node
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore
from newsies_solo.storage.save import SAVE_FILE, read_save, write_save
from newsies_solo.storage.told import stored

BARE = """
from textual.app import App
from textual.widgets import Static

class Bare(App):
    presses = 0
    def compose(self):
        yield Static("Undo")
    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"Undo {self.presses}")

Bare().run()
"""
GAME = "import sys; from newsies_solo.cli.main import main; sys.exit(main())"
FILL_THE_CACHE = """
from newsies_solo.scenario.loading.library import SHIPPED
for name in SHIPPED.games:
    SHIPPED.load(name)
"""
ON_THE_FIRST_FRAME = b"Undo"
NOT_VISIBLE = re.compile(rb"\x1b\[[0-?]*[ -/]*[@-~]|\s")
END = b"\x1b[F"
ADVENTURE, CITY, HERO, SEED = "hidden_prince", "streets", "danny", 7
LONG_JOURNAL = 5000
KEYS = 25
QUIET = 0.08
IDLE = 2.0
READING = 3.0
PATIENCE = 60


class Program(NamedTuple):
    command: tuple[str, ...] = ()
    """Empty for the bare app."""
    warm: bool = True
    journal: int | None = None
    """With it there is a run to resume, of so many entries."""
    crossing: bytes = b""
    """With it, this key alone is timed."""


def play(scenario: str, *options: str) -> tuple[str, ...]:
    return ("play", scenario, "--hero", HERO, "--seed", str(SEED), *options)


def number_of(choice: str, scenario: str, scene: str, settings: dict[str, str]) -> bytes:
    with tempfile.TemporaryDirectory() as empty:
        new_game = NewGame(load_scenario(scenario), HERO, SEED, at=scene, settings=settings)
        game = new_game.game(Profile(Path(empty)), SHIPPED)
    return str([one.id for one in game.prompt.open_options].index(choice) + 1).encode()


BARE_APP, SHORT, LONG = "bare Textual app", "resume, short", f"resume, {LONG_JOURNAL:,} entries"
LAUNCHES = {"warm": True, "first launch": False}
CROSSINGS = {
    "into free time": (ADVENTURE, "tuesday_town", {}, "tuesday_town.city"),
    "into an adventure": (CITY, "street", {"time": "1900-10-30T04:30"}, f"play:{ADVENTURE}"),
}
"""A scenario, where to start it and with what settings, and the choice that crosses."""


def programs() -> dict[str, Program]:
    every = {BARE_APP: Program()}
    for scenario, (launch, warm) in product((ADVENTURE, CITY), LAUNCHES.items()):
        every[f"play {scenario}, {launch}"] = Program(play(scenario), warm)
    every[SHORT] = Program(("resume",), journal=0)
    every[LONG] = Program(("resume",), journal=LONG_JOURNAL)
    for name, (scenario, scene, settings, choice) in CROSSINGS.items():
        command = play(scenario, "--at", scene, *(f"--set={k}={v}" for k, v in settings.items()))
        key = number_of(choice, scenario, scene, settings)
        for launch, warm in LAUNCHES.items():
            every[f"{name}, {launch}"] = Program(command, warm, crossing=key)
    return every


def comparisons() -> Iterator[tuple[str, str, str, float]]:
    """A figure, the two programs that are compared by it, and the most that the ratio may be."""
    for scenario, (launch, warm) in product((ADVENTURE, CITY), LAUNCHES.items()):
        ours = f"play {scenario}, {launch}"
        yield "shown_ms", ours, BARE_APP, 1.2
        yield "playable_ms", ours, BARE_APP, 2.4 if warm else 3.5
        yield "key_ms", ours, BARE_APP, 10
        yield "memory_mb", ours, BARE_APP, 3
    for name, launch in product(CROSSINGS, LAUNCHES):
        yield "key_ms", f"{name}, {launch}", BARE_APP, 10
    yield "playable_ms", LONG, SHORT, 1.3
    yield "key_ms", LONG, SHORT, 1.3
    yield "memory_mb", LONG, BARE_APP, 3


class Sitting:
    """A program running in a terminal of its own."""

    def __init__(self, arguments: list[str], size: tuple[int, int], cache: Path) -> None:
        self._outer, inner = os.openpty()
        termios.tcsetwinsize(inner, size[::-1])
        terminal = {"TERM": "xterm-256color", "COLUMNS": str(size[0]), "LINES": str(size[1])}
        began, output = time.perf_counter(), b""
        self._process = subprocess.Popen(
            [sys.executable, "-c", *arguments],
            stdin=inner,
            stdout=inner,
            stderr=inner,
            env=os.environ | terminal | {"XDG_CACHE_HOME": str(cache)},
            start_new_session=True,
        )
        os.close(inner)
        self.shown = 0.0
        while ON_THE_FIRST_FRAME not in output:
            output += self._read(PATIENCE) or sys.exit(f"No first frame: {output[-300:]!r}")
            self.playable = time.perf_counter() - began
            if not self.shown and NOT_VISIBLE.sub(b"", output):
                self.shown = self.playable
        self.cpu = self._cpu_seconds()
        self.wait(0.3)

    def wait(self, quiet: float) -> None:
        while self._read(quiet):
            pass

    def _read(self, patience: float) -> bytes:
        ready = select.select([self._outer], [], [], patience)[0]
        return os.read(self._outer, 1 << 16) if ready else b""

    def press(self, key: bytes) -> float:
        # A key that does nothing goes first, or the app would take these for one key held down.
        began = time.perf_counter()
        os.write(self._outer, b"x" + key)
        self._read(PATIENCE)
        painted = time.perf_counter()
        while self._read(QUIET):
            painted = time.perf_counter()
        return painted - began

    def _cpu_seconds(self) -> float:
        threads = Path(f"/proc/{self._process.pid}/task").glob("*/schedstat")
        return sum(int(file.read_text().split()[0]) for file in threads) / 1e9

    def idle_share(self) -> float:
        before = self._cpu_seconds()
        time.sleep(IDLE)
        return (self._cpu_seconds() - before) / IDLE

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        os.close(self._outer)


def prepare(folder: Path, journal: int | None) -> None:
    """A shelf, with a new run on it if `journal` is given, padded to so many entries."""
    profile = Profile(folder)
    profile.settings.animation = False
    profile.save_settings()
    if journal is None:
        return
    run = NewGame(load_scenario(ADVENTURE), HERO, SEED).start(RunStore(folder), profile)
    run.close()
    save, history = read_save(run.folder), History(run.folder)
    shown = tuple(map(stored, run.passage))
    for _ in range(-(-journal // len(shown))):
        history.add(
            Node(id=save.entry + 1, parent=save.entry, shown=shown, checkpoint=save.checkpoint)
        )
        save.entry += 1
    history.flush()
    write_save(run.folder, save)


def measure(program: Program, saves: Path, cache: Path, size: tuple[int, int]) -> dict[str, float]:
    def saved() -> list[bytes]:
        return [file.read_bytes() for file in saves.glob(f"*/{SAVE_FILE}")]

    game = [GAME, *program.command, "--saves-dir", str(saves)]
    sitting = Sitting(game if program.command else [BARE], size, cache)
    try:
        if program.crossing:
            sitting.press(END)
            sitting.wait(READING)
        answers = []
        for key in [program.crossing] if program.crossing else [b"\r"] * KEYS:
            before, seconds = saved(), sitting.press(key)
            # A key that only turns a page is quicker, and is not counted.
            if not program.command or saved() != before:
                answers.append(seconds)
        # Textual paints on a 60 Hz tick, so a median would jump by a whole frame at a time.
        figures = {"key_ms": mean(answers) * 1000}
        if program.crossing:
            return figures
        return {
            "shown_ms": sitting.shown * 1000,
            "playable_ms": sitting.playable * 1000,
            "cpu_ms": sitting.cpu * 1000,
            **figures,
            "slowest_ms": max(answers) * 1000,
            "memory_mb": sitting.peak_megabytes(),
            "idle_percent": sitting.idle_share() * 100,
        }
    finally:
        sitting.close()


def benchmark(rounds: int, size: tuple[int, int]) -> dict[str, dict[str, float]]:
    samples, every = defaultdict(list), programs()
    with tempfile.TemporaryDirectory() as scratch:
        saves, filled, empty = (Path(scratch, name) for name in ("saves", "filled", "empty"))
        # An installed program has its bytecode cached, whatever this shell prefers.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(scratch, "bytecode"))
        filling = os.environ | {"XDG_CACHE_HOME": str(filled)}
        subprocess.run([sys.executable, "-c", FILL_THE_CACHE], env=filling, check=True)
        Sitting([BARE], size, filled).close()
        Sitting([GAME, *play(CITY, "--saves-dir", str(saves))], size, filled).close()
        for name, program in every.items():
            prepare(Path(scratch, name), program.journal)
        for _, (name, program) in product(range(rounds), every.items()):
            for used in (saves, empty):
                shutil.rmtree(used, ignore_errors=True)
            shutil.copytree(Path(scratch, name), saves)
            samples[name].append(measure(program, saves, filled if program.warm else empty, size))
    return {
        program: {name: median(one[name] for one in taken) for name in taken[0]}
        for program, taken in samples.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the app beside a bare Textual app.")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--size", default="120x40", help="columns x rows")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    columns, rows = map(int, arguments.size.split("x"))
    figures = benchmark(arguments.rounds, (columns, rows))
    ratios = {
        f"{name}, {ours} / {theirs}": (figures[ours][name] / figures[theirs][name], most)
        for name, ours, theirs, most in comparisons()
    }
    if arguments.json:
        print(json.dumps({**figures, "ratios": {name: pair[0] for name, pair in ratios.items()}}))
        return
    print(
        f"Python {platform.python_version()}, {os.cpu_count()} cores, "
        f"load {os.getloadavg()[0]:.1f}, {arguments.size}, {arguments.rounds} rounds\n"
    )
    print(" " * 34 + "".join(f"{name:>13}" for name in figures[BARE_APP]))
    for program, row in figures.items():
        cells = (f"{row[name]:13.1f}" if name in row else " " * 13 for name in figures[BARE_APP])
        print(f"{program:34}{''.join(cells)}".rstrip())
    print()
    for name, (ratio, most) in ratios.items():
        print(f"{name:66}{ratio:6.2f}   at most {most:<4}  {'met' if ratio <= most else 'MISSED'}")


if __name__ == "__main__":
    main()
