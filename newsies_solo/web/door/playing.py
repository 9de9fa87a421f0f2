"""Moves a run as the page asks, and says how it then stands."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, assert_never

from newsies_solo.errors import NewsiesError
from newsies_solo.run.passage import LONGEST_NOTE, notice
from newsies_solo.run.run import Run
from newsies_solo.run.tips import with_a_tip_on_keys
from newsies_solo.web.door import requests
from newsies_solo.web.door.open_runs import OpenRuns
from newsies_solo.web.door.question import Asked, answer_at, asked, typed_answer
from newsies_solo.web.door.reading import Tab, tabs_of
from newsies_solo.web.door.standing import AtAGlance, Nameplate, at_a_glance, nameplate
from newsies_solo.web.door.type_set import Paragraph, paragraphs
from newsies_solo.wording.entries import Entry

_GONE_ON = "This run has gone on in another tab or window. Here is where it stands."


@dataclass(kw_only=True)
class InPlay:
    reply: Literal["play"] = "play"
    run: str
    position: str
    earlier: list[Paragraph] | None
    """If there is a list, the page starts over with it. `told` follows."""
    told: list[Paragraph]
    asked: Asked | None
    """None once the story has ended."""
    glance: AtAGlance
    nameplate: Nameplate
    tabs: list[Tab]
    may_walk_out: bool
    ironman: bool
    open_dice: bool
    animation: bool
    longest_note: int = LONGEST_NOTE
    trouble: str
    """Why the run is not being saved, if it is not."""
    is_watched: bool
    """The page is to keep asking for news of its author's edits."""
    faults: list[str]
    """What the author has to mend before play goes on."""


@dataclass
class NoNews:
    reply: Literal["nothing"] = "nothing"


def in_play(runs: OpenRuns, run: Run, told: Sequence[Entry], *, afresh: bool = False) -> InPlay:
    view, settings = run.view(), run.profile.settings
    return InPlay(
        run=runs.id_of(run),
        position=run.position,
        earlier=paragraphs(run.before_the_passage(told)) if afresh else None,
        told=paragraphs(told),
        asked=asked(run, run.prompt) if run.prompt else None,
        glance=at_a_glance(view),
        nameplate=nameplate(run.look, world_colors=settings.world_colors),
        tabs=tabs_of(run, view),
        may_walk_out=run.may_walk_out,
        ironman=run.origin.ironman,
        open_dice=settings.open_dice,
        animation=settings.animation,
        trouble=run.trouble,
        is_watched=run.is_watched,
        faults=[*run.errors],
    )


def opened(runs: OpenRuns, run: Run, said: str = "") -> InPlay:
    return in_play(runs, run, runs.what_to_show_first(run) + notice(said), afresh=True)


def play(runs: OpenRuns, request: requests.PlayRequest) -> InPlay | NoNews:
    """Raises NewsiesError, with the run as it was."""
    run = runs.called(request.run)
    if request.position != run.position:
        if isinstance(request, requests.AskToWrite):
            # Words are not thrown away because the tab was behind.
            return opened(runs, run, _write_late(run, request))
        return opened(runs, run, "" if run.is_watched else _GONE_ON)
    if run.errors and not isinstance(request, requests.AskForNews):
        raise NewsiesError("Play goes on when the adventure's files are mended and saved.")
    match request:
        case requests.AskForNews():
            return NoNews()
        case requests.AskToPick(place=place, how=how):
            return _answer(runs, run, answer_at(run.prompt, place, how=how))
        case requests.AskToType(words=words):
            return _answer(runs, run, typed_answer(run.prompt, words))
        case requests.AskToRestart(act=act):
            if act not in dict(run.acts()):
                raise NewsiesError("There is no such act to begin again.")
            return in_play(runs, run, run.restart_act(act), afresh=True)
        case requests.AskToWrite():
            return in_play(runs, run, _write(run, request))
        case requests.AskForAStep():
            return _step(runs, run, request.ask)
    assert_never(request)


def _answer(runs: OpenRuns, run: Run, answer: str) -> InPlay:
    if run.stuck:
        return _step(runs, run, "undo")
    told = run.answer(answer)
    return in_play(runs, run, with_a_tip_on_keys(told, run.prompt, run.profile, "web"))


def _step(runs: OpenRuns, run: Run, step: Literal["back", "undo", "walk_out"]) -> InPlay:
    if step == "walk_out":
        return opened(runs, runs.walk_out(run))
    if step == "undo":
        told = run.undo() + notice("The last decision is taken back.")
        return in_play(runs, run, told, afresh=True)
    if run.way_back is None:
        raise NewsiesError("There is no way back from here but to undo.")
    return _answer(runs, run, run.way_back)


def _write(run: Run, request: requests.AskToWrite) -> list[Entry]:
    words = request.words
    return run.write(words) if request.ask == "write" else notice(run.save_as(words))


def _write_late(run: Run, request: requests.AskToWrite) -> str:
    if request.ask == "save_as":
        return f"{_GONE_ON} It has not been saved under that name."
    run.write(request.words)
    return _GONE_ON
