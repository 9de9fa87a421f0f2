"""What the player may know of how each child stands."""

from collections.abc import Iterator
from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.ranks import standing as ranks


class StandingView(NamedTuple):
    child: str
    faction: str
    rank: int
    titles: tuple[str, ...]
    safe: bool
    to_rise: int
    """0 at the top."""
    to_fall: int
    """0 if there is no rank to lose, or it is safe."""
    perks: tuple[str, ...]
    next_perks: tuple[str, ...]
    in_play: bool
    """It is the hero's, with a faction of the story in hand."""


def standings_view(context: Context) -> tuple[StandingView, ...]:
    pack = [child for child in context.state.pack if not child.retired]
    return tuple(view for child in pack for view in _of_a_child(context, child))


def _of_a_child(context: Context, child: Person) -> Iterator[StandingView]:
    scenario = context.scenario
    for name in dict.fromkeys((*scenario.factions, *child.factions)):
        declared = name in scenario.factions
        if declared and not ranks.is_known(context, name):
            continue
        had = ranks.membership_of(scenario, child, name) if declared else child.factions[name]
        standing, in_play = had.standing, declared and child is ranks.bearer(context)
        top = len(scenario.factions[name].ranks if declared else had.titles)
        perks = {key: one for key, one in scenario.perks.items() if one.faction == name}
        if standing.rank or in_play:
            yield StandingView(
                child=child.name,
                faction=had.name,
                rank=standing.rank,
                titles=had.titles[: max(top, standing.rank)],
                safe=standing.safe,
                to_rise=standing.tasks_to_rise if standing.rank < top else 0,
                to_fall=standing.tasks_to_fall,
                perks=tuple(
                    _perk(context, child, key)
                    for key, perk in perks.items()
                    if perk.rank <= standing.rank
                ),
                next_perks=tuple(
                    perk.text for perk in perks.values() if perk.rank == standing.rank + 1
                ),
                in_play=in_play,
            )


def _perk(context: Context, child: Person, name: str) -> str:
    perk, days = context.scenario.perks[name], ranks.days_to_wait(context, child, name)
    if not perk.wait:
        return perk.text
    return f"{perk.text} ({ranks.when_ready(days) if days else 'ready'})"
