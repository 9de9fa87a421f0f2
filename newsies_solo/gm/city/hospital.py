"""Staying in hospital (13.7.3)."""

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.results import OVER, Next
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.language.grammar import capital


def admit(context: Context, patients: list[Person]) -> None:
    for child in patients:
        child.in_hospital = True
    if patients:
        context.note(CityIncident.ADMITTED, patients)


def hospital(context: Context, _: Service) -> Procedure[Next]:
    """Takes in one who is injured or ill, free. An adventure's free time cannot spare them."""
    hurt = [child for child in context.children if child.condition.injury or child.ailment.ill]
    if not hurt or context.mode is not Mode.LIFE:
        context.note(CityIncident.NOBODY_ILL)
        return OVER
    options = (*(_option(context, child) for child in hurt), Option(BACK, "Nobody"))
    answer = yield Prompt("hospital", Topic.CITY, "Who stays?", options, BACK)
    admit(context, [child for child in hurt if child.id == answer])
    return OVER


def _option(context: Context, child: Person) -> Option:
    injury = child.condition.injury
    words = f"{capital(context.called(child))}: {injury.name.title() if injury else 'ill'}"
    return Option(child.id, words, note="free, until well")
