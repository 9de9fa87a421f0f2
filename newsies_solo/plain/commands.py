"""The words that work at any prompt."""

from collections.abc import Callable
from typing import NamedTuple

from newsies_solo.errors import NewsiesError, unknown
from newsies_solo.gm.model.prompts import BACK, Option, Prompt, Topic
from newsies_solo.plain.terminal import Terminal
from newsies_solo.rules.names import slug
from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.run import pages
from newsies_solo.run.run import Run
from newsies_solo.wording import clocks, rulebook, status
from newsies_solo.wording.entries import Entry, Kind, entry
from newsies_solo.world.look import Look

_SETTINGS = {
    "open_dice": "show everybody's dice, and not only your own",
    "ask_who": "ask who tries, before every roll",
    "always_ask": "offer to spend luck after every roll",
    "own_dice": "you roll real dice, and type the faces",
    "tall_tales": "rumors are two grades likelier, from the next that is rolled",
}


class TypedCommand(NamedTuple):
    usage: str
    purpose: str
    act: Callable[[Run, Terminal, str], None]


def as_set(run: Run, entries: list[Entry]) -> list[Entry]:
    """Without the dice that are folded away, unless the player keeps them open."""
    return [one for one in entries if run.profile.settings.open_dice or not one.kind.is_folded]


def _page(page: pages.RunPage) -> Callable[[Run, Terminal, str], None]:
    return lambda run, terminal, _: terminal.tell(page.of(run))


def _help(run: Run, terminal: Terminal, _: str) -> None:
    terminal.say("Type an option's number. An empty line takes the default, if there is one.")
    terminal.say("how NUMBER: who else could try it, and all that bears on the roll", "  ")
    for command in COMMANDS.values():
        terminal.say(f"{command.usage}: {command.purpose}", "  ")
    if not run.look.is_own:
        terminal.say("city: after an ending, walk out into the city", "  ")
    terminal.say("quit: leave; the run is saved after every answer", "  ")
    terminal.say("Where a name is asked for, put / before any of these.")


def _status(run: Run, terminal: Terminal, _: str) -> None:
    view = run.view()
    terminal.say(status.dateline(view))
    terminal.tell(status.member(one, view) for one in view.members)
    if running := clocks.in_words(view):
        terminal.say(running)
    if view.goal:
        terminal.tell([entry(Kind.GOAL, f"Goal: {view.goal}")])


def _dice(run: Run, terminal: Terminal, _: str) -> None:
    """Each sentence of the last passage that has rolls folded into it, and then those."""
    opened: list[Entry] = []
    sentence: list[Entry] = []
    for one in run.passage:
        if one.kind.is_folded:
            opened += [*sentence, one]
        sentence = [one] if one.kind in (Kind.ACTION, Kind.TURN) else []
    if opened:
        terminal.tell(opened)
    else:
        terminal.say("No dice are folded away in the last passage. Type story for all of them.")


def show_rules(
    terminal: Terminal, query: str, rules: RuleSet = RuleSet.NEWSIES, look: Look | None = None
) -> None:
    found = rulebook.look_up(query, rules, look) if query else []
    for section in found[:2]:
        terminal.tell([entry(Kind.HEADING, section.title)])
        for line in section.markdown.replace("**", "").splitlines():
            terminal.say(line)
    others = found[2:] if found else rulebook.sections(rules, look)
    if query and not found:
        terminal.say("The rules do not mention that.")
    if others:
        terminal.say(f"Type rules and a word, or one of: {'; '.join(one.title for one in others)}.")


def _rules(run: Run, terminal: Terminal, query: str) -> None:
    show_rules(terminal, query, run.view().rules, run.look)


def _undo(run: Run, terminal: Terminal, _: str) -> None:
    passage = run.undo()
    terminal.say("Undone.")
    terminal.tell(as_set(run, passage))


def _restart(run: Run, terminal: Terminal, _: str) -> None:
    acts = [Option(str(mark), title) for mark, title in run.acts()]
    if not acts:
        raise NewsiesError("No act has begun yet.")
    options = (*acts, Option(BACK, "None of them"))
    answer = terminal.pick(Prompt("restart", Topic.MUSTER, "Begin which act again?", options, BACK))
    if answer not in (None, BACK):
        terminal.tell(as_set(run, run.restart_act(int(answer or 0))))


def _save(run: Run, terminal: Terminal, name: str) -> None:
    if not name:
        raise NewsiesError("Give it a name, as in: save before the fight")
    terminal.say(run.save_as(name))


def _write(run: Run, terminal: Terminal, words: str) -> None:
    if not words:
        raise NewsiesError("Put your words after it, as in: write I do not trust the porter")
    terminal.tell(run.write(words))


def _set(run: Run, terminal: Terminal, words: str) -> None:
    name, _, switch = slug(words).rpartition("_")
    if words:
        if switch not in ("on", "off"):
            raise NewsiesError("Say which setting, and on or off, as in: set own_dice on")
        if name not in _SETTINGS:
            raise NewsiesError(unknown("setting", name, _SETTINGS))
        setattr(run.profile.settings, name, switch == "on")
        run.profile.save_settings()
        if name in run.options:
            terminal.tell(run.set_option(name, on=switch == "on"))
    now = dict(run.profile.settings) | run.options
    for name, purpose in _SETTINGS.items():
        terminal.say(f"{name} is {'on' if now[name] else 'off'}: {purpose}")


def _behind(run: Run, terminal: Terminal, _: str) -> None:
    terminal.tell(pages.BEHIND_THE_SCREEN.of(run))


COMMANDS = {
    command.usage.split()[0]: command
    for command in (
        TypedCommand("help", "this list", _help),
        TypedCommand("status", "the time, the place, who is with you and the goal", _status),
        TypedCommand("dice", "the rolls behind the last passage", _dice),
        TypedCommand("sheet", "the character sheets", _page(pages.SHEETS)),
        TypedCommand("notebook", "goals, deadlines, people and rumors", _page(pages.NOTEBOOK)),
        TypedCommand(
            "casebook", "in a mystery: questions, clues and secrets", _page(pages.CASEBOOK)
        ),
        TypedCommand("ledger", "money and luck, in and out", _page(pages.LEDGER)),
        TypedCommand("map", "the districts and their places", _page(pages.MAP)),
        TypedCommand("story", "the whole story so far", _page(pages.STORY)),
        TypedCommand("write WORDS", "put your own words in it", _write),
        TypedCommand("rules WORD", "look up the rules", _rules),
        TypedCommand("undo", "take back the last answer", _undo),
        TypedCommand("restart", "begin an act again", _restart),
        TypedCommand("save NAME", "keep this moment under a name", _save),
        TypedCommand("set NAME on|off", "change a setting; by itself, list them", _set),
        TypedCommand(
            "behind", "after an ending: the secret rolls and the truth of the rumors", _behind
        ),
    )
}
ALIASES = {
    "clues": "casebook",
    "?": "help",
    "sheets": "sheet",
    "journal": "story",
    "settings": "set",
    "exit": "quit",
}
