"""The rules of Nachtberg, with the source's own examples and every ruling on them."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from newsies_solo.rules.checks import Modifier
from newsies_solo.rules.nachtberg import arms, combat, making, pools, rolls
from newsies_solo.rules.nachtberg.arms import Armament, Method
from newsies_solo.rules.nachtberg.combat import Assault, Strike
from newsies_solo.rules.nachtberg.dossier import BENNIES, Arm, Dossier, Onslaught
from newsies_solo.rules.nachtberg.skills import Aptitude, Calling, speciality_named


def rated(background=None, **skills):
    """`fight=2`, or `fight=(2, "fencing")`."""
    pairs = {Aptitude(k): v if isinstance(v, tuple) else (v, "") for k, v in skills.items()}
    ratings = {skill: points for skill, (points, _) in pairs.items()}
    return Dossier(ratings, {skill: one for skill, (_, one) in pairs.items() if one}, background)


MAX = rated(
    Calling.SCOUNDREL,
    **{"class": (1, "money")},
    fight=(2, "fencing"),
    handiness=(1, "preparedness"),
    influence=(2, "charm"),
    military=(1, "guns"),
    physique=(1, "health"),
    scholarship=(2, "geology"),
    will=(1, "courage"),
    wits=(2, "uncanny_dodge"),
    villainy=(2, "lockpick"),
)
WEREWOLF = Dossier(health=3, difficulty=2, attack=Onslaught("leap and bite", 2))
ANYBODY = Dossier()


def damage(method, die, target=ANYBODY, *modifiers):
    return Strike(Assault(0, method, (1,), modifiers), 1, target).damage(die)


def test_guns_2_a_die_of_5_difficulty_2_and_a_pistol_do_2():
    pistol = arms.with_arm(MAX, Arm.PISTOL)
    assert (pistol.rating, damage(pistol, 5, WEREWOLF)) == (2, 2)


def test_a_bite_rated_2_with_a_die_of_4_does_2():
    assert damage(arms.unarmed(WEREWOLF), 4) == 2


@pytest.mark.parametrize(
    ("rating", "difficulty", "sixths"),
    [(2, 2, 3), (0, 0, 3), (1, 0, 4), (2, 0, 5), (3, 0, 6), (0, 2, 1), (2, 4, 1), (1, 4, 0)],
)
def test_a_die_and_a_rating_less_the_difficulty_must_make_4(rating, difficulty, sixths):
    assert rolls.odds_with(rating - difficulty).exactly_passing == Fraction(sixths, 6)


def test_there_are_twelve_skills_and_three_bennies():
    assert (len(Aptitude), BENNIES) == (12, 3)


def test_the_printed_max_has_15_points_and_his_odd_specialities_count():
    assert sum(MAX.ratings.values()) == making.FIXED.points
    assert MAX.rating([Aptitude.SCIENCE], ["geology"]).level == 3
    assert MAX.rating([Aptitude.SCIENCE], ["medicine"]).level == 0
    assert MAX.rating([Aptitude.CLASS], ["money"]).level == 2


def test_a_speciality_adds_1_only_where_it_is_called_for():
    assert MAX.rating([Aptitude.VILLAINY], ["lockpick"]).level == 3
    assert MAX.rating([Aptitude.VILLAINY], ["stealth"]).level == 2
    assert MAX.rating(*rolls.COURAGE).label == "Will (courage)"


@pytest.mark.parametrize("calling", Calling)
def test_each_background_adds_1_in_its_own_world(calling):
    others = [one for one in Calling if one is not calling]
    assert rolls.at_home(rated(calling), [calling]) == (Modifier(calling.noun, 1),)
    assert rolls.at_home(rated(calling), others) == ()


def test_health_is_2_and_physique_and_1_for_the_speciality():
    people = [ANYBODY, rated(physique=2), rated(physique=(2, "swim")), MAX, WEREWOLF]
    assert [one.full_health for one in people] == [2, 4, 4, 4, 3]


@pytest.mark.parametrize(
    ("arm", "bonus"), [(Arm.PISTOL, 1), (Arm.BLADE, 1), (Arm.RIFLE, 2), (Arm.REVOLVER, 2)]
)
def test_a_weapons_bonus_is_added_to_any_hit(arm, bonus):
    method = arms.with_arm(ANYBODY, arm)
    assert [damage(method, die) for die in (3, 4, 6)] == [0, bonus, 2 + bonus]


def test_bare_hands_do_nothing_on_a_4_unless_they_are_mighty():
    assert damage(arms.unarmed(rated(physique=1)), 4) == 0
    assert damage(arms.unarmed(rated(physique=2)), 4) == 1
    assert damage(arms.unarmed(rated(physique=(1, "might"))), 4) == 1


def test_numbers_and_several_at_once():
    assert [combat.numbers(party, 2).amount for party in (1, 2, 3)] == [-1, 0, 1]
    assert [combat.at_once(foes).amount for foes in (1, 2, 3)] == [0, -2, -3]


def test_the_worked_fight():
    """With the monster's −2 in melee and the party's +1, the damage is as printed."""
    strongman = rated(fight=(2, "wrestle"), physique=2)
    countess = rated(fight=(1, "fencing"))
    everybody = [MAX, strongman, countess, WEREWOLF]
    shot = Assault(0, arms.with_arm(MAX, Arm.PISTOL), (3,))
    healths = combat.fought([shot], (1, 2, 1, 3), everybody, lambda _: 5)
    assert healths[3] == 1

    three_to_one = (combat.numbers(3, 1),)
    hold = Assault(1, arms.unarmed(strongman), (3,), three_to_one)
    stab = Assault(2, arms.with_arm(countess, Arm.BLADE), (3,), three_to_one)
    bite = Assault(3, arms.unarmed(WEREWOLF), (1,))
    dice = {1: 2, 2: 5, 3: 4}
    blows = [Strike(one, one.targets[0], everybody[one.targets[0]]) for one in (hold, bite, stab)]
    assert [one.damage(dice[one.assault.who]) for one in blows] == [1, 2, 3]

    def end_of(*assaults):
        return combat.fought(assaults, healths, everybody, lambda one: dice[one.assault.who])

    # Wrestle 3 goes before a bite of 2. Fencing 2 strikes at the same moment as it.
    assert combat.in_order([stab, bite, hold]) == [[hold], [stab, bite]]
    assert end_of(hold, bite, stab) == (1, 2, 1, 0)
    assert end_of(bite, stab) == (1, 0, 1, 0)


def test_only_silver_wounds_what_needs_it():
    beast = Dossier(silver_only=True)
    steel, silver = (Armament("a knife", Arm.BLADE, one) for one in (False, True))
    assert damage(arms.with_arm(MAX, Arm.BLADE, steel), 6, beast) == 0
    assert damage(arms.with_arm(MAX, Arm.BLADE, silver), 6, beast) == 6


def test_each_keeps_their_own_arm_but_silver_goes_to_the_ablest():
    side = [ANYBODY, MAX, rated(fight=1)]
    blades = [Armament("silver", Arm.BLADE, True, 0), Armament("steel", Arm.BLADE, False, 1)]

    def held(*, needed):
        shared = arms.share_out(side, blades, guns=False, silver_first=needed)
        return [one and one.piece.name for one in shared]

    assert held(needed=False) == ["silver", "steel", None]
    assert held(needed=True) == [None, "silver", "steel"]


def test_a_silver_bullet_loads_one_gun():
    things = [Armament("a gun", Arm.PISTOL, owner=place) for place in (0, 1)]
    things.append(Armament("a bullet", None, True, 0))
    shared = arms.share_out([ANYBODY, MAX], things, guns=True, silver_first=True)
    assert [one.silver for one in shared] == [False, True]


def test_a_forecast_agrees_with_every_throw_of_the_dice():
    everybody, healths = [MAX, ANYBODY, WEREWOLF, ANYBODY], (2, 1, 2, 1)
    assaults = [
        Assault(0, Method("sword", 3, 1), (3, 2)),
        Assault(1, Method("fists", 2), (2, 3)),
        Assault(2, Method("bite", 2), (1, 0)),
        Assault(3, Method("club", 1), (1, 0)),
    ]
    ends = Counter(
        combat.fought(assaults, healths, everybody, lambda one, dice=dice: dice[one.assault.who])
        for dice in product(range(1, 7), repeat=4)
    )
    assert combat.forecast(assaults, healths, everybody) == ends


@pytest.mark.parametrize(
    ("budget", "points", "most"), [(making.FIXED, 15, 2), (making.POOLED, 20, 5)]
)
def test_points_can_only_be_placed_so_that_all_are_used(budget, points, most):
    for pick in (min, max):
        placed = {}
        for skill in Aptitude:
            placed[skill] = pick(budget.may_place(placed))
        assert (sum(placed.values()), max(placed.values())) == (points, most)
    for calling in Calling:
        usual = making.usual_ratings(calling, budget)
        assert (len(usual), sum(usual.values())) == (12, points)
        assert all(one in skill.specialities for skill, one in making.leanings(calling).items())


def test_a_speciality_takes_a_point_off_a_spend():
    plain, marked = (MAX.rating([Aptitude.FIGHT], one) for one in ([], ["fencing"]))
    assert [pools.price(asked, marked) for asked in (3, 2, 1, 0)] == [2, 1, 0, 0]
    assert [pools.price(pools.asked_for(hard), plain) for hard in (0, 2, 4)] == [0, 1, 2]


def test_the_wolfman_takes_2_to_survive_and_4_to_beat_and_a_thug_nothing():
    assert (pools.to_survive([4]), pools.to_win([4]), pools.to_win([0])) == (2, 4, 0)


def test_bennies_make_up_what_a_pool_lacks():
    assert [pools.outlay(2, left, 1) for left in (3, 1, 0)] == [(2, 0), (1, 1), None]


def test_a_speciality_is_known_however_it_is_spelled():
    spelled = ["Knife-fight", "occult", "pickpocket", "Cold Read"]
    meant = ["knife_fight", "religion_and_occult", "pickpocket", "cold_read"]
    assert list(map(speciality_named, spelled)) == meant
    with pytest.raises(ValueError, match="lockpick"):
        speciality_named("lockpik")


def test_a_roll_is_named_for_what_is_done_where_the_skill_would_not_say():
    priest = Dossier({Aptitude.LANDSMAN: 1})
    assert (
        priest.rating([Aptitude.MILITARY, Aptitude.LANDSMAN], ["guns"]).label
        == "Shooting (Landsman)"
    )
    assert priest.rating([Aptitude.LANDSMAN], ["track"]).label == "Fieldcraft (Landsman)"
