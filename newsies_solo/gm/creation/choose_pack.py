"""Gathering the pack."""

from collections.abc import Callable, Sequence
from itertools import count

from newsies_solo.errors import NewsiesError, unknown
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.creation.asker import Asker
from newsies_solo.gm.model.events import HeroMade
from newsies_solo.gm.model.person import Person, child_from
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.rules.names import slug
from newsies_solo.scenario.language.grammar import listed
from newsies_solo.scenario.limits import LARGEST_PACK
from newsies_solo.world.models import Hero, World

ROLL_UP, MAKE = "roll_up", "make"
_KEEP, _CHOOSE, _ENOUGH, _USUAL = "keep", "choose", "enough", "usual"
_RECENT = 3
"""How many of the player's own heroes the first menu shows."""

Recruit = str | Hero
"""A ready-made hero's id, or a hero of the player's own."""


def _hero_id(world: World, name: str) -> str:
    if slug(name) not in world.heroes:
        raise NewsiesError(unknown("hero", name, world.heroes))
    return slug(name)


def ready_made_pack(world: World, hero: str) -> list[str]:
    """A ready-made hero, and the two friends who cover that hero's gaps."""
    return [_hero_id(world, hero), *world.heroes[_hero_id(world, hero)].friends]


def pack_led_by(world: World, name: str, kept: Sequence[Hero]) -> Sequence[Recruit]:
    """A ready-made hero or one of the player's own, with their usual friends."""
    heroes = world.heroes
    if slug(name) in heroes:
        return ready_made_pack(world, name)
    for hero in kept:
        if hero.name.casefold() == " ".join(name.split()).casefold():
            return [hero, *hero.friends]
    raise NewsiesError(unknown("hero", name, [*heroes, *(hero.name for hero in kept)]))


def gather(
    world: World, pack: Sequence[Recruit], give_luck: Callable[[Person], None]
) -> list[Person]:
    """The leader first."""
    children = [
        child_from(
            _hero_id(world, one) if isinstance(one, str) else f"own#{place}", _hero(world, one)
        )
        for place, one in enumerate(pack, 1)
    ]
    if not 0 < len({child.id for child in children}) == len(children) <= LARGEST_PACK:
        raise NewsiesError(f"A pack is from 1 to {LARGEST_PACK} different children.")
    for child in children:
        give_luck(child)
    return children


def _hero(world: World, recruit: Recruit) -> Hero:
    return world.heroes[_hero_id(world, recruit)] if isinstance(recruit, str) else recruit


def _friends_of(world: World, hero: Hero) -> str:
    return listed([_hero(world, friend).name for friend in hero.friends]) or "nobody"


def _company(world: World, hero: Hero) -> str:
    return f", with {_friends_of(world, hero)}" if hero.friends else ", alone"


def _recruits(world: World, kept: Sequence[Hero]) -> dict[str, Recruit]:
    ready_made = {name: name for name in world.heroes}
    return {**ready_made, **{f"kept:{place}": hero for place, hero in enumerate(kept)}}


def _option(name: str, hero: Hero, company: str = "") -> Option:
    return Option(name, f"{hero.full_name}, {hero.sheet.age}{company}", note=hero.about)


def _new_heroes(context: Context) -> list[Option]:
    if not context.wiring.heroes.can_make(context.world):
        return []
    return [
        Option(ROLL_UP, "Roll up a new hero", note="the dice decide everything"),
        Option(MAKE, "Make a hero of your own…", note="step by step"),
    ]


def ask_for_a_pack(context: Context) -> Procedure[None]:
    world = context.world
    recruits = _recruits(world, context.state.roster[:_RECENT])
    options = [
        _option(name, _hero(world, one), _company(world, _hero(world, one)))
        for name, one in recruits.items()
    ]
    party = context.scenario.rules.words.party
    options += _new_heroes(context)
    question = "Who are you?"
    if len(options) > 1:
        options.append(Option(_CHOOSE, f"Choose your own {party}, or go alone…"))
        question += f" You and your friends are the {party}."
    answer = yield Prompt("muster", Topic.MUSTER, question, tuple(options), options[0].id)
    pack: list[Recruit] = []
    if answer in recruits:
        pack = [recruits[answer], *_hero(world, recruits[answer]).friends]
    elif answer == _CHOOSE:
        pack = yield from _fill(context, [])
    elif hero := (yield from _new_hero(context, 1, hurried=answer == ROLL_UP)):
        pack = yield from _company_for(context, hero)
    if pack:
        context.state.pack = gather(world, pack, context.wiring.heroes.give_luck)
        context.state.roster = []


def _new_hero(context: Context, place: int, *, hurried: bool) -> Procedure[Hero | None]:
    for draft in count():
        asker = Asker(context, f"hero/{place}/{draft}", hurried=hurried)
        hero = yield from context.wiring.heroes.make(asker)
        scenario = context.scenario
        hero = hero.model_copy(update={"made_for": scenario.setting, "made_by": scenario.rules})
        options = (
            Option(_KEEP, f"{hero.name} will do", note="and is kept for later runs"),
            Option(ROLL_UP, "Roll up another"),
            Option(MAKE, "Make another, step by step…"),
            Option(BACK, "Go back"),
        )
        answer = yield Prompt("making:keep", Topic.MUSTER, "Keep this hero?", options, _KEEP)
        if answer == _KEEP:
            context.tell(HeroMade(hero, place))
            return hero
        if answer == BACK:
            break
        hurried = answer == ROLL_UP
    return None


def _company_for(context: Context, hero: Hero) -> Procedure[list[Recruit]]:
    options = (
        Option(
            _USUAL,
            _friends_of(context.world, hero),
            note=f"recommended: good at what {hero.name} is not",
        ),
        Option(_CHOOSE, "Choose or make the friends…"),
        Option(_ENOUGH, "Go alone", note="much harder"),
    )
    answer = yield Prompt("muster:friends", Topic.MUSTER, "Who goes with you?", options, _USUAL)
    if answer == _CHOOSE:
        return (yield from _fill(context, [hero]))
    return [hero, *(hero.friends if answer == _USUAL else ())]


def _usual_friends(world: World, pack: list[Recruit]) -> list[str]:
    """The hero's, as many as would bring the pack to its usual size."""
    friends = _hero(world, pack[0]).friends if pack else ()
    return [one for one in friends if one not in pack][: max(0, len(friends) + 1 - len(pack))]


def _fill(context: Context, pack: list[Recruit]) -> Procedure[list[Recruit]]:
    world = context.world
    recruits = _recruits(world, context.state.roster)
    while len(pack) < LARGEST_PACK:
        options = [
            _option(name, _hero(world, one)) for name, one in recruits.items() if one not in pack
        ]
        options += _new_heroes(context)
        if usual := _usual_friends(world, pack):
            names = listed([_hero(world, one).name for one in usual])
            options.insert(0, Option(_USUAL, "Leave the friends to the game", note=names))
        if pack:
            options.append(Option(_ENOUGH, "Nobody else" if len(pack) > 1 else "Go alone"))
        question = "Who goes with you?" if pack else "Who are you?"
        answer = yield Prompt(f"muster:{len(pack)}", Topic.MUSTER, question, tuple(options))
        if answer == _ENOUGH:
            break
        if answer == _USUAL:
            return [*pack, *usual]
        if answer in recruits:
            pack.append(recruits[answer])
        elif hero := (yield from _new_hero(context, len(pack) + 1, hurried=answer == ROLL_UP)):
            pack.append(hero)
    return pack
