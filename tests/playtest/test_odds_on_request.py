"""Odds that are worked out late, in any order or never, make no difference to the game."""

from random import Random

import pytest

from newsies_solo import Game
from newsies_solo.scenario.loading.library import SHIPPED


@pytest.mark.parametrize("name", SHIPPED.games)
def test_odds_on_request_are_those_that_a_player_is_shown(name):
    scenario, luck, put_off = SHIPPED.scenario(name), Random(1), set()
    pack = ["mary", "fred"] if "mary" in scenario.world.heroes else list(scenario.world.heroes)
    for seed in range(2):
        shown = Game.start(scenario, pack, seed=seed, saved=False)
        lazy = Game.start(scenario, pack, seed=seed, saved=False, odds_on_request=True)
        for _ in range(150):
            if shown.prompt is None:
                break
            assert not any(option.pending for option in shown.prompt.options)
            put_off |= {lazy.prompt.topic for option in lazy.prompt.options if option.pending}
            offered = [(one.id, one.label, one.why_not) for one in lazy.prompt.options]
            assert offered == [(one.id, one.label, one.why_not) for one in shown.prompt.options]
            options = shown.prompt.open_options
            for option in luck.sample(options, luck.randint(0, len(options))):
                assert lazy.request_odds(only=option.id).option(option.id) == option
            answer = luck.choice(options).id if options else ""
            assert lazy.answer(answer) == shown.answer(answer)
        assert lazy.digest() == shown.digest()
    assert put_off
