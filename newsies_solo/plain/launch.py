"""The way into plain mode: its title menu, and the offer to continue."""

import sys
from collections.abc import Callable

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.model.prompts import BACK, Option, Prompt, Topic
from newsies_solo.plain.commands import show_rules
from newsies_solo.plain.play import play
from newsies_solo.plain.terminal import Terminal
from newsies_solo.run.cards import Card, games
from newsies_solo.run.launch import NewGame, walk_out
from newsies_solo.run.listing import run_row
from newsies_solo.run.run import Run
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import Listed, RunStore
from newsies_solo.wording import rulebook

_LONGEST = 160
"""Of a title, a blurb or a byline in the menu."""


def play_in_plain(
    store: RunStore,
    profile: Profile,
    *,
    run: Run | None = None,
    new_game: NewGame | None = None,
    unfinished: Listed | None = None,
    playing: Callable[[Run, Terminal], bool] = play,
) -> Run | None:
    """Plays `run`; or asks whether to continue or start anew; or shows the title menu."""
    terminal = Terminal(sys.stdin, sys.stdout)
    try:
        if run is None and new_game and unfinished:
            run = _continued_or_new(terminal, store, profile, new_game, unfinished)
        elif run is None:
            run = _from_the_title(terminal, store, profile)
        while run and playing(run, terminal):
            run.close()
            run = walk_out(store, run)
    except KeyboardInterrupt:
        terminal.say()
    except Exception as error:
        if run:
            run.note_where_safe(error)
        raise
    finally:
        if run:
            run.close()
    return run


def _menu(question: str, options: list[Option]) -> Prompt:
    first = next(option for option in options if not option.why_not)
    return Prompt("title", Topic.MUSTER, question, tuple(options), first.id)


def _summary(run: Listed) -> str:
    row = run_row(run)
    return ", ".join(filter(None, (row.name, row.adventure, row.hero, row.act, row.date)))


def _continued_or_new(
    terminal: Terminal, store: RunStore, profile: Profile, new_game: NewGame, unfinished: Listed
) -> Run | None:
    options = [
        Option("continue", "Continue it", note=_summary(unfinished)),
        Option("new", "Start a new run", note="the old one is kept"),
    ]
    answer = terminal.pick(_menu("You have an unfinished run of this adventure.", options))
    if answer == "continue":
        return new_game.go_on(store, profile, unfinished)
    return new_game.start(store, profile) if answer else None


def _from_the_title(terminal: Terminal, store: RunStore, profile: Profile) -> Run | None:
    while True:
        runs = store.runs()
        options = [Option("continue", "Continue", note=_summary(store.find()))] if runs else []
        options.append(Option("new", "New game"))
        if runs:
            options.append(Option("load", "Load"))
        options += [Option("rules", "Rules"), Option("leave", "Quit")]
        answer = terminal.pick(_menu("Newsies & Pickpockets, for one player.", options))
        if answer in (None, "leave"):
            return None
        try:
            if answer == "continue":
                return Run.resume(store, profile, store.find())
            if answer == "rules":
                titles = [section.title for section in rulebook.sections()]
                if title := _one_of(
                    terminal, "Which rules?", dict(zip(titles, titles, strict=True))
                ):
                    show_rules(terminal, title)
            elif answer == "load":
                if name := _one_of(terminal, "Which run?", {one.id: _summary(one) for one in runs}):
                    return Run.resume(store, profile, next(one for one in runs if one.id == name))
            elif new_game := _which_adventure(terminal, store):
                return new_game.start(store, profile)
        except NewsiesError as error:
            terminal.say(str(error))


def _which_adventure(terminal: Terminal, store: RunStore) -> NewGame | None:
    # An adventure's id may be the word that goes back.
    cards = {f"/{BACK}" if one.id == BACK else one.id: one for one in games(store.library)}
    options = [*(_option(name, card) for name, card in cards.items()), Option(BACK, "Go back")]
    card = cards.get(terminal.pick(_menu("Which adventure?", options)) or BACK)
    return card.new_game(store.library) if card else None


def _option(name: str, card: Card) -> Option:
    def cut(words: str) -> str:
        return words if len(words) <= _LONGEST else f"{words[:_LONGEST]}…"

    if card.fault:
        return Option(name, cut(card.title), why_not=card.fault)
    notes = filter(None, (cut(card.blurb).rstrip("."), cut(card.byline)))
    return Option(name, cut(card.title), note="; ".join(notes))


def _one_of(terminal: Terminal, question: str, labels: dict[str, str]) -> str | None:
    options = [*(Option(name, label) for name, label in labels.items()), Option(BACK, "Go back")]
    answer = terminal.pick(_menu(question, options))
    return None if answer == BACK else answer
