"""How a case stands."""

from collections.abc import Collection

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.mystery import Case, Inquiry
from newsies_solo.gm.model.person import Person
from newsies_solo.rules.dice import SIX_DICE, Dice
from newsies_solo.rules.house import clues
from newsies_solo.rules.house.wills import STRANGER
from newsies_solo.rules.sheet import Skill
from newsies_solo.scenario.format.mystery import Question
from newsies_solo.scenario.format.scenario import Scenario


def settle_answers(case: Case, scenario: Scenario, dice: Dice) -> None:
    """For each question that has no answer yet, or one that its author has taken away."""
    for name, question in scenario.questions.items():
        if name not in case.inquiries or case.inquiries[name].answer not in question.conclusions:
            answers = question.answer
            lot = dice.roll(SIX_DICE, f"story/answer/{name}").lot if len(answers) > 1 else 0
            case.inquiries[name] = Inquiry(answer=answers[lot % len(answers)])


def open_the_case(context: Context) -> None:
    settle_answers(context.case, context.scenario, context.dice)


def open_questions(context: Context) -> list[str]:
    return [name for name, one in context.scenario.questions.items() if context.holds(one.when)]


def evidence(context: Context, question: str) -> int:
    return len(set(context.scenario.questions[question].clues).intersection(context.case.clues))


def is_settled(question: Question, found: Collection[str]) -> bool:
    held = set(found)
    if question.proofs:
        return any(held.issuperset(proof) for proof in question.proofs)
    return len(held.intersection(question.clues)) >= 2


def lacks_proof(context: Context, name: str) -> bool:
    """Whether a right conclusion is only borne out."""
    question = context.scenario.questions[name]
    return question.strict_proof and not is_settled(question, context.case.clues)


def settled_questions(context: Context) -> frozenset[str]:
    questions = context.scenario.questions.items()
    return frozenset(name for name, one in questions if is_settled(one, context.case.clues))


def is_known(context: Context, name: str) -> bool:
    """Whether the player has heard of this cast member: not while their `note` comes out empty."""
    member = context.scenario.cast.get(name)
    if member is None or member.note is None or name in context.progress.companions:
        return True
    return bool(context.words(member.note))


def owner_of(context: Context, name: str) -> str:
    """What the casebook files a secret under."""
    return context.character(name).name if is_known(context, name) else "somebody"


def speciality_of(context: Context, who: Person) -> Skill | None:
    member = context.scenario.cast.get(who.id)
    return member.speciality if member else context.case.specialities.get(who.id)


def disposition_of(context: Context, who: Person) -> int:
    member = context.scenario.cast.get(who.id)
    return context.case.dispositions.get(who.id, member.disposition if member else STRANGER)


def points_left(context: Context, child: Person, skill: Skill) -> int:
    spent = context.case.points_spent.get(child.id, {}).get(skill, 0)
    return max(0, clues.pool_size(child.sheet, skill) - spent)


def unplayed_secrets(context: Context, *, about: str, held_by: str | None = None) -> list[str]:
    secrets, case = context.scenario.secrets, context.case
    return [
        name
        for name in case.secrets
        if name not in case.secrets_played
        and (secrets[name].about, secrets[name].held_by) == (about, held_by)
    ]
