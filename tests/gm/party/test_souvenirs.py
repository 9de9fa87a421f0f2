"""Things have counts, and keep their names from one story to another."""

from newsies_solo.gm.game import Game, walked_out
from newsies_solo.scenario.loading.library import SHIPPED
from tests.support import Table, make_scenario

HENS = """
[items.egg]
name = "an egg"
%s

[scenes.start]
give = ["egg", "egg", "egg"]
choices = [
    { id = "one", label = "One", take = "egg" },
    { id = "all", label = "All", take = ["egg", "egg", "egg"] },
    { id = "look", label = "Look", text = "{hero.carries}" },
]
"""


def carried(game, place=0):
    return game.view().members[place].carries


def test_things_are_counted_as_they_come_and_go(play):
    table = play(HENS % 'plural = "eggs"', "billy")
    assert table.lines()[-1] == "You now have 3 eggs."
    assert carried(table.game) == ("3 eggs",)
    assert table.answer("start.look").story[-1] == "3 eggs"
    said = [table.answer("start.one").lines()[-1] for _ in range(3)]
    assert said == ["You have 2 eggs left.", "You have an egg left.", "You no longer have the egg."]


def test_several_are_lost_in_one_line(play):
    table = play(HENS % 'plural = "eggs"', "billy").answer("start.all")
    assert table.lines(latest=True) == ["You no longer have the 3 eggs."]


def test_no_plural_is_guessed(play):
    table = play(HENS % "", "billy")
    assert carried(table.game) == ("an egg (×3)",)
    assert table.lines()[-1] == "You get an egg, which makes 3."
    assert table.answer("start.one").lines()[-1] == "You part with an egg, which leaves 2."


def test_a_thing_goes_by_its_looks_until_the_pack_knows_better(play):
    table = play(
        """
        [variables]
        told = false
        [items.seal]
        name = "the Great Seal"
        unknown = "[if not told] a lump of brass"
        valuable = true
        [scenes.start]
        give = "seal"
        choices = [
            { id = "rob", label = "Rob", rob = "valuables" },
            { id = "back", label = "Back", set = { told = true }, recover = "all" },
        ]
        """,
        "billy",
    )
    assert carried(table.game) == ("a lump of brass",)
    assert "Seal" not in " ".join(table.answer("start.rob").lines())
    assert table.answer("start.back").lines()[-1] == "You get back the Great Seal."


TREASURE = """
[items]
map = { name = "the treasure map" }
loot_1 = { name = "the alderman's cane", weapon = "stick" }
w_tooth = { name = "a gold tooth" }
embassy_address = { name = "the Borgonnian embassy's telegraph address" }

[scenes.start]
text = "[if 'map' in items] Found. [else] Not yet."
choices = [
    { id = "dig", label = "Dig", give = ["map", "loot_1", "w_tooth"], goto = "start" },
    { id = "wire", label = "Wire", give = "embassy_address" },
    { id = "out", label = "Out", goto = "out" },
    { id = "end", label = "End", end = "done" },
]

[scenes.out]
free_time = { until = "12:00" }
goto = "start"
"""
ALL = (
    "a map of New Paris",
    "a hammer",
    "some train tokens",
    "the treasure map",
    "the alderman's cane",
    "a gold tooth",
)


def test_an_authors_thing_is_not_the_worlds_of_the_same_id(play):
    table = play(TREASURE, "fred")
    assert (table.story, carried(table.game)) == (["Not yet."], ALL[:3])
    table.answer("start.dig")
    assert (table.story[-1], carried(table.game)) == ("Found.", ALL)


def test_things_keep_their_names_through_an_afternoon_in_the_city(play):
    table = play(TREASURE, "fred").answer("start.dig", "start.out")
    assert (table.game.current.id, carried(table.game)) == ("streets", ALL)
    assert table.person("fred").items[0] == "map"
    assert "w_tooth" not in table.person("fred").items
    table.answer("street.done")
    assert (table.story[-1], carried(table.game)) == ("Found.", ALL)


def test_things_keep_their_names_in_a_life():
    table = Table(make_scenario(TREASURE), "fred").answer("start.dig", "start.wire", "start.end")
    city = SHIPPED.scenario("streets")
    life = Game(city, walked_out(table.state, city))
    assert carried(life)[:-1] == ALL
    # The city gives this one the same id and name, so it is the same thing.
    assert life.state.pack[0].items[-1] == "embassy_address"
