"""What can happen to a child's standing."""

from enum import auto

from newsies_solo.gm.model.events import Incident


class RankIncident(Incident):
    STANDING_CHANGED = auto()
    PERK_GAINED = auto()
    RANK_MADE_SAFE = auto()
