"""The following that the head of a trade draws, season by season."""

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.own_dice import roll_for
from newsies_solo.gm.context.whom import people
from newsies_solo.gm.cover.incidents import CoverIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.rules.dice import ONE_DIE
from newsies_solo.rules.house.cover import recruits_drawn
from newsies_solo.rules.year import begins_a_season
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.language.grammar import counted


def head(context: Context, beat: Beat, _: str) -> Procedure[None]:
    """A trade has one head, and the last one's following goes with them."""
    faction = beat.head or ""
    child = next((one for one in people(context, beat.to) if one.is_player), None)
    if child is None or faction in child.recruits:
        return
    for other in context.state.pack:
        _step_down(context, other, faction)
    child.recruits[faction] = 0
    context.note(CoverIncident.TOOK_THE_LEAD, child, thing=context.scenario.factions[faction].name)
    yield from _draw(context, child, faction)


def step_down(context: Context, beat: Beat, _: str) -> None:
    for child in context.state.pack:
        _step_down(context, child, beat.step_down or "")


def _step_down(context: Context, child: Person, faction: str) -> None:
    if child.recruits.pop(faction, None) is not None:
        name = context.scenario.factions[faction].name
        context.note(CoverIncident.STEPPED_DOWN, child, thing=name)


def lose_recruits(context: Context, beat: Beat, _: str) -> None:
    for child in context.state.pack:
        for faction, count in beat.lose_recruits.items():
            if lost := min(count, child.recruits.get(faction, 0)):
                child.recruits[faction] -= lost
                context.note(CoverIncident.RECRUITS_LOST, child, thing=counted(lost, "recruit"))


def draw_for_the_season(context: Context) -> Procedure[None]:
    """In any story, since a following goes with its head."""
    today = context.state.today
    for child in context.state.pack:
        if child.recruits and not child.gone and begins_a_season(today):
            for faction in child.recruits:
                yield from _draw(context, child, faction)


def _draw(context: Context, child: Person, faction: str) -> Procedure[None]:
    following, rank = child.recruits[faction], child.rank_in(faction)
    if following >= rank:
        return
    key = context.next_key(f"recruits.{faction}")
    die = yield from roll_for(context, child, ONE_DIE, key, "recruits")
    drawn = recruits_drawn(die.total, following, rank)
    child.recruits[faction] += drawn
    context.show_roll(f"Recruits, up to rank {rank}", die, drawn)
    words = f"{counted(drawn, 'recruit')} for {child.factions[faction].name}"
    context.note(CityIncident.RECRUITED, child, thing=words)
