"""The world that docs/worlds.md builds, and the words that must not be seen in it."""

import re

from tests.samples import ROOT

PAGE = (ROOT / "docs" / "worlds.md").read_text("utf-8")
WORLD, MAP, STORY = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
OF_NEW_PARIS = (
    r"(?i)\b(?:new paris|paris|cents?|dollars?|lodge|harbor|danny|mary|expanses|onhattan|star"
    r"|newsies?|papers sold|the city|elevated|P A R I S)\b|[$¢]"
)


def write_the_goat(parent, world="", story="", *edits):
    """`world` goes at the head of [world], and `story` at the end. An edit is (old, new)."""
    folder = parent / "goat"
    folder.mkdir(exist_ok=True)
    files = {
        "world.toml": WORLD.replace("[world]\n", f"[world]\n{world}\n") + MAP,
        "scenario.toml": f"{STORY}\n{story}",
    }
    for old, new in edits:
        assert any(old in text for text in files.values()), old
        files = {name: text.replace(old, new) for name, text in files.items()}
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    return folder
