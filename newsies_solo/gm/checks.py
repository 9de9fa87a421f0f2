"""Rolls a story check that has been planned (3.2 to 3.8)."""

from typing import NamedTuple

from newsies_solo.gm import chits, rolling
from newsies_solo.gm.events import Judged, Rolled
from newsies_solo.gm.incidents import StoryIncident
from newsies_solo.gm.plans import Plan, Roller, needs_no_roll
from newsies_solo.gm.play import Play
from newsies_solo.gm.prompts import Procedure
from newsies_solo.gm.rolling import Stakes, Task
from newsies_solo.gm.state import Tries
from newsies_solo.rules import skills
from newsies_solo.rules.checks import Goal, Modifier, Outcome, Target, TeamTarget, bonus_of
from newsies_solo.rules.chits import Deed


class Verdict(NamedTuple):
    outcome: Outcome
    tied: bool = False


def disheartened(plan: Plan) -> Plan:
    """'I know I'll fail': the target is one higher, or in a contest the total one lower (5.7)."""
    if plan.tn is not None and not plan.rival:
        return plan._replace(tn=plan.tn + 1)
    person, modifiers, (pool, bonus) = plan.leader
    gloomy = Roller(person, (*modifiers, Modifier("no chits", -1)), (pool, bonus - 1))
    return plan._replace(leader=gloomy)


def pay_for(play: Play, plan: Plan) -> None:
    payer = chits.payer_for(play, plan.leader.person)
    if plan.retry_chits:
        chits.spend(play, payer, plan.retry_chits, "trying_again")
    if favor := plan.terms.favor:
        chits.buy(play, payer, favor, favor.price, plan.leader.person)


def roll_plan(play: Play, plan: Plan, path: str) -> Procedure[Verdict]:
    check, key = plan.check, play.next_key(path)
    actor, verdict = plan.leader.person, (yield from _roll(play, plan, plan.leader, key))
    for place, roller in enumerate(plan.others if check.everyone else ()):
        # Once one has failed, no chit is asked for to mend a roll that changes nothing.
        enough = min(verdict.outcome, Outcome.SUCCESS)
        theirs = yield from _roll(play, plan, roller, f"{key}/{place}", enough)
        if theirs.outcome < verdict.outcome:
            actor, verdict = roller.person, theirs
    play.tell(Judged(path, verdict.outcome))
    if not check.by:
        play.state.actor = actor.id
        _aftermath(play, plan, verdict, path)
    return verdict


def _roll(
    play: Play, plan: Plan, roller: Roller, key: str, enough: Outcome = Outcome.SUCCESS
) -> Procedure[Verdict]:
    check, (person, modifiers, (_, bonus)) = plan.check, roller
    if needs_no_roll(check, person):
        return Verdict(Outcome.SUCCESS)
    stakes = Stakes.SECRET if check.secret else Stakes.STORY
    rival, helpers = None, []
    goal: Goal
    if plan.rival or plan.tn is None:
        trait = check.their_skill or check.skill
        rival = rolling.unseen_throw(play, plan.rival or person, trait, f"{key}/rival")
        goal = rolling.against(rival, bonus, plan.tn)
    elif plan.others and not check.everyone:
        team = TeamTarget(plan.tn, bonus)
        for place, helper in enumerate(plan.others):
            its_key = f"{key}/helper/{place}"
            if check.secret:
                helped = rolling.unseen_throw(play, helper.person, check.skill, its_key)
            else:
                helped = yield from rolling.throw(play, helper.person, check.skill, its_key)
            helpers.append(helped._replace(modifiers=helper.modifiers))
            team = team.helped(helped.roll.tally, bonus_of(helper.modifiers))
        goal = team
    else:
        goal = Target(plan.tn, bonus)
    paid = plan.price > 0 and roller is plan.leader
    task = Task(
        person, check.skill, modifiers, goal, key, stakes, rival, tuple(helpers), paid, enough
    )
    rolled: Rolled = yield from rolling.check(play, task)
    return Verdict(rolled.outcome, rolled.tied)


def _aftermath(play: Play, plan: Plan, verdict: Verdict, path: str) -> None:
    check, person, passed = plan.check, plan.leader.person, verdict.outcome.passed
    if passed:
        play.progress.tries.pop(path, None)
    elif path in play.scenario.choices:
        tries = play.progress.tries.setdefault(path, Tries())
        tries.failures += 1
        tries.fumbled |= verdict.outcome is Outcome.FUMBLE
    if check.language and check.language not in person.speaks:
        if check.language in person.does_not_speak:
            person.does_not_speak.remove(check.language)
        (person.speaks if passed else person.does_not_speak).append(check.language)
        if passed and not check.secret:
            play.note(StoryIncident.KNOWS_LANGUAGE, person, thing=check.language.title())
    if check.competition and not verdict.tied:
        deed = Deed.WINNING_A_COMPETITION if passed else Deed.LOSING_A_COMPETITION
        chits.reckon_deed(play, [person], deed, f"{path}.competition")
    if check.tools and skills.ruins_tools(check.skill, verdict.outcome):
        for owner in [one for one in play.party if check.tools in one.items][:1]:
            owner.items.remove(check.tools)
            play.note(StoryIncident.TOOLS_RUINED, owner, thing=play.item_name(check.tools))
