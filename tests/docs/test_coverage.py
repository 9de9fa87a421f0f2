import re

from tests.samples import ROOT

PAGE = (ROOT / "docs" / "coverage.md").read_text("utf-8")
# The last numbered section of each chapter. The eleventh has none.
LAST = {1: 3, 2: 8, 3: 9, 4: 4, 5: 7, 6: 9, 7: 3, 8: 2, 9: 3, 10: 3, 12: 3, 13: 9, 14: 3}


def test_every_test_that_is_named_exists():
    named = re.findall(r"`([^`:]+)::([^`]+)`", PAGE)
    assert len(named) == PAGE.count("::") > 0
    for file, name in named:
        assert f"def {name}(" in (ROOT / "tests" / file).read_text("utf-8"), (file, name)


def test_every_section_has_a_row():
    cells = " ".join(re.findall(r"^\| (\d[^|]*)\|", PAGE, re.MULTILINE))
    sections = {f"{chapter}.{n}" for chapter, last in LAST.items() for n in range(1, last + 1)}
    assert set(re.findall(r"(?<![\d.])\d+(?:\.\d+)?", cells)) == sections | {"11"}


def test_the_tables_of_the_rules_fit_a_small_terminal():
    rules = (ROOT / "docs" / "rules.md").read_text("utf-8")
    for table in re.findall(r"(?:^\|.*\n)+", rules[rules.index("## The city") :], re.MULTILINE):
        rows = [line.replace("`", "").split("|")[1:-1] for line in table.splitlines()]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        assert sum(widths) + len(widths) + 1 <= 76, table
