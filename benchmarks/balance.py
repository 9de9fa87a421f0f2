"""Prints an adventure's win rates and its use of chits, as Markdown.

    python benchmarks/balance.py [SCENARIO] [--runs 200] [--seed 100000] [--jobs N]

The scenario is `hidden_prince` by default, and may be any that has routes.
Each hero plays each route `--runs` times with the default friends, and as often alone. The other
habits with chits and the greedy bot get three times `--runs` each, shared among the heroes. A
figure from 200 runs has a standard error of about 3.3 points.
"""

import argparse
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from statistics import mean, median

from newsies_solo.playtest.playthrough import Playthrough
from newsies_solo.playtest.simulation import Simulation, simulate
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.library import load_scenario

Trials = Sequence[Playthrough]
Grid = dict[str, dict[str, Trials]]
"""Runs by hero, and then by route."""


def share(trials: Trials, holds: Callable[[Playthrough], bool]) -> str:
    return f"{mean(map(holds, trials)):.0%}"


def wins(trials: Trials) -> str:
    return share(trials, lambda trial: trial.won)


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in (head, ["---"] * len(head), *rows):
        print("|", " | ".join(map(str, row)), "|")
    print(flush=True)


def print_grid(title: str, routes: Sequence[str], grid: Grid) -> None:
    rows = []
    for hero, cells in grid.items():
        deaths = max(mean(trial.died for trial in cell) for cell in cells.values())
        rows.append([hero.capitalize(), *map(wins, cells.values()), f"{deaths:.1%}"])
    table([title, *(f"`{route}`" for route in routes), "A child dies, at worst"], rows)


def print_players(players: dict[str, Trials]) -> None:
    table(
        ["Player", "Runs", "Wins", "Chits at the start", "Earned", "Spent", "Left", "Hero's rolls"],
        (
            [
                name,
                f"{len(trials):,}",
                wins(trials),
                f"{median(one.scarcity.chits_at_start for one in trials):.0f}",
                f"{median(one.scarcity.chits_earned for one in trials):.0f}",
                f"{median(one.chits_spent for one in trials):.0f}",
                f"{median(one.scarcity.chits_left for one in trials):.0f}",
                f"{led_by_the_hero(trials):.0%}",
            ]
            for name, trials in players.items()
        ),
    )


def led_by_the_hero(trials: Trials) -> float:
    led = sum(one.scarcity.led_by_the_hero for one in trials)
    return led / sum(one.scarcity.checks for one in trials)


def print_story(scenario: Scenario, trials: Trials) -> None:
    rows = [
        [f"Reaches `{name}`", f"{mean(act.start in one.scenes for one in trials):.0%}"]
        for name, act in scenario.acts.items()
    ]
    rows.append(["Story choices, median", f"{median(one.story_choices for one in trials):.0f}"])
    rows.append(["Words of story, median", f"{median(one.words for one in trials):,.0f}"])
    table(["`careful`, with friends", ""], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="hidden_prince")
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=100_000)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    scenario = load_scenario(options.scenario)
    if not scenario.routes:
        raise SystemExit(f"{scenario.id} has no routes for the careful bot to follow.")
    routes, seeds = list(scenario.routes), count(options.seed, options.runs)

    def play(
        bot: str,
        route: str | None = None,
        hero: str | None = None,
        *,
        alone: bool = False,
        chits: str | None = None,
    ) -> list[Playthrough]:
        plan = Simulation(options.runs, bot, route, hero, alone, next(seeds), chits)
        trials = list(simulate(scenario, plan, options.jobs))
        if broken := next((one for one in trials if one.error), None):
            raise SystemExit(f"{broken.error}\n{plan.replay_command(scenario.id, broken.seed)}")
        return trials

    def grid(*, alone: bool) -> Grid:
        return {
            hero: {route: play("careful", route, hero, alone=alone) for route in routes}
            for hero in scenario.world.heroes
        }

    packs = grid(alone=False)
    print_grid("`careful`, with friends", routes, packs)
    careful = [trial for cells in packs.values() for cell in cells.values() for trial in cell]
    players: dict[str, Trials] = {"`careful`": careful}
    for habit in ("spend", "never"):
        players[f"`careful --chits {habit}`"] = [
            trial for route in routes for trial in play("careful", route, chits=habit)
        ]
    players["`greedy`"] = [trial for _ in routes for trial in play("greedy")]
    print_players(players)
    print_story(scenario, careful)
    print_grid("`careful`, alone", routes, grid(alone=True))


if __name__ == "__main__":
    main()
