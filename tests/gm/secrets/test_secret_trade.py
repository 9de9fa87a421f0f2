"""Informers, blackmail, exposure and threats, as a player meets them."""

import re

import pytest

from newsies_solo.gm.game import Game, first_state, walked_out
from newsies_solo.gm.start_at import start_at
from newsies_solo.playtest.careful import CarefulBot
from newsies_solo.playtest.playthrough import play_through
from newsies_solo.run.tips import tips_for
from newsies_solo.scenario.analysis.lint import check_folder
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.scenario.loading.loader import load_folder
from newsies_solo.wording.casebook import casebook
from newsies_solo.wording.sheets import sheets
from tests.samples import ROOT, cli, texts, write
from tests.support import Table, make_scenario, write_scenario

RULES = 'house_rules = ["secrets", "trade_in_secrets", "blackmail"]'
STORY = f"""{RULES}
[variables]
met = false
[routes]
ruin = ["start.shop", "start.ruin", "start.go"]
[cast]
pry = {{ name = "Mrs. Pry" }}
grice = {{ name = "Mr. Grice", secrets_to_expose = 2 }}
veil = {{ name = "Mr. Veil", note = "[if met] Listens at doors." }}
[secrets]
books = {{ about = "grice", kind = "own_trade", text = "Grice fences.", nameless = "One fences." }}
dogs = {{ about = "grice", kind = "phobia", text = "Grice fears dogs." }}
spy = {{ about = "grice", kind = "goal", text = "Grice spies.", when = "met" }}
limp = {{ about = "veil", kind = "fear", text = "Veil limps.", nameless = "One limps." }}
[deadlines.names]
held_by = "grice"
hours = 2
label = "Name the lodgers"
text = "All have heard of {{actor.secret_about}}."
[scenes.shop]
informer = {{ who = "pry", limit = 3 }}
back = true
[scenes.start]
choices = [
{{ id = "shop", label = "S", call = "shop" }},
{{ id = "meet", label = "M", set.met = true }},
{{ id = "learn", label = "L", learn = ["books", "dogs", "spy"] }},
{{ id = "lean", label = "B", blackmail.against = "grice" }},
{{ id = "fence", label = "F", blackmail = {{ against = "grice", using = "books" }} }},
{{ id = "ruin", label = "R", expose = "grice" }},
{{ id = "hear", label = "H", threaten = "names" }},
{{ id = "obey", label = "O", comply = "names" }},
{{ id = "defy", label = "D", defy = "names" }},
{{ id = "own", label = "U", own_up = true }},
{{ id = "wait", label = "W", minutes = 180 }},
{{ id = "ask", label = "A", text = "[if threat.names] {{threat.names}} [else] none" }},
{{ id = "go", label = "G", goto = "rest" }},
]
"""


@pytest.fixture(params=[False, True], ids=["straight", "reloaded"])
def table(request):
    return Table(make_scenario(STORY), "anne", reloading=request.param)


def book(table):
    view = table.game.view()
    return texts(casebook(view.case, view.secrets))


def spent(table):
    return 10 - table.person("anne").chits


def threat(table):
    return table.answer("start.ask").story[-1]


def test_a_nameless_secret_hides_its_owner_and_is_no_hold_until_that_is_bought(table):
    table.answer("start.shop", "nameless", "back")
    assert spent(table) == 1
    assert "One fences." in book(table)
    assert "Grice" not in book(table) + " ".join(table.lines())
    assert table.option("start.lean").why_not == "it takes a secret of Mr. Grice's"
    table.answer("start.shop", "whose:1", "back")
    assert spent(table) == 2
    assert "One fences." not in book(table)
    assert "start.lean" in table.offered


@pytest.mark.parametrize(
    ("answers", "price", "text"),
    [
        (["named"], 2, "Grice fences."),
        (["about:grice", "any"], 2, "Grice fences."),
        (["about:grice", "kind:phobia"], 3, "Grice fears dogs."),
        (["nameless", "about:grice", "kind:own_trade"], 2, "Grice fences."),
    ],
)
def test_the_prices(answers, price, text):
    table = Table(make_scenario(STORY), "anne").answer("start.shop", *answers)
    assert (spent(table), text in book(table)) == (price, True)


