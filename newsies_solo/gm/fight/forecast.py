"""The chance that the hero's order does what it says, once everybody's intent is known.

It follows the steps of the turn. Each thing that may happen first is supposed in turn, and the
rest of the way is reckoned as the field would then stand.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from math import prod

from newsies_solo.gm.context.battlefield import Battlefield, Combatant, Intent
from newsies_solo.gm.fight import arms, attacks, flight, gait, holds, movement, precedence
from newsies_solo.rules import chase
from newsies_solo.rules.checks import Outcome
from newsies_solo.rules.harm import GRAVE_STAND_TN, GRAVE_WALK_TN, Harm
from newsies_solo.rules.odds import Odds, chance, check_odds, higher_total_odds
from newsies_solo.rules.sheet import Attribute
from newsies_solo.rules.weapons import Stats, harm_odds

_Rest = Callable[[], Fraction]
"""The chance of success from here on."""
_NEVER, _ALWAYS = Fraction(0), Fraction(1)


def odds_of_the_order(field: Battlefield, threats: list[tuple[Combatant, Combatant]]) -> Odds:
    hero = field.hero
    if hero.act is Intent.SHOOT:
        return chance(_of_the_shot(field, hero))
    rest: _Rest = partial(_REST[hero.act], field, hero)
    for one, child in threats:
        if one.act is Intent.SHOOT:
            rest = partial(_despite, field, one, child, rest)
    return chance(rest())


def _either(likelihood: Fraction, then: _Rest, otherwise: _Rest) -> Fraction:
    if not likelihood:
        return otherwise()
    if likelihood == 1:
        return then()
    rest = otherwise()
    return rest + likelihood * (then() - rest)


def _after_harm(
    victim: Combatant, stats: Stats, by: Combatant | None, rest: _Rest, *, merciful: bool
) -> Fraction:
    person, stance, total = victim.person, victim.stance, _NEVER
    strength = by.person.hand(Attribute.STRENGTH) if by else None
    condition, turns_lost = person.condition, stance.turns_lost
    for harm, likelihood in harm_odds(stats, strength, person.hand(Attribute.HEALTH)).items():
        person.condition = condition.after(
            harm, victim.field.context.state.clock, merciful=merciful
        )
        stance.turns_lost = 1 if harm is Harm.EMBARRASSED else turns_lost
        total += likelihood * rest()
    person.condition, stance.turns_lost = condition, turns_lost
    return total


def _despite(field: Battlefield, one: Combatant, victim: Combatant, rest: _Rest) -> Fraction:
    """With this fighter's attack made first. A poison does nothing until the turn is over."""
    weapon = arms.weapon_for(field, one, one.act, victim)
    if not (weapon and one.free and attacks.is_fair_game(one, victim)):
        return rest()
    if one.act is Intent.GRAB:
        return (1 - attacks.strike_odds(one, victim).exactly_passing) * rest()
    if arms.poison_on(one, weapon) or arms.is_harmless(field, weapon, victim):
        return rest()
    shoots = one.act is Intent.SHOOT
    hits = attacks.shot_odds(one, victim, weapon) if shoots else attacks.strike_odds(one, victim)
    merciful = attacks.is_merciful(one, victim)
    harmed = partial(_after_harm, victim, weapon.stats, one, rest, merciful=merciful)
    return _either(hits.exactly_passing, harmed, rest)


def _is_quicker(field: Battlefield, one: Combatant, hero: Combatant) -> Fraction:
    """A tie goes to the hero (6.3), and so does a turn with no initiative roll."""
    if field.fight.surprised:
        return _NEVER
    theirs, ours = one.person.hand(one.going.skill), hero.person.hand(hero.going.skill)
    return higher_total_odds(theirs, ours).exactly_passing


def _of_the_shot(field: Battlefield, hero: Combatant) -> Fraction:
    foe, rival = hero.target, precedence.assailant(field, hero)
    weapon = arms.missile_of(field, hero, foe)
    assert foe and weapon

    def hits() -> Fraction:
        return attacks.shot_odds(hero, foe, weapon).exactly_passing if hero.free else _NEVER

    if rival is None or rival.act is not Intent.SHOOT:
        return hits()
    return _either(
        _is_quicker(field, rival, hero), partial(_despite, field, rival, hero, hits), hits
    )


def _dashes(one: Combatant, goal: int) -> Iterator[tuple[int, bool, Fraction]]:
    """Each place that hurrying may leave them, whether by a fumble, and its likelihood."""
    odds, pace = check_odds(chase.RUNNING_TN, gait.hand(one)), one.pace
    for outcome in Outcome:
        if likelihood := odds.of(outcome):
            end = gait.destination(one, goal, chase.yards_run(pace, outcome))
            yield end, outcome is Outcome.FUMBLE, likelihood


def _approaches(one: Combatant, goal: int) -> Iterator[tuple[int, bool, Fraction]]:
    assert one.target
    yards = gait.yards_without_a_roll(one, one.target, goal)
    if yards is None:
        yield from _dashes(one, goal)
    else:
        yield gait.destination(one, goal, yards), False, _ALWAYS


