"""Rolls a story check that has been planned (3.2 to 3.8)."""

from newsies_solo.gm.checks import rolling, tasks, throws
from newsies_solo.gm.checks.approach import settle_how
from newsies_solo.gm.checks.attempt import Attempt
from newsies_solo.gm.checks.figures import figures_of
from newsies_solo.gm.checks.plans import Plan, Roller, holders_of_tools, needs_no_roll
from newsies_solo.gm.checks.tasks import Stakes, Task
from newsies_solo.gm.context import item_names
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.events import Judged
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.reasons import ChitReason
from newsies_solo.gm.model.results import Verdict
from newsies_solo.gm.model.state import Tries
from newsies_solo.gm.party import chits
from newsies_solo.rules import skills
from newsies_solo.rules.checks import Goal, Outcome, Target, TeamTarget, bonus_of
from newsies_solo.rules.chits import Deed
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.checks import Check


def pay_for(context: Context, plan: Plan) -> None:
    payer = chits.payer_for(context, plan.leader.person)
    if plan.retry_chits:
        chits.spend(context, payer, plan.retry_chits, ChitReason.TRYING_AGAIN)
    if favor := plan.terms.favor:
        chits.buy(context, payer, favor, favor.price, plan.leader.person)
        context.made_easy = True


def roll_unchosen(context: Context, beat: Beat, check: Check, path: str) -> Procedure[Verdict]:
    """A check that no menu offered. One that nobody can attempt is failed."""
    plan = yield from settle_how(Attempt(context, beat, check, path, chosen=False))
    if plan is None:
        return Verdict(Outcome.FAILURE)
    pay_for(context, plan)
    return (yield from roll_plan(context, beat, plan, path))


def roll_plan(context: Context, beat: Beat, plan: Plan, path: str) -> Procedure[Verdict]:
    check, key = plan.check, context.next_key(path)
    actor = plan.leader.person
    verdict, as_promised = yield from _roll(context, beat, plan, plan.leader, key, path)
    for place, roller in enumerate(plan.others if check.everyone else ()):
        # Once one has failed, no chit is asked for to mend a roll that changes nothing.
        enough = min(verdict.outcome, Outcome.SUCCESS)
        its_key = f"{key}/{place}"
        theirs, passed_at_once = yield from _roll(
            context, beat, plan, roller, its_key, path, enough
        )
        as_promised &= passed_at_once
        if theirs.outcome < verdict.outcome:
            actor, verdict = roller.person, theirs
    context.tell(Judged(path, verdict.outcome))
    context.tell(Settled(plan.promise, as_promised))
    if check.by:
        context.meet(check.by)
    context.state.actor = actor.id
    _aftermath(context, plan, verdict, path)
    return verdict


def _roll(
    context: Context,
    beat: Beat,
    plan: Plan,
    roller: Roller,
    key: str,
    path: str,
    enough: Outcome = Outcome.SUCCESS,
) -> Procedure[tuple[Verdict, bool]]:
    """How it came out in the end, and whether it passed before any favor was bought."""
    check, (person, modifiers, (_, bonus)), tn = plan.check, roller, plan.target_for(roller)
    if needs_no_roll(check, person):
        return Verdict(Outcome.SUCCESS), True
    stakes = Stakes.SECRET if check.secret else Stakes.STORY
    rival, helpers = None, []
    goal: Goal
    if plan.rival or tn is None:
        other, trait = plan.rival or roller, check.their_skill or check.skill
        rival = throws.unseen_throw(context, other.person, trait, f"{key}/rival")
        rival = rival._replace(modifiers=other.modifiers)
        goal = tasks.against(rival, bonus, tn)
    elif plan.others and not check.everyone:
        team = TeamTarget(tn, bonus)
        for place, helper in enumerate(plan.others):
            its_key = f"{key}/helper/{place}"
            if check.secret:
                helped = throws.unseen_throw(context, helper.person, check.skill, its_key)
            else:
                helped = yield from throws.throw(context, helper.person, check.skill, its_key)
            helpers.append(helped._replace(modifiers=helper.modifiers))
            team = team.helped(helped.roll.tally, bonus_of(helper.modifiers))
        goal = team
    else:
        goal = Target(tn, bonus)
    paid = plan.price > 0 and roller is plan.leader
    task = Task(
        person,
        check.skill,
        modifiers,
        goal,
        key,
        stakes,
        rival,
        tuple(helpers),
        paid,
        enough,
        beat=beat,
        path=path,
    )
    result = yield from rolling.attempt(context, task)
    rolled = rolling.conclude(context, person, result)
    figures = figures_of(rolled)
    if result.near_miss is not None:
        return Verdict(Outcome.SUCCESS, near_miss=result.near_miss, figures=figures), False
    verdict = Verdict(rolled.outcome, rolled.tied, None, result.gambled_away, figures)
    return verdict, result.first.outcome.passed


def count_the_try(context: Context, verdict: Verdict, path: str) -> None:
    if verdict.outcome.passed:
        context.progress.tries.pop(path, None)
    elif path in context.scenario.choices:
        tries = context.progress.tries.setdefault(path, Tries())
        tries.failures += 1
        tries.fumbled |= verdict.outcome is Outcome.FUMBLE


def _aftermath(context: Context, plan: Plan, verdict: Verdict, path: str) -> None:
    check, person, passed = plan.check, plan.leader.person, verdict.outcome.passed
    count_the_try(context, verdict, path)
    if check.language and check.language not in person.speaks:
        if check.language in person.does_not_speak:
            person.does_not_speak.remove(check.language)
        (person.speaks if passed else person.does_not_speak).append(check.language)
        if passed and not check.secret:
            context.note(StoryIncident.KNOWS_LANGUAGE, person, thing=check.language.title())
    if check.competition and not verdict.tied:
        deed = Deed.WINNING_A_COMPETITION if passed else Deed.LOSING_A_COMPETITION
        chits.reckon_deed(context, [person], deed, f"{path}.competition")
    if check.tools and skills.ruins_tools(check.skill, verdict.outcome):
        for owner in holders_of_tools(context, check, person)[:1]:
            owner.items.remove(check.tools)
            context.note(
                StoryIncident.TOOLS_RUINED, owner, thing=item_names.definite(context, check.tools)
            )
