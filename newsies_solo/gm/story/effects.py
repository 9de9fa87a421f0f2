"""What a beat does to the world, once its text is told and its time has passed."""

from collections import Counter
from collections.abc import Callable
from datetime import timedelta

from newsies_solo.gm.checks import rolling
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.city.things import damage
from newsies_solo.gm.context import item_names
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.health import harm
from newsies_solo.gm.model.events import GoalSet
from newsies_solo.gm.model.incidents import DayIncident, StoryIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.mystery import battles, casebook
from newsies_solo.gm.party import chits, purse, theft
from newsies_solo.rules.harm import Harm, Poison
from newsies_solo.rules.money import dollars
from newsies_solo.rules.sheet import Skill
from newsies_solo.rules.weapons import DEBRIS_DODGE_TN, Accident
from newsies_solo.scenario import limits
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.language.text import Text
from newsies_solo.scenario.loading.vocabulary import GROUPS
from newsies_solo.world.new_paris import livelihoods

_SLEEPS = (Harm.DROWSY, Harm.ASLEEP, Harm.COMA)


def people(context: Context, name: str | None) -> list[Person]:
    """Whom a name means. With none it is the actor, whatever the author has called so."""
    if name is None:
        return [] if context.actor.gone else [context.meet_if_cast(context.actor)]
    if name in context.scenario.cast:
        return [context.meet(name)]
    if name in GROUPS and name not in context.scenario.roles:
        if name == "everybody":
            return context.party
        return [child for child in context.children if name == "pack" or child is not context.hero]
    person = context.facts.person(name)
    return [context.meet_if_cast(person)] if person and not person.gone else []


def _those_named_or_all_here(context: Context, beat: Beat) -> list[Person]:
    return people(context, beat.to) if beat.to else context.party


def set_the_stage(context: Context, beat: Beat) -> None:
    """What happens before the text, so that it can speak of where you are and who is with you."""
    if beat.place:
        context.state.place = beat.place
    for name, called in beat.rename.items():
        context.meet(name).name = called
    for name in beat.join:
        context.meet(name).apart = False
        if name not in context.progress.companions:
            context.progress.companions.append(name)


def _variables(context: Context, beat: Beat, _: str) -> None:
    variables = context.progress.variables
    variables.update(
        {
            name: context.line(new) if isinstance(new, Text) else new
            for name, new in beat.set.items()
        }
    )
    for name, amount in beat.add.items():
        value = variables.get(name, context.scenario.variables[name])
        if isinstance(value, int):
            variables[name] = max(-limits.NUMBER, min(limits.NUMBER, value + amount))


def _goal(context: Context, beat: Beat, _: str) -> None:
    if (goal := context.line(beat.goal)) != context.state.goal:
        context.state.goal = goal
        context.tell(GoalSet(goal))


def _hear(context: Context, beat: Beat, _: str) -> None:
    for rumor in beat.hear:
        if rumor not in context.progress.heard:
            context.progress.heard.append(rumor)
            context.note(StoryIncident.RUMOR_HEARD, thing=context.scenario.rumors[rumor].text)


def _verify(context: Context, beat: Beat, _: str) -> None:
    """A conclusion that the beat is about to ask for is verified afterward."""
    if not beat.ponder:
        casebook.verify(context, beat)


def _company(context: Context, beat: Beat, _: str) -> None:
    for name in (*beat.leave, *beat.arrest):
        if name in context.progress.companions:
            context.progress.companions.remove(name)
    for name in beat.arrest:
        context.meet(name).arrested = True
        theft.recover(context, [name])


def _split(context: Context, beat: Beat, _: str) -> None:
    if beat.regroup:
        for person in (*context.state.pack, *context.progress.cast.values()):
            person.apart = False
    staying = people(context, beat.part) if beat.part else []
    for going in people(context, beat.only) if beat.only else ():
        going.apart = False
        staying += [one for one in context.party if one is not going]
    # The story must go on with somebody.
    if any(child not in staying for child in context.able_children):
        for person in staying:
            person.apart = True


def _money(context: Context, beat: Beat, _: str) -> None:
    """Of the whole pack, those who are elsewhere pay only what those here cannot."""
    here = people(context, beat.to) if beat.to else context.children
    elsewhere = [] if beat.to else [one for one in context.elsewhere if one.is_player]
    if beat.money > 0:
        purse.receive(context, here + elsewhere, beat.money, context.occasion)
    else:
        owed = -beat.money - sum(purse.pay(context, here, -beat.money, context.occasion))
        if owed and elsewhere:
            purse.pay(context, elsewhere, owed, context.occasion)


def _whoever_has_things(context: Context, beat: Beat) -> list[Person]:
    """Those whom the beat falls on, then the others who are here, then those who are elsewhere."""
    return [*people(context, beat.to), *context.party, *context.elsewhere]


def _take(context: Context, beat: Beat, _: str) -> None:
    holders = {person.id: person for person in _whoever_has_things(context, beat)}.values()
    for item, wanted in Counter(beat.take).items():
        left = wanted
        for holder in holders:
            taken = min(left, holder.items.count(item))
            for _copy in range(taken):
                holder.items.remove(item)
            left -= taken
            if taken and holder.is_player and item not in beat.give:
                item_names.tell_loss(context, holder, item, taken)
        for _copy in range(wanted):
            theft.changed_hands(context, item, None)


