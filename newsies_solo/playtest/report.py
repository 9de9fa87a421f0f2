"""What a simulation found."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from statistics import median_low
from typing import Any

from newsies_solo.playtest.calibration import Calibration
from newsies_solo.playtest.playthrough import Playthrough
from newsies_solo.playtest.visitor import FAVOR
from newsies_solo.rules.odds import percent
from newsies_solo.scenario.analysis.focus import Focus
from newsies_solo.scenario.format.qualified import as_written
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.language.grammar import counted

_BAR = 30
_MOST_LISTED = 40
_HARDEST = 8
_MEASURES = ("decisions", "story_choices", "words", "chits_spent", "cents")
_CHITS = ("chits_at_start", "chits_earned", "chits_left")


class Report:
    """Takes in runs one at a time, and keeps only their sums."""

    def __init__(self, scenario: Scenario, replay: Callable[[int], str]) -> None:
        self._scenario, self._replay = scenario, replay
        self._own = Focus(scenario)
        self.runs = self.deaths = self.errors = self._weeks = self._weeks_housed = 0
        self._checks = self._led_by_the_hero = 0
        self.seconds = 0.0
        self._endings: Counter[str] = Counter()
        self._acts: Counter[str] = Counter()
        self._played: Counter[str] = Counter()
        self._won: Counter[str] = Counter()
        self._rolled: Counter[str] = Counter()
        self._failed: Counter[str] = Counter()
        self._measures: dict[str, list[int]] = defaultdict(list)
        self._scenes: set[str] = set()
        self._choices: set[str] = set()
        self._faults: dict[str, list[int]] = defaultdict(list)
        self._slips: dict[str, int] = {}
        self._calibration = Calibration()
        self._met: Counter[int] = Counter()
        self._new: Counter[int] = Counter()
        self._cents_by_year: dict[int, list[int]] = defaultdict(list)

    def add(self, trial: Playthrough) -> None:
        self.runs += 1
        self._weeks += trial.weeks
        self._weeks_housed += trial.weeks_housed
        if trial.died:
            self.deaths += 1
        self._played[trial.hero] += 1
        if trial.won:
            self._won[trial.hero] += 1
        if trial.ending:
            self._endings[trial.ending] += 1
        act_of = self._scenario.act_of
        self._acts.update({act_of[scene] for scene in trial.scenes if scene in act_of})
        self._rolled.update(trial.rolled)
        self._failed.update(trial.failed)
        self._calibration.add(trial.calibration)
        self._scenes |= trial.scenes & self._own.scenes.keys()
        self._choices |= trial.choices & self._own.choices.keys()
        for name in _MEASURES:
            self._measures[name].append(getattr(trial, name))
        for name in _CHITS:
            self._measures[name].append(getattr(trial.scarcity, name))
        self._measures["episodes"].append(trial.years.episodes)
        self._met.update(trial.years.met)
        self._new.update(trial.years.new)
        for year, cents in enumerate(trial.years.cents):
            self._cents_by_year[year].append(cents)
        self._checks += trial.scarcity.checks
        self._led_by_the_hero += trial.scarcity.led_by_the_hero
        self._measures["fight_decisions"] += trial.fights
        if trial.error:
            self.errors += 1
            self._faults[trial.error].append(trial.seed)
        for slip in sorted(trial.slips):
            self._slips.setdefault(slip, trial.seed)

    @property
    def has_seen_it_all(self) -> bool:
        own = self._own
        endings = own.endings.keys() <= self._endings.keys()
        return endings and self._scenes == set(own.scenes) and self._choices == set(own.choices)

    def _is_own(self, path: str) -> bool:
        """Whether a check is one that the report speaks of."""
        choice = ".".join(path.split(".")[:2])
        own = path.partition(".")[0] in self._own.scenes or choice in self._own.choices
        return own or not self._scenario.focus

    def _written(self, name: str) -> str:
        return as_written(self._scenario.focus, name)

    def _commonest_endings(self) -> list[tuple[str, int]]:
        return sorted(self._endings.items(), key=lambda one: (-one[1], one[0]))

    def _median(self, name: str) -> float:
        return median_low(self._measures[name] or [0])

    def _figures_of_a_life(self) -> dict[str, Any]:
        """Each year is of the runs that reached it. An empty year has repeated nothing."""
        years = range(len(self._cents_by_year))
        return {
            "median_episodes": self._median("episodes"),
            "new_share_by_year": [
                round(self._new[year] / self._met[year], 3) if self._met[year] else 1.0
                for year in years
            ],
            "median_cents_by_year": [median_low(self._cents_by_year[year]) for year in years],
        }

    def _lines_of_a_life(self, figures: dict[str, Any]) -> Iterator[str]:
        yield f"  adventures and episodes played: {figures['median_episodes']}"
        yield from ("", "Year  Runs  Encounters and episodes   New  The pack's money")
        for year, cents in enumerate(figures["median_cents_by_year"]):
            runs, new = len(self._cents_by_year[year]), percent(figures["new_share_by_year"][year])
            each = self._met[year] / runs
            money = self._scenario.world.look.money(cents)
            yield f"{year + 1:>4}{runs:>6,}{each:>25.1f}{new:>6}{money:>18}"

    def figures(self) -> dict[str, Any]:
        scenario, own = self._scenario, self._own
        checks = filter(self._is_own, self._rolled)
        hardest = sorted(checks, key=lambda path: (-self._failed[path], path))[:_HARDEST]
        return {
            "runs": self.runs,
            "wins": self._won.total(),
            "deaths": self.deaths,
            "errors": self.errors,
            "weeks": self._weeks,
            "weeks_housed": self._weeks_housed,
            "scenes_seen": len(self._scenes),
            "scenes_total": len(own.scenes),
            "choices_seen": len(self._choices),
            "choices_total": len(own.choices),
            **{
                f"median_{name}": self._median(name)
                for name in (*_MEASURES, *_CHITS, "fight_decisions")
            },
            **(self._figures_of_a_life() if scenario.is_a_life else {}),
            "hero_share_of_rolls": round(self._led_by_the_hero / (self._checks or 1), 3),
            "decisions_per_second": round(sum(self._measures["decisions"]) / (self.seconds or 1)),
            "endings": {self._written(name): count for name, count in self._commonest_endings()},
            "acts": {act: self._acts[act] for act in scenario.acts},
            "heroes": {
                hero: {"runs": runs, "wins": self._won[hero]}
                for hero, runs in sorted(self._played.items())
            },
            "failed_checks": {
                self._written(path): {"rolled": self._rolled[path], "failed": self._failed[path]}
                for path in hardest
                if self._failed[path]
            },
            "calibration": self._calibration.figures(),
            "scenes_unseen": [own.scenes[one] for one in own.scenes if one not in self._scenes],
            "choices_unseen": [own.choices[one] for one in own.choices if one not in self._choices],
            "endings_unseen": [own.endings[one] for one in own.endings if one not in self._endings],
            "faults": [
                {"message": message, "runs": len(seeds), "replay": self._replay(seeds[0])}
                for message, seeds in self._faults.items()
            ],
            "absent_people": [
                {"where": self._written(slip), "replay": self._replay(seed)}
                for slip, seed in self._slips.items()
            ],
        }

    def lines(self) -> Iterator[str]:
        figures, runs, scenario = self.figures(), self.runs, self._scenario
        words = scenario.rules.words
        yield (
            f"{self._own.title}: {counted(runs, 'run')}, {percent(figures['wins'] / runs)} won, "
            f"{words.worst} in {percent(self.deaths / runs)}, {self.errors:,} errors."
        )
        if scenario.focus:
            yield f"Each is a whole life, with this add-on's encounters {FAVOR} times as likely."
        endings = {}
        for name, count in self._commonest_endings():
            verdict = "won" if scenario.ending(name).won else "lost"
            endings[f"{self._written(name)} ({verdict})"] = (count, runs)
        yield from _bars("Endings", endings)
        heroes = figures["heroes"].items()
        yield from _bars("Wins by hero", {name: (n["wins"], n["runs"]) for name, n in heroes})
        yield from _bars("Acts reached", {act: (n, runs) for act, n in figures["acts"].items()})
        checks = figures["failed_checks"].items()
        yield from _bars(
            "Checks that fail most", {path: (n["failed"], n["rolled"]) for path, n in checks}
        )
        yield from self._calibration.lines()
        if self._weeks:
            yield from _bars("Weeks", {"with a bed for all": (self._weeks_housed, self._weeks)})
        yield from ("", "The median run")
        yield (
            f"  {figures['median_decisions']:g} decisions, {figures['median_story_choices']:g} of "
            f"them story choices; {figures['median_words']:,g} words of story"
        )
        yield (
            f"  {words.lucks}: {figures['median_chits_at_start']:g} at the start, "
            f"{figures['median_chits_earned']:g} earned, {figures['median_chits_spent']:g} spent, "
            f"{figures['median_chits_left']:g} left before any reward"
        )
        yield (
            f"  the {words.party} ends with "
            f"{scenario.world.look.money(round(figures['median_cents']))}; "
            f"{figures['median_fight_decisions']:g} decisions a fight"
        )
        if scenario.is_a_life:
            yield from self._lines_of_a_life(figures)
        if self._checks:
            yield from ("", f"The hero led {percent(figures['hero_share_of_rolls'])} of checks.")
        for kind in ("scenes", "choices", "endings"):
            unseen, total = figures[f"{kind}_unseen"], len(getattr(self._own, kind))
            yield from ("", f"{kind.title()} reached: {total - len(unseen)} of {total}")
            if len(unseen) > _MOST_LISTED:
                unseen = [*unseen[:_MOST_LISTED], f"and {len(unseen) - _MOST_LISTED} more"]
            if unseen:
                yield f"  Never: {', '.join(unseen)}"
        for slip in figures["absent_people"]:
            yield from ("", f"Warning: {slip['where']} speaks of somebody who is not there.")
            yield f"  {slip['replay']}"
        for fault in figures["faults"]:
            yield from ("", f"Error, in {fault['runs']:,} of the runs: {fault['message']}")
            yield f"  {fault['replay']}"
        yield from ("", f"{figures['decisions_per_second']:,} decisions a second.")


def _bars(title: str, shares: dict[str, tuple[int, int]]) -> Iterator[str]:
    if shares:
        yield from ("", title)
    width = max(map(len, shares), default=0)
    for name, (part, whole) in shares.items():
        bar = "█" * round(_BAR * part / whole)
        yield f"  {name:<{width}}  {bar:·<{_BAR}} {percent(part / whole):>4}  {part:,} of {whole:,}"
