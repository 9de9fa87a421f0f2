"""What The Pickpockets promises. docs/measurements.md has figures from far more runs."""

import re
from datetime import date
from functools import partial
from itertools import chain, product

import pytest

from newsies_solo.gm.game import Game, first_state, walked_out
from newsies_solo.gm.model.events import DayBegan
from newsies_solo.gm.model.prompts import Topic
from newsies_solo.gm.start_at import start_at, start_at_the_offer
from newsies_solo.playtest.careful import CarefulBot
from newsies_solo.playtest.playthrough import play_through
from newsies_solo.playtest.simulation import Simulation, simulate
from newsies_solo.playtest.story_shape import StoryShape, hopeless_choices
from newsies_solo.rules.law import Guardian
from newsies_solo.run.tips import tips_for
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.wording import pages
from newsies_solo.wording.casebook import casebook
from newsies_solo.wording.options import echo
from newsies_solo.wording.sheets import sheets
from tests.adventures import screens
from tests.adventures.findings import findings
from tests.adventures.screens import after, offered, told
from tests.samples import ROOT, texts
from tests.support import Table

at = partial(screens.at, "pickpockets")
ELDEST = {"shrike", "starling", "owl"}
# For each clue, words that rule out one answer, by what the question's premise says of it.
CLEARS = {
    "hoard": {
        "nans_shawl": {"cold right": "dummy", "slippers": "coffin", "good breath": "nests"},
        "owls_lock": {"would rust": "dummy", "three minutes": "coffin", "both her arms": "nests"},
        "wick_hears": {"umbrella": "dummy", "door squeals": "coffin", "ladder groans": "nests"},
        "nans_walk": {"restuff": "dummy", "his window": "coffin", "scrape out": "nests"},
        "nans_apron": {"has the moth": "dummy", "keep his lunch": "coffin", "pull down": "nests"},
    },
    "turnable": {
        "the_bundle": {"sprig of palm": "starling", "the seam": "owl", "of pennies": "shrike"},
        "extra_parcel": {"chaplain": "starling", "hemmed": "owl", "two cents a week": "shrike"},
        "asked_about_trains": {"the pew": "starling", "sewed": "owl", "a nickel at": "shrike"},
    },
}
# Words that tell the informer's coat, and words that tell whose a coat is.
COAT_HEARD = {
    "night_out": {"crackles": "oilskin", "like sleet": "beaded", "one clink": "ulster"},
    "pump_talk": {"the puddle": "oilskin", "with holes in": "beaded", "those links": "ulster"},
}
COAT_OWNED = {
    "on_the_line": {"roof moss": "shrike", "turned up": "starling", "has ink": "owl"},
    "seen_at_precinct": {"stable roof": "shrike", "jump for": "starling", "three lines": "owl"},
}
# By a coat's owner, the only other who can get at it.
BORROWER = {"shrike": "starling", "starling": "owl", "owl": "shrike"}
ANSWERS = {"informer": ELDEST, "hoard": {"nests", "dummy", "coffin"}, "turnable": ELDEST}


@pytest.fixture(scope="module")
def loft():
    return SHIPPED.scenario("pickpockets")


@pytest.fixture(scope="module")
def streets():
    return SHIPPED.scenario("streets")


def turns(game, scenario):
    """Plays carefully to the adventure's end, yielding the events of each answer."""
    bot = CarefulBot(scenario, "light_fingers")
    bot.sit_down(1)
    while game.prompt and game.current is scenario:
        yield game.answer(bot.answer(game, game.prompt))


def test_it_is_big_enough(loft):
    found = findings(loft.id)
    assert found.words >= 15_000
    assert found.endings >= 6


def test_the_engine_names_none_of_its_people():
    people = r"\b(Wick|Nan|Shrike|Starling|Frome|Brannock|Oyle|Voss)\b"
    sources = [*ROOT.glob("newsies_solo/**/*.py"), *ROOT.glob("newsies_solo/**/*.toml")]
    assert [file.name for file in sources if re.search(people, file.read_text("utf-8"))] == []


def test_starling_is_the_books_veteran_and_wick_its_beginner(loft):
    cast = loft.characters
    dice = {name: (str(one.sheet.agility), str(one.sheet.charisma)) for name, one in cast.items()}
    assert (dice["starling"], dice["wick"]) == (("4wd", "4wd"), ("4wd", "3wd"))


def test_the_city_has_no_other_wick(streets):
    files = streets.folder.glob("*.toml")
    assert [file.name for file in files if re.search(r"\bWick\b", file.read_text("utf-8"))] == []


