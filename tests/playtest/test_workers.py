"""No way of ending a simulation leaves it, or a worker, running."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from newsies_solo.errors import NewsiesError
from newsies_solo.playtest.workers import in_order

ENDLESS = """
import os
from contextlib import closing
from newsies_solo.playtest.workers import in_order

def work(_):
    os.write(1, b"working\\n")
    while True:
        pass

if __name__ == "__main__":
    try:
        with closing(in_order(work, range(9), 2)) as results:
            list(results)
    except KeyboardInterrupt:
        raise SystemExit(130)
"""


def test_results_keep_the_order_of_their_jobs():
    assert list(in_order(abs, range(0, -20, -1), 2)) == list(range(20))


def test_a_worker_that_dies_is_an_error():
    with pytest.raises(NewsiesError, match="worker process was killed"):
        list(in_order(os._exit, [9, 9, 9], 2))


@pytest.mark.skipif(sys.platform == "win32", reason="It sends POSIX signals.")
@pytest.mark.parametrize(
    ("name", "send", "status"), [("SIGINT", "killpg", 130), ("SIGTERM", "kill", -15)]
)
def test_a_signal_ends_the_workers_in_the_middle_of_a_job(tmp_path, request, name, send, status):
    (script := tmp_path / "endless.py").write_text(ENDLESS)
    parent = subprocess.Popen(
        [sys.executable, script],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": str(request.config.rootpath)},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        assert [parent.stdout.readline() for _ in range(2)] == [b"working\n"] * 2
        getattr(os, send)(parent.pid, getattr(signal, name))
        # The pipes close only when the last worker that shares them has gone.
        assert parent.communicate(timeout=60) == (b"", b"")
        assert parent.returncode == status
    finally:
        with suppress(ProcessLookupError):
            os.killpg(parent.pid, signal.SIGKILL)
