"""Work shared among processes, none of which outlives the one that asked for it."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import TypeVar

from newsies_solo.errors import NewsiesError

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")


def in_order(
    work: Callable[[_Job], _Result], jobs: Iterable[_Job], processes: int
) -> Generator[_Result, None, None]:
    """Closing it stops the workers at once, even in the middle of a job."""
    dismissal, dismiss = multiprocessing.Pipe(duplex=False)
    with (
        dismissal,
        dismiss,
        ProcessPoolExecutor(processes, initializer=_begin_work, initargs=(dismissal,)) as pool,
    ):
        try:
            # Not pool.map: on Python 3.11 the jobs that it cancels crash a pool that then breaks.
            waiting = deque(pool.submit(work, job) for job in jobs)
            while waiting:
                yield waiting.popleft().result()
        except BrokenProcessPool:
            raise NewsiesError(
                "A worker process was killed, perhaps for want of memory. Try fewer --jobs."
            ) from None
        except BaseException:
            dismiss.send(None)
            raise


def _begin_work(dismissal: Connection) -> None:
    # Ctrl+C reaches the whole group, and is the parent's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_stop_when_unwanted, args=(dismissal,), daemon=True).start()


def _stop_when_unwanted(dismissal: Connection) -> None:
    parent = multiprocessing.parent_process()
    assert parent
    wait([dismissal, parent.sentinel])
    os._exit(1)
