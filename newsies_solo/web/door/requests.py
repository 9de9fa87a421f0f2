"""What the page can ask of the door. Each is a JSON object, whose `ask` says which."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

PageName = Literal["sheets", "notebook", "casebook", "map", "ledger", "story", "front", "behind"]


@dataclass(kw_only=True)
class AskTitle:
    ask: Literal["title"]


@dataclass(kw_only=True)
class AskToBegin:
    ask: Literal["begin"]
    adventure: str
    """An id from the title page, and never a path."""
    ironman: bool = False
    hero: str | None = None
    seed: Annotated[int, Field(ge=-(10**15), le=10**15)] | None = None
    or_go_on: bool = False
    """With an unfinished run of it, if there is one. That is what a link does."""


@dataclass(kw_only=True)
class OfARun:
    run: str


@dataclass(kw_only=True)
class AskToOpen(OfARun):
    """Also for a page that has been reloaded."""

    ask: Literal["open"]


@dataclass(kw_only=True)
class AtAPosition(OfARun):
    position: str
    """As the page was last told it. If the run has gone on since, nothing is done."""


@dataclass(kw_only=True)
class AskForNews(AtAPosition):
    """Whether the run has gone on in another tab."""

    ask: Literal["news"]


@dataclass(kw_only=True)
class AskToPick(AtAPosition):
    ask: Literal["pick"]
    place: int
    how: bool = False
    """Asks who else could try it, for a line that `has_ways`."""


@dataclass(kw_only=True)
class AskToType(AtAPosition):
    ask: Literal["type"]
    words: str


@dataclass(kw_only=True)
class AskForAStep(AtAPosition):
    """`back` leaves a submenu, and `walk_out` begins a life after an ending."""

    ask: Literal["back", "undo", "walk_out"]


@dataclass(kw_only=True)
class AskToRestart(AtAPosition):
    ask: Literal["restart"]
    act: int


@dataclass(kw_only=True)
class AskToWrite(AtAPosition):
    """A note in the journal, or the name for a named save."""

    ask: Literal["write", "save_as"]
    words: str


@dataclass(kw_only=True)
class AskForActs(OfARun):
    ask: Literal["acts"]


@dataclass(kw_only=True)
class AskForAPage(OfARun):
    ask: Literal["page"]
    name: PageName


@dataclass(kw_only=True)
class AskToRename(OfARun):
    ask: Literal["rename"]
    name: str


@dataclass(kw_only=True)
class AskToDelete(OfARun):
    ask: Literal["delete"]


@dataclass(kw_only=True)
class AskForAFile(OfARun):
    """The run itself, or its story as a page."""

    ask: Literal["download"]
    what: Literal["run", "story"]


@dataclass(kw_only=True)
class AskToUpload:
    ask: Literal["upload"]
    name: str
    base64: str


@dataclass(kw_only=True)
class AskForRules:
    """Those of a run, if one is named."""

    ask: Literal["rules"]
    query: str = ""
    run: str | None = None


@dataclass(kw_only=True)
class AskForSettings:
    """A run may have options of its own. `name` is one to change first."""

    ask: Literal["settings"]
    run: str | None = None
    name: str | None = None
    on: bool = False


PlayRequest = AskForNews | AskToPick | AskToType | AskForAStep | AskToRestart | AskToWrite
Request = Annotated[
    AskTitle
    | AskToBegin
    | AskToOpen
    | PlayRequest
    | AskForActs
    | AskForAPage
    | AskToRename
    | AskToDelete
    | AskForAFile
    | AskToUpload
    | AskForRules
    | AskForSettings,
    Field(discriminator="ask"),
]
