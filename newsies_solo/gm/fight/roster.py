"""People coming into a fight, and going out of it."""

from collections.abc import Iterable

from newsies_solo.gm.context.battlefield import Battlefield, Combatant
from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.model.fight import Role, Stance
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.person import Person, cast_member, person_from
from newsies_solo.gm.party import theft
from newsies_solo.gm.party.lead import settle_lead
from newsies_solo.rules.monsters import VENOM
from newsies_solo.scenario import limits
from newsies_solo.scenario.format.fighters import Fighter, Side, Want
from newsies_solo.world.ids import CONSTABLE
from newsies_solo.world.models import World

_ROLES = {Side.FOES: Role.FOE, Side.PACK: Role.ALLY, Side.NOBODY: Role.STRAY}
_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def enlist(field: Battlefield, fighters: Iterable[Fighter]) -> list[Combatant]:
    """Returns the newcomers. One of the cast who is already here takes the new orders."""
    context, newcomers, mentioned = field.context, [], set()
    for fighter in [one for one in fighters if context.holds(one.when)]:
        if fighter.who in context.progress.recruited:
            continue
        unique = fighter.who in context.scenario.cast and fighter.count == 1
        if unique and fighter.who not in mentioned:
            mentioned.add(fighter.who)
            if present := field.by_id.get(fighter.who):
                if present.stance.left:
                    present.stance.left, present.stance.at = False, _entrance(field, fighter)
                _give_orders(field, present, fighter)
            elif not context.character(fighter.who).gone:
                newcomers.append(_admit(field, context.meet(fighter.who), fighter))
            continue
        for _ in range(min(fighter.count, limits.FIGHTERS - len(field.fight.extras))):
            person = cast_member(context.scenario, fighter.who)
            newcomers.append(_admit(field, _extra(field, person), fighter))
    return newcomers


def a_constable(world: World) -> Person:
    """One of the city's, whomever the scenario may call by that name."""
    return person_from(CONSTABLE, world.cast[CONSTABLE])


def enlist_constables(field: Battlefield, count: int) -> list[Combatant]:
    fighter = Fighter(who=CONSTABLE, side=Side.PACK, wants=Want.ARREST)
    room = limits.FIGHTERS - len(field.fight.extras)
    constables = [a_constable(field.context.world) for _ in range(min(count, room))]
    return [_admit(field, _extra(field, constable), fighter) for constable in constables]


def _extra(field: Battlefield, person: Person) -> Person:
    """Numbers one of a kind, who lasts only as long as the fight."""
    others = sum(one.stance.kind == person.id for one in field.everyone)
    person.id = f"{person.id}#{others + 1}"
    if others and any(one.person.name == person.name for one in field.everyone):
        article, _, noun = person.name.partition(" ")
        if article in ("the", "a", "an") and others <= len(_ORDINALS):
            person.name = f"the {_ORDINALS[others - 1]} {noun}"
        else:
            person.name = f"{person.name} no. {others + 1}"
    field.fight.extras[person.id] = person
    return person


def _entrance(field: Battlefield, fighter: Fighter) -> int:
    distance = field.spec.distance if fighter.distance is None else fighter.distance
    return field.hero.stance.at + distance


def _admit(field: Battlefield, person: Person, fighter: Fighter) -> Combatant:
    at = _entrance(field, fighter)
    one = field.add(
        Stance(id=person.id, role=Role.FOE, at=at, kind=fighter.who, weapon=person.weapon)
    )
    one.stance.poison = VENOM.get(person.sheet.nature)
    _give_orders(field, one, fighter, fresh=True)
    return one


def _give_orders(
    field: Battlefield, one: Combatant, fighter: Fighter, *, fresh: bool = False
) -> None:
    """New orders change only what they mention."""
    stance, written = one.stance, fighter.keys
    if stance.role in (Role.CHILD, Role.ESCORT):
        return
    if fresh or "side" in written:
        stance.role = _ROLES[fighter.side]
    if fresh or "wants" in written:
        if stance.wants is not fighter.wants:
            let_go(field, one)
        stance.wants, stance.mark = fighter.wants, None
        stance.after_escort = fighter.wants is Want.SEIZE
    if fighter.target:
        stance.after_escort = fighter.target == "escort"
    if fighter.weapon:
        stance.weapon, stance.poison, stance.shots = fighter.weapon, None, None
        stance.weapon_name = ""
    for name in written & {"weapon_name", "poison", "shots", "relentless", "slippery"}:
        setattr(stance, name, getattr(fighter, name))
    if not fresh and fighter.distance is not None and not one.captive:
        stance.at = _entrance(field, fighter)


def let_go(field: Battlefield, holder: Combatant, *, tell: bool = True) -> None:
    if captive := holder.captive:
        captive.stance.held_by, captive.stance.turns_held = None, 0
        if tell:
            field.context.note(FightIncident.LET_GO, holder.person, captive.person)


def loosen_holds(field: Battlefield) -> None:
    """Nobody who is down keeps a grip, and nobody who is gone is held."""
    for one in [one for one in field.everyone if one.stance.held_by]:
        holder = one.holder
        if holder and not (holder.standing and one.present):
            let_go(field, holder, tell=one.present)


def call_the_roll(field: Battlefield) -> None:
    """After a stunt or an arrival, which may have split the pack, joined it or felled a holder."""
    here, changed = field.hero.stance.at, False
    for child in [child for child in field.context.state.pack if not child.gone]:
        one = field.by_id.get(child.id)
        if child.apart == (one is None or one.stance.left):
            continue
        changed = True
        if one is None:
            field.add(Stance(id=child.id, role=Role.CHILD, at=here))
        elif child.apart:
            withdraw(field, one)
        else:
            one.stance.left, one.stance.at = False, here
    if changed:
        settle_lead(field.context)
    loosen_holds(field)


def withdraw(field: Battlefield, one: Combatant) -> None:
    let_go(field, one, tell=False)
    stance = one.stance
    stance.left, stance.held_by, stance.turns_held = True, None, 0
    if one is field.escort:
        field.escort = None


def arrest(field: Battlefield, prisoners: list[Combatant]) -> None:
    if prisoners:
        field.context.note(StoryIncident.ARRESTED, [one.person for one in prisoners])
    for one in prisoners:
        withdraw(field, one)
        one.person.arrested = True
    theft.recover(field.context, [one.stance.id for one in prisoners])