def test_asking_for_what_does_not_exist_costs_a_question_and_no_chit(table):
    table.answer("start.shop", "about:grice", "kind:goal")
    assert spent(table) == 0
    assert "may ask 2 more questions" in table.prompt.question
    assert table.answer("about:grice").option("kind:goal").why_not == "you have asked"
    table.answer("back", "back", "start.meet", "start.shop", "about:grice", "kind:goal")
    assert "Grice spies." in book(table)


def test_the_same_kinds_are_offered_of_everybody(table):
    of_grice = table.answer("start.meet", "start.shop", "nameless", "about:grice").offered
    assert table.answer("back", "about:veil").offered == of_grice


def test_a_stranger_is_neither_named_nor_sold(table):
    assert not table.answer("start.shop").option("about:veil")
    assert table.answer("named", "named").option("nameless").why_not
    assert "Veil" not in book(table) + " ".join(table.lines())
    assert table.answer("back", "start.meet", "start.shop").option("about:veil")


def test_the_visit_ends_at_its_limit(table):
    table.answer("start.meet", "start.shop", "named", "named", "named")
    assert table.lines()[-1] == "Mrs. Pry will hear no more questions this time."
    assert table.scene == "start"


def test_without_chits_nothing_is_bought_or_pressed():
    table = Table(make_scenario(STORY), "anne", changes={"anne": {"chits": 0}})
    assert "gives no credit" in table.answer("start.shop").lines()[-1]
    assert table.answer("start.learn").option("start.lean").why_not == "it takes 1 chit"


def test_the_draw_differs_between_runs_but_not_between_ways_of_asking():
    def first(seed, *answers):
        table = Table(make_scenario(STORY), "anne", seed=seed).answer("start.shop", *answers)
        return table.state.progress["trial"].case.secrets[0]

    drawn = [first(seed, "named") for seed in range(8)]
    assert set(drawn) == {"books", "dogs"}
    assert drawn == [first(seed, "about:grice", "any") for seed in range(8)]


def test_blackmail_uses_up_a_secret_and_sets_an_exposure_back(table):
    assert table.answer("start.learn").option("start.lean").chits == 1
    assert "enough to expose" in book(table)
    table.answer("start.lean")
    assert "Grice fears dogs. Spent." in book(table)
    assert table.option("start.ruin").why_not.endswith("2 secrets of Mr. Grice's, and you hold 1")
    table.answer("start.fence")
    assert spent(table) == 2
    assert "used every secret" in table.option("start.lean").why_not


def test_exposure_puts_them_out_of_the_story_with_their_threat(table):
    table.answer("start.learn", "start.hear", "start.ruin", "start.wait")
    assert (spent(table), threat(table)) == (2, "lifted")
    assert table.person("grice").gone
    assert table.option("start.lean").why_not == "they are out of the story"
    assert not table.person("anne").secret_out


def test_a_task_is_in_sight_once_set_and_pays_once(table):
    assert table.answer("start.wait").game.view().deadlines == ()
    table.answer("start.hear")
    ((label, at),) = table.game.view().deadlines
    assert (label, at.hour) == ("Name the lodgers", 15)
    assert "Known to Mr. Grice" in book(table)
    assert "Name the lodgers, by Tuesday" in book(table)
    table.answer("start.obey", "start.obey", "start.hear", "start.wait")
    assert (spent(table), threat(table), table.game.view().deadlines) == (-1, "done", ())


@pytest.mark.parametrize(
    ("answer", "state", "beats"),
    [("start.defy", "refused", 1), ("start.wait", "failed", 1), ("start.own", "lifted", 0)],
)
def test_the_secret_comes_out(table, answer, state, beats):
    table.answer("start.hear", answer, "start.obey", "start.wait")
    assert table.story.count("All have heard of the orphanage.") == beats
    assert (threat(table), spent(table)) == (state, 0)
    assert "It is out." in book(table)


def test_free_time_ends_when_a_task_falls_due():
    free = '[scenes.rest_day]\nthreaten = "names"\nfree_time.until = "19:00"\ngoto = "rest"\n'
    table = Table(make_scenario(STORY.replace('goto = "rest"', 'goto = "rest_day"') + free), "anne")
    assert table.answer("start.go").state.free_until.hour == 12


