"""Battles of wills, and the dispositions and secrets that weigh in them."""

from newsies_solo.gm import rolling
from newsies_solo.gm.case import tactics
from newsies_solo.gm.case.facts import disposition_of, is_known, unplayed_secrets
from newsies_solo.gm.case.incidents import CaseIncident
from newsies_solo.gm.case.promises import CasePromise
from newsies_solo.gm.case.specialities import choose_specialities
from newsies_solo.gm.case.tactics import Approach, figure
from newsies_solo.gm.events import Incident, Judged, Rolled
from newsies_solo.gm.person import Person
from newsies_solo.gm.play import Play
from newsies_solo.gm.promises import Settled
from newsies_solo.gm.prompts import Option, Procedure, Prompt, Topic, Trial
from newsies_solo.gm.rolling import KEEP
from newsies_solo.rules.checks import Outcome, Rival, bonus_of, judge
from newsies_solo.rules.dice import Roll
from newsies_solo.rules.house import HouseRule, wills
from newsies_solo.rules.sheet import Skill, Trait
from newsies_solo.scenario.beats import Beat
from newsies_solo.scenario.mystery import Wills

_TONGUE = Skill.SWEET_TONGUE


def learn(play: Play, beat: Beat, _: str) -> None:
    for name in beat.learn:
        if name in play.case.secrets:
            continue
        play.case.secrets.append(name)
        secret = play.scenario.secrets[name]
        words = play.line(secret.text)
        if not secret.held_by:
            play.note(CaseIncident.SECRET_LEARNED, play.character(secret.about), thing=words)
        elif is_known(play, secret.held_by):
            play.note(CaseIncident.SECRET_LOST, play.character(secret.held_by), thing=words)
        else:
            play.note(CaseIncident.SECRET_LOST_TO_A_STRANGER, thing=words)


def sway(play: Play, beat: Beat, _: str) -> None:
    for name, steps in beat.sway.items():
        _sway(play, play.character(name), steps, told=is_known(play, name))


def _sway(play: Play, person: Person, steps: int, *, told: bool) -> None:
    before = disposition_of(play, person)
    if (after := wills.swayed(before, steps)) == before:
        return
    play.case.dispositions[person.id] = after
    if told:
        incident = CaseIncident.COOLED if after > before else CaseIncident.WARMED
        play.note(incident, person, thing=f"{after}, {wills.manner(after)}")


def with_odds(play: Play, option: Option, spec: Wills) -> Option:
    if not (ways := tactics.approaches(play, spec)):
        return Option(option.id, option.label, why_not="nobody here can")
    note = tactics.standing(play, ways[0].rival)
    return tactics.offered(play, option, ways[0], "Battle of wills", note)


def battle(play: Play, spec: Wills, path: str) -> Procedure[Outcome]:
    """One that nobody can attempt is failed."""
    yield from choose_specialities(play)
    if not (ways := tactics.approaches(play, spec)):
        play.tell(Settled(CasePromise.BATTLE_OF_WILLS, False))
        return Outcome.FAILURE
    way = yield from tactics.choose_tactic(play, ways)
    key, child, rival = play.next_key(path), way.child, way.rival
    play.state.actor = child.id
    # The odds spoke of a battle with no chit or secret spent in it, so that one is followed too.
    difficulty = unaided = disposition_of(play, rival)
    for trait in way.contests:
        step, first_step = yield from _contest(play, way, trait, difficulty, f"{key}/{trait}")
        difficulty, unaided = difficulty + step, unaided + first_step
    for name in tactics.secrets_against_us(play, rival):
        difficulty, unaided = difficulty + 1, unaided + 1
        _play_secret(play, name, rival, difficulty)
    difficulty = yield from _offer_a_secret(play, child, rival, difficulty)
    outcome, roll = yield from _last_word(play, child, rival, difficulty, f"{key}/last")
    play.tell(Settled(CasePromise.LAST_WORD, outcome.passed))
    won = _would_win(play, child, unaided, roll, f"{key}/last")
    play.tell(Settled(CasePromise.BATTLE_OF_WILLS, won))
    play.tell(Judged(path, outcome))
    if not outcome.passed and HouseRule.DISPOSITIONS in play.scenario.house_rules:
        _sway(play, rival, 1, told=True)
    return outcome


