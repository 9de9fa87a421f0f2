"""Effects on life and limb."""

from datetime import timedelta

from newsies_solo.gm.checks import rolling, tasks
from newsies_solo.gm.context.battlefield import battlefield
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.whom import people, those_named_or_all_here, whoever_has_things
from newsies_solo.gm.health import harm
from newsies_solo.gm.health.breakage import damage
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.rules.harm import Harm, Poison
from newsies_solo.rules.sheet import Skill
from newsies_solo.rules.weapons import DEBRIS_DODGE_TN, Accident
from newsies_solo.scenario.format.beats import Beat

_SLEEPS = (Harm.DROWSY, Harm.ASLEEP, Harm.COMA)


def make(context: Context, beat: Beat, _: str) -> None:
    for person in people(context, beat.to):
        lasting = {h: ends for h, ends in person.condition.poisoned.items() if h not in _SLEEPS}
        if beat.make != "awake":
            lasting[Harm(beat.make or "")] = context.state.clock + timedelta(hours=1)
        person.condition = person.condition.but(poisoned=lasting)


def disobey(context: Context, beat: Beat, _: str) -> None:
    if beat.disobey:
        punish_disobedience(context, those_named_or_all_here(context, beat))


def punish_disobedience(context: Context, rebels: list[Person]) -> None:
    """9.2.4"""
    if rebels := [person for person in rebels if person.condition.under_command]:
        for person in rebels:
            person.condition = person.condition.after(Harm.BRUISE, context.state.clock)
        context.note(StoryIncident.DISOBEYED, rebels)


def inflict(context: Context, beat: Beat, path: str) -> Procedure[None]:
    """A beat's accident, blow or poison. In a fight, favors wait for the end of the turn."""
    key, blows = context.next_key(f"{path}.harm"), []
    by = context.character(beat.by) if beat.by else None
    accident = None if beat.breaks else beat.accident
    if beat.breaks and beat.accident:
        holders = whoever_has_things(context, beat)
        damage(context, holders, beat.breaks, beat.accident.stats(beat.feet), key)
    for victim in people(context, beat.to):
        own = f"{key}/{victim.id}"
        if accident and not (yield from _dodges(context, victim, accident, own)):
            stats, source = accident.stats(beat.feet), f"the {accident.label.lower()}"
            blows.append(
                (yield from harm.strike(context, victim, stats, own, source=source, attack=False))
            )
        if beat.blow:
            stats, source = beat.blow.stats, f"{by.name}'s blow" if by else "the blow"
            merciful = not (stats.kind.deadly or beat.deadly)
            blow = harm.strike(
                context, victim, stats, f"{own}/blow", by=by, source=source, merciful=merciful
            )
            blows.append((yield from blow))
        if beat.poison:
            source = f"the {beat.poison} poison"
            merciful = not (beat.poison is Poison.RED or beat.deadly)
            dose = harm.dose(
                context, victim, beat.poison, f"{own}/poison", source=source, merciful=merciful
            )
            blows.append((yield from dose))
    if context.state.fight and battlefield(context).mid_turn:
        for landed in blows:
            battlefield(context).record(landed)
    else:
        # Not context.party, which leaves out whoever this has just killed.
        ours = [blow.victim for blow in blows if tasks.on_the_packs_side(context, blow.victim)]
        yield from harm.settle(context, blows, ours)


def _dodges(context: Context, victim: Person, accident: Accident, key: str) -> Procedure[bool]:
    if accident is not Accident.DEBRIS or not victim.able:
        return False
    task = tasks.against_a_number(victim, Skill.DODGING, DEBRIS_DODGE_TN, f"{key}/dodge")
    if dodged := (yield from rolling.check(context, task)).outcome.passed:
        context.note(StoryIncident.DODGED, victim)
    return dodged
