"""Which city an adventure's free time is spent in."""

from tests.gm.city.town import ADVENTURE, CITY, Life, scenario_called


def test_free_time_in_a_copied_city_is_spent_in_the_copy(monkeypatch):
    adventure = scenario_called("hidden_prince", ADVENTURE)
    monkeypatch.setattr(
        "newsies_solo.gm.context.context.load_shipped", {adventure.id: adventure}.__getitem__
    )
    life = Life(scenario_called("my_city", CITY), "danny").do("quest").do("free")
    assert (life.game.current.id, life.time) == ("my_city", "10:00")
    life.do("home")
    assert (life.game.current.id, life.time) == ("hidden_prince", "11:40")
