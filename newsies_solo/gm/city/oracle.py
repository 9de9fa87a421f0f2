"""Any yes-or-no question, answered as a rumor is (7.3, 12.2.2)."""

import re

from newsies_solo.gm.city import encounters
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.city.promises import CityPromise
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.results import OVER, Next
from newsies_solo.gm.model.state import Move
from newsies_solo.rules import rumors
from newsies_solo.rules.dice import THREE_DICE
from newsies_solo.rules.names import Grade
from newsies_solo.rules.rumors import Truth
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.language.grammar import listed
from newsies_solo.world.models import World

LONGEST_QUESTION = 160
_LIKELIHOODS = {
    Grade.A: "Everybody knows so",
    Grade.B: "Likely enough",
    Grade.C: "It could be",
    Grade.D: "Doubtful",
    Grade.E: "Moonshine",
}
_ANSWERS = {
    Truth.TRUE: "Yes",
    Truth.HALF: "Partly: something in it is not so",
    Truth.FALSE: "No",
}
_TWIST_ON = 6
_TWISTS = (
    "somebody that you trust knew it already, and said nothing",
    "it will not stay so past the end of the season",
    "somebody has paid to have it so",
    "the reason for it is to be found in {district}",
    "somebody else has been asking the same question",
    "it is partly your own doing",
)


def _note(world: World, grade: Grade) -> str:
    """A paper's reliability is the grade of what it prints (13.4)."""
    papers = [paper.name for paper in world.papers.values() if paper.reliability is grade]
    return f"like a story in {listed(papers, 'or')}" if papers else ""


def oracle(context: Context, _: Service) -> Procedure[Next]:
    """Takes one question. One that has been answered stays answered."""
    ask = "Ask any yes-or-no question, and the dice will answer. Type nothing to go back."
    question = yield Prompt("oracle", Topic.CITY, ask, default="", longest=LONGEST_QUESTION)
    if not question:
        return OVER
    gist = " ".join(re.findall(r"\w+", question.casefold())) or question
    answers = context.state.life.answers
    if is_new := gist not in answers:
        options = [
            Option(
                grade.value,
                words,
                rumors.odds_of(grade),
                note=_note(context.world, grade),
                chance_of="a plain yes",
                promise=CityPromise.ORACLE,
            )
            for grade, words in _LIKELIHOODS.items()
        ]
        options.append(Option(BACK, "Never mind"))
        grade = yield Prompt(
            "oracle:grade", Topic.CITY, "How likely is it?", tuple(options), Grade.C
        )
        if grade == BACK:
            return OVER
        roll = context.roll(THREE_DICE, f"oracle/{gist}")
        answers[gist] = rumors.truth_of(Grade(grade), roll.total)
        context.show_roll(f"Grade {grade}", roll, answers[gist])
        context.tell(Settled(CityPromise.ORACLE, answers[gist] is Truth.TRUE))
    context.note(CityIncident.ANSWERED, thing=f"{question} {_ANSWERS[answers[gist]]}")
    return _with_any_twist(context, gist) if is_new else OVER


def _with_any_twist(context: Context, gist: str) -> Next:
    """One answer in six has one. Half of those bring an encounter, if there is any to be had."""
    whether, at_hand, which = context.roll(THREE_DICE, f"oracle/twist/{gist}").faces
    if whether != _TWIST_ON:
        return OVER
    if at_hand > 3 and (met := encounters.by_chance(context, 6)):
        context.note(CityIncident.TWIST_AT_HAND)
        return Next(over=True, move=Move(call=met))
    districts = list(context.world.districts.values())
    district = districts[context.roll(THREE_DICE, f"oracle/where/{gist}").lot % len(districts)]
    context.note(CityIncident.TWIST, thing=_TWISTS[which - 1].format(district=district.name))
    return OVER
