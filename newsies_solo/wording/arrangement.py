"""The order of a passage: a roll after what it caused, and a fight's events a turn at a time."""

from collections.abc import Callable, Iterable, Sequence

from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.model import events as ev
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.wording import dice
from newsies_solo.wording.entries import Entry, Kind
from newsies_solo.wording.fights.stretch import Stretch
from newsies_solo.wording.lines import Voice
from newsies_solo.wording.sales import SpellSold

Told = ev.Event | SpellSold

_CONSEQUENCES = (Kind.ACTION, Kind.LEDGER, Kind.CLUE)
_ASIDES = (Kind.LEDGER, Kind.FOLDED_LEDGER, Kind.SECRET)
_SAID_IN_WORDS = (MoneyReason.ROBBED, MoneyReason.RECOVERED)
_SET_APART = (
    StoryIncident.CLUE, StoryIncident.RUMOR_HEARD, StoryIncident.LEAD_PASSED,
    StoryIncident.LEAD_RETURNED,
)  # fmt: skip
"""No paragraph takes in a clue, or runs across a change of who "you" is."""


def arranged(
    events: Sequence[Told], voice: Voice, tell: Callable[[Told], Iterable[Entry]]
) -> list[Entry]:
    """`tell` has the words for whatever is no part of a turn's paragraph."""
    bounds = (one for one in events if isinstance(one, ev.TurnBegan | ev.TurnEnded))
    passage = _Passage(voice, mid_turn=isinstance(next(bounds, None), ev.TurnEnded))
    for event in events:
        if not passage.gather(event) and (told := list(tell(event))):
            passage.place(event, told)
    return passage.finish()


class _Passage:
    def __init__(self, voice: Voice, *, mid_turn: bool) -> None:
        self._voice = voice
        self._entries: list[Entry] = []
        self._rolls: list[Entry] = []
        """Folded, and waiting for the sentence that they cause."""
        self._decisive = False
        """The last of them is a check, on which the story turns, and not a table's."""
        self._fight: list[Stretch] = [Stretch()] if mid_turn else []
        """Gathered, and not yet told. There is none outside a fight."""

    def gather(self, event: Told) -> bool:
        """Whether it belongs to a fight's turn."""
        if isinstance(event, ev.TurnBegan):
            self._fight.append(Stretch(initiative=event.order, from_the_start=True))
        elif isinstance(event, ev.TurnEnded):
            self._stretch().to_the_end = True
        elif isinstance(event, ev.Attacked | ev.Ran) or (
            self._fight and isinstance(event, ev.Wounded)
        ):
            self._stretch().deeds.append(event)
            self._stretch().small_print += dice.behind(event)
        elif isinstance(event, ev.Happened) and self._is_of_the_fight(event):
            self._stretch().deeds.append(event)
            if event.incident is FightIncident.FIGHT_ENDED:
                self._tell_the_fight()
        else:
            return False
        return True

    def finish(self) -> list[Entry]:
        self._tell_the_fight()
        return self._entries + self._rolls

    def _is_of_the_fight(self, event: ev.Happened) -> bool:
        if isinstance(event.incident, FightIncident):
            return True
        of_the_story = isinstance(event.incident, StoryIncident)
        return bool(self._fight) and of_the_story and event.incident not in _SET_APART

    def _stretch(self) -> Stretch:
        if not self._fight:
            self._fight.append(Stretch())
        self._fight[-1].small_print += self._rolls
        self._rolls = []
        return self._fight[-1]

    def _tell_the_fight(self) -> None:
        if self._fight:
            self._stretch()
            self._word_what_is_gathered()
            self._fight = []

    def _word_what_is_gathered(self) -> None:
        # Not at the top: few games open on a fight.
        from newsies_solo.wording.fights.paragraphs import paragraphs

        self._entries += paragraphs(self._voice, self._fight)

    def place(self, event: Told, told: list[Entry]) -> None:
        kind = told[0].kind
        if kind is Kind.FOLDED_DICE:
            self._rolls += told
            self._decisive = isinstance(event, ev.Rolled)
        elif self._fight and self._fight[-1].deeds and all(one.kind in _ASIDES for one in told):
            # What is stolen or won back is in the paragraph already.
            said = isinstance(event, ev.MoneyChanged) and event.reason in _SAID_IN_WORDS
            self._stretch().small_print += (
                [one._replace(kind=Kind.FOLDED_LEDGER) for one in told] if said else told
            )
        else:
            self._break_the_turn()
            # A roll comes before what it causes, and is folded after it.
            place = 1 if kind in _CONSEQUENCES or (kind is Kind.STORY and self._decisive) else 0
            self._entries += [*told[:place], *self._rolls, *told[place:]]
            self._rolls = []

    def _break_the_turn(self) -> None:
        """For a scenario's own prose, or a roll that is shown whole. The turn goes on after it."""
        if not self._fight:
            return
        last = self._fight[-1]
        rest = Stretch() if last.deeds or last.to_the_end else self._fight.pop()
        rest.from_the_start = False
        self._word_what_is_gathered()
        self._fight = [rest]
