"""Gathering the pack."""

from collections.abc import Sequence

from newsies_solo.errors import NewsiesError, unknown
from newsies_solo.gm.person import Person, child_from
from newsies_solo.gm.play import Play
from newsies_solo.gm.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.rules.names import slug
from newsies_solo.scenario.grammar import listed
from newsies_solo.world.models import Hero
from newsies_solo.world.new_paris import new_paris

LARGEST_PACK = 4
_OWN_PACK, _ENOUGH = "choose", "enough"


def _hero_id(name: str) -> str:
    heroes = new_paris().heroes
    if slug(name) not in heroes:
        raise NewsiesError(unknown("hero", name, heroes))
    return slug(name)


def ready_made_pack(hero: str) -> list[str]:
    """A ready-made hero, and the two friends who cover that hero's gaps."""
    return [_hero_id(hero), *new_paris().heroes[_hero_id(hero)].friends]


def gather(pack: Sequence[str | Hero]) -> list[Person]:
    """Ready-made heroes by id and the player's own, the leader first."""
    children = [
        child_from(_hero_id(one), new_paris().heroes[_hero_id(one)])
        if isinstance(one, str)
        else child_from(f"own#{place}", one)
        for place, one in enumerate(pack, 1)
    ]
    if not 0 < len({child.id for child in children}) == len(children) <= LARGEST_PACK:
        raise NewsiesError(f"A pack is from 1 to {LARGEST_PACK} different children.")
    return children


def muster(play: Play) -> Procedure[None]:
    heroes = new_paris().heroes
    options = [
        Option(
            name,
            f"{hero.full_name}, {hero.sheet.age}, with "
            + listed([heroes[friend].name for friend in hero.friends]),
            note=hero.about,
        )
        for name, hero in heroes.items()
    ]
    options.append(Option(_OWN_PACK, "Choose your own pack, or go alone…"))
    answer = yield Prompt("muster", Topic.MUSTER, "Who are you?", tuple(options), options[0].id)
    pack = (yield from _own_pack()) if answer == _OWN_PACK else ready_made_pack(answer)
    play.state.pack = gather(pack)


def _own_pack() -> Procedure[list[str]]:
    pack: list[str] = []
    while len(pack) < LARGEST_PACK:
        options = [
            Option(name, f"{hero.full_name}, {hero.sheet.age}", note=hero.about)
            for name, hero in new_paris().heroes.items()
            if name not in pack
        ]
        if pack:
            options.append(Option(_ENOUGH, "Nobody else" if len(pack) > 1 else "Go alone"))
        question = "Who goes with you?" if pack else "Who are you?"
        answer = yield Prompt(f"muster:{len(pack)}", Topic.MUSTER, question, tuple(options))
        if answer == _ENOUGH:
            break
        pack.append(answer)
    return pack
