"""The settings that the game keeps. The theme and the size of the type are each browser's own."""

from dataclasses import dataclass
from typing import Literal

from newsies_solo.errors import NewsiesError, unknown
from newsies_solo.run.run import Run
from newsies_solo.web.door.open_runs import OpenRuns
from newsies_solo.web.door.playing import InPlay, in_play
from newsies_solo.web.door.requests import AskForSettings
from newsies_solo.wording.entries import Entry
from newsies_solo.wording.settings import SWITCHES


@dataclass
class Switch:
    name: str
    label: str
    on: bool


@dataclass
class Switchboard:
    switches: list[Switch]
    play: InPlay | None
    """The run after a change, which may have changed its question."""
    reply: Literal["settings"] = "settings"


def settings(runs: OpenRuns, request: AskForSettings) -> Switchboard:
    """Raises NewsiesError."""
    run, play = runs.called(request.run) if request.run else None, None
    if request.name is not None:
        told = _change(runs, run, request.name, on=request.on)
        play = in_play(runs, run, told) if run else None
    shown = runs.profile.settings.model_dump() | (run.options if run else {})
    return Switchboard([Switch(name, label, shown[name]) for name, label in SWITCHES.items()], play)


def _change(runs: OpenRuns, run: Run | None, name: str, *, on: bool) -> list[Entry]:
    if name not in SWITCHES:
        raise NewsiesError(unknown("setting", name, SWITCHES))
    setattr(runs.profile.settings, name, on)
    runs.profile.save_settings()
    return run.set_option(name, on=on) if run and name in run.options else []
