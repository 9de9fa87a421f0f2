import pytest

from newsies_solo.scenario.loading.library import Library
from newsies_solo.tui.read_ahead import read_ahead
from tests.samples import write


@pytest.mark.parametrize(("playing", "read"), [("errand", ["town"]), ("town", ["errand"])])
def test_what_a_run_leads_into_is_read_and_a_broken_story_passed_over(tmp_path, playing, read):
    write(tmp_path / "broken", more="oops = 1")
    manifests = {name: write(tmp_path / name) / "scenario.toml" for name in ("errand", "town")}
    library = Library.under(tmp_path, city="town")
    read_ahead(library, playing)
    for name in read:
        manifests[name].unlink()
        assert library.scenario(name).id == name
