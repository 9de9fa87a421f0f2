"""Spending a birthday's points (8.1.2, 8.1.3)."""

from collections.abc import Sequence

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import living
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.gm.party import advice
from newsies_solo.gm.party.advice import OddsChange
from newsies_solo.rules import year
from newsies_solo.rules.dice import Pool
from newsies_solo.rules.sheet import Attribute, Sheet, Skill
from newsies_solo.scenario.language.grammar import listed

_AS_ADVISED = "as_advised"


def attribute_point(context: Context, child: Person, schooled: bool) -> Procedure[None]:
    sheet = child.sheet
    ways = {
        f"{one}:{pool}": (one, pool) for one, pool in year.improvements(sheet, schooled=schooled)
    }
    if not ways:
        return
    changes = {
        name: OddsChange.between(sheet.pool(one), pool) for name, (one, pool) in ways.items()
    }
    ranked = sorted(changes.items(), key=lambda way: -way[1].gain)
    options = [
        _dice_option(name, sheet.pool(ways[name][0]), *ways[name], change)
        for name, change in ranked
    ]
    options[0] = advice.recommended(options[0], "the biggest gain")
    question = f"Better dice for {context.called(child)}, in one thing. {advice.WEAK_DIE}"
    if not schooled:
        question += " Education cannot rise without a year's regular school."
    prompt = _prompt("birthday:dice", question, options, ranked, "Smaller or equal gains…")
    attribute, pool = ways[(yield from _ask(context, child, prompt))]
    child.sheet = sheet.model_copy(update={attribute.value: str(pool)})
    if _is_left_to_the_game(context, child):
        thing = f"{advice.in_words(pool)} of {attribute.label}"
        context.note(CityIncident.GAINED_DICE, child, thing=thing)


def _dice_option(
    name: str, now: Pool, attribute: Attribute, then: Pool, change: OddsChange
) -> Option:
    """No roll follows, so the odds are a note on the option and not its own."""
    how = "one more weak die" if len(then) > len(now) else "a weak die becomes a full one"
    note = str(change)
    if change.gain <= 0 and len(now) == 1:
        note += ", since a lone die passes on any 6; it helps at easier tasks"
    return Option(name, f"{attribute.label}: {how}", note=note)


def skill_points(context: Context, child: Person, points: int) -> Procedure[None]:
    """One at a time, or all that are left as recommended."""
    as_advised, untold = False, []
    for point in range(points):
        if not (ranked := _skills_in_order(child.sheet)):
            break
        answer = _AS_ADVISED
        if not (as_advised or _is_left_to_the_game(context, child)):
            prompt = _skill_prompt(context, child, ranked, point, left=points - point)
            answer = yield from _ask(context, child, prompt)
        as_advised = answer == _AS_ADVISED
        skill = ranked[0][0] if as_advised else Skill(answer)
        child.sheet = year.trained(child.sheet, skill)
        if as_advised or _is_left_to_the_game(context, child):
            untold.append(skill)
    if untold:
        context.note(CityIncident.GAINED_SKILL, child, thing=_as_they_stand(child.sheet, untold))


def _as_they_stand(sheet: Sheet, skills: list[Skill]) -> str:
    """'good at Running and Dodging, and not bad at Locks'."""
    labels: dict[str, list[str]] = {}
    for skill in dict.fromkeys(skills):
        labels.setdefault(_standing(sheet.rating(skill)), []).append(skill.label)
    return ", and ".join(f"{standing} at {listed(its)}" for standing, its in sorted(labels.items()))


def _skills_in_order(sheet: Sheet) -> list[tuple[Skill, OddsChange]]:
    """Those that can improve, the recommended one first."""
    changes = {
        skill: OddsChange.between(sheet.pool(skill), year.trained(sheet, skill).pool(skill))
        for skill in Skill
        if sheet.rating(skill) < 1
    }
    ranked = sorted(changes.items(), key=lambda way: -advice.weight_of(*way))
    ranked.sort(key=lambda way: way[0] is Skill.PICKPOCKETS)  # Nobody is advised to steal.
    return ranked


def _advised(sheet: Sheet, points: int) -> list[Skill]:
    skills: list[Skill] = []
    while len(skills) < points and (ranked := _skills_in_order(sheet)):
        skills.append(ranked[0][0])
        sheet = year.trained(sheet, skills[-1])
    return skills


def _skill_prompt(
    context: Context, child: Person, ranked: list[tuple[Skill, OddsChange]], point: int, left: int
) -> Prompt:
    options = [_skill_option(child.sheet, skill, change) for skill, change in ranked]
    options[0] = advice.recommended(
        options[0], advice.STAPLES.get(ranked[0][0], "the biggest gain")
    )
    name, who, advised = (
        f"birthday:skill:{point}",
        context.called(child),
        _advised(child.sheet, left),
    )
    if len(advised) < 2:
        return _prompt(name, f"One skill improves for {who}.", options, ranked, "Other skills…")
    question = f"{len(advised)} skills improve for {who}, together or one at a time."
    prompt = _prompt(name, question, options, ranked, "Other skills…")
    note = listed([skill.label for skill in advised])
    at_once = Option(_AS_ADVISED, f"All {len(advised)} as recommended", note=note)
    return prompt._replace(options=(at_once, *prompt.options), default=_AS_ADVISED)


def _skill_option(sheet: Sheet, skill: Skill, change: OddsChange) -> Option:
    trained = year.trained(sheet, skill)
    hard = advice.at_a_hard_task(sheet.pool(skill), trained.pool(skill))
    words = f"{skill.label}: {_standing(trained.rating(skill))} at it"
    return Option(skill.value, words, note=f"{change}{hard}")


def _standing(rating: int) -> str:
    return "good" if rating > 0 else "not bad"


def _prompt(
    name: str,
    question: str,
    options: list[Option],
    ranked: Sequence[tuple[str, OddsChange]],
    more: str,
) -> Prompt:
    shown = tuple(advice.tuck_all_but(options, advice.worth_showing(ranked)))
    return Prompt(name, Topic.CITY, f"{question} {advice.ODDS}", shown, options[0].id, more=more)


def _is_left_to_the_game(context: Context, child: Person) -> bool:
    return context.state.life.friends_left_to_the_game and child is not living(context)[0]


def _ask(context: Context, child: Person, prompt: Prompt) -> Procedure[str]:
    """The first option is recommended. For a friend, Enter leaves it all to the game."""
    while not _is_left_to_the_game(context, child):
        switch = advice.delegation(context, tucked=child is living(context)[0])
        if child is living(context)[0] or not switch:
            answer = yield prompt._replace(options=(*prompt.options, *switch))
        else:
            answer = yield prompt._replace(
                options=(*switch, *prompt.options), default=advice.DELEGATE
            )
        if answer != advice.DELEGATE:
            return answer
        advice.switch_delegation(context)
    return prompt.options[0].id
