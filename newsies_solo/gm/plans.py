"""A story check before it is rolled: who may try, on what terms, and with what odds."""

from collections.abc import Collection
from itertools import compress
from typing import NamedTuple

from newsies_solo.gm import chits
from newsies_solo.gm.case.facts import steady_children
from newsies_solo.gm.person import Person
from newsies_solo.gm.play import Play
from newsies_solo.gm.prompts import Trial
from newsies_solo.gm.rolling import label
from newsies_solo.rules import skills
from newsies_solo.rules.checks import Modifier, Tempo, bonus_of
from newsies_solo.rules.favors import LOWERED_TN, Favor
from newsies_solo.rules.names import Grade
from newsies_solo.rules.odds import CERTAIN, Hand, Odds, all_pass, check_odds, contest_odds
from newsies_solo.rules.odds import team_odds as odds_with_help
from newsies_solo.rules.wealth import tool_bonus
from newsies_solo.scenario.beats import AVERAGE_TN, Check
from newsies_solo.scenario.conditions import Condition

_FIRST_TRY = skills.Retry()


class Roller(NamedTuple):
    """Modifiers are fixed when the odds are shown, so that the roll is the one that was offered."""

    person: Person
    modifiers: tuple[Modifier, ...]
    hand: Hand


class Terms(NamedTuple):
    """What the player may vary."""

    helped: bool = True
    tempo: Tempo = Tempo.USUAL
    favor: Favor | None = None


USUAL = Terms()


class Plan(NamedTuple):
    """`others` help the leader or, in a check for everyone, roll for themselves."""

    check: Check
    leader: Roller
    others: tuple[Roller, ...]
    rival: Person | None
    tn: int | None
    terms: Terms
    retry_chits: int
    odds: Odds

    @property
    def price(self) -> int:
        return self.retry_chits + (self.terms.favor.price if self.terms.favor else 0)


def candidates(play: Play, check: Check) -> list[Person]:
    if check.by:
        return [play.character(check.by)]
    people = steady_children(play)
    if check.who:
        named = [one for one in play.companions if one.able and one.id in check.who.names]
        people = [one for one in people + named if play.facts.fits(check.who, one)]
    if play.state.fight:
        people = [one for one in people if play.field.is_free_to_act(one)]
    if check.language:
        people = [one for one in people if _may_know(one, check.language)]
    return people


def _may_know(person: Person, language: str) -> bool:
    return language in person.speaks or skills.may_test_language(person.sheet)


def barred(play: Play, check: Check, path: str) -> bool:
    """Whether an earlier failure has closed this task for good."""
    tries = play.progress.tries.get(path)
    if tries is None or check.retry in ("allowed", "fresh") or check.language:
        return False
    racing = check.competition or play.state.fight is not None
    again = skills.may_try_again(check.skill, fumbled=tries.fumbled, racing=racing)
    return check.retry == "never" or not again


def plans(play: Play, check: Check, path: str, terms: Terms = USUAL) -> list[Plan]:
    """One for each who could lead, the likeliest first. None if nobody can try."""
    rollers = _rollers(play, check, candidates(play, check))
    if check.everyone and rollers:
        return [_plan(play, check, path, rollers[0], tuple(rollers[1:]), terms)]
    willing = _willing(play, check) if check.helpers and terms.helped else []
    made = []
    for leader in rollers:
        helpers = [one for one in willing if one.person is not leader.person][: check.helpers]
        made.append(_plan(play, check, path, leader, tuple(helpers), terms))
    made.sort(key=lambda plan: (not affordable(play, plan), -plan.odds.passing))
    return made


def on_offer(play: Play, check: Check, path: str, terms: Terms = USUAL) -> list[Plan]:
    """The plans for a choice on the menu, which stand until the player commits to something."""
    if (path, terms) not in play.offered_plans:
        play.offered_plans[path, terms] = plans(play, check, path, terms)
    return play.offered_plans[path, terms]


def affordable(play: Play, plan: Plan) -> bool:
    return not plan.price or chits.payer_for(play, plan.leader.person).chits >= plan.price


