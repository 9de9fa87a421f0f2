"""What can happen in the trade in secrets."""

from enum import auto

from newsies_solo.gm.model.events import Incident


class SecretIncident(Incident):
    SECRET_OVERHEARD = auto()
    SECRET_BOUGHT = auto()
    NO_SUCH_SECRET = auto()
    NO_SECRETS_TO_SELL = auto()
    NO_CHITS_FOR_SECRETS = auto()
    NO_MORE_QUESTIONS = auto()
    BLACKMAILED = auto()
    EXPOSED = auto()
    OWN_SECRET_FOUND_OUT = auto()
    THREATENED = auto()
    THREAT_IS_EMPTY = auto()
    THREAT_MET = auto()
    THREAT_LIFTED = auto()
    OWN_SECRET_OUT = auto()
    OWNED_UP = auto()
