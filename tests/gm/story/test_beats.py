"""Beats, as docs/scenario-format.md promises them."""

import pytest

from newsies_solo.gm.model.events import ActOpened, GoalSet
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.prompts import Refused
from newsies_solo.gm.model.story_error import StoryError
from newsies_solo.rules.harm import HealthState, Injury
from tests.support import Table, make_scenario


def scene(keys, rest=""):
    return f'[scenes.start]\ngoto = "rest"\n{keys}\n{rest}\n'


def test_a_beat_runs_text_time_effects_also_check_and_branches_in_that_order(play):
    table = play("""
        [variables]
        n = 0
        [scenes.start]
        text = "text {time} {n}"
        minutes = 10
        add = { n = 1 }
        also = [{ text = "also {time} {n}", add = { n = 1 } }, { when = "n == 9", text = "no" }]
        check = { skill = "athletics" }
        success = { text = "outcome {n}", add = { n = 1 } }
        branches = [
            { when = "n == 2", text = "no" }, { when = "n == 3", text = "branch" }, { text = "no" },
        ]
        goto = "rest"
    """)
    assert table.story == ["text 10:00 am 0", "also 10:10 am 1", "outcome 2", "branch"]
    assert table.scene == "rest"


def test_an_outcome_that_moves_the_story_overrules_the_beat(play):
    table = play(scene('check = { skill = "athletics" }\nsuccess = { end = "done" }'))
    assert table.game.won
    assert table.prompt is None
    with pytest.raises(Refused):
        table.answer("rest.stop")


def test_place_join_and_rename_come_before_the_text(play):
    keys = 'text = "{pip} at {place}. [if pip] With us."\nplace = "attic"\njoin = "pip"'
    rest = """rename = { pip = "Philip" }
        [cast.pip]
        name = "Pip"
        [places.attic]
        name = "the attic"
        district = "cadened"
    """
    assert play(scene(keys, rest)).story == ["Philip at the attic. With us."]


def test_a_choice_comes_back_to_its_menu_and_only_goto_repeats_the_scene(play):
    table = play("""
        [scenes.start]
        text = "visit {visits}"
        money = 1
        choices = [
            { id = "look", label = "Look", once = true },
            { id = "again", label = "Again", goto = "start" },
            { id = "hidden", label = "No", when = "'start.look' in chosen" },
        ]
    """)
    assert table.offered == ["start.look", "start.again"]
    table.answer("start.look")
    assert table.offered == ["start.again", "start.hidden"]
    assert (table.story, table.person("danny").cents) == (["visit 1"], 181)
    table.answer("start.again")
    assert (table.story, table.person("danny").cents) == (["visit 1", "visit 2"], 182)


def test_closed_choices_say_why_and_a_wrong_answer_changes_nothing(play):
    table = play(
        """
        [scenes.start]
        shared = "always"
        choices = [
            { id = "key", label = "A", needs = "'rope' in items", closed = "no rope" },
            { id = "dear", label = "B", cost = 400 },
            { id = "anne", label = "C", check = { skill = "crafts", who = "anne" } },
        ]
        [[shared.always]]
        id = "pie"
        label = "Pies"
        cost = 4
        cost_each = 3
        """,
        "danny mary",
    )
    reasons = [option.why_not for option in table.prompt.options[:3]]
    assert reasons == ["no rope", "you are 10¢ short between you both", "nobody here can"]
    digest = table.game.digest()
    for answer in ("start.key", "nonsense", ""):
        with pytest.raises(Refused):
            table.answer(answer)
    assert table.game.digest() == digest
    table.answer("always.pie")
    assert [child.cents for child in table.state.pack] == [175, 205]


