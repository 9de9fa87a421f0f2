"""The simulate command."""

import json
import sys
from argparse import Namespace
from collections.abc import Generator, Sequence
from contextlib import closing
from time import perf_counter

from rich.console import Console
from rich.progress import Progress

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.game import Game
from newsies_solo.gm.model.events import Event
from newsies_solo.gm.model.prompts import Prompt
from newsies_solo.plain.menu import TypedMenu
from newsies_solo.plain.terminal import Terminal
from newsies_solo.playtest.playthrough import Playthrough
from newsies_solo.playtest.report import Report
from newsies_solo.playtest.simulation import Simulation, play_batch, simulate
from newsies_solo.safe_text import defused
from newsies_solo.scenario.format.qualified import as_written
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.library import load_scenario
from newsies_solo.wording import status
from newsies_solo.wording.entries import Kind, Span
from newsies_solo.wording.narrator import narrate
from newsies_solo.wording.options import echo

_LIVES_WITH_AN_ADD_ON = 10
"""At most: it stops once every scene, choice and ending of the add-on has been reached."""


def simulate_runs(args: Namespace) -> int:
    scenario = load_scenario(args.scenario)
    usual = _LIVES_WITH_AN_ADD_ON if scenario.focus else Simulation.runs
    runs = args.runs or (1 if args.transcript else usual)
    bot = (args.bot or ("careful" if args.route or args.chits else Simulation.bot)).lower()
    plan = Simulation(runs, bot, args.route, args.hero, args.alone, args.seed, args.chits)
    plan = plan.checked(scenario)
    if args.transcript:
        return _print_transcript(scenario, plan)
    report = Report(scenario, lambda seed: plan.replay_command(args.scenario, seed))
    began = perf_counter()
    with closing(with_progress(scenario, plan, args.jobs)) as trials:
        for trial in trials:
            report.add(trial)
            if scenario.focus and not args.runs and report.has_seen_it_all:
                break
    report.seconds = perf_counter() - began
    print(
        json.dumps(report.figures(), indent=2) if args.json else defused("\n".join(report.lines()))
    )
    return int(report.errors > 0)


def with_progress(
    scenario: Scenario, plan: Simulation, jobs: int | None = None
) -> Generator[Playthrough, None, None]:
    """As `simulate`, with a bar on a terminal."""
    # Refreshing by itself would start a thread, and the workers are forked.
    with (
        Progress(
            console=Console(stderr=True),
            auto_refresh=False,
            transient=True,
            disable=not sys.stderr.isatty(),
        ) as bar,
        closing(simulate(scenario, plan, jobs)) as trials,
    ):
        task = bar.add_task("Playing", total=plan.runs)
        for count, trial in enumerate(trials, 1):
            yield trial
            bar.update(task, advance=1, refresh=count % 25 == 0 or count < 25)


def _print_transcript(scenario: Scenario, plan: Simulation) -> int:
    terminal, answers = Terminal(sys.stdin, sys.stdout), 0

    def witness(game: Game, prompt: Prompt | None, answer: str, events: Sequence[Event]) -> None:
        nonlocal answers
        if prompt is None:
            terminal.say(", ".join(child.name for child in game.state.pack) + ".")
        else:
            answers += 1
            terminal.tell(
                one._replace(spans=(*one.spans, Span(f" <{as_written(scenario.focus, answer)}>")))
                for one in echo(prompt, answer)
            )
        told = narrate(events, game.state.seed + answers)
        terminal.tell(
            one._replace(kind=Kind.DICE) if one.kind is Kind.SECRET else one for one in told
        )
        if game.prompt and game.prompt.default is None:
            terminal.say()
            scene = as_written(scenario.focus, game.state.stack[-1].scene)
            terminal.say(f"[{scene}: {status.dateline(game.view())}]")
            terminal.offer(TypedMenu(game.prompt))

    *_, trial = play_batch(scenario, plan.batches()[-1], witness)
    if trial.error:
        raise NewsiesError(trial.error)
    return 0
