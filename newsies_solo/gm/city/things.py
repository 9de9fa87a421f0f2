"""Carrying, the locker, damage and mending (4.2, 6.7.3, 10.1)."""

from collections import Counter
from collections.abc import Iterable
from datetime import timedelta

from newsies_solo.gm.checks import rolling
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.city.promises import CityPromise, check_as_promised
from newsies_solo.gm.context import free_time
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.item_names import so_many, tallied
from newsies_solo.gm.day import clock
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic, Trial
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.model.results import AGAIN, OVER, Next
from newsies_solo.gm.party import purse
from newsies_solo.rules import skills, wealth
from newsies_solo.rules.law import SEASON_DAYS
from newsies_solo.rules.lodge import LOCKER_PRICE, WEEK
from newsies_solo.rules.names import Grade
from newsies_solo.rules.odds import check_odds
from newsies_solo.rules.sheet import Skill
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.language.grammar import capital, listed
from newsies_solo.world.ids import BICYCLE, CHEAP_SCHOOL_BOOK, SEWING_KIT

MENDING_TN = 12
_CLOTHES = "clothes"
_HOUR = 60


def _can_carry(context: Context, person: Person, items: Iterable[str]) -> bool:
    goods = context.goods
    held = [goods[item] for item in items if item in goods]
    large = (good.large for good in held if good.carried and not good.bag)
    return wealth.can_carry(person.sheet, large, has_bag=any(good.bag for good in held))


def has_room(context: Context, person: Person, *more: str) -> bool:
    return _can_carry(context, person, (*person.items, *more))


def stow_the_overflow(context: Context, child: Person) -> None:
    """What a story has heaped on a child goes in the locker. They keep what they had first."""
    if has_room(context, child):
        return
    goods = context.goods
    bags = [item for item in child.items if item in goods and goods[item].bag]
    held, child.items, stowed = child.items, [], []
    for item in held:
        if has_room(context, child, item, *bags):
            child.items.append(item)
        else:
            stowed.append(item)
    child.locker += stowed
    context.note(CityIncident.STOWED, child, thing=listed(tallied(context, stowed)))


def _why_not_put_away(context: Context, child: Person, item: str) -> str:
    good, rest = context.goods.get(item), list(child.items)
    rest.remove(item)
    if good and not good.carried:
        return "it is no load, and will not go in a locker"
    return (
        "it is holding the rest"
        if good and good.bag and not _can_carry(context, child, rest)
        else ""
    )


def _one_of(context: Context, item: str, count: int) -> str:
    return f"one of {so_many(context, item, count)}" if count > 1 else context.item_name(item)


def locker(context: Context, _: Service) -> Procedure[Next]:
    """Moves one thing."""
    today, options = context.state.today, []
    for child in context.able_children:
        paid = child.board_on(today).is_resident or (child.locker_until or today) > today
        fee, whose = 0 if paid else LOCKER_PRICE, f" ({child.name})" * (len(context.children) > 1)
        for item, count in Counter(child.locker).items():
            why_not = "" if has_room(context, child, item) else "too much to carry"
            words = f"Take out {_one_of(context, item, count)}{whose}"
            options.append(Option(f"take:{child.id}:{item}", words, why_not=why_not))
        for item, count in Counter(child.items).items():
            why_not = _why_not_put_away(context, child, item) or purse.short_of(
                fee, context.children
            )
            words = f"Put away {_one_of(context, item, count)}{whose}"
            options.append(Option(f"put:{child.id}:{item}", words, cents=fee, why_not=why_not))
    prompt = Prompt(
        "locker", Topic.CITY, "The lockers.", (Option(BACK, "Shut the door"), *options), BACK
    )
    answer = yield prompt
    if answer == BACK:
        return OVER
    way, owner, item = answer.split(":", 2)
    child = next(child for child in context.children if child.id == owner)
    source, target = (child.locker, child.items) if way == "take" else (child.items, child.locker)
    source.remove(item)
    target.append(item)
    if fee := next(option.cents for option in options if option.id == answer):
        child.locker_until = today + timedelta(WEEK)
        purse.pay(context, context.children, fee, MoneyReason.LOCKER)
    return AGAIN


def wear_out_the_school_book(context: Context, child: Person) -> None:
    """An unbound one in use is ragged at one turn of the season, and gone at the next (4.4)."""
    used = child.schooled_on and (context.state.today - child.schooled_on).days <= SEASON_DAYS
    for things in (child.items, child.locker) if used else ():
        if CHEAP_SCHOOL_BOOK in things:
            if child.quality_of(CHEAP_SCHOOL_BOOK) is Grade.E:
                things.remove(CHEAP_SCHOOL_BOOK)
                context.note(
                    CityIncident.FELL_APART, child, thing=context.item_name(CHEAP_SCHOOL_BOOK)
                )
            child.quality[CHEAP_SCHOOL_BOOK] = Grade.E


def _worn(context: Context) -> dict[str, tuple[Person, str, Grade]]:
    """Things can be mended as far as grade C, and clothes, with a sewing kit, as far as D."""
    sews = any(SEWING_KIT in child.items for child in context.children)
    worn: dict[str, tuple[Person, str, Grade]] = {}
    for child in context.children:
        grades = {item: child.quality_of(item) for item in child.items}
        grades = {item: grade for item, grade in grades.items() if not grade.at_least(Grade.C)}
        grades |= {_CLOTHES: child.kit} if sews and child.kit is Grade.E else {}
        worn |= {f"{child.id}:{item}": (child, item, grade) for item, grade in grades.items()}
    return worn


def _mender(context: Context, item: str) -> tuple[Person, Skill]:
    skill = Skill.MECHANICS if item == BICYCLE else Skill.CRAFTS
    return max(
        context.able_children, key=lambda one: check_odds(MENDING_TN, one.hand(skill)).passing
    ), skill


def mend(context: Context, _: Service) -> Procedure[Next]:
    worn, options = _worn(context), []
    for name, (owner, item, grade) in worn.items():
        mender, skill = _mender(context, item)
        thing = "clothes" if item == _CLOTHES else context.item_name(item)
        trial = Trial(
            context.called(mender), skill.label, MENDING_TN, modifiers=mender.modifiers(skill)
        )
        odds = check_odds(MENDING_TN, mender.hand(skill))
        words = f"{capital(thing)}, grade {grade} ({owner.name})"
        risk = "" if grade is Grade.E else "a fumble makes it worse"
        option = Option(
            name, words, odds, trial, minutes=_HOUR, risk=risk, promise=CityPromise.MENDING
        )
        options.append(option._replace(why_not=free_time.no_time_for(context, _HOUR)))
    if not options:
        context.note(CityIncident.NOTHING_TO_MEND)
        return OVER
    answer = yield Prompt(
        "mend", Topic.CITY, "Mend what?", (*options, Option(BACK, "Nothing")), BACK
    )
    if answer == BACK:
        return OVER
    owner, item, grade = worn[answer]
    mender, skill = _mender(context, item)
    key = context.next_key("mending")
    task = rolling.against_a_number(mender, skill, MENDING_TN, key, rolling.Stakes.STORY)
    outcome = yield from check_as_promised(context, task, CityPromise.MENDING)
    after = grade.worse(-1) if outcome.passed else skills.quality_after_work(skill, outcome, grade)
    if item == _CLOTHES:
        owner.kit = after
    else:
        owner.quality[item] = after
    context.note(
        CityIncident.MENDED if outcome.passed else CityIncident.NOT_MENDED,
        mender,
        thing=after.value,
    )
    yield from clock.pass_minutes(context, _HOUR)
    return OVER
