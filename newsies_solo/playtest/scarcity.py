"""How scarce luck was in one run, and whose the rolls were."""

from collections.abc import Sequence
from dataclasses import dataclass

from newsies_solo.gm.model.events import (
    ChitsChanged,
    DieRolled,
    Event,
    FavorBought,
    Judged,
    KnackRolled,
    Rolled,
    Throw,
)
from newsies_solo.gm.model.reasons import ChitReason
from newsies_solo.gm.model.state import State

_NOT_EARNED = (ChitReason.REWARD, ChitReason.SHARING, ChitReason.LUCK_SWAPPED)


@dataclass
class Scarcity:
    """The whole pack's chits or bennies. Those earned and left are without the ending's reward."""

    chits_at_start: int = 0
    chits_earned: int = 0
    chits_left: int = 0
    checks: int = 0
    """Those of the story for which somebody rolled."""
    led_by_the_hero: int = 0
    _begun: bool = False
    _bennies: int = 0
    _spent: int = 0
    _leading: Throw | None = None
    """The first throw of the latest check. Where everybody rolls, it is the leader's."""

    def watch(self, events: Sequence[Event], state: State) -> None:
        """Is shown the opening, and then what comes of each answer."""
        change = reward = 0
        for event in events:
            if type(event) is Rolled or type(event) is DieRolled or type(event) is KnackRolled:
                if self._leading is None or self._leading.trait != event.throw.trait:
                    self._leading = event.throw
            elif type(event) is Judged and self._leading:
                self.checks += 1
                if self._leading.who.you:
                    self.led_by_the_hero += 1
                self._leading = None
            elif type(event) is FavorBought:
                change -= event.price
            elif type(event) is ChitsChanged:
                amounts = [amount for _, amount in event.changes]
                change += sum(amounts)
                if event.reason is ChitReason.REWARD:
                    reward = sum(amounts)
                if event.reason not in _NOT_EARNED:
                    self.chits_earned += sum(amount for amount in amounts if amount > 0)
        chits = bennies = 0
        for child in state.pack:
            chits, bennies = chits + child.chits, bennies + child.bennies
        change += self._bennies_moved(bennies, state.totals.chits_spent)
        held = chits + bennies
        if not self._begun:
            self._begun, self.chits_at_start = True, held - change
        self.chits_left = held - reward if state.ending else held

    def _bennies_moved(self, held: int, spent: int) -> int:
        """They have no event with figures, so what was earned is read from the state."""
        moved = held - self._bennies if self._begun else 0
        if held or self._bennies:
            self.chits_earned += max(0, moved + spent - self._spent)
        self._bennies, self._spent = held, spent
        return moved
