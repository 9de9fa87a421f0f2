"""The app in a process and a terminal of its own."""

import os
import re
import select
import signal
import subprocess
import sys

import pytest

from tests.samples import write

termios = pytest.importorskip("termios")

PROGRAM = """
import gc, os, sys
gc.disable()  # Until all is loaded, as the command line does.
from newsies_solo.run.launch import NewGame
from newsies_solo.scenario.loading.library import load_scenario
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore
from newsies_solo.tui import terminal
from newsies_solo.tui.launch import play_in_app

store = RunStore(sys.argv[2])
profile = Profile(store.folder)
run = NewGame(load_scenario(sys.argv[1]), hero="danny", seed=1).start(store, profile)
run.undo = lambda: 1 / 0
gc.freeze()
gc.enable()

def for_ever(answer):
    os.write(1, b"thinking")
    while True:
        pass

if os.environ.get("ENDLESS"):
    run.game.answer = for_ever
    terminal._GRACE /= 10
try:
    print("left", play_in_app(store, profile, run=run).folder.name)
except ZeroDivisionError as error:
    sys.exit(error.__notes__[0])
"""
WINDOW = {"TERM": "xterm-256color", "COLUMNS": "120", "LINES": "40"}
PATIENCE = 60
LEAVES_THE_APP_SCREEN = "\x1b[?1049l"
SLOW_TO_LOAD = """
import os, sys
from newsies_solo.cli.main import main
from newsies_solo.scenario.loading import loader

def when_told(*arguments, load=loader.load_folder):
    os.write(1, b"loading")
    open(os.environ["GO_ON"]).read()
    return load(*arguments)

loader.load_folder = when_told
sys.exit(main())
"""


class Terminal:
    def __init__(self, arguments, stdin=None, **environment):
        self.outer, self.inner = os.openpty()
        termios.tcsetwinsize(self.inner, (40, 120))
        self.modes = termios.tcgetattr(self.inner)
        self.output = b""
        self.process = subprocess.Popen(
            [sys.executable, *map(str, arguments)],
            stdin=self.inner if stdin is None else stdin,
            stdout=self.inner,
            stderr=self.inner,
            env=os.environ | WINDOW | environment,
            start_new_session=True,
        )

    def wait_for(self, words):
        while words.encode() not in self.output:
            assert select.select([self.outer], [], [], PATIENCE)[0], self.output[-500:]
            self.output += os.read(self.outer, 65536)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.inner)
        if self.outer is not None:
            os.close(self.outer)

    def left_sane(self, last_words):
        self.wait_for(last_words)
        self.process.wait(PATIENCE)
        text = self.output.decode(errors="replace")
        assert termios.tcgetattr(self.inner) == self.modes
        assert "Traceback" not in text
        return text.rpartition(LEAVES_THE_APP_SCREEN)[2] if LEAVES_THE_APP_SCREEN in text else ""


@pytest.fixture
def start(kite, store):
    terminals = []

    def start(stdin=None, options=None, **environment):
        arguments = ["-c", PROGRAM, kite.folder, store.folder]
        if options is not None:
            arguments = ["-m", "newsies_solo", "play", kite.folder, "--hero", "danny", *options]
        terminals.append(Terminal(arguments, stdin, **environment))
        terminals[-1].wait_for("Wait a little")
        return terminals[-1]

    yield start
    for terminal in terminals:
        terminal.close()


def test_the_first_page_is_drawn_whole(start):
    first_move = re.search(rb"\x1b\[\d+;\d+H", start().output)
    assert first_move[0] == b"\x1b[1;1H"


def test_keys_that_arrive_with_ctrl_c_are_played_first(start, store):
    terminal = start()
    os.write(terminal.outer, b"11\x03")
    assert "left lost_kite-1" in terminal.left_sane("left lost_kite-1")
    assert terminal.process.returncode == 0
    assert store.find().save.decisions == 2


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_exits_cleanly(start, number):
    terminal = start()
    terminal.process.send_signal(number)
    assert "left lost_kite-1" in terminal.left_sane("left lost_kite-1")
    assert terminal.process.returncode == 0


