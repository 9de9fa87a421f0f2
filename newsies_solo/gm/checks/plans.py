"""A story check before it is rolled: who may try, on what terms, and with what odds."""

from itertools import compress
from operator import attrgetter
from typing import NamedTuple

from newsies_solo.gm.context.battlefield import battlefield
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import steady_children
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.promises import RollPromise
from newsies_solo.gm.party import chits
from newsies_solo.rules import skills
from newsies_solo.rules.checks import Modifier, Tempo, bonus_of
from newsies_solo.rules.chits import SURE_TO_FAIL_TN, odds_without_chits
from newsies_solo.rules.favors import LOWERED_TN, Favor
from newsies_solo.rules.names import Grade
from newsies_solo.rules.odds import CERTAIN, Hand, Odds, all_pass, check_odds, contest_odds
from newsies_solo.rules.odds import team_odds as odds_with_help
from newsies_solo.rules.wealth import tool_bonus
from newsies_solo.scenario.format.checks import AVERAGE_TN, Check


class Roller(NamedTuple):
    """Modifiers are fixed when the odds are shown, so that the roll is the one that was offered."""

    person: Person
    modifiers: tuple[Modifier, ...]
    hand: Hand

    def hindered(self, shifts: tuple[Modifier, ...]) -> "Roller":
        """A contest has no target to raise, so what would raise it comes off the total."""
        losses = tuple(Modifier(name, -amount) for name, amount in shifts)
        pool, bonus = self.hand
        return Roller(self.person, self.modifiers + losses, (pool, bonus + bonus_of(losses)))


class Terms(NamedTuple):
    """What the player may vary."""

    helped: bool = True
    tempo: Tempo = Tempo.USUAL
    favor: Favor | None = None

    @property
    def price(self) -> int:
        return self.favor.price if self.favor else 0


USUAL = Terms()
_FIRST_TRY = skills.Retry()


class Plan(NamedTuple):
    """`others` help the leader or, in a check for everyone, roll for themselves."""

    check: Check
    leader: Roller
    others: tuple[Roller, ...]
    rival: Roller | None
    tn: int | None
    shifts: tuple[Modifier, ...]
    """What has moved `tn` from the target that the scenario gives."""
    terms: Terms
    retry_chits: int
    chosen: bool
    may_lose_heart: bool
    """Whether the leader must first roll on the table of 5.7."""
    odds: Odds = CERTAIN
    gloom: int = 0
    """What that table has added to the leader's target."""

    @property
    def price(self) -> int:
        return self.retry_chits + self.terms.price

    @property
    def promise(self) -> RollPromise:
        if not self.chosen:
            return RollPromise.CHECK_NOT_CHOSEN
        if self.may_lose_heart:
            return RollPromise.CHECK_WITHOUT_CHITS
        if self.rival:
            return RollPromise.CONTEST
        if not self.others:
            return RollPromise.CHECK
        if self.check.everyone:
            return RollPromise.CHECK_FOR_EVERYONE
        return RollPromise.CHECK_WITH_HELP

    def target_for(self, roller: Roller) -> int | None:
        return self.tn + self.gloom if self.tn is not None and roller is self.leader else self.tn

    def disheartened(self) -> "Plan":
        """'I know I'll fail', which falls on the leader alone (5.7)."""
        if self.rival:
            gloom = Modifier("no chits", SURE_TO_FAIL_TN)
            return self._replace(leader=self.leader.hindered((gloom,)))
        return self._replace(gloom=SURE_TO_FAIL_TN)


def candidates(context: Context, check: Check) -> list[Person]:
    if check.by:
        return [context.character(check.by)]
    people = steady_children(context)
    if check.who:
        named = [one for one in context.companions if one.able and one.id in check.who.names]
        people = [one for one in people + named if context.facts.fits(check.who, one)]
    if context.state.fight:
        people = [one for one in people if battlefield(context).is_free_to_act(one)]
    if check.language:
        people = [one for one in people if _may_know(one, check.language)]
    return people


def _may_know(person: Person, language: str) -> bool:
    return language in person.speaks or skills.may_test_language(person.sheet)


def barred(context: Context, check: Check, path: str) -> bool:
    """Whether an earlier failure has closed this task for good."""
    tries = context.progress.tries.get(path)
    if tries is None or check.retry in ("allowed", "fresh"):
        return False
    if check.retry == "never":
        return True
    if check.language:
        return False
    racing = check.competition or context.state.fight is not None
    return not skills.may_try_again(check.skill, fumbled=tries.fumbled, racing=racing)


