"""The keys that are an error unless their house rule is on."""

from types import UnionType

from newsies_solo.rules.house import HouseRule
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.declarations import CastMember, Deadline
from newsies_solo.scenario.format.mystery import Secret
from newsies_solo.scenario.format.parts import Manifest, Part
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.scenes import Scene
from newsies_solo.scenario.format.secrets import ThreatEffects
from newsies_solo.scenario.format.walk import Spot
from newsies_solo.scenario.loading.rule_sets import foreign_key

_CLUES = (HouseRule.ROLLED_CLUES, HouseRule.SPENT_CLUES)
_NEEDS: dict[str, tuple[type | UnionType, tuple[HouseRule, ...]]] = {
    "clues": (Part, _CLUES),
    "questions": (Part, _CLUES),
    "search": (Beat, _CLUES),
    "dread": (Scene, (HouseRule.COURAGE,)),
    "speciality": (CastMember, (HouseRule.SPECIALITIES,)),
    "disposition": (CastMember, (HouseRule.DISPOSITIONS,)),
    "sway": (Beat, (HouseRule.DISPOSITIONS,)),
    "secrets": (Part, (HouseRule.SECRETS,)),
    "informer": (Scene, (HouseRule.TRADE_IN_SECRETS,)),
    "nameless": (Secret, (HouseRule.TRADE_IN_SECRETS,)),
    "secrets_to_expose": (CastMember, (HouseRule.BLACKMAIL,)),
    "held_by": (Deadline, (HouseRule.BLACKMAIL,)),
    **dict.fromkeys(
        ("blackmail", "expose", *ThreatEffects.declared), (Beat, (HouseRule.BLACKMAIL,))
    ),
    "wills": (Beat, (HouseRule.BATTLES_OF_WILLS,)),
    **dict.fromkeys(("knacks", "teachers"), (Part, (HouseRule.KNACKS,))),
    **dict.fromkeys(("knack", "lesson", "pips", "share_pips"), (Beat, (HouseRule.KNACKS,))),
    **dict.fromkeys(("factions", "perks"), (Part, (HouseRule.RANKS,))),
    **dict.fromkeys(
        ("tasks", "promote", "use_perk", "make_safe", "buy_rank"), (Beat, (HouseRule.RANKS,))
    ),
    "covers": (Part, (HouseRule.COVER,)),
    "suspicion": (Beat | Manifest, (HouseRule.COVER,)),
    **dict.fromkeys(("cover", "keep_cover", "expert_task"), (Beat, (HouseRule.COVER,))),
    "contacts": (Part, (HouseRule.CONTACTS,)),
    **dict.fromkeys(
        ("contact", "repay", "head", "step_down", "lose_recruits"), (Beat, (HouseRule.CONTACTS,))
    ),
    "posts": (Part, (HouseRule.WAGES,)),
    **dict.fromkeys(("work_days", "mentor", "payday"), (Beat, (HouseRule.WAGES,))),
}


def missing_rule(scenario: Scenario, spot: Spot) -> str | None:
    """A rule set that has no house rules has its common keys for nothing."""
    table, rules = _NEEDS.get(spot.key, (None, ()))
    if not (table and isinstance(spot.table, table) and scenario.house_rules.isdisjoint(rules)):
        return None
    if foreign_key(scenario.rules, Manifest, "house_rules"):
        return None
    names = " or ".join(f'"{rule}"' for rule in rules)
    return f"`{spot.key}` needs a house rule. Add {names} to `house_rules` in scenario.toml."
