"""The Flea's puzzle is fair for every roll of its answers, and cannot be had cheaply."""

from functools import cache
from itertools import combinations, product

import pytest

from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.mystery.case import is_settled
from newsies_solo.gm.start_at import start_at
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.loading.library import SHIPPED
from tests.adventures.screens import after, offered

FLEA = SHIPPED.scenario("fleas_treasure")
NEEDED = ("door", "mark", "knob")
PLACES = (
    "kitchen", "laundry", "turnkey", "files", "locksmith", "druggist", "outfall", "players",
    "lodgings",
)  # fmt: skip

# What a faultless reader makes of the words: with these other clues in hand, this phrase rules out
# these answers. It is kept apart from the scenario's `proofs`, so that each checks the other.
READINGS = [
    ("door_mat", "door_dirt", {"marbles": "bear_pit", "boiler": "chapel", "cellar": "ice_house"}),
    ("door_bill", "door_dirt", {"potter": "bear_pit", "old iron": "chapel", "lime": "ice_house"}),
    ("door_trial", "door_shut", {"snowman": "bear_pit", "slates": "chapel", "moon": "ice_house"}),
    ("door_habit", "door_shut", {"sled": "bear_pit", "a sail": "chapel", "moon": "ice_house"}),
    ("mark_register", "", {"upside down": "horseshoe", "squeaked once": "cross"}),
    ("mark_shirt", "", {"turn a shirt": "horseshoe", "Devil": "ring"}),
    ("mark_dent", "", {"made already": "horseshoe", "dead end": "ring"}),
    ("mark_rhyme", "mark_doorpost", {
        "Horseshoe, where you can't": "horseshoe", "Ring, where you can't": "ring",
    }),
    ("mark_rhyme", "mark_born", {
        "Ring, where the buckets": "horseshoe cross",
        "Horseshoe, where the buckets": "ring cross",
        "Cross, where the buckets": "ring horseshoe",
    }),
    ("knob_hands", "knob_missing", {"needle": "brass", "apron strings": "wood"}),
    ("knob_hands", "knob_missing", {"workbox": "brass", "beetles": "glass"}),
    ("knob_order", "", {"solder": "brass", "hear it ring": "wood"}),
    ("knob_damp", "", {"crack": "brass", "the damp": "glass"}),
    ("knob_search", "", {"bedstead": "brass", "parlor door": "glass"}),
    ("knob_doses", "knob_pattern", {"32": "glass wood", "29": "brass wood", "25": "brass glass"}),
]  # fmt: skip


def at(scene, **settings):
    state = first_state(FLEA, ["mary", "fred"], 1)
    words = {key.replace("__", "."): str(value).lower() for key, value in settings.items()}
    start_at(state, FLEA, scene, words, SHIPPED)
    return Game(FLEA, state, saved=False)


@cache
def wordings(answers):
    settings = {f"answer__{name}": one for name, one in zip(NEEDED, answers, strict=True)}
    game = at("kitchen", **settings, **{f"clue__{name}": True for name in FLEA.clues})
    found = game.state.progress[FLEA.id].case.clues
    return {name: text for name, (_, text) in zip(found, game.view().case.clues, strict=True)}


def every_solution():
    return product(*(FLEA.questions[name].answer for name in NEEDED))


def left_open(name, held, answers):
    left, texts = set(FLEA.questions[name].answer), wordings(answers)
    for clue, key, phrases in READINGS:
        if clue in held and clue in FLEA.questions[name].clues and (not key or key in held):
            (ruled_out,) = [out for phrase, out in phrases.items() if phrase in texts[clue]]
            left -= set(ruled_out.split())
    return left


@cache
def clues_at(place):
    """All that the place can give, with every roll won."""
    return frozenset(
        clue
        for spot in FLEA.every_spot()
        if isinstance(spot.table, Beat) and spot.key == "find"
        if spot.path[0] == "scenes" and spot.path[1].split("_")[0] == place
        for clue in spot.table.find
    )


def settled_at(places):
    held = frozenset().union(*map(clues_at, places))
    return {name for name, question in FLEA.questions.items() if is_settled(question, held)}


