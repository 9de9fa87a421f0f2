"""Starting in the middle of a story, for an author who is trying it out."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from newsies_solo.errors import NewsiesError, unknown
from newsies_solo.gm.model.state import Frame, State
from newsies_solo.gm.presets import preset
from newsies_solo.scenario.analysis.digraphs import distances
from newsies_solo.scenario.analysis.graph import Graph
from newsies_solo.scenario.format.qualified import as_they_are_typed
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.library import Library

_LONGEST_WAIT = 4 * 366
"""Days, for the 29th of February."""


def start_at(
    state: State,
    scenario: Scenario,
    scene: str | None,
    settings: Mapping[str, str],
    library: Library,
) -> None:
    """`settings` holds what `--set` takes, which docs/author-tools.md lists."""
    if scene is not None:
        scenes = as_they_are_typed(scenario.focus, {name: name for name in scenario.scenes})
        if (found := scenes.get(scene) or scenario.scene_called(scene)) is None:
            raise NewsiesError(unknown("scene", scene, scenes))
        state.stack[0].scene = found
        if _is_only_called(scenario, found):
            caller = scenario.manifest.campaign or scenario.manifest.start.scene
            state.stack.insert(0, Frame(scenario=scenario.id, scene=caller))
    if settings:
        preset(state, scenario, settings, library.around(scenario))


def start_at_the_offer(state: State, city: Scenario, adventure: Scenario) -> None:
    """On the street, on the first day that the calendar allows. Raises NewsiesError."""
    if adventure.is_a_life or adventure.manifest.offer is None:
        raise NewsiesError(
            f"No life offers {adventure.title}. An adventure needs [offer] in its scenario.toml, "
            'with a line under it like season = "fall".'
        )
    lead = adventure.manifest.as_a_lead(adventure.id)
    days = (state.today + timedelta(days) for days in range(_LONGEST_WAIT))
    if (day := next(filter(lead.offer.is_for, days), None)) is None:
        raise NewsiesError("No day is both in the `season` of this offer and in its `month`.")
    state.clock, state.life.rehearsing = datetime.combine(day, lead.hours[0]), adventure.id
    state.stack[0].scene = city.manifest.campaign or ""


def _is_only_called(scenario: Scenario, scene: str) -> bool:
    """Such a scene needs somewhere to go back to."""
    story = Graph(scenario)
    gotos = {
        name: {w.target for w in ways if w.kind == "goto"} for name, ways in story.exits.items()
    }
    every_way = [way for ways in (*story.exits.values(), story.interruptions) for way in ways]
    called = distances([way.target for way in every_way if way.kind == "call"], gotos)
    return scene in called and scene not in distances([scenario.manifest.start.scene], gotos)
