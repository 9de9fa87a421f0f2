"""What the character sheet shows under the rules of Newsies & Pickpockets."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.wages import Tenure
from newsies_solo.gm.party.employment import terms_of
from newsies_solo.rules.clothes import Garment
from newsies_solo.rules.dice import Pool
from newsies_solo.rules.house import HouseRule, wages
from newsies_solo.rules.house.knacks import BOXING
from newsies_solo.rules.lodge import Board
from newsies_solo.rules.names import Grade
from newsies_solo.rules.sheet import Attribute, Skill, Trait


class TraitView(NamedTuple):
    """`bonus` is what harm and boxing do to the roll."""

    trait: Trait
    pool: Pool
    bonus: int


class TenureView(NamedTuple):
    """Under the house rule of wages. `pay` is the least and the most for a week."""

    level: wages.Proficiency
    pay: tuple[int, int]
    unpaid: int
    days_to_rise: int | None
    taught: bool


class PostView(NamedTuple):
    name: str
    wage: int
    tenure: TenureView | None = None


class KnackView(NamedTuple):
    name: str
    pips: int
    is_boxing: bool


class BoardView(NamedTuple):
    kind: Board
    fed_today: bool
    fostered: bool
    ward_until: date | None


class NewsieView(NamedTuple):
    background: str
    can_read: bool
    speaks: tuple[str, ...]
    chit_cap: int
    debt: int
    post: PostView | None
    lessons: int | None
    """Since the last birthday. None where no birthday is looked forward to."""
    convictions: int
    attributes: tuple[TraitView, ...]
    good_at: tuple[TraitView, ...]
    bad_at: tuple[TraitView, ...]
    clothes: Grade
    missing: tuple[Garment, ...]
    board: BoardView
    knacks: tuple[KnackView, ...] = ()
    course: tuple[str, date] | None = None
    """The knack in which a pip is being learned, and the day when it will have been."""
    cover: str = ""
    trades: tuple[str, ...] = ()
    heads: tuple[tuple[str, int], ...] = ()
    """Each faction, and the recruits that it has."""


def _post(context: Context, person: Person) -> PostView | None:
    if person.post not in context.scenario.every_post:
        return None
    post = terms_of(context, person, person.post)
    if HouseRule.WAGES not in context.scenario.house_rules:
        return PostView(post.name, post.wage)
    held = person.tenures.get(person.post) or Tenure()
    pay = wages.weekly_pay(post, held.level, person.sheet)
    to_rise = wages.days_to_rise(post, held.level, held.days)
    tenure = TenureView(held.level, (pay[0], pay[-1]), held.unpaid, to_rise, held.taught)
    return PostView(post.name, post.wage, tenure)


def newsie_view(context: Context, person: Person) -> NewsieView:
    def rated(traits: Iterable[Trait]) -> tuple[TraitView, ...]:
        return tuple(TraitView(trait, *person.hand(trait)) for trait in traits)

    today = context.state.today
    cover = context.scenario.covers.get(context.progress.double_life.covers.get(person.id, ""))
    return NewsieView(
        background=person.background,
        can_read=person.can_read,
        speaks=tuple(person.speaks),
        chit_cap=person.chit_cap,
        debt=person.owes_lodge + person.owes_paper,
        post=_post(context, person),
        cover=cover.name if cover else "",
        trades=tuple(person.trades.values()),
        heads=tuple(
            (faction.name, count)
            for name, count in person.recruits.items()
            if (faction := person.factions.get(name) or context.scenario.factions.get(name))
        ),
        lessons=person.lessons if person.next_birthday else None,
        convictions=person.convictions,
        attributes=rated(Attribute),
        good_at=rated(skill for skill in Skill if person.sheet.rating(skill) > 0),
        bad_at=rated(skill for skill in Skill if person.sheet.rating(skill) < 0),
        clothes=person.clothes,
        missing=tuple(person.missing),
        board=BoardView(
            person.board_on(today), person.fed_on == today, person.fostered, person.ward_until
        ),
        knacks=tuple(
            KnackView(one.name, one.pips, knack == BOXING) for knack, one in person.knacks.items()
        ),
        course=(person.course.name, person.course.until) if person.course else None,
    )
