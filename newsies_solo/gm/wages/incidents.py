"""What can happen at a post, under the house rule of wages."""

from enum import auto

from newsies_solo.gm.model.events import Incident


class WageIncident(Incident):
    TAKEN_ON = auto()
    DAY_WORKED = auto()
    MENTORED = auto()
    WANTS_A_TEACHER = auto()
    PROMOTED_AT_WORK = auto()
