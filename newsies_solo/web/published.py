"""The door of a published site, as its worker opens it. `publishing/` lays these folders out."""

import gc
import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from newsies_solo.web.door.door import Door

LISTED = "scenarios/listed.txt"
"""In the package: the ids that the title page shows."""


def open_door(saves: str) -> "Door":
    package = Path(__file__).parents[1]
    os.environ["XDG_CACHE_HOME"] = str(package.parent / "cache")
    os.environ["NEWSIES_SOLO_ADVENTURES"] = str(package.parent / "adventures")
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
    # Nearly all that is made at the start is kept, so looking for garbage only wastes time.
    gc.set_threshold(50_000)
    gc.disable()
    from newsies_solo.storage.run_store import RunStore
    from newsies_solo.web.door.door import Door

    gc.freeze()
    gc.enable()
    return Door(RunStore(saves), (package / LISTED).read_text("utf-8").split("\n"))
