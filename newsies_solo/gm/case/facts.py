"""The facts of a case, for conditions and for the game master alike."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from newsies_solo.gm.case.state import Case, Inquiry
from newsies_solo.gm.person import Person
from newsies_solo.rules.dice import SIX_DICE, Dice
from newsies_solo.rules.house import clues
from newsies_solo.rules.house.wills import STRANGER
from newsies_solo.rules.sheet import Skill
from newsies_solo.scenario.conditions import Condition, Value
from newsies_solo.scenario.models import Scenario

if TYPE_CHECKING:
    from newsies_solo.gm.play import Play


def settle_answers(case: Case, scenario: Scenario, dice: Dice) -> None:
    """For each question that has no answer yet, or one that its author has taken away."""
    for name, question in scenario.questions.items():
        if name not in case.inquiries or case.inquiries[name].answer not in question.conclusions:
            answers = question.answer
            lot = dice.roll(SIX_DICE, f"story/answer/{name}").lot if len(answers) > 1 else 0
            case.inquiries[name] = Inquiry(answer=answers[lot % len(answers)])


def open_questions(play: Play) -> list[str]:
    return [name for name, one in play.scenario.questions.items() if play.holds(one.when)]


def evidence(play: Play, question: str) -> int:
    return len(set(play.scenario.questions[question].clues).intersection(play.case.clues))


def is_known(play: Play, name: str) -> bool:
    """Whether the player has heard of this cast member: not while their `note` comes out empty."""
    member = play.scenario.cast.get(name)
    if member is None or member.note is None or name in play.progress.companions:
        return True
    return bool(play.words(member.note))


def speciality_of(play: Play, who: Person) -> Skill | None:
    member = play.scenario.cast.get(who.id)
    return member.speciality if member else play.case.specialities.get(who.id)


def disposition_of(play: Play, who: Person) -> int:
    member = play.scenario.cast.get(who.id)
    return play.case.dispositions.get(who.id, member.disposition if member else STRANGER)


def points_left(play: Play, child: Person, skill: Skill) -> int:
    spent = play.case.points_spent.get(child.id, {}).get(skill, 0)
    return max(0, clues.pool_size(child.sheet, skill) - spent)


def unplayed_secrets(play: Play, *, about: str, held_by: str | None = None) -> list[str]:
    secrets, case = play.scenario.secrets, play.case
    return [
        name
        for name in case.secrets
        if name not in case.secrets_played
        and (secrets[name].about, secrets[name].held_by) == (about, held_by)
    ]


def steady_children(play: Play, who: Condition | None = None) -> list[Person]:
    """Those who are able, have not lost their courage, and fit the condition."""
    frightened = play.frame.frightened
    steady = [child for child in play.able_children if child.id not in frightened]
    return [child for child in steady if play.facts.fits(who, child)] if who else steady


def _anyone_frightened(play: Play) -> bool:
    return any(child.id in play.frame.frightened for child in play.children)


STORY: dict[str, Callable[[Play], Value]] = {
    "clues": lambda play: frozenset(play.case.clues),
    "secrets": lambda play: frozenset(play.case.secrets),
    "proved": lambda play: frozenset(n for n, one in play.case.inquiries.items() if one.proved),
    "anyone_frightened": _anyone_frightened,
    "all_frightened": lambda play: _anyone_frightened(play) and not steady_children(play),
}
QUESTION: dict[str, Callable[[Play, str], Value]] = {
    "answer": lambda play, name: play.case.inquiries[name].answer,
    "concluded": lambda play, name: play.case.inquiries[name].concluded,
    "ruled_out": lambda play, name: frozenset(play.case.inquiries[name].ruled_out),
    "evidence": evidence,
}
PERSON: dict[str, Callable[[Play, Person], Value]] = {
    "disposition": disposition_of,
    "speciality": lambda play, who: speciality_of(play, who) or "",
    "frightened": lambda play, who: who.id in play.frame.frightened,
}
