"""The app in a process and a terminal of its own."""

import os
import select
import signal
import subprocess
import sys

import pytest

termios = pytest.importorskip("termios")

PROGRAM = """
import sys
from newsies_solo.run.launch import NewGame
from newsies_solo.scenario.catalog import load_scenario
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.shelf import Shelf
from newsies_solo.tui.launch import play_in_app

shelf = Shelf(sys.argv[2])
profile = Profile(shelf.folder)
run = NewGame(load_scenario(sys.argv[1]), hero="danny", seed=1).start(shelf, profile)
run.undo = lambda: 1 / 0
try:
    print("left", play_in_app(shelf, profile, run=run).folder.name)
except ZeroDivisionError as error:
    sys.exit(error.__notes__[0])
"""
PATIENCE = 60
LEAVES_THE_APP_SCREEN = "\x1b[?1049l"


class Terminal:
    def __init__(self, scenario, saves, stdin=None):
        self.outer, self.inner = os.openpty()
        termios.tcsetwinsize(self.inner, (40, 120))
        self.modes = termios.tcgetattr(self.inner)
        self.output = b""
        self.process = subprocess.Popen(
            [sys.executable, "-c", PROGRAM, str(scenario.folder), str(saves)],
            stdin=self.inner if stdin is None else stdin,
            stdout=self.inner,
            stderr=self.inner,
            env={**os.environ, "TERM": "xterm-256color", "COLUMNS": "120", "LINES": "40"},
            start_new_session=True,
        )

    def wait_for(self, words):
        while words.encode() not in self.output:
            assert select.select([self.outer], [], [], PATIENCE)[0], self.output[-500:]
            self.output += os.read(self.outer, 65536)

    def left_sane(self, last_words):
        self.wait_for(last_words)
        self.process.wait(PATIENCE)
        text = self.output.decode()
        assert termios.tcgetattr(self.inner) == self.modes
        assert "Traceback" not in text
        return text.rpartition(LEAVES_THE_APP_SCREEN)[2] if LEAVES_THE_APP_SCREEN in text else ""


@pytest.fixture
def start(kite, shelf):
    terminals = []

    def start(stdin=None):
        terminals.append(Terminal(kite, shelf.folder, stdin))
        terminals[-1].wait_for("Wait a little")
        return terminals[-1]

    yield start
    for terminal in terminals:
        terminal.process.kill()
        terminal.process.wait()
        os.close(terminal.inner)
        if terminal.outer is not None:
            os.close(terminal.outer)


def test_keys_that_arrive_with_ctrl_c_are_played_first(start, shelf):
    terminal = start()
    os.write(terminal.outer, b"11\x03")
    assert "left lost_kite-1" in terminal.left_sane("left lost_kite-1")
    assert terminal.process.returncode == 0
    assert shelf.find().save.decisions == 2


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_exits_cleanly(start, number):
    terminal = start()
    terminal.process.send_signal(number)
    assert "left lost_kite-1" in terminal.left_sane("left lost_kite-1")
    assert terminal.process.returncode == 0


def test_the_end_of_input_exits_cleanly(start):
    terminal = start(subprocess.PIPE)
    terminal.process.stdin.close()
    assert "left lost_kite-1" in terminal.left_sane("left lost_kite-1")
    assert terminal.process.returncode == 0


def test_a_closed_terminal_exits_cleanly(start):
    terminal = start()
    os.close(terminal.outer)
    terminal.outer = None
    assert terminal.process.wait(PATIENCE) == 0


def test_a_crash_is_raised_again_with_nothing_printed(start, shelf):
    terminal = start()
    os.write(terminal.outer, b"u")
    after = terminal.left_sane("lost_kite-1.")
    assert f"The run is safe in {shelf.find().folder}." in after
    assert "ZeroDivisionError" not in terminal.output.decode()
    assert terminal.process.returncode == 1
