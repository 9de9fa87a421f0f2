"""Each child marks a speciality, just before one could first matter."""

from newsies_solo.gm.person import Person
from newsies_solo.gm.play import Play
from newsies_solo.gm.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.gm.rolling import KEEP
from newsies_solo.rules.house import HouseRule, clues, wills
from newsies_solo.rules.sheet import Skill
from newsies_solo.scenario.grammar import capital


def choose_specialities(play: Play) -> Procedure[None]:
    if HouseRule.SPECIALITIES not in play.scenario.house_rules or play.case.specialities:
        return
    pack = {one.id: one for one in play.state.pack if not one.gone and _skills(play, one)}
    marked: dict[str, Skill] = {}
    for child in pack.values():
        marked[child.id] = min(_skills(play, child), key=list(marked.values()).count)
    question = "Each child may have one speciality for this case."
    while pack:
        options = [Option(KEEP, "These will do" if len(pack) > 1 else "That will do")]
        options += [
            Option(
                f"child:{name}",
                f"{capital(play.called(pack[name]))}: {skill.label}…",
                note=_use_of(play, pack[name], skill),
            )
            for name, skill in marked.items()
        ]
        answer = yield Prompt("specialities", Topic.CASE, question, tuple(options), KEEP)
        if answer == KEEP:
            break
        child = pack[answer.removeprefix("child:")]
        marked[child.id] = Skill((yield _prompt_for(play, child, marked[child.id])))
    play.case.specialities = marked


def _skills(play: Play, child: Person) -> list[Skill]:
    """Those that this scenario calls for come first, and of those, what the child is good at."""
    uses, sheet = play.scenario.uses_of_skills, child.sheet
    return sorted(
        (skill for skill in Skill if clues.may_specialize(sheet, skill)),
        key=lambda skill: (not uses[skill], -sheet.rating(skill), -uses[skill]),
    )


def _use_of(play: Play, child: Person, skill: Skill) -> str:
    scenario, uses = play.scenario, []
    if scenario.searched_skills[skill]:
        rolled = HouseRule.ROLLED_CLUES in scenario.house_rules
        rated = clues.rating(child.sheet, skill, skill)
        uses.append(f"+{rated} on the die for clues" if rolled else "clues cost a point less")
    if scenario.uses_of_skills[skill] > scenario.searched_skills[skill]:
        uses.append(f"training {wills.training(child.sheet, skill, skill)} in wills")
    return ", ".join(uses) or "of no use in this case"


def _prompt_for(play: Play, child: Person, marked: Skill) -> Prompt:
    options = tuple(
        Option(skill.value, skill.label, note=_use_of(play, child, skill))
        for skill in _skills(play, child)
    )
    question = f"A speciality for {play.called(child)}."
    return Prompt(f"speciality:{child.id}", Topic.CASE, question, options, marked.value)
