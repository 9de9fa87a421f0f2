"""Whatever is answered, money is never overdrawn, and nothing is gained while the clock stands."""

from random import Random

import pytest

from newsies_solo.gm.model.events import MoneyChanged
from tests.gm.city.town import Life

_ENDS = ("start.rest", "start.quest", "start.win", "start.leave", "season")


def holdings(life):
    return life.state.clock, life.wealth, sum(child.chits for child in life.state.pack)


@pytest.mark.parametrize("seed", range(12))
def test_nothing_is_bought_without_money_or_gained_without_time(library, seed):
    luck, in_free_time = Random(seed), seed % 3 == 0
    pack = luck.sample(["danny", "mary", "james", "anne", "fred", "billy"], luck.randint(1, 3))
    changes = {pack[0]: {"cents": luck.choice([0, 60, 900, 4000])}}
    name = "hidden_prince" if in_free_time else "streets"
    life = Life.from_library(library, name, pack, seed=seed, changes=changes)
    for _ in range(250):
        if not life.prompt:
            break
        offered = [one for one in life.prompt.open_options if one.id not in _ENDS]
        assert all(option.cents <= life.wealth for option in offered), life.prompt
        option = luck.choice(offered) if offered else None
        # A festivity is a gift of the calendar, which asks its question after the clock has moved.
        gift = life.scene in ("birthdays", "festivity")
        (then, wealth, chits), asked = holdings(life), life.prompt.id
        life.answer(option.id if option else "Is it so?")
        assert all(min(c.cents, c.at_lodge, c.at_bank, c.chits) >= 0 for c in life.state.pack)
        now, wealth_now, chits_now = holdings(life)
        assert now >= then
        if now == then and not gift:
            assert wealth_now <= wealth, asked
            assert chits_now <= chits, asked
        if option and option.cents and not (life.prompt and life.prompt.id == "shop:whom"):
            events = [one for one in life.latest if isinstance(one, MoneyChanged)]
            paid = -sum(min(0, cents) for one in events for _, cents in one.changes)
            assert paid >= option.cents, asked
