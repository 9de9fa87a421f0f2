"""The two contests of a battle of wills, and the favors that are offered in them."""

from newsies_solo.gm.checks import rolling, tasks, throws
from newsies_solo.gm.checks.tasks import Stakes, Task
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.events import Incident, Rolled
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.model.prompts import KEEP, Option, Procedure, Prompt
from newsies_solo.gm.mystery.case import unplayed_secrets
from newsies_solo.gm.mystery.incidents import CaseIncident
from newsies_solo.gm.mystery.promises import CasePromise
from newsies_solo.gm.mystery.prospects import Prospect
from newsies_solo.gm.mystery.tactics import Approach, figure, secrets_against_us
from newsies_solo.rules.checks import Rival, bonus_of, judge
from newsies_solo.rules.dice import Roll
from newsies_solo.rules.house import wills
from newsies_solo.rules.house.wills import Contest
from newsies_solo.rules.sheet import Attribute, Skill, Trait


def hold(
    context: Context, way: Approach, trait: Trait, difficulty: int, battle_key: str
) -> Procedure[tuple[int, int]]:
    """Returns what it adds to the difficulty, and what it would have added without chits."""
    child, rival, contest = way.child, way.rival, way.contests[trait]
    key, modifiers = f"{battle_key}/{trait}", child.modifiers(trait)
    theirs = throws.unseen_throw(context, rival, trait, f"{key}/rival")
    goal = tasks.against(theirs, bonus_of(modifiers))
    prospect = Prospect(
        contest,
        goal,
        difficulty + len(secrets_against_us(context, rival)),
        way.resolve if trait is way.tactic.skill else None,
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
    result = yield from rolling.attempt(context, task)
    rolled = rolling.conclude(context, child, result)
    offers.settle(rolled)
    step = _step(prospect, rolled)
    if rolled.outcome.passed:
        context.note(_what_came_of_it(-step), child, rival, figure(difficulty + step))
    elif _is_lost(goal, rolled):
        context.note(_what_came_of_it(step), rival, child, figure(difficulty + step))
    else:
        context.note(CaseIncident.TIED, child, rival, figure(difficulty))
    return step, _step(prospect, result.first)


class _Offers:
    """Puts the whole battle's odds on each offer of favors, and says whether they came true."""

    def __init__(self, context: Context, way: Approach, prospect: Prospect, key: str) -> None:
        self._context, self._way, self._prospect, self._key = context, way, prospect, key
        self._made = False

    def restate(self, prompt: Prompt, rolled: Rolled) -> Prompt:
        self.settle(rolled)
        self._made = True

        def restated(option: Option) -> Option:
            if option.id == KEEP:
                return self._prospect.kept(option, _step(self._prospect, rolled))
            return self._prospect.bought(option, rolled.throw.roll)

        return prompt._replace(
            options=tuple(map(restated, prompt.options)),
            unlisted=tuple(map(restated, prompt.unlisted)),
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
    """Whether winning this contest could better the last word, however the rest may go."""
    return any(
        prospect.after([(winning, 1)], secrets).passing
        > prospect.after([(losing, 1)], secrets).passing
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
