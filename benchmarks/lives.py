"""Lives whole lives with the bots, and prints what they came to.

    python benchmarks/lives.py [--lives 22] [--others 7] [--jobs 1] [--seed 0]
        [--unseen] [GROUP ...]

The careful bot lives `--lives` as Anne, who is 10, on the route of each dream, and `--others` on
each with older heroes. The idle and the random bot take every hero in turn. An error, or a missed
target, gives exit status 1.
"""

import argparse
import gc
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from statistics import mean, median
from typing import NamedTuple

from newsies_solo.gm.game import Game
from newsies_solo.gm.model.prompts import Prompt
from newsies_solo.playtest.bots import Bot
from newsies_solo.playtest.careful import CarefulBot
from newsies_solo.playtest.idle import IdleBot
from newsies_solo.playtest.playthrough import Playthrough, play_through
from newsies_solo.playtest.workers import in_order
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.library import SHIPPED

LADDERS = {"newsstand": "stand_rung", "college": "college_rung", "reporter": "paper_rung"}
GROUPS = (*LADDERS, "older", "idle", "random")
YOUNGEST, TOP, EARLY = "anne", 4, 15
EPISODES, NEW, REACHED, TOO_SOON, IDLE_WINS = 20, 0.6, (0.5, 0.8), 0.1, 0.05


class Job(NamedTuple):
    group: str
    player: str
    """A route, `idle` or `random`."""
    hero: str
    seed: int


class Lived(NamedTuple):
    job: Job
    trial: Playthrough
    age: int
    """At the start."""
    rungs: dict[int, int]
    """The age at which each was first stood on."""
    cents: dict[int, int]
    """The hero's, at the last question of each age."""
    chits: list[int]
    """The hero's, as each episode or adventure began."""
    episodes: list[tuple[int, bool]]
    """The hero's age in each, and whether it was won."""
    variables: dict[str, bool | int | str]
    hero_died: bool


class Watched(Bot):
    """Plays as another bot does, and notes how the hero stands."""

    def __init__(self, player: Bot, ladder: str) -> None:
        super().__init__(player.scenario)
        self._player, self._ladder = player, ladder
        self.rungs: dict[int, int] = {}
        self.cents: dict[int, int] = {}
        self.chits: dict[str, int] = {}
        self.episodes: dict[Scenario, int] = {}
        self.game: Game | None = None

    def sit_down(self, seed: int) -> None:
        super().sit_down(seed)
        self._player.sit_down(seed)

    def answer(self, game: Game, prompt: Prompt) -> str:
        hero, progress = game.state.pack[0], game.state.progress[self.scenario.id]
        self.rungs.setdefault(int(progress.variables.get(self._ladder, 0)), hero.sheet.age)
        self.cents[hero.sheet.age] = hero.wealth
        if game.current is not self.scenario:
            self.chits.setdefault(game.current.id, hero.chits)
        if game.current.is_an_episode:
            self.episodes.setdefault(game.current, hero.sheet.age)
        return self._player.answer(game, prompt)

    def get_up(self, game: Game) -> None:
        self.game = game


@cache
def city() -> Scenario:
    scenario = SHIPPED.scenario("streets")
    gc.freeze()
    return scenario


def live(job: Job) -> Lived:
    plain = {"idle": IdleBot, "random": Bot}.get(job.player)
    player = plain(city()) if plain else CarefulBot(city(), job.player)
    bot = Watched(player, LADDERS.get(job.player, ""))
    trial = play_through(bot, job.hero, job.seed)
    assert bot.game, trial.error
    state = bot.game.state
    variables = {**city().variables, **state.progress[city().id].variables}
    chits, died = list(bot.chits.values()), state.pack[0].dead
    endings = state.life.endings
    played = [
        (age, one.ending(endings[one.id]).won)
        for one, age in bot.episodes.items()
        if one.id in endings
    ]
    return Lived(job, trial, min(bot.cents), bot.rungs, bot.cents, chits, played, variables, died)


