"""Damage to things (6.7.3)."""

from newsies_solo.gm.context import item_names
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.rules.checks import judge
from newsies_solo.rules.harm import THING_HEALTH, HealthState, harm_from, quality_after_damage
from newsies_solo.rules.weapons import Stats


def damage(context: Context, holders: list[Person], item: str, cause: Stats, key: str) -> None:
    """To the first of them who has it."""
    owner = next((one for one in holders if item in one.items), None)
    if owner is None:
        return
    roll, name = context.roll(THING_HEALTH, f"{key}/{item}"), context.item_name(item)
    harm = harm_from(cause.kind, judge(roll.tally, cause.rank))
    injury = HealthState().after(harm, context.state.clock).injury
    before = owner.quality_of(item)
    after = quality_after_damage(before, injury)
    verdict = "destroyed" if after is None else f"now grade {after}" if injury else "only scratched"
    context.show_roll(f"Damage to {name}, against {cause.rank}", roll, verdict)
    context.note(StoryIncident.DAMAGED, thing=f"{item_names.definite(context, item)}: {verdict}")
    if after is None:
        owner.items.remove(item)
        owner.quality.pop(item, None)
    elif after is not before:
        owner.quality[item] = after
