"""Small scenarios and ways of driving the program, for tests above the game master."""

import io
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from newsies_solo.cli.main import main
from newsies_solo.run.launch import NewGame
from newsies_solo.run.run import Run
from newsies_solo.scenario.loading.library import load_scenario
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore

ROOT = Path(__file__).parent.parent

# The line numbers of this text are asserted on.
ERRAND = """format = 1
title = "The Errand"
start = { scene = "gate", at = 1900-05-01 10:00:00, weather = "warm" }
act = "morning"

[acts.morning]
title = "Morning"
start = "gate"

[variables]
knocks = 0

[cast.rufus]
name = "Rufus"
like = "bully"

[rumors.dog]
grade = "C"
text = "There is a dog."

[scenes.gate]
text = "A gate. [if knocks > 0] You have knocked {knocks} times."

[[scenes.gate.choices]]
id = "knock"
label = "Knock"
add = { knocks = 1 }
minutes = 1
text = "Nobody comes, {hero.name}."

[[scenes.gate.choices]]
id = "climb"
label = "Climb"
check = { skill = "athletics", tn = 17, retry = "fresh" }
success = { text = "Over.", goto = "yard" }
failure = { text = "Not over." }

[[scenes.gate.choices]]
id = "round"
label = "Go round"
goto = "yard"

[scenes.yard]
text = "A yard, with Rufus in it."

[scenes.yard.fight]
fighters = { who = "rufus", wants = "drive_off" }
won = { goto = "door" }
fled = { end = "home" }
lost = { goto = "door" }

[scenes.door]
text = "A door."
choices = [
    { id = "in", label = "Go in", end = "inside" },
    { id = "off", label = "Go home", end = "home" },
]

[endings.inside]
title = "Inside"
won = true

[endings.home]
title = "Home"
won = false
"""


def write(folder, text=ERRAND, **more):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in {"scenario": text, **more}.items():
        data = content if isinstance(content, bytes) else content.encode()
        (folder / f"{name}.toml").write_bytes(data)
    return folder


def edited(old, new, text=ERRAND):
    assert old in text
    return text.replace(old, new)


def start_run(saves, scenario_folder, hero="danny", seed=1, **more):
    store = RunStore(saves)
    return NewGame(load_scenario(scenario_folder), hero, seed, **more).start(store, Profile(saves))


def resume_run(saves, name=None):
    store = RunStore(saves)
    return Run.resume(store, Profile(saves), store.find(name))


def texts(entries):
    return " ".join(entry.text for entry in entries)


def any_answer(prompt, luck: Random):
    options = prompt.open_options
    if prompt.numbers:
        return str(prompt.numbers[0])
    return options[int(luck.random() * len(options))].id if options else ""


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def cli(*words, typed=""):
    out, err = io.StringIO(), io.StringIO()
    with patch("sys.stdin", io.StringIO(typed)), redirect_stdout(out), redirect_stderr(err):
        try:
            status = main([str(word) for word in words])
        except SystemExit as leaving:
            status = leaving.code
    return Ran(status, out.getvalue(), err.getvalue())
