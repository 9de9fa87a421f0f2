"""Tasks done and ranks given, and the line that tells of them."""

from collections.abc import Iterator

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.whom import people
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.ranks.incidents import RankIncident
from newsies_solo.gm.ranks.standing import (
    Standings,
    after_the_beat,
    bearer,
    is_known,
    membership_of,
    record,
    standings_of,
)
from newsies_solo.scenario.format.beats import Beat


def those_it_falls_on(context: Context, to: str | None) -> list[Person]:
    """Only children have standing. Looking leaves the state alone."""
    if to is None:
        return [bearer(context)]
    if to in context.scenario.cast or (to == "actor" and not context.actor.is_player):
        return []
    return [one for one in people(context, to) if one.is_player]


def change_standing(context: Context, beat: Beat, _: str) -> None:
    for child in those_it_falls_on(context, beat.to):
        before = standings_of(context.scenario, child)
        settle(context, child, after_the_beat(context.scenario, before, beat))


def settle(context: Context, child: Person, after: Standings) -> None:
    """Records how they now stand, and tells them."""
    scenario = context.scenario
    before = standings_of(scenario, child)
    if words := ", ".join(differences(context, child, before, after)):
        context.note(RankIncident.STANDING_CHANGED, child, thing=words)
    for name, standing in after.items():
        if standing != before[name]:
            record(scenario, child, name, standing)
    for perk in scenario.perks.values():
        name = perk.faction
        if before[name].rank < perk.rank <= after[name].rank and is_known(context, name):
            context.note(RankIncident.PERK_GAINED, child, thing=perk.text)


def differences(
    context: Context, child: Person, before: Standings, after: Standings
) -> Iterator[str]:
    """Such as 'Loft +1 (up to Lookout)', gains first, for the factions that the player knows of."""
    for name in sorted(after, key=lambda name: after[name].tasks < before[name].tasks):
        was, now = before[name], after[name]
        if now.tasks == was.tasks or not is_known(context, name):
            continue
        membership = membership_of(context.scenario, child, name)
        sign = "+" if now.tasks > was.tasks else "−"
        words = f"{membership.name.removeprefix('the ')} {sign}{abs(now.tasks - was.tasks)}"
        if now.rank > was.rank:
            words += f" (up to {membership.titles[now.rank - 1]})"
        elif now.rank < was.rank:
            words += f" (down to {membership.titles[now.rank - 1] if now.rank else 'no rank'})"
        yield words