def plans(
    context: Context, check: Check, path: str, rollers: list[Roller], terms: Terms, chosen: bool
) -> list[Plan]:
    """One for each who could lead, the likeliest first. None if nobody can try."""
    if check.everyone and rollers:
        return [_plan(context, check, path, rollers[0], tuple(rollers[1:]), terms, chosen)]
    willing = _willing(context, check) if check.helpers and terms.helped else []
    made = [
        _plan(
            context,
            check,
            path,
            one,
            _helpers(check, one, willing) if willing else (),
            terms,
            chosen,
        )
        for one in rollers
    ]
    if len(made) < 2:
        return made
    has_ties = len({plan.odds.passing for plan in made}) < len(made)
    if chosen and has_ties and not check.secret:
        made.sort(key=lambda plan: _what_it_risks(context, plan))
    made.sort(key=attrgetter("odds.passing"), reverse=True)
    if terms.favor or _may_take_a_chit(context, check, path):
        made.sort(key=lambda plan: not affordable(context, plan))
    return made


def _what_it_risks(context: Context, plan: Plan) -> tuple[int, int, bool]:
    """Of two who are as likely, the first is the cheaper, the less hurt, or the one with chits."""
    return plan.price, plan.leader.person.condition.injury, not chits_left(context, plan)


def chits_left(context: Context, plan: Plan) -> int:
    """For mending the roll, once the plan is paid for."""
    return max(0, chits.payer_for(context, plan.leader.person).chits - plan.price)


def affordable(context: Context, plan: Plan) -> bool:
    return can_pay(context, plan.leader.person, plan.price)


def can_pay_to_try(context: Context, check: Check, path: str, people: list[Person]) -> bool:
    """Whether any plan on the usual terms, for these candidates, would be affordable."""
    if not _may_take_a_chit(context, check, path):
        return bool(people)
    leaders = people[:1] if check.everyone else people
    return any(
        can_pay(context, person, _retry(context, check, path, person).chits) for person in leaders
    )


def _may_take_a_chit(context: Context, check: Check, path: str) -> bool:
    """Merely to try. Only a second attempt ever does."""
    return bool(check.language) or path in context.progress.tries


def can_pay(context: Context, person: Person, price: int) -> bool:
    return not price or chits.payer_for(context, person).chits >= price


def rollers_for(context: Context, check: Check, people: list[Person]) -> list[Roller]:
    state = context.state
    rollers: list[Roller] = []
    actor, varies = state.actor, _bonuses_vary(context, check)
    for person in people:
        state.actor = person.id
        if not rollers or varies:
            earned = [context.holds(bonus.when) for bonus in check.modifiers]
        modifiers = person.modifiers(check.skill) + tuple(compress(check.bonuses, earned))
        modifiers += _quality_of(context, check, person) if check.tools else ()
        hand = (person.sheet.pool(check.skill), bonus_of(modifiers))
        rollers.append(Roller(person, modifiers, hand))
    state.actor = actor
    return rollers


def _bonuses_vary(context: Context, check: Check) -> bool:
    """Whether they could depend on who rolls. A role's own condition may name the actor."""
    names = check.bonus_subjects
    return "actor" in names or not names.isdisjoint(context.scenario.roles)


def holders_of_tools(context: Context, check: Check, roller: Person) -> list[Person]:
    """Anybody who is here will lend them, and one of the cast may have their own."""
    return [one for one in (*context.party, roller) if check.tools in one.items]


def _quality_of(context: Context, check: Check, roller: Person) -> tuple[Modifier, ...]:
    """4.2.3"""
    grades = [one.quality_of(check.tools or "") for one in holders_of_tools(context, check, roller)]
    best = min(grades, default=Grade.C)
    return () if best is Grade.C else (Modifier(f"grade {best} tools", tool_bonus(best)),)


def _willing(context: Context, check: Check) -> list[Roller]:
    """Those who could help, the ablest first. The scene's modifiers count only for the leader."""
    others = [
        Roller(child, child.modifiers(check.skill), child.hand(check.skill))
        for child in steady_children(context)
        if not context.state.fight or battlefield(context).is_free_to_act(child)
    ]
    return sorted(others, key=lambda one: -check_odds(AVERAGE_TN, one.hand).passing)


