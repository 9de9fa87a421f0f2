"""Many seeded runs, on every core. The results do not depend on how many cores there are."""

import os
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from newsies_solo.errors import NewsiesError, unknown
from newsies_solo.gm.creation.choose_pack import ready_made_pack
from newsies_solo.playtest.bots import Bot
from newsies_solo.playtest.careful import CarefulBot
from newsies_solo.playtest.explorer import ExplorerBot
from newsies_solo.playtest.greedy import GreedyBot
from newsies_solo.playtest.idle import IdleBot
from newsies_solo.playtest.playthrough import Playthrough, Witness, play_through
from newsies_solo.playtest.spending import Habit
from newsies_solo.playtest.visitor import VisitorBot, favoring_the_add_on
from newsies_solo.playtest.workers import in_order
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.library import load_scenario
from newsies_solo.shell import command_line

BATCHES = {"random": 10, "careful": 10, "greedy": 10, "idle": 10, "explorer": 500}
"""Runs that one bot plays in a row. Only the explorer learns from one run to the next."""


@dataclass(frozen=True)
class Simulation:
    """Run number n has the seed `seed` + n, which also picks its hero if none is named."""

    runs: int = 1000
    bot: str = "random"
    route: str | None = None
    hero: str | None = None
    alone: bool = False
    seed: int = 0
    chits: str | None = None
    singly: bool = False
    """Each run is a batch, so that a few long ones are shared out and can be stopped early."""

    def checked(self, scenario: Scenario) -> "Simulation":
        if self.bot not in BATCHES:
            raise NewsiesError(unknown("bot", self.bot, BATCHES))
        if self.route is not None and self.route not in scenario.routes:
            raise NewsiesError(unknown("route", self.route, scenario.routes))
        if self.route is not None and self.bot != "careful":
            raise NewsiesError("Only the careful bot follows a route. Add --bot careful.")
        if self.chits is not None and self.bot != "careful":
            raise NewsiesError("Only the careful bot takes --chits. Add --bot careful.")
        hero = self.hero if self.hero is None else ready_made_pack(scenario.world, self.hero)[0]
        return replace(self, hero=hero, singly=scenario.is_a_life)

    def batches(self) -> list["Simulation"]:
        size = 1 if self.singly and self.bot != "explorer" else BATCHES[self.bot]
        return [
            replace(self, seed=self.seed + first, runs=min(size, self.runs - first))
            for first in range(0, self.runs, size)
        ]

    def replay_command(self, scenario: str, seed: int) -> str:
        """One that prints the run with this seed. The explorer must first relive its batch."""
        earlier = (seed - self.seed) % BATCHES[self.bot] if self.bot == "explorer" else 0
        words = ["newsies-solo", "simulate", scenario, "--bot", self.bot]
        words += ["--route", self.route] if self.route else []
        words += ["--chits", self.chits] if self.chits else []
        words += ["--hero", self.hero] if self.hero else []
        words += ["--alone"] if self.alone else []
        words += [f"--seed={seed - earlier}", "--runs", str(earlier + 1), "--transcript"]
        return command_line(words)


def _bot(scenario: Scenario, plan: Simulation) -> Bot:
    if plan.bot == "careful":
        return CarefulBot(scenario, plan.route, Habit(plan.chits or Habit.SAVE))
    if plan.bot == "greedy":
        return GreedyBot(scenario)
    if plan.bot == "idle":
        return IdleBot(scenario)
    if plan.bot == "explorer":
        return ExplorerBot(scenario, varies_the_pack=plan.hero is None)
    return VisitorBot(scenario) if scenario.focus else Bot(scenario)


def play_batch(
    scenario: Scenario, batch: Simulation, witness: Witness | None = None
) -> Iterator[Playthrough]:
    """The witness is shown only the last run."""
    if scenario.focus:
        scenario = favoring_the_add_on(scenario)
    bot, heroes = _bot(scenario, batch), list(scenario.world.heroes)
    last = batch.seed + batch.runs - 1
    for seed in range(batch.seed, last + 1):
        hero = batch.hero or heroes[seed % len(heroes)]
        yield play_through(
            bot, hero, seed, alone=batch.alone, witness=witness if seed == last else None
        )


_loaded = cache(load_scenario)


def _work(job: tuple[Path, Simulation]) -> list[Playthrough]:
    return list(play_batch(_loaded(job[0]), job[1]))


def simulate(
    scenario: Scenario, plan: Simulation, jobs: int | None = None
) -> Generator[Playthrough, None, None]:
    """In the order of their seeds. Closing it stops the workers."""
    batches = plan.batches()
    jobs = min(jobs or os.cpu_count() or 1, len(batches))
    if jobs == 1:
        for batch in batches:
            yield from play_batch(scenario, batch)
        return
    work = [(scenario.folder, batch) for batch in batches]
    with closing(in_order(_work, work, jobs)) as results:
        for trials in results:
            yield from trials
