"""The course of an illness."""

from enum import auto

from newsies_solo.gm.model.events import Incident


class IllnessIncident(Incident):
    RUN_DOWN = auto()
    PICKED_UP = auto()
    FELL_ILL = auto()
    GRAVELY_ILL = auto()
    PAST_THE_WORST = auto()
    RECOVERED_FROM_ILLNESS = auto()
    WEAK_CHEST = auto()
    TAKEN_IN = auto()
    TOO_ILL = auto()
