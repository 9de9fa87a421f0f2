"""Which keys and facts belong to one rule set. Whatever is not listed here is common to all."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.scenario.format.activities import Night
from newsies_solo.scenario.format.beats import Beat, Choice
from newsies_solo.scenario.format.cover import CoverEffects
from newsies_solo.scenario.format.declarations import CastMember, Deadline, Ending, Item
from newsies_solo.scenario.format.effects import FightEffects, HarmEffects, KnackEffects
from newsies_solo.scenario.format.nachtberg import Armed, NachtbergEffects, Rated
from newsies_solo.scenario.format.parts import Manifest, Part
from newsies_solo.scenario.format.ranks import RankEffects, RankTerms
from newsies_solo.scenario.format.scenes import Luck, Scene
from newsies_solo.scenario.format.secrets import ThreatEffects
from newsies_solo.scenario.format.tables import Table
from newsies_solo.scenario.format.wages import WageEffects
from newsies_solo.scenario.format.world import OwnWorld, StockCharacter
from newsies_solo.scenario.language.facts import Fact, FactSubject


class Own(NamedTuple):
    """What no other rule set has."""

    keys: Mapping[type[Table], frozenset[str]]
    """By table. They hold for its subclasses too."""
    subjects: frozenset[FactSubject]
    """All the facts under these headings."""
    facts: frozenset[str]
    """And these."""


def _names(*groups: str | type[Table]) -> frozenset[str]:
    """Words parted by spaces, and all the keys of tables."""
    return frozenset(
        name for one in groups for name in (one.split() if isinstance(one, str) else one.declared)
    )


OWN = {
    RuleSet.NEWSIES: Own(
        keys={
            Manifest: _names("extends headlines campaign house_rules suspicion offer"),
            Part: _names(
                "secrets covers contacts posts circumstances factions perks knacks teachers",
                "pursuits",
            ),
            Beat: _names(
                "check one_die search wills knack expert_task contact",
                "spectacular fumble tie lost_gamble chance learn sway recruit farewell",
                "savings spend_papers clothes meal sponsor drop_sponsor chits hire crime foster",
                "jail sicken treat cure",
                *(HarmEffects, FightEffects, KnackEffects, ThreatEffects),
                *(CoverEffects, WageEffects, RankEffects),
            ),
            Choice: _names("outlay chit_cost lesson blackmail expose", RankTerms),
            Scene: _names(
                "fight buy sell lodge shop work informer service free_time adventure",
                "encounter dread",
            ),
            Luck: _names("nice helpful found"),
            Night: _names("beds"),
            Deadline: _names("held_by hours"),
            Ending: _names("reward final"),
            Item: _names("weapon"),
            OwnWorld: _names("lodging papers slept"),
            StockCharacter: _names("sheet clothes weapon"),
            CastMember: _names(
                "sheet clothes weapon newcomer born father mother",
                "disposition speciality secrets_to_expose",
            ),
        },
        subjects=frozenset(
            {
                *(FactSubject.FIGHT, FactSubject.CITY, FactSubject.KNACKS, FactSubject.SECRETS),
                *(FactSubject.RANKS, FactSubject.COVER, FactSubject.WAGES),
            }
        ),
        facts=_names(
            "room_in_pack papers takings can_buy paper stolen secrets roll.knack roll.appraisal",
            "anyone_hurt anyone_robbed anyone_hungry anyone_homeless deaths killed hospitalized",
            "born father mother good_at bad_at speaks disposition speciality",
            "debt chits clothes well_dressed ragged has_bed robbed lost_shoes lost_coat has_loot",
            "fed bruises hurt helpless asleep drowsy under_command in_hospital",
        ),
    ),
    RuleSet.NACHTBERG: Own(
        keys={
            Manifest: _names("pools"),
            Beat: _names("roll", NachtbergEffects),
            Scene: _names("combat terror"),
            OwnWorld: _names("outfits"),
            Rated: _names(Rated),
            Armed: _names(Armed),
        },
        subjects=frozenset({FactSubject.NACHTBERG}),
        facts=frozenset(),
    ),
}

_COUNTERPARTS = (
    ("check", "roll"),
    ("one_die", "roll"),
    ("search", "roll"),
    ("wills", "roll"),
    ("fight", "combat"),
    ("dread", "terror"),
    ("chits", "benny"),
    ("chits", "bennies"),
    ("reward", "benny"),
    ("blow", "wound"),
    ("accident", "wound"),
    ("cure", "mend"),
    ("farewell", "lose"),
    ("weapon", "arm"),
    ("sheet", "ratings"),
    ("speciality", "specialities"),
    ("bruises", "health"),
    ("hurt", "health"),
    ("helpless", "down"),
)
"""Keys or facts that do the same job. Of several, the first is suggested."""


def _owners() -> dict[str, list[tuple[type[Table], RuleSet]]]:
    owners: dict[str, list[tuple[type[Table], RuleSet]]] = {}
    for rules, own in OWN.items():
        for table, keys in own.keys.items():
            for key in keys:
                owners.setdefault(key, []).append((table, rules))
    return owners


_OWNERS = _owners()
"""By key, since the loader asks about every one that is written."""


def owner_of_key(table: type[Table], key: str) -> RuleSet | None:
    """None if it is common."""
    return next((rules for kind, rules in _OWNERS.get(key, ()) if issubclass(table, kind)), None)


def owner_of_fact(fact: Fact) -> RuleSet | None:
    """None if it is common."""
    for rules, own in OWN.items():
        if fact.subject in own.subjects or fact.name in own.facts:
            return rules
    return None


def keys_of(rules: RuleSet, table: type[Table]) -> set[str]:
    return {key for key in table.declared if owner_of_key(table, key) in (None, rules)}


def facts_of(rules: RuleSet, facts: Mapping[str, Fact]) -> dict[str, Fact]:
    return {name: fact for name, fact in facts.items() if owner_of_fact(fact) in (None, rules)}


def not_of(rules: RuleSet, name: str, owner: RuleSet, usable: Iterable[str]) -> str:
    """Why a key or a fact is refused. `usable` is what may stand in its place."""
    alike = (other for pair in _COUNTERPARTS if name in pair for other in pair if other != name)
    instead = next(filter(set(usable).__contains__, alike), None)
    return (
        f"`{name}` belongs to the {owner.label} rules, and this scenario is played by the "
        f"{rules.label} rules. {f'Use `{instead}`' if instead else 'Take it out'}, "
        f'or write rules = "{owner}" in scenario.toml.'
    )
