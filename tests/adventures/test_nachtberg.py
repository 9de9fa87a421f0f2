"""Nachtberg's puzzle is fair for every solution, its threats are real, and it is its own world."""

import re
from functools import cache
from itertools import combinations, product
from pathlib import Path
from random import Random

import pytest

import newsies_solo
from newsies_solo.gm.model.events import ClueShown
from newsies_solo.gm.mystery.case import is_settled
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.wording.casebook import standing
from newsies_solo.wording.narrator import narrate
from tests.adventures import screens
from tests.adventures.screens import after, offered, told
from tests.traces.tracing import KEPT, trace

NACHTBERG = SHIPPED.scenario("nachtberg")
WHAT, WHO = NACHTBERG.questions["what"], NACHTBERG.questions["who"]
SOLUTIONS = list(product(WHAT.answer, WHO.answer))
CALLS = ("church", "surgery", "mill", "castle", "fold", "forestry", "mine")
PARTY = "klara anselm gruber max"
EVENING = "1888-11-18t20:00"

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


def at(scene, pack=PARTY, **settings):
    return screens.at("nachtberg", scene, pack, **settings)


def progress(game):
    return game.state.progress[NACHTBERG.id]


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


def figures(events, plan):
    """The percentages in what the story says of a plan."""
    (words,) = [one.text for one in narrate(events) if one.text.startswith(plan)]
    return [int(one) for one in re.findall(r"(\d+)%", words)]


def best_shown(game):
    """A roll that cannot succeed is closed, and shows nothing."""
    return round(100 * max(one.chance for one in game.request_odds().open_options))


def to_win(game):
    """A fight that is hopeless shows no figure."""
    notes = " ".join(one.note for one in game.request_odds().open_options) if game.prompt else ""
    shown = re.search(r"(\d+)% to win the fight", notes)
    return int(shown[1]) if shown else 0


def some_states(flags, count):
    """Nothing, each thing alone, and then a seeded draw of mixtures and parties."""
    yield from ((PARTY, {name: flags[name] for name in few}) for few in [(), *zip(flags)])
    draw = Random(1)
    for _ in range(count):
        pack = draw.sample(PARTY.split(), draw.choice((1, 3, 4)))
        held = {name: value for name, value in flags.items() if draw.random() < 0.4}
        yield " ".join(pack), held


COMMON = {"item__net": 1, "has_bell": True, "lamed": True, "anselm_did": "went", "fear": 4}
FOR_MERCY = COMMON | {"item__chain": 1, "item__draught": 1, "knows_names": True, "faced": True}
FOR_MERCY |= {"knows_rite": True, "knows_calls": True, "has_papers": True, "clue__knife": True}


@pytest.mark.parametrize(
    ("plan", "prices"),
    [
        ("The cure", ("change.wedge", "calling.hand")),
        ("The capture", ("kennel.arm", "keeper.oath")),
    ],
)
def test_what_is_said_of_a_bloodless_plan_is_what_its_rolls_show(plan, prices):
    for pack, held in some_states(FOR_MERCY, 6):
        said = figures(at("mine_head", pack, time=EVENING, **held).opening, plan)
        plain, dear = [], []
        for price in prices:
            game = at(price.partition(".")[0], pack, time=EVENING, **held)
            plain.append(best_shown(game))
            if price in offered(game):
                game.answer(price)
                dear.append(best_shown(game))
        assert said == plain + dear, (pack, held)


@pytest.mark.parametrize(
    ("what", "plan", "flags"),
    [
        ("wolf", "An ambush for a werewolf", {"item__silver_ball": 2, "item__boar_sword": 1}),
        ("hound", "An ambush for a dog", {"has_men": True}),
    ],
)
def test_what_is_said_of_an_ambush_is_what_its_first_order_shows(what, plan, flags):
    *_, one, another = some_states(COMMON | flags, 2)
    for pack, held in [*((PARTY, {name: flags[name]}) for name in flags), one, another]:
        for place, station in enumerate(("stations.far", "stations.bait")):
            game = at("mine_head", pack, time=EVENING, answer__what=what, **held)
            after(game, "mine_head.rethink", f"conclude:{what}")
            game.state.pack[-1].wounds = 2
            said = figures(game.answer("mine_head.ambush"), plan)
            if station in offered(game):
                game.answer(station)
                assert to_win(game) == said[min(place, len(said) - 1)], (pack, held)


