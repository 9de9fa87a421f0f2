"""The real program, killed at random moments."""

import os
import signal
import subprocess
import sys
import time
from random import Random

import pytest

from newsies_solo.cli.main import main
from newsies_solo.wording.entries import Kind
from tests.samples import resume_run, start_run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and signals")


def knocks(run):
    return run.game.state.progress["errand"].variables.get("knocks", 0)


def knock_until_killed(delay):
    """Forks the program, to spare it 60 starts. Returns how many knocks it had shown."""
    (typed, typing), (reading, printed) = os.pipe(), os.pipe()
    os.write(typing, b"1\n" * 200)
    if (child := os.fork()) == 0:
        try:
            sys.stdin, sys.stdout = os.fdopen(typed), os.fdopen(printed, "w")
            main(["resume"])
        finally:
            os._exit(1)
    os.close(printed)
    with os.fdopen(reading) as out:
        shown = ""
        while "What do you do?" not in shown:
            shown += (line := out.readline())
            assert line, shown
        time.sleep(delay)
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        count = out.read().count("Nobody comes")
    os.close(typed)
    os.close(typing)
    return count


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_60_kills_lose_at_most_the_answer_in_flight(saves, errand):
    start_run(saves, errand).close()
    luck, before = Random(1), 0
    for _ in range(60):
        shown = knock_until_killed(luck.random() * 0.02)
        run = resume_run(saves)
        run.close()
        assert knocks(run) - before in (shown, shown + 1)
        assert [one.kind for one in run.opening].count(Kind.NOTICE) == 1
        before = knocks(run)
    assert sum("Nobody comes" in one.text for one in run.journal()) == before > 0


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_in_plain_mode_leaves_a_good_save_and_no_traceback(saves, errand, sent):
    command = [sys.executable, "-m", "newsies_solo", "play", errand, "--hero", "fred"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as game:
        print("1", file=game.stdin, flush=True)
        while "Nobody comes" not in (line := game.stdout.readline()):
            assert line
        game.send_signal(sent)
        game.wait(20)
        assert game.stderr.read() == ""
    assert knocks(resume_run(saves)) == 1
