"""What is said beforehand of a plan or a fight is what its rolls then show."""

import re
from random import Random

import pytest

from newsies_solo.wording.narrator import narrate
from tests.adventures.in_nachtberg import (
    EVENING,
    PARTY,
    at,
    progress,
)
from tests.adventures.screens import after, offered, told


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


def test_a_party_with_no_silver_is_warned_and_cannot_win():
    game = at("mine_head", time=EVENING, answer__what="wolf", item__net=1)
    assert "0%, without silver" in after(game, "mine_head.ambush")
    after(game, "stations.bait")
    while game.prompt:
        game.answer(offered(game)[0])
    assert progress(game).visits.keys() & {"fallen", "routed"}
    assert not game.won
