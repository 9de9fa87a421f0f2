"""Weeks and seasons that pass by themselves."""

from datetime import date

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.day.selling_hour import sell_for_an_hour
from newsies_solo.gm.model.events import DaysPassed, HourSold
from newsies_solo.gm.model.incidents import DayIncident
from newsies_solo.rules.clothes import Garment
from newsies_solo.rules.lodge import Board
from newsies_solo.rules.names import Grade
from newsies_solo.scenario.format.activities import Selling
from newsies_solo.wording.days_passed import plot, summary
from newsies_solo.wording.ledger import SAVINGS
from newsies_solo.world.look import usual_look
from newsies_solo.world.new_paris import new_paris
from tests.gm.city.town import CALENDAR, hub
from tests.support import Table, make_scenario

DAWN = "1900-05-01 04:30:00"
IDLE = ("mornings", "rest", "afternoons", "rest")


def test_a_week_passes_and_its_summary_adds_up(live):
    life = live("mary fred", at=DAWN, seed=1).do("routine", "week")
    (week,) = life.of(DaysPassed)
    assert (life.date, life.scene, life.of(HourSold)) == ("1900-05-08", "start", [])
    assert (week.wealth[0], week.wealth[-1]) == (210 + 190, life.wealth)
    earned = sum(cents for reason, cents in week.money if reason not in SAVINGS)
    assert earned == life.wealth - (210 + 190)
    assert dict(week.money)["rent"] < 0
    assert any(plot(week.wealth) in line for line in life.lines())


def test_a_season_runs_to_the_first_day_of_the_next(live):
    life = live(at="1900-05-20 04:30:00", cents=5000).do("routine", *IDLE, "season")
    assert life.date == "1900-06-01"


def test_the_settings_are_followed_and_kept(live):
    life = live(at=DAWN, cents=1000)
    life.do("routine", "mornings", "rest", "afternoons", "school", "board", "full", "week")
    assert (life.hero.board, life.hero.lessons) == (Board.FULL, 6)
    assert life.wealth == 1000 - 300 - 50
    assert life.hero.saved
    assert "school every day" in life.do("routine").option("afternoons").label


def test_a_post_pays_for_six_days_a_week(live):
    life = live(at=DAWN).do("hire").do("routine", "week")
    assert dict(life.of(DaysPassed)[0].money)["wages"] == 6 * new_paris().posts["messenger"].wage


def test_it_stops_when_a_bed_is_lost(live):
    life = live(at=DAWN, cents=0).do("routine", *IDLE, "season")
    assert (life.date, life.of(DaysPassed)[0].stopped_because) == (
        "1900-05-02",
        "somebody has no bed",
    )


def test_it_stops_when_the_lodge_wants_its_money(live):
    debt = {"owes_lodge": 1000, "debt_due": date(1900, 5, 3)}
    life = live(at=DAWN, **debt).do("routine", *IDLE, "season")
    assert (life.date, life.happened(CityIncident.TURNED_OUT)) == ("1900-05-03", ["Mary"])


def test_it_waits_for_a_birthday_and_goes_on(live):
    life = live(body=hub(CALENDAR), at="1900-05-30 04:30:00", cents=900)
    life.do("routine", *IDLE, "week")
    assert (life.date, life.prompt.id) == ("1900-06-01", "birthday:dice")
    assert life.carry_on().date == "1900-06-06"


def test_it_waits_for_an_encounter_and_goes_on(live):
    pie = '[scenes.pie]\nencounter = {}\nchoices = { id = "eat", label = "Eat", back = true }\n'
    life = live(body=hub(pie), at=DAWN, dice={"05-03/*/routine": "6"})
    life.do("routine", *IDLE, "week")
    assert (life.date, life.scene) == ("1900-05-03", "pie")
    assert life.answer("pie.eat").date == "1900-05-08"


def test_a_deadline_that_moves_the_story_ends_it(live):
    body = hub('[deadlines.bell]\nat = 1900-05-03 02:00:00\ngoto = "rest"\n')
    life = live(body=body, at=DAWN).do("routine", *IDLE, "week")
    assert (life.date, life.time, life.scene) == ("1900-05-03", "02:00", "rest")
    assert life.state.life.passage is None


def test_the_plot_runs_from_the_least_to_the_most():
    assert plot([0, 70, 10]) == "▁█▂"
    assert plot([5]) == "▁"
    assert len(plot(range(91))) == 40


def test_a_summary_counts_one_chit_in_the_singular():
    day = date(1900, 5, 1)
    passed = [
        DaysPassed(day, day, usual_look().money, (0,), (), chits, 0, 0, "") for chits in (-1, 1, -2)
    ]
    notes = [list(summary(days))[-1].text for days in passed]
    assert notes == ["−1 chit", "+1 chit", "−2 chits"]


def test_a_post_pays_nothing_for_a_day_begun_late(live):
    life = live(at="1900-05-01 11:00:00").do("hire").do("routine", "week")
    assert dict(life.of(DaysPassed)[0].money)["wages"] == 5 * new_paris().posts["messenger"].wage


def test_no_work_is_paid_for_past_a_deadline(live):
    def earned_by(bell):
        body = hub(f'[deadlines.bell]\nat = 1900-05-01 {bell}\ngoto = "rest"\n')
        life = live(body=body, at=DAWN, cents=0, seed=1)
        return life.do("routine", "mornings", "odd_jobs", "week").wealth

    assert earned_by("06:00:00") == 0 < earned_by("12:30:00")


