"""One hero, from their age to their parents."""

from calendar import monthrange
from collections.abc import Mapping, Sequence

from newsies_solo.gm.creation.abilities import choose_attributes, choose_skills
from newsies_solo.gm.creation.asker import ROLL, Asker
from newsies_solo.gm.creation.belongings import roll_belongings
from newsies_solo.gm.model.events import HeroDrafted
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.rules import creation
from newsies_solo.rules.background import Birthplace, Parent, birthplace_for, parent_for
from newsies_solo.rules.checks import Target
from newsies_solo.rules.dice import ONE_DIE, THREE_DICE
from newsies_solo.rules.odds import odds
from newsies_solo.rules.sheet import Sheet, Skill
from newsies_solo.scenario.format.checks import AVERAGE_TN
from newsies_solo.scenario.language.grammar import MONTHS, capital, listed
from newsies_solo.world.models import BIRTHPLACES, FATES, Hero, Pronouns, World

_PRONOUNS = {Pronouns.HE: "He and him", Pronouns.SHE: "She and her", Pronouns.THEY: "They and them"}
_MONTH_IDS = {
    "january": 1, "february": 2, "march": 3, "april": 4, "may": 5, "june": 6, "july": 7,
    "august": 8, "september": 9, "october": 10, "november": 11, "december": 12,
}  # fmt: skip
_LEAP_YEAR = 1896
_NO_DICE = "it changes no odds"


def make_hero(asker: Asker) -> Procedure[Hero]:
    age = yield from _age(asker)
    pronouns, name = yield from choose_a_name(asker, asker.world.names)
    birthday = yield from _birthday(asker)
    sheet = yield from choose_skills(asker, (yield from choose_attributes(asker, age)))
    can_read = yield from _reading(asker, sheet)
    clothes, cents, items = yield from roll_belongings(asker, age)
    born = yield from _birthplace(asker)
    hero = Hero(
        name=name,
        full_name=name,
        pronouns=pronouns,
        about=f"Good at {listed([skill.label for skill in sheet.good_at])}.",
        birthday=birthday,
        sheet=sheet,
        can_read=can_read,
        clothes=clothes,
        cents=cents,
        items=items,
        born=born,
        father=(yield from _parent(asker, "father", "father")),
        mother=(yield from _parent(asker, "mother", "mother")),
        friends=best_friends(asker.world, name, sheet),
        newcomer=not (born.in_the_city and cents),
    )
    things = tuple(asker.world.goods[item].name for item in items)
    asker.tell(HeroDrafted(hero, things, asker.world.look.money))
    return hero


def choose_a_name(
    asker: Asker, names: Mapping[Pronouns, Sequence[str]]
) -> Procedure[tuple[Pronouns, str]]:
    options = [Option(pronouns.value, words) for pronouns, words in _PRONOUNS.items()]
    drawn = asker.draw([Pronouns.HE, Pronouns.SHE] * 3 + [Pronouns.THEY], "pronouns")
    pronouns = Pronouns((yield from asker.choose("pronouns", "Which pronouns?", options, drawn)))
    offered = asker.draw(names[pronouns], "name")
    question = f"What name? Type one, or nothing for {offered}."
    name = yield from asker.ask(Prompt("name", Topic.MUSTER, question, default=offered))
    return pronouns, name


def _age(asker: Asker) -> Procedure[int]:
    options = [Option(ROLL, "Roll for it", note=f"a die, plus {creation.AGES[0] - 1}")]
    options += [
        Option(
            str(age),
            f"{age} years old",
            note=f"{creation.attribute_points(age)} points, good at "
            f"{creation.good_skill_count(age)} skills, bad at {creation.bad_skill_count(age)}, "
            f"{creation.starting_chits(age)} chits",
        )
        for age in creation.AGES
    ]
    question = (
        "How old? The older get more points to buy dice with, and more skills. "
        "The younger get more chits: luck, to spend on a bad roll."
    )
    answer = yield from asker.choose("age", question, options, why="any age plays well")
    if answer != ROLL:
        return int(answer)
    roll = yield from asker.roll(ONE_DIE, "age", "their age")
    asker.show("Age", roll, creation.AGES[roll.total - 1])
    return creation.AGES[roll.total - 1]


