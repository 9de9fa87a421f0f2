"""How things stand for a player who has read only part of a passage.

The game is already at the passage's end. Until the page gets there, whatever is around the story
keeps to what was known at its start, and to the goal and the act that have been announced since.
The place and the hour are those of its start, since only the prose can say when they change;
but once a new day has been announced, yesterday's would be the more misleading.
"""

from collections.abc import Sequence
from typing import NamedTuple

from newsies_solo.gm.party.view import Member
from newsies_solo.gm.view import View
from newsies_solo.scenario.language.styled import unstyled
from newsies_solo.wording.entries import Entry, Kind

_ASIDES = (Kind.TIP, Kind.NOTICE)
_CHANGING_THE_PACK = (Kind.LEDGER, Kind.FOLDED_LEDGER, Kind.ACTION, Kind.TURN)


class SoFar(NamedTuple):
    view: View
    unread: tuple[Entry, ...] = ()
    goal_is_new: bool = False
    """It has changed in what has been read of this passage."""

    def without_unread(self, told: Sequence[Entry]) -> list[Entry]:
        """For the journal, or for any selection from it."""
        kept = list(told)
        for one in reversed(self.unread):
            if kept[-1:] == [one]:
                kept.pop()
        return kept


class Telling:
    """What one answer has told, and how things stood before it."""

    def __init__(self, before: View, entries: Sequence[Entry] = ()) -> None:
        self._before, self._entries = before, list(entries)
        self.unread = len(entries)
        """So many entries, at its end, have not yet been on the screen in full."""

    def extend(self, entries: Sequence[Entry]) -> None:
        self._entries += entries
        self.unread += len(entries)

    def so_far(self, after: View, unread: int) -> SoFar:
        cut = len(self._entries) - unread
        to_come = tuple(one for one in self._entries[cut:] if one.kind not in _ASIDES)
        if not to_come:
            return SoFar(after, (), after.goal != self._before.goal)
        view = self._before
        for one in self._entries[:cut]:
            if one.kind is Kind.GOAL:
                view = view._replace(goal=unstyled(one._replace(spans=one.spans[1:]).styled_text))
            elif one.kind is Kind.HEADLINE:
                view = view._replace(act=one.text)
        if any(one.kind is Kind.DAY for one in self._entries[:cut]) and not any(
            one.kind is Kind.DAY for one in to_come
        ):
            view = view._replace(moment=after.moment, weather=after.weather, place="")
        if not any(one.kind in _CHANGING_THE_PACK for one in to_come):
            view = view._replace(members=_brought_up_to_date(view.members, after.members))
        return SoFar(view, to_come, view.goal != self._before.goal)


def _brought_up_to_date(known: tuple[Member, ...], now: tuple[Member, ...]) -> tuple[Member, ...]:
    """Their purses, once every sum has been read. Who comes and goes is for the prose to say."""
    children = {one.name: one for one in now if one.is_player}
    if not known:
        return tuple(children.values())  # The player chose them, so they are no news.
    return tuple(
        one._replace(luck=child.luck, cents=child.cents, saved=child.saved)
        if one.is_player and (child := children.get(one.name))
        else one
        for one in known
    )
