"""What the beast is, and who, can be deduced from the words alone."""

import re
from functools import cache
from itertools import combinations, product

import pytest

from newsies_solo.gm.model.events import ClueShown
from newsies_solo.gm.mystery.case import is_settled
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.wording.casebook import standing
from tests.adventures.in_nachtberg import (
    CALLS,
    EVENING,
    NACHTBERG,
    SOLUTIONS,
    WHAT,
    WHO,
    at,
    progress,
)
from tests.adventures.screens import after, offered, told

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
SECRET_ROLLS = [
    (1, 1),
    (2, 2),
    (3, 1),
]  # What is spoiled and which paw, which bear on different clues.
# A witness lies whose story has one of these, given what the log says of that night:
LIES = {
    "count": ("church clock", "weights of the church clock are still at the smith's"),
    "doctor": ("plank footbridge", "taken everything wooden"),
    "forester": ("town's lamps", "fog lay over the town"),
    "widow": ("over the wheel", "sluice was shut"),
}
KEYS = {"water gate": {"count", "widow"}, "upper postern": {"doctor", "forester"}}


def by_the_alibis(texts):
    lying = {
        who
        for who, (claim, fact) in LIES.items()
        if claim in texts["alibis"] and fact in texts["that_night"]
    }
    return lying, lying


def by_the_hands(texts):
    """A werewolf's hand is on the side of the paw. A keeper faced the dog."""
    (side,) = re.findall(r"its (left|right) forefoot", texts["knife"])
    same = f"The Count's and Rauch's were {side}" in texts["hands"]
    men, others = {"count", "forester"}, {"doctor", "widow"}
    return (men, others) if same else (others, men)


def by_the_gates(texts):
    """A werewolf turned its key before the moon and the rime, and a keeper after."""
    early, late = re.findall(r"At the (water gate|upper postern)", texts["gate"])
    assert f"{early} the ends lie under the rime, which has sealed the door" in texts["gate"]
    return KEYS[early], KEYS[late]


# With both clues in hand, each leaves these suspects if it is a werewolf, and these if it is kept:
TESTIMONY = [
    ("alibis", "that_night", by_the_alibis),
    ("hands", "knife", by_the_hands),
    ("gate", "keys", by_the_gates),
]


@cache
def wordings(what, who, spoiled=1, paw=1):
    every_clue = {f"clue__{name}": True for name in NACHTBERG.clues}
    game = at("calls", answer__what=what, answer__who=who, spoiled=spoiled, paw=paw, **every_clue)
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
    for clue, key, read in TESTIMONY:
        if {clue, key} <= held:
            wolves, keepers = read(texts)
            left &= {*product(["wolf"], wolves), *product(["hound"], keepers)}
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
            lefts = [left_open(held, wordings(what, who, *rolls)) for rolls in SECRET_ROLLS]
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


def test_the_daybook_says_nothing_without_the_knife():
    """Any page of it can be met with under any solution."""
    pages = [{wordings(*one, paw, paw)["hands"] for paw in (1, 2)} for one in SOLUTIONS]
    assert all(len(one) == 2 and one == pages[0] for one in pages)


@pytest.mark.parametrize("who", WHO.answer)
def test_the_witnesses_who_break_are_those_whom_the_log_contradicts(who):
    witnesses = {"count": "man", "doctor": "midwife", "forester": "burner", "widow": "clerk"}
    broken = set()
    for suspect, witness in witnesses.items():
        game = at("witnesses", answer__who=who)
        game.answer(f"witnesses.{witness}")
        if progress(game).visits.get("witness_broken"):
            broken.add(suspect)
    assert broken == by_the_alibis(wordings("wolf", who))[0]
    assert who in broken
    assert len(broken) == 2, "an innocent's witness lies too"


def test_the_accusation_reprints_no_clue():
    every_clue = {f"clue__{name}": True for name in NACHTBERG.clues}
    game = at("meeting", time="1888-11-18t15:00", answer__who="widow", **every_clue)
    events = [*game.opening, *game.answer("naming.widow")]
    assert progress(game).visits.get("mine_head")
    assert not any(isinstance(event, ClueShown) for event in events)


def test_counsel_names_only_what_can_still_be_had():
    saturday = told(at("counsel", time="1888-11-17t08:00", clue__keys=True).opening)
    assert "The name is still open" in saturday
    assert "The gates want threads set across them (the Lamb, on Saturday night)" in saturday
    sunday = told(at("counsel", time="1888-11-18t08:00", clue__keys=True, clue__knife=True).opening)
    assert "The gates" not in sunday
    assert "The hurt hands want the daybook (the doctor)" in sunday


def test_a_whole_proof_can_be_had_on_sunday_noon_with_nothing_in_hand_and_makes_a_mob():
    game = at("sunday_noon", time="1888-11-18t12:00")
    after(game, "summons.track", "summons.eyes", "summons.gates", "summons.hands")
    assert is_settled(WHO, progress(game).case.clues)
    assert progress(game).variables["fear"] >= 4
    assert not any(one.startswith("summons") for one in offered(game))