def _contest(
    play: Play, way: Approach, trait: Trait, difficulty: int, key: str
) -> Procedure[tuple[int, int]]:
    """Returns what it adds to the difficulty, and what it would have added without chits."""
    child, rival, contest = way.child, way.rival, way.contests[trait]
    theirs = rolling.unseen_throw(play, rival, trait, f"{key}/rival")
    modifiers = child.modifiers(trait)
    goal = rolling.against(theirs, bonus_of(modifiers))
    winning, losing = contest.step(attacker_won=True), contest.step(defender_won=True)
    # Chits are offered only where a win would be better than the result.
    stakes = rolling.Stakes.STORY if winning <= 0 and winning < losing else rolling.Stakes.ROUTINE
    task = rolling.Task(
        child, trait, modifiers, goal, key, stakes, theirs, tie_will_do=not winning,
        at_stake=_at_stake(difficulty + winning, difficulty + losing),
    )  # fmt: skip
    result = yield from rolling.attempt(play, task)
    winner = _winner(way, goal, rolling.conclude(play, child, result))
    step, first_step = (
        contest.step(attacker_won=one is child, defender_won=one is rival)
        for one in (winner, _winner(way, goal, result.first))
    )
    if winner is None:
        play.note(CaseIncident.TIED, child, rival, figure(difficulty))
    elif winner is child:
        play.note(_what_came_of_it(-step), child, rival, figure(difficulty + step))
    else:
        play.note(_what_came_of_it(step), rival, child, figure(difficulty + step))
    return step, first_step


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


def _play_secret(play: Play, name: str, player: Person, difficulty: int) -> None:
    play.case.secrets_played.append(name)
    words = f"{play.line(play.scenario.secrets[name].text)} Difficulty {figure(difficulty)}"
    play.note(CaseIncident.SECRET_PLAYED, player, thing=words)


def _last_word_at(play: Play, option: Option, child: Person, difficulty: int) -> Option:
    """The option with the roll that would end the battle, if one is needed."""
    tn, who = wills.final_tn(difficulty), play.called(child)
    return option._replace(
        odds=wills.final_odds(difficulty, child.hand(_TONGUE)),
        promise=CasePromise.LAST_WORD,
        trial=Trial(who, _TONGUE.label, tn, modifiers=child.modifiers(_TONGUE)) if tn else None,
    )


def _offer_a_secret(play: Play, child: Person, rival: Person, difficulty: int) -> Procedure[int]:
    now, better = (wills.final_odds(difficulty - step, child.hand(_TONGUE)) for step in (0, 1))
    known = unplayed_secrets(play, about=rival.id)
    if not known or better.passing <= now.passing:
        return difficulty
    options = []
    for name in known:
        words = play.line(play.scenario.secrets[name].text)
        option = Option(f"secret:{name}", words, note="spends the secret")
        options.append(_last_word_at(play, option, child, difficulty - 1))
    options.append(_last_word_at(play, Option(KEEP, "Keep it to yourself"), child, difficulty))
    question = "Play a secret, to take 1 off the difficulty? No chit can touch the last roll."
    answer = yield Prompt("secret", Topic.WILLS, question, tuple(options), options[0].id)
    if answer == KEEP:
        return difficulty
    _play_secret(play, answer.removeprefix("secret:"), child, difficulty - 1)
    return difficulty - 1


def _last_word(
    play: Play, child: Person, rival: Person, difficulty: int, key: str
) -> Procedure[tuple[Outcome, Roll | None]]:
    if (tn := wills.final_tn(difficulty)) is None:
        play.note(CaseIncident.GAVE_WAY if difficulty <= 0 else CaseIncident.IMMOVABLE, rival)
        return (Outcome.SUCCESS if difficulty <= 0 else Outcome.FAILURE), None
    throw = yield from rolling.throw(play, child, _TONGUE, key)
    outcome = judge(throw.roll.tally, tn, bonus_of(throw.modifiers))
    play.tell(Rolled(throw, tn, outcome))
    return outcome, throw.roll


def _would_win(play: Play, child: Person, difficulty: int, roll: Roll | None, key: str) -> bool:
    """At this difficulty, with the last roll as it fell, or as it would have."""
    if (tn := wills.final_tn(difficulty)) is None:
        return difficulty <= 0
    pool, bonus = child.hand(_TONGUE)
    return judge((roll or play.roll(pool, key)).tally, tn, bonus).passed
