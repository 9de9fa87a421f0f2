"""What has been told in a run: all of it, or as much as somebody coming back to it needs."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.model.state import State
from newsies_solo.safe_text import defused
from newsies_solo.storage.history import History
from newsies_solo.wording.entries import Entry, Kind, entry

PASSAGE = 24
"""The most entries that a save keeps of what was last shown, not counting folded ones."""
LONGEST_NOTE = 2_000
_SETTING = 4
"""The most paragraphs of a scene's opening that are told again."""


def notice(words: str) -> list[Entry]:
    return [entry(Kind.NOTICE, words)] if words else []


def own_words(words: str) -> Entry:
    """Raises NewsiesError."""
    words = " ".join(defused(words).split())
    if not words:
        raise NewsiesError("There is nothing to write.")
    if len(words) > LONGEST_NOTE:
        raise NewsiesError(f"A note has at most {LONGEST_NOTE:,} characters. Write it as two.")
    return entry(Kind.OWN_WORDS, words)


def own_words_since(history: History, mark: int, earlier: int) -> list[Entry]:
    """What the player wrote on the way from one position to a later one, in order."""
    nodes = list(takewhile(lambda node: node.id > earlier, history.path_to(mark)))
    return [one for node in reversed(nodes) for one in node.entries if one.kind is Kind.OWN_WORDS]


def visible(entries: Iterable[Entry]) -> list[Entry]:
    return [one for one in entries if one.kind is not Kind.SECRET]


def _unfolded(entries: Iterable[Entry]) -> int:
    return sum(not one.kind.is_folded for one in entries)


def latest_from(entries: Sequence[Entry], count: int) -> int:
    """Where the last so many begin. Folded ones go with their sentence, and are not counted."""
    places = [place for place, one in enumerate(entries) if not one.kind.is_folded]
    return places[-count] if len(places) > count else 0


def journal_at(history: History, mark: int, last_passage: list[Entry]) -> list[Entry]:
    nodes = list(history.path_to(mark))
    whole = [told for node in reversed(nodes) for told in node.entries]
    if nodes and nodes[-1].parent is None:
        return whole
    return notice("The earlier part of this run's history is lost.") + (whole or last_passage)


def latest_at(history: History, mark: int, count: int) -> list[Entry]:
    """The end of the journal, as the player saw it."""
    latest: list[Entry] = []
    for node in history.path_to(mark):
        latest = visible(node.entries) + latest
        if _unfolded(latest) >= count:
            break
    return latest[latest_from(latest, count) :]


def last_passage(entries: list[Entry]) -> list[Entry]:
    """From the answer before the latest story text or fight turn."""
    entries = entries[latest_from(entries, PASSAGE) :]
    told = [n for n, one in enumerate(entries) if one.kind in (Kind.STORY, Kind.TURN)]
    before = [
        n for n, one in enumerate(entries) if one.kind is Kind.ANSWER and told and n < told[-1]
    ]
    return entries[before[-1] :] if before else entries


def open_scenes(state: State) -> dict[str, int]:
    """Those on the stack, the present one last, each with the number of this visit to it."""
    return {
        f"{frame.scenario}/{frame.scene}": state.progress[frame.scenario].visits.get(frame.scene, 0)
        for frame in state.stack
    }


def in_its_setting(
    history: History, mark: int, state: State, passage: list[Entry]
) -> tuple[list[Entry], list[Entry]]:
    """What opened the present scene, if the passage lacks it; and the passage.

    Where there is room, the passage is drawn out back to that opening instead.
    """
    frame = state.stack[-1]
    entrance = None if state.ending else history.entrance(mark, f"{frame.scenario}/{frame.scene}")
    opening = [told for told in entrance.entries if told.kind is Kind.STORY] if entrance else []
    if entrance is None or not opening or opening[-1] in passage:
        return [], passage
    since: list[Entry] = []
    for node in history.path_to(mark):
        since = visible(node.entries) + since
        if _unfolded(since) > PASSAGE:
            break
        if node.id == entrance.id:
            return [], since
    return opening[-_SETTING:], passage
