"""Each child marks a speciality, just before one could first matter."""

from newsies_solo.gm.checks.rolling import KEEP
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.rules.house import HouseRule, clues, wills
from newsies_solo.rules.sheet import Skill
from newsies_solo.scenario.language.grammar import capital


def choose_specialities(context: Context) -> Procedure[None]:
    if HouseRule.SPECIALITIES not in context.scenario.house_rules or context.case.specialities:
        return
    pack = {
        f"child:{one.id}": one
        for one in context.state.pack
        if not one.gone and _skills(context, one)
    }
    if not pack:
        return
    marked: dict[str, Skill] = {}
    for child in pack.values():
        # What suits the case best, of the skills that the fewest friends have marked.
        marked[child.id] = min(_skills(context, child), key=list(marked.values()).count)
    while (answer := (yield _overview(context, pack, marked))) != KEEP:
        child = pack[answer]
        marked[child.id] = Skill((yield _prompt_for(context, child, marked[child.id])))
    context.case.specialities = marked


def _overview(context: Context, pack: dict[str, Person], marked: dict[str, Skill]) -> Prompt:
    """`pack` is by the options' ids, and `marked` by the children's."""
    options = [Option(KEEP, "These will do" if len(pack) > 1 else "That will do")]
    for name, child in pack.items():
        skill = marked[child.id]
        words = f"{capital(context.called(child))}: {skill.label}…"
        options.append(Option(name, words, note=_use_of(context, child, skill)))
    question = "Each child may have one speciality for this case."
    return Prompt("specialities", Topic.CASE, question, tuple(options), KEEP)


def _skills(context: Context, child: Person) -> list[Skill]:
    """Those that this scenario calls for come first, and of those, what the child is good at."""
    uses, sheet = context.scenario.uses_of_skills, child.sheet
    return sorted(
        (skill for skill in Skill if clues.may_specialize(sheet, skill)),
        key=lambda skill: (not uses[skill], -sheet.rating(skill), -uses[skill]),
    )


def _use_of(context: Context, child: Person, skill: Skill) -> str:
    scenario, uses = context.scenario, []
    if scenario.searched_skills[skill]:
        rolled = HouseRule.ROLLED_CLUES in scenario.house_rules
        rated = clues.rating(child.sheet, skill, skill)
        uses.append(f"+{rated} on the die for clues" if rolled else "clues cost a point less")
    if scenario.uses_of_skills[skill] > scenario.searched_skills[skill]:
        uses.append(f"training {wills.training(child.sheet, skill, skill)} in wills")
    return ", ".join(uses) or "of no use in this case"


def _prompt_for(context: Context, child: Person, marked: Skill) -> Prompt:
    options = tuple(
        Option(skill.value, skill.label, note=_use_of(context, child, skill))
        for skill in _skills(context, child)
    )
    question = f"A speciality for {context.called(child)}."
    return Prompt(f"speciality:{child.id}", Topic.CASE, question, options, marked.value)
