"""What the casebook holds, in words."""

from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.mystery.case import (
    disposition_of,
    is_known,
    lacks_proof,
    open_questions,
    owner_of,
    points_left,
)
from newsies_solo.rules.house import HouseRule
from newsies_solo.rules.house.wills import SecretKind
from newsies_solo.rules.sheet import Skill


class QuestionView(NamedTuple):
    text: str
    concluded: str
    proved: bool
    ruled_out: tuple[str, ...]
    answer: str
    """Empty until the story has ended; and then too if it would spoil the next run."""
    lacks_proof: bool = False


class SecretView(NamedTuple):
    """`name` is whom it is about or, if it is the pack's own, who knows it."""

    name: str
    ours: bool
    kind: SecretKind
    text: str
    played: bool


class CaseView(NamedTuple):
    questions: tuple[QuestionView, ...]
    clues: tuple[tuple[str, str], ...]
    secrets: tuple[SecretView, ...]
    dispositions: tuple[tuple[str, int], ...]
    specialities: tuple[tuple[str, Skill], ...]
    points: tuple[tuple[Skill, int], ...]


def case_view(context: Context) -> CaseView | None:
    scenario, case = context.scenario, context.case
    if not context.state.lead or not scenario.has_a_casebook:
        return None
    met = [
        name
        for name, member in scenario.cast.items()
        if is_known(context, name) and (member.note or name in case.dispositions)
    ]
    return CaseView(
        tuple(_question(context, name) for name in open_questions(context)),
        tuple((scenario.clues[n].title, context.line(scenario.clues[n].text)) for n in case.clues),
        tuple(_secret(context, name) for name in case.secrets),
        tuple(
            (person.name, disposition_of(context, person))
            for person in map(context.character, met)
            if HouseRule.DISPOSITIONS in scenario.house_rules
        ),
        tuple(
            (child.name, case.specialities[child.id])
            for child in context.state.pack
            if child.id in case.specialities
        ),
        tuple(
            (skill, sum(points_left(context, child, skill) for child in context.able_children))
            for skill in Skill
            if HouseRule.SPENT_CLUES in scenario.house_rules and scenario.searched_skills[skill]
        ),
    )


def _question(context: Context, name: str) -> QuestionView:
    question, inquiry = context.scenario.questions[name], context.case.inquiries[name]

    def label(conclusion: str) -> str:
        return context.line(question.conclusions[conclusion].label) if conclusion else ""

    told = context.state.ending and (inquiry.proved or len(question.answer) > 1)
    return QuestionView(
        context.line(question.text),
        label(inquiry.concluded),
        inquiry.proved,
        tuple(map(label, inquiry.ruled_out)),
        label(inquiry.answer) if told else "",
        lacks_proof(context, name),
    )


def _secret(context: Context, name: str) -> SecretView:
    secret = context.scenario.secrets[name]
    whose = secret.held_by or secret.about
    return SecretView(
        owner_of(context, whose),
        secret.held_by is not None,
        secret.kind,
        context.line(secret.text),
        name in context.case.secrets_played,
    )
