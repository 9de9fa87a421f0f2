"""Clues and the casebook in play. Observation: Danny and Fred 2, Mary 1, Anne 0."""

import pytest

from newsies_solo.gm.model.events import ActOpened, ClueShown
from newsies_solo.gm.mystery.incidents import CaseIncident
from newsies_solo.gm.reconcile import reconcile
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.scenario.loading.loader import load_folder
from newsies_solo.wording.casebook import casebook
from tests.samples import texts
from tests.support import Table, make_scenario, write_scenario

CASE = """
act = "one"
acts.one = { title = "One", start = "start" }
[clues]
mud = { title = "Mud", text = "It is [if answer.who == 'cook'] red. [else] gray." }
hair = { title = "Hair", text = "Long." }
[questions.who]
text = "Who?"
answer = ["cook", "judge"]
clues = ["mud", "hair"]
hints = "Look down."
conclusions = { cook = { label = "The cook" }, judge = { label = "The judge" } }
[scenes.start]
choices = [
{ id = "look", label = "L", find = "mud", search = SEARCH, success.find = "hair" },
{ id = "pry", label = "P", search = { skill = "observation", points = 3 }, success.money = 1 },
{ id = "glance", label = "G", search = { skill = "observation" }, success.money = 1 },
{ id = "test", label = "T", verify = "who" },
]
""".replace("SEARCH", '{ skill = "observation", points = 2 }')
COOK = {"answer/who": "1"}


def case_of(table):
    return table.state.progress["trial"].case


def conclude(table, *answers):
    return table.answer("casebook", *answers)


@pytest.mark.parametrize(("die", "found"), [("3", ["mud"]), ("4", ["mud", "hair"])])
def test_the_trail_clue_never_waits_on_the_die(play, die, found):
    table = play("rolled_clues", CASE, dice={"search/*": die}, changes={"danny": {"chits": 0}})
    assert table.option("start.look").odds.passing == 0.5
    assert case_of(table.answer("start.look")).clues == found


def test_the_best_rated_child_searches_and_a_chit_rerolls_once(play):
    table = play("rolled_clues", CASE, "anne danny", dice={"/first": "1", "/again": "4"})
    assert table.option("start.look").trial.who == "Danny"
    table.answer("start.look", "reroll")
    assert (case_of(table).clues, table.person("danny").chits) == (["mud", "hair"], 5)


def test_a_failed_search_cannot_be_rolled_again(play):
    table = play("rolled_clues", CASE, dice={"search/*": "1"}).answer("start.look", "keep")
    assert table.option("start.look").odds is None
    assert (table.answer("start.look").prompt.id, case_of(table).clues) == ("story:start", ["mud"])


def test_a_speciality_adds_one_and_cannot_be_a_skill_one_is_bad_at(play):
    table = play("rolled_clues specialities", CASE, "mary anne").answer("child:anne")
    assert "observation" not in table.offered
    table.answer("healing", "keep")
    assert case_of(table).specialities == {"mary": "observation", "anne": "healing"}
    assert table.option("start.look").odds.passing == 0.5


def test_points_are_spent_with_no_roll_and_run_out(play):
    table = play("spent_clues", CASE).answer("start.look", "spend", "start.glance")
    assert case_of(table).clues == ["mud", "hair"]
    assert "has not so many left" in table.lines()[-1]
    assert table.person("danny").cents == 180


def test_points_can_be_kept_and_spent_later(play):
    table = play("spent_clues", CASE).answer("start.look", "keep")
    assert case_of(table).clues == ["mud"]
    assert case_of(table.answer("start.look", "spend")).clues == ["mud", "hair"]


def test_friends_combine_points(play):
    table = play("spent_clues", CASE, "mary danny").answer("start.pry", "spend")
    assert case_of(table).points_spent == {"danny": {"observation": 2}, "mary": {"observation": 1}}


def test_a_speciality_takes_a_point_off_the_price_and_adds_none_to_the_pool(play):
    table = play("spent_clues specialities", CASE).answer("keep", "start.pry", "spend")
    assert table.game.view().case.points == (("observation", 0),)
    assert table.answer("start.glance").person("danny").cents == 182


def test_each_act_opens_and_refills_the_pools_once(tmp_path):
    onward = CASE.replace("choices = [", 'choices = [{ id = "on", label = "On", goto = "b" },')
    folder = write_scenario(tmp_path / "trial", f'house_rules = "spent_clues"\n{onward}')
    second = 'act = "two"\nacts.two = { title = "Two", start = "b" }\n'
    second += 'scenes.b.choices = { id = "back", label = "Back", goto = "start" }'
    (folder / "two.toml").write_text(second)
    table = Table(load_folder(folder)).answer("start.look", "spend")
    assert table.game.view().case.points == (("observation", 0),)
    assert table.answer("start.on").game.view().case.points == (("observation", 2),)
    table.answer("b.back", "start.glance", "spend", "start.on")
    assert table.game.view().case.points == (("observation", 1),)
    assert [one.title for one in table.of(ActOpened)] == ["One", "Two"]


