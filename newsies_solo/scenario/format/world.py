"""The keys of a world that a scenario brings with it."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StrictInt, StrictStr

from newsies_solo.rules.nachtberg.skills import Calling
from newsies_solo.rules.names import Grade
from newsies_solo.rules.sheet import Sheet
from newsies_solo.rules.weapons import Weapon
from newsies_solo.rules.weather import Weather
from newsies_solo.scenario import limits
from newsies_solo.scenario.format.declarations import Item
from newsies_solo.scenario.format.fields import Amount, Flag, Id, Name, Ref, Several, Words
from newsies_solo.scenario.format.nachtberg import Rated
from newsies_solo.scenario.format.tables import EMPTY, Table, key, ref, rule
from newsies_solo.scenario.language.grammar import listed
from newsies_solo.scenario.language.text import Text
from newsies_solo.world.colors import LEAST_CONTRAST, contrast
from newsies_solo.world.ids import ANYBODY
from newsies_solo.world.models import Daily, Pronouns

_FARTHEST = 1000
_TALLEST_SKYLINE = 8
_MOST_ON_A_MAP = 60


def _color(written: str) -> str:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", written.strip()):
        raise ValueError('A color is # and six hexadecimal digits, like "#a8322d".')
    return written.strip().lower()


def _not_blank(words: str) -> str:
    if not words:
        raise ValueError("This is empty. Write some words, or take the key out.")
    return words


def _one_row(row: str) -> str:
    if not row.isprintable() or not row:
        raise ValueError("Each row of a `skyline` is one line of text.")
    return row


def _a_point(miles: tuple[float, ...]) -> tuple[float, ...]:
    if len(miles) != 2:
        raise ValueError("A point is two numbers, of miles east and north: [1, 2.5].")
    return miles


def _text_with(people: str = "", words: str = "", flags: str = "") -> AfterValidator:
    """The game master fills these in, so they have names of their own and none of the story's."""

    def validate(source: str) -> str:
        text = Text(source)
        for one in text.placeholders():
            if one.name in people.split() and (fault := one.verb_fault):
                raise ValueError(fault)
            is_a_person = one.name in people.split() and (one.speaks_of_a_person or not one.form)
            if not (is_a_person or (one.name in words.split() and not (one.form or one.verb))):
                known = listed([f"{{{name}}}" for name in f"{people} {words}".split()])
                raise ValueError(f"{{{one.source}}} cannot stand here. There is only {known}.")
        for condition in text.conditions():
            if condition.source.strip() not in flags.split():
                known = listed([f"[if {name}]" for name in flags.split()])
                only = f"There is only {known}." if known else "This text has no conditions."
                raise ValueError(f"[if {condition.source}] cannot stand here. {only}")
        return source

    return AfterValidator(validate)


Color = Annotated[StrictStr, AfterValidator(_color)]
SomeWords = Annotated[Words, AfterValidator(_not_blank)]
Point = Annotated[
    tuple[Annotated[float, Field(strict=True, ge=-_FARTHEST, le=_FARTHEST)], ...],
    AfterValidator(_a_point),
]
OfSleepers = Annotated[StrictStr, _text_with(people="who")]
OfAnEnding = Annotated[StrictStr, _text_with(words="story span names", flags="won several")]
Row = Annotated[StrictStr, AfterValidator(_one_row)]


class WorldTheme(Table):
    """The app's colors. The rest are mixed from these."""

    paper: Color = key('The background, like `"#14110f"`.', ...)
    ink: Color = key("The text.", ...)
    accent: Color = key("Keys, marks and stamps.", ...)

    @rule
    def _can_be_read(self) -> None:
        if (ratio := contrast(self.paper, self.ink)) < LEAST_CONTRAST:
            raise ValueError(
                f"This `ink` could not be read on this `paper`: their contrast is {ratio:.1f} "
                f"to 1, and it must be at least {LEAST_CONTRAST}."
            )


