from newsies_solo.gm.reconcile import reconcile
from newsies_solo.run.so_far import Telling
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.wording.narrator import narrate
from newsies_solo.wording.sheets import sheets
from tests.support import Table, make_scenario

STORY = """
[variables]
alarm = 0
seen = false

[person_variables]
fear = 1
nick = ""

[roles]
shakiest = "fear > 4"

[cast.greta]
name = "Greta"

[sheet]
alarm = { label = "Alarm", when = "seen" }
seen = { label = "Seen" }
fear = { label = "Fear", text = "[if fear > 1] {fear} of 6" }

[scenes.start]
choices = [
  { id = "all", label = "All", text = "Boo.", to = "pack", add = { fear = "1d" } },
  { id = "own", label = "Own", add = { fear = 2 }, set = { nick = "Old {name}" } },
  { id = "greta", label = "Greta", join = "greta", to = "greta", set = { fear = "fear + 2" } },
  { id = "billy", label = "Billy", to = "billy", set = { fear = 9 } },
  { id = "ring", label = "Ring", text = "Clang.", set = { seen = true, alarm = 3 } },
  { id = "tell", label = "Tell", text = "{hero.fear} {mary.fear} {greta.fear} {billy.fear}" },
  { id = "who", label = "Who", text = "[if shakiest] {shakiest.name} [else] {actor.nick}" },
]
"""
DICE = {"danny.fear/1": "2", "mary.fear/1": "5"}


def played(*choices):
    table = Table(make_scenario(STORY), "danny mary", dice=DICE, reloading=True)
    return table.answer(*(f"start.{one}" for one in choices))


def shown(view):
    labels = ("Alarm", "Seen", "Fear")
    return [line.text for line in sheets(view) if line.text.startswith(labels)]


def test_each_has_their_own_and_rolls_their_own_dice():
    table = played("all", "greta", "billy", "tell", "who")
    assert table.story[1:] == ["3 6 3 1", "Mary"]


def test_with_no_to_it_falls_on_the_actor():
    assert played("own", "tell", "who").story == ["3 1 1 1", "Old Danny"]


def test_the_sheet_shows_only_what_the_story_has_revealed():
    table = played()
    assert shown(table.game.view()) == ["Seen: no"]
    table.answer("start.ring", "start.own", "start.greta")
    assert shown(table.game.view()) == ["Alarm: 3", "Seen: yes", "Fear: 3 of 6", "Fear: 3 of 6"]


def test_the_sheet_waits_for_the_passage_to_be_read():
    table = played()
    before = table.game.view()
    told = narrate(table.answer("start.ring", "start.all").latest)
    telling, after = Telling(before, told), table.game.view()
    assert shown(telling.so_far(after, len(told)).view) == ["Seen: no"]
    assert len(shown(telling.so_far(after, 0).view)) == 4


def test_an_edit_sets_them_aside_and_another_brings_them_back():
    state = played("all").state
    edited = make_scenario('[variables]\nfear = 0\n[scenes.start]\ngoto = "rest"')
    gone = reconcile(state, edited, SHIPPED).set_aside
    assert {("danny.fear", 3), ("mary.fear", 6)} <= {(one.name, one.value) for one in gone}
    assert state.progress["trial"].variables == {}
    reconcile(state, make_scenario(STORY), SHIPPED)
    assert state.progress["trial"].variables == {"danny.fear": 3, "mary.fear": 6}