def test_a_secret_is_quoted_in_every_shape():
    shapes = "{Hero.secret}|{fred.secret}|{fred.secret_to_face}|{fred.secret_confessed}"
    body = f'{RULES}\n[scenes.start]\ntext = "{shapes}|{{hero.secret_told}}"\ngoto = "rest"'
    told = Table(make_scenario(body), "anne fred").story[0].split("|")
    assert [" ".join(one.split()[:4]) for one in told] == [
        "You ran away from",
        "Fred once lost his",
        "you once lost your",
        "I once lost my",
        "Anne ran away from",
    ]


def test_secrets_go_into_a_life_and_serve_a_later_story():
    table = Table(make_scenario(STORY), "anne")
    table.answer("start.learn", "start.lean", "start.own", "start.go", "rest.stop")
    city = SHIPPED.scenario(SHIPPED.city)
    written = texts(sheets(Game(city, walked_out(table.state, city), library=SHIPPED).view()))
    assert "Mr. Grice (phobia): Grice fears dogs. Spent." in written
    assert "It is out." in written
    kept = {"secrets_learned": table.person("anne").secrets_learned, "secret_out": True}
    later = Table(make_scenario(STORY), "anne", changes={"anne": kept})
    assert "1 secret in hand" in book(later)
    assert threat(later.answer("start.hear")) == "lifted"


def test_each_rule_explains_itself():
    table, given = Table(make_scenario(STORY), "anne"), []
    for answer in ("start.shop", "back", "start.hear", "start.learn", "start.ask"):
        tips_for(table.answer(answer).latest, table.prompt, given)
    assert given == ["informer", "threat", "blackmail", "exposure"]


def test_an_author_can_preset_a_threat():
    scenario = make_scenario(STORY)
    state = first_state(scenario, ["anne"], 0)
    start_at(state, scenario, None, {"threat.names": "true", "overheard.books": "true"}, SHIPPED)
    view = Game(scenario, state, library=SHIPPED).view()
    assert [label for label, _ in view.deadlines] == ["Name the lodgers"]
    assert view.secrets.overheard == ("One fences.",)


def test_the_careful_bot_buys_what_its_route_needs():
    scenario = make_scenario(STORY)
    game, bot = Game.start(scenario, ["anne"], seed=1, library=SHIPPED), CarefulBot(scenario)
    while game.prompt:
        game.answer(bot.answer(game, game.prompt))
    assert game.state.progress["trial"].case.exposed == ["grice"]
    assert game.state.totals.chits_spent == 6


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (', "blackmail"]', "]", '`expose` needs a house rule. Add "blackmail"'),
        ('text = "All have heard of {actor.secret_about}."', "", "must answer for a secret"),
        ("hours = 2", "", "either `at` or `hours`"),
        ('comply = "names"', 'text = "No."', "sure to fail"),
        ('"One fences."', '"Grice is a fence."', "gives away whose"),
        ("secrets_to_expose = 2", "secrets_to_expose = 4", "it takes 4 secrets"),
        ('using = "books"', 'using = "limp"', "is not about 'grice'"),
        ('expose = "grice"', 'expose = "grice", one_die = 4', "need no roll"),
        ("limit = 3", 'stock = "books"', "hides nothing"),
        ("limit = 3", 'stock = "bokos"', "'books'"),
    ],
)
def test_check_names_the_likely_mistakes(tmp_path, old, new, said):
    found = check_folder(write_scenario(tmp_path / "trial", STORY.replace(old, new)), SHIPPED)
    assert said in " ".join(one.message for one in found.errors + found.warnings)


def test_check_finds_no_fault_in_a_sound_story(tmp_path):
    found = check_folder(write_scenario(tmp_path / "trial", STORY), SHIPPED)
    assert found.errors + found.warnings == []


def test_the_example_in_the_manual_is_sound_and_can_be_won(tmp_path):
    page = (ROOT / "docs/house-rules/secrets.md").read_text("utf-8")
    head = 'format = 1\ntitle = "T"\nstart = { scene = "office", at = 1900-05-01 08:00:00 }\n'
    folder = write(tmp_path / "rent", head + "\n".join(re.findall(r"(?s)```toml\n(.*?)```", page)))
    assert cli("check", folder, "--strict").status == 0
    assert play_through(CarefulBot(load_folder(folder)), "mary", 1).won