@pytest.mark.parametrize("alone", [False, True])
def test_random_play_always_reaches_an_ending(loft, alone):
    for trial in simulate(loft, Simulation(6, alone=alone), jobs=1):
        assert (trial.error, trial.slips, bool(trial.ending)) == ("", frozenset(), True), trial.seed


@pytest.mark.parametrize("route", ["light_fingers", "clean_hands", "secrets"])
def test_each_route_can_win(loft, route):
    assert any(play_through(CarefulBot(loft, route), "danny", seed).won for seed in range(12))


def test_the_informer_the_hoard_and_who_can_be_turned_are_rolled_apart(loft):
    games = (Game.start(loft, ["mary"], seed=seed, saved=False) for seed in range(200))
    cases = [game.state.progress[loft.id].case for game in games]
    rolled = {tuple(case.inquiries[name].answer for name in ANSWERS) for case in cases}
    assert rolled == set(product(*ANSWERS.values()))


@pytest.mark.parametrize(
    ("question", "answer"), [(name, one) for name in CLEARS for one in sorted(ANSWERS[name])]
)
def test_no_clue_clears_the_answer_and_each_proof_clears_the_rest(loft, question, answer):
    def cleared_by(clue):
        game = at("empty_bed", **{f"answer__{question}": answer, f"clue__{clue}": True})
        read = " ".join(texts(casebook(game.view().case)).split())
        (cleared,) = (whom for words, whom in CLEARS[question][clue].items() if words in read)
        return cleared

    asked = loft.questions[question]
    cleared = {clue: cleared_by(clue) for clue in asked.clues}
    assert answer not in cleared.values()
    for proof in asked.proofs:
        assert {cleared[clue] for clue in proof} == ANSWERS[question] - {answer}


def test_the_informer_is_named_by_two_clues_together_and_by_neither_alone(loft):
    def read(clue, answer, coats):
        game = at("empty_bed", answer__informer=answer, **{f"clue__{clue}": True})
        game.state.progress[loft.id].variables["coats"] = coats
        return " ".join(texts(casebook(game.view().case)).split())

    def coat(clue, page):
        (heard,) = (coat for words, coat in COAT_HEARD[clue].items() if words in page)
        return heard

    def owners(clue, page):
        return {
            re.search(rf"The (oilskin|beaded|ulster)[^.]*{words}", page)[1]: whose
            for words, whose in COAT_OWNED[clue].items()
        }

    asked, runs = loft.questions["informer"], list(product(sorted(ELDEST), range(3)))
    pages_read = {clue: {run: read(clue, *run) for run in runs} for clue in asked.clues}
    for (heard, seen), run in product(asked.proofs, runs):
        whose = owners(seen, pages_read[seen][run])
        assert BORROWER[whose[coat(heard, pages_read[heard][run])]] == run[0]
    for by_run in pages_read.values():
        for page in by_run.values():
            assert {answer for (answer, _), same in by_run.items() if same == page} == ELDEST


def test_a_third_evening_running_with_wick_is_noticed():
    def noticed(running):
        game = at("evening", eve_wicks=3, eve_wicks_counted=3, eve_wick_run=running)
        return "three nights" in after(game, "eve_doors.wick_4")

    assert (noticed(1), noticed(2)) == (False, True)


@pytest.mark.parametrize(("pack", "hers"), [("fred mary", True), ("fred anne", False)])
def test_only_with_mary_does_the_walk_home_pass_linnets_corner(pack, hers):
    assert ("Linnet" in told(at("out_walking", pack, inside="billy").opening)) == hers


def test_mary_can_ask_nan_why_she_was_spared():
    game = at("out_mary_steps", "fred mary", inside="billy")
    assert "Magpie" in after(game, "out_mary_steps.nan")
    assert "Nan changed their places" in after(game, "out_mary_nan.ask")


@pytest.mark.parametrize(("hero", "asked"), [("mary", True), ("fred", False)])
def test_nan_offers_the_shop_to_mary_on_less(hero, asked):
    game = at("day_last_thing", hero, nan_fond=2, time="1901-04-21T22:00")
    assert ("day_offer.yes" in offered(game)) == asked


def test_going_over_ends_the_story_and_there_is_no_walking_out(loft):
    game = at("day_offer", nan_fond=3)
    game.answer("day_offer.yes")
    assert (game.ending, game.won) == ("birds_of_a_feather", False)
    assert loft.endings[game.ending].final


