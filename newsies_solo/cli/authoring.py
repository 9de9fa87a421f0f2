"""The commands for writing a scenario: new, check, map and schema."""

import json
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from newsies_solo.cli.output import deliver
from newsies_solo.errors import NewsiesError
from newsies_solo.safe_text import defused
from newsies_solo.scenario.analysis import diagram
from newsies_solo.scenario.analysis.lint import check_folder
from newsies_solo.scenario.format.schema import json_schema
from newsies_solo.scenario.language.grammar import counted
from newsies_solo.scenario.loading.library import players_library
from newsies_solo.scenario.loading.sharing.tracing import in_its_zip
from newsies_solo.scenario.loading.starter import write_starter
from newsies_solo.scenario.problems import Problem
from newsies_solo.shell import command_line

_TEXTS = ("", ".txt", ".mmd", ".mermaid", ".md", ".markdown", ".dot", ".gv")
_PICTURES = (".svg", ".png", ".pdf", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".ps", ".eps")


def new(args: Namespace) -> int:
    file = write_starter(args.folder)
    # A bare name that is also a shipped adventure's would mean that adventure.
    same = players_library().find(str(args.folder)).resolve() == args.folder.resolve()
    folder = command_line([str(args.folder) if same else f"./{args.folder}"])
    print(defused(f"Written: {file}\nPlay it:  newsies-solo play {folder}"))
    print(defused(f"After each change:  newsies-solo check {folder}"))
    return 0


def _from_here(problem: Problem) -> Problem:
    here, problem = Path.cwd(), in_its_zip(problem)
    near = problem.file.is_relative_to(here) and problem.file != here
    return replace(problem, file=problem.file.relative_to(here)) if near else problem


def check(args: Namespace) -> int:
    found = check_folder(players_library().find(args.scenario))
    kinds = {"errors": found.errors, "warnings": found.warnings}
    counts = {name: getattr(found, name) for name in ("words", "scenes", "choices", "endings")}
    if args.json:
        listed = {
            kind: [
                {"file": str(one.file), "line": one.line, "key": one.keys, "message": one.message}
                for one in map(_from_here, problems)
            ]
            for kind, problems in kinds.items()
        }
        print(json.dumps(listed | counts, indent=2))
    else:
        for kind, problems in kinds.items():
            for problem in map(_from_here, problems):
                print(replace(problem, path=(), message=f"{kind[:-1]}: {problem.explained}"))
        tally = [counted(len(problems), kind[:-1]) for kind, problems in kinds.items()]
        sizes = ", ".join(counted(count, name[:-1]) for name, count in counts.items())
        print(f"{', '.join(tally)}. {sizes}." if found.scenes else f"{', '.join(tally)}.")
    return int(bool(found.errors or (args.strict and found.warnings)))


def draw_map(args: Namespace) -> int:
    ending = args.output.suffix.lower() if args.output else ""
    if ending in _PICTURES:
        raise NewsiesError(
            f"`map` writes text, not a {ending} file. Name a .mmd or .md file for Mermaid, or a "
            f".dot file and then run Graphviz: dot -T{ending[1:]} -O map.dot"
        )
    language = args.format or ("dot" if ending in (".dot", ".gv") else "mermaid")
    whole = diagram.drawing_of(players_library().load(args.scenario))
    drawing = whole if language == "dot" else diagram.fitted_to_mermaid(whole)
    lines = list(diagram.dot(drawing) if language == "dot" else diagram.mermaid(drawing))
    if ending in (".md", ".markdown"):
        lines = [f"```{language}", *lines, "```"]
    deliver("\n".join(lines) + "\n", args.output)
    if ending not in _TEXTS:
        print(
            defused(
                f"This is the map's {language.title()} source, which is not what a {ending} file "
                "holds. A .md file shows it drawn, in a viewer that knows Mermaid."
            ),
            file=sys.stderr,
        )
    if drawing is not whole:
        print(
            "The whole map is more than Mermaid will draw, so a box here holds several scenes. "
            "`--format dot` draws every one.",
            file=sys.stderr,
        )
    return 0


def schema(args: Namespace) -> int:
    print(json.dumps(json_schema(), indent=2))
    return 0
