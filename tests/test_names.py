import re
from collections import Counter

from tests.samples import ROOT


def test_no_two_classes_share_a_name():
    files = (ROOT / "newsies_solo").rglob("*.py")
    source = "\n".join(file.read_text("utf-8") for file in files)
    names = Counter(re.findall(r"\nclass (\w+)", source))
    assert names["Game"]
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []
