"""No menu of The Pickpockets hides a rise in suspicion, or calls a sure price a risk."""

import re

import pytest

from newsies_solo.gm.cover.incidents import CoverIncident
from newsies_solo.gm.game import Game
from newsies_solo.gm.story.choices import offer
from newsies_solo.playtest.bots import Bot
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.wording.options import details
from tests.adventures.screens import at, offered

ENDS = "which ends the cover"


@pytest.fixture(scope="module")
def loft():
    return SHIPPED.scenario("pickpockets")


def worst_rise(beat):
    """The most that it can add, however the dice and the branches fall."""
    ways = [*beat.branches, *filter(None, (beat.success, beat.failure))]
    sure = beat.suspicion + sum(max(worst_rise(one), 0) for one in beat.also)
    rolled = beat.expert_task.suspicion if beat.expert_task else 0
    return sure + max([rolled, *map(worst_rise, ways)])


def said(option):
    return " ".join([option.label, *(span.text for span in details(option))])


def context_at(suspicion):
    settings = {"hero__cover": "page", "eve_wick_run": 2, "money": 900, "suspicion": suspicion}
    return at("pickpockets", "day_standing", "billy", **settings)._context


def test_every_choice_that_can_raise_suspicion_says_how_far_and_when_that_ends_the_cover(loft):
    contexts = [context_at(level) for level in range(loft.suspicion.limit)]
    rising = {path: one for path, one in loft.choices.items() if worst_rise(one) > 0}
    assert len(rising) > 70
    del rising["in_dummy.beg_off"]  # It stops at 2.
    for path, choice in rising.items():
        opened = choice.but(when=None, needs=None)
        for level, context in enumerate(contexts):
            words = said(offer(context, opened, path))
            assert "Suspicion +" in words, path
            assert (ENDS in words) == (level + worst_rise(choice) >= 7), (path, level)


def test_so_does_every_near_miss(loft):
    calm, last = context_at(5), context_at(6)
    misses = [miss for one in loft.choices.values() for miss in one.near_miss if miss.suspicion]
    assert misses
    for miss in misses:
        assert calm.line(miss.label).endswith("(Suspicion +1)")
        assert last.line(miss.label).endswith(f"(Suspicion +1, {ENDS})")


def test_no_roll_for_suspicion_is_made_without_a_menu(loft):
    for name, scene in loft.scenes.items():
        rolling = [one for one in (scene, *scene.branches, *scene.also) if one.rolls]
        assert not any(worst_rise(one) > 0 for one in rolling), name


def test_in_play_the_cover_is_lost_only_by_a_choice_that_said_so(loft):
    lost = 0
    for seed in range(12):
        game, bot, warned = Game.start(loft, ["anne"], seed=seed, saved=False), Bot(loft), ""
        bot.sit_down(seed)
        while game.prompt:
            answer = bot.answer(game, game.prompt)
            picked = [one for one in game.prompt.options if answer in (one.id, one.how)]
            if picked and picked[0].id in loft.choices:
                warned = ""
            warned += " ".join(
                said(game.prompt.option(one.under) if one.under else one) for one in picked
            )
            incidents = [getattr(event, "incident", None) for event in game.answer(answer)]
            if CoverIncident.UNMASKED in incidents:
                lost += 1
                assert ENDS in warned, (seed, warned)
                break
    assert lost >= 5


def test_an_experts_task_is_never_the_only_thing_to_do(loft):
    tasks = [path for path, one in loft.choices.items() if one.expert_task]
    assert 0 < len(tasks) <= 2
    for path in tasks:
        game = at("pickpockets", path.partition(".")[0], "anne", hero__cover="page")
        assert len(loft.choices.keys() & set(offered(game))) > 1, path


def test_with_no_roll_a_risk_is_only_what_may_happen(loft):
    sure = {path: one for path, one in loft.choices.items() if not (one.rolls or one.ponder)}
    risks = {path: one.risk for path, one in sure.items() if one.risk}
    context = context_at(0)
    worded = {path: context.line(risk) for path, risk in risks.items()}
    assert [
        path for path, words in worded.items() if words and not re.search(r"\bmay\b", words)
    ] == []
