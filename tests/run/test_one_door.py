"""A front end has a run's prompts and views, and never the game, a scenario or the world.

Of a world it has only the look, which every view carries.
"""

import ast
import re

import pytest

from tests.samples import ROOT

PACKAGE = ROOT / "newsies_solo"
AUTHORS_TOOLS = (
    "cli/authoring.py",
    "cli/mapping.py",
    "cli/sharing.py",
    "cli/publishing.py",
    "cli/simulating.py",
)
"""These are for looking behind the screen."""
PRELOADERS = ("cli/checking_aside.py", "tui/read_ahead.py")
"""These load a scenario early, and look at nothing in it."""
FILES = [
    name
    for package in ("tui", "plain", "web/door", "cli")
    for file in sorted((PACKAGE / package).rglob("*.py"))
    if (name := file.relative_to(PACKAGE).as_posix()) not in AUTHORS_TOOLS + PRELOADERS
]
BENEATH_THE_RUN = re.compile(r"newsies_solo\.(gm|scenario|world)\b")
OPEN_TO_ALL = re.compile(
    r"newsies_solo\.(gm\.(\w+\.)?view\.([A-Z]\w+)|gm\.model\.prompts\.\w+"
    r"|world\.look\.\w+|scenario\.loading\.glimpse\.masthead_of"
    r"|scenario\.language\.(grammar|spacing|styled)\.\w+|scenario\.loading\.library\.(Library|SHIPPED))"
)
LIVE = {"game", "scenario", "world", "checkpoint"}
ONLY_NAMES = {"args.scenario", "run.origin.scenario"}


def imported(node):
    if isinstance(node, ast.ImportFrom):
        return [f"{node.module}.{alias.name}" for alias in node.names]
    return [alias.name for alias in node.names] if isinstance(node, ast.Import) else []


def trespasses(source):
    found = []
    for node in ast.walk(ast.parse(source)):
        names = [name for name in imported(node) if BENEATH_THE_RUN.match(name)]
        found += [name for name in names if not OPEN_TO_ALL.fullmatch(name)]
        if isinstance(node, ast.Attribute) and node.attr in LIVE:
            found.append(ast.unparse(node))
    return [one for one in found if one not in ONLY_NAMES]


def test_no_front_end_reaches_beneath_the_run():
    found = {name: trespasses((PACKAGE / name).read_text("utf-8")) for name in FILES}
    assert {name: what for name, what in found.items() if what} == {}


@pytest.mark.parametrize(
    "source",
    [
        "self.run.game.view()",
        "from newsies_solo.gm.model.person import Person",
        "from newsies_solo.gm.view import view_of",
        "from newsies_solo.world import new_paris",
        "import newsies_solo.scenario.format.scenario",
    ],
)
def test_reaching_beneath_it_is_noticed(source):
    assert trespasses(source)
