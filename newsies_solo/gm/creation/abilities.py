"""Attributes and skills, with what each choice does to the odds (2.2, 2.4)."""

from newsies_solo.gm.creation.asker import ROLL, Asker
from newsies_solo.gm.model.prompts import BACK, Option, Procedure
from newsies_solo.rules import creation
from newsies_solo.rules.checks import Target
from newsies_solo.rules.dice import Pool, parse_pool
from newsies_solo.rules.odds import Odds, odds, percent
from newsies_solo.rules.sheet import Attribute, Sheet, Skill, attribute_of, pace_at
from newsies_solo.scenario.format.checks import AVERAGE_TN
from newsies_solo.scenario.language.grammar import counted, listed

_MIXTURES = "mixtures"
_DEAREST = max(map(creation.price_of, creation.POOLS))
_EVEN_START = 2


def _chances(pool: Pool) -> Odds:
    return odds(Target(AVERAGE_TN), pool)


def _by_sixes(pool: Pool) -> str:
    """Why one die can beat two: all sixes pass whatever they add up to (3.2.4)."""
    return "; passes only on a 6, as all 6s always do" if len(pool) == 1 else ""


def _best_at(price: int) -> Pool:
    """More dice beat better dice."""
    return max((pool for pool in creation.POOLS if creation.price_of(pool) == price), key=len)


def choose_attributes(asker: Asker, age: int) -> Procedure[Sheet]:
    points = creation.attribute_points(age)
    pools: list[Pool] = []
    mixtures = False
    while len(pools) < len(Attribute):
        attribute = list(Attribute)[len(pools)]
        left = points - sum(map(creation.price_of, pools))
        answer = yield from _ask_for_dice(asker, attribute, left, len(pools), mixtures)
        mixtures = answer == _MIXTURES
        if answer == ROLL:
            pools += _spread(asker, left, len(Attribute) - len(pools))
        elif answer == BACK:
            pools.pop()
        elif not mixtures:
            pools.append(parse_pool(answer))
    dice = {attribute.value: str(pool) for attribute, pool in zip(Attribute, pools, strict=True)}
    return Sheet.model_validate({"age": age, "pace": pace_at(age), **dice})


def _ask_for_dice(
    asker: Asker, attribute: Attribute, left: int, done: int, mixtures: bool
) -> Procedure[str]:
    to_come = len(Attribute) - done - 1
    offered = creation.POOLS if mixtures else map(_best_at, range(1, _DEAREST + 1))
    options = [Option(ROLL, "Spend the rest for me" if done else "Spend them for me")]
    for pool in offered:
        price = creation.price_of(pool)
        wasted = left - price - to_come * _DEAREST
        note = counted(price, "point")
        if wasted > 0:
            note += f", leaving {wasted} unspent"
        note += _by_sixes(pool)
        if left - price >= to_come:
            options.append(Option(str(pool), str(pool), _chances(pool), note=note))
    if not mixtures:
        options.append(Option(_MIXTURES, "Other mixtures of dice…"))
    if done:
        options.append(Option(BACK, "Go back one"))
    skills = [skill.label for skill in Skill if attribute_of(skill) is attribute]
    use = listed(skills) if skills else "standing up to blows and poison"
    these = f"this and {to_come} more" if to_come else "this"
    question = (
        f"{attribute.label}, for {use}. {counted(left, 'point')} left, for {these}. "
        f"The odds are of reaching {AVERAGE_TN}."
    )
    return (yield from asker.choose(attribute.value, question, options))


def _spread(asker: Asker, points: int, attributes: int) -> list[Pool]:
    prices = [min(_EVEN_START, points // attributes)] * attributes
    for point in range(min(points, _DEAREST * attributes) - sum(prices)):
        # Two draws, and the poorer attribute wins: few heroes come out lopsided.
        room = [place for place, price in enumerate(prices) if price < _DEAREST]
        drawn = [asker.draw(room, f"point {point}/{draw}") for draw in range(2)]
        prices[min(drawn, key=prices.__getitem__)] += 1
    return [_best_at(price) for price in prices]


def choose_skills(asker: Asker, sheet: Sheet) -> Procedure[Sheet]:
    good_count = creation.good_skill_count(sheet.age)
    total = good_count + creation.bad_skill_count(sheet.age)
    picked: list[Skill] = []
    while len(picked) < total:
        good = len(picked) < good_count
        left = (good_count if good else total) - len(picked)
        free = [skill for skill in Skill if skill not in picked]
        options = [Option(ROLL, f"Pick {'these' if left > 1 else 'it'} for me")]
        options += [_skill_option(sheet, skill, 1 if good else -1) for skill in free]
        if picked:
            options.append(Option(BACK, "Go back one"))
        question = (
            f"{'Good' if good else 'Bad'} at what? {left} to pick. "
            f"The odds are of reaching {AVERAGE_TN}."
        )
        answer = yield from asker.choose(f"skill:{len(picked)}", question, options)
        if answer == BACK:
            picked.pop()
        elif answer == ROLL:
            for _ in range(left):
                free = [skill for skill in Skill if skill not in picked]
                picked.append(asker.draw(free, f"skill {len(picked)}"))
        else:
            picked.append(Skill(answer))
    lists = {"good_at": tuple(picked[:good_count]), "bad_at": tuple(picked[good_count:])}
    return sheet.model_copy(update=lists)


def _skill_option(sheet: Sheet, skill: Skill, steps: int) -> Option:
    pool = sheet.pool(skill)
    note = f"from {percent(_chances(pool).passing)}; {pool} becomes {pool.shifted(steps)}"
    note += _by_sixes(pool)
    if skill is Skill.ACADEMICS:
        note += "; can read" if steps > 0 else "; cannot read"
    return Option(skill.value, skill.label, _chances(pool.shifted(steps)), note=note)