def _rollers(play: Play, check: Check, people: list[Person]) -> list[Roller]:
    state, roles = play.state, play.scenario.roles
    rollers: list[Roller] = []
    actor = state.actor
    earned: list[bool] = []
    for person in people:
        state.actor = person.id
        # A bonus that does not depend on who rolls is worked out for the first alone.
        earned = [
            earned[place]
            if rollers and (b.when is None or _is_impersonal(b.when, roles))
            else play.holds(b.when)
            for place, b in enumerate(check.modifiers)
        ]
        modifiers = person.modifiers(check.skill) + tuple(compress(check.bonuses, earned))
        modifiers += _quality_of(play, check.tools) if check.tools else ()
        hand = (person.sheet.pool(check.skill), bonus_of(modifiers) if modifiers else 0)
        rollers.append(Roller(person, modifiers, hand))
    state.actor = actor
    return rollers


def _quality_of(play: Play, tools: str) -> tuple[Modifier, ...]:
    """4.2.3"""
    best = min((one.quality_of(tools) for one in play.party if tools in one.items), default=Grade.C)
    return (Modifier(f"grade {best} tools", tool_bonus(best)),) * (best is not Grade.C)


def _is_impersonal(condition: Condition, roles: Collection[str]) -> bool:
    return "actor" not in condition.subjects and condition.subjects.isdisjoint(roles)


def _willing(play: Play, check: Check) -> list[Roller]:
    """Those who could help, the ablest first. The scene's modifiers count only for the leader."""
    others = [
        Roller(child, child.modifiers(check.skill), child.hand(check.skill))
        for child in steady_children(play)
        if not play.state.fight or play.field.is_free_to_act(child)
    ]
    return sorted(others, key=lambda one: -check_odds(AVERAGE_TN, one.hand).passing)


def _plan(
    play: Play, check: Check, path: str, leader: Roller, others: tuple[Roller, ...], terms: Terms
) -> Plan:
    tries = play.progress.tries.get(path)
    retry = _FIRST_TRY
    if check.language:
        failed = check.language in leader.person.does_not_speak
        retry = skills.Retry(skills.language_test_chits(failed))
    elif tries and check.retry != "fresh":
        retry = skills.retry_terms(check.skill, tries.failures)
    tn = check.target
    if tn is not None:
        tn += retry.tn_raise + (_for_want_of_tools(play, check) if check.tools else 0)
        tn = tn if terms is USUAL else terms.tempo.target(tn)
        tn = min(tn, LOWERED_TN[terms.favor]) if terms.favor else tn
    rival = rival_of(play, check.against) if check.against else None
    likely = _odds(check, leader, others, rival, tn)
    return Plan(check, leader, others, rival, tn, terms, retry.chits, likely)


def rival_of(play: Play, name: str) -> Person:
    """In a fight, the one of that name who is in it, with whatever harm they have taken."""
    fighters = play.field.named(name) if play.state.fight else []
    return fighters[0].person if fighters else play.character(name)


def _for_want_of_tools(play: Play, check: Check) -> int:
    lacking = check.tools and not any(check.tools in person.items for person in play.party)
    return skills.IMPROVISED_TOOLS if lacking else 0


def needs_no_roll(check: Check, person: Person) -> bool:
    if check.calm_water:
        return skills.swims_without_a_roll(person.sheet)
    return check.language is not None and check.language in person.speaks


def _odds(
    check: Check, leader: Roller, others: tuple[Roller, ...], rival: Person | None, tn: int | None
) -> Odds:
    def alone(one: Roller) -> Odds:
        if tn is None or needs_no_roll(check, one.person):
            return CERTAIN
        return check_odds(tn, one.hand)

    if rival:
        return contest_odds(leader.hand, rival.hand(check.their_skill or check.skill), tn)
    if check.everyone:
        return all_pass(tuple([alone(one) for one in (leader, *others)]))
    if others and tn is not None and not needs_no_roll(check, leader.person):
        return odds_with_help(tn, leader.hand, tuple([one.hand for one in others]))
    return alone(leader)


def trial_of(play: Play, plan: Plan) -> Trial:
    check = plan.check
    each = check.everyone and bool(plan.others)
    return Trial(
        "everyone" if each else play.called(plan.leader.person),
        label(check.skill),
        plan.tn,
        plan.rival.name if plan.rival else "",
        0 if check.everyone else len(plan.others),
    )
