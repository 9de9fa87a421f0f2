"""The weather, and what is counted at midnight."""

import pytest


def days(count, keys=""):
    return f'[scenes.start]\ngoto = "rest"\nuntil = 1900-05-{1 + count:02} 08:00:00\n{keys}'


@pytest.mark.parametrize(
    ("change", "table_roll", "weather"),
    [("44", "11", "warm"), ("45", "11", "frozen"), ("13", "34", "cool")],
)
def test_weather_holds_on_five_to_eight(play, change, table_roll, weather):
    assert play(days(1), dice=[change, table_roll]).state.weather == weather


def test_the_first_days_weather_is_rolled_unless_it_is_given(play):
    assert play(days(0), weather=None, dice=["12"]).state.weather == "cold"


@pytest.mark.parametrize(
    ("weather", "hero", "fed", "count", "lost"),
    [
        ("warm", "danny", False, 1, 1),
        ("warm", "danny", True, 1, 0),
        ("cold", "danny", False, 1, 2),
        ("cold", "billy", True, 1, 1),
        ("frozen", "anne", True, 1, 2),
        ("frozen", "billy", False, 3, 5),
    ],
)
def test_hunger_and_cold_are_counted_at_midnight(play, weather, hero, fed, count, lost):
    body = f"""[scenes.start]
        meal = {str(fed).lower()}
        also = {{ until = 1900-05-{1 + count:02} 00:00:00 }}
        goto = "rest"
    """
    child = play(body, hero, weather=weather).person(hero)
    assert child.chits == 20 - child.sheet.age - lost
