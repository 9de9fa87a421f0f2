"""The commands for writing a scenario: new, check and schema."""

import json
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from newsies_solo.errors import NewsiesError, unknown
from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.safe_text import defused
from newsies_solo.scenario.analysis.lint import check_folder
from newsies_solo.scenario.format.schema import json_schema
from newsies_solo.scenario.language.grammar import counted
from newsies_solo.scenario.loading.library import players_library
from newsies_solo.scenario.loading.sharing.tracing import in_its_zip
from newsies_solo.scenario.loading.starter import write_starter
from newsies_solo.scenario.problems import Problem
from newsies_solo.shell import command_line


def _rule_set(typed: str | None) -> RuleSet:
    try:
        return RuleSet.NEWSIES if typed is None else RuleSet(typed)
    except ValueError:
        raise NewsiesError(unknown("rule set", str(typed), map(str, RuleSet))) from None


def new(args: Namespace) -> int:
    city = players_library().city
    if args.extends is not None and args.extends.strip().lower() != city:
        raise NewsiesError(f"Only the city can be extended. Write --extends {city}.")
    file = write_starter(args.folder, _rule_set(args.rules), add_on=bool(args.extends))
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


def schema(args: Namespace) -> int:
    print(json.dumps(json_schema(), indent=2))
    return 0
