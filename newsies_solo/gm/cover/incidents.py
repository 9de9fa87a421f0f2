"""What can happen under cover, and among contacts."""

from enum import auto

from newsies_solo.gm.model.events import Incident


class CoverIncident(Incident):
    COVER_TAKEN = auto()
    COVER_GIVEN_UP = auto()
    COVER_KEPT = auto()
    TRADE_LEARNED = auto()
    OLD_HAND = auto()
    UNMASKED = auto()
    NO_COVER = auto()
    SUSPICION_ROSE = auto()
    SUSPICION_FELL = auto()
    NOBODY_TO_SEEK = auto()
    CONTACT_FOUND = auto()
    CONTACT_MADE = auto()
    CONTACT_DEALT_AGAIN = auto()
    OVERHEARD = auto()
    FAVOR_REPAID = auto()
    TOOK_THE_LEAD = auto()
    STEPPED_DOWN = auto()
    RECRUITS_LOST = auto()
