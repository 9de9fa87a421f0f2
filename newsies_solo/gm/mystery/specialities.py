"""Each child marks a speciality, just before one could first matter."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import living
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import KEEP, Option, Procedure, Prompt, Topic
from newsies_solo.gm.party import advice
from newsies_solo.rules.house import HouseRule, clues, wills
from newsies_solo.rules.sheet import Skill
from newsies_solo.scenario.language.grammar import capital

_WHY = "what this case calls for"
_USELESS = "of no use in this case"


def choose_specialities(context: Context) -> Procedure[None]:
    if HouseRule.SPECIALITIES not in context.scenario.house_rules or context.case.specialities:
        return
    open_to = {one.id: _skills(context, one) for one in context.state.pack if not one.gone}
    pack = {f"child:{one.id}": one for one in context.state.pack if open_to.get(one.id)}
    if not pack:
        return
    marked: dict[str, Skill] = {}
    for child in pack.values():
        # What suits the case best, of the skills that the fewest friends have marked.
        marked[child.id] = min(open_to[child.id], key=list(marked.values()).count)
    advised = dict(marked)
    while (answer := (yield _overview(context, pack, marked, advised))) != KEEP:
        if answer == advice.DELEGATE:
            advice.switch_delegation(context)
            if context.state.life.friends_left_to_the_game:
                marked |= {one: advised[one] for one in advised if one != living(context)[0].id}
            continue
        child = pack[answer]
        prompt = _prompt_for(context, child, open_to[child.id], advised[child.id], marked[child.id])
        marked[child.id] = Skill((yield prompt))
    context.case.specialities = marked


def _overview(
    context: Context, pack: dict[str, Person], marked: dict[str, Skill], advised: dict[str, Skill]
) -> Prompt:
    """`pack` is by the options' ids, and the skills are by the children's."""
    keep = Option(KEEP, "These will do" if len(pack) > 1 else "That will do")
    options = [advice.recommended(keep, _WHY) if marked == advised else keep]
    delegated = context.state.life.friends_left_to_the_game
    for name, child in pack.items():
        skill, tucked = marked[child.id], delegated and child is not living(context)[0]
        words = f"{capital(context.called(child))}: {skill.label}…"
        note = _use_of(context, child, skill) or _USELESS
        options.append(Option(name, words, note=note, tucked=tucked))
    options += advice.delegation(context, tucked=True)
    question = "Each child has a speciality: one skill that counts for more in this case."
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
        uses.append(f"+{rated} when searching for clues" if rolled else "clues are cheaper to find")
    training = wills.training(child.sheet, skill, skill)
    if training and scenario.uses_of_skills[skill] > scenario.searched_skills[skill]:
        uses.append(f"counts {training} in talking somebody round")
    return ", ".join(uses)


def _prompt_for(
    context: Context, child: Person, skills: list[Skill], advised: Skill, marked: Skill
) -> Prompt:
    options = []
    for skill in skills:
        use = _use_of(context, child, skill)
        option = Option(
            skill.value, skill.label, note=use or _USELESS, tucked=not use and skill is not marked
        )
        options.append(advice.recommended(option, _WHY) if skill is advised else option)
    question = f"A speciality for {context.called(child)}."
    name, more = f"speciality:{child.id}", "Skills of no use here…"
    return Prompt(name, Topic.CASE, question, tuple(options), marked.value, more=more)
