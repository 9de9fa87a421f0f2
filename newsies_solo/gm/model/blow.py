"""A wound that has been dealt, and that the player may still spend chits on."""

from dataclasses import dataclass

from newsies_solo.gm.model.person import Person
from newsies_solo.rules.favors import Favor
from newsies_solo.rules.harm import HealthState
from newsies_solo.rules.wounds import Wound


@dataclass(slots=True)
class Blow:
    """A wound that a favor may yet change. `before` is how its victim was."""

    victim: Person
    wound: Wound
    before: HealthState
    source: str
    favor: Favor | None = None
    at_stake: str = ""
    """A sentence for the offer of favors, if more hangs on the blow than the wound."""

    @property
    def pressing(self) -> bool:
        """Worth stopping the game for."""
        return self.wound.serious or bool(self.at_stake)
