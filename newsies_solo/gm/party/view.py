"""What the player may know of the pack, and of those who go with it."""

from datetime import date
from typing import NamedTuple

from newsies_solo.gm.context import item_names
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.variables import sheet_lines
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.party.newsie_view import NewsieView
from newsies_solo.rules.harm import Harm, Injury
from newsies_solo.rules.law import Penalty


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
    health: tuple[int, int] | None = None
    """What is left, and of how much, for one who has lost some."""


class WordedFigures(NamedTuple):
    """A sheet that needs no more wording: a line about them, and rows with their labels."""

    about: str
    rows: tuple[tuple[str, str], ...]


class Member(NamedTuple):
    """One of the pack, or somebody who goes with it."""

    name: str
    you: bool
    is_player: bool
    luck: int
    """Chits, or what the rule set has in their place."""
    cents: int
    saved: int
    carries: tuple[str, ...]
    health: HealthView
    apart: bool
    frightened: bool
    full_name: str
    age: int
    variables: tuple[tuple[str, str], ...]
    """Those of the story's making that the sheet shows, each with its label."""
    figures: NewsieView | WordedFigures


def health_view(person: Person) -> HealthView:
    condition = person.condition
    return HealthView(
        injury=condition.injury,
        bruises=condition.bruises + condition.toy_bruises,
        poisons=tuple(condition.poisoned),
        down=condition.down or person.down,
        in_hospital=person.in_hospital,
        arrested=person.arrested,
        serving=person.serving,
        release_on=person.release_on,
        ailments=person.ailment.names,
        health=(person.health, person.dossier.full_health) if person.wounds else None,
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
        luck=person.luck,
        cents=person.cents,
        saved=person.saved,
        carries=tuple(_thing(context, person, item) for item in dict.fromkeys(person.items)),
        health=health_view(person),
        apart=person.apart,
        frightened=person.id in context.frame.frightened,
        full_name=person.full_name or person.name,
        age=person.sheet.age,
        variables=sheet_lines(context, person),
        figures=context.wiring.heroes.sheet(context, person),
    )


def _thing(context: Context, owner: Person, item: str) -> str:
    words = item_names.so_many(context, item, owner.items.count(item))
    return f"{words} (grade {owner.quality[item]})" if item in owner.quality else words