def verdict_on(what, who, scene="sunday_noon", **case):
    """All that is told from that scene to the naming of the guilty one."""
    game = at(scene, "gruber", time="1888-11-18t12:00", answer__what=what, answer__who=who,
              clue__four_keys=True, **case)  # fmt: skip
    words = told(game.opening)
    progress(game).case.inquiries["who"].concluded = who
    for step in ("summons.go", "bridal_offer.refuse", "naming.concluded"):
        if step in offered(game):
            words += after(game, step)
    return words


@pytest.mark.parametrize(("what", "who"), SOLUTIONS)
def test_the_name_is_proved_exactly_when_the_words_leave_one(what, who):
    for spoiled, sign, tests in zip(SPOILED, SIGNS, combinations(TESTIMONY, 2), strict=True):
        held = {one for clue, key, _ in (sign, *tests) for one in (clue, key)}
        for flaw in (spoiled, spoiled % 3 + 1):
            is_sure = len(left_open(held, wordings(what, who, flaw))) == 1
            words = verdict_on(what, who, spoiled=flaw, **{f"clue__{one}": True for one in held})
            assert is_sure == (flaw != spoiled)
            assert "You have tests enough" in words
            assert ("Proved" in words) == ("you can tell him" in words) == is_sure
            assert ("Borne out" in words) == ("was badly taken" in words) != is_sure


@pytest.mark.parametrize(("what", "who"), SOLUTIONS)
def test_a_limp_or_its_absence_proves_the_nature_but_not_the_name(what, who):
    morning = at("sunday", answer__what=what, answer__who=who, lamed=True)
    held = progress(morning).case.clues
    assert is_settled(WHAT, held)
    assert not is_settled(WHO, held)
    assert is_settled(WHO, [*held, "alibis", "that_night", "keys", "gate"])


@pytest.mark.parametrize("who", WHO.answer)
def test_a_limp_leaves_two_names_and_the_alibis_or_the_hands_then_leave_one(who):
    texts = wordings("wolf", who)
    names = {"count": "Count", "doctor": "doctor", "forester": "Rauch", "widow": "Brandl"}
    lame = {one for one, name in names.items() if name in texts["limp"]}
    assert len(lame) == 2
    assert all(wordings("wolf", one)["limp"] == texts["limp"] for one in lame)
    for clue, key, read in TESTIMONY:
        assert (lame & read(texts)[0] == {who}) == is_settled(WHO, ["limp", clue, key])


def test_a_limp_and_the_gates_count_as_one_test():
    game = at("sunday_noon", time="1888-11-18t12:00", answer__what="wolf", lamed=True,
              clue__limp=True, clue__keys=True, clue__gate=True)  # fmt: skip
    assert "summons.hands" in offered(game)


def test_after_a_limp_one_summons_is_enough_and_the_gates_are_not_offered():
    game = at("sunday_noon", time="1888-11-18t12:00", answer__what="wolf", lamed=True,
              clue__limp=True)  # fmt: skip
    assert offered(game)[:3] == ["summons.alibis", "summons.hands", "summons.go"]
    game.answer("summons.hands")
    assert not any(one.startswith("summons") for one in offered(game))


@pytest.mark.parametrize(("proof", "fear"), [((), 3), (WHO.proofs[-1], 1)])
def test_a_guess_inflames_the_town_and_a_proof_calms_it_in_plain_sight(proof, fear):
    held = {f"clue__{name}": True for name in proof}
    game = at("naming", time="1888-11-18t15:00", answer__who="widow", fear=2, **held)
    assert f"The town: fear {fear} of 4" in after(game, "naming.widow")
    assert game.view().in_sight == (("The town", f"fear {fear} of 4"),)


@pytest.mark.parametrize(("proof", "verdict"), [((), "Borne out"), (WHAT.proofs[0], "Proved")])
def test_a_right_guess_is_not_called_proved(proof, verdict):
    held = {f"clue__{name}": True for name in (*proof, "st_lukes")}
    game = at("mine_head", time=EVENING, answer__what="wolf", **held)
    assert verdict in after(game, "mine_head.rethink", "conclude:wolf", "mine_head.vigil")
    assert standing(game.view().case.questions[0]).startswith(verdict)


@pytest.mark.parametrize("spoiled", SPOILED)
def test_the_kennel_explains_the_probe_as_it_was_seen(spoiled):
    words = told(at("shaft", answer__what="hound", spoiled=spoiled, clue__probe=True).opening)
    assert ("came out bright" in words) == (
        "bright" in wordings("hound", "count", spoiled)["probe"]
    )
    assert ("came out bright" in words) != ("blackened" in words)
