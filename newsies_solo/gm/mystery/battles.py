"""Battles of wills, and the dispositions and secrets that weigh in them."""

from functools import partial

from newsies_solo.gm.checks import throws
from newsies_solo.gm.checks.figures import figures_of
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import steady_children
from newsies_solo.gm.model.events import Judged, Rolled
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.model.prompts import KEEP, Option, Procedure, Prompt, Topic, Trial
from newsies_solo.gm.model.results import Verdict
from newsies_solo.gm.mystery import contests, kept_secrets, tactics
from newsies_solo.gm.mystery.case import disposition_of, is_known, unplayed_secrets
from newsies_solo.gm.mystery.incidents import CaseIncident
from newsies_solo.gm.mystery.promises import CasePromise
from newsies_solo.gm.mystery.specialities import choose_specialities
from newsies_solo.gm.mystery.tactics import Approach, to_make
from newsies_solo.rules.checks import Outcome, bonus_of, judge
from newsies_solo.rules.house import HouseRule, wills
from newsies_solo.rules.sheet import Skill
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.mystery import Wills

_TONGUE = Skill.SWEET_TONGUE


def learn(context: Context, beat: Beat, _: str) -> None:
    for name in beat.learn:
        secret = context.scenario.secrets[name]
        if name in context.case.secrets or not context.holds(secret.when):
            continue
        context.case.secrets.append(name)
        kept_secrets.remember(context)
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
    if spec.against in context.case.exposed:
        return Option(option.id, option.label, why_not="they are out of the story")
    return option._replace(pending=partial(_by_the_best_tactic, context, spec))


def _by_the_best_tactic(context: Context, spec: Wills, option: Option) -> Option:
    ways = tactics.approaches(context, spec)
    note = tactics.standing(context, ways)
    return tactics.offered(context, option, ways[0], "Battle of wills", note)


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
        step, first_step = yield from contests.hold(context, way, trait, difficulty, key)
        difficulty, unaided = difficulty + step, unaided + first_step
    for name in tactics.secrets_against_us(context, rival):
        difficulty, unaided = difficulty + 1, unaided + 1
        _play_secret(context, name, rival, difficulty)
    difficulty = yield from _offer_a_secret(context, child, rival, difficulty)
    outcome, rolled = yield from _last_word(context, child, rival, difficulty, f"{key}/last")
    context.tell(Settled(CasePromise.LAST_WORD, outcome.passed))
    won = contests.would_win(context, child, unaided, key, rolled.throw.roll if rolled else None)
    context.tell(Settled(CasePromise.BATTLE_OF_WILLS, won))
    context.tell(Judged(path, outcome))
    _leave_a_mark(context, way, won=outcome.passed)
    return Verdict(outcome, figures=figures_of(rolled)) if rolled else Verdict(outcome)


def _leave_a_mark(context: Context, way: Approach, *, won: bool) -> None:
    """A defeat hardens them, and so does the wrong tactic."""
    steps = 0 if won else 1
    if way.wrong:
        context.narrate(way.wrong.text)
        steps += way.wrong.steps
    if steps and HouseRule.DISPOSITIONS in context.scenario.house_rules:
        _sway(context, way.rival, steps, told=True)


def _play_secret(context: Context, name: str, player: Person, difficulty: int) -> None:
    context.case.secrets_played.append(name)
    kept_secrets.remember(context)
    words = context.line(context.scenario.secrets[name].text) + f" {to_make(difficulty)}"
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
    question = "Play a secret, to make the last roll 1 easier? No chit can touch that roll."
    answer = yield Prompt("secret", Topic.WILLS, question, tuple(options), options[0].id)
    if answer == KEEP:
        return difficulty
    _play_secret(context, known[answer], child, difficulty - 1)
    return difficulty - 1


def _last_word(
    context: Context, child: Person, rival: Person, difficulty: int, key: str
) -> Procedure[tuple[Outcome, Rolled | None]]:
    if (tn := wills.final_tn(difficulty)) is None:
        context.note(CaseIncident.GAVE_WAY if difficulty <= 0 else CaseIncident.IMMOVABLE, rival)
        return (Outcome.SUCCESS if difficulty <= 0 else Outcome.FAILURE), None
    throw = yield from throws.throw(context, child, _TONGUE, key)
    outcome = judge(throw.roll.tally, tn, bonus_of(throw.modifiers))
    context.tell(rolled := Rolled(throw, tn, outcome, folded=False))
    return outcome, rolled
