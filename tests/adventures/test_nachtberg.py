"""Nachtberg's puzzle is fair for every solution, its threats are real, and it is its own world."""

import re
from pathlib import Path

import pytest

import newsies_solo
from tests.adventures.in_nachtberg import (
    EVENING,
    NACHTBERG,
    PARTY,
    WHAT,
    WHO,
    at,
    progress,
)
from tests.adventures.screens import after, offered, told
from tests.traces.tracing import KEPT, trace


def test_the_log_that_is_shot_for_can_also_be_worked_for():
    game = at("forestry_match")
    game.answer("forestry_match.stay")
    assert "that_night" in progress(game).case.clues


def test_the_vestry_has_light_for_one_task_and_the_candles_frighten_the_town():
    game = at("church_vestry")
    game.answer("church_vestry.annals")
    assert "church_vestry.names" not in offered(game)
    after(game, "church_vestry.candles", "church_vestry.names")
    assert progress(game).variables["fear"] == 2


@pytest.mark.parametrize(("who", "bound"), [("count", True), ("widow", False)])
def test_a_promise_to_the_count_bars_taking_him_alive(who, bound):
    game = at("mine_head", time=EVENING, answer__who=who, promised_death=True)
    assert {"mine_head.vigil", "mine_head.shaft"}.isdisjoint(offered(game)) == bound


@pytest.mark.parametrize(
    ("scene", "clue"),
    [("surgery_book", "hands"), ("mill_register", "keys"), ("fold_father", "knife")],
)
def test_three_calls_ask_a_price_and_no_roll(scene, clue):
    choices = NACHTBERG.scenes[scene].choices
    ways = [one for one in choices if clue in one.find]
    assert not any(one.rolls for one in choices)
    assert 1 < len(ways) < len(choices)
    assert all(one.cost or one.risk for one in ways)


@pytest.mark.parametrize("swore", [False, True])
def test_an_oath_to_liesl_bars_the_quiet_way_down(swore):
    assert ("torches.calm" in offered(at("torches", swore=swore))) != swore


def test_silver_is_for_sale_before_any_evidence():
    game = at("coach")
    assert "silversmith.pair" in offered(game)
    assert set(progress(game).case.clues) == set(WHO.premises)


def test_only_a_made_hero_is_offered_the_schoolhouse():
    assert "calls.school" in offered(at("calls", made=True))
    assert "calls.school" not in offered(at("calls"))


@pytest.mark.parametrize(
    ("guarded", "hurt", "spared"),
    [("fold", "benedikt_hurt", "liesl_hurt"), ("walls", "liesl_hurt", "benedikt_hurt")],
)
def test_whoever_is_left_unguarded_suffers(guarded, hurt, spared):
    game = at("first_dusk", time="1888-11-16t17:00")
    game.answer(f"first_dusk.{guarded}")
    while not progress(game).visits.get("saturday"):
        game.answer(offered(game)[0])
    assert progress(game).variables[hurt]
    assert not progress(game).variables.get(spared)


@pytest.mark.parametrize(("named", "dies"), [("doctor", False), ("widow", True)])
def test_vroni_pays_for_a_wrong_name(named, dies):
    game = at("naming", time="1888-11-18t15:00", answer__who="doctor", clue__four_keys=True)
    game.answer(f"naming.{named}")
    assert progress(game).variables.get("vroni_dead", False) == dies


@pytest.mark.parametrize(("way", "speaks"), [("press", False), ("leave", True)])
def test_liesl_does_not_speak_for_those_who_forced_her(way, speaks):
    game = at("torches")
    progress(game).chosen[f"fold_father.{way}"] = 1
    assert ("Liesl says" in after(game, "torches.calm")) == speaks


def test_bennies_paid_in_the_story_count_as_spent():
    game = at("surgery_book")
    game.answer("surgery_book.terms")
    assert game.state.totals.chits_spent == 2


@pytest.mark.parametrize(
    ("who", "house", "sign"),
    [
        ("count", "castle", "gout"),
        ("doctor", "surgery", "sprain"),
        ("forester", "forestry", "crutch"),
        ("widow", "mill", "carriage rug"),
    ],
)
def test_a_lamed_werewolf_is_lame_next_day_and_a_keeper_is_not(who, house, sign):
    for what in WHAT.answer:
        case = {"answer__who": who, "answer__what": what, "lamed": True}
        assert (sign in told(at(house, **case).opening)) == (what == "wolf")
        assert ("Two came to the step" in told(at("sunday", **case).opening)) == (what == "wolf")


