"""Animals and machines go with the pack, but nobody charges them as people."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.rules.weapons import Weapon
from newsies_solo.world.models import Pronouns


def is_a_creature(context: Context, person: Person) -> bool:
    """A dog that is called 'he' is still `like` the stock dog."""
    if person.is_player:
        return False
    member = context.scenario.cast.get(person.id)
    stock = context.world.cast[member.like] if member else person
    bites = person.weapon in (Weapon.ANIMAL, Weapon.DANGEROUS_ANIMAL)
    return bites or Pronouns.IT in (person.pronouns, stock.pronouns)


def humans(context: Context) -> list[Person]:
    """Those of the party who pay rent and fares."""
    return [one for one in context.party if not is_a_creature(context, one)]
