from tests.support import Table, make_scenario

SPLIT_AND_ASLEEP = """
campaign = "start"

[scenes.start]
choices = { id = "on", label = "On", make = "asleep", to = "mary", goto = "alone" }

[scenes.alone]
choices = { id = "jump", label = "Go", only = "hero", accident = "fall", feet = 300, goto = "rest" }
"""


def test_a_life_goes_on_with_a_friend_who_was_asleep_elsewhere_when_the_hero_died():
    table = Table(
        make_scenario(SPLIT_AND_ASLEEP),
        "danny mary",
        dice={"*": "1"},
        changes={"danny": {"chits": 0}, "mary": {"chits": 0}},
    )
    table.answer("start.on", "alone.jump")
    assert table.person("danny").gone
    assert (table.state.lead, table.scene) == ("mary", "rest")
    assert table.state.clock.date().isoformat() == "1900-05-01"
