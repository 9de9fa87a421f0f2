"""Events, menus and pages in words."""

import pytest

from newsies_solo.gm.model.prompts import Option, Trial
from newsies_solo.gm.story.view import ending_view
from newsies_solo.rules.harm import HealthState, Injury
from newsies_solo.rules.odds import CERTAIN, IMPOSSIBLE, percent
from newsies_solo.wording import front_page, pages, status
from newsies_solo.wording.entries import Kind
from newsies_solo.wording.narrator import narrate
from newsies_solo.wording.options import details, duration
from newsies_solo.wording.sheets import sheets
from newsies_solo.world.look import usual_look
from tests.gm.fight.fights import fight
from tests.support import Table, make_scenario


def play(body, pack="danny", **keys):
    return Table(make_scenario(body), pack, **keys)


def texts(entries):
    return [told.text for told in entries]


def checked(check):
    return f'[cast.pip]\nname = "Pip"\n[scenes.start]\ngoto = "rest"\ncheck = {{ {check} }}'


@pytest.mark.parametrize(
    ("check", "dice", "words"),
    [
        ("tn = 10", ["642"], "[6→5][4][2] = 11 against 10: success by 1"),
        ("tn = 12", ["444"], "[4][4][4] = 12 against 12: success, just"),
        ("tn = 2", ["111"], "[1][1][1] = 3 against 2: fumble, all ones"),
        (
            'modifiers = { name = "ice", by = -3 }',
            ["444"],
            "[4][4][4] −3 ice = 9 against 10: failure by 1",
        ),
        ('against = "pip"', [], "[4][4][4] = 12 against Pip's Athletics 3d [4][4][4] = 12: a tie"),
    ],
)
def test_a_roll_shows_its_faces_modifiers_and_margin(check, dice, words):
    table = play(checked(f'skill = "athletics", {check}'), dice=dice)
    assert table.lines()[1] == f"Your Athletics 3wd {words}"


def test_teamwork_shows_each_share():
    table = play(checked('skill = "strength", helpers = 1'), "danny mary", dice={"helper/0": "43"})
    assert table.lines()[1].endswith("[4][4][4] +4 (Mary [4][3]) = 16 against 10: success by 6")


def test_a_secret_roll_is_kept_for_the_end():
    table = play(checked('skill = "athletics", secret = true')).answer("rest.stop")
    journal = narrate(table.events)
    assert [told.kind for told in journal if "Athletics" in told.text] == [Kind.SECRET]
    assert journal[-1].text == "THE END"
    ending = ending_view(table.game.scenario, table.state, ["done"])
    revealed = texts(front_page.behind_the_screen(ending, None, journal))
    assert journal[1].text in revealed
    assert "Endings found: 1 of 1" in revealed


def test_the_front_page_says_how_everybody_was_left():
    table = play('[scenes.start]\nend = "done"', seed=7)
    ending = ending_view(table.game.scenario, table.state)
    page = texts(front_page.front_page(ending, decisions=3, undos=0, ironman=False))
    assert {"Danny: Swell, $1.80, 6 chits", "Result: won", "Undo used: never", "Seed: 7"} <= set(
        page
    )


def test_an_hour_without_a_sale_reads_as_one():
    body = """[scenes]
        start = { buy = { hours = 1 }, goto = "pitch" }
        pitch = { sell = { hours = 1 }, goto = "rest" }
    """
    lines = play(body, "fred", dice=["1"]).answer("star").lines()
    assert lines[-2].endswith("Not one paper goes in an hour: 100 left.")
    assert lines[-1].endswith("fumble, all ones; none sold")


def test_the_fight_view_says_who_wants_what():
    table = play(fight('wants = "rob"', 'refuge = "home"', distance=5))
    assert texts(status.fight_lines(table.game.view().fight)) == [
        "Turn 1; 30 yards to home",
        "Rufus: 5 yards off; going for you",
    ]


def test_pages_show_the_state():
    body = '[scenes.start]\ngoal = "Go home."\nmoney = -10\ngoto = "rest"'
    hurt = {"mary": {"condition": HealthState(injury=Injury.HURT, bruises=2)}}
    table = play(body, "danny mary", changes=hurt)
    view = table.game.view()
    assert status.dateline(view) == "Tuesday 1 May 1900, 10:00 am, warm. Cadened."
    assert status.member(view.members[1], view).text == "Mary: 8 chits, $2.05, Hurt, 2 bruises"
    assert {"Chits: 6, of at most 12", "Health: Hurt, 2 bruises"} <= set(texts(sheets(view)))
    assert "Go home." in texts(pages.notebook(view))
    assert "Money, Cadened: you both −10¢ (5¢ each)" in texts(
        pages.ledger(view, narrate(table.events))
    )
    assert "You are Danny, with Mary." in pages.recap(view)[0].text


@pytest.mark.parametrize(
    ("chance", "words"), [(0, "0%"), (0.005, "<1%"), (0.5, "50%"), (0.995, ">99%"), (1, "100%")]
)
def test_only_what_is_certain_is_rounded_to_certainty(chance, words):
    assert percent(chance) == words


@pytest.mark.parametrize(
    ("minutes", "words"), [(5, "5 min"), (60, "1 hour"), (150, "2 hours 30 min")]
)
def test_durations(minutes, words):
    assert duration(minutes) == words


def test_an_option_shows_its_roll_price_and_risk_or_why_it_is_closed():
    option = Option("a", "A", CERTAIN, Trial("Mary", "Locks", 9, helpers=1), 1, 5, 10, "a fall")
    assert texts(details(option.priced_in(usual_look().money))) == [
        "Locks 9, Mary with help", "100%", "1 chit", "5¢", "10 min",
    ]  # fmt: skip
    assert texts(details(option._replace(odds=IMPOSSIBLE)))[-1] == "risk: a fall"
    assert texts(details(option._replace(why_not="no rope."))) == ["closed: no rope"]


def test_the_ledger_has_no_empty_dates():
    body = """
    [scenes.start]
    until = 1900-05-04 09:00:00
    also = { money = 5 }
    goto = "rest"
    """
    table = play(body, "danny", changes={"danny": {"chits": 0}})
    assert texts(pages.ledger(table.game.view(), narrate(table.events)))[2:] == [
        "Friday 4 May 1900",
        "Money, Cadened: you +5¢",
    ]