def test_a_bot_sees_hope_in_the_days_that_only_the_ball_can_end(loft):
    hopeless = hopeless_choices(loft, living_on=True)
    assert "day_offer.yes" in hopeless
    assert hopeless.isdisjoint({"day_offer.no", "eve_doors.wick_1"})


def test_a_bot_knows_that_the_ball_is_still_to_come(loft):
    to_come = StoryShape(loft, living_on=False).to_come({"ball_palm": 1})
    assert to_come["morning"] > 0.25


def test_the_same_answer_wins_wick_only_if_it_is_true():
    def trust_after_giving_way(pips):
        game = at("eve_wick_pencil", "billy", wick_trust=2, pips__moving_quietly=pips)
        game.answer("eve_wick_pencil.ask")
        return game.state.progress["pickpockets"].variables["wick_trust"]

    assert (trust_after_giving_way(1), trust_after_giving_way(3)) == (3, 2)


def test_a_run_has_several_weathers_and_new_words_for_each_day(loft):
    game = Game.start(loft, ["billy", "fred"], seed=88, saved=False)
    events = [*game.opening, *chain.from_iterable(turns(game, loft))]
    days = [event for event in events if isinstance(event, DayBegan)]
    assert len({day.weather for day in days}) >= 3
    assert len({day.wordings for day in days}) == len(days) == 9


def test_suspicion_brings_a_shadow_who_keeps_you_from_wick_until_he_is_paid_off():
    def way_to_frome(answer):
        game = at("day_dawn", "billy", hero__cover="page", suspicion=4, time="1901-04-17T08:00")
        game.answer(f"day_shadowed.{answer}")
        suspicion = game.state.progress["pickpockets"].double_life.suspicion
        return game.prompt.option("slip_doors.slip_frome_1").why_not, suspicion

    assert way_to_frome("bear") == ("Shrike is at your heels", 4)
    assert way_to_frome("luck") == ("", 2)
    assert "eve_doors.wick_1" not in offered(at("evening", "billy", day_watched=True))


def test_waiting_for_wick_at_midnight_makes_the_lane_harder():
    def odds(way_off):
        game = at("ball_laundry", "billy", ball_off=way_off, wick_trust=2, pips__moving_quietly=4)
        return game.prompt.option("ball_laundry.follow").odds.passing

    assert (odds("told"), odds("asked")) == pytest.approx((4 / 6, 3 / 6))


def variables(game):
    return game.state.progress["pickpockets"].variables


def test_wick_asks_not_to_be_waited_for_with_the_police_and_minds_if_he_is():
    def trust_after(answer):
        game = at("ball_asked_his_name", "billy", wick_trust=3)
        game.answer(f"ball_asked_his_name.{answer}")
        return variables(game)["wick_trust"]

    assert "say it for me" in told(at("plan_five_minutes", "billy").opening)
    assert (trust_after("wait"), trust_after("speak")) == (2, 3)


def test_left_too_long_wick_cannot_be_heard_out():
    game = at("ball_palm", "billy", ball_left=True, wick_trust=4)
    assert "left him too long" in told(game.opening)
    assert (variables(game)["wick_trust"], "ball_palm.ask" in offered(game)) == (3, False)


@pytest.mark.parametrize(
    ("scene", "choice"), [("in_door", "in_door.bow"), ("day_test", "day_test.tray")]
)
def test_a_pages_cover_helps_with_a_pages_work(scene, choice):
    trial = at(scene, "anne", hero__cover="page").prompt.option(choice).trial
    assert "a hotel page" in dict(trial.modifiers + trial.pips)


def test_nan_remembers_her_window():
    assert "where her window was" in told(at("stove_shop", slip_told_brannock=True).opening)
    assert "window" not in told(at("stove_shop").opening)


def test_a_secret_that_nan_has_told_brings_somebody_looking():
    game = at("day_two_oclock", "anne", day_nan_told=True, time="1901-04-20T13:00")
    assert "notice from Virginia" in told(game.opening)


def test_the_depots_clue_can_be_used_from_outside():
    game = at("day_dark_outside", "anne", outside=True, clue__asked_about_trains=True)
    game.answer("day_dark_outside.ask")
    assert "eve_ask.turn" in offered(game)


def test_the_notebook_begins_with_wick_alone(loft):
    game = Game.start(loft, ["anne"], seed=1, saved=False)
    assert [name for name, _ in game.view().people] == ["Wick"]


