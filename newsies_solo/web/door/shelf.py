"""The title page: the adventures, and the runs that are kept."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from newsies_solo.run.cards import games
from newsies_solo.run.listing import run_row
from newsies_solo.storage.run_store import Listed, to_go_on_with
from newsies_solo.web.door.open_runs import OpenRuns
from newsies_solo.web.door.standing import Nameplate, nameplate
from newsies_solo.world.look import usual_look


@dataclass
class Playbill:
    """One that cannot be played has a `fault`."""

    id: str
    title: str
    byline: str
    blurb: str
    fault: str


@dataclass
class KeptRun:
    id: str
    name: str
    """As it would be typed again, to change it."""
    label: str
    facts: list[str]
    played: str
    """In ISO 8601, for the page to put in the player's own time."""
    fault: str


@dataclass
class Shelf:
    nameplate: Nameplate
    adventures: list[Playbill]
    runs: list[KeptRun]
    latest: str | None
    """The id of the run to continue."""
    warnings: list[str]
    reply: Literal["title"] = "title"


def shelf(runs: OpenRuns, listed: Sequence[str]) -> Shelf:
    """A site with one adventure takes its look from that one's world."""
    kept, library = runs.store.runs(), runs.store.library
    by_id = {card.id: card for card in games(library)}
    cards = [by_id[name] for name in listed or by_id if name in by_id]
    look = cards[0].look(library) if listed and len(cards) == 1 else usual_look()
    latest = to_go_on_with(kept)
    return Shelf(
        nameplate=nameplate(look, world_colors=runs.profile.settings.world_colors),
        adventures=[Playbill(one.id, one.title, one.byline, one.blurb, one.fault) for one in cards],
        runs=[_kept(one) for one in kept],
        latest=latest.id if latest else None,
        warnings=runs.profile.warnings,
    )


def _kept(run: Listed) -> KeptRun:
    label, *facts, _ = run_row(run)
    played = run.played.isoformat()
    return KeptRun(run.id, run.name, label, [*filter(None, facts)], played, run.fault)