@pytest.mark.parametrize("how", ["ctrl+c", "signal"])
def test_an_answer_that_never_ends_can_be_left(start, store, how):
    terminal = start(ENDLESS="yes")
    os.write(terminal.outer, b"1")
    terminal.wait_for("thinking")
    if how == "signal":
        terminal.process.terminate()
    else:
        os.write(terminal.outer, b"\x03")
    assert "left lost_kite-1" in terminal.left_sane("left lost_kite-1")
    assert (terminal.process.returncode, store.find().save.decisions) == (0, 0)


def test_a_latin_1_terminal_without_color_gets_only_what_it_can_show(start):
    terminal = start(options=[], NO_COLOR="1", PYTHONIOENCODING="latin-1")
    os.write(terminal.outer, "é\x1bOPs".encode("latin-1"))
    terminal.wait_for("What is this")
    os.write(terminal.outer, b"\x03")
    terminal.left_sane("Saved.")
    assert b"=======" in terminal.output
    assert b"\\u25" not in terminal.output
    codes = b";".join(re.findall(rb"\x1b\[([\d;]*)m", terminal.output)).split(b";")
    assert set(codes) <= {b"0", b"1", b"2", b"3", b"4", b"7", b"39", b"49"}


def test_ctrl_z_gives_the_terminal_back_and_with_no_shell_takes_it_again(start):
    terminal = start()
    os.write(terminal.outer, b"\x1a")
    terminal.wait_for(LEAVES_THE_APP_SCREEN)
    terminal.output = terminal.output.partition(LEAVES_THE_APP_SCREEN.encode())[2]
    terminal.wait_for("Wait a little")
    os.write(terminal.outer, b"q")
    assert "left lost_kite-1" in terminal.left_sane("left lost_kite-1")


def test_plain_mode_edits_and_recalls_lines_and_restores_the_terminal(start):
    pytest.importorskip("readline")
    terminal = start(options=["--plain"], INPUTRC=os.devnull)
    for keys in (b"edger\x01l\r", b"\x1b[A\r"):
        terminal.wait_for("> ")
        terminal.output = b""
        os.write(terminal.outer, keys)
        terminal.wait_for("In hand")
    terminal.wait_for("> ")
    terminal.process.terminate()
    # readline sleeps through a signal that comes between its prompt and its wait, until a key.
    os.write(terminal.outer, b"\r")
    terminal.left_sane("Saved.")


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


def test_a_crash_is_raised_again_with_nothing_printed(start, store):
    terminal = start()
    os.write(terminal.outer, b"u")
    after = terminal.left_sane("lost_kite-1.")
    assert f"The run is safe in {store.find().folder}." in after
    assert "ZeroDivisionError" not in terminal.output.decode()
    assert terminal.process.returncode == 1


@pytest.fixture
def loading(store, tmp_path):
    """A game that has shown its masthead, and loads no further until `go_on` is called."""
    terminals, gate = [], tmp_path / "gate"
    os.mkfifo(gate)

    def loading(folder):
        command = ["play", folder, "--hero", "danny", "--saves-dir", store.folder]
        terminals.append(terminal := Terminal(["-c", SLOW_TO_LOAD, *command], GO_ON=str(gate)))
        terminal.wait_for("loading")
        terminal.go_on = lambda: gate.write_text("")
        assert "═══" in terminal.output.decode()
        return terminal

    yield loading
    for terminal in terminals:
        terminal.close()


def test_keys_typed_while_the_game_loads_are_played_and_not_echoed(loading, kite, store):
    terminal = loading(kite.folder)
    os.write(terminal.outer, b"1\r\x11")
    terminal.go_on()
    assert "Saved." in terminal.left_sane("Saved.")
    assert store.find().save.decisions == 2
    assert b"loading\x1b" in terminal.output
    assert terminal.output.count(b"\x1b[?1049h") == 1


def test_a_broken_scenario_is_reported_on_the_ordinary_screen(loading, tmp_path):
    terminal = loading(write(tmp_path / "broken", more="oops = 1"))
    terminal.go_on()
    after = terminal.left_sane("oops")
    assert after.startswith("\x1b[?25hnewsies-solo: ")
    assert terminal.process.returncode == 1


def test_a_signal_while_the_game_loads_leaves_the_terminal_as_it_was(loading, kite):
    terminal = loading(kite.folder)
    terminal.process.terminate()
    assert terminal.left_sane("\x1b[?25h") == "\x1b[?25h"
