"""The mystery's keys, against their lines in the reference, with the pack together and split.

Observation: Danny and Fred 2, Mary 1, Anne 0. Mary and Anne are under 13.
"""

import pytest

from newsies_solo.gm.model.events import ClueShown, DieRolled
from newsies_solo.gm.mystery.incidents import CaseIncident

BODY = """
[cast.porter]
name = "the porter"
[secrets]
naps = { about = "porter", kind = "something_to_hide", text = "He naps." }
[clues]
note = { title = "Note", text = "Somebody ate it." }
mud = { title = "Mud", text = "Red." }
soot = { title = "Soot", text = "Black." }
fish = { title = "Fish", text = "Smoked." }
[questions.who]
text = "Who?"
when = "'note' in clues"
answer = "cook"
premises = "note"
clues = "mud"
red_herrings = "fish"
hints = ["Look down.", "Look in the kitchen."]
conclusions.cook = { label = "The cook", text = "She has the opportunity." }
conclusions.judge = { label = "The judge" }
[scenes.start]
choices = [
{ id = "split", label = "S", only = "mary" },
{ id = "regroup", label = "R", regroup = true },
{ id = "find", label = "F", find = ["soot", "fish", "mud", "note"], learn = "naps" },
{ id = "tip", label = "T", sway.porter = -1 },
{ id = "look", label = "L", search = { skill = "observation", points = 2 }, success.money = 1 },
{ id = "peer", label = "P", search = { skill = "observation", who = "anne" }, success.money = 1 },
{ id = "press", label = "W", wills = { against = "porter" }, success.money = 1 },
{ id = "beg", label = "B", wills = { against = "porter", who = "anne" }, success.money = 1 },
{ id = "think", label = "H", ponder = "who" },
{ id = "test", label = "V", verify = "who" },
{ id = "down", label = "D", goto = "crypt" },
]
[scenes.crypt]
dread = "ghost"
choices = [
{ id = "leave_anne", label = "L", part = "anne" },
{ id = "comfort", label = "C", when = "anyone_frightened", minutes = 1 },
{ id = "regroup", label = "R", regroup = true, goto = "crypt" },
]
"""
OTHERS = "courage dispositions secrets battles_of_wills"
TOGETHER, SPLIT = (), ("start.split",)
EITHER_WAY = pytest.mark.parametrize("way", [TOGETHER, SPLIT], ids=["together", "split"])


@pytest.fixture
def pack(play):
    def start(way, clues="rolled_clues", **keys):
        return play(f"{clues} {OTHERS}", BODY, "danny mary anne", **keys).answer(*way)

    return start


@EITHER_WAY
def test_what_any_of_them_finds_out_the_whole_pack_keeps(pack, way):
    case = pack(way).answer("start.find", "start.tip", "start.regroup").game.view().case
    assert (len(case.clues), len(case.secrets), case.dispositions) == (4, 1, (("the porter", 4),))


@EITHER_WAY
def test_a_question_lays_out_its_premises_clues_and_red_herrings_and_nothing_else(pack, way):
    table = pack(way)
    assert (table.game.view().case.questions, "casebook" in table.offered) == ((), False)
    table.answer("start.find").answer("start.think")
    shown = [one.title for one in table.latest if isinstance(one, ClueShown)]
    assert shown == ["Note", "Fish", "Mud"]
    assert "Look in the kitchen." in table.answer("hint").answer("hint").lines(latest=True)[-1]
    assert "hint" not in table.offered
    assert table.answer("conclude:cook").story[-1] == "She has the opportunity."


@pytest.mark.parametrize(("way", "chits"), [(TOGETHER, [1, 0, 0]), (SPLIT, [0, 1, 0])])
def test_a_deductions_chit_goes_to_whoever_leads(pack, way, chits):
    table = pack(way, changes={name: {"chits": 0} for name in ("danny", "mary", "anne")})
    table.answer("start.find", "start.think", "conclude:cook", "start.test")
    assert [child.chits for child in table.state.pack] == chits


@pytest.mark.parametrize(("way", "sixths"), [(TOGETHER, 3), (SPLIT, 2)])
def test_the_ablest_child_who_is_here_searches(pack, way, sixths):
    assert pack(way).option("start.look").odds.passing == pytest.approx(sixths / 6)


def test_only_those_who_fit_and_are_here_may_search_or_battle(pack):
    together, split = pack(TOGETHER), pack(SPLIT)
    assert [together.option(f"start.{one}").trial.who for one in ("peer", "beg")] == ["Anne"] * 2
    assert (split.option("start.peer").odds, "start.beg" in split.offered) == (None, False)
    assert split.answer("start.press", "awareness").state.actor == "mary"


def test_an_absent_friends_points_cannot_be_spent(pack):
    table = pack(SPLIT, "spent_clues").answer("start.look")
    assert "has not so many left" in table.lines()[-1]
    assert table.answer("start.regroup", "start.look").prompt.id == "points"


def test_only_those_who_are_there_meet_the_dreadful_thing_and_the_rest_when_they_do(pack):
    table = pack(SPLIT).answer("start.down")
    assert [one.throw.who.name for one in table.of(DieRolled)] == ["Mary"]
    table.answer("crypt.regroup")
    assert sorted(one.throw.who.name for one in table.of(DieRolled)) == ["Anne", "Danny", "Mary"]


def test_a_frightened_child_who_is_left_behind_is_not_in_the_scene(pack):
    table = pack(TOGETHER, dice={"ghost/anne/first": "1"}).answer("start.down", "keep")
    assert (table.happened(CaseIncident.FRIGHTENED), "crypt.comfort" in table.offered) == (
        ["Anne"],
        True,
    )
    assert "crypt.comfort" not in table.answer("crypt.leave_anne").offered
