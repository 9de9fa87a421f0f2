"""Who is in a fight, and what they are after."""

from typing import Literal

from pydantic import StrictInt

from newsies_solo.rules.harm import Poison
from newsies_solo.rules.names import Named
from newsies_solo.rules.weapons import Weapon
from newsies_solo.scenario import limits
from newsies_solo.scenario.format.fields import Amount, Flag, Id, Ref, When, Words, Yards
from newsies_solo.scenario.format.tables import Table, key, ref


class Want(Named):
    """What a fighter is after. They stop when they have it."""

    ROB = "rob"
    SEIZE = "seize"
    HOLD = "hold"
    DRIVE_OFF = "drive_off"
    KILL = "kill"
    ARREST = "arrest"


class Side(Named):
    FOES = "foes"
    PACK = "pack"
    NOBODY = "nobody"


class Fighter(Table):
    """Somebody who joins a fight, or new orders for one who is in it."""

    who: Id = ref(Ref.FIGHTER, "A cast member, or a stock character such as bully.", ...)
    count: StrictInt = key("How many of a stock character.", 1, ge=1, le=limits.FIGHTERS)
    when: When | None = key("Comes only if this holds.")
    side: Side = key("Whose side they take. One on nobody's goes for any child.", Side.FOES)
    wants: Want = key("What they are after.", Want.DRIVE_OFF)
    target: Literal["pack", "escort"] | None = key(
        "Whom they go for first. By default the escort, if they want to seize; else the pack."
    )
    weapon: Weapon | None = key(
        "By default, what the character carries. Naming one drops any poison."
    )
    weapon_name: Words | None = key("What the story calls the weapon: 'a broom'.")
    poison: Poison | None = key("Delivered by a hit, in place of damage.")
    shots: Amount | None = key("Shots or doses. After the last, they use their hands.")
    distance: Yards | None = key("Yards from the pack. By default, the fight's distance.")
    relentless: Flag = key("Never breaks, and fights on until Grave or arrested.", False)
    slippery: Flag = key("Always gets away from the police.", False)