def _birthday(asker: Asker) -> Procedure[tuple[int, int]]:
    days = [
        (month, day)
        for month in range(1, 13)
        for day in range(1, monthrange(_LEAP_YEAR, month)[1] + 1)
        if (month, day) not in creation.NO_BIRTHDAYS
    ]
    month, day = asker.draw(days, "birthday")
    options = [Option(ROLL, f"{day} {MONTHS[month - 1]} will do")]
    options += [
        Option(name, MONTHS[number - 1], tucked=True) for name, number in _MONTH_IDS.items()
    ]
    question = "Born in which month? In a long game, a birthday brings better dice."
    why, more = "any day is as good", "Choose the day…"
    answer = yield from asker.choose("month", question, options, why=why, more=more)
    if answer == ROLL:
        return month, day
    month = _MONTH_IDS[answer]
    allowed = tuple(day for its_month, day in days if its_month == month)
    question = f"On which day of {MONTHS[month - 1]}?"
    if month in (1, 12):
        question += " Any but Christmas and New Year's Day."
    chosen = yield from asker.ask(Prompt("day", Topic.MUSTER, question, numbers=allowed))
    return month, int(chosen)


def _reading(asker: Asker, sheet: Sheet) -> Procedure[bool]:
    if sheet.rating(Skill.ACADEMICS):
        return creation.can_read(sheet, 0)
    roll = yield from asker.roll(ONE_DIE, "reading", "whether they can read")
    can_read = creation.can_read(sheet, roll.total)
    asker.show("Reading", roll, "even, so can read" if can_read else "odd, so cannot read")
    return can_read


def _birthplace(asker: Asker) -> Procedure[Birthplace]:
    options = [Option(ROLL, "Roll for it")]
    options += [
        Option(one.value, capital(words), tucked=True) for one, words in BIRTHPLACES.items()
    ]
    question = "From where? A newcomer to the city can have a first week's rent on credit."
    answer = yield from asker.choose("born", question, options, why=_NO_DICE, more="Choose…")
    if answer != ROLL:
        return Birthplace(answer)
    roll = yield from asker.roll(THREE_DICE, "birthplace", "their birthplace")
    asker.show("Birthplace", roll, BIRTHPLACES[birthplace_for(roll.total)])
    return birthplace_for(roll.total)


def _parent(asker: Asker, key: str, which: str) -> Procedure[Parent]:
    """`key` names the prompt and the dice. `which` is what the player reads."""
    options = [Option(ROLL, "Roll for it")]
    options += [Option(fate.value, capital(words), tucked=True) for fate, words in FATES.items()]
    question = f"What of their {which}?"
    answer = yield from asker.choose(key, question, options, why=_NO_DICE, more="Choose…")
    if answer != ROLL:
        return Parent(answer)
    roll = yield from asker.roll(THREE_DICE, key, f"their {which}")
    asker.show(which.title(), roll, FATES[parent_for(roll.total)])
    return parent_for(roll.total)


def best_friends(world: World, name: str, sheet: Sheet) -> tuple[str, str]:
    """The two ready-made heroes with whom the pack's best odds, over all skills, are highest."""
    heroes = {key: one for key, one in world.heroes.items() if one.name != name}

    def cover(pair: tuple[str, str]) -> float:
        sheets = [sheet, *(heroes[key].sheet for key in pair)]
        return sum(
            max(odds(Target(AVERAGE_TN + 2), one.pool(skill)).passing for one in sheets)
            for skill in Skill
        )

    return max(((one, other) for one in heroes for other in heroes if one < other), key=cover)
