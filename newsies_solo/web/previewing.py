"""`serve --watch`: brings an author's edits into the run that the page is showing."""

import time

from newsies_solo.run.watch import BETWEEN_LOOKS, News, Watch
from newsies_solo.run.watched_run import WatchedRun
from newsies_solo.web.serving import PageServer


def keep_looking(server: PageServer, watch: Watch, run: WatchedRun) -> None:
    """For a thread of its own."""
    while True:
        time.sleep(BETWEEN_LOOKS)
        if news := watch.look():
            take_in(server, run, news)


def take_in(server: PageServer, run: WatchedRun, news: News) -> None:
    with server.turn:
        runs = server.door.runs
        if runs.holds(run):
            passage, notices, _ = run.take_in(news)
            runs.hold(run, showing=(passage or run.passage) + notices)
