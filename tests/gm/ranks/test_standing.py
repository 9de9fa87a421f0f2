import shutil

import pytest

from newsies_solo.gm.game import Game, first_state, walked_out
from newsies_solo.gm.presets import preset
from newsies_solo.rules.house.ranks import Standing
from newsies_solo.run.launch import NewGame
from newsies_solo.run.run import Run
from newsies_solo.run.tips import tips_for
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.loading.library import SHIPPED, Library
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore
from newsies_solo.wording.options import details
from newsies_solo.wording.pages import notebook
from newsies_solo.wording.sheets import sheets
from tests.gm.city.town import hub
from tests.support import Table, make_scenario, write_scenario

STORY = """
house_rules = ["ranks"]
variables = { met = false }
roles = { insider = "rank.gang >= 1" }

[factions]
gang = { name = "the Rats", ranks = ["Tagalong", "Lookout", "Chief"], rivals = "paper" }
paper = { name = "the Courier", ranks = ["Runner", "Tipster"], start = 1 }
row = { name = "the Row", ranks = ["Known", "Liked"], start = 2, resents = "gang", when = "met" }

[perks]
word = { faction = "gang", rank = 1, text = "the password" }
cab = { faction = "gang", rank = 2, text = "a cab", wait = 2 }

[scenes.start]
choices = [
    { id = "steal", label = "Steal", tasks = { gang = 1 } },
    { id = "tell", label = "Tell", tasks = { paper = 1 } },
    { id = "help", label = "Help", tasks = { row = 1 }, set = { met = true } },
    { id = "all", label = "All", promote = { gang = 2 }, to = "pack" },
    { id = "fred", label = "Fred", tasks = { gang = 1 }, to = "fred" },
    { id = "split", label = "Split", only = "fred" },
    { id = "cab", label = "Cab", use_perk = "cab" },
    { id = "safe", label = "Swear", make_safe = "gang" },
    { id = "buy", label = "Boast", buy_rank = "gang" },
    { id = "wait", label = "Wait", minutes = 1440 },
    { id = "maybe", label = "Maybe", branches = { when = "met", tasks = { paper = -1 } } },
    { id = "lift", label = "Lift", one_die = 4, success.tasks.gang = 1, failure.tasks.paper = -1 },
    { id = "stop", label = "Stop", end = "done" },
]
"""


def played(*choices, chits=4, pack="danny fred", **more):
    table = Table(make_scenario(STORY), pack, changes={"danny": {"chits": chits}}, **more)
    return table.answer(*(f"start.{one}" for one in choices))


def holds(game, condition):
    return game.holds(Condition(condition))


def page(entries):
    return [one.text for one in entries]


def test_a_task_is_shown_beforehand_and_told_afterward():
    table = played(reloading=True)
    words = "Rats +1 (up to Tagalong), Courier −1 (down to no rank)"
    assert [span.text for span in details(table.option("start.steal"))] == [words]
    table.answer("start.steal")
    assert table.lines(latest=True) == [f"Your standing: {words}", "Your new perk: the password"]
    assert table.option("start.steal").standing == "Rats +1"


def test_the_menu_tells_outcomes_apart_and_asks_no_condition():
    table = played("steal", "tell", "tell", "tell")
    assert table.option("start.lift").standing == (
        "if it works: Rats +1 (up to Tagalong), Courier −1; if it fails: Courier −1"
    )
    assert table.option("start.maybe").standing == "perhaps: Courier −1"
    assert table.option("start.fred").standing == ""


def test_rivalry_goes_both_ways_and_resentment_one():
    assert holds(played("steal", "steal", "tell").game, "tasks.gang == 1 and tasks.row == 1")
    assert holds(played("steal", "help").game, "tasks.gang == 1 and tasks.row == 3")


def test_the_facts():
    game = played("steal", "steal").game
    assert holds(game, "rank.gang == 1 and title.gang == 'Tagalong' and to_rise.gang == 1")
    assert holds(game, "perk.word and ready.word and not perk.cab and not safe.gang")
    assert holds(game, "rank.paper == 0 and title.paper == ''")
    assert holds(played("fred").game, "rank.gang == 0 and insider.id == 'fred'")


def test_friends_act_for_the_hero_while_the_story_follows_them():
    table = played("split", "steal")
    assert table.state.lead == "fred"
    assert [child.rank_in("gang") for child in table.state.pack] == [1, 0]
    assert holds(table.game, "rank.gang == 1")


def test_a_promotion_offends_no_rival():
    pack = played("all").state.pack
    assert {(child.rank_in("gang"), child.rank_in("paper")) for child in pack} == {(2, 1)}


