"""The one door. `serve` puts it behind a socket, and `publish` in a browser's worker."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, assert_never

from pydantic import TypeAdapter, ValidationError

from newsies_solo.errors import NewsiesError
from newsies_solo.run.launch import NewGame
from newsies_solo.run.run import Run
from newsies_solo.storage.files import first_fault
from newsies_solo.storage.run_store import RunStore
from newsies_solo.web.door import carried, manual, plan, playing, reading, requests, shelf, switches
from newsies_solo.web.door.open_runs import OpenRuns

LONGEST_REQUEST = 30_000_000
"""Bytes."""
_REQUEST: TypeAdapter[requests.Request] = TypeAdapter(requests.Request)


@dataclass
class Refusal:
    """Nothing has changed."""

    why: str
    reply: Literal["refused"] = "refused"


Reply = (
    shelf.Shelf
    | playing.InPlay
    | playing.NoNews
    | reading.Leaf
    | reading.Edition
    | plan.TownPlan
    | reading.BegunActs
    | manual.RulesFound
    | switches.Switchboard
    | carried.Download
    | Refusal
)


class Door:
    """It takes one request at a time."""

    def __init__(self, store: RunStore, listed: Sequence[str] = ()) -> None:
        """With `listed`, the title page shows only those adventures."""
        self.runs, self._listed = OpenRuns(store), listed

    def rest(self) -> None:
        """For when the saves are about to be changed from outside, or may be."""
        self.runs.rest()

    def ask(self, request: str | bytes) -> str:
        try:
            reply = self._reply_to(_read(request))
        except NewsiesError as error:
            reply = Refusal(str(error))
        except Exception:
            # A game that has crashed is not to be played on. The next request opens its save.
            self.rest()
            raise
        return json.dumps(reply, default=vars, separators=(",", ":"))

    def _reply_to(self, request: requests.Request) -> Reply:
        runs, store = self.runs, self.runs.store
        if isinstance(request, requests.AtAPosition):
            return playing.play(runs, request)
        match request:
            case requests.AskTitle():
                return shelf.shelf(runs, self._listed)
            case requests.AskToBegin():
                return playing.opened(runs, self._begin(request))
            case requests.AskToOpen(run=run):
                return playing.opened(runs, runs.called(run))
            case requests.AskForActs(run=run):
                return reading.acts_of(runs.called(run))
            case requests.AskForAPage(run=run, name=page):
                return reading.page_of(runs.called(run), page)
            case requests.AskForRules(query=query, run=whose):
                return manual.rules_for(query, runs.called(whose).view() if whose else None)
            case requests.AskForSettings():
                return switches.settings(runs, request)
            case requests.AskForAFile():
                return carried.download(runs, request)
            case requests.AskToUpload():
                return playing.opened(runs, carried.upload(runs, request))
            case requests.AskToRename(run=run, name=name):
                runs.rest()
                store.rename(runs.listed(run), name)
                return shelf.shelf(runs, self._listed)
            case requests.AskToDelete(run=run):
                runs.let_go(run)
                store.delete(runs.listed(run))
                return shelf.shelf(runs, self._listed)
        assert_never(request)

    def _begin(self, request: requests.AskToBegin) -> Run:
        store = self.runs.store
        story = store.library.load_id(request.adventure)
        if request.or_go_on and (unfinished := store.unfinished(story)):
            return self.runs.called(unfinished.id)
        return self.runs.begin(NewGame(story, request.hero, request.seed, ironman=request.ironman))


def _read(request: str | bytes) -> requests.Request:
    try:
        return _REQUEST.validate_json(request, strict=True)
    except ValidationError as error:
        raise NewsiesError(f"The game cannot read that request: {first_fault(error)}.") from None
