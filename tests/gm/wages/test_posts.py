import pytest

from newsies_solo.gm.model.events import DaysPassed
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.scenario.analysis.lint import check_folder
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.wording.sheets import sheets
from tests.support import Table, make_scenario, write_scenario

STORY = """
house_rules = ["wages"]
[posts.page]
name = "a page"
base = 120
step = 12
skill = "swimming"
expert_after = 2
master_after = 3
[scenes.start]
choices = [
    { id = "hire", label = "H", hire = "page" },
    { id = "other", label = "O", hire = "messenger" },
    { id = "quit", label = "Q", hire = "none" },
    { id = "day", label = "D", work_days = 1 },
    { id = "week", label = "W", work_days = 7 },
    { id = "pay", label = "P", payday = true },
    { id = "teach", label = "T", mentor = true },
    { id = "say", label = "S", text = "{hero.proficiency} {hero.days_worked} {hero.time_served}" },
    { id = "end", label = "E", end = "done" },
]
"""


def play(choices, body=STORY, **on):
    """Every die is a 4, and Danny is neither good nor bad at the work."""
    table = Table(make_scenario(body), changes={"danny": {"cents": 0}}, **on)
    return table.answer(*(f"start.{one}" for one in choices.split()))


@pytest.mark.parametrize(
    ("choices", "cents"),
    [
        ("day pay", 0),
        ("hire day day", 0),
        ("hire day day pay pay", 52),
        ("hire week", 156),
        ("hire week pay", 156 + 26),
        ("hire day quit", 26),
        ("hire day other", 26),
        ("hire day end", 26),
        ("hire teach day day pay", 56),
    ],
)
def test_days_are_paid_on_payday(choices, cents):
    assert play(choices).person("danny").cents == cents


def test_the_ledger_gives_the_reason():
    assert "Money, wages for 2 days as a page: you +52¢" in play("hire day day pay").lines()


def test_the_player_may_roll_the_die():
    assert play("hire week", own_dice=True).answer("6").person("danny").cents == 180


@pytest.mark.parametrize(
    ("choices", "said"),
    [
        ("hire day day", "learner 2 yes"),
        ("hire teach day", "learner 1 no"),
        ("hire teach day day", "expert 2 no"),
        ("hire teach teach week", "expert 7 yes"),
        ("hire week teach teach", "master 7 no"),
        ("hire teach day day quit hire", "expert 2 no"),
    ],
)
def test_each_promotion_takes_time_served_and_a_teacher(choices, said):
    assert play(f"{choices} say", reloading=True).story == [said]


def test_the_sheet_has_the_terms():
    assert (
        "Post: a page; a learner, at $1.20 to $1.80 a week; owed for 1 day; "
        "promotion takes 1 more day and a teacher"
    ) in [one.text for one in sheets(play("hire day").game.view())]


@pytest.mark.parametrize(
    ("choices", "post"),
    [
        ("hire", ""),
        ("other hire", "messenger"),
        ("other hire quit", "messenger"),
        ("hire other", "messenger"),
        ("other quit", ""),
    ],
)
def test_a_storys_own_post_ends_with_it(choices, post):
    assert play(f"{choices} end").person("danny").post == post


def test_a_routine_pays_by_the_week_and_tells_of_a_promotion():
    life = f"""campaign = "start"\n{STORY[:-2]}{{ id = "live", label = "L", call = "days" }}]
    [scenes.days]
    service = "routine"
    back = true
    """
    table = Table(make_scenario(life, at="1900-05-01 06:00:00"))
    table.answer("start.hire", "start.teach", "start.live", "week")
    assert dict(table.of(DaysPassed)[-1].money)[MoneyReason.WAGES] == 168
    assert "You are promoted to an expert, at $1.32 to $1.92 a week." in table.lines()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('["wages"]', "[]", 'Add "wages" to `house_rules`'),
        ("master_after = 3", "master_after = 1", "cannot be less than `expert_after`"),
        ('hire = "page"', 'hire = "none"', "Nobody is hired for this post."),
        ("work_days", "minutes", "never pays"),
        ("mentor = true", "minutes = 1", "nobody can rise"),
    ],
)
def test_check_names_the_likely_mistakes(tmp_path, old, new, said):
    found = check_folder(write_scenario(tmp_path / "trial", STORY.replace(old, new)), SHIPPED)
    assert any(said in str(one) for one in found.errors + found.warnings)
