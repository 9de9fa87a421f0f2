"""The page of the world's ids, which scenario_keys.py writes. To add to it, add to `SECTIONS`."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from newsies_solo.rules.sheet import Attribute, Nature, Sheet, Skill, attribute_of
from newsies_solo.rules.weapons import Weapon
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.world.look import usual_look
from newsies_solo.world.models import Character, Good, World
from newsies_solo.world.new_paris import new_paris

dollars = usual_look().money

Rows = Iterator[tuple[object, ...]]


class Section(NamedTuple):
    """The first cell of each row is an id."""

    title: str
    use: str
    columns: tuple[str, ...]
    rows: Callable[[World], Rows]


def ids(names: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in names if name)


def _notes(*notes: object) -> str:
    return "; ".join(str(note) for note in notes if note)


def _figures(who: Character) -> tuple[object, ...]:
    sheet = who.sheet
    dice = " / ".join(getattr(sheet, one) or "none" for one in Attribute)
    notes = _notes(
        who.weapon is not Weapon.UNARMED and f"fights with `{who.weapon}`",
        who.items and f"has {ids(who.items)}",
        sheet.flies and "flies",
        sheet.tiny and "tiny",
        sheet.nature is not Nature.ORDINARY and f"its nature is `{sheet.nature}`",
    )
    bad_at = [skill for skill in sheet.bad_at if sheet.rating(skill) < 0]
    return sheet.age, sheet.pace, dice, ids(sheet.good_at), ids(bad_at), notes


def _cast(world: World) -> Rows:
    for name, who in world.cast.items():
        yield name, f"{who.name} ({who.pronouns})", *_figures(who)


def _heroes(world: World) -> Rows:
    for name, hero in world.heroes.items():
        *figures, notes = _figures(hero)
        notes = _notes(
            not hero.can_read and "cannot read", f"comes with {ids(hero.friends)}", notes
        )
        yield name, f"{hero.full_name} ({hero.pronouns})", *figures, notes


def _sheet(_: World) -> Rows:
    meanings = {
        "age": "In years.",
        "pace": "Yards walked in a turn.",
        **dict.fromkeys(Attribute, 'Dice, such as `"3wd"` or `"2wd+1d"`.'),
        "good_at": "A list of [skills](#skills), whose dice are upgraded.",
        "bad_at": "A list of skills, whose dice are downgraded. One in both lists counts as good.",
        "flies": "True or false.",
        "tiny": "True or false. What is smaller than a bottle is harder to shoot.",
        "nature": f"One of {ids(Nature)}. A monster has powers beside its dice.",
    }
    return ((name, meanings[name]) for name in Sheet.model_fields)


def _skills(_: World) -> Rows:
    for attribute in Attribute:
        yield attribute, ids(skill for skill in Skill if attribute_of(skill) is attribute)


def _weapons(_: World) -> Rows:
    for weapon in Weapon:
        stats = weapon.stats
        rank = f"Strength {stats.rank:+}" if stats.by_strength else stats.rank
        reach = f"{stats.range} yards" if stats.range else ""
        yield weapon, f"`{stats.skill}`", stats.kind.name.lower().replace("_", " "), rank, reach


def _about(good: Good) -> str:
    return _notes(
        good.valuable and "valuable",
        good.large and "large",
        good.bag and "a bag",
        not good.carried and "not carried",
        good.weapon and f"a weapon: `{good.weapon}`",
    )


def _goods(world: World) -> Rows:
    for name, good in sorted(world.goods.items()):
        yield name, good.name, dollars(good.cents), f"{good.pounds:g}", _about(good)


def _districts(world: World) -> Rows:
    for name, one in world.districts.items():
        yield name, one.name, f"{one.constables} in 6", f"{one.watch} in 6"


def _papers(world: World) -> Rows:
    for name, one in world.papers.items():
        yield name, one.name, dollars(one.price), dollars(one.bundle_price), ids(one.good_in)


def _shops(world: World) -> Rows:
    for name, shop in world.shops.items():
        yield name, shop.name, shop.quality, shop.dress_code, ids(shop.wares)


def _trades(world: World) -> Rows:
    for name, one in world.trades.items():
        yield name, one.name, f"`{one.skill}` {one.tn}", ids(one.tools), ids(one.good_in)


def _posts(world: World) -> Rows:
    for name, post in world.posts.items():
        by_the_week = f"{dollars(post.base)}, {dollars(post.step)}, {post.skill.label}"
        yield name, post.name, dollars(post.wage), post.season or "any", by_the_week


def _doors(_: World) -> Rows:
    """Their meanings are the comments beside them."""
    city = SHIPPED.scenario(SHIPPED.city)
    declared = (city.folder / "doors.toml").read_text("utf-8")
    for name, meaning in re.findall(r"^(\w+) = \[\] # (.*)$", declared, re.MULTILINE):
        yield name, meaning, ids(one for one, scene in city.scenes.items() if name in scene.shared)


PROMISED = {
    "street": ("scenes", "The hub. `goto` it, from a choice in `street` or from a deadline."),
    "bedtime": ("scenes", "`goto` it to send the pack home, to dinner and to bed."),
    "curfew": ("scenes", "The evening's menu. `goto` it from a choice in `evening`."),
    "seventeen": ("scenes", "The last birthday, after which the life ends."),
    "lodge": ("places", "The Newsboy Lodge."),
    "rented_room": ("places", "Where those of 15 and over sleep."),
    "dream": ("variables", "What the hero saves for: `'newsstand'`, `'college'`, `'search'`."),
    "scoldings": ("variables", "How often Captain Kate has tried the hero for a crime."),
}
"""The names of the city's that later releases will keep."""