def test_call_comes_back_to_the_menu_or_the_goto(play):
    table = play("""
        [scenes.start]
        text = "start"
        choices = [
            { id = "menu", label = "A", call = "aside" },
            { id = "on", label = "B", call = "aside", goto = "rest" },
        ]
        [scenes.aside]
        text = "aside"
        goto = "further"
        [scenes.further]
        choices = { id = "back", label = "Back", back = true }
    """)
    assert table.answer("start.menu", "further.back").scene == "start"
    assert table.answer("start.on", "further.back").scene == "rest"
    assert table.story == ["start", "aside", "aside"]
    assert len(table.state.stack) == 1


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ("back = true", "no scene called it"),
        ('call = "start"', "deep"),
        ('choices = { id = "a", label = "A", cost = 9999 }', "no way on"),
    ],
)
def test_a_story_that_cannot_go_on_says_so(play, keys, complaint):
    with pytest.raises(StoryError, match=complaint):
        play(f"[scenes.start]\n{keys}")


@pytest.mark.parametrize(
    ("keys", "clock"),
    [
        ('until = "12:30"', "05-01 12:30"),
        ('until = "9:00"', "05-01 10:00"),
        ("until = 1900-05-02 06:00:00", "05-02 06:00"),
        ('minutes = 90\nuntil = "11:00"', "05-01 11:30"),
    ],
)
def test_until_never_turns_the_clock_back(play, keys, clock):
    assert f"{play(scene(keys)).state.clock:%m-%d %H:%M}" == clock


@pytest.mark.parametrize(
    ("keys", "purses"),
    [
        ("money = 30", [190, 220, 200]),
        ('money = 30\nto = "hero"', [210, 210, 190]),
        ('money = 30\nto = "friends"', [180, 225, 205]),
        ('money = 30\nto = "fred"', [180, 210, 220]),
        ('money = 30\nto = "billy"', [180, 210, 190]),
        ("money = -570", [0, 10, 0]),
        ("money = -9000", [0, 0, 0]),
    ],
)
def test_money_is_the_packs_unless_it_is_somebodys(play, keys, purses):
    assert [child.cents for child in play(scene(keys), "danny mary fred").state.pack] == purses


def test_things_clothes_meals_and_sponsors(play):
    keys = 'take = "hammer"\ngive = "rope"\nclothes = "A"\nsponsor = true\nmeal = true'
    danny, fred = play(scene(keys), "danny fred").state.pack
    assert ("rope" in danny.items, "hammer" in fred.items) == (True, False)
    assert (danny.clothes, fred.clothes) == ("A", "C")
    assert (danny.sponsored, fred.sponsored) == (True, False)
    assert danny.fed_on == fred.fed_on is not None


def test_acts_and_goals_are_announced_once(play):
    table = play("""
        act = "one"
        [acts.one]
        title = "Act One"
        start = "start"
        [scenes.start]
        goal = "Get home."
        choices = { id = "again", label = "Again", goto = "start" }
    """).answer("start.again")
    assert table.of(ActOpened) == [ActOpened("one", "Act One")]
    assert table.of(GoalSet) == [GoalSet("Get home.")]
    assert (table.game.view().act, table.game.view().goal) == ("Act One", "Get home.")


@pytest.mark.parametrize("undoing", ['recover = "rufus"', 'recover = "all"', 'arrest = "rufus"'])
def test_a_robbery_is_remembered_and_can_be_undone(play, undoing):
    table = play(f"""
        [cast.rufus]
        name = "Rufus"
        [scenes.start]
        give = "pendant"
        rob = ["money", "shoes", "coat", "valuables"]
        by = "rufus"
        also = {{ text = "[if rufus.has_loot and hero.lost_shoes and anyone_robbed] {{stolen}}" }}
        choices = {{ id = "undo", label = "Undo", {undoing} }}
    """)
    danny = table.person("danny")
    assert table.story == ["$1.80, a pair of shoes, a coat and a pendant"]
    assert (danny.cents, danny.clothes, "pendant" in danny.items) == (0, "E", False)
    danny = table.answer("start.undo").person("danny")
    assert (danny.cents, danny.clothes, "pendant" in danny.items) == (180, "B", True)
    assert "pendant" not in table.person("rufus").items