def _helpers(check: Check, leader: Roller, willing: list[Roller]) -> tuple[Roller, ...]:
    return tuple([one for one in willing if one.person is not leader.person][: check.helpers])


def _plan(
    context: Context,
    check: Check,
    path: str,
    leader: Roller,
    others: tuple[Roller, ...],
    terms: Terms,
    chosen: bool,
) -> Plan:
    person = leader.person
    retry = _retry(context, check, path, person)
    shifts = _shifts(context, check, person, retry, terms)
    if check.target is None:
        leader, shifts, tn = leader.hindered(shifts), (), None
    else:
        tn = check.target + bonus_of(shifts) if shifts else check.target
    gloomy = chosen and _may_lose_heart(context, check, person)
    rival = _rival(context, check, check.against) if check.against else None
    settled = (check, leader, others, rival, tn, shifts, terms, retry.chits, chosen, gloomy)
    return Plan(*settled, _odds_in_all(Plan(*settled)))


def odds_within(plan: Plan, leeway: int) -> Odds:
    """Of passing, or of failing by no more than this."""
    pool, bonus = plan.leader.hand
    return _odds_in_all(plan._replace(leader=plan.leader._replace(hand=(pool, bonus + leeway))))


def _odds_in_all(plan: Plan) -> Odds:
    if plan.may_lose_heart:
        return odds_without_chits(_odds(plan), _odds(plan.disheartened()))
    return _odds(plan)


def _retry(context: Context, check: Check, path: str, person: Person) -> skills.Retry:
    if check.language:
        return skills.Retry(skills.language_test_chits(check.language in person.does_not_speak))
    tries = context.progress.tries.get(path)
    if tries is None or check.retry == "fresh":
        return _FIRST_TRY
    return skills.retry_terms(check.skill, tries.failures)


def _shifts(
    context: Context, check: Check, person: Person, retry: skills.Retry, terms: Terms
) -> tuple[Modifier, ...]:
    """In the order in which they move the target, since rushing doubles it."""
    shifts = []
    if retry.tn_raise:
        shifts.append(Modifier("trying again", retry.tn_raise))
    if check.tools and not holders_of_tools(context, check, person):
        lack = f"for want of {context.item_name(check.tools)}"
        shifts.append(Modifier(lack, skills.IMPROVISED_TOOLS))
    if check.target is not None and terms != USUAL:
        usual = check.target + bonus_of(shifts)
        paced = terms.tempo.target(usual)
        shifts.append(Modifier(str(terms.tempo), paced - usual))
        if terms.favor:
            shifts.append(Modifier("for a chit", min(0, LOWERED_TN[terms.favor] - paced)))
    return tuple(shifts)


def _may_lose_heart(context: Context, check: Check, person: Person) -> bool:
    """5.7 is for a child who means to roll, and has time to think about it."""
    if person.chits or not person.is_player or context.state.fight:
        return False
    return not (check.secret or check.emergency or needs_no_roll(check, person))


def _rival(context: Context, check: Check, name: str) -> Roller:
    """In a fight, the one of that name who is in it, with whatever harm they have taken."""
    fighters = battlefield(context).named(name) if context.state.fight else []
    person = fighters[0].person if fighters else context.character(name)
    trait = check.their_skill or check.skill
    return Roller(person, person.modifiers(trait), person.hand(trait))


def needs_no_roll(check: Check, person: Person) -> bool:
    if check.calm_water:
        return skills.swims_without_a_roll(person.sheet)
    return check.language is not None and check.language in person.speaks


def _odds(plan: Plan) -> Odds:
    if plan.check.everyone:
        return all_pass([_odds_for(plan, one) for one in (plan.leader, *plan.others)])
    return _odds_for(plan, plan.leader)


def _odds_for(plan: Plan, roller: Roller) -> Odds:
    tn = plan.target_for(roller)
    if needs_no_roll(plan.check, roller.person):
        return CERTAIN
    if plan.rival or tn is None:
        return contest_odds(roller.hand, (plan.rival or roller).hand, tn)
    if plan.others and not plan.check.everyone:
        return odds_with_help(tn, roller.hand, tuple([one.hand for one in plan.others]))
    return check_odds(tn, roller.hand)
