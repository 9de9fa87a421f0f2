"""The menu is short, its numbers keep their meaning, and nothing is done that was not ordered."""

from random import Random

import pytest

from newsies_solo.gm.context.battlefield import Intent
from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.model.events import Attacked, Happened, Ran, TurnBegan
from newsies_solo.tui.play.fight import panel
from newsies_solo.wording.menus import rows_of
from newsies_solo.wording.status import fight_lines
from tests.gm.fight.fights import arrival, fight, stunt, turns
from tests.support import Table, make_scenario

ESCORT = 'escort = "pip"\n'
REFUGE = 'refuge = "home"\nrefuge_yards = 60\n'
TOMATOES = 'missiles = "tomato"\n'
WAIT = stunt('text = "..."')
SEIZE = 'wants = "seize"'
DUCKS = {"attack/dodge": "6", "attack": "3"}
GANG = '{ who = "bully", count = 4, wants = "rob" }'
KEYS = {5: "run", 6: "play_out", 7: "shout", 8: "friends", 9: "give_up"}
HEROIC = 'check = { skill = "athletics", tn = 15, heroic = true }'
TRICKS = ", ".join(
    f'{{ id = "t{n}", label = "T", {HEROIC if n % 2 else "gain = 1"} }}' for n in range(12)
)
CROWDED = fight(
    SEIZE,
    f"{ESCORT}{REFUGE}{TOMATOES}{arrival('after_shout = 9')}stunts = [{TRICKS}]",
    others=GANG,
    distance=5,
)


def first_menu(table):
    return [row.option.id for row in rows_of(table.prompt)]


def attacks_by(table, name):
    return [one.whom.name for one in table.of(Attacked) if one.who.name == name]


def menus(body, runs):
    """Each menu of fights that are played at random."""
    luck = Random(1)
    for seed in range(runs):
        table = Table(make_scenario(body), luck.choice(["danny", "mary fred james"]), seed=seed)
        while table.state.fight and table.state.fight.turn < 5:
            if table.prompt.id == "fight:start":
                yield table
            table.answer(table.prompt.default or luck.choice(table.offered))


def test_any_menu_has_eight_lines_at_most_and_its_numbers_keep_their_meaning():
    for table in menus(CROWDED, 4):
        first, rest = rows_of(table.prompt), rows_of(table.prompt, more=True)
        assert len(first) <= 8
        for number, option in first + rest:
            if not option.why_not and (number in KEYS or option.id in KEYS.values()):
                assert KEYS[number] == option.id
            assert not option.under or table.option(option.under).tucked == option.tucked


def test_the_panel_takes_three_rows_of_a_small_screen(play):
    others = GANG.replace("4", "3")
    table = play(fight(SEIZE, ESCORT + REFUGE, others=others, distance=6), "danny mary fred")
    assert len(panel(table.game.view().fight, 76, your_move=True, has_sidebar=False)) == 3


@pytest.mark.parametrize(("hero", "listed"), [("fred", True), ("mary", False)])
def test_a_hopeless_blow_is_one_step_away(play, hero, listed):
    table = play(fight(keys=WAIT), hero)
    assert ("strike:rufus" in first_menu(table), "strike:rufus" in table.offered) == (listed, True)


def test_freeing_the_escort_has_a_line_however_many_tricks_there_are(play):
    assert "pull:pip" in first_menu(turns(play(CROWDED), "wait"))


@pytest.mark.parametrize(
    ("keys", "listed"), [('finish = "lost"', False), ('finish = "fled"', True)]
)
def test_a_trick_that_throws_the_fight_is_one_step_away(play, keys, listed):
    assert ("start.trick" in first_menu(play(fight(keys=stunt(keys))))) is listed


def test_a_foe_is_seen_to_be_after_the_escort_whom_a_friend_shields(play):
    view = play(fight(SEIZE, ESCORT), "danny mary").game.view()
    assert fight_lines(view.fight)[1].text == "Rufus: going for Pip through Mary"


def test_giving_up_says_what_it_costs_and_no_is_the_default(play):
    table = play(fight(SEIZE, ESCORT, others=GANG), "danny fred")
    before = table.game.digest()
    assert table.answer("give_up").prompt.question == (
        "Give up? The fight is lost, Pip is left to them "
        "and they take $3.70 and whatever is worth stealing."
    )
    assert (table.answer("").prompt.id, table.game.digest()) == ("fight:start", before)


