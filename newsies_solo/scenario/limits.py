"""How big a scenario may be. Scenarios come from strangers, and must not exhaust the machine."""

FILES = 200
FILE_BYTES = 1_000_000
TOTAL_BYTES = 10_000_000
LINE_LENGTH = 2_000
KEY_PARTS = 24
NESTING = 24
TAG_DEPTH = 8
"""Of one [if] inside another, and of emphasis."""
CONDITION_LENGTH = 400
CONDITION_PARTS = 120
ID_LENGTH = 60
NUMBER = 1_000_000
NAMES = 5_000
"""Of each kind: scenes, items, variables and so on."""
PEOPLE = 500
SHARED_OFFERS = 100_000
PROBLEMS = 100
"""The most errors that are reported at once."""
LARGEST_PACK = 4
FIGHTERS = 24
FIGHT_TURNS = 30
MINUTES = 60 * 24 * 366
CALL_DEPTH = 32
STEPS_WITHOUT_A_PROMPT = 1_000
YEARS_IN_AN_ANSWER = 10
"""The longest that play itself takes is a sentence served from the age of 9 to 17."""
CHARACTERS_IN_AN_ANSWER = 200_000
BEATS_IN_AN_ANSWER = 10_000
