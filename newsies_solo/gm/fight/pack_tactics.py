"""What the children do: the hero's order, and the friends' standing order."""

from newsies_solo.gm.context.battlefield import Battlefield, Combatant, Intent
from newsies_solo.gm.fight import arms, attacks, flight, good_sense
from newsies_solo.gm.model.fight import Role, StandingOrder


def attack(field: Battlefield, child: Combatant, act: Intent, foe: Combatant) -> None:
    edge = attacks.edge_over(field, child, foe) if act is Intent.STRIKE else ()
    child.intend(act, foe, edge, unseen=attacks.is_off_guard(foe, child))


def best_target(field: Battlefield, child: Combatant, act: Intent) -> Combatant | None:
    """Whoever is holding somebody; failing that, the one whom it is easiest to hit."""
    foes = field.foes
    if act is Intent.SHOOT:
        foes = [foe for foe in foes if arms.missile_of(field, child, foe)]
    if len(foes) < 2:
        return foes[0] if foes else None
    holders = [foe for foe in foes if foe.captive]
    return min(
        holders or foes,
        key=lambda foe: (
            act is Intent.STRIKE and not child.can_walk_to(foe),
            not (holders and foe.captive is field.escort),
            not attacks.is_off_guard(foe, child),
            -foe.person.condition.bruises - foe.person.condition.toy_bruises,
            child.yards_to(foe),
        ),
    )


def captives(field: Battlefield) -> list[Combatant]:
    """Those of the party who are held, the escort first."""
    held = [one for one in field.everyone if one.stance.held_by]
    return held and [one for one in reversed(field.party) if one in held]


def may_shield(field: Battlefield, child: Combatant) -> bool:
    escort = field.escort
    return bool(
        escort and escort.present and not escort.stance.held_by and child.can_walk_to(escort)
    )


def shield(field: Battlefield, child: Combatant) -> None:
    if escort := field.escort:
        child.intend(Intent.SHIELD, escort)
        child.stance.at = escort.stance.at


def _unoccupied(field: Battlefield) -> list[Combatant]:
    """The friends who have nothing else to do this turn, and so follow the standing order."""
    if field.fight.standing is StandingOrder.KEEP_CLEAR or field.fight.surprised is Role.CHILD:
        return []
    hero = field.hero
    return [
        one for one in field.children if one is not hero and one.act is Intent.WAIT and one.free
    ]


def look_after_friends(field: Battlefield) -> None:
    held, guarding = captives(field), field.fight.standing is StandingOrder.GUARD
    for child in _unoccupied(field) if held or guarding else ():
        if held:
            child.intend(Intent.PULL, held[0])
        elif may_shield(field, child) and all(
            one.act is not Intent.SHIELD for one in field.children
        ):
            shield(field, child)


def pick_targets(field: Battlefield) -> None:
    """Only friends who have been told to fight will try a hopeless blow."""
    fighting = field.fight.standing is StandingOrder.FIGHT
    for child in _unoccupied(field):
        act = Intent.SHOOT if not fighting and has_a_missile(field, child) else Intent.STRIKE
        foe = best_target(field, child, act)
        if foe and (fighting or act is Intent.SHOOT or good_sense.worth_hitting(field, child, foe)):
            attack(field, child, act, foe)


def has_a_missile(field: Battlefield, child: Combatant) -> bool:
    return any(arms.missile_of(field, child, foe) for foe in field.foes)


def run(field: Battlefield) -> None:
    runners = flight.able_to_flee(field)
    for one in runners:
        one.intend(Intent.RUN)
    field.leaving_escort = field.escort is not None and field.escort not in runners


def blockades(field: Battlefield) -> list[tuple[Combatant, Combatant]]:
    """Each free child, and the foe whose way they would get in: the escort's pursuers first."""
    foes = [foe for foe in field.free_foes if not foe.captive]
    foes.sort(key=lambda foe: not foe.stance.after_escort)
    foes = [foe for foe in foes if foe.stance.after_escort] or foes
    children = [child for child in field.children if child.free]
    return [(child, foes[place % len(foes)]) for place, child in enumerate(children) if foes]


def may_cover(field: Battlefield) -> bool:
    """Whether the hero can get in somebody's way while the escort makes for the refuge."""
    may_run = field.escort and field.escort.mobile and field.spec.refuge
    return bool(may_run) and field.hero in dict(blockades(field))


def cover(field: Battlefield) -> None:
    if field.escort:
        field.escort.intend(Intent.RUN)
        field.escort_alone = True
    for child, foe in blockades(field):
        child.intend(Intent.BLOCK, foe)