def test_the_photograph_and_the_ledger_need_no_roll():
    game = at("ball_box", "billy", plan_aim="press")
    held = game.state.pack[0].items
    assert {"photograph", "voss_ledger"} <= set(held)
    game = at("stove_press", "billy", item__photograph=1, item__voss_ledger=1)
    assert game.prompt.option("stove_press.picture").odds is None
    assert "the floor begins to shake" in after(game, "stove_press.picture")


def test_the_row_holds_the_lost_milk_against_you():
    assert "no milk" in told(at("day_row_meets", "billy", slip_told_voss=True).opening)


def test_the_lesser_way_is_echoed_as_a_sentence():
    game = at("in_dummy", "billy", pips__climbing=4)
    (said,) = echo(game.prompt, "by_skill:in_dummy.beam")
    assert said.text.endswith("Shrike's doubts, by skill")


def test_going_over_teaches_no_trade():
    game = at("day_offer", "billy", hero__cover="page")
    game.answer("day_offer.yes")
    assert not game.state.pack[0].trades


def test_each_house_rule_is_explained_once_and_its_prompts_can_be_resumed(loft):
    table, bot = Table(loft, "billy", seed=3, reloading=True), CarefulBot(loft, "secrets")
    bot.sit_down(3)
    given, tips, resumed = [], [], set()
    while table.prompt:
        tips += tips_for(table.latest, table.prompt, given)
        resumed.add(table.prompt.topic)
        table.answer(bot.answer(table.game, table.prompt))
    assert set(given) >= {"knacks", "cover", "contact", "wages", "ranks", "informer", "threat"}
    assert len({tip.text for tip in tips}) == len(given)
    assert resumed >= {Topic.KNACKS, Topic.SECRETS, Topic.CASE}


def test_a_ward_plays_it_in_a_life_and_comes_out_with_pips_ranks_and_secrets(loft, streets):
    state = first_state(streets, ["anne", "fred"], 1)
    start_at_the_offer(state, streets, loft)
    start_at(state, streets, None, {}, SHIPPED)
    state.pack[0].guardian, state.pack[0].ward_until = Guardian.REGENSTEIN, date(1901, 7, 1)
    game = Game(streets, state, saved=False)
    game.answer("play:pickpockets")
    list(turns(game, loft))
    view = game.view()
    written = texts(sheets(view))
    assert (game.current, game.slips, game.state.pack[0].guardian) == (streets, [], "regenstein")
    assert "Knacks: " in written
    assert "The Row: " in written
    assert "Nan (" in texts(pages.notebook(view) + sheets(view))


def test_a_pack_can_walk_out_of_it_into_the_city(loft, streets):
    game = at("stove_pump", "billy", wick_trust=5)
    game.answer("stove_pump.wait")
    life = Game(streets, walked_out(game.state, streets), saved=False)
    assert "wait while Wick" in told(life.opening)
    assert "a bed at the Lodge until you are fifteen" in told(life.opening)


def test_the_city_has_other_words_for_each_ending(loft):
    lives = {
        name: screens.at("streets", "street", ending__pickpockets=name) for name in loft.endings
    }
    assert len({told(life.opening) for life in lives.values()}) == len(loft.endings)
    assert [name for name, life in lives.items() if life.ending] == ["birds_of_a_feather"]


def test_every_ending_settles_miss_fromes_story(loft):
    files = loft.folder.glob("5_endings*.toml")
    endings = [one for file in files for one in file.read_text("utf-8").split("[endings.")[1:]]
    assert ["Miss Frome" in one for one in endings] == [True] * len(loft.endings)
    settings = {"stove_way": "open", "stove_roof": "beds"}
    assert "Voss" not in told(at("stove_morning", **settings).opening)
    ending = told(at("stove_morning", item__photograph=1, **settings).opening)
    assert all(name in ending for name in ("Voss", "Frome", "Dimmock"))


def test_the_editor_can_be_left_for_nothing():
    game = at("slip_editor", "billy")
    assert "standing" not in after(game, "slip_editor.nothing")


def test_a_failed_rescue_costs_wicks_trust():
    game = at("ball_caught", "billy", wick_trust=4)
    assert game.state.progress["pickpockets"].variables["wick_trust"] == 3


def test_a_knacks_second_die_says_where_it_comes_from():
    settings = {"wick_trust": 4, "ball_near": True, "plan_believes": True, "wish_lobster": True}
    game = at("ball_palm", "james", dice={"knack/*": "6"}, eve_word_given=True, **settings)
    assert "knack (the pips past 5) 1d [6]" in after(game, "ball_palm.ask")
    assert "Re-roll the last die, the 6" in [option.label for option in game.prompt.options]
