"""What can happen in a fight."""

from enum import auto

from newsies_solo.gm.events import Incident


class FightIncident(Incident):
    FIGHT_BEGAN = auto()
    SURPRISED = auto()
    NOT_SURPRISED = auto()
    CLOSED_IN = auto()
    JEERED = auto()
    SHOUTED = auto()
    SHIELDED = auto()
    BLOCKED = auto()
    SLIPPED_PAST = auto()
    GRABBED = auto()
    GRAB_MISSED = auto()
    BROKE_FREE = auto()
    STILL_HELD = auto()
    LET_GO = auto()
    DRAGGED = auto()
    FELL = auto()
    WENT_DOWN = auto()
    KNOCKED_DOWN = auto()
    TOY_IGNORED = auto()
    NERVE_HELD = auto()
    NERVE_BROKE = auto()
    ROUTED = auto()
    BOLTED = auto()
    STOOD_GROUND = auto()
    GAVE_UP = auto()
    FIGHT_ENDED = auto()