class WorldMoney(Table):
    """Every amount in the scenario is a whole number of the smallest unit."""

    unit: SomeWords = key("'mark'.", ...)
    plural: SomeWords | None = key("By default, the unit and an s.")
    small: SomeWords | None = key("A smaller unit, if there is one: 'pfennig'.")
    small_plural: SomeWords | None = key("Likewise.")
    per: StrictInt = key("How many of the smaller make one of the larger.", 100, ge=2, le=10_000)
    sign: SomeWords | None = key("Stands before a sum, in place of the unit's name: '£'.")
    small_sign: SomeWords | None = key("Stands after a sum, in place of the smaller's: 'd'.")

    @rule
    def _has_what_it_divides_into(self) -> None:
        if not self.small and (needless := self.keys & {"per", "small_plural", "small_sign"}):
            raise ValueError(f"`{min(needless)}` needs `small`, the name of the smaller unit.")


class FrontPage(Table):
    """What is printed once the story has ended."""

    edition: Words | None = key("Follows the masthead. By default, 'special edition'.")
    report: OfAnEnding | None = key(
        "The first paragraph, with `{story}`, `{span}`, `{names}`, `[if won]` and `[if several]`."
    )


class MapTerrain(Table):
    """Ground that is shaded on the map."""

    kind: Literal["water", "woods", "peaks"] = key("How it is shaded.", ...)
    along: tuple[Point, ...] = key("One point for a patch, or several for a strip.", ...)
    miles: Annotated[float, Field(strict=True, gt=0, le=_FARTHEST)] = key(
        "How far across it is. By default, 0.3.", 0.3
    )
    name: Words = key("Printed on a large map.", "")
    name_at: Point | None = key("Where its name begins. By default, it is halfway along.")

    @rule
    def _lies_somewhere(self) -> None:
        if not 0 < len(self.along) <= _MOST_ON_A_MAP:
            raise ValueError(f"`along` has from 1 to {_MOST_ON_A_MAP} points: [[0, 1], [2, 1]].")


class WorldMap(Table):
    """What the map has beside the districts."""

    title: SomeWords | None = key("By default, the world's name.")
    terrain: Several[MapTerrain] = key("Water, woods and peaks. Each covers those before it.", ())
    railway: Words = key("Draws a loop through the stations, and names it in the key.", "")
    corners: tuple[Point, ...] = key("South-west and north-east. By default, it all fits.", ())
    compass: Point | None = key("Where the compass is, on a large map.")

    @rule
    def _can_be_drawn(self) -> None:
        match self.corners:
            case ((west, south), (east, north)) if west < east and south < north:
                pass
            case _ if "corners" in self.keys:
                raise ValueError("`corners` is two points, south-west first: [[0, 0], [4, 3]].")
        if len(self.terrain) > _MOST_ON_A_MAP:
            raise ValueError(f"A map has at most {_MOST_ON_A_MAP} pieces of `terrain`.")


class WorldDistrict(Table):
    """A mark on the map, and a place of the same id."""

    name: SomeWords = key("As the map and the masthead have it.", ...)
    at: Point = key("Miles east and north: `[1, 2.5]`.", ...)
    about: Words = key("A line about it, beside the map.", "")
    station: Flag = key("The map's `railway` stops here.", False)


class WorldPaper(Table):
    """A newspaper, for a world that has selling."""

    name: SomeWords = key("With its article: 'the Courier'.", ...)
    price: StrictInt = key("Of one copy. The dearer, the harder to sell.", ..., ge=1, le=100)
    bundle_price: StrictInt = key("What a seller pays for 100.", ..., ge=1, le=limits.NUMBER)
    good_in: Several[Id] = ref(Ref.DISTRICT, "Where it sells well.", ())
    bad_in: Several[Id] = ref(Ref.DISTRICT, "Where it sells badly.", ())


