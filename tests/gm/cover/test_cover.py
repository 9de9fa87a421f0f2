from fractions import Fraction

import pytest

from newsies_solo.gm.game import Game, first_state, walked_out
from newsies_solo.gm.start_at import start_at
from newsies_solo.run.tips import tips_for
from newsies_solo.scenario.analysis.lint import check_folder
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.tui.play import masthead, sidebars
from newsies_solo.wording import clocks, pages
from newsies_solo.wording.options import details
from newsies_solo.wording.sheets import sheets
from tests.support import Table, make_scenario, write_scenario

STORY = """
house_rules = ["cover", "contacts"]
suspicion.limit = 3
covers.page = { name = "a hotel page", trade = "waiting" }
covers.sweep = { name = "a sweep", trade = "sweeping" }
contacts.sam = { name = "the bargee", swaps = "passage", favor = "a letter carried" }
deadlines.ball = { at = 1900-05-04 20:00:00, countdown = "The Ball", end = "done" }
deadlines.out = { when = "unmasked", text = "Out!" }
[scenes.start]
choices = [
    { id = "page", label = "P", cover = "page" },
    { id = "sweep", label = "S", cover = "sweep" },
    { id = "drop", label = "D", cover = "none" },
    { id = "keep", label = "K", keep_cover = true },
    { id = "calm", label = "C", suspicion = -5 },
    { id = "flue", label = "F", expert_task = { suspicion = 2, everyday_for = "sweep" }, \
      success.text = "Yes {roll.face} {roll.margin}.", failure.text = "No." },
    { id = "ask", label = "A", contact.seek = "sam", success.text = "Yes.", failure.text = "No." },
    { id = "boast", label = "B", suspicion = 1, toll = "a dime", one_die = 4, \
      success.text = "Yes.", failure.suspicion = 1 },
    { id = "own", label = "O", suspicion = 1, risk = "some suspicion" },
    { id = "repay", label = "R", repay = "sam" },
    { id = "end", label = "E", end = "done" },
]
"""
THREE_TRADES = {"a": "A", "b": "B", "c": "C"}


def play(*choices, dice=None, own_dice=False, **fields):
    """As a child with no chits, who is neither good nor bad at Sweet Tongue."""
    scenario = make_scenario(STORY)
    sheet = scenario.world.heroes["danny"].sheet.model_copy(update={"good_at": (), "bad_at": ()})
    changes = {"danny": {"chits": 0, "sheet": sheet} | fields}
    table = Table(scenario, dice=dice, changes=changes, own_dice=own_dice)
    return table.answer(*(f"start.{one}" for one in choices))


def texts(entries):
    return [one.text for one in entries]


def test_a_failed_task_raises_suspicion_as_the_menu_said():
    table = play("page", dice={"flue/*": "3"})
    option = table.option("start.flue")
    assert (option.odds.exactly_passing, option.risk) == (Fraction(1, 2), "Suspicion +2")
    table.answer("start.flue")
    assert table.lines(latest=True)[-2:] == ["Suspicion rises to 2 of 3.", "No."]
    assert table.option("start.flue").risk == "Suspicion +2, which ends the cover"
    assert table.answer("start.calm").lines(latest=True) == ["Suspicion falls to 0 of 3."]


def test_a_sure_rise_is_a_price_and_a_failures_is_a_risk_on_top_of_it():
    option = play("page", "own").option("start.boast")
    assert [span.text for span in details(option)][-2:] == [
        "price: Suspicion +1; a dime",
        "risk: Suspicion +1, which ends the cover",
    ]


def test_an_author_who_speaks_of_suspicion_has_said_it_already():
    option = play("page").option("start.own")
    assert (option.toll, option.risk) == ("", "some suspicion")


def test_the_clock_leaves_the_screen_with_the_cover():
    assert play("page", "own", "own", "own").game.view().suspicion is None


def test_everyday_work_needs_no_roll():
    table = play("sweep", dice={"flue/*": "1"})
    assert table.option("start.flue").odds is None
    assert table.answer("start.flue").story == ["Yes 0 0."]


def test_with_no_cover_a_task_fails_and_says_so_first():
    table = play(dice={"flue/*": "6"})
    assert "will fail" in table.option("start.flue").note
    assert table.answer("start.flue").story == ["No."]
    assert table.game.view().suspicion is None


def test_at_the_limit_the_cover_is_lost_and_teaches_nothing():
    table = play("page", "flue", "flue", "end", dice={"flue/*": "1"})
    assert "You are unmasked. The cover is gone." in table.lines()
    assert (table.story[-1], table.person("danny").trades) == ("Out!", {})


def test_a_new_cover_after_that_starts_the_clock_again():
    assert (
        play("page", "flue", "flue", "sweep", dice={"flue/*": "1"}).game.view().suspicion.now == 0
    )


@pytest.mark.parametrize(
    ("choices", "trades"),
    [
        ("page end", ["page"]),
        ("page drop end", []),
        ("page sweep end", ["sweep"]),
        ("page keep page keep sweep keep", ["page", "sweep"]),
    ],
)
def test_a_cover_kept_to_the_end_teaches_its_trade(choices, trades):
    assert list(play(*choices.split()).person("danny").trades) == trades


def test_a_trade_stays_on_the_sheet_in_a_life():
    city = SHIPPED.scenario("streets")
    life = Game(city, walked_out(play("page", "end").state, city), library=SHIPPED)
    assert "Trades learned: waiting" in texts(sheets(life.view()))


