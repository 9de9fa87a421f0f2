import re
import shutil
import sys
from xml.etree import ElementTree

import pytest

from tests.samples import ERRAND, cli, edited, write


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


@pytest.fixture
def dot(tmp_path, monkeypatch):
    """Leaves Graphviz off the PATH, until it is given a shell script to stand in for it."""
    monkeypatch.setenv("PATH", str(tmp_path))

    def stand_in(script):
        if sys.platform == "win32":
            pytest.skip("It needs a POSIX shell.")
        (tmp_path / "dot").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "dot").chmod(0o755)

    return stand_in


@pytest.mark.parametrize("kind", ["svg", "png", "pdf"])
def test_a_picture_is_what_graphviz_makes_of_the_map(errand, tmp_path, dot, kind):
    dot('read first; echo "$1 $first"')
    assert cli("map", errand, "-o", tmp_path / f"m.{kind.upper()}").status == 0
    assert (tmp_path / f"m.{kind.upper()}").read_text().startswith(f"-T{kind} digraph")


@pytest.mark.parametrize(
    ("script", "options", "said"),
    [
        ("", [], "needs Graphviz"),
        ("echo half; echo no memory >&2; exit 1", [], "dot failed: no memory"),
        ("echo svg", ["--format", "mermaid"], "does not hold mermaid"),
        ("echo svg", ["--act", "mornin"], "'morning'"),
        ("echo svg", ["--bot", "carefull"], "'careful'"),
    ],
)
def test_a_picture_that_cannot_be_drawn_spares_the_old_one(errand, dot, script, options, said):
    if script:
        dot(script)
    (errand / "map.svg").write_text("old")
    ran = cli("map", errand, "-o", errand / "map.svg", *options)
    assert (ran.status, said in ran.err, (errand / "map.svg").read_text()) == (1, True, "old")


@pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed.")
def test_an_authors_words_stay_text_in_the_svg(tmp_path):
    words = r'<script>"a" &lt; --> \N \ é</script>'
    text = ERRAND
    for title in ('"The Errand"', '"Morning"', '"Inside"'):
        text = edited(title, f"'{words}'", text)
    svg = ElementTree.fromstring(cli("map", write(tmp_path / "e", text), "--format", "svg").out)
    lettering = [one.text for one in svg.findall(".//{*}text")]
    assert sum(words in one for one in lettering) == 3
    assert svg.findall(".//{*}script") == []


def test_one_act_has_its_ways_in_and_out_and_nothing_further(tmp_path):
    night = """act = "night"
acts.night = { title = "Night", start = "hall" }
scenes.hall = { goto = "stairs" }
scenes.stairs = { end = "inside" }
"""
    folder = write(tmp_path / "e", edited('end = "inside"', 'goto = "hall"'), night=night)
    out = cli("map", folder, "--act", "night", "--format", "dot").out
    boxes = re.findall(r'label="(.*?)", shape', out)
    assert boxes == ["door, in morning", "hall", "stairs", "inside: Inside (won)"]
    assert out.count(" -> ") == 3


@pytest.mark.parametrize("language", ["mermaid", "dot"])
def test_shading_marks_what_the_bot_never_reaches_and_has_a_legend(tmp_path, language):
    folder = write(tmp_path / "e", ERRAND + "[scenes.attic]\nend = 'home'")
    out = cli("map", folder, "--shade", "--runs", "3", "--format", language).out
    assert '"gate"' in out
    assert "Reached by the random bot, in 3 runs" in out
    attic = re.search(r"(n\d+).*attic \(never\)", out)[1]
    assert re.search(rf"{attic} .*#444444", out)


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
