"""Plays a run line by line."""

from collections.abc import Callable

from newsies_solo.errors import NewsiesError, did_you_mean
from newsies_solo.gm.model.prompts import HOW, Topic
from newsies_solo.gm.view import View
from newsies_solo.plain.commands import ALIASES, COMMANDS, as_set
from newsies_solo.plain.menu import TypedMenu, described
from newsies_solo.plain.terminal import Terminal
from newsies_solo.run import pages
from newsies_solo.run.run import Run
from newsies_solo.run.tips import tip_on_keys
from newsies_solo.wording import clocks, status
from newsies_solo.wording.entries import Entry, Kind, entry

_AFTERWARD = "The story is over. Type behind to look behind the screen, {}undo, restart or quit."


def play(run: Run, terminal: Terminal, watching: Callable[[], str | None] | None = None) -> bool:
    """Until the story ends or the player leaves. Returns whether they walk out into the city.

    `watching` reads a line while it follows an author's edits, and so play outlasts an ending.
    """
    if run.decisions == 0:
        if run.look.is_own:
            terminal.say(run.look.heading)
        terminal.say(f"{run.title}. Type help at any prompt.")
    _tell(run, terminal, run.opening)
    if run.ending and run.decisions == 0 and not watching:
        return False
    shown, menu = "", None
    while True:
        if menu is None or menu.prompt is not run.prompt:
            menu = _menu_of(run)
        shown = _ask(run, terminal, menu, shown)
        line = watching() if watching else terminal.read()
        if line is None:
            return False
        if menu is None or menu.prompt is not run.prompt:
            menu = _menu_of(run)
        asks_for_words = run.prompt is not None and run.prompt.wants_words
        word, _, rest = line.removeprefix("/").partition(" ")
        word = ALIASES.get(word.lower(), word.lower())
        is_command = line.startswith("/") or not asks_for_words
        try:
            if is_command and word == "quit":
                return False
            if is_command and word == "city" and not run.look.is_own and (ending := run.ending):
                if why_not := ending.why_not_walk_out:
                    party = ending.rules.words.party
                    raise NewsiesError(f"The {party} cannot walk out into the city: {why_not}.")
                return True
            if is_command and word in COMMANDS:
                COMMANDS[word].act(run, terminal, rest.strip())
            elif (answer := _answer_meant(terminal, menu, line)) is not None:
                _tell(run, terminal, run.answer(answer))
                if run.ending and not watching:
                    return False
        except NewsiesError as error:
            terminal.say(str(error))


def tell_afresh(run: Run, terminal: Terminal, entries: list[Entry]) -> None:
    """With the question that follows."""
    _tell(run, terminal, entries)
    _ask(run, terminal, _menu_of(run), "")


def _menu_of(run: Run) -> TypedMenu | None:
    if run.prompt is None:
        return None
    return TypedMenu(run.prompt, [one.id for one in run.prompt.options if run.taken_before(one.id)])


def _answer_meant(terminal: Terminal, menu: TypedMenu | None, line: str) -> str | None:
    """None if the line only asks to see more of the menu."""
    if menu is None:
        raise NewsiesError("There is nothing more to choose.")
    prompt, (word, _, rest) = menu.prompt, line.removeprefix("/").partition(" ")
    if prompt.options and word.lower() == HOW and not menu.meant(line):
        return _look_closer(terminal, menu, rest.strip())
    hint = did_you_mean(line.lstrip("/"), [*COMMANDS, HOW, "quit"])
    if line.startswith("/"):
        raise NewsiesError(f"That is no command.{hint} Type /help for a list.")
    if not prompt.options or (not line and prompt.default is not None):
        return line
    option = menu.meant(line)
    if option is None:
        raise NewsiesError(f"Type {menu.numbers}, or help.{hint}")
    if option in prompt.options:
        return option.id
    menu.turn_over()
    return None


def _look_closer(terminal: Terminal, menu: TypedMenu, which: str) -> str | None:
    """The answer that opens an option's other ways, if it has any."""
    option = menu.meant(which)
    if option is None:
        raise NewsiesError(f"After {HOW}, type {menu.numbers}.")
    if option.has_ways:
        return option.how
    terminal.say(described(option, in_full=True))
    return None


def _tell(run: Run, terminal: Terminal, entries: list[Entry]) -> None:
    """The line THE END comes last, after the front page."""
    entries = entries + tip_on_keys(entries, run.prompt, run.profile, "plain")
    terminal.tell(one for one in as_set(run, entries) if one.kind is not Kind.THE_END)
    if ending := run.ending:
        titled = any(one.kind is Kind.HEADLINE and one.text == ending.title for one in entries)
        front_page = pages.FRONT_PAGE.of(run)
        terminal.tell(one for one in front_page if not (titled and one.kind is Kind.HEADLINE))
        onward = "undo" if ending.why_not_walk_out else "undo, or walk out into the city"
        hint = f"To look behind the screen, or to {onward}: newsies-solo resume"
        terminal.tell([entry(Kind.NOTICE, hint), entry(Kind.THE_END)])


def _standing(view: View) -> str:
    return f"{status.dateline(view)} {clocks.in_words(view)}".rstrip()


def _ask(run: Run, terminal: Terminal, menu: TypedMenu | None, shown: str) -> str:
    """Returns the dateline or the state of the fight, which are said again only when changed."""
    if menu is None:
        terminal.say()
        city = f"city to go on living in {run.look.name}, " if run.may_walk_out else ""
        terminal.say(_AFTERWARD.format(city))
        return shown
    prompt, view = menu.prompt, run.view()
    if view.fight and prompt.topic is Topic.FIGHT:
        lines = status.fight_lines(view.fight)
        if shown != (now := " ".join(one.text for one in lines)):
            shown = now
            terminal.say()
            terminal.tell(lines)
    elif prompt.topic is Topic.STORY and shown != (now := _standing(view)):
        shown = now
        terminal.say()
        members = ". ".join(status.member(one, view).text for one in view.members)
        terminal.say(f"[{shown} {members}.]")
    terminal.offer(menu)
    return shown
