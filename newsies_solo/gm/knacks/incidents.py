"""What can happen with knacks."""

from enum import auto

from newsies_solo.gm.model.events import Incident


class KnackIncident(Incident):
    PIPS_GAINED = auto()
    COURSE_BEGUN = auto()
    COURSE_FINISHED = auto()
