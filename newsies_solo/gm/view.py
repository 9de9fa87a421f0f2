"""What a player may see of the game at any moment, without changing it."""

from datetime import datetime
from typing import NamedTuple

from newsies_solo.gm.context import item_names
from newsies_solo.gm.context.battlefield import Combatant, battlefield
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.day.deadlines import pending_deadlines
from newsies_solo.gm.model.fight import Role, Standing
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.mystery.view import CaseView, case_view
from newsies_solo.rules.weather import Weather
from newsies_solo.scenario.format.beats import Want


class Member(NamedTuple):
    """One of the pack, or somebody who goes with it."""

    person: Person
    you: bool
    carries: tuple[str, ...]
    frightened: bool = False


class FighterView(NamedTuple):
    """`yards` is counted from the hero, toward where the foes came from."""

    person: Person
    role: Role
    you: bool
    yards: int
    wants: Want | None
    after: str
    held_by: str
    tripped: bool
    shots: int | None
    standing: bool


class FightView(NamedTuple):
    turn: int
    fighters: tuple[FighterView, ...]
    standing: Standing
    refuge: str
    refuge_yards: int
    shouted: bool


class View(NamedTuple):
    title: str
    act: str
    moment: datetime
    weather: Weather | None
    place: str
    goal: str
    members: tuple[Member, ...]
    papers: int
    deadlines: tuple[tuple[str, datetime | None], ...]
    rumors: tuple[str, ...]
    people: tuple[tuple[Person, str], ...]
    fight: FightView | None
    district: str = ""
    places: tuple[tuple[str, str], ...] = ()
    """In the city, each named place, after its district."""
    case: CaseView | None = None


def view_of(context: Context) -> View:
    state, scenario, progress = context.state, context.scenario, context.progress
    act = scenario.acts.get(progress.act or "")
    company = [
        *(child for child in state.pack if not child.retired),
        *(progress.cast[name] for name in progress.companions),
    ]
    deadlines = pending_deadlines(context) if state.lead and not state.ending else []
    return View(
        scenario.title,
        act.title if act else "",
        state.clock,
        state.weather,
        context.place.name,
        state.goal,
        tuple(
            Member(
                one,
                one.id == state.lead,
                tuple(_thing(context, one, item) for item in dict.fromkeys(one.items)),
                one.id in context.frame.frightened,
            )
            for one in company
        ),
        sum(bundle.left for bundle in state.bundles),
        tuple(
            (words, one.at and context.dated(one.at))
            for one in deadlines
            if (words := context.words(one.label))
        ),
        tuple(scenario.rumors[name].text for name in progress.heard if name in scenario.rumors),
        tuple(
            (context.character(name), words)
            for name, member in scenario.cast.items()
            if (words := context.words(member.note)) or name in progress.companions
        )
        if state.lead
        else (),
        _fight(context) if state.fight else None,
        context.place.district,
        tuple(
            (place.district, place.name)
            for place in scenario.places.values()
            if scenario.manifest.campaign
        ),
        case_view(context),
    )


def _thing(context: Context, owner: Person, item: str) -> str:
    words = item_names.so_many(context, item, owner.items.count(item))
    return f"{words} (grade {owner.quality[item]})" if item in owner.quality else words


def _fight(context: Context) -> FightView:
    field = battlefield(context)
    origin = field.hero.stance.at

    def called(person_id: str | None) -> str:
        return context.called(field.by_id[person_id].person) if person_id else ""

    def seen(one: Combatant) -> FighterView:
        stance = one.stance
        ours = stance.role in (Role.CHILD, Role.ESCORT)
        return FighterView(
            one.person,
            stance.role,
            stance.id == context.state.lead,
            stance.at - origin,
            None if ours else stance.wants,
            "" if ours else called(stance.mark),
            called(stance.held_by),
            stance.turns_lost > 0,
            stance.shots,
            one.standing,
        )

    return FightView(
        field.fight.turn + (not field.mid_turn),
        tuple(seen(one) for one in field.everyone if one.present),
        field.fight.standing,
        field.spec.refuge or "",
        field.to_refuge() or 0,
        field.fight.shouted_on is not None,
    )
