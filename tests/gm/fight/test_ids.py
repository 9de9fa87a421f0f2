from newsies_solo.gm.checks.favor_offers import Purchase
from newsies_solo.gm.fight.orders import Order, Verb
from newsies_solo.gm.model.fight import FightResult
from newsies_solo.rules.favors import Favor
from newsies_solo.scenario.format.activities import FIGHT_RESULTS


def test_an_id_is_read_as_it_was_written():
    for written, meant in (
        ("run", Order(Verb.RUN)),
        ("strike:bully#2", Order(Verb.STRIKE, "bully#2")),
        ("reroll:0", Purchase(Favor.REROLL, (0,))),
        ("reroll:0,2", Purchase(Favor.REROLL, (0, 2))),
        ("extra_weak_die", Purchase(Favor.EXTRA_WEAK_DIE)),
    ):
        assert meant.id == written
        assert type(meant).parse(written) == meant


def test_a_fight_can_end_in_each_way_that_a_scenario_may_write_for():
    assert set(FightResult) == set(FIGHT_RESULTS)
