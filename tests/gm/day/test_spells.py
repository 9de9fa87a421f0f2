"""A spell of selling: its one question, what each answer risks, and how it is told."""

import pytest

from newsies_solo.gm.game import Game
from newsies_solo.gm.model.events import HourSold, Ventured
from newsies_solo.gm.model.state import State
from newsies_solo.rules.harm import HealthState
from newsies_solo.wording.entries import Kind
from newsies_solo.wording.narrator import narrate

UNLUCKY = {"selling/spell/*": "1"}


def street(sell="hours = 3, ask = true", between="", more=""):
    return f"""
        {more}
        [scenes.start]
        buy = {{ hours = 4 }}
        goto = "between"
        [scenes.between]
        {between}
        goto = "pitch"
        [scenes.pitch]
        sell = {{ {sell} }}
        choices = {{ id = "again", label = "Again", goto = "pitch" }}
    """


def first_menu(table):
    return [option.id for option in table.prompt.options if not option.tucked]


def takings(option):
    return round(float(option.note.split()[1].strip("$¢")) * (100 if "$" in option.note else 1))


def at_the_corner(play, **more):
    """The second spell of the day, with 84 papers at 11:00."""
    return play(street(), **more).answer("dove", "sell:1", "pitch.again")


def test_one_answer_plays_the_whole_spell(play):
    table = play(street(), "fred").answer("dove")
    assert (first_menu(table), table.prompt.default) == (["sell", "stretch"], "sell")
    assert "up to 3 hours" in table.prompt.question
    table.answer("sell")
    assert (table.time, table.prompt.id, table.of(Ventured)) == ("13:00", "story:pitch", [])


@pytest.mark.parametrize(("answer", "time"), [("stop", "10:00"), ("stretch:2", "12:00")])
def test_less_time_is_one_step_away(play, answer, time):
    table = play(street(), "fred").answer("dove")
    assert table.option(answer).tucked
    assert (table.answer(answer).time, table.prompt.id) == (time, "story:pitch")


def test_without_ask_nothing_is_asked(play):
    assert play(street("hours = 3")).answer("dove").time == "13:00"


def test_nothing_is_asked_about_the_last_few_papers(play):
    table = play(street(between="spend_papers = 97")).answer("dove")
    assert (table.prompt.id, table.state.bundles) == ("story:pitch", [])


def test_the_questions_take_turns(play):
    table = at_the_corner(play, pack="fred", weather="cold")
    assert first_menu(table) == ["sell", "corner"]
    assert first_menu(table.answer("sell:1", "pitch.again")) == ["sell", "stretch"]


def test_nobody_is_tempted_to_a_bruise_that_would_put_them_down(play):
    table = at_the_corner(play, changes={"danny": {"condition": HealthState(bruises=4)}})
    assert "corner" not in table.offered


@pytest.mark.parametrize(("dice", "cents"), [({}, 2 * 16), (UNLUCKY, 32 - 10)])
def test_a_headline_that_is_found_out_costs_a_third_of_the_money(play, dice, cents):
    table = play(street(), "fred", dice={"selling/*/fred": "4", **dice}).answer("dove", "stretch")
    hours = table.of(HourSold)
    assert [hour.cents for hour in hours] == [cents] * 3
    assert ("stretched headline", 3) in hours[-1].sales[0].pitch.throw.modifiers
    assert table.person("fred").cents - 40 == table.state.totals.takings == 3 * cents


@pytest.mark.parametrize(("dice", "hours", "bruises"), [({}, 2, 0), (UNLUCKY, 1, 1)])
def test_a_corners_owner_costs_an_hour_a_bruise_and_the_corner(play, dice, hours, bruises):
    table = at_the_corner(play, dice=dice).answer("corner:2")
    sold = table.of(HourSold)[1:]
    assert (len(sold), table.time) == (hours, "13:00")
    assert table.person("danny").condition.bruises == bruises
    assert (("better corner", 5) in sold[-1].sales[0].pitch.throw.modifiers) is not bool(bruises)


