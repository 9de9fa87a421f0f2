import ast
from collections import Counter

from tests.samples import ROOT


def test_no_two_classes_share_a_name():
    files = (ROOT / "newsies_solo").rglob("*.py")
    nodes = [node for file in files for node in ast.parse(file.read_text("utf-8")).body]
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []
