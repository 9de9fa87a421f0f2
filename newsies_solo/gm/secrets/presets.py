"""What an author's `--set` can arrange of the trade in secrets."""

from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial

from newsies_solo.gm.model.person import cast_member
from newsies_solo.gm.model.secrets import Threat
from newsies_solo.gm.model.state import State
from newsies_solo.rules.house import HouseRule
from newsies_solo.scenario.format.scenario import Scenario


def flags(state: State, scenario: Scenario) -> Iterator[tuple[str, Callable[[], None]]]:
    """Each name, and what to do if it is set to true. The pack has been chosen."""
    case = state.progress[scenario.id].case
    for name, secret in scenario.secrets.items():
        if secret.nameless:
            yield f"overheard.{name}", partial(case.overheard.append, name)
    if HouseRule.BLACKMAIL not in scenario.house_rules:
        return
    for name in scenario.threats:
        yield f"threat.{name}", partial(_threaten, state, scenario, name)
    for name in scenario.cast:
        yield f"{name}.exposed", partial(_expose, state, scenario, name)
    for owner, child in (("hero", state.pack[0]), *((one.id, one) for one in state.pack)):
        yield f"{owner}.secret_out", partial(setattr, child, "secret_out", True)


def _threaten(state: State, scenario: Scenario, name: str) -> None:
    case, deadline, hero = state.progress[scenario.id].case, scenario.threats[name], state.pack[0]
    due = state.clock + timedelta(hours=deadline.hours) if deadline.hours else None
    case.threats[name] = Threat(child=hero.id, due=due)
    case.holders.setdefault(hero.id, []).append(deadline.held_by or "")


def _expose(state: State, scenario: Scenario, name: str) -> None:
    progress = state.progress[scenario.id]
    progress.case.exposed.append(name)
    progress.cast.setdefault(name, cast_member(scenario, name)).retired = True
