"""The rows of a character sheet."""

from collections.abc import Mapping

from newsies_solo.gm.context import item_names
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.nachtberg.effects import health_in_words
from newsies_solo.gm.party.view import WordedFigures
from newsies_solo.rules.nachtberg.dossier import Dossier
from newsies_solo.rules.nachtberg.skills import Aptitude, in_words
from newsies_solo.scenario.language.grammar import capital, listed


def background_of(dossier: Dossier) -> str:
    calling = dossier.background
    return f"{capital(calling.noun)}: at home with {calling.world}." if calling else ""


def skills_of(dossier: Dossier, spent: Mapping[Aptitude, int]) -> list[str]:
    """The highest first: 'Wits 2 (notice)', or from a pool that is drawn on, 'Wits 1 of 3'."""
    each = []
    for skill, points in sorted(dossier.ratings.items(), key=lambda pair: -pair[1]):
        left = f"{max(0, points - spent[skill])} of " if skill in spent else ""
        speciality = dossier.specialities.get(skill)
        marked = f" ({in_words(speciality)})" if speciality else ""
        each += [f"{skill.label} {left}{points}{marked}"] if points else []
    return each


def figures_of(context: Context, person: Person) -> WordedFigures:
    dossier = person.dossier
    rows = {
        "Health": health_in_words(person),
        "Bennies": str(person.bennies),
        "Pools" if context.scenario.manifest.pools else "Skills": ", ".join(
            skills_of(dossier, person.spent)
        ),
        "Untrained": listed([skill.label for skill in Aptitude if not dossier.points(skill)]),
        "Money": context.money(person.cents) if person.cents else "",
        "Carries": item_names.in_words(context, [person]) if person.items else "",
    }
    return WordedFigures(background_of(dossier), tuple(row for row in rows.items() if row[1]))
