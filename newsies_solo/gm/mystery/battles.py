"""Battles of wills, and the dispositions and secrets that weigh in them."""

from functools import partial

from newsies_solo.gm.checks import rolling
from newsies_solo.gm.checks.rolling import KEEP
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import steady_children
from newsies_solo.gm.model.events import Incident, Judged, Rolled
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic, Trial
from newsies_solo.gm.model.results import Verdict
from newsies_solo.gm.mystery import tactics
from newsies_solo.gm.mystery.case import disposition_of, is_known, unplayed_secrets
from newsies_solo.gm.mystery.incidents import CaseIncident
from newsies_solo.gm.mystery.promises import CasePromise
from newsies_solo.gm.mystery.specialities import choose_specialities
from newsies_solo.gm.mystery.tactics import Approach, figure
from newsies_solo.rules.checks import Outcome, Rival, bonus_of, judge
from newsies_solo.rules.dice import Roll
from newsies_solo.rules.house import HouseRule, wills
from newsies_solo.rules.sheet import Skill, Trait
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.mystery import Wills

_TONGUE = Skill.SWEET_TONGUE


def learn(context: Context, beat: Beat, _: str) -> None:
    for name in beat.learn:
        if name in context.case.secrets:
            continue
        context.case.secrets.append(name)
        secret = context.scenario.secrets[name]
        words = context.line(secret.text)
        if not secret.held_by:
            context.note(CaseIncident.SECRET_LEARNED, context.character(secret.about), thing=words)
        elif is_known(context, secret.held_by):
            context.note(CaseIncident.SECRET_LOST, context.character(secret.held_by), thing=words)
        else:
            context.note(CaseIncident.SECRET_LOST_TO_A_STRANGER, thing=words)


def sway(context: Context, beat: Beat, _: str) -> None:
    for name, steps in beat.sway.items():
        _sway(context, context.character(name), steps, told=is_known(context, name))


def _sway(context: Context, person: Person, steps: int, *, told: bool) -> None:
    before = disposition_of(context, person)
    if (after := wills.swayed(before, steps)) == before:
        return
    context.case.dispositions[person.id] = after
    if told:
        incident = CaseIncident.COOLED if after > before else CaseIncident.WARMED
        context.note(incident, person, thing=f"{after}, {wills.manner(after)}")


def with_odds(context: Context, option: Option, spec: Wills) -> Option:
    if not steady_children(context, spec.who):
        return Option(option.id, option.label, why_not="nobody here can")
    return option._replace(pending=partial(_by_the_best_tactic, context, spec))


def _by_the_best_tactic(context: Context, spec: Wills, option: Option) -> Option:
    best = tactics.approaches(context, spec)[0]
    note = tactics.standing(context, best.rival)
    return tactics.offered(context, option, best, "Battle of wills", note)


def battle(context: Context, _: Beat, spec: Wills, path: str) -> Procedure[Verdict]:
    """One that nobody can attempt is failed."""
    yield from choose_specialities(context)
    if not (ways := tactics.approaches(context, spec)):
        context.tell(Settled(CasePromise.BATTLE_OF_WILLS, False))
        return Verdict(Outcome.FAILURE)
    way = yield from tactics.choose_tactic(context, ways)
    key, child, rival = context.next_key(path), way.child, way.rival
    context.state.actor = child.id
    if way.right:
        context.narrate(way.right.text)
    # The odds spoke of a battle with no chit or secret spent in it, so that one is followed too.
    difficulty = unaided = disposition_of(context, rival) - way.head_start
    for trait in way.contests:
        step, first_step = yield from _contest(context, way, trait, difficulty, f"{key}/{trait}")
        difficulty, unaided = difficulty + step, unaided + first_step
    for name in tactics.secrets_against_us(context, rival):
        difficulty, unaided = difficulty + 1, unaided + 1
        _play_secret(context, name, rival, difficulty)
    difficulty = yield from _offer_a_secret(context, child, rival, difficulty)
    outcome, roll = yield from _last_word(context, child, rival, difficulty, f"{key}/last")
    context.tell(Settled(CasePromise.LAST_WORD, outcome.passed))
    won = _would_win(context, child, unaided, roll, f"{key}/last")
    context.tell(Settled(CasePromise.BATTLE_OF_WILLS, won))
    context.tell(Judged(path, outcome))
    _leave_a_mark(context, way, won=outcome.passed)
    return Verdict(outcome)


def _leave_a_mark(context: Context, way: Approach, *, won: bool) -> None:
    """A defeat hardens them, and so does the wrong tactic."""
    steps = 0 if won else 1
    if way.wrong:
        context.narrate(way.wrong.text)
        steps += way.wrong.steps
    if steps and HouseRule.DISPOSITIONS in context.scenario.house_rules:
        _sway(context, way.rival, steps, told=True)


