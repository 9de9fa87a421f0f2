"""For tests of what an adventure shows: starting at any scene, and reading the whole screen."""

from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.model.events import ClueShown, Narrated
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.mystery.incidents import CaseIncident
from newsies_solo.gm.start_at import start_at
from newsies_solo.playtest.bots import Bot
from newsies_solo.playtest.careful import CarefulBot
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.wording.casebook import casebook
from newsies_solo.wording.entries import Kind
from newsies_solo.wording.narrator import narrate
from newsies_solo.wording.options import details
from tests.support import ScriptedDice

_LESSONS = (StoryIncident.CLUE, StoryIncident.RUMOR_HEARD, CaseIncident.SECRET_LEARNED)


def at(name, scene, pack="mary fred", *, dice=None, carrying=(), **settings):
    """A game begun at this scene. A setting's `__` stands for a dot."""
    scenario = SHIPPED.scenario(name)
    state = first_state(scenario, pack.split(), 1)
    words = {key.replace("__", "."): str(value).lower() for key, value in settings.items()}
    start_at(state, scenario, scene, words, SHIPPED)
    state.pack[0].items += carrying
    return Game(scenario, state, saved=False, dice=ScriptedDice(dice))


def told(events):
    """All that the player reads of these events."""
    return " ".join(one.text for one in narrate(events) if one.kind is not Kind.SECRET)


def after(game, *answers):
    """What the last of these answers is told."""
    return [told(game.answer(answer)) for answer in answers][-1]


def offered(game):
    return [option.id for option in game.prompt.open_options]


def furniture(game):
    """Everything that stands round the story: masthead, sheets, notebook, casebook and menu."""
    view, prompt = game.view(), game.prompt
    words = [view.place, view.goal, prompt.question]
    words += [label for label, _ in view.deadlines]
    words += [f"{name} {note}" for name, note in view.people]
    words += [thing for member in view.members for thing in member.carries]
    words += [one.text for one in casebook(view.case)] if view.case else []
    for option in prompt.options:
        words += [option.label, *(span.text for span in details(option))]
    return " ".join(words)


def _teaches(event):
    return isinstance(event, Narrated | ClueShown) or getattr(event, "incident", None) in _LESSONS


def named_too_soon(name, pack, seed, names):
    """The `names` that a run shows before the story has said them. Odd seeds play at random."""
    scenario = SHIPPED.scenario(name)
    game = Game.start(scenario, pack.split(), seed=seed, saved=False)
    bot = Bot(scenario) if seed % 2 else CarefulBot(scenario)
    bot.sit_down(seed)
    unsaid, early, events = set(names), set(), game.opening
    while game.prompt:
        for event in events:
            words = told([event])
            said = {one for one in unsaid if one in words}
            if _teaches(event):
                unsaid -= said
            else:
                early |= said
        if game.current is scenario and unsaid:
            screen = furniture(game)
            early |= {one for one in unsaid if one in screen}
        events = game.answer(bot.answer(game, game.prompt))
    return early
