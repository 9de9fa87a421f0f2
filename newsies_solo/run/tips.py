"""Explains each part of the game once, when the player first meets it."""

from collections.abc import Sequence

from newsies_solo.gm.model.events import Attacked, ClueShown, Event, HourSold, Rolled
from newsies_solo.gm.model.prompts import Prompt, Topic
from newsies_solo.wording.entries import Entry, Kind, entry
from newsies_solo.wording.lines import line

_TOPICS = {
    Topic.FAVOR: "chits",
    Topic.HARM: "chits",
    Topic.LUCK: "chits",
    Topic.FIGHT: "fight",
    Topic.WILLS: "wills",
}


def _shows_a_check(event: Event) -> bool:
    return isinstance(event, HourSold | Attacked) or (
        isinstance(event, Rolled) and not event.secret
    )


def tips_for(events: Sequence[Event], prompt: Prompt | None, given: list[str]) -> list[Entry]:
    """Adds those that it returns to `given`. At most two at once; the rest can wait."""
    if prompt is None:
        return []
    due = []
    if any(isinstance(event, HourSold) for event in events):
        due.append("sale")
    if any(isinstance(event, ClueShown) for event in events):
        due.append("case")
    if prompt.topic in _TOPICS:
        due.append(_TOPICS[prompt.topic])
    if prompt.topic is Topic.STORY and any(option.odds for option in prompt.options):
        due.append("story")
    if any(_shows_a_check(event) for event in events):
        due.append("dice")
    new = [name for name in due if name not in given][:2]
    given += new
    return [entry(Kind.TIP, line(f"tip_{name}", 0)) for name in new]
