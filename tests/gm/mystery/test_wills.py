"""Battles of wills in play. Danny is good at Theater and Streetwise, with three dice of Health."""

import pytest

from newsies_solo.gm.model.events import Rolled
from newsies_solo.gm.mystery.incidents import CaseIncident
from newsies_solo.playtest.bots import Bot
from newsies_solo.playtest.playthrough import play_through
from tests.support import make_scenario

RULES = "battles_of_wills dispositions secrets specialities"


def porter(disposition=5):
    return f"""
[cast.porter]
name = "the porter"
disposition = {disposition}
speciality = "theater"
sheet = {{ health = "4d", charisma = "3wd", good_at = ["theater"], bad_at = [] }}
[secrets]
naps = {{ about = "porter", kind = "something_to_hide", text = "He naps." }}
ours = {{ about = "pack", held_by = "porter", kind = "home", text = "You live here." }}
[scenes.start]
choices = [
{{ id = "press", label = "P", wills.against = "porter", success.end = "done", failure.text = "No"}},
{{ id = "spy", label = "S", learn = "naps" }},
{{ id = "blab", label = "B", learn = "ours" }},
{{ id = "tip", label = "T", sway.porter = -2 }},
]
"""


def dice(tactic, resolve, last="3"):
    """Who wins each contest: us, them or a tie."""
    faces = {"us": ("5", "2"), "them": ("2", "5")}
    ours, theirs = faces[tactic]
    health, its = faces.get(resolve, ("4", "3"))
    return {
        "theater/rival": theirs, "/theater": ours, "health/rival": its, "/health": health,
        "/last": last,
    }  # fmt: skip


def battle(play, disposition, rolls, *before):
    table = play(RULES, porter(disposition), dice=rolls, changes={"danny": {"chits": 0}})
    return table.answer("child:danny", "theater", "keep", *before, "start.press", "awareness")


def disposition(table):
    return dict(table.game.view().case.dispositions)["the porter"]


def test_a_stranger_who_loses_the_tactic_and_wins_resolve_is_tn_nine(play):
    table = battle(play, 5, dice("us", "them"))
    assert (table.of(Rolled)[-1].tn, table.game.won) == (9, True)


def test_a_mortal_enemy_who_wins_the_tactic_cannot_be_won_and_stays_at_ten(play):
    table = battle(play, 10, dice("them", "tie", last="6"))
    assert "As things stand, no roll would do." in " ".join(table.lines())
    assert (table.happened(CaseIncident.IMMOVABLE), len(table.of(Rolled))) == (["the porter"], 2)
    assert table.happened(CaseIncident.COOLED) == []


def test_at_nothing_it_is_won_without_a_roll(play):
    table = battle(play, 4, dice("us", "tie", last="123"), "start.tip")
    assert (table.game.won, len(table.of(Rolled))) == (True, 2)


def test_a_defeat_worsens_the_disposition_and_the_odds(play):
    table = play(RULES, porter(), dice=dice("us", "tie", last="123")).answer("keep")
    before = table.option("start.press").odds.passing
    table.answer("start.press", "awareness")
    assert (disposition(table), table.story) == (6, ["No"])
    assert table.option("start.press").odds.passing < before


def test_no_chit_touches_the_last_roll_even_when_they_are_always_offered(play):
    table = play(RULES, porter(), dice=dice("us", "tie", last="123"), always_ask=True)
    table.answer("keep", "start.press", "awareness")
    while table.prompt.id == "favor":
        assert table.of(Rolled)[-1].throw.trait != "Sweet Tongue"
        table.answer("keep")
    assert (table.story, table.person("danny").chits) == (["No"], 6)


def test_chits_are_offered_for_a_lost_contest_but_not_for_a_tie_that_a_win_would_not_better(play):
    lost = play(
        RULES, porter(), dice=dice("them", "tie") | {"/theater": "4", "theater/rival": "544"}
    )
    assert lost.answer("keep", "start.press", "awareness").prompt.id == "favor"
    tied = play(RULES, porter(), dice=dice("us", "tie", last="123"))
    assert tied.answer("keep", "start.press", "awareness").prompt.id == "story:start"


def test_a_secret_is_worth_a_step_and_is_then_spent(play):
    table = battle(play, 5, dice("us", "them", last="123"), "start.spy").answer("secret:naps")
    assert table.of(Rolled)[-1].tn == 8
    assert table.option("start.press").with_a_secret is None


def test_a_secret_can_be_kept(play):
    table = battle(play, 5, dice("us", "them", last="123"), "start.spy").answer("keep")
    assert table.of(Rolled)[-1].tn == 9
    assert table.option("start.press").with_a_secret is not None


def test_the_other_side_plays_its_secret_once_and_the_odds_say_so(play):
    told = play(RULES, porter(5)).answer("keep", "start.blab").option("start.press")
    assert told.odds == play(RULES, porter(6)).answer("keep").option("start.press").odds
    table = battle(play, 5, dice("us", "them", last="123"), "start.blab")
    table.answer("start.press", "awareness")
    assert [one.tn for one in table.of(Rolled) if one.tn] == [10, 10]


def test_both_tactics_show_their_odds_before_any_roll(play):
    table = play(RULES, porter(), "mary fred").answer("keep")
    offered = table.option("start.press").odds
    table.answer("start.press")
    assert table.of(Rolled) == []
    assert {one.id for one in table.prompt.options} == {"awareness", "cunning"}
    assert offered.passing == max(one.odds.passing for one in table.prompt.options)


def test_the_odds_shown_are_the_rate_at_which_battles_are_won():
    body = porter(7).replace('failure.text = "No"', 'failure.end = "lost"')
    scenario = make_scenario(
        f'house_rules = {RULES.split()}\n{body}[endings.lost]\ntitle = "L"\nwon = false\n'
    )
    shown = set()

    class Presser(Bot):
        def answer(self, game, prompt):
            if option := game.request_odds().option("start.press"):
                shown.add(option.odds.passing)
            return option.id if option else ""

    wins = sum(play_through(Presser(scenario), "danny", seed).won for seed in range(1500))
    assert wins / 1500 == pytest.approx(*shown, abs=0.035)


def test_a_win_that_moves_nothing_says_why(play):
    table = battle(play, 5, dice("us", "us"))
    assert table.happened(CaseIncident.UNTRAINED) == ["Danny"]


@pytest.mark.parametrize(("disposition", "asks"), [(5, True), (10, False)])
def test_chits_are_offered_only_if_the_battle_could_turn_on_the_contest(play, disposition, asks):
    table = play(RULES, porter(disposition), dice=dice("them", "them") | {"/health": "4"})
    table.answer("child:danny", "theater", "keep", "start.press", "awareness", "keep")
    assert (table.prompt.id == "favor") is asks
