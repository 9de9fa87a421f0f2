"""What a beat does to the world, once its text is told and its time has passed."""

from collections import Counter
from collections.abc import Callable
from datetime import timedelta

from newsies_solo.gm import chits, harm, item_names, purse, rolling, theft
from newsies_solo.gm.case import battles, casebook
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.city.things import damage
from newsies_solo.gm.events import GoalSet
from newsies_solo.gm.incidents import DayIncident, StoryIncident
from newsies_solo.gm.person import Person
from newsies_solo.gm.play import Play
from newsies_solo.gm.prompts import Procedure
from newsies_solo.rules.harm import Harm, Poison
from newsies_solo.rules.money import dollars
from newsies_solo.rules.sheet import Skill
from newsies_solo.rules.weapons import DEBRIS_DODGE_TN, Accident
from newsies_solo.scenario import limits
from newsies_solo.scenario.beats import Beat
from newsies_solo.scenario.text import Text
from newsies_solo.scenario.vocabulary import GROUPS
from newsies_solo.world.new_paris import livelihoods

_SLEEPS = (Harm.DROWSY, Harm.ASLEEP, Harm.COMA)


def people(play: Play, name: str | None) -> list[Person]:
    """Whom a name means. With none it is the actor, whatever the author has called so."""
    if name is None:
        return [] if play.actor.gone else [play.meet_if_cast(play.actor)]
    if name in play.scenario.cast:
        return [play.meet(name)]
    if name in GROUPS and name not in play.scenario.roles:
        if name == "everybody":
            return play.party
        return [child for child in play.children if name == "pack" or child is not play.hero]
    person = play.facts.person(name)
    return [play.meet_if_cast(person)] if person and not person.gone else []


def _those_named_or_all_here(play: Play, beat: Beat) -> list[Person]:
    return people(play, beat.to) if beat.to else play.party


def set_the_stage(play: Play, beat: Beat) -> None:
    """What happens before the text, so that it can speak of where you are and who is with you."""
    if beat.place:
        play.state.place = beat.place
    for name, called in beat.rename.items():
        play.meet(name).name = called
    for name in beat.join:
        play.meet(name).apart = False
        if name not in play.progress.companions:
            play.progress.companions.append(name)


def _variables(play: Play, beat: Beat, _: str) -> None:
    variables = play.progress.variables
    variables.update(
        {name: play.line(new) if isinstance(new, Text) else new for name, new in beat.set.items()}
    )
    for name, amount in beat.add.items():
        value = variables.get(name, play.scenario.variables[name])
        if isinstance(value, int):
            variables[name] = max(-limits.NUMBER, min(limits.NUMBER, value + amount))


def _goal(play: Play, beat: Beat, _: str) -> None:
    if (goal := play.line(beat.goal)) != play.state.goal:
        play.state.goal = goal
        play.tell(GoalSet(goal))


def _hear(play: Play, beat: Beat, _: str) -> None:
    for rumor in beat.hear:
        if rumor not in play.progress.heard:
            play.progress.heard.append(rumor)
            play.note(StoryIncident.RUMOR_HEARD, thing=play.scenario.rumors[rumor].text)


def _verify(play: Play, beat: Beat, _: str) -> None:
    """A conclusion that the beat is about to ask for is verified afterward."""
    if not beat.ponder:
        casebook.verify(play, beat)


def _company(play: Play, beat: Beat, _: str) -> None:
    for name in (*beat.leave, *beat.arrest):
        if name in play.progress.companions:
            play.progress.companions.remove(name)
    for name in beat.arrest:
        play.meet(name).arrested = True
        theft.recover(play, [name])


def _split(play: Play, beat: Beat, _: str) -> None:
    if beat.regroup:
        for person in (*play.state.pack, *play.progress.cast.values()):
            person.apart = False
    staying = people(play, beat.part) if beat.part else []
    for going in people(play, beat.only) if beat.only else ():
        going.apart = False
        staying += [one for one in play.party if one is not going]
    # The story must go on with somebody.
    if any(child not in staying for child in play.able_children):
        for person in staying:
            person.apart = True


def _money(play: Play, beat: Beat, _: str) -> None:
    """Of the whole pack, those who are elsewhere pay only what those here cannot."""
    here = people(play, beat.to) if beat.to else play.children
    elsewhere = [] if beat.to else [one for one in play.elsewhere if one.is_player]
    if beat.money > 0:
        purse.receive(play, here + elsewhere, beat.money, play.occasion)
    else:
        owed = -beat.money - sum(purse.pay(play, here, -beat.money, play.occasion))
        if owed and elsewhere:
            purse.pay(play, elsewhere, owed, play.occasion)


def _whoever_has_things(play: Play, beat: Beat) -> list[Person]:
    """Those whom the beat falls on, then the others who are here, then those who are elsewhere."""
    return [*people(play, beat.to), *play.party, *play.elsewhere]


def _take(play: Play, beat: Beat, _: str) -> None:
    holders = {person.id: person for person in _whoever_has_things(play, beat)}.values()
    for item, wanted in Counter(beat.take).items():
        left = wanted
        for holder in holders:
            taken = min(left, holder.items.count(item))
            for _copy in range(taken):
                holder.items.remove(item)
            left -= taken
            if taken and holder.is_player and item not in beat.give:
                item_names.tell_loss(play, holder, item, taken)
        for _copy in range(wanted):
            theft.changed_hands(play, item, None)


