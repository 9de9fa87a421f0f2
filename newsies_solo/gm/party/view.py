"""What the player may know of the pack, and of those who go with it."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from newsies_solo.gm.context import item_names
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.variables import sheet_lines
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.wages import Tenure
from newsies_solo.gm.party.employment import terms_of
from newsies_solo.rules.clothes import Garment
from newsies_solo.rules.dice import Pool
from newsies_solo.rules.harm import Harm, Injury
from newsies_solo.rules.house import HouseRule, wages
from newsies_solo.rules.house.knacks import BOXING
from newsies_solo.rules.law import Penalty
from newsies_solo.rules.lodge import Board
from newsies_solo.rules.names import Grade
from newsies_solo.rules.sheet import Attribute, Skill, Trait


class HealthView(NamedTuple):
    """What anybody can see of somebody's harm, and of what keeps them away."""

    injury: Injury
    bruises: int
    poisons: tuple[Harm, ...]
    down: bool
    in_hospital: bool
    arrested: bool
    serving: Penalty | None
    release_on: date | None
    ailments: tuple[str, ...] = ()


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


class SheetView(NamedTuple):
    """What only the character sheet shows."""

    full_name: str
    age: int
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
    variables: tuple[tuple[str, str], ...] = ()
    """Those of the story's making that it shows, each with its label."""
    knacks: tuple[KnackView, ...] = ()
    course: tuple[str, date] | None = None
    """The knack in which a pip is being learned, and the day when it will have been."""
    cover: str = ""
    trades: tuple[str, ...] = ()
    heads: tuple[tuple[str, int], ...] = ()
    """Each faction, and the recruits that it has."""


class Member(NamedTuple):
    """One of the pack, or somebody who goes with it."""

    name: str
    you: bool
    is_player: bool
    chits: int
    cents: int
    saved: int
    carries: tuple[str, ...]
    health: HealthView
    apart: bool
    frightened: bool
    sheet: SheetView


def health_view(person: Person) -> HealthView:
    condition = person.condition
    return HealthView(
        injury=condition.injury,
        bruises=condition.bruises + condition.toy_bruises,
        poisons=tuple(condition.poisoned),
        down=condition.down,
        in_hospital=person.in_hospital,
        arrested=person.arrested,
        serving=person.serving,
        release_on=person.release_on,
        ailments=person.ailment.names,
    )


def members_view(context: Context) -> tuple[Member, ...]:
    pack = [child for child in context.state.pack if not child.retired]
    companions = [context.progress.cast[name] for name in context.progress.companions]
    return tuple(_member(context, one) for one in pack + companions)


def _member(context: Context, person: Person) -> Member:
    return Member(
        name=person.name,
        you=person.id == context.state.lead,
        is_player=person.is_player,
        chits=person.chits,
        cents=person.cents,
        saved=person.saved,
        carries=tuple(_thing(context, person, item) for item in dict.fromkeys(person.items)),
        health=health_view(person),
        apart=person.apart,
        frightened=person.id in context.frame.frightened,
        sheet=_sheet(context, person),
    )


def _thing(context: Context, owner: Person, item: str) -> str:
    words = item_names.so_many(context, item, owner.items.count(item))
    return f"{words} (grade {owner.quality[item]})" if item in owner.quality else words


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


def _sheet(context: Context, person: Person) -> SheetView:
    def rated(traits: Iterable[Trait]) -> tuple[TraitView, ...]:
        return tuple(TraitView(trait, *person.hand(trait)) for trait in traits)

    today = context.state.today
    cover = context.scenario.covers.get(context.progress.double_life.covers.get(person.id, ""))
    return SheetView(
        full_name=person.full_name or person.name,
        age=person.sheet.age,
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
        variables=sheet_lines(context, person),
        knacks=tuple(
            KnackView(one.name, one.pips, knack == BOXING) for knack, one in person.knacks.items()
        ),
        course=(person.course.name, person.course.until) if person.course else None,
    )