def _contest(
    context: Context, way: Approach, trait: Trait, difficulty: int, key: str
) -> Procedure[tuple[int, int]]:
    """Returns what it adds to the difficulty, and what it would have added without chits."""
    child, rival, contest = way.child, way.rival, way.contests[trait]
    theirs = rolling.unseen_throw(context, rival, trait, f"{key}/rival")
    modifiers = child.modifiers(trait)
    goal = rolling.against(theirs, bonus_of(modifiers))
    winning, losing = contest.step(attacker_won=True), contest.step(defender_won=True)
    # Chits are offered only where a win would be better than the result.
    if_won, if_lost = difficulty + winning, difficulty + losing
    matters = winning <= 0 and winning < losing
    if matters and not context.stops_needlessly:
        matters = _could_tell(context, way, trait, if_won, if_lost)
    stakes = rolling.Stakes.STORY if matters else rolling.Stakes.ROUTINE
    task = rolling.Task(
        child, trait, modifiers, goal, key, stakes, theirs, tie_will_do=not winning,
        at_stake=_at_stake(if_won, if_lost),
    )  # fmt: skip
    result = yield from rolling.attempt(context, task)
    winner = _winner(way, goal, rolling.conclude(context, child, result))
    step, first_step = (
        contest.step(attacker_won=one is child, defender_won=one is rival)
        for one in (winner, _winner(way, goal, result.first))
    )
    if winner is None:
        context.note(CaseIncident.TIED, child, rival, figure(difficulty))
    elif winner is child:
        context.note(_what_came_of_it(-step), child, rival, figure(difficulty + step))
    else:
        context.note(_what_came_of_it(step), rival, child, figure(difficulty + step))
    return step, first_step


def _could_tell(context: Context, way: Approach, trait: Trait, if_won: int, if_lost: int) -> bool:
    """Whether winning this contest could better the last word, however the rest may go."""
    rival, tongue = way.rival, way.child.hand(_TONGUE)
    steps = (
        [step for step, ways in way.resolve.steps() if ways] if trait is way.tactic.skill else [0]
    )
    theirs = len(tactics.secrets_against_us(context, rival))
    ours = (0, 1) if unplayed_secrets(context, about=rival.id) else (0,)
    return any(
        wills.final_odds(if_won + rest, tongue).passing
        > wills.final_odds(if_lost + rest, tongue).passing
        for rest in {step + theirs - secret for step in steps for secret in ours}
    )


def _at_stake(if_won: int, if_lost: int) -> str:
    return (
        "The odds are for this contest, not the whole battle. "
        f"It leaves the difficulty at {figure(if_won)} if won, and {figure(if_lost)} if lost."
    )


def _winner(way: Approach, goal: Rival, rolled: Rolled) -> Person | None:
    if rolled.outcome.passed:
        return way.child
    return None if rolled.tied or goal.score is None else way.rival


def _what_came_of_it(training: int) -> Incident:
    if not training:
        return CaseIncident.UNTRAINED
    return CaseIncident.GROUND_GAINED if training > 0 else CaseIncident.BACKFIRED


def _play_secret(context: Context, name: str, player: Person, difficulty: int) -> None:
    context.case.secrets_played.append(name)
    words = f"{context.line(context.scenario.secrets[name].text)} Difficulty {figure(difficulty)}"
    context.note(CaseIncident.SECRET_PLAYED, player, thing=words)


def _last_word_at(context: Context, option: Option, child: Person, difficulty: int) -> Option:
    """The option with the roll that would end the battle, if one is needed."""
    tn, who = wills.final_tn(difficulty), context.called(child)
    return option._replace(
        odds=wills.final_odds(difficulty, child.hand(_TONGUE)),
        promise=CasePromise.LAST_WORD,
        trial=Trial(who, _TONGUE.label, tn, modifiers=child.modifiers(_TONGUE)) if tn else None,
    )


def _offer_a_secret(
    context: Context, child: Person, rival: Person, difficulty: int
) -> Procedure[int]:
    now, better = (wills.final_odds(difficulty - step, child.hand(_TONGUE)) for step in (0, 1))
    known = {f"secret:{name}": name for name in unplayed_secrets(context, about=rival.id)}
    if not known or better.passing <= now.passing:
        return difficulty
    options = []
    for option_id, name in known.items():
        words = context.line(context.scenario.secrets[name].text)
        option = Option(option_id, words, note="spends the secret")
        options.append(_last_word_at(context, option, child, difficulty - 1))
    options.append(_last_word_at(context, Option(KEEP, "Keep it to yourself"), child, difficulty))
    question = "Play a secret, to take 1 off the difficulty? No chit can touch the last roll."
    answer = yield Prompt("secret", Topic.WILLS, question, tuple(options), options[0].id)
    if answer == KEEP:
        return difficulty
    _play_secret(context, known[answer], child, difficulty - 1)
    return difficulty - 1


def _last_word(
    context: Context, child: Person, rival: Person, difficulty: int, key: str
) -> Procedure[tuple[Outcome, Roll | None]]:
    if (tn := wills.final_tn(difficulty)) is None:
        context.note(CaseIncident.GAVE_WAY if difficulty <= 0 else CaseIncident.IMMOVABLE, rival)
        return (Outcome.SUCCESS if difficulty <= 0 else Outcome.FAILURE), None
    throw = yield from rolling.throw(context, child, _TONGUE, key)
    outcome = judge(throw.roll.tally, tn, bonus_of(throw.modifiers))
    context.tell(Rolled(throw, tn, outcome, folded=False))
    return outcome, throw.roll


def _would_win(
    context: Context, child: Person, difficulty: int, roll: Roll | None, key: str
) -> bool:
    """At this difficulty, with the last roll as it fell, or as it would have."""
    if (tn := wills.final_tn(difficulty)) is None:
        return difficulty <= 0
    pool, bonus = child.hand(_TONGUE)
    return judge((roll or context.roll(pool, key)).tally, tn, bonus).passed