@pytest.mark.parametrize(("die", "answer", "mud"), [("1", "cook", "red"), ("2", "judge", "gray")])
def test_the_answer_is_rolled_and_its_clues_follow_it(play, die, answer, mud):
    table = play("rolled_clues", CASE, dice={"answer/who": die}).answer("start.look")
    assert case_of(table).inquiries["who"].answer == answer
    assert table.of(ClueShown)[0] == ("Mud", f"It is {mud}.", True)


def test_a_right_conclusion_earns_its_chit_only_when_proved_and_only_once(play):
    table = conclude(play("rolled_clues", CASE, dice=COOK).answer("start.look"), "conclude:cook")
    assert table.person("danny").chits == 6
    assert table.answer("start.test", "start.test").person("danny").chits == 7
    assert "casebook" not in table.offered


def test_drawing_a_conclusion_says_nothing_of_whether_it_is_right(play):
    right, wrong = (
        conclude(play("rolled_clues", CASE, dice=COOK), f"conclude:{one}")
        for one in ("cook", "judge")
    )
    assert (right.lines(), right.prompt) == (wrong.lines(), wrong.prompt)
    assert right.game.view().case.questions[0].answer == ""


@pytest.mark.parametrize(
    "answers",
    [
        ("start.look", "casebook", "hint"),
        ("casebook",),
        ("start.look", "casebook", "conclude:judge", "start.test", "casebook"),
    ],
    ids=["hinted", "with no clue", "second try"],
)  # fmt: skip
def test_a_deduction_that_was_not_unaided_earns_nothing(play, answers):
    table = play("rolled_clues", CASE, dice=COOK).answer(*answers, "conclude:cook", "start.test")
    assert (case_of(table).inquiries["who"].proved, table.person("danny").chits) == (True, 6)


def test_a_wrong_conclusion_is_ruled_out(play):
    table = conclude(play("rolled_clues", CASE, dice=COOK), "conclude:judge").answer("start.test")
    assert any(getattr(one, "incident", None) is CaseIncident.RULED_OUT for one in table.latest)
    assert "No conclusion yet. Ruled out: The judge." in texts(casebook(table.game.view().case))
    assert conclude(table).option("conclude:judge").why_not == "ruled out"


def test_a_save_survives_the_loss_of_its_clues_and_conclusions(play):
    table = conclude(play("rolled_clues", CASE, dice=COOK).answer("start.look"), "conclude:cook")
    edited = CASE.replace("cook", "maid").replace("hair", "wig")
    reconcile(table.state, make_scenario(f'house_rules = "rolled_clues"\n{edited}'), SHIPPED)
    inquiry = case_of(table).inquiries["who"]
    assert (case_of(table).clues, inquiry.concluded) == (["mud"], "")
    assert inquiry.answer in ("maid", "judge")


@pytest.mark.parametrize(("answers", "told"), [('["cook", "judge"]', "The cook"), ('"cook"', "")])
def test_an_ending_gives_away_a_rolled_answer_but_not_a_fixed_one(play, answers, told):
    body = CASE.replace('["cook", "judge"]', answers).replace('verify = "who"', 'end = "done"')
    table = play("rolled_clues", body, dice=COOK).answer("start.test")
    assert table.game.view().case.questions[0].answer == told


def test_the_player_is_told_that_a_conclusion_is_hidden(play):
    body = CASE.replace('"The cook" }', '"The cook", when = "evidence.who > 0" }')
    table = conclude(play("rolled_clues", body))
    assert table.option("unthought").why_not
    assert conclude(table.answer("back", "start.look")).option("unthought") is None


def test_a_beat_that_asks_for_a_conclusion_verifies_it_afterward(play):
    table = play(
        "rolled_clues", CASE.replace('verify = "who"', 'verify = "who", ponder = "who"'), dice=COOK
    )
    assert case_of(table.answer("start.test", "conclude:cook")).inquiries["who"].proved


def test_a_frightened_pack_gets_the_trail_clue_and_is_told_why_no_more(play):
    body = CASE.replace("[scenes.start]", '[scenes.start]\ndread = "rat"')
    table = play("rolled_clues courage", body, dice={"dread/*": "1"}).answer("keep", "start.look")
    assert (case_of(table).clues, case_of(table).searches) == (["mud"], {})
    assert "nobody is fit" in table.lines()[-1]
