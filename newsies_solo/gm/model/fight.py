"""A fight in progress, as plain data."""

from dataclasses import dataclass
from enum import StrEnum

from newsies_solo.gm.model.person import Data, Person
from newsies_solo.rules.harm import Poison
from newsies_solo.rules.weapons import Weapon
from newsies_solo.scenario.format.fighters import Want


class Role(StrEnum):
    CHILD = "child"
    ESCORT = "escort"
    FOE = "foe"
    ALLY = "ally"
    STRAY = "stray"
    """On nobody's side."""


class StandingOrder(StrEnum):
    """What the friends do until told otherwise."""

    FIGHT = "fight"
    PELT = "pelt"
    GUARD = "guard"
    KEEP_CLEAR = "keep_clear"


class FightResult(StrEnum):
    """Each is also the key of the beat that follows it."""

    WON = "won"
    FLED = "fled"
    LOST = "lost"
    GAVE_UP = "gave_up"
    SEIZED = "seized"
    ABANDONED = "abandoned"
    ESCORT_OUT = "escort_out"


@dataclass(slots=True, kw_only=True)
class Stance:
    """Somebody's part in a fight. `kind` is what the scenario calls them."""

    id: str
    role: Role
    at: int = 0
    kind: str = ""
    wants: Want = Want.DRIVE_OFF
    after_escort: bool = False
    weapon: Weapon = Weapon.UNARMED
    weapon_name: str = ""
    poison: Poison | None = None
    shots: int | None = None
    relentless: bool = False
    slippery: bool = False

    mark: str | None = None
    held_by: str | None = None
    turns_held: int = 0
    turns_lost: int = 0
    bruises_taken: int = 0
    stripped: bool = False
    upright: bool = False
    """On their feet, though Grave."""
    left: bool = False


class FightState(Data):
    turn: int = 0
    stances: list[Stance] = []
    extras: dict[str, Person] = {}
    standing: StandingOrder = StandingOrder.FIGHT
    playing_out: bool = False
    last_order: str = ""
    """Between turns, the last that can be gone on with: not a stunt or a shout."""
    deserting: bool = False
    """The pack has been told to run without its escort."""
    surprised: Role | None = None
    serious: bool = False
    running: bool = False
    must_run: bool = False
    shouted_on: int | None = None
    due: dict[str, int] = {}
    arrived: list[str] = []
