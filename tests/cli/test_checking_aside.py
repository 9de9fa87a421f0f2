import os

import pytest

from newsies_solo.cli.checking_aside import checking_aside
from newsies_solo.scenario.loading import cache, loader
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.scenario.problems import ScenarioError
from tests.samples import write

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="POSIX only")


@pytest.fixture(autouse=True)
def _all_are_worth_keeping(monkeypatch):
    monkeypatch.setattr(cache, "WORTH_KEEPING", 0)


def test_what_was_checked_aside_is_not_read_again(tmp_path, monkeypatch):
    folder = write(tmp_path / "errand")
    with checking_aside(str(folder)):
        monkeypatch.setattr(loader, "load_folder", None)
    assert SHIPPED.load(folder).title == "The Errand"


def test_a_fault_is_left_for_the_game_to_report(tmp_path, capfd):
    folder = write(tmp_path / "errand", more="oops = 1")
    with checking_aside(str(folder)):
        pass
    assert capfd.readouterr() == ("", "")
    with pytest.raises(ScenarioError, match="oops"):
        SHIPPED.load(folder)