@pytest.mark.parametrize(
    ("pack", "weather"), [("danny", "hot"), ("danny", "frozen"), ("mary", "cold"), ("fred", "cold")]
)
def test_a_risk_is_offered_only_for_the_sake_of_more_money(play, pack, weather):
    table = play(street(), pack, weather=weather).answer("dove")
    plain, bold = map(table.option, first_menu(table))
    assert takings(bold) > takings(plain)
    assert bold.risk


def test_the_takings_are_those_of_the_whole_pack(play):
    alone, together = (
        play(street("ask = true"), pack, weather="cold").answer("dove").option("sell")
        for pack in ("danny", "danny mary")
    )
    assert takings(together) > 1.8 * takings(alone)


def test_after_a_deadline_the_player_is_asked_again(play):
    bell = '[deadlines.bell]\nat = 1900-05-01 10:30:00\ntext = "The bell."'
    table = play(street(more=bell), "fred", weather="cold").answer("dove", "stretch")
    assert (table.time, table.story) == ("11:00", ["The bell."])
    assert "up to 2 hours" in table.prompt.question
    assert "stop" in first_menu(table)


@pytest.mark.parametrize("left", [84, 2])
def test_a_save_from_between_two_hours_sells_nothing_unasked(play, left):
    table = play(street()).answer("dove")
    state = State.model_validate(table.game.checkpoint)
    state.stack[-1].hours_sold = 1
    state.bundles[0].left = left
    game = Game(table.scenario, state)
    assert (game.opening, game.prompt.id) == ([], "sell")
    assert not game.prompt.option("stop").tucked


def test_the_players_own_die_decides_the_risk(play):
    table = play(street(), "fred", own_dice=True).answer("dove", "stretch:1", "1")
    assert not table.of(Ventured)[0].got_away
    assert table.lines(latest=True)
    assert table.answer("", "").of(HourSold)[0].given_back


def test_favors_can_be_asked_for_at_every_sale(play):
    table = play(street(), always_ask=True, dice={"selling/*/danny": "2"}).answer("dove", "sell:2")
    assert table.prompt.id == "favor"
    assert table.answer("keep", "keep").time == "12:00"


def test_a_spell_is_one_passage_and_the_sums_are_folded(play):
    dice = {"selling/0/mary": "1", "selling/*/danny": "2", **UNLUCKY}
    table = play(street(), "danny mary", dice=dice).answer("dove")
    before = [child.cents for child in table.state.pack]
    passage, *folded = narrate(table.answer("stretch").latest)
    assert all(one.kind.is_folded for one in folded)
    assert "you both take $1.34, after giving back 66¢: 100 sold, none left" in passage.text
    danny, mary = (one.cents - had for one, had in zip(table.state.pack, before, strict=True))
    sums = [one.text for one in folded if one.kind is Kind.FOLDED_LEDGER]
    assert f"Money, sales: you +{danny}¢, Mary +{mary}¢" in sums


def test_what_a_spell_has_cost_is_not_folded_away(play):
    table = play(street(), "billy", dice={"selling/0/billy": "1"}).answer("credit")
    passage = narrate(table.answer("sell").latest)[0].text
    assert "goes to pay for the bundle" in passage
    assert "Fumbling costs you" in passage


def test_the_first_buying_menu_has_three_buys_that_differ(play):
    table = play(street(), "james fred anne mary", weather="cold")
    buys = [table.option(one) for one in first_menu(table)]
    assert len(buys) == len({one.cents for one in buys}) == 3
    assert all(one.note.startswith("about ") for one in buys)
    assert table.prompt.default == buys[0].id
    assert all(table.option(one).tucked for one in ("each", "none", "lighthouse"))


def test_credit_says_what_it_brings_and_what_is_owed(play):
    table = play(street(), "billy")
    assert (first_menu(table), table.prompt.default) == (["credit", "none"], "credit")
    assert table.option("credit").note.endswith("back, less 50¢ owed")


def test_a_likely_loss_is_not_suggested(play):
    table = play(street(), "fred", weather="frozen")
    assert (first_menu(table), table.prompt.default) == (["star", "none"], "none")