def _give(play: Play, beat: Beat, _: str) -> None:
    for person in people(play, beat.to):
        for item in beat.give:
            theft.changed_hands(play, item, person)
            person.items.append(item)
        if person.is_player or person.id in play.progress.companions:
            for item in dict.fromkeys(beat.give):
                item_names.tell_gain(play, person, item)


def _spend_papers(play: Play, beat: Beat, _: str) -> None:
    wanted = beat.spend_papers
    for bundle in play.state.bundles:
        used = min(wanted, bundle.left)
        bundle.left, wanted = bundle.left - used, wanted - used
    play.state.bundles = [bundle for bundle in play.state.bundles if bundle.left]


def _comforts(play: Play, beat: Beat, _: str) -> None:
    guests = _those_named_or_all_here(play, beat) if beat.meal else []
    if hungry := [person for person in guests if person.fed_on != play.state.today]:
        for person in hungry:
            person.fed_on = play.state.today
        play.note(DayIncident.FED, hungry)
    for person in people(play, beat.to):
        if beat.clothes:
            person.kit, person.missing = beat.clothes, []
            play.note(StoryIncident.NEW_CLOTHES, person, thing=beat.clothes.value)
        if beat.hire:
            post = livelihoods().posts.get(beat.hire)
            person.post = beat.hire if post else ""
            if post:
                play.note(
                    CityIncident.HIRED, person, thing=f"{post.name}, at {dollars(post.wage)} a day"
                )
        if beat.foster and person.guardian and not person.fostered:
            person.fostered = True
            play.note(CityIncident.FOSTERED, person)
        if beat.sponsor and not person.sponsored:
            person.sponsored = True
            play.note(StoryIncident.SPONSORED, person)


def _deed(play: Play, beat: Beat, path: str) -> None:
    if beat.chits:
        chits.reckon_deed(play, people(play, beat.to), beat.chits, path)


def _rob(play: Play, beat: Beat, _: str) -> None:
    for victim in people(play, beat.to):
        theft.rob(play, play.meet(beat.by) if beat.by else None, victim, beat.rob)


def _recover(play: Play, beat: Beat, _: str) -> None:
    theft.recover(play, None if beat.recover == "all" else [beat.recover or ""])


def _make(play: Play, beat: Beat, _: str) -> None:
    for person in people(play, beat.to):
        lasting = {h: ends for h, ends in person.condition.poisoned.items() if h not in _SLEEPS}
        if beat.make != "awake":
            lasting[Harm(beat.make or "")] = play.state.clock + timedelta(hours=1)
        person.condition = person.condition.but(poisoned=lasting)


def _disobey(play: Play, beat: Beat, _: str) -> None:
    if beat.disobey:
        disobey(play, _those_named_or_all_here(play, beat))


def disobey(play: Play, rebels: list[Person]) -> None:
    """9.2.4"""
    if rebels := [person for person in rebels if person.condition.under_command]:
        for person in rebels:
            person.condition = person.condition.after(Harm.BRUISE, play.state.clock)
        play.note(StoryIncident.DISOBEYED, rebels)


_EFFECTS: list[tuple[set[str], Callable[[Play, Beat, str], None]]] = [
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


def apply(play: Play, beat: Beat, path: str) -> None:
    if written := beat.keys & _ANY:
        for keys, effect in _EFFECTS:
            if not keys.isdisjoint(written):
                effect(play, beat, path)


def inflict(play: Play, beat: Beat, path: str) -> Procedure[None]:
    """A beat's accident, blow or poison. In a fight, favors wait for the end of the turn."""
    key, blows = play.next_key(f"{path}.harm"), []
    by = play.character(beat.by) if beat.by else None
    accident = None if beat.breaks else beat.accident
    if beat.breaks and beat.accident:
        holders = _whoever_has_things(play, beat)
        damage(play, holders, beat.breaks, beat.accident.stats(beat.feet), key)
    for victim in people(play, beat.to):
        own = f"{key}/{victim.id}"
        if accident and not (yield from _dodges(play, victim, accident, own)):
            stats, source = accident.stats(beat.feet), f"the {accident.label.lower()}"
            blows.append(
                (yield from harm.strike(play, victim, stats, own, source=source, attack=False))
            )
        if beat.blow:
            stats, source = beat.blow.stats, f"{by.name}'s blow" if by else "the blow"
            merciful = not (stats.kind.deadly or beat.deadly)
            blow = harm.strike(
                play, victim, stats, f"{own}/blow", by=by, source=source, merciful=merciful
            )
            blows.append((yield from blow))
        if beat.poison:
            source = f"the {beat.poison} poison"
            merciful = not (beat.poison is Poison.RED or beat.deadly)
            dose = harm.dose(
                play, victim, beat.poison, f"{own}/poison", source=source, merciful=merciful
            )
            blows.append((yield from dose))
    if play.state.fight and play.field.mid_turn:
        for landed in blows:
            play.field.record(landed)
    else:
        # Not play.party, which leaves out whoever this has just killed.
        ours = [blow.victim for blow in blows if rolling.on_the_packs_side(play, blow.victim)]
        yield from harm.settle(play, blows, ours)


def _dodges(play: Play, victim: Person, accident: Accident, key: str) -> Procedure[bool]:
    if accident is not Accident.DEBRIS or not victim.able:
        return False
    task = rolling.against_a_number(victim, Skill.DODGING, DEBRIS_DODGE_TN, f"{key}/dodge")
    return (yield from rolling.check(play, task)).outcome.passed