def test_with_three_trades_the_better_of_two_dice_counts():
    table = play("page", trades=dict(THREE_TRADES), own_dice=True)
    assert table.option("start.flue").odds.exactly_passing == Fraction(3, 4)
    assert table.answer("start.flue", "25").story == ["Yes 5 1."]
    assert table.answer("start.flue", "33").story[-1] == "No."


def test_a_chit_mends_a_task_before_anybody_notices():
    table = play("page", "flue", dice={"first": "1", "again": "4"}, chits=1).answer("reroll")
    assert (table.story, table.game.view().suspicion.now) == (["Yes 4 0."], 0)


def test_a_contact_takes_a_die_of_hours_and_is_remembered():
    table = play(dice={"search": "3", "first": "34"})
    assert table.option("start.ask").odds.exactly_passing == Fraction(21, 36)
    assert table.answer("start.ask").time == "13:00"
    notes = texts(pages.notebook(table.game.view()))
    assert "The bargee swaps passage. You owe a letter carried." in notes
    assert table.option("start.ask").odds
    assert table.answer("start.repay").option("start.ask").odds is None
    assert (table.answer("start.ask").time, table.story) == ("13:00", ["Yes.", "Yes."])


@pytest.mark.parametrize(("first", "suspicion"), [("page", 1), ("drop", 0)])
def test_the_wrong_people_hear_of_a_failure(first, suspicion):
    table = play(first, "ask", dice={"first": "33"})
    life = table.state.progress["trial"].double_life
    assert (life.overheard, life.contacts, life.suspicion) == (["sam"], [], suspicion)


def test_in_a_life_the_search_takes_days_in_which_the_pack_earns_and_eats():
    body = 'campaign = "start"\n' + STORY.replace("1900-05-04", "1901-05-04")
    table = Table(make_scenario(body), dice={"search": "3"}, changes={"danny": {"cents": 500}})
    assert "1 to 6 days" in table.option("start.ask").note
    table.answer("start.ask")
    assert (table.state.today.day, table.state.place) == (4, "cadened")
    assert table.person("danny").fed_on.day == 3


def test_the_clocks_are_in_plain_sight():
    view = play("page", "flue", dice={"flue/*": "1"}).game.view()
    assert clocks.in_words(view) == "Suspicion: 2 of 3. The Ball: 3 days."

    def rows(lines):
        return ["".join(piece.text for piece in line).strip() for line in lines]

    assert "Suspicion ●●○ 2 of 3 │ The Ball: 3 days" in rows(
        masthead.slim(view, 80, 2, goal_is_new=False)
    )
    column = rows(sidebars.goal_column(view, 24, new=False))
    assert column[:2] == ["Suspicion ●●○ 2 of 3", "The Ball: 3 days"]


def test_each_rule_is_explained_once():
    table, given = play("page"), ["story"]
    for _ in range(3):
        tips_for(table.events, table.prompt, given)
    assert given == ["story", "cover", "contact"]


def test_it_is_all_saved():
    table = Table(make_scenario(STORY), reloading=True)
    table.answer("start.page", "start.keep", "start.sweep", "start.ask")
    assert (table.game.view().contacts[0].owed, table.person("danny").trades["page"]) == (
        True,
        "waiting",
    )


def test_what_an_edit_removes_means_nothing_until_it_is_back():
    state = play("page", "ask", "flue", dice={"flue/*": "1"}).state
    bare = make_scenario('[scenes.start]\nchoices = { id = "end", label = "E", end = "done" }')
    view = Game(bare, state).view()
    assert (view.suspicion, view.contacts, view.members[0].figures.cover) == (None, (), "")
    assert Game(make_scenario(STORY), state).view().suspicion.now == 2


def test_an_author_can_preset_it():
    scenario = make_scenario(STORY)
    state = first_state(scenario, ["danny"], 1)
    settings = {"hero.cover": "page", "suspicion": "2", "hero.trade.sweep": "1", "contact.sam": "1"}
    start_at(state, scenario, None, settings, SHIPPED)
    view = Game(scenario, state).view()
    sheet = view.members[0].figures
    assert (sheet.cover, sheet.trades, view.suspicion.now) == ("a hotel page", ("sweeping",), 2)
    assert view.contacts[0].name == "the bargee"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"cover", "contacts"', '"contacts"', 'Add "cover" to `house_rules`'),
        ('"cover", "contacts"', '"cover"', 'Add "contacts" to `house_rules`'),
        ('cover = "page"', 'cover = "pag"', "Did you mean 'page'"),
        ('cover = "page"', 'text = "x"', "Nobody takes this cover."),
        ('"unmasked"', '"hour > 20"', "nothing in the story asks about it"),
        ('"unmasked"', '"suspicion > 3"', "runs from 0 to 3"),
        ('suspicion = 2, everyday_for = "sweep" },', "}, failure.suspicion = 1,", "adds 1 to"),
        ('suspicion = 2, everyday_for = "sweep" },', "}, suspicion = 1,", "before the roll"),
        ("at = 1900-05-04 20:00:00", 'when = "wet"', "needs an `at`"),
    ],
)
def test_check_names_the_likely_mistakes(tmp_path, old, new, said):
    body = STORY.replace(old, new, 1)
    found = check_folder(write_scenario(tmp_path / "trial", body), SHIPPED)
    assert any(said in str(one) for one in found.errors + found.warnings)
