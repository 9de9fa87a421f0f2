"""The command line's grammar. It imports nothing of the game, so that help is instant."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from newsies_solo.errors import did_you_mean
from newsies_solo.safe_text import defused

MOST_RUNS = 1_000_000
_SCENARIO = "an adventure's id, a folder, or a zip"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if "invalid choice: " in message:
            words = message.partition("invalid choice: ")[2].replace("'", "").replace(",", "")
            wrong, _, known = words.rstrip(")").partition(" (choose from ")
            message += "." + did_you_mean(wrong, known.split())
        self.exit(2, defused(f"{self.prog}: {message[:400]}\nSee: {self.prog} --help\n"))


def _between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        try:
            value = int(text.replace("−", "-").replace(",", ""))
        except ValueError:
            value = least - 1
        if not least <= value <= most:
            raise argparse.ArgumentTypeError(f"must be a whole number from {least:,} to {most:,}")
        return value

    return number


_seed = _between(-(10**18), 10**18)


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("write it as NAME=VALUE")
    return name.strip(), value


def _add_the_ways_to_begin(add: Callable[..., object]) -> None:
    add("--hero", metavar="NAME", help="a ready-made or kept hero, with the usual friends")
    add("--alone", action="store_true", help="with --hero: leave the friends out")
    add("--seed", type=_seed, metavar="N", help="the same seed gives the same dice")
    add("--new", action="store_true", help="start afresh, even if a run is unfinished")
    add("--own-dice", action="store_true", help="roll real dice, and type the faces")
    add("--ironman", action="store_true", help="no undo, and no named saves")
    add("--watch", action="store_true", help="for authors: tell the passage again at each save")
    add("--in-a-life", action="store_true", help="for authors: start a life at its [offer]")
    add("--at", metavar="SCENE", help="for authors: start at this scene")
    add(
        "--set",
        type=_setting,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="for authors: a variable, a cast member who has joined, weather, time, money, chits, "
        "bennies, or item.ID, chosen.SCENE.ID, visits.ID, rumor.ID, answer.ID, clue.ID, secret.ID "
        "or ending.ID",
    )


def parser() -> argparse.ArgumentParser:
    # These may stand before the command or after it, so neither place may set a default.
    saves = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    saves.add_argument("--saves-dir", type=Path, metavar="DIR", help="where runs are kept")
    plain = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    plain.add_argument("--plain", action="store_true", help="play line by line, without the app")
    as_json = _Parser(add_help=False)
    as_json.add_argument("--json", action="store_true", help="print one JSON object")

    top = _Parser(
        prog="newsies-solo",
        parents=[saves, plain],
        description="Newsies & Pickpockets for one player. With no command, the title page.",
    )
    top.add_argument("--version", action="store_true", help="print the version")
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, purpose: str, *parents: _Parser) -> Callable[..., object]:
        made = commands.add_parser(name, help=purpose, description=purpose, parents=list(parents))
        return made.add_argument

    add = command("play", "play an adventure", saves, plain)
    add("scenario", metavar="SCENARIO", help=_SCENARIO)
    _add_the_ways_to_begin(add)

    add = command("serve", "play in a browser, on the same saves", saves)
    add("scenario", nargs="?", metavar="SCENARIO", help=f"{_SCENARIO}; by default, the title page")
    add("--port", type=_between(0, 65535), metavar="N", help="by default 8190, or any that is free")
    add("--no-browser", action="store_true", help="only print the address")
    _add_the_ways_to_begin(add)

    add = command("resume", "go on with a saved run", saves, plain)
    add("run", nargs="?", metavar="RUN", help="its name or file; by default, the latest")
    add("--own-dice", action="store_true", help="from here on, roll real dice")

    add = command("saves", "list, rename, delete, export or import saved runs", saves)
    add("--rename", nargs=2, metavar=("RUN", "NAME"), help="give a run a new name")
    add("--delete", metavar="RUN", help="delete a run, after asking")
    add("--yes", action="store_true", help="delete without asking")
    add("--export", nargs=2, metavar=("RUN", "FILE"), help="write a run as one file")
    add("--import", dest="bring_in", type=Path, metavar="FILE", help="add a run from its file")

    command("list", "list the adventures and the heroes", saves)

    add = command("journal", "export a run's story", saves)
    add("run", nargs="?", metavar="RUN", help="its name; by default, the latest")
    add("--format", choices=("markdown", "html"), help="by default markdown, or as --output ends")
    add("--html", dest="format", action="store_const", const="html", help="same as --format html")
    add("-o", "--output", type=Path, metavar="FILE", help="by default, standard output")

    add = command("new", "write a small adventure to start from")
    add("folder", type=Path, metavar="FOLDER")
    add("--rules", metavar="RULES", help="newsies (the default) or nachtberg")
    add("--extends", metavar="streets", help="write an add-on to the city instead")

    add = command("check", "report every problem in a scenario", as_json)
    add("scenario", metavar="SCENARIO", help=_SCENARIO)
    add("--strict", action="store_true", help="fail on warnings too")

    add = command("simulate", "have a bot play a scenario many times", as_json)
    add("scenario", metavar="SCENARIO", help=_SCENARIO)
    add(
        "--runs",
        type=_between(1, MOST_RUNS),
        metavar="N",
        help="by default 1,000, or up to 10 for an add-on",
    )
    add("--bot", metavar="BOT", help="random (the default), explorer, careful, greedy or idle")
    add("--route", metavar="ROUTE", help="one of the scenario's routes, for the careful bot")
    add(
        "--chits",
        "--bennies",
        choices=("save", "spend", "never"),
        type=str.lower,
        help="the careful bot's habit; by default it saves them for the rolls that matter",
    )
    add("--hero", metavar="NAME", help="by default, each ready-made hero in turn")
    add("--alone", action="store_true", help="with no friends")
    add("--seed", type=_seed, default=0, metavar="N", help="of the first run")
    add("--jobs", type=_between(1, 256), metavar="N", help="by default, one for each core")
    add("--transcript", action="store_true", help="print the last run instead of a report")

    add = command("map", "draw a scenario's branches")
    add("scenario", metavar="SCENARIO", help=_SCENARIO)
    add("--act", metavar="ID", help="only this act, with the ways in and out of it")
    add(
        "--format",
        choices=("mermaid", "dot", "svg", "png", "pdf"),
        type=str.lower,
        help="by default mermaid, or as --output ends; the last three need Graphviz",
    )
    add("-o", "--output", type=Path, metavar="FILE", help="by default, standard output")
    add("--shade", action="store_true", help="shade the scenes that a bot seldom reaches")
    add("--bot", metavar="BOT", help="to shade by: random (the default), explorer, careful, greedy")
    add("--runs", type=_between(1, MOST_RUNS), metavar="N", help="by default 200, or 20 lives")

    add = command("pack", "check an adventure, and write it as one zip to hand on")
    add("folder", metavar="FOLDER")
    add("-o", "--output", type=Path, metavar="FILE.zip", help="by default, its id and .zip")

    add = command("publish", "write a folder that plays in a browser, from any file host")
    add("scenarios", nargs="*", metavar="SCENARIO", help=f"{_SCENARIO}; by default, all")
    add("-o", "--output", type=Path, default="site", metavar="FOLDER", help="by default, site")

    add = command("install", "add adventures and add-ons to those that you can play by id", saves)
    add("sources", nargs="+", metavar="FOLDER|FILE.zip")

    add = command("uninstall", "remove an installed adventure, and keep its runs", saves)
    add("id", metavar="ID", help="as `list` shows it")
    add("--yes", action="store_true", help="remove it without asking")

    command("schema", "print the scenario format as a JSON Schema")

    add = command("odds", "print the exact odds of a roll", as_json)
    add("pool", nargs="+", metavar="POOL", help="dice, like 3wd or 2wd+1d")
    add("--tn", type=_between(-1000, 1000), default=10, help="the target number; by default 10")
    add("--modifier", type=_between(-1000, 1000), default=0, metavar="N", help="added to the dice")
    return top
