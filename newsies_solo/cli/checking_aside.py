"""On a first launch, a second process checks the scenario while this one imports the app.

The two meet only in the cache. If that fails, the scenario is loaded as it would have been anyway,
and so any fault in it is reported in the usual way. POSIX only.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from newsies_solo.scenario.loading.cache import is_wanted
from newsies_solo.scenario.loading.library import players_library


@contextmanager
def checking_aside(scenario: str) -> Iterator[None]:
    """Waits at its end. Raises NewsiesError if there is no such scenario."""
    library = players_library()
    folder, child = library.find(scenario), None
    if is_wanted(folder):
        with suppress(OSError):
            child = os.fork()
    if child == 0:
        try:
            _ = library.load(folder)  # Held, because freeing it would keep the game waiting.
        finally:
            os._exit(0)
    yield
    if child:
        with suppress(ChildProcessError):  # Whoever started us may have had children go unwatched.
            os.waitpid(child, 0)
