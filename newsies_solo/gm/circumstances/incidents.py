"""What the player is told of a circumstance."""

from enum import auto

from newsies_solo.gm.model.events import Incident


class CircumstanceIncident(Incident):
    CIRCUMSTANCE_BEGAN = auto()
    CIRCUMSTANCE_ENDED = auto()