@pytest.mark.parametrize("cause", [None, "swore", "signed", "fear"])
def test_the_town_is_said_to_let_a_prisoner_by_only_when_it_will(cause):
    def begun(scene):
        proof = {f"clue__{name}": True for name in WHO.proofs[-1]}
        game = at(scene, time="1888-11-18t15:00", answer__who="widow", swore=cause == "swore",
                  fear=3 * (cause == "fear"), **proof)  # fmt: skip
        if cause == "signed":
            progress(game).chosen["mill_register.sign"] = 1
        return game

    assert ("let a prisoner by" in str(begun("torches").view())) == (cause is None)
    forecast = after(begun("naming"), "naming.widow")
    assert ("hang your prisoner" in forecast) == (cause is not None)


def test_the_font_names_are_had_at_the_almshouse_too_and_are_spoken():
    assert progress(at("alms_watch")).variables["knows_names"]
    for known in (False, True):
        assert ("godmother" in told(at("alms_watch", knows_names=known).opening)) != known
    game = at("empty_house", time=EVENING, answer__who="widow", answer__what="wolf",
              knows_names=True, knows_rite=True, item__chain=1, lamed=True)  # fmt: skip
    steps = "mine_head.vigil candle.seize change.wedge change.hold calling.hand calling.name"
    assert "Walburga Notburga Theres" in after(game, *steps.split())


@pytest.mark.parametrize(
    "last_scene",
    [
        "spared",
        "wolf_slain",
        "hound_over",
        "lynched",
        "bargained",
        "mourning",
        "avenged",
        "routed",
        "left",
        "fallen",
        "blast",
        "powder",
    ],
)
def test_every_ending_settles_each_companion(last_scene):
    deeds = {"klara_did": "ruined", "gruber_did": "stood", "max_did": "kept", "anselm_did": "went"}
    words = told(at(last_scene, pack="gruber klara anselm max", **deeds).opening)
    assert all(name in words for name in ("Klara", "Max", "Father Anselm"))
    assert "Gruber" in told(at(last_scene, **deeds).opening)


@pytest.mark.parametrize("last_scene", ["routed", "fallen"])
def test_the_culprit_is_shown_behind_the_screen_after_a_name_was_given(last_scene):
    game = at(last_scene, named="count", answer__who="widow", clue__four_keys=True)
    assert "Brandl" in game.view().case.questions[-1].answer


@pytest.mark.parametrize("bitten", [False, True])
def test_the_cure_remembers_who_took_a_share(bitten):
    words = told(at("spared", answer__what="wolf", bitten=bitten).opening)
    assert ("a house with a cellar" in words) == bitten


def test_no_sum_is_split_and_each_sky_has_a_wording_for_every_day():
    shown = " ".join(path.read_text("utf-8") for path in KEPT.glob("nachtberg-*"))
    assert "marks" in shown
    assert re.findall(r"\d\.\d\d marks|\d pfennig", shown) == []
    days = 4
    assert all(len(wordings) >= days for wordings in NACHTBERG.world.weather.values())


@pytest.mark.parametrize("hero", PARTY.split())
def test_the_heros_own_reason_is_a_scene_of_its_own(hero):
    reasons = {
        "klara": ("saturday_post", "wire"),
        "gruber": ("second_dusk", "watch"),
        "max": ("sunday_street", "opals"),
        "anselm": ("sunday_stole", "stole"),
    }
    pack = " ".join(sorted(PARTY.split(), key=lambda one: one != hero))
    for who, (scene, reason) in reasons.items():
        menu = offered(at(scene, pack))[0].partition(".")[0]
        assert menu == (f"{reason}_own" if who == hero else reason)


def test_the_engine_names_none_of_its_people():
    names = re.compile(r"Falkenstein|Silberthurm|Vroni|Benedikt|Liesl|Anselm|Gruber|Klara|Brandl")
    sources = list(Path(newsies_solo.__file__).parent.rglob("*.py"))
    assert sources
    assert [path.name for path in sources if names.search(path.read_text("utf-8"))] == []


OF_NEW_PARIS = re.compile(r"(?i)new paris|newsie|\bchits?\b|\bcents?\b|\bdollars?\b|[¢$]")


def test_no_screen_or_page_has_a_word_of_new_paris():
    kept = [path.read_text("utf-8") for path in KEPT.glob("nachtberg-*")]
    shown = " ".join([trace("nachtberg", "careful", seed=4, whole_pages=True), *kept])
    assert "Silberthurm" in shown
    assert OF_NEW_PARIS.findall(shown) == []


def test_nor_has_any_of_its_own_prose():
    folder = Path(__file__).parents[2] / "scenarios" / "nachtberg"
    prose = " ".join(path.read_text("utf-8") for path in folder.glob("*.toml"))
    assert OF_NEW_PARIS.findall(prose) == []
