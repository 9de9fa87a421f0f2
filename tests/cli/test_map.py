import re

import pytest

from tests.samples import ERRAND, cli, write


def within_mermaids_limits(text):
    drawn = set(re.findall(r"^    (n\d+)", text, re.MULTILINE))
    edges = re.findall(r"^  (n\d+) -.* (n\d+)$", text, re.MULTILINE)
    joined = {node for edge in edges for node in edge}
    return 0 < len(edges) <= 500 and len(text) <= 50_000 and joined <= drawn


@pytest.mark.parametrize(
    ("name", "opening", "last"),
    [
        ("map.mmd", "flowchart TD", "  classDef lost fill:#fdd,color:#000"),
        ("map.GV", "digraph", "}"),
        ("map.md", "```mermaid\nflowchart TD", "```"),
    ],
)
def test_a_map_is_written_as_its_file_ends(errand, tmp_path, name, opening, last):
    assert cli("map", errand, "-o", tmp_path / name).err == ""
    written = (tmp_path / name).read_text("utf-8")
    assert written.startswith(opening)
    assert written.splitlines()[-1] == last


def test_no_text_is_written_under_the_name_of_a_picture(errand, tmp_path):
    ran = cli("map", errand, "-o", tmp_path / "map.svg")
    assert ran.status == 1
    assert "dot -Tsvg" in ran.err
    assert not (tmp_path / "map.svg").exists()


def test_an_ending_that_promises_something_else_gets_a_note(errand, tmp_path):
    ran = cli("map", errand, "-o", tmp_path / "m.html")
    assert (ran.status, "Mermaid source" in ran.err) == (0, True)


def test_the_city_is_drawn_a_file_to_a_box():
    ran = cli("map", "streets")
    assert within_mermaids_limits(ran.out)
    assert re.search(r"core_lodge.toml \(\d+ scenes\)", ran.out)
    assert "--format dot" in ran.err


def test_one_long_file_is_drawn_several_scenes_to_a_box_but_whole_in_dot(tmp_path):
    chain = "".join(f"[scenes.s{n}]\ngoto = 's{(n + 1) % 600}'\n" for n in range(600))
    folder = write(tmp_path / "s", ERRAND + chain)
    assert within_mermaids_limits(cli("map", folder).out)
    assert cli("map", folder, "--format", "dot").out.count(" -> ") > 600
