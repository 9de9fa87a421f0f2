"""What can happen under the house rules."""

from enum import auto

from newsies_solo.gm.model.events import Incident


class CaseIncident(Incident):
    CONCLUDED = auto()
    PROVED = auto()
    BORNE_OUT = auto()
    RULED_OUT = auto()
    POINTS_SPENT = auto()
    TOO_FEW_POINTS = auto()
    NOBODY_TO_SEARCH = auto()
    FRIGHTENED = auto()
    SECRET_LEARNED = auto()
    SECRET_LOST = auto()
    SECRET_LOST_TO_A_STRANGER = auto()
    SECRET_PLAYED = auto()
    WARMED = auto()
    COOLED = auto()
    WITS_MATCHED = auto()
    NERVE_TRIED = auto()
    GROUND_GAINED = auto()
    BACKFIRED = auto()
    UNTRAINED = auto()
    TIED = auto()
    GAVE_WAY = auto()
    IMMOVABLE = auto()
