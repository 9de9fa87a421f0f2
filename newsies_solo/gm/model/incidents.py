"""The simple happenings of a story, and of its days."""

from enum import auto

from newsies_solo.gm.model.events import Incident


class StoryIncident(Incident):
    """In any story: things, luck and harm."""

    CLUE = auto()
    RUMOR_HEARD = auto()
    READING_CHANGED = auto()
    LEAD_PASSED = auto()
    LEAD_RETURNED = auto()
    STAYS_BEHIND = auto()
    WHERE_YOU_WERE = auto()
    ITEM_GAINED = auto()
    ITEM_LOST = auto()
    ITEMS_LEFT = auto()
    ITEM_ADDED = auto()
    ITEM_SUBTRACTED = auto()
    ITEM_FOUND = auto()
    TOOLS_RUINED = auto()
    DAMAGED = auto()
    DODGED = auto()
    NEW_CLOTHES = auto()
    SPONSORED = auto()
    UNSPONSORED = auto()
    ROBBED = auto()
    NOTHING_TO_STEAL = auto()
    RECOVERED = auto()
    ARRESTED = auto()
    KNOWS_LANGUAGE = auto()
    SURE_TO_FAIL = auto()
    ANGEL_SMILES = auto()
    LOSES_HEART = auto()
    GAMBLE_WON = auto()
    GAMBLE_LOST = auto()
    DISOBEYED = auto()
    WORE_OFF = auto()
    WOKE = auto()
    TO_HOSPITAL = auto()
    DISCHARGED = auto()
    DIED = auto()
    TENDED = auto()
    UNTENDED = auto()
    BETTER = auto()
    NO_BETTER = auto()
    WORSE = auto()


class DayIncident(Incident):
    """Papers, board and nights."""

    BOUGHT = auto()
    BOUGHT_ON_CREDIT = auto()
    GLUT = auto()
    BOARDED = auto()
    BORROWED = auto()
    NO_RENT = auto()
    FED = auto()
    DINED = auto()
    SLEPT = auto()
    SLEPT_ROUGH = auto()
    BRUISES_HEALED = auto()
    NOT_AN_HOUR_LEFT = auto()
    OUT_OF_TIME = auto()
