"""The map command."""

import sys
from argparse import Namespace
from collections import Counter
from contextlib import closing

from newsies_solo.cli import graphviz
from newsies_solo.cli.output import deliver
from newsies_solo.errors import NewsiesError
from newsies_solo.safe_text import defused
from newsies_solo.scenario.analysis import diagram
from newsies_solo.scenario.analysis.drawing import Footfall, check_act, drawing_of
from newsies_solo.scenario.analysis.graph import ending_node
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.library import load_scenario

_PICTURES = ("svg", "png", "pdf")
_OTHER_PICTURES = ("jpg", "jpeg", "gif", "webp", "bmp", "ps", "eps")
_TEXTS = ("", "txt", "mmd", "mermaid", "md", "markdown", "dot", "gv")
_RUNS, _LIVES = 200, 20


def draw_map(args: Namespace) -> int:
    ending = args.output.suffix.lower().lstrip(".") if args.output else ""
    kind = _kind(args.format, ending)
    if kind in ("png", "pdf") and not args.output:
        raise NewsiesError(f"A {kind.upper()} needs a file: add -o map.{kind}")
    scenario = load_scenario(args.scenario)
    # Whatever can be refused is, before the wait for the bot.
    check_act(scenario, args.act)
    if kind in _PICTURES:
        graphviz.find_dot(kind)
    reach = _reach(scenario, args) if args.shade or args.bot or args.runs else None
    whole = drawing_of(scenario, args.act, reach)
    if kind in _PICTURES:
        drawn = graphviz.picture("\n".join(diagram.dot(whole, for_a_picture=True)), kind)
        deliver(drawn.decode(errors="replace") if kind == "svg" else drawn, args.output)
        return 0
    drawing = whole if kind == "dot" else diagram.fitted_to_mermaid(whole)
    lines = list(diagram.dot(drawing) if kind == "dot" else diagram.mermaid(drawing))
    if ending in ("md", "markdown"):
        lines = [f"```{kind}", *lines, "```"]
    deliver("\n".join(lines) + "\n", args.output)
    if ending not in _TEXTS:
        _note(
            f"This is the map's {kind.title()} source, which is not what a .{ending} file holds. "
            "A .md file shows it drawn, in a viewer that knows Mermaid."
        )
    if drawing is not whole:
        _note(
            "The whole map is more than Mermaid will draw, so a box here holds several scenes. "
            "`--format dot` and `-o map.svg` draw every one."
        )
    return 0


def _kind(asked: str | None, ending: str) -> str:
    if ending in _OTHER_PICTURES:
        raise NewsiesError(f"`map` draws no .{ending} file. Name a .svg, .png or .pdf file.")
    if ending in _PICTURES and asked in (None, ending, "dot"):
        return ending
    if ending in _PICTURES or (ending and asked in _PICTURES):
        raise NewsiesError(f"A .{ending} file does not hold {asked}. Leave out --format.")
    return asked or ("dot" if ending in ("dot", "gv") else "mermaid")


def _reach(scenario: Scenario, args: Namespace) -> Footfall:
    # Not at the top: a map without shading needs nothing of the game.
    from newsies_solo.cli.simulating import with_progress
    from newsies_solo.playtest.simulation import Simulation

    runs = args.runs or (_LIVES if scenario.is_a_life else _RUNS)
    plan = Simulation(runs, (args.bot or Simulation.bot).lower()).checked(scenario)
    counts: Counter[str] = Counter()
    errors = 0
    with closing(with_progress(scenario, plan)) as trials:
        for trial in trials:
            counts.update([*trial.scenes, ending_node(trial.ending)])
            errors += bool(trial.error)
    if errors:
        _note(f"{errors:,} of the runs stopped at an error. `newsies-solo simulate` says where.")
    return Footfall(plan.bot, plan.runs, counts)


def _note(words: str) -> None:
    print(defused(words), file=sys.stderr)