class StockCharacter(Rated):
    """A kind of person, for `like` and for fights. The gaps are an average adult's."""

    name: SomeWords = key("As it stands mid-sentence: 'a villager', 'Max'.", ...)
    pronouns: Pronouns | None = key("he, she, they or it. By default, he.")
    age: StrictInt | None = key("In years.", ge=1, le=999)
    money: Amount | None = key("Money carried.")
    items: Several[Id] | None = ref(Ref.ITEM, "Things carried.")
    sheet: Sheet | None = key("Pace, dice and skills.")
    clothes: Grade | None = key("From A to E.")
    weapon: Weapon | None = key("What they fight with.")


class WorldHero(StockCharacter):
    """Somebody whom the player can be, of any age."""

    like: Id = ref(Ref.STOCK, "The stock character whose figures fill the gaps.", ANYBODY)
    full_name: SomeWords | None = key("For the sheet and the front page. By default, the name.")
    about: Words = key("A line for the menu of heroes.", "")
    friends: Several[Id] = ref(Ref.HERO, "The other heroes who come along.", ())
    can_read: Flag = key("Whether they can read.", True)

    @rule
    def _fits_in_a_pack(self) -> None:
        if len(set(self.friends)) != len(self.friends) or len(self.friends) >= limits.LARGEST_PACK:
            raise ValueError(f"A hero has up to {limits.LARGEST_PACK - 1} different `friends`.")


class WorldOutfit(Table):
    """What a hero whom the player makes starts with. The gaps are the poorest ready-made hero's."""

    age: StrictInt | None = key("In years.", ge=1, le=999)
    money: Amount | None = key("Money carried.")
    items: Several[Id] = ref(Ref.ITEM, "Things carried. By default, none.", ())


class OwnWorld(Table):
    """Where the story is set, in place of New Paris."""

    name: SomeWords | None = key("For the map. By default, the scenario's title.")
    masthead: SomeWords | None = key("The name over every page. By default, the world's.")
    motto: Words = key("Under the masthead.", "")
    theme: WorldTheme | None = key("The app's colors, and an exported journal's.")
    skyline: Several[Row] = key("Rows of a picture, repeated along the front page's foot.", ())
    front_page: FrontPage | None = key("The wording of an ending's front page.")
    money: WorldMoney | None = key("By default, coins.")
    weather: dict[Weather, Several[SomeWords]] = key("Wordings for a day's weather.", EMPTY)
    skies: dict[Weather, SomeWords] = key("The masthead's word or two for each.", EMPTY)
    slept: Several[OfSleepers] = key("Wordings for a night in bed: `{Who sleeps} badly.`", ())
    daily: Several[Daily] = key("What it has of a newsie's day. By default, none of it.", ())
    lodging: SomeWords | None = key("With rent: the house where it is paid, as 'the inn'.")
    papers: dict[Id, WorldPaper] = key("With selling: what is sold.", EMPTY)
    map: WorldMap | None = key("What the map has beside the districts.")
    districts: dict[Id, WorldDistrict] = key("At least one.", EMPTY)
    goods: dict[Id, Item] = key("Common things.", EMPTY)
    cast: dict[Name, StockCharacter] = key("Stock characters.", EMPTY)
    heroes: dict[Name, WorldHero] = key("At least one. The first is the usual choice.", EMPTY)
    outfits: dict[Calling, WorldOutfit] = key("By background: what a made hero starts with.", EMPTY)

    @rule
    def _goods_are_common(self) -> None:
        for name in (name for name, good in self.goods.items() if good.unknown):
            raise ValueError(f"Only a story's own thing can be `unknown`. Use [items.{name}].")

    @rule
    def _is_within_bounds(self) -> None:
        if len(self.skyline) > _TALLEST_SKYLINE:
            raise ValueError(f"A `skyline` has at most {_TALLEST_SKYLINE} rows.")
        if len(self.districts) > _MOST_ON_A_MAP or len(self.heroes) > _MOST_ON_A_MAP:
            raise ValueError(f"A world has at most {_MOST_ON_A_MAP} districts, and as many heroes.")
