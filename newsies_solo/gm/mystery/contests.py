"""The two contests of a battle of wills, and the favors that are offered in them."""

from newsies_solo.gm.checks import rolling, tasks, throws
from newsies_solo.gm.checks.tasks import Result, Stakes, Task
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.events import Incident, Rolled
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.model.prompts import KEEP, Option, Procedure, Prompt, Topic
from newsies_solo.gm.mystery.case import unplayed_secrets
from newsies_solo.gm.mystery.incidents import CaseIncident
from newsies_solo.gm.mystery.promises import CasePromise
from newsies_solo.gm.mystery.prospects import Prospect
from newsies_solo.gm.mystery.tactics import Approach, secrets_against_us, to_make
from newsies_solo.rules.checks import Rival, bonus_of, judge
from newsies_solo.rules.dice import Roll
from newsies_solo.rules.house import wills
from newsies_solo.rules.house.wills import Contest
from newsies_solo.rules.sheet import Attribute, Skill, Trait

_WORTH_A_CHIT = 0.03
"""A favor that adds less to the odds of the whole battle is not offered."""


def hold(
    context: Context, way: Approach, trait: Trait, difficulty: int, battle_key: str
) -> Procedure[tuple[int, int]]:
    """Returns what it adds to the difficulty, and what it would have added without chits."""
    child, rival, contest = way.child, way.rival, way.contests[trait]
    key, modifiers = f"{battle_key}/{trait}", child.modifiers(trait)
    of_wits = trait is way.tactic.skill
    context.note(CaseIncident.WITS_MATCHED if of_wits else CaseIncident.NERVE_TRIED, child, rival)
    theirs = throws.unseen_throw(context, rival, trait, f"{key}/rival")
    goal = tasks.against(theirs, bonus_of(modifiers))
    prospect = Prospect(
        contest,
        goal,
        difficulty + len(secrets_against_us(context, rival)),
        way.resolve if of_wits else None,
        child.hand(Skill.SWEET_TONGUE),
        has_a_secret=bool(unplayed_secrets(context, about=rival.id)),
    )
    winning, losing = contest.step(attacker_won=True), contest.step(defender_won=True)
    # Chits are offered only where a win would be better than the result.
    matters = winning <= 0 and winning < losing
    if matters and not context.stops_needlessly:
        matters = _could_tell(prospect, winning, losing)
    stakes = Stakes.STORY if matters else Stakes.ROUTINE
    offers = _Offers(context, way, prospect, battle_key)
    task = Task(
        child, trait, modifiers, goal, key, stakes, theirs, tie_will_do=not winning,
        at_stake="The odds are for the whole battle.", restate=offers.restate,
    )  # fmt: skip
    result = yield from _without_empty_offers(rolling.attempt(context, task))
    folded = result._replace(rolled=result.rolled._replace(folded=True))
    rolled = rolling.conclude(context, child, folded)
    offers.settle(rolled)
    step = _step(prospect, rolled)
    if rolled.outcome.passed:
        context.note(_what_came_of_it(-step), child, rival, to_make(difficulty + step))
    elif _is_lost(goal, rolled):
        context.note(_what_came_of_it(step), rival, child, to_make(difficulty + step))
    else:
        context.note(CaseIncident.TIED, child, rival, to_make(difficulty))
    return step, _step(prospect, result.first)


def _without_empty_offers(attempt: Procedure[Result]) -> Procedure[Result]:
    """Keeps the chits, unasked, wherever that is all that is left on offer."""
    try:
        prompt = next(attempt)
        while True:
            empty = prompt.topic is Topic.FAVOR and len(prompt.options) == 1
            prompt = attempt.send(KEEP if empty else (yield prompt))
    except StopIteration as finished:
        result: Result = finished.value
        return result


def _adds_enough(favor: Option, kept: Option) -> bool:
    pairs = ((favor.odds, kept.odds), (favor.with_a_secret, kept.with_a_secret))
    return any(new and old and new.passing - old.passing >= _WORTH_A_CHIT for new, old in pairs)


class _Offers:
    """Puts the whole battle's odds on each offer of favors, and says whether they came true."""

    def __init__(self, context: Context, way: Approach, prospect: Prospect, key: str) -> None:
        self._context, self._way, self._prospect, self._key = context, way, prospect, key
        self._made = False

    def restate(self, prompt: Prompt, rolled: Rolled) -> Prompt:
        self.settle(rolled)

        def restated(option: Option) -> Option:
            if option.id == KEEP:
                return self._prospect.kept(option, _step(self._prospect, rolled))
            return self._prospect.bought(option, rolled.throw.roll)

        kept, *favors = map(restated, prompt.options)
        every = self._context.stops_needlessly or self._context.state.options.always_ask
        shown = [one for one in favors if every or _adds_enough(one, kept)]
        hidden = [one for one in favors if one not in shown]
        self._made = bool(shown)
        return prompt._replace(
            options=(kept, *shown), unlisted=(*hidden, *map(restated, prompt.unlisted))
        )

    def settle(self, rolled: Rolled) -> None:
        """The last offer spoke of a battle with nothing more spent, so that one is followed."""
        if not self._made:
            return
        difficulty = self._prospect.difficulty + _step(self._prospect, rolled)
        if self._prospect.resolve:
            difficulty += self._unaided(self._prospect.resolve)
        won = would_win(self._context, self._way.child, difficulty, self._key)
        self._context.tell(Settled(CasePromise.REST_OF_THE_BATTLE, won))

    def _unaided(self, resolve: Contest) -> int:
        health, (pool, bonus) = Attribute.HEALTH, resolve.attacker
        key = f"{self._key}/{health}"
        theirs = throws.unseen_throw(self._context, self._way.rival, health, f"{key}/rival")
        goal, tally = tasks.against(theirs, bonus), self._context.roll(pool, key).tally
        lost = goal.score is not None and not goal.ties(tally)
        return resolve.step(attacker_won=goal.judge(tally).passed, defender_won=lost)


def would_win(
    context: Context, child: Person, difficulty: int, battle_key: str, roll: Roll | None = None
) -> bool:
    """At this difficulty, with the last roll as it fell, or as it would have."""
    if (tn := wills.final_tn(difficulty)) is None:
        return difficulty <= 0
    pool, bonus = child.hand(Skill.SWEET_TONGUE)
    return judge((roll or context.roll(pool, f"{battle_key}/last")).tally, tn, bonus).passed


def _could_tell(prospect: Prospect, winning: int, losing: int) -> bool:
    """Whether winning this contest could better the last word by enough to be worth a chit."""
    return any(
        prospect.after([(winning, 1)], secrets).passing
        >= prospect.after([(losing, 1)], secrets).passing + _WORTH_A_CHIT
        for secrets in ((0, 1) if prospect.has_a_secret else (0,))
    )


def _is_lost(goal: Rival, rolled: Rolled) -> bool:
    return not (rolled.outcome.passed or rolled.tied or goal.score is None)


def _step(prospect: Prospect, rolled: Rolled) -> int:
    won, lost = rolled.outcome.passed, _is_lost(prospect.goal, rolled)
    return prospect.contest.step(attacker_won=won, defender_won=lost)


def _what_came_of_it(training: int) -> Incident:
    if not training:
        return CaseIncident.UNTRAINED
    return CaseIncident.GROUND_GAINED if training > 0 else CaseIncident.BACKFIRED