def _promised(_: World) -> Rows:
    city = SHIPPED.scenario(SHIPPED.city)
    for name, (section, meaning) in PROMISED.items():
        assert name in getattr(city, section), f"Add-ons count on the city's {name!r}."
        yield name, section.removesuffix("s"), meaning


_A_PERSON = ("Id", "Name", "Age", "Pace", "Dice", "Good at", "Bad at", "Notes")
SECTIONS = [
    Section(
        "Stock cast",
        "For a cast member's `like`, and a fighter's `who`. The dice are "
        f"{' / '.join(one.label for one in Attribute)}.",
        _A_PERSON,
        _cast,
    ),
    Section(
        "Ready-made heroes",
        "For `--hero`, and for a person's facts in conditions and text: `mary.chits`.",
        _A_PERSON,
        _heroes,
    ),
    Section(
        "Keys of a sheet",
        "For a cast member's `sheet`. What it leaves out comes from the character named by `like`.",
        ("Key", "Holds"),
        _sheet,
    ),
    Section(
        "Skills",
        "A check's `skill` is a skill, or an attribute by itself.",
        ("Attribute", "Skills that use its dice"),
        _skills,
    ),
    Section(
        "Weapons",
        "For the `weapon` of a fighter, a cast member or an item.",
        ("Id", "Skill", "Harm", "Damage rank", "1 harder for every"),
        _weapons,
    ),
    Section(
        "Goods",
        "These can be given, taken and asked about without being declared under `[items]`.",
        ("Id", "Name", "Price", "Pounds", "Notes"),
        _goods,
    ),
    Section(
        "Districts",
        "For a place's `district`. Each is also a place by itself.",
        ("Id", "Name", "The law is in sight by day", "By night"),
        _districts,
    ),
    Section(
        "Papers",
        "The newspapers that the pack can buy and sell.",
        ("Id", "Name", "A copy", "A bundle", "Sells well in"),
        _papers,
    ),
    Section(
        "Shops",
        "For a scene's `shop`. Clothes and meals are bought there, but are not goods.",
        ("Id", "Name", "Quality", "Clothes needed", "Sells"),
        _shops,
    ),
    Section(
        "Trades",
        "For the `trade` of a scene's `work`.",
        ("Id", "Name", "Check", "Tools", "Good in"),
        _trades,
    ),
    Section(
        "Posts",
        "For `hire`.",
        ("Id", "Name", "A day's wage", "Season", "A week's base, step and skill"),
        _posts,
    ),
    Section(
        "Menus of the city",
        "An [add-on](add-ons.md) puts a choice in one of these with `[[shared.ID]]`.",
        ("Id", "Menu", "Its scene"),
        _doors,
    ),
    Section(
        "Names of the city",
        "An add-on may use any of the city's names. Later releases will keep these.",
        ("Id", "Kind", "Meaning"),
        _promised,
    ),
]


def _row(cells: Iterable[object]) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def world_page() -> str:
    links = (f"[{one.title}](#{one.title.lower().replace(' ', '-')})" for one in SECTIONS)
    lines = [
        "# The world's ids",
        "",
        "What any scenario can name without declaring it, and what an add-on can name in the city.",
        "`python scripts/scenario_keys.py` writes this page.",
        "",
        " · ".join(links),
    ]
    for title, use, columns, rows in SECTIONS:
        lines += ["", f"## {title}", "", use, "", _row(columns), "|---" * len(columns) + "|"]
        lines += [_row([f"`{name}`", *cells]) for name, *cells in rows(new_paris())]
    return "\n".join(lines) + "\n"