def test_a_perk_waits_between_uses():
    table = played(reloading=True)
    assert table.option("start.cab").why_not == "it takes the rank of Lookout with the Rats"
    table.answer("start.all")
    assert table.option("start.cab").standing == "a perk, ready again in 2 days"
    table.answer("start.cab", "start.wait")
    assert table.option("start.cab").why_not == "ready again tomorrow"
    assert holds(table.game, "perk.cab and not ready.cab")
    assert "start.cab" in table.answer("start.wait").offered


def test_two_chits_make_a_rank_safe_and_two_more_buy_the_next():
    table = played()
    assert table.option("start.safe") is table.option("start.buy") is None
    table.answer("start.steal")
    assert (table.option("start.safe").chits, table.option("start.buy")) == (2, None)
    table.answer("start.safe", "start.tell")
    assert table.option("start.safe") is None
    assert table.option("start.buy").standing == "Rats +2 (up to Lookout)"
    danny = table.answer("start.buy").person("danny")
    assert (danny.chits, danny.factions["gang"].standing) == (0, Standing(2, 3, safe_rank=1))
    assert table.option("start.safe").why_not == "it takes 2 chits"
    assert danny.rank_in("paper") == 1


def test_the_notebook_has_a_row_for_each_faction_that_is_known():
    table = played("all", "cab")
    lines = page(notebook(table.game.view()))
    assert lines[lines.index("Standing") + 1 : lines.index("People")] == [
        "The Rats: Lookout (2 of 3); 3 tasks to Chief; falls at −2",
        "The Courier: Runner (1 of 2); 2 tasks to Tipster; falls at −1",
        "Perks: the password; a cab (ready again in 2 days)",
    ]
    assert "The Row: Liked (2 of 2); falls at −3" in page(
        notebook(table.answer("start.help").game.view())
    )


def test_it_is_explained_once():
    table, given = played(), ["story"]
    assert "faction" in tips_for([], table.prompt, given)[0].text
    assert tips_for([], table.prompt, given) == []


def carried_into(body, table):
    scenario = make_scenario(body)
    return Game(scenario, walked_out(table.state, scenario))


def test_standing_stays_on_the_sheet_where_nothing_declares_it():
    game = carried_into('scenes.start.goto = "rest"', played("all", "safe", "stop"))
    lines = page(sheets(game.view()))
    assert {"The Rats: Lookout (2 of 3, safe)", "The Rats: Lookout (2 of 3)"} <= set(lines)
    assert "Standing" not in page(notebook(game.view()))


def test_standing_comes_back_into_a_life_and_outlasts_the_adventures_removal(tmp_path):
    shelf, saves = tmp_path / "shelf", tmp_path / "saves"
    write_scenario(shelf / "streets", hub(quest='adventure = "docks"'))
    write_scenario(shelf / "docks", STORY)
    store = RunStore(saves, Library.under(shelf, city="streets"))
    run = NewGame(store.library.scenario("streets"), "danny", 1).start(store, Profile(saves))
    for choice in ("quest", "all", "stop"):
        run.answer(f"start.{choice}")
    run.close()
    shutil.rmtree(shelf / "docks")
    write_scenario(shelf / "streets", hub())
    store = RunStore(saves, Library.under(shelf, city="streets"))
    run = Run.resume(store, Profile(saves), store.find(None))
    assert "The Rats: Lookout (2 of 3)" in page(sheets(run.view()))
    run.close()


def test_a_later_story_takes_it_up_and_lowers_nothing():
    sequel = """house_rules = "ranks"
    scenes.start.goto = "rest"
    factions.gang = { name = "the Old Rats", ranks = "Pup", start = 1 }
    """
    game = carried_into(sequel, played("all", "stop"))
    assert holds(game, "rank.gang == 1 and tasks.gang == 3 and to_rise.gang == 0")
    assert "The Old Rats: Lookout (2 of 2); falls at −2" in page(sheets(game.view()))


def test_a_starting_rank_is_not_given_twice():
    assert holds(carried_into(STORY, played("steal", "stop")), "rank.paper == 0")


def test_new_titles_leave_the_digest_alone():
    retitled = Table(make_scenario(STORY.replace("Runner", "Cub")))
    assert retitled.game.digest() == Table(make_scenario(STORY)).game.digest()


@pytest.mark.parametrize(
    ("settings", "condition"),
    [
        ({"rank.gang": "2"}, "rank.gang == 2 and tasks.gang == 3"),
        ({"tasks.gang": "5"}, "rank.gang == 2 and to_rise.gang == 1"),
        ({"safe.gang": "true", "rank.gang": "2"}, "safe.gang and rank.gang == 2"),
        ({"rank.paper": "0"}, "rank.paper == 0"),
        ({"fred.rank.gang": "1"}, "rank.gang == 0 and insider.id == 'fred'"),
    ],
)
def test_it_can_be_preset(settings, condition):
    scenario = make_scenario(STORY)
    state = first_state(scenario, ["danny", "fred"], 0)
    preset(state, scenario, settings, SHIPPED)
    assert holds(Game(scenario, state), condition)