def _of_the_blow(field: Battlefield, hero: Combatant) -> Fraction:
    """The foe moves, then the hero, then the hero's assailant."""
    foe, total = hero.target, _NEVER
    assert foe
    if not hero.free:
        return _NEVER
    if not (foe.target and movement.closes_in(foe)):
        return _of_getting_to(field, hero, foe, foe.stance.at)
    for end, fumbled, likelihood in _approaches(foe, foe.target.stance.at):
        rest: _Rest = partial(_of_getting_to, field, hero, foe, end)
        if fumbled and (mishap := foe.going.mishap):
            rest = partial(_after_harm, foe, mishap.stats(), None, rest, merciful=True)
        total += likelihood * rest()
    return total


def _of_getting_to(field: Battlefield, hero: Combatant, foe: Combatant, foe_end: int) -> Fraction:
    start = hero.stance.at
    if not foe.standing:
        return _NEVER
    if chase.passes(foe.stance.at, foe_end, start):
        return _of_landing(field, hero, foe, start)
    reaching = [one for one in _approaches(hero, foe_end) if chase.caught(abs(one[0] - foe_end))]
    if not reaching:
        return _NEVER
    # Every way of reaching somebody stops at the same place, just short of them.
    return sum(p for _, _, p in reaching) * _of_landing(field, hero, foe, reaching[0][0])


def _of_landing(field: Battlefield, hero: Combatant, foe: Combatant, hero_end: int) -> Fraction:
    def lands() -> Fraction:
        return attacks.strike_odds(hero, foe).exactly_passing if hero.free else _NEVER

    rival = precedence.assailant(field, hero)
    if rival is None or rival.act is Intent.SHOOT:
        return lands()
    first = _is_quicker(field, rival, hero)
    if rival is not foe and not chase.passes(hero.stance.at, hero_end, rival.stance.at):
        ends = _approaches(rival, hero_end)
        first *= sum(one for end, _, one in ends if chase.caught(abs(end - hero_end)))
    return _either(first, partial(_despite, field, rival, hero, lands), lands)


def _of_the_struggle(field: Battlefield, hero: Combatant) -> Fraction:
    assert hero.target
    team = holds.team_of(field, hero.target)
    return holds.struggle_odds(hero.target, team).exactly_passing if team else _NEVER


def _of_the_block(field: Battlefield, hero: Combatant) -> Fraction:
    assert hero.target
    blockers = holds.blockers_of(field, hero.target)
    fails = (1 - holds.block_odds(child, hero.target).exactly_passing for child in blockers)
    return _ALWAYS - prod(fails)


def _yards_made(field: Battlefield, runners: list[Combatant]) -> dict[int, Fraction]:
    if rollers := flight.pacesetters(field, runners):
        each = [chase.Runner(one.pace, gait.hand(one)) for one in rollers]
    else:
        each = [chase.Runner(one.pace, None) for one in runners]
    all_walk = _ALWAYS
    for one in [one for one in runners if flight.must_stagger(field, one)]:
        health = one.person.hand(Attribute.HEALTH)
        all_walk *= check_odds(GRAVE_WALK_TN, health).exactly_passing
        if not one.stance.upright:
            all_walk *= check_odds(GRAVE_STAND_TN, health).exactly_passing
    made = chase.pack_strides(tuple(each))
    if all_walk == 1:
        return made
    slowed = {yards: likelihood * all_walk for yards, likelihood in made.items()}
    return slowed | {0: slowed.get(0, _NEVER) + 1 - all_walk}


def _of_the_run(field: Battlefield, _: Combatant) -> Fraction:
    runners, total = flight.runners(field), _NEVER
    if not runners:
        return _NEVER
    starts = [one.stance.at for one in runners]
    chasers, strays = flight.pursuers(field), movement.strays_after(field, runners)
    for yards, likelihood in _yards_made(field, runners).items():
        for one in runners:
            field.retreat(one, yards)
        if field.to_safety(runners) != 0:
            for one in chasers + strays:
                if likelihood and (catches := _of_catching(one, runners, dashing=one in chasers)):
                    likelihood *= 1 - catches
        total += likelihood
        for one, start in zip(runners, starts, strict=True):
            one.stance.at = start
    return total


def _of_catching(one: Combatant, runners: list[Combatant], *, dashing: bool) -> Fraction:
    spots = {runner.stance.at for runner in runners}
    farthest = chase.yards_run(one.pace, Outcome.SPECTACULAR)
    if not chase.caught(_yards_to_any(one.stance.at, spots) - farthest):
        return _NEVER
    ends = (_dashes if dashing else _approaches)(one, flight.quarry(one, runners).stance.at)
    near = [p for end, _, p in ends if chase.caught(_yards_to_any(end, spots))]
    return sum(near, _NEVER)


def _yards_to_any(start: int, spots: set[int]) -> int:
    return min([abs(start - spot) for spot in spots])


_REST = {
    Intent.STRIKE: _of_the_blow,
    Intent.PULL: _of_the_struggle,
    Intent.BLOCK: _of_the_block,
    Intent.RUN: _of_the_run,
}
