"""Loads the stories that a run can lead into while the player reads, so that no key waits."""

import sys
from contextlib import suppress

from newsies_solo.errors import NewsiesError
from newsies_solo.scenario.loading.library import Library

_TURN = 0.0002
"""Seconds. A key waits so long for the interpreter after each system call, of which it has many."""
_MOST_INSTALLED = 3
"""Any other, like an episode, is loaded when it is wanted, by a loader that these have warmed."""


def read_ahead(library: Library, playing: str) -> None:
    """For a thread of its own. The city leads into every adventure, and each of them into it."""
    if playing == library.city:
        installed = [name for name in library.adventures if name in library.installed]
        names = [name for name in library.games if name != playing]
        names += installed[:_MOST_INSTALLED] + library.episodes[:1]
    else:
        names = [library.city]
    usual_turn = sys.getswitchinterval()
    sys.setswitchinterval(_TURN)
    try:
        for name in names:
            with suppress(NewsiesError):  # The game will say so, if it ever gets there.
                library.scenario(name)
    finally:
        sys.setswitchinterval(usual_turn)
