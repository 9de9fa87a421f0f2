from tests.support import Table, make_scenario


def test_suspicion_and_countdowns_stay_in_sight_in_free_time():
    scenario = make_scenario("""
house_rules = ["cover"]
[covers.page]
name = "a page"
trade = "paging"
[items.map]
name = "the cellar's map"
[deadlines.ball]
at = 1900-12-24 20:00:00
countdown = "The Ball"
when = "'map' in items"
end = "done"
[scenes.start]
cover = "page"
suspicion = 2
give = "map"
goto = "out"
[scenes.out]
free_time = { until = "18:00" }
goto = "rest"
""")
    game = Table(scenario, "fred").game
    before, view = game.digest(), game.view()
    assert game.state.free_until
    assert (view.suspicion.now, [name for name, _ in view.countdowns]) == (2, ["The Ball"])
    assert game.digest() == before
