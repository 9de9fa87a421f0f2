"""Where scenarios are kept. It imports next to nothing, since the first paint needs it."""

import os
from pathlib import Path

from newsies_solo.errors import NewsiesError

MANIFEST = "scenario.toml"
NESTED = "city"
"""The subfolder in which an adventure may carry an add-on."""
EPISODES = "episodes"
"""The subfolder in which the city keeps its own short adventures."""
ADVENTURES_VARIABLE = "NEWSIES_SOLO_ADVENTURES"
_PACKAGE = Path(__file__).resolve().parents[2]


def checkout() -> Path | None:
    """The source checkout that this program runs from, if it is not an installed copy."""
    return None if (_PACKAGE / "scenarios").is_dir() else _PACKAGE.parent


def adventures_folder() -> Path:
    """Where installed scenarios live. It need not exist yet. Raises NewsiesError."""
    # Not at the top: the masthead of a shipped scenario is shown without it.
    import platformdirs

    try:
        if named := os.environ.get(ADVENTURES_VARIABLE):
            return Path(named).expanduser().absolute()
        return platformdirs.user_data_path("newsies-solo", appauthor=False) / "adventures"
    except RuntimeError:
        raise NewsiesError(
            f"There is no home folder to keep adventures in. Name one with {ADVENTURES_VARIABLE}."
        ) from None


SHIPPED_FOLDER = (checkout() or _PACKAGE) / "scenarios"
