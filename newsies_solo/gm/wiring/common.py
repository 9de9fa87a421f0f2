"""The rows that every rule set has."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.tables import Effect, Facts, Stage
from newsies_solo.gm.facts import people as people_facts
from newsies_solo.gm.facts import story as story_facts
from newsies_solo.gm.mystery import casebook
from newsies_solo.gm.mystery import facts as mystery_facts
from newsies_solo.gm.party import company
from newsies_solo.gm.party import effects as party
from newsies_solo.gm.story import effects as story

EFFECTS: tuple[Effect[Context], ...] = (
    Effect({"place"}, Stage.SETTING, story.go_to_the_place),
    Effect({"rename"}, Stage.SETTING, company.rename),
    Effect({"join"}, Stage.SETTING, company.join),
    Effect({"set", "add"}, Stage.KNOWLEDGE, story.change_variables),
    Effect({"hear"}, Stage.KNOWLEDGE, story.hear),
    Effect({"verify"}, Stage.KNOWLEDGE, casebook.verify),
    Effect({"find"}, Stage.KNOWLEDGE, casebook.find),
    Effect({"part", "only", "regroup"}, Stage.PARTING, company.split),
    Effect({"money"}, Stage.MONEY, party.money),
    Effect({"take"}, Stage.BELONGINGS, party.take),
    Effect({"give"}, Stage.BELONGINGS, party.give),
    Effect({"leave", "arrest"}, Stage.LEAVING, company.leave),
    Effect({"goal"}, Stage.GOAL, story.set_the_goal),
    Effect({"ponder"}, Stage.CONCLUSIONS, casebook.ask_for_a_conclusion),
)

FACTS: Facts[Context] = Facts(
    story=story_facts.STORY | mystery_facts.STORY,
    person=people_facts.PERSON | mystery_facts.PERSON,
    families=story_facts.FAMILIES | mystery_facts.FAMILIES,
)
