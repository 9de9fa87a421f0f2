"""Nachtberg's puzzle is fair for every solution, its threats are real, and it is its own world."""

import re
from functools import cache
from itertools import combinations, product
from pathlib import Path

import pytest

import newsies_solo
from newsies_solo.gm.mystery.case import is_settled
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.loading.library import SHIPPED
from tests.adventures import screens
from tests.adventures.screens import after, offered, told
from tests.traces.tracing import KEPT, trace

NACHTBERG = SHIPPED.scenario("nachtberg")
WHAT, WHO = NACHTBERG.questions["what"], NACHTBERG.questions["who"]
SOLUTIONS = list(product(WHAT.answer, WHO.answer))
CALLS = ("church", "surgery", "mill", "castle", "fold", "forestry", "mine")
PARTY = "klara anselm gruber max"

# What a faultless reader makes of the words. It is kept apart from the scenario's `proofs`, so that
# each checks the other. With the second clue in hand, a phrase of the first leaves these natures:
SIGNS = [
    ("track", "gait", {"single line": "wolf", "double line": "hound"}),
    ("probe", "treatise", {"as bright": "wolf", "black": "hound"}),
    ("eyes", "annals", {"were dark": "wolf", "blazed": "hound"}),
]
# Unless it has one of these, which the second clue says make it worthless:
SPOILERS = re.compile("hardly put down|on the Sunday|brown with")
SPOILED = (1, 2, 3)
# And these suspects, if it is a werewolf and if it is kept:
TESTIMONY = [
    ("vespers", "miners_path", {
        "the Count and the doctor were at Vespers": ("count doctor", "forester widow"),
        "Rauch and Frau Brandl were at Vespers": ("forester widow", "count doctor"),
    }),
    ("hands", "knife", {
        "The doctor and Frau Brandl had not": ("count forester", "doctor widow"),
        "The Count and Rauch had not": ("doctor widow", "count forester"),
    }),
    ("gate", "keys", {
        "water gate was opened": ("count widow", "count widow"),
        "postern was opened": ("doctor forester", "doctor forester"),
    }),
]  # fmt: skip


def at(scene, pack=PARTY, **settings):
    return screens.at("nachtberg", scene, pack, **settings)


def progress(game):
    return game.state.progress[NACHTBERG.id]


@cache
def wordings(what, who, spoiled=1):
    every_clue = {f"clue__{name}": True for name in NACHTBERG.clues}
    game = at("calls", answer__what=what, answer__who=who, spoiled=spoiled, **every_clue)
    texts = [text for _, text in game.view().case.clues]
    return dict(zip(progress(game).case.clues, texts, strict=True))


def readings(table, held, texts):
    for clue, key, phrases in table:
        if {clue, key} <= held and not SPOILERS.search(texts[clue]):
            (reading,) = [one for phrase, one in phrases.items() if phrase in texts[clue]]
            yield reading


def left_open(held, texts):
    left = set(SOLUTIONS)
    for nature in readings(SIGNS, held, texts):
        left &= set(product([nature], WHO.answer))
    for wolves, keepers in readings(TESTIMONY, held, texts):
        left &= {*product(["wolf"], wolves.split()), *product(["hound"], keepers.split())}
    return left


@cache
def clues_at(call):
    """All that it can give, with every roll won."""
    return frozenset(
        clue
        for spot in NACHTBERG.every_spot()
        if isinstance(spot.table, Beat) and spot.key == "find"
        if spot.path[0] == "scenes" and spot.path[1].split("_")[0] == call
        if not spot.path[1].endswith("_watch")
        for clue in spot.table.find
    )


def enough(size, by_night=()):
    """The sets of so many calls that prove who it is."""
    return [
        set(calls)
        for calls in combinations(CALLS, size)
        if is_settled(WHO, frozenset(by_night).union(*map(clues_at, calls)))
    ]


@pytest.mark.parametrize(("what", "who"), SOLUTIONS)
def test_the_words_settle_each_question_exactly_when_its_proofs_say_so(what, who):
    pairs = [{clue, key} for clue, key, _ in SIGNS + TESTIMONY]
    for size in range(len(pairs) + 1):
        for some in combinations(pairs, size):
            held = set().union(*some)
            lefts = [left_open(held, wordings(what, who, one)) for one in SPOILED]
            assert all((what, who) in left for left in lefts)
            for part, question in enumerate((WHAT, WHO)):
                is_sure = all(len({one[part] for one in left}) == 1 for left in lefts)
                assert is_sure == is_settled(question, held), held


@pytest.mark.parametrize(("what", "spoiled"), list(product(WHAT.answer, SPOILED)))
def test_one_sign_misleads_and_says_why(what, spoiled):
    texts = wordings(what, "count", spoiled)
    misleading = [
        clue
        for clue, _, phrases in SIGNS
        if any(phrase in texts[clue] and nature != what for phrase, nature in phrases.items())
    ]
    assert len(misleading) == 1
    assert misleading == [clue for clue, _, _ in SIGNS if SPOILERS.search(texts[clue])]


@pytest.mark.parametrize(("what", "who"), SOLUTIONS)
def test_all_the_testimony_fits_another_suspect_if_the_beast_is_mistaken(what, who):
    held = {one for clue, key, _ in TESTIMONY for one in (clue, key)}
    ((other_what, other_who),) = left_open(held, wordings(what, who)) - {(what, who)}
    assert other_what != what
    assert other_who != who


def test_a_red_herring_is_the_same_whoever_is_guilty():
    for herring in WHO.red_herrings:
        assert len({wordings(*solution)[herring] for solution in SOLUTIONS}) == 1


def test_no_call_settles_anything_alone():
    assert not any(is_settled(one, clues_at(call)) for call in CALLS for one in (WHAT, WHO))


def test_a_sure_proof_takes_four_of_the_five_calls_and_can_be_had_in_several_ways():
    both_nights = ("eyes", "gate")
    assert enough(3, both_nights) == []
    assert len(enough(4, both_nights)) > 1
    assert enough(5), "it can be proved with nothing seen by night"


@pytest.mark.parametrize(
    ("scene", "clue"),
    [
        ("church_annals", "annals"),
        ("castle_library", "treatise"),
        ("forestry_paths", "miners_path"),
    ],
)
def test_a_clue_that_is_rolled_for_can_also_be_paid_for(scene, clue):
    choices = NACHTBERG.scenes[scene].choices
    assert any(clue in one.find and not one.rolls and (one.cost or one.risk) for one in choices)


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
    game.answer(f"conclude:{named}")
    assert progress(game).variables.get("vroni_dead", False) == dies


@pytest.mark.parametrize("chains", [0, 1])
def test_a_party_with_no_chain_is_warned_before_the_vigil(chains):
    game = at("mine_head", time="1888-11-18t20:00", item__chain=chains)
    assert ("You have no chain" in told(game.opening)) != bool(chains)


def test_a_party_with_no_silver_is_warned_and_cannot_win():
    game = at("mine_head", time="1888-11-18t20:00", answer__what="wolf")
    assert "You have no silver" in told(game.opening)
    after(game, "mine_head.ambush")
    while game.prompt:
        game.answer(offered(game)[0])
    assert progress(game).visits.keys() & {"fallen", "routed"}
    assert not game.won


@pytest.mark.parametrize("hero", PARTY.split())
def test_the_heros_own_reason_is_a_scene_of_its_own(hero):
    reasons = {
        "klara": ("saturday_post", "wire"),
        "gruber": ("second_dusk", "watch"),
        "max": ("sunday_street", "opals"),
        "anselm": ("sunday_noon", "stole"),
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
