"""What an author is likely to have meant by a key that its table does not have."""

from newsies_solo.errors import did_you_mean
from newsies_solo.scenario.format.activities import Fight
from newsies_solo.scenario.format.beats import Beat, Choice
from newsies_solo.scenario.format.checks import Check
from newsies_solo.scenario.format.parts import Manifest, Part
from newsies_solo.scenario.format.scenes import Scene
from newsies_solo.scenario.format.tables import Table

# Our keys, and what people who have not read the reference call them.
_OTHER_WORDS = {
    "when": ("if", "condition", "requires", "require", "only_if", "show_if"),
    "goto": ("next", "go", "jump", "target", "scene", "leads_to", "destination"),
    "end": ("ending",),
    "text": ("description", "body", "prose", "story", "narration", "message"),
    "label": ("name", "title", "option", "caption"),
    "title": ("name", "heading"),
    "name": ("title", "label"),
    "choices": ("options", "menu"),
    "tn": ("difficulty", "dc", "target", "target_number"),
    "minutes": ("time", "hours", "duration"),
    "cost": ("price", "cents", "dollars"),
    "money": ("cents", "dollars"),
    "give": ("item", "items", "get"),
    "check": ("test",),
    "input": ("prompt", "input_text", "input_number", "textbox", "riddle"),
    "question": ("ask", "prompt", "text", "label"),
    "into": ("variable", "var", "set", "store", "to"),
    "answers": ("accept", "correct", "solution", "right"),
    "least": ("min", "minimum"),
    "most": ("max", "maximum"),
    "longest": ("length", "max_length"),
    "fallback": ("default", "otherwise", "else"),
    "won": ("win", "victory"),
    "variables": ("vars", "flags"),
    "cast": ("characters", "people", "npcs"),
}


def about_stopping(target: object) -> str:
    """For a move to what ink calls END or DONE, and otherwise nothing."""
    if not isinstance(target, str) or target.strip(" ->").lower() not in ("end", "done"):
        return ""
    return 'To finish the story, write end = "ENDING", and define it under [endings.ENDING].'


def key_hint(key: str, table: type[Table]) -> str:
    """A sentence with a leading space, or nothing."""
    keys = table.declared
    if issubclass(table, Beat) and key == "ask":
        return " It belongs on a scene, above its menu. To have an answer typed, use `input`."
    if issubclass(table, Beat) and key in Scene.declared:
        return " It belongs on a scene."
    for ours, others in _OTHER_WORDS.items():
        if key.lower() in others and ours in keys:
            return did_you_mean(ours, [ours])
    if issubclass(table, Beat):
        if key in Choice.declared:
            return " It belongs on a choice, under a header like [[scenes.NAME.choices]]."
        if key in Check.declared:
            return f" It belongs inside a check: check = {{ {key} = ... }}."
        if key in Fight.declared:
            return " It belongs in a fight, under [scenes.NAME.fight]."
    if table is Check and key in Beat.declared:
        return " It belongs beside the check, outside its { braces }."
    if issubclass(table, Part) and key == "choices":
        return " A choice's header names its scene: [[scenes.NAME.choices]]."
    if key in Manifest.declared:
        return " If it belongs to the whole file, move it above the first [header]."
    if hint := did_you_mean(key, keys):
        return hint
    return " A scene's header is like [scenes.NAME]." if issubclass(table, Part) else ""
