import re

import pytest

from newsies_solo.scenario.analysis.lint import check_folder
from tests.samples import ROOT
from tests.support import write_scenario

SOUND = """house_rules = "ranks"
factions.gang = { name = "the Rats", ranks = ["Tagalong", "Lookout"], rivals = "paper" }
factions.paper = { name = "the Courier", ranks = "Runner" }
perks.cab = { faction = "gang", rank = 2, text = "a cab", wait = 2 }
[scenes.start]
choices = [
    { id = "steal", label = "Steal", tasks = { gang = 1 } },
    { id = "cab", label = "Cab", use_perk = "cab", when = "rank.gang > 1", goto = "rest" },
]
"""


def remarks(tmp_path, body):
    found = check_folder(write_scenario(tmp_path / "trial", body))
    return [one.message for one in found.errors + found.warnings]


def test_a_sound_one_and_the_manuals_example_pass(tmp_path):
    assert remarks(tmp_path, SOUND) == []
    page = (ROOT / "docs/house-rules/ranks.md").read_text("utf-8")
    example = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)[0].replace("wharf", "start")
    way_out = '[[scenes.start.choices]]\nid = "go"\nlabel = "Go"\ngoto = "rest"\n'
    assert remarks(tmp_path, f'house_rules = "ranks"\n{example}{way_out}') == []


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('house_rules = "ranks"', "", 'Add "ranks" to `house_rules`'),
        ("{ gang = 1 }", "{ gnag = 1 }", "Did you mean 'gang'"),
        ('rivals = "paper"', 'rivals = "gang"', "cannot be its own rival"),
        ("rank = 2", "rank = 3", "The highest rank of 'gang' is 2."),
        ("tasks = { gang = 1 }", "promote = { paper = 2 }", "highest rank of 'paper' is 1."),
        ('"Runner" }', '"Runner", start = 2 }', "the highest here is 1"),
        ('"Runner" }', str(list("abcdefghijk")) + "}", "from 1 to 10 titles"),
        ("tasks = { gang = 1 }", 'make_safe = "gang", one_die = 4', "beside a roll"),
        ("rank.gang > 1", "rank.gang > 2", "runs from 0 to 2"),
        ("{ gang = 1 }", "{ gang = 1, paper = -1 }", "lost twice"),
        (', rivals = "paper"', "", "No beat has `tasks` for this faction"),
        ('use_perk = "cab", ', "", "its `wait` never begins"),
        ("perks.cab", 'perks.x = { faction = "gang", rank = 1, text = "x" }\nperks.cab', "nothing"),
        ("tasks = { gang = 1 }", 'make_safe = "gang"', "depends on the hero's rank"),
    ],
)
def test_mistakes_are_named(tmp_path, old, new, said):
    assert said in " ".join(remarks(tmp_path, SOUND.replace(old, new)))
