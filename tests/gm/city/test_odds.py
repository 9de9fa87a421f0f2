"""The percentages on the city's own menus, and the dice behind them."""

import pytest

from newsies_solo.gm.city.promises import CityPromise
from newsies_solo.gm.model.events import Rolled
from newsies_solo.playtest.calibration import Calibration
from newsies_solo.rules.harm import HealthState
from newsies_solo.rules.names import Grade
from newsies_solo.wording.options import details
from tests.gm.city.town import CALENDAR, Life, hub, scenario_called

BRUISED = HealthState(bruises=2)
PIE = '[scenes.pie]\nencounter = { rest = 0 }\ntext = "A pie."\nback = true\n'
CHANGES = {
    "mary": {
        "condition": BRUISED,
        "can_read": True,
    }
}
WAYS_TO_EACH = {
    CityPromise.TRADE: ("start.busking", "work"),
    CityPromise.ARTICLE: ("start.article", "mary"),
    CityPromise.MENDING: ("start.mending", "mary:bowl"),
    CityPromise.FARE_DODGING: ("start.travel", "lorient", "dodging"),
    CityPromise.ORACLE: ("start.oracle", "Is it so?", "C"),
    CityPromise.NEW_YEARS_NIGHT: ("start.day", "out"),
}


def shown(option):
    return " · ".join(span.text for span in details(option))


@pytest.mark.parametrize("promise", CityPromise)
def test_what_is_shown_comes_true_that_often(promise):
    town = scenario_called("trial", hub(CALENDAR), at="1900-12-30 10:00:00")
    calibration = Calibration()
    for seed in range(80):
        life = Life(town, "mary fred", seed=seed, changes=CHANGES)
        life.hero.items, life.hero.quality = ["bowl"], {"bowl": Grade.E}
        answers = list(WAYS_TO_EACH[promise])
        while answers or life.prompt.id == "favor":
            prompt, answer = life.prompt, answers.pop(0) if answers else "keep"
            calibration.watch(prompt, answer, life.answer(answer).latest)
        calibration.close()
    figures = calibration.figures()[promise]
    assert (figures["picked"], figures["unsettled"], figures["strays"]) == (80, 0, False)


def test_new_years_odds_are_for_the_whole_pack(live):
    life = live("mary fred", body=hub(CALENDAR), at="1900-12-30 10:00:00").do("day")
    assert life.option("out").odds.passing == pytest.approx(25 / 36)


def test_a_trade_names_all_that_counts(live):
    """Cadened is good for busking, and an instrument of grade C adds 2."""
    trial = live(items=["flute"], condition=BRUISED).do("busking").option("work").trial
    assert sorted(modifier.amount for modifier in trial.modifiers) == [-2, 2, 2]


@pytest.mark.parametrize(
    "way", [("article",), ("mending",), ("travel", "lorient")], ids=lambda way: way[0]
)
def test_harm_is_named_wherever_it_counts(live, way):
    life = live(condition=BRUISED, can_read=True, items=["bowl"], quality={"bowl": Grade.E})
    (option,) = [one for one in life.do(*way).prompt.options if one.odds]
    assert "−2" in shown(option)


def test_a_beggar_on_a_last_warning_is_told_of_the_court(live):
    assert "beat cop" in live().do("begging").option("work").risk
    assert "arrest" in live(warnings=2).do("begging").option("work").risk


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("doing", [("odd_jobs", "work"), ("stealing", "work"), ("wander",)])
def test_a_detour_changes_no_dice(seed, doing):
    def what_came_of_it(*detour):
        life = Life(scenario_called("trial", hub(PIE)), "mary", seed=seed)
        for activity in detour:
            life.do(activity)
        life.do(*doing)
        return life.story, [rolled.throw.roll for rolled in life.of(Rolled)], life.prompt.id

    assert what_came_of_it() == what_came_of_it("hour")