def test_the_status_says_what_each_foe_is_about_to_do(play):
    table = play(fight(SEIZE, ESCORT, others='{ who = "bully", count = 2 }'), "fred")
    assert [line.text for line in fight_lines(table.game.view().fight)][1:] == [
        "Rufus: out to grab Pip",
        "The bully: going for you",
        "The second bully: hanging back",
    ]


def test_foes_do_what_they_were_seen_to_be_about_to_do_and_looking_changes_nothing():
    others = GANG + ', { who = "boy", weapon = "stone", distance = 9 }'
    seen = 0
    for table in menus(fight(SEIZE, ESCORT + TOMATOES, others=others), 8):
        before, start = table.game.digest(), len(table.events)
        foes = {one.name: one for one in table.game.view().fight.fighters if one.about_to}
        assert table.game.digest() == before
        if "wait" not in table.offered:
            continue
        events = turns(table, "wait").events[start:]
        if sum(isinstance(one, TurnBegan) for one in events) > 1:
            continue
        for event in events:
            if isinstance(event, Attacked):
                who, acts = event.who, (Intent.STRIKE, Intent.SHOOT)
            elif isinstance(event, Happened) and event.incident is FightIncident.GRABBED:
                who, acts = event.who[0], (Intent.GRAB,)
            else:
                continue
            if foe := foes.get(who.name):
                seen += 1
                assert foe.about_to in acts
                assert (foe.through or foe.after) == ("you" if event.whom.you else event.whom.name)
    assert seen > 20


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ("strike:bully#1", "hit the bully"),
        ("shoot:rufus", "pelt Rufus"),
        ("run", "run"),
        ("shield", "shield Pip"),
        ("cover", "get in their way"),
        ("wait", "keep your head down"),
    ],
)
def test_playing_it_out_goes_on_with_the_last_order_even_after_a_trick(play, order, words):
    body = fight(keys=ESCORT + REFUGE + TOMATOES + WAIT, others='{ who = "bully" }')
    table = play(body, dice=DUCKS | {"shot": "2"})
    table.answer(*(["targets"] if "#" in order else []))
    turns(turns(table, order), "start.trick")
    if order == "shield":
        turns(table, order)
    assert table.option("play_out").note == f"{words} until something changes"


def test_playing_it_out_repeats_the_blow_until_something_changes(play):
    body = fight(keys=TOMATOES + arrival("turns = 4"), others='{ who = "bully" }')
    table = turns(play(body, dice=DUCKS).answer("targets", "strike:bully#1"), "play_out")
    assert (attacks_by(table, "Danny"), table.prompt.id) == (["the bully"] * 4, "fight:start")


def test_playing_out_a_chase_runs_but_never_leaves_the_escort_unbidden(play):
    body = fight(SEIZE + ", relentless = true", ESCORT + REFUGE, distance=8)
    table = play(body, dice={"rufus/running": "5", "running": "2"})
    assert table.option("play_out").note == "run until something changes"
    assert turns(table, "play_out").of(Ran)
    assert table.option("play_out").note == "pull Pip free until something changes"


@pytest.mark.parametrize("order", ["wait", "start.trick"])
def test_the_hero_does_nothing_that_was_not_ordered(play, order):
    body = fight(keys=stunt('check = { skill = "strength", tn = 5 }'))
    assert attacks_by(turns(play(body, "mary fred"), order), "Mary") == []


@pytest.mark.parametrize(
    ("foe", "keys", "friend", "standing"),
    [
        ("", "", "fred", "fight"),
        ("", "", "mary", "guard"),
        (", relentless = true", "", "fred", "guard"),
        ("", TOMATOES, "mary", "pelt"),
    ],
)
def test_the_friends_begin_with_an_order_that_makes_sense(play, foe, keys, friend, standing):
    table = play(fight('wants = "hold"' + foe, keys), f"danny {friend}")
    assert table.state.fight.standing == standing


def test_a_friend_on_guard_tries_no_hopeless_blow(play):
    assert attacks_by(turns(play(fight(), "danny mary"), "wait"), "Mary") == []
