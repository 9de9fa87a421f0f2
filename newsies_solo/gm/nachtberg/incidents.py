"""What can happen under the Nachtberg rules."""

from enum import auto

from newsies_solo.gm.model.events import Incident


class NachtbergIncident(Incident):
    NONE_FIT = auto()
    UNNERVED = auto()
    STOOD_FIRM = auto()
    HEALTH_LOST = auto()
    HEALTH_REGAINED = auto()
    STRUCK_DOWN = auto()
    POOL_SHORT = auto()


class ReckoningIncident(Incident):
    """Lines for the ledger."""

    BENNIES_SPENT = auto()
    BENNIES_EARNED = auto()
    BENNIES_LOST = auto()
    POOL_DRAWN = auto()
    POOLS_REFILLED = auto()


class CombatIncident(Incident):
    TAKEN_UNAWARES = auto()
    SIDES_CLOSED = auto()
    BULLET_WIDE = auto()
    BULLET_HOME = auto()
    BULLET_IN_VAIN = auto()
    BLADE_WIDE = auto()
    BLADE_HOME = auto()
    FIST_WIDE = auto()
    FIST_HOME = auto()
    BLOWS_IN_VAIN = auto()
    ONSLAUGHT_WIDE = auto()
    ONSLAUGHT_HOME = auto()
    ONSLAUGHT_GRIEVOUS = auto()
    GLANCED_OFF = auto()
    STEPPED_IN = auto()
    TURNED_TO_RUN = auto()
    FOE_FELLED = auto()