@pytest.mark.parametrize("name", NEEDED)
def test_the_words_settle_a_question_exactly_when_its_proofs_say_so(name):
    question = FLEA.questions[name]
    for answers, size in product(every_solution(), range(len(question.clues) + 1)):
        right = answers[NEEDED.index(name)]
        for held in combinations(question.clues, size):
            left = left_open(name, held, answers)
            assert right in left, (answers, held)
            assert (left == {right}) == is_settled(question, held), (answers, held)


def test_no_place_settles_a_needed_question_and_no_two_settle_more_than_two_of_any():
    assert not any(settled_at([place]).intersection(NEEDED) for place in PLACES)
    assert max(len(settled_at(pair)) for pair in combinations(PLACES, 2)) <= 2


def test_the_three_answers_take_five_places_and_no_place_is_useless_or_needed():
    def enough(size):
        return [set(some) for some in combinations(PLACES, size) if settled_at(some) >= {*NEEDED}]

    assert enough(4) == []
    assert set.union(*enough(5)) == set(PLACES)
    assert set.intersection(*enough(5)) == set()


@pytest.mark.parametrize("herring", ["ringed_map", "mark_flea", "knob_last_word"])
def test_a_red_herring_cannot_be_read_backward(herring):
    (index,) = [n for n, name in enumerate(NEEDED) if herring in FLEA.questions[name].red_herrings]
    said = {(one[index], wordings(one)[herring]) for one in every_solution()}
    assert len(said) == 3 * len({text for _, text in said})


@pytest.mark.parametrize("name", NEEDED)
def test_no_hint_depends_on_the_answer(name):
    def hints(answer):
        settings = {f"answer__{name}": answer, "clue__letter": True}
        game = at("kitchen", clue__three_doors=True, clue__four_marks=True, **settings)
        after(game, "casebook", f"question:{name}")
        return after(game, "hint"), after(game, "hint")

    assert len(set(map(hints, FLEA.questions[name].answer))) == 1


@pytest.mark.parametrize("rival", [1, 2])
@pytest.mark.parametrize(
    ("scene", "choice"), [("below_cross", "handle"), ("below_geese", "stay")], ids=["mark", "door"]
)
def test_a_mistake_below_gives_sprague_two_days(scene, choice, rival):
    game = at(scene, rival=rival, time="1900-12-22t09:00")
    game.answer(f"{scene}.{choice}")
    progress = game.state.progress[FLEA.id]
    assert (progress.variables["rival"], game.state.clock.hour >= 17) == (rival + 2, True)
    assert ("sprague_has_it" in progress.visits) == (rival == 2)


@pytest.mark.parametrize("on_your_heels", [False, True])
def test_he_passes_a_slow_pack_only_if_he_was_on_its_heels(on_your_heels):
    game = at("below_umbrellas", made_a_noise=on_your_heels, below_start=0)
    warned = "will pass you" in game.prompt.option("below_umbrellas.unhook").label
    game.answer("below_umbrellas.unhook")
    passed = "sprague_has_it" in game.state.progress[FLEA.id].visits
    assert (warned, passed) == (on_your_heels, on_your_heels)


@pytest.mark.parametrize(
    ("rival", "late", "start", "on_your_heels"),
    [(1, False, 2, False), (2, False, 1, False), (3, False, 0, False), (2, True, -1, True)],
)
def test_the_later_the_pack_goes_down_the_less_start_it_has(rival, late, start, on_your_heels):
    game = at("below_walk", rival=rival, week_late_start=late)
    variables = game.state.progress[FLEA.id].variables
    assert (variables["below_start"], variables.get("made_a_noise", False)) == (
        start,
        on_your_heels,
    )


def test_dawdling_with_him_on_your_heels_makes_the_shaft_harder():
    def chance(start):
        game = at("below_umbrellas", made_a_noise=True, below_start=start)
        return game.request_odds().option("below_umbrellas.thread").odds.passing

    assert chance(-2) < chance(-1)


def test_a_run_that_has_been_to_the_laundry_is_not_left_without_its_key():
    game = at("plans", time="1900-12-22t08:00", clue__three_doors=True, clue__door_mat=True)
    progress = game.state.progress[FLEA.id]
    progress.visits["laundry_granny"] = 1
    game.answer("plans.go_down")
    assert "knob_hands" in game.state.progress[FLEA.id].case.clues
    assert "conclude:chapel" in offered(game)