def jobs(groups: Sequence[str], lives: int, others: int, seed: int) -> list[Job]:
    heroes = list(city().world.heroes)
    older = [one for one in heroes if one != YOUNGEST]
    wanted = [Job(route, route, YOUNGEST, seed + n) for n in range(lives) for route in LADDERS]
    for player, count in (("idle", lives), ("random", lives // 2)):
        wanted += [Job(player, player, heroes[n % len(heroes)], seed + n) for n in range(count)]
    wanted += [
        Job("older", route, hero, seed + n * len(older) + place)
        for n in range(others)
        for place, hero in enumerate(older)
        for route in LADDERS
    ]
    return [job for job in wanted if job.group in groups]


def share(flags: Iterable[bool]) -> tuple[float, str]:
    counted = list(flags)
    return mean(counted), f"{sum(counted)} of {len(counted)} ({mean(counted):.0%})"


def line(name: str, words: str, met: bool | None = None) -> bool:
    print(f"  {name:<26}{words}{'' if met is None else '  met' if met else '  MISSED'}")
    return met is not False


def tally(lives: list[Lived], variable: str) -> str:
    counts = Counter(one.variables[variable] for one in lives if one.variables.get(variable))
    return ", ".join(f"{value}: {count}" for value, count in sorted(counts.items()))


def report_a_dream(lives: list[Lived]) -> bool:
    trials = [one.trial for one in lives]
    reached, words = share(TOP in one.rungs for one in lives)
    met = line("top rung", words, REACHED[0] <= reached <= REACHED[1])
    early, words = share(one.rungs.get(TOP, EARLY) < EARLY for one in lives)
    met &= line(f"top rung before {EARLY}", words, early < TOO_SOON)
    ages = [[one.rungs[n] for one in lives if n in one.rungs] for n in range(1, TOP + 1)]
    line("median age at each rung", ", ".join(f"{median(a):g}" if a else "-" for a in ages))
    episodes = [one.years.episodes for one in trials]
    words = f"median {median(episodes):g}, fewest {min(episodes)}"
    met &= line("episodes", words, min(episodes) >= EPISODES)
    played = [episode for one in lives for episode in one.episodes]
    wins = {age: [won for at, won in played if at == age] for age, _ in sorted(played)}
    line("episodes won, by age", ", ".join(f"{age}: {mean(its):.0%}" for age, its in wins.items()))
    years = sorted({year for one in trials for year in one.years.met})
    new = [
        sum(one.years.new[year] for one in trials) / sum(one.years.met[year] for one in trials)
        for year in years
    ]
    met &= line("new, by year", ", ".join(f"{one:.0%}" for one in new), min(new) >= NEW)
    held = {age: [one.cents[age] for one in lives if age in one.cents] for age in lives[0].cents}
    words = ", ".join(f"{age}: ${median(cents) / 100:.0f}" for age, cents in held.items())
    line("median money, by age", words)
    line("median chits at a start", f"{median(n for one in lives for n in one.chits):g}")
    won, halved, lost = (
        sum(int(one.variables.get(name, 0)) for one in lives)
        for name in ("troubles_won", "troubles_halved", "troubles_lost")
    )
    line("troubles won", f"{won} of {won + halved + lost}")
    line("median answers", f"{median(one.decisions for one in trials):g}")
    return met


def report_the_older(lives: list[Lived]) -> None:
    for age, hero in sorted({(one.age, one.job.hero) for one in lives}):
        theirs = [one for one in lives if one.job.hero == hero]
        tops = {
            route: [TOP in one.rungs for one in theirs if one.job.player == route]
            for route in LADDERS
        }
        words = ", ".join(f"{route} {sum(its)} of {len(its)}" for route, its in tops.items())
        line(f"top rung, {hero} from {age}", words)


def report(group: str, lives: list[Lived]) -> bool:
    print(f"{group}: {len(lives)} lives")
    met = report_a_dream(lives) if group in LADDERS else True
    if group == "older":
        report_the_older(lives)
    wins, words = share(one.trial.won for one in lives)
    met &= line("won", words, wins < IDLE_WINS if group == "idle" else None)
    line("a child died", share(one.trial.died for one in lives)[1])
    line("the hero died", share(one.hero_died for one in lives)[1])
    line("grades, out of 5", tally(lives, "end_worth"))
    if ways := tally(lives, "st_bought"):
        line("the stand was bought by", ways)
    endings = Counter(one.trial.ending for one in lives).most_common()
    line("endings", ", ".join(f"{name} {count}" for name, count in endings))
    for one in lives:
        if one.trial.error:
            met &= line(" ".join(map(str, one.job[1:])), one.trial.error, met=False)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    for name, default in (("lives", 22), ("others", 7), ("jobs", 1), ("seed", 0)):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--unseen", action="store_true", help="list the scenes that none reached")
    asked = parser.parse_args()
    wanted = jobs(asked.groups or GROUPS, asked.lives, asked.others, asked.seed)
    lives = list(in_order(live, wanted, asked.jobs) if asked.jobs > 1 else map(live, wanted))
    print(__doc__.split("\n\n")[2], f"Seeds count from {asked.seed}.", sep="")
    by_group = {group: [one for one in lives if one.job.group == group] for group in GROUPS}
    met = [report(group, its) for group, its in by_group.items() if its]
    seen = {scene for one in lives for scene in one.trial.scenes}
    errors = sum(bool(one.trial.error) for one in lives)
    print(f"{len(lives)} lives, {errors} errors, {len(seen)} of {len(city().scenes)} scenes")
    if asked.unseen:
        print(*sorted(city().scenes.keys() - seen))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