@pytest.mark.parametrize(
    ("plan", "preparation"),
    [("The cure", one) for one in ("item__chain", "knows_names", "knows_rite")]
    + [("The capture", one) for one in ("item__draught", "knows_calls", "item__net")],
)
def test_one_preparation_gives_a_bloodless_plan_a_real_chance_at_a_price(plan, preparation):
    *_, first, second = figures(at("mine_head", time=EVENING, **{preparation: 1}).opening, plan)
    assert first * second >= 33 * 100


def test_so_do_two_bullets_and_the_story_says_so_on_sunday_morning():
    sunday = {"time": "1888-11-18t08:00", "item__silver_ball": 2}
    unasked = told(at("sunday_street", **sunday).opening)
    assert "take stock" in unasked
    assert "%" not in unasked
    morning = at("stock", **sunday).opening
    assert "You lack a chain (the sawmill)" in told(morning)
    assert figures(morning, "An ambush for a werewolf")[1] >= 50
    assert figures(morning, "An ambush for a dog")[0] <= 5, "with no plan it is lost"


@pytest.mark.parametrize("pack", [PARTY, "anselm"])
@pytest.mark.parametrize("plan", ["The cure", "The capture"])
def test_every_preparation_together_leaves_the_last_roll_live_and_a_price_worth_paying(plan, pack):
    opening = at("mine_head", pack, time=EVENING, **FOR_MERCY).opening
    first, last, dear_first, dear_last = figures(opening, plan)
    assert first <= last == 67
    assert dear_first > first
    assert dear_last > last


@pytest.mark.parametrize("sword", [{}, {"item__boar_sword": 1}])
def test_so_does_every_hindrance_in_an_ambush(sword):
    held = {"item__net": 1, "has_men": True, "has_bell": True, "knows_ground": True} | sword
    opening = at("stations", time=EVENING, item__silver_ball=3, **held).opening
    for plan in ("An ambush for a werewolf", "An ambush for a dog"):
        assert 65 <= figures(opening, plan)[0] <= 85


@pytest.mark.parametrize("scene", ["change", "kennel"])
def test_a_good_start_counts_however_well_the_party_is_prepared(scene):
    shown = [best_shown(at(scene, upper_hand=well, **FOR_MERCY)) for well in (False, True)]
    assert shown == [67, 83]


def test_no_preparation_is_advised_for_a_roll_at_its_ceiling():
    assert "Liesl could teach you" in told(at("wants").opening)
    assert "Liesl could teach you" not in told(at("wants", item__draught=1, has_bell=True).opening)


@pytest.mark.parametrize(("way", "speaks"), [("press", False), ("leave", True)])
def test_liesl_does_not_speak_for_those_who_forced_her(way, speaks):
    game = at("torches")
    progress(game).chosen[f"fold_father.{way}"] = 1
    assert ("Liesl says" in after(game, "torches.calm")) == speaks


@pytest.mark.parametrize("spoiled", SPOILED)
def test_the_kennel_explains_the_probe_as_it_was_seen(spoiled):
    words = told(at("shaft", answer__what="hound", spoiled=spoiled, clue__probe=True).opening)
    assert ("came out bright" in words) == (
        "bright" in wordings("hound", "count", spoiled)["probe"]
    )
    assert ("came out bright" in words) != ("blackened" in words)


def test_bennies_paid_in_the_story_count_as_spent():
    game = at("surgery_book")
    game.answer("surgery_book.terms")
    assert game.state.totals.chits_spent == 2


def test_the_draught_counts_only_once_it_is_drunk():
    game = at("change", item__draught=1, upper_hand=True)
    assert "draught" not in str(game.request_odds().option("change.hold").trial)
    game = at("change", dosed=True)
    assert "draught" in str(game.request_odds().option("change.hold").trial)


def test_the_bridge_shows_its_odds_first_and_costs_bennies():
    game = at("second_watch", time="1888-11-17t17:00", item__net=1)
    shown = int(game.prompt.option("second_watch.bridge").risk.partition("%")[0])
    assert 50 <= shown <= 70
    assert "loses 1 benny" in after(game, "second_watch.bridge")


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


def test_a_party_with_no_silver_is_warned_and_cannot_win():
    game = at("mine_head", time=EVENING, answer__what="wolf", item__net=1)
    assert "0%, without silver" in after(game, "mine_head.ambush")
    after(game, "stations.bait")
    while game.prompt:
        game.answer(offered(game)[0])
    assert progress(game).visits.keys() & {"fallen", "routed"}
    assert not game.won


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
