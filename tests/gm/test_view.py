"""A view is a frozen value, and holds only what the player may know."""

from datetime import date, datetime
from enum import Enum
from functools import cache
from typing import NamedTuple

import pytest

from newsies_solo import Game, narrate
from newsies_solo.gm.story.view import ending_view
from newsies_solo.playtest.bots import Bot
from newsies_solo.playtest.careful import CarefulBot
from newsies_solo.scenario.language.styled import Styled
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.wording.entries import Kind
from tests.gm.fight.fights import fight
from tests.support import Table, make_scenario

RUNS = [("hidden_prince", Bot, 1), ("hidden_prince", CarefulBot, 2)]
RUNS += [("fleas_treasure", CarefulBot, 0), ("streets", Bot, 3)]
HIDDEN_NAMES = {
    "hidden_prince": {"Golden Griffin", "Pierre", "Lotte", "Moltke", "Belle Hortense"},
    "fleas_treasure": {"Mount Clear", "Sprague", "Croll", "Hasp", "Widow's Friend"},
    "streets": set(),
}
MOST_ANSWERS = 120
WITH_THE_OTHER_PARTS = """
house_rules = ["ranks", "cover", "contacts", "secrets", "blackmail"]
variables.luck = 3
variables.mood = 1
sheet.luck.label = "Luck"
sheet.mood = { label = "Mood", in_sight = "{mood} of 4" }
factions.gang = { name = "the gang", ranks = "Lookout", start = 1 }
covers.page = { name = "a page", trade = "waiting at table" }
contacts.bargee = { name = "the bargee", swaps = "passage", favor = "a letter", heard_by = "all" }
deadlines.dinner = { at = 1999-01-01 19:00:00, countdown = "Dinner", text = "The gong." }
scenes.start = { cover = "page", goto = "wharf" }
scenes.wharf = { contact.seek = "bargee", goto = "rest" }
"""
each_run = pytest.mark.parametrize("run", RUNS, ids=lambda run: f"{run[0]}-{run[2]}")


class Moment(NamedTuple):
    views: tuple
    written_down: str
    """The views, as they were then."""
    told: str


@cache
def played(name, bot_class, seed):
    scenario = SHIPPED.scenario(name)
    game = Game.start(scenario, ["mary", "fred"], seed=seed, saved=False)
    bot = bot_class(scenario)
    bot.sit_down(seed)
    moments, events = [], game.opening
    while True:
        views = game.view(), ending_view(scenario, game.state)
        told = " ".join(one.text for one in narrate(events) if one.kind is not Kind.SECRET)
        moments.append(Moment(views, repr(views), told))
        if game.prompt is None or len(moments) > MOST_ANSWERS:
            return scenario, moments
        events = game.answer(bot.answer(game, game.prompt))


def leaves(value):
    if not isinstance(value, tuple):
        return [value]
    assert not hasattr(value, "__dict__")
    return [leaf for part in value for leaf in leaves(part)]


def words_in(view):
    return "\n".join(leaf for leaf in leaves(view) if isinstance(leaf, str))


def test_the_runs_reach_every_part_of_a_view():
    views = [moment.views for run in RUNS for moment in played(*run)[1]]
    table = Table(make_scenario(WITH_THE_OTHER_PARTS), dice=["1", "66"])
    views.append((table.game.view(), None))
    assert all(any(parts) for parts in zip(*(view for view, _ in views), strict=True))
    assert any(ending for _, ending in views)


@each_run
def test_a_view_is_immutable_plain_values_all_the_way_down(run):
    kinds = {type(leaf) for moment in played(*run)[1] for leaf in leaves(moment.views)}
    plain = {str, Styled, int, float, bool, date, datetime, type(None)}
    assert [kind for kind in kinds - plain if not issubclass(kind, Enum)] == []


@each_run
def test_a_view_stays_as_it_was_when_the_game_goes_on(run):
    _, moments = played(*run)
    assert len({moment.written_down for moment in moments}) > 10
    assert all(repr(moment.views) == moment.written_down for moment in moments)


@each_run
def test_no_name_or_rumor_is_in_a_view_before_it_has_been_told(run):
    scenario, moments = played(*run)
    untold = HIDDEN_NAMES[scenario.id] | {rumor.text for rumor in scenario.rumors.values()}
    for (view, _), _, told in moments:
        untold = {words for words in untold if words not in told}
        known = words_in(view)
        assert [words for words in untold if words in known] == []


def test_no_answer_is_in_a_view_before_the_end():
    _, moments = played("fleas_treasure", CarefulBot, 0)
    cases = [view.case for (view, ending), _, _ in moments if not ending]
    assert {question.answer for case in cases for question in case.questions} == {""}


def test_a_foes_sheet_and_purse_are_no_part_of_the_view(play):
    table = play(fight())
    before, foe = table.game.view(), table.person("rufus")
    assert foe.name in words_in(before.fight)
    foe.cents, foe.items = foe.cents + 500, ["pendant"]
    foe.sheet = foe.sheet.model_copy(update={"strength": "9d", "age": 71})
    assert table.game.view() == before


def test_an_ending_that_no_run_has_reached_is_only_counted():
    scenario, moments = played("hidden_prince", CarefulBot, 2)
    _, ending = moments[-1].views
    others = {one.title for one in scenario.endings.values()} - {ending.title}
    assert (ending.endings_found, ending.endings_in_all) == ((), len(scenario.endings))
    assert others.isdisjoint(leaves(ending))
