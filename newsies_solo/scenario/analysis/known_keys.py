"""The effects and activities whose reach `check` knows. Any other may change anything.

So a new key causes no false warning. For sharper ones, enter it in `changes`, and then here.
"""

from collections.abc import Iterable

from newsies_solo.scenario.format.effects import EFFECT_KEYS
from newsies_solo.scenario.format.scenes import ACTIVITIES

_KNOWN = {
    "place", "goal", "set", "add", "hear", "find", "learn", "sway", "verify", "ponder",
    "informer", "found_out_by", "threaten", "comply", "defy", "let_off", "own_up",
    "pips", "share_pips",
    "join", "leave", "rename", "arrest", "part", "only", "regroup", "recruit", "farewell",
    "money", "take", "give", "spend_papers", "clothes", "meal", "sponsor", "chits", "hire",
    "crime", "jail", "foster", "rob", "recover", "accident", "blow", "poison", "make", "disobey",
    "cover", "keep_cover", "suspicion", "repay", "work_days", "mentor", "payday",
    "head", "step_down", "lose_recruits",
    "fighters", "dismiss", "trip", "free", "gain", "run", "shout", "scare", "police", "finish",
    "fight", "buy", "sell", "lodge", "night", "shop", "work", "service", "free_time", "adventure",
    "tasks", "promote", "combat", "wound", "mend", "benny", "lose",
}  # fmt: skip
_UNKNOWN = EFFECT_KEYS.union(ACTIVITIES, ["input"]) - _KNOWN


def any_unknown(keys: Iterable[str]) -> bool:
    return not _UNKNOWN.isdisjoint(keys)
