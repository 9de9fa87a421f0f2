"""What the player may know once the story has ended: how it went, and what was kept back."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.state import State
from newsies_solo.gm.party.view import HealthView, health_view
from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.rules.rumors import Truth
from newsies_solo.rules.year import RETIREMENT
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.world.look import Look


class Fortunes(NamedTuple):
    """How one of the pack was left."""

    name: str
    full_name: str
    age: int
    left_the_pack: bool
    health: HealthView
    wealth: int
    luck: int


class Figures(NamedTuple):
    days: int
    papers_sold: int
    takings: int
    fights: int
    fights_won: int
    chits_spent: int
    seed: int


class EndingView(NamedTuple):
    story: str
    """The scenario's title."""
    rules: RuleSet
    look: Look
    title: str
    won: bool
    grade: str
    moment: datetime
    pack: tuple[Fortunes, ...]
    figures: Figures
    rumors: tuple[tuple[str, Truth], ...]
    endings_found: tuple[tuple[str, bool], ...]
    """Each title, and whether it is a win. Those that no run has reached are only counted."""
    endings_in_all: int
    why_not_walk_out: str
    """Why this pack cannot go on to a life in the city; nothing if it can."""


def ending_view(scenario: Scenario, state: State, found: Collection[str] = ()) -> EndingView | None:
    """None until the story has ended. `found` has the ids of the endings that any run reached."""
    if not state.ending:
        return None
    ending = state.outcome or scenario.ending(state.ending)
    progress, totals = state.progress[scenario.id], state.totals
    # A life has more rumors than any one run hears, and the next run may hear the rest.
    told = progress.heard if scenario.is_a_life else scenario.rumors
    return EndingView(
        story=scenario.title,
        rules=scenario.rules,
        look=scenario.world.look,
        title=ending.title,
        won=ending.won,
        grade=state.outcome.grade if state.outcome else "",
        moment=state.clock,
        pack=tuple(_fortunes(child, state.lead) for child in state.pack),
        figures=Figures(
            days=(state.today - progress.began).days + 1,
            papers_sold=totals.papers_sold,
            takings=totals.takings,
            fights=totals.fights,
            fights_won=totals.fights_won,
            chits_spent=totals.chits_spent,
            seed=state.seed,
        ),
        rumors=tuple(
            (rumor.text, progress.rumors[name])
            for name, rumor in scenario.rumors.items()
            if name in progress.rumors and name in told
        ),
        endings_found=tuple(
            (one.title, one.won) for name, one in scenario.endings.items() if name in found
        ),
        endings_in_all=len(scenario.endings),
        why_not_walk_out=_why_not_walk_out(scenario, state),
    )


def _fortunes(child: Person, lead: str) -> Fortunes:
    return Fortunes(
        name=child.name,
        full_name=child.full_name or child.name,
        age=child.sheet.age,
        left_the_pack=child.retired and child.id != lead,
        health=health_view(child),
        wealth=child.wealth,
        luck=child.luck,
    )


def _why_not_walk_out(scenario: Scenario, state: State) -> str:
    if state.outcome is None:
        return "the adventure is not over"
    if scenario.world.is_own:
        return "this story has a world of its own"
    if scenario.is_a_life or state.outcome.final:
        return "this ending leaves no way back to the streets"
    if all(child.dead or child.sheet.age >= RETIREMENT for child in state.pack):
        return "nobody is left to go"
    return ""