def _give(context: Context, beat: Beat, _: str) -> None:
    for person in people(context, beat.to):
        for item in beat.give:
            theft.changed_hands(context, item, person)
            person.items.append(item)
        if person.is_player or person.id in context.progress.companions:
            for item in dict.fromkeys(beat.give):
                item_names.tell_gain(context, person, item)


def _spend_papers(context: Context, beat: Beat, _: str) -> None:
    wanted = beat.spend_papers
    for bundle in context.state.bundles:
        used = min(wanted, bundle.left)
        bundle.left, wanted = bundle.left - used, wanted - used
    context.state.bundles = [bundle for bundle in context.state.bundles if bundle.left]


def _comforts(context: Context, beat: Beat, _: str) -> None:
    guests = _those_named_or_all_here(context, beat) if beat.meal else []
    if hungry := [person for person in guests if person.fed_on != context.state.today]:
        for person in hungry:
            person.fed_on = context.state.today
        context.note(DayIncident.FED, hungry)
    for person in people(context, beat.to):
        if beat.clothes:
            person.kit, person.missing = beat.clothes, []
            context.note(StoryIncident.NEW_CLOTHES, person, thing=beat.clothes.value)
        if beat.hire:
            post = livelihoods().posts.get(beat.hire)
            person.post = beat.hire if post else ""
            if post:
                context.note(
                    CityIncident.HIRED, person, thing=f"{post.name}, at {dollars(post.wage)} a day"
                )
        if beat.foster and person.guardian and not person.fostered:
            person.fostered = True
            context.note(CityIncident.FOSTERED, person)
        if beat.sponsor and not person.sponsored:
            person.sponsored = True
            context.note(StoryIncident.SPONSORED, person)


def _deed(context: Context, beat: Beat, path: str) -> None:
    if beat.chits:
        chits.reckon_deed(context, people(context, beat.to), beat.chits, path)


def _rob(context: Context, beat: Beat, _: str) -> None:
    for victim in people(context, beat.to):
        theft.rob(context, context.meet(beat.by) if beat.by else None, victim, beat.rob)


def _recover(context: Context, beat: Beat, _: str) -> None:
    theft.recover(context, None if beat.recover == "all" else [beat.recover or ""])


def _make(context: Context, beat: Beat, _: str) -> None:
    for person in people(context, beat.to):
        lasting = {h: ends for h, ends in person.condition.poisoned.items() if h not in _SLEEPS}
        if beat.make != "awake":
            lasting[Harm(beat.make or "")] = context.state.clock + timedelta(hours=1)
        person.condition = person.condition.but(poisoned=lasting)


def _disobey(context: Context, beat: Beat, _: str) -> None:
    if beat.disobey:
        disobey(context, _those_named_or_all_here(context, beat))


def disobey(context: Context, rebels: list[Person]) -> None:
    """9.2.4"""
    if rebels := [person for person in rebels if person.condition.under_command]:
        for person in rebels:
            person.condition = person.condition.after(Harm.BRUISE, context.state.clock)
        context.note(StoryIncident.DISOBEYED, rebels)


_EFFECTS: list[tuple[set[str], Callable[[Context, Beat, str], None]]] = [
    ({"set", "add"}, _variables),
    ({"hear"}, _hear),
    ({"verify"}, _verify),
    ({"find"}, casebook.find),
    ({"learn"}, battles.learn),
    ({"sway"}, battles.sway),
    ({"part", "only", "regroup"}, _split),
    ({"money"}, _money),
    ({"take"}, _take),
    ({"give"}, _give),
    ({"spend_papers"}, _spend_papers),
    ({"meal", "clothes", "hire", "foster", "sponsor"}, _comforts),
    ({"chits"}, _deed),
    ({"rob"}, _rob),
    ({"recover"}, _recover),
    ({"make"}, _make),
    ({"disobey"}, _disobey),
    ({"leave", "arrest"}, _company),
    ({"goal"}, _goal),
]
_ANY = frozenset().union(*(keys for keys, _ in _EFFECTS))


def apply(context: Context, beat: Beat, path: str) -> None:
    if written := beat.keys & _ANY:
        for keys, effect in _EFFECTS:
            if not keys.isdisjoint(written):
                effect(context, beat, path)


def inflict(context: Context, beat: Beat, path: str) -> Procedure[None]:
    """A beat's accident, blow or poison. In a fight, favors wait for the end of the turn."""
    key, blows = context.next_key(f"{path}.harm"), []
    by = context.character(beat.by) if beat.by else None
    accident = None if beat.breaks else beat.accident
    if beat.breaks and beat.accident:
        holders = _whoever_has_things(context, beat)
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
    if context.state.fight and context.field.mid_turn:
        for landed in blows:
            context.field.record(landed)
    else:
        # Not play.party, which leaves out whoever this has just killed.
        ours = [blow.victim for blow in blows if rolling.on_the_packs_side(context, blow.victim)]
        yield from harm.settle(context, blows, ours)


def _dodges(context: Context, victim: Person, accident: Accident, key: str) -> Procedure[bool]:
    if accident is not Accident.DEBRIS or not victim.able:
        return False
    task = rolling.against_a_number(victim, Skill.DODGING, DEBRIS_DODGE_TN, f"{key}/dodge")
    return (yield from rolling.check(context, task)).outcome.passed
