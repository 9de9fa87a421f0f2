"""What `check` says of a small scenario that opens at `start`, and has the ending `done`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from newsies_solo.scenario.analysis.lint import check_folder
from tests.support import write_scenario


def findings(body, name="trial"):
    with TemporaryDirectory() as parent:
        return check_folder(write_scenario(Path(parent) / name, body))


def warnings(body):
    """Each as 'keys: message'. The scene `rest` need not be used."""
    found = findings(body)
    assert found.errors == []
    return [one.explained for one in found.warnings if one.path != ("scenes", "rest")]
