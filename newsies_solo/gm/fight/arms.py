"""Which weapon somebody uses, and what is left in it."""

from newsies_solo.gm.context import item_names
from newsies_solo.gm.context.battlefield import Battlefield, Combatant, Intent
from newsies_solo.gm.model.fight import Role
from newsies_solo.rules import monsters
from newsies_solo.rules.harm import Lethality, Poison
from newsies_solo.rules.weapons import Weapon


def _carried(field: Battlefield, child: Combatant) -> list[Weapon]:
    goods = field.context.goods
    return [
        weapon for item in child.person.items if item in goods if (weapon := goods[item].weapon)
    ]


def _banes(child: Combatant, target: Combatant | None) -> list[Weapon]:
    """What the child has that is a weapon against this kind of monster only."""
    if target is None or not (banes := monsters.BANES.get(target.person.sheet.nature)):
        return []
    return [weapon for item, weapon in banes.items() if item in child.person.items]


def missile_of(
    field: Battlefield, one: Combatant, target: Combatant | None = None
) -> Weapon | None:
    stance = one.stance
    if stance.role is not Role.CHILD:
        return stance.weapon if stance.weapon.stats.range and stance.shots != 0 else None
    weapons = [weapon for weapon in _carried(field, one) if weapon.stats.range]
    if field.spec.missiles:
        weapons.append(field.spec.missiles)
    if len(weapons) > 1:
        weapons.sort(key=lambda weapon: -one.person.sheet.rating(weapon.stats.skill))
    for weapon in _banes(one, target) + weapons:
        if weapon.stats.range:
            return weapon
    return None


def hand_weapon_of(field: Battlefield, one: Combatant, target: Combatant) -> Weapon:
    stance = one.stance
    if stance.role is Role.CHILD:
        weapons = _banes(one, target) + _carried(field, one)
        return next((weapon for weapon in weapons if not weapon.stats.range), Weapon.UNARMED)
    return Weapon.UNARMED if stance.weapon.stats.range or stance.shots == 0 else stance.weapon


def weapon_for(field: Battlefield, one: Combatant, act: Intent, target: Combatant) -> Weapon | None:
    return (missile_of if act is Intent.SHOOT else hand_weapon_of)(field, one, target)


def is_harmless(field: Battlefield, weapon: Weapon, target: Combatant) -> bool:
    """Toys do nothing in the turns after a deadly weapon has been used (6.7.1)."""
    nature = target.person.sheet.nature
    if field.toys_count or monsters.poison_against(weapon, nature):
        return False
    return monsters.stats_against(weapon, nature).kind is Lethality.TOY


def _is_loaded(one: Combatant, weapon: Weapon) -> bool:
    return weapon is one.stance.weapon and one.stance.shots != 0


def poison_on(one: Combatant, weapon: Weapon) -> Poison | None:
    return one.stance.poison if _is_loaded(one, weapon) else None


def use(field: Battlefield, one: Combatant, weapon: Weapon) -> Poison | None:
    """Spends a shot, a dose or a child's salt, and returns the poison that went with it."""
    poison, items = poison_on(one, weapon), one.person.items
    if _is_loaded(one, weapon) and one.stance.shots:
        one.stance.shots -= 1
    elif weapon is Weapon.SALT and weapon is not field.spec.missiles and monsters.SALT in items:
        items.remove(monsters.SALT)
        item_names.tell_loss(field.context, one.person, monsters.SALT)
    return poison


def name_of(one: Combatant, weapon: Weapon) -> str:
    name = one.stance.weapon_name if weapon is one.stance.weapon else ""
    return name or ("a fistful of salt" if weapon is Weapon.SALT else "")
