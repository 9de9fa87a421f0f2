"""Times the real command in a real terminal, beside a bare Textual app in the same run.

    python benchmarks/app_speed.py [--rounds 7] [--size 120x40] [--json]

Every figure is the median of the rounds, in which the programs take turns.
A key is timed until the last byte of its repaint, autosave included, with animation off.
Needs Linux, for /proc.
"""

import argparse
import json
import os
import platform
import select
import shutil
import subprocess
import sys
import tempfile
import termios
import time
from collections import defaultdict
from pathlib import Path
from statistics import mean, median

from newsies_solo.run.launch import NewGame
from newsies_solo.scenario.loading.library import load_scenario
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
ON_THE_FIRST_FRAME = b"Undo"
ADVENTURE, HERO, SEED = "hidden_prince", "danny", 7
LONG_JOURNAL = 5000
KEYS = 25
QUIET = 0.08
IDLE = 2.0
PATIENCE = 60
# What is compared with what, and the most that the ratio may be.
TARGETS = (
    ("first_frame_ms", "play", "bare", 2),
    ("key_ms", "play", "bare", 10),
    ("memory_mb", "play", "bare", 3),
    ("first_frame_ms", "long", "short", 1.3),
    ("key_ms", "long", "short", 1.3),
    ("memory_mb", "long", "bare", 3),
)
PROGRAMS = {
    "bare": "bare Textual app",
    "play": "play",
    "short": "resume, short journal",
    "long": f"resume, {LONG_JOURNAL:,} entries",
}


class Sitting:
    """A program running in a terminal of its own."""

    def __init__(self, arguments: list[str], size: tuple[int, int]) -> None:
        self._outer, inner = os.openpty()
        termios.tcsetwinsize(inner, size[::-1])
        terminal = {"TERM": "xterm-256color", "COLUMNS": str(size[0]), "LINES": str(size[1])}
        began, output = time.perf_counter(), b""
        self._process = subprocess.Popen(
            [sys.executable, "-c", *arguments],
            stdin=inner,
            stdout=inner,
            stderr=inner,
            env=os.environ | terminal,
            start_new_session=True,
        )
        os.close(inner)
        while ON_THE_FIRST_FRAME not in output:
            output += self._read(PATIENCE) or sys.exit(f"No first frame: {output[-300:]!r}")
        self.first_frame = time.perf_counter() - began
        while self._read(0.3):
            pass

    def _read(self, patience: float) -> bytes:
        ready = select.select([self._outer], [], [], patience)[0]
        return os.read(self._outer, 1 << 16) if ready else b""

    def press(self, key: bytes) -> float:
        # A key that does nothing goes first, or the app would take these for one key held down.
        began = time.perf_counter()
        os.write(self._outer, b"x" + key)
        self._read(1)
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


def measure(program: str, saves: Path, size: tuple[int, int]) -> dict[str, float]:
    command = ["play", ADVENTURE, "--hero", HERO, "--seed", str(SEED)]
    game = [GAME, *(command if program == "play" else ["resume"]), "--saves-dir", str(saves)]

    def saved() -> list[bytes]:
        return [file.read_bytes() for file in saves.glob(f"*/{SAVE_FILE}")]

    sitting = Sitting([BARE] if program == "bare" else game, size)
    try:
        answers = []
        for _ in range(KEYS):
            before, seconds = saved(), sitting.press(b"\r")
            # A key that only turns a page is quicker, and is not counted.
            if program == "bare" or saved() != before:
                answers.append(seconds)
        return {
            "first_frame_ms": sitting.first_frame * 1000,
            # Textual paints on a 60 Hz tick, so a median would jump by a whole frame at a time.
            "key_ms": mean(answers) * 1000,
            "memory_mb": sitting.peak_megabytes(),
            "idle_cpu_percent": sitting.idle_share() * 100,
        }
    finally:
        sitting.close()


def benchmark(rounds: int, size: tuple[int, int]) -> dict[str, dict[str, float]]:
    samples = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        # An installed program has its bytecode cached, whatever this shell prefers.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(scratch, "bytecode"))
        Sitting([BARE], size).close()
        Sitting([GAME, "play", ADVENTURE, "--saves-dir", str(Path(scratch, "warm"))], size).close()
        for program, journal in zip(PROGRAMS, (None, None, 0, LONG_JOURNAL), strict=True):
            prepare(Path(scratch, program), journal)
        for number in range(rounds):
            for program in PROGRAMS:
                saves = Path(scratch, f"{program}-{number}")
                shutil.copytree(Path(scratch, program), saves)
                samples[program].append(measure(program, saves, size))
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
        for name, ours, theirs, most in TARGETS
    }
    if arguments.json:
        print(json.dumps({**figures, "ratios": {name: pair[0] for name, pair in ratios.items()}}))
        return
    print(
        f"Python {platform.python_version()}, {os.cpu_count()} cores, "
        f"load {os.getloadavg()[0]:.1f}, {arguments.size}, {arguments.rounds} rounds\n"
    )
    print(" " * 24 + "".join(f"{name:>18}" for name in figures["bare"]))
    for program, title in PROGRAMS.items():
        print(f"{title:24}" + "".join(f"{value:18.1f}" for value in figures[program].values()))
    print()
    for name, (ratio, most) in ratios.items():
        print(f"{name:32}{ratio:6.2f}   at most {most:<4}  {'met' if ratio <= most else 'MISSED'}")


if __name__ == "__main__":
    main()
