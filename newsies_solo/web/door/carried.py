"""Files that leave the page, and come into it."""

from base64 import b64decode, b64encode
from dataclasses import dataclass
from typing import Literal

from newsies_solo.errors import NewsiesError
from newsies_solo.run import carrying, pages
from newsies_solo.run.run import Run
from newsies_solo.storage.run_file import SUFFIX
from newsies_solo.web.door.open_runs import OpenRuns
from newsies_solo.web.door.requests import AskForAFile, AskToUpload
from newsies_solo.wording import export


@dataclass
class Download:
    name: str
    base64: str
    reply: Literal["file"] = "file"


def download(runs: OpenRuns, request: AskForAFile) -> Download:
    """Raises NewsiesError."""
    # An open run may have got further than the disk would take.
    held = runs.if_open(request.run)
    name = request.run if held is None or held.folder else "unsaved"
    if request.what == "run":
        content = held.as_one_file() if held else carrying.take_out(runs.listed(request.run))
        return Download(name + SUFFIX, b64encode(content).decode())
    if held and held.trouble:
        story = export.html(held.title, pages.STORY.of(held), held.look)
    else:
        story = export.html(*pages.whole_journal(runs.store, runs.listed(request.run)))
    return Download(f"{name}.html", b64encode(story.encode()).decode())


def upload(runs: OpenRuns, request: AskToUpload) -> Run:
    """Raises NewsiesError."""
    try:
        content = b64decode(request.base64, validate=True)
    except ValueError:
        raise NewsiesError("The file did not arrive whole.") from None
    return runs.called(carrying.bring_in(runs.store, content, request.name).id)