SPLIT = """
    [scenes.start]
    choices = [
        { id = "only", label = "A", only = "mary" },
        { id = "part", label = "B", part = "hero" },
        { id = "all", label = "C", part = "pack" },
        { id = "regroup", label = "D", regroup = true },
        { id = "sleep", label = "E", make = "asleep" },
        { id = "wake", label = "F", make = "awake", to = "pack" },
        { id = "hour", label = "G", minutes = 60 },
        { id = "who", label = "H", text = "{pack}" },
    ]
"""


@pytest.mark.parametrize(
    ("answers", "lead", "pack"),
    [
        (["only"], "mary", "you"),
        (["part"], "mary", "you and Fred"),
        (["all"], "danny", "you, Mary and Fred"),
        (["only", "regroup"], "danny", "you, Mary and Fred"),
        (["sleep"], "mary", "you and Fred"),
        (["sleep", "wake"], "danny", "you, Mary and Fred"),
        (["sleep", "hour"], "danny", "you, Mary and Fred"),
        (["only", "sleep"], "danny", "you and Fred"),
    ],
)
def test_the_lead_passes_to_a_friend_and_returns(play, answers, lead, pack):
    table = play(SPLIT, "danny mary fred").answer(*(f"start.{one}" for one in [*answers, "who"]))
    assert (table.state.lead, table.story) == (lead, [pack])


def test_a_pack_that_is_all_asleep_sleeps_it_off(play):
    table = play(SPLIT).answer("start.sleep")
    assert (table.time, table.happened(StoryIncident.WOKE)) == ("11:00", ["Danny"])


@pytest.mark.parametrize(
    ("head", "ending"), [("", "out_of_action"), ('out_of_action = "rest"', None)]
)
def test_a_pack_with_nobody_left_is_out_of_action(play, head, ending):
    body = f'{head}\n[scenes.start]\nchoices = {{ id = "a", label = "A" }}'
    table = play(body, changes={"danny": {"condition": HealthState(injury=Injury.GRAVE)}})
    assert (table.game.ending, table.game.won) == (ending, False)
    assert table.scene == ("rest" if head else "start")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("{Hero climbs} and {friend climbs}", "You climb and Danny climbs"),
        ("{reader} {whistler} {friends}", "Danny you Danny and Billy"),
        ("[if mary] a [elif mary.here and danny and not fred] b [else] c", "b"),
        ("{money} {billy.cents} {pack_size} {hero.age}", "$3.90 0¢ 3 12"),
        (
            "{weekday} {day} {clock} {season} {weather} {district}",
            "Tuesday 1 1000 spring warm Cadened",
        ),
        ("[if billy.ragged and danny.well_dressed and not hero.can_read] yes", "yes"),
        ("[if anyone_hungry and anyone_homeless and not anyone_hurt and can_buy] yes", "yes"),
        ("[if not dark and not wet and not halloween and not indoors and not alone] yes", "yes"),
        ("[if 'shooting' in danny.good_at and 'shooting' not in danny.bad_at] yes", "yes"),
    ],
)
def test_text_is_true_to_the_state(play, text, told):
    body = scene(f'text = "{text}"', "[roles]\nwhistler = \"'whistle' in carries\"")
    table = play(body, "mary danny billy")
    assert (table.story, table.game.slips) == ([told], [])


def test_speaking_of_somebody_absent_is_a_slip():
    table = Table(make_scenario(scene('text = "{friend} waves."')))
    assert table.game.slips == ["start: {friend}"]


def test_wordings_are_used_in_turn(play):
    body = '[scenes.start]\nchoices = { id = "a", label = "A", text = "one [or] two" }'
    first, second, third = play(body).answer(*["start.a"] * 3).story
    assert first == third != second
