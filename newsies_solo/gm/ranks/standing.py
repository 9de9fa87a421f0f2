"""How a child stands with the factions of the scenario in play."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.ranks import Membership
from newsies_solo.rules.house.ranks import Standing
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.scenario import Scenario

Standings = Mapping[str, Standing]
_STRANGER = Membership()


def bearer(context: Context) -> Person:
    """The hero, for whom the friends act while the story follows them instead."""
    first = next((child for child in context.state.pack if not child.gone), context.hero)
    return first if first.apart or not first.able else context.hero


def membership_of(scenario: Scenario, child: Person, name: str) -> Membership:
    """Brought up to date with what this scenario declares. The child is left as they are."""
    faction, had = scenario.factions[name], child.factions.get(name, _STRANGER)
    standing, started_in = standing_of(scenario, child, name), had.started_in
    if faction.start and scenario.id not in started_in:
        started_in = (*started_in, scenario.id)
    # A story that has fewer ranks takes none away.
    titles = faction.ranks + had.titles[len(faction.ranks) :]
    return Membership(standing, faction.name, titles, started_in, had.perks_used)


def standing_of(scenario: Scenario, child: Person, name: str) -> Standing:
    faction, had = scenario.factions[name], child.factions.get(name, _STRANGER)
    standing = had.standing.after(0, len(faction.ranks))
    is_new_here = faction.start and scenario.id not in had.started_in
    return standing.raised_to(faction.start) if is_new_here else standing


def standings_of(scenario: Scenario, child: Person) -> Standings:
    return {name: standing_of(scenario, child, name) for name in scenario.factions}


def record(scenario: Scenario, child: Person, name: str, standing: Standing) -> None:
    child.factions[name] = replace(membership_of(scenario, child, name), standing=standing)


def enroll(context: Context) -> None:
    """Starting ranks are written down at once, so that they outlive the story."""
    scenario = context.scenario
    for name, faction in scenario.factions.items():
        for child in context.state.pack:
            if faction.start or name in child.factions:
                child.factions[name] = membership_of(scenario, child, name)


def after_the_beat(scenario: Scenario, before: Standings, beat: Beat) -> Standings:
    """Its own `promote`, and then its `tasks` with what the rivals make of them."""
    changes = Counter(beat.tasks)
    for name, rivals in scenario.grudges.items():
        changes[name] -= sum(max(0, beat.tasks.get(rival, 0)) for rival in rivals)
    return {
        name: standing.raised_to(beat.promote.get(name, 0)).after(
            changes[name], len(scenario.factions[name].ranks)
        )
        for name, standing in before.items()
    }


def is_known(context: Context, name: str) -> bool:
    return context.holds(context.scenario.factions[name].when)


def title_of(scenario: Scenario, child: Person, name: str) -> str:
    membership = membership_of(scenario, child, name)
    rank = membership.standing.rank
    return membership.titles[rank - 1] if rank else ""


def has_perk(scenario: Scenario, child: Person, name: str) -> bool:
    perk = scenario.perks[name]
    return standing_of(scenario, child, perk.faction).rank >= perk.rank


def days_to_wait(context: Context, child: Person, name: str) -> int:
    perk = context.scenario.perks[name]
    used = child.factions.get(perk.faction, _STRANGER).perks_used.get(name)
    return max(0, perk.wait - (context.state.today - used).days) if used else 0


def when_ready(days: int) -> str:
    return "ready again " + ("tomorrow" if days == 1 else f"in {days} days")
