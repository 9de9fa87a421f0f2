"""The Nachtberg starter, as a small scenario to test with."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.scenario.loading.loader import load_folder
from newsies_solo.scenario.loading.starter import write_starter

NEWSIES_WORDS = r"(?i)\b(?:chits?|cents?|New Paris|newsies?|pack|child|children|Swell)\b(?!-)|[$¢]"


def write_the_bell(folder, old="", new=""):
    """Returns the folder. Its first `old` is replaced."""
    file = write_starter(folder, RuleSet.NACHTBERG)
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")
    return folder


@cache
def the_bell(old="", new=""):
    with TemporaryDirectory() as parent:
        return load_folder(write_the_bell(Path(parent) / "bell", old, new))