def test_papers_bought_by_hand_are_sold_and_no_more_are_bought(live):
    body = hub('[deadlines.bell]\nat = 1900-05-01 05:45:00\ngoto = "rest"\n')
    life = live(body=body, at=DAWN, cents=500).do("buy").carry_on()
    bundles, wealth = [(bundle.paper, bundle.left) for bundle in life.state.bundles], life.wealth
    life.do("routine", "week")
    assert bundles
    assert [(bundle.paper, bundle.left) for bundle in life.state.bundles] == bundles
    assert life.wealth == wealth


def test_the_days_before_an_encounter_and_after_it_are_summed_up_apart(live):
    purse = "[scenes.purse]\nencounter = {}\nmoney = 33\nback = true\n"
    life = live(body=hub(purse), at=DAWN, dice={"05-03/morning/routine": "6"})
    before, after = life.do("routine", *IDLE, "week").of(DaysPassed)
    assert [(str(days.began), str(days.ended)) for days in (before, after)] == [
        ("1900-05-01", "1900-05-03"),
        ("1900-05-03", "1900-05-08"),
    ]
    assert (before.wealth[0], before.wealth[-1], after.wealth[0]) == (210, 110, 110 + 33)


def test_savings_buy_the_same_papers_as_pockets_would(live):
    """A bundle of the Hawk is $4, which is more than the routine leaves in a pocket."""

    def a_week(puts_by):
        life = live("james", at=DAWN, seed=1, cents=2000, kit=Grade.B)
        life.do("routine", "puts_by", puts_by, "week")
        return dict(life.of(DaysPassed)[0].money)["bundle"], life.wealth

    assert a_week("true") == a_week("false")
    assert a_week("true")[0] <= -3 * 400


def test_a_child_who_is_to_sleep_rough_takes_no_loan(live):
    def borrowers(board):
        life = live("billy", at=DAWN, cents=0, newcomer=True)
        return life.do("routine", *IDLE, "board", board, "week").happened(DayIncident.BORROWED)

    assert (borrowers("none"), borrowers("dinner"), borrowers("bed")) == ([], [], ["Billy"])


def test_stolen_shoes_are_replaced_without_the_rest_of_the_kit(live):
    life = live(at=DAWN, cents=2000, kit=Grade.B, missing=[Garment.SHOES], dice={"price/*": "34"})
    life.do("routine", *IDLE, "wardrobe", "C", "week")
    assert (life.hero.clothes, dict(life.of(DaysPassed)[0].money)["clothes"]) == (Grade.B, -350)


def test_an_hours_sleep_does_not_cost_the_day(live):
    life = live(body=hub(nap='make = "asleep"')).do("nap")
    assert (life.date, life.time) == ("1900-05-01", "11:00")


SPLIT_AND_ASLEEP = """
campaign = "start"

[scenes.start]
choices = { id = "on", label = "On", make = "asleep", to = "mary", goto = "alone" }

[scenes.alone]
choices = { id = "jump", label = "Go", only = "hero", accident = "fall", feet = 300, goto = "rest" }
"""


def test_a_life_goes_on_with_a_friend_who_was_asleep_elsewhere_when_the_hero_died():
    table = Table(
        make_scenario(SPLIT_AND_ASLEEP),
        "danny mary",
        dice={"*": "1"},
        changes={"danny": {"chits": 0}, "mary": {"chits": 0}},
    )
    table.answer("start.on", "alone.jump")
    assert table.person("danny").gone
    assert (table.state.lead, table.scene) == ("mary", "rest")
    assert table.state.clock.date().isoformat() == "1900-05-01"


def a_pie_on_the_third(live):
    body = hub("[scenes.pie]\nencounter = {}\nback = true\n")
    return live(body=body, at=DAWN, dice={"05-03/morning/routine": "6"}).do("routine", *IDLE)


def test_it_can_be_broken_off_or_changed_after_an_encounter(live):
    life = a_pie_on_the_third(live).answer("pauses", "true", "week", "break_off")
    assert (life.date, life.scene, life.state.life.passage) == ("1900-05-03", "start", None)
    life = a_pie_on_the_third(live).answer("pauses", "true", "week", "replan")
    assert (life.date, life.prompt.id) == ("1900-05-03", "routine")


def test_it_goes_straight_on_unless_there_is_something_to_see_to(live):
    assert a_pie_on_the_third(live).answer("week").date == "1900-05-08"
    thief = "[scenes.thief]\nencounter = {}\nmoney = -999\nback = true\n"
    life = live(body=hub(thief), at=DAWN, dice={"05-03/morning/routine": "6"})
    assert life.do("routine", *IDLE, "week").prompt.id == "routine:pause"


def test_an_hour_of_selling_comes_to_the_same_whether_told_or_not(live):
    def after_selling(unattended):
        life = live("mary fred", at=DAWN, seed=3, cents=500).do("buy").carry_on()
        context = life.game._context
        context.unattended = unattended
        for _ in range(3):
            assert not list(sell_for_an_hour(context, Selling(), context.children))
        state = context.state
        return state.totals, state.bundles, [(one.cents, one.hours_worked) for one in state.pack]

    assert after_selling(True) == after_selling(False)
    assert after_selling(True)[0].papers_sold
