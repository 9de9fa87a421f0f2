"""Plays a run line by line."""

from newsies_solo.errors import NewsiesError, did_you_mean
from newsies_solo.gm.model.prompts import Prompt, Topic
from newsies_solo.plain.commands import ALIASES, COMMANDS
from newsies_solo.plain.terminal import Terminal, option_meant
from newsies_solo.run import pages
from newsies_solo.run.run import Run
from newsies_solo.wording import status
from newsies_solo.wording.entries import Entry, Kind, entry

_AFTERWARD = "The story is over. Type behind to look behind the screen, {}undo, restart or quit."


def play(run: Run, terminal: Terminal) -> bool:
    """Until the story ends or the player leaves. Returns whether they walk out into the city."""
    if run.decisions == 0:
        terminal.say(f"{run.title}. Type help at any prompt.")
    _tell(run, terminal, run.opening)
    if run.ending and run.decisions == 0:
        return False
    shown = ""
    while True:
        shown = _ask(run, terminal, shown)
        line = terminal.read()
        if line is None:
            return False
        asks_for_words = run.prompt is not None and not (
            run.prompt.options or run.prompt.dice or run.prompt.numbers
        )
        word, _, rest = line.removeprefix("/").partition(" ")
        word = ALIASES.get(word.lower(), word.lower())
        is_command = line.startswith("/") or not asks_for_words
        try:
            if is_command and word == "quit":
                return False
            if is_command and word == "city" and (ending := run.ending):
                if why_not := ending.why_not_walk_out:
                    raise NewsiesError(f"The pack cannot walk out into the city: {why_not}.")
                return True
            if is_command and word in COMMANDS:
                COMMANDS[word].act(run, terminal, rest.strip())
            else:
                _tell(run, terminal, run.answer(_answer_meant(run.prompt, line)))
                if run.ending:
                    return False
        except NewsiesError as error:
            terminal.say(str(error))


def _answer_meant(prompt: Prompt | None, line: str) -> str:
    if prompt is None:
        raise NewsiesError("There is nothing more to choose.")
    hint = did_you_mean(line.lstrip("/"), [*COMMANDS, "quit"])
    if line.startswith("/"):
        raise NewsiesError(f"That is no command.{hint} Type /help for a list.")
    if not prompt.options or (not line and prompt.default is not None):
        return line
    if answer := option_meant(prompt, line):
        return answer
    raise NewsiesError(f"Type a number from 1 to {len(prompt.open_options)}, or help.{hint}")


def _tell(run: Run, terminal: Terminal, entries: list[Entry]) -> None:
    """The line THE END comes last, after the front page."""
    terminal.tell(one for one in entries if one.kind is not Kind.THE_END)
    if ending := run.ending:
        terminal.tell(pages.FRONT_PAGE.of(run))
        onward = "undo" if ending.why_not_walk_out else "undo, or walk out into the city"
        hint = f"To look behind the screen, or to {onward}: newsies-solo resume"
        terminal.tell([entry(Kind.NOTICE, hint), entry(Kind.THE_END)])


def _ask(run: Run, terminal: Terminal, shown: str) -> str:
    """Returns the dateline, which is said again only when it has changed."""
    prompt, view = run.prompt, run.view()
    if prompt is None:
        terminal.say()
        city = "city to go on living in New Paris, " if run.may_walk_out else ""
        terminal.say(_AFTERWARD.format(city))
        return shown
    if view.fight and prompt.topic is Topic.FIGHT:
        terminal.say()
        terminal.tell(status.fight_lines(view.fight))
    elif prompt.topic is Topic.STORY and shown != status.dateline(view):
        shown = status.dateline(view)
        terminal.say()
        terminal.say(f"[{shown} {'. '.join(status.member(one).text for one in view.members)}.]")
    terminal.offer(prompt, [one.id for one in prompt.options if run.taken_before(one.id)])
    return shown
