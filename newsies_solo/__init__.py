"""An automated game master for Newsies & Pickpockets. Only the names in __all__ are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from newsies_solo.errors import NewsiesError

if TYPE_CHECKING:
    from newsies_solo.gm.game import Game
    from newsies_solo.scenario.loading.library import load_scenario
    from newsies_solo.wording.narrator import narrate

__all__ = ["Game", "NewsiesError", "load_scenario", "narrate"]

# Imported at first use, so that the command line starts quickly.
_HOMES = {
    "Game": "gm.game",
    "load_scenario": "scenario.loading.library",
    "narrate": "wording.narrator",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
