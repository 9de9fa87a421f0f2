"""Battles of wills, and the dispositions and secrets that weigh in them."""

from typing import NamedTuple

from newsies_solo.gm import rolling
from newsies_solo.gm.case.facts import (
    disposition_of,
    speciality_of,
    steady_children,
    unplayed_secrets,
)
from newsies_solo.gm.case.incidents import CaseIncident
from newsies_solo.gm.case.specialities import choose_specialities
from newsies_solo.gm.events import Incident, Judged, Rolled
from newsies_solo.gm.person import Person
from newsies_solo.gm.play import Play
from newsies_solo.gm.prompts import Option, Procedure, Prompt, Topic, Trial
from newsies_solo.gm.rolling import KEEP
from newsies_solo.rules.checks import Outcome, bonus_of, judge
from newsies_solo.rules.house import HouseRule, wills
from newsies_solo.rules.house.wills import Contest, Tactic
from newsies_solo.rules.odds import Odds
from newsies_solo.rules.sheet import Attribute, Skill, Trait
from newsies_solo.scenario.beats import Beat
from newsies_solo.scenario.grammar import capital
from newsies_solo.scenario.mystery import PACK, Wills

_TACTICS = {
    Tactic.AWARENESS: "Awareness: read the manner, and match it",
    Tactic.CUNNING: "Cunning: find the sore place, and press",
}


class _Approach(NamedTuple):
    child: Person
    tactic: Tactic
    contest: Contest
    resolve: Contest

    def odds(self, difficulty: int) -> Odds:
        tongue = self.child.hand(Skill.SWEET_TONGUE)
        return wills.battle_odds(difficulty, self.contest, self.resolve, tongue)


def learn(play: Play, beat: Beat, _: str) -> None:
    for name in beat.learn:
        if name not in play.case.secrets:
            play.case.secrets.append(name)
            secret = play.scenario.secrets[name]
            incident = CaseIncident.SECRET_LOST if secret.held_by else CaseIncident.SECRET_LEARNED
            whose = play.character(secret.held_by or secret.about)
            play.note(incident, whose, thing=play.line(secret.text))


def sway(play: Play, beat: Beat, _: str) -> None:
    for name, steps in beat.sway.items():
        _sway(play, play.character(name), steps)


def _sway(play: Play, person: Person, steps: int) -> None:
    before = disposition_of(play, person)
    if (after := wills.swayed(before, steps)) != before:
        play.case.dispositions[person.id] = after
        incident = CaseIncident.COOLED if after > before else CaseIncident.WARMED
        play.note(incident, person, thing=f"{after}, {wills.manner(after)}")


def _opening(play: Play, rival: Person) -> int:
    """The disposition, and the secret that they are sure to play."""
    return disposition_of(play, rival) + bool(unplayed_secrets(play, about=PACK, held_by=rival.id))


def _approach(play: Play, child: Person, rival: Person, tactic: Tactic) -> _Approach:
    skill, health = tactic.skill, Attribute.HEALTH
    contest = Contest(
        child.hand(skill),
        wills.training(child.sheet, skill, speciality_of(play, child)),
        rival.hand(skill),
        wills.training(rival.sheet, skill, speciality_of(play, rival)),
    )
    resolve = Contest(
        child.hand(health),
        wills.resolve_training(child.sheet),
        rival.hand(health),
        wills.resolve_training(rival.sheet),
    )
    return _Approach(child, tactic, contest, resolve)


def _approaches(play: Play, spec: Wills) -> list[_Approach]:
    """Each tactic, by the child who is likeliest to win with it. The better comes first."""
    rival, children = play.character(spec.against), steady_children(play, spec.who)
    difficulty = _opening(play, rival)

    def promise(one: _Approach) -> tuple[float, float]:
        return one.odds(difficulty).passing, one.odds(difficulty - 1).passing

    each = ([_approach(play, one, rival, tactic) for one in children] for tactic in Tactic)
    return sorted((max(ways, key=promise) for ways in each if ways), key=promise, reverse=True)


def _with_odds(play: Play, option: Option, way: _Approach, rival: Person, trait: str) -> Option:
    difficulty = _opening(play, rival)
    return option._replace(
        odds=way.odds(difficulty),
        trial=Trial(play.called(way.child), trait, against=rival.name),
        with_a_secret=way.odds(difficulty - 1) if unplayed_secrets(play, about=rival.id) else None,
    )


def with_odds(play: Play, option: Option, spec: Wills) -> Option:
    if not (ways := _approaches(play, spec)):
        return Option(option.id, option.label, why_not="nobody here can")
    return _with_odds(play, option, ways[0], play.character(spec.against), "Battle of wills")


def battle(play: Play, spec: Wills, path: str) -> Procedure[Outcome]:
    """One that nobody can attempt is failed."""
    yield from choose_specialities(play)
    if not (ways := _approaches(play, spec)):
        return Outcome.FAILURE
    rival = play.character(spec.against)
    way = yield from _choose_tactic(play, rival, ways)
    key, child, difficulty = play.next_key(path), way.child, disposition_of(play, rival)
    play.state.actor = child.id
    for trait, contest in ((way.tactic.skill, way.contest), (Attribute.HEALTH, way.resolve)):
        winner = yield from _contest(play, child, rival, trait, contest, f"{key}/{trait}")
        step = contest.step(attacker_won=winner is child, defender_won=winner is rival)
        difficulty += step
        loser = child if winner is rival else rival
        incident = (
            _what_came_of_it(-step if winner is child else step) if winner else CaseIncident.TIED
        )
        play.note(incident, winner or child, loser, _figure(difficulty))
    for name in unplayed_secrets(play, about=PACK, held_by=rival.id)[:1]:
        difficulty += 1
        _play_secret(play, name, rival, difficulty)
    difficulty = yield from _offer_a_secret(play, child, rival, difficulty)
    outcome = yield from _last_word(play, child, rival, difficulty, key)
    play.tell(Judged(path, outcome))
    if not outcome.passed and HouseRule.DISPOSITIONS in play.scenario.house_rules:
        _sway(play, rival, 1)
    return outcome


def _what_came_of_it(training: int) -> Incident:
    if not training:
        return CaseIncident.UNTRAINED
    return CaseIncident.GROUND_GAINED if training > 0 else CaseIncident.BACKFIRED


def _figure(difficulty: int) -> str:
    return str(difficulty).replace("-", "−")


def _choose_tactic(play: Play, rival: Person, ways: list[_Approach]) -> Procedure[_Approach]:
    options = tuple(
        _with_odds(play, Option(w.tactic.value, _TACTICS[w.tactic]), w, rival, w.tactic.skill.label)
        for w in ways
    )
    question = f"A battle of wills, from difficulty {disposition_of(play, rival)}. "
    if unplayed_secrets(play, about=PACK, held_by=rival.id):
        question += f"{capital(rival.name)} has a secret of yours to play, which the odds count. "
    answer = yield Prompt("tactic", Topic.WILLS, f"{question}Which tactic?", options, options[0].id)
    return next(way for way in ways if way.tactic == answer)


def _contest(
    play: Play, child: Person, rival: Person, trait: Trait, contest: Contest, key: str
) -> Procedure[Person | None]:
    """Returns the winner. Chits are offered only where a win would be better than the result."""
    theirs = rolling.unseen_throw(play, rival, trait, f"{key}/rival")
    modifiers, winning = child.modifiers(trait), contest.step(attacker_won=True)
    worth_it = winning <= 0 and winning < contest.step(defender_won=True)
    stakes = rolling.Stakes.STORY if worth_it else rolling.Stakes.ROUTINE
    goal = rolling.against(theirs, bonus_of(modifiers))
    task = rolling.Task(child, trait, modifiers, goal, key, stakes, theirs, tie_will_do=not winning)
    rolled = yield from rolling.check(play, task)
    if rolled.outcome.passed:
        return child
    return None if rolled.tied or goal.score is None else rival


def _play_secret(play: Play, name: str, player: Person, difficulty: int) -> None:
    play.case.secrets_played.append(name)
    words = f"{play.line(play.scenario.secrets[name].text)} Difficulty {_figure(difficulty)}"
    play.note(CaseIncident.SECRET_PLAYED, player, thing=words)


def _offer_a_secret(play: Play, child: Person, rival: Person, difficulty: int) -> Procedure[int]:
    tongue, secrets = child.hand(Skill.SWEET_TONGUE), play.scenario.secrets
    now, better = (wills.final_odds(difficulty - step, tongue) for step in (0, 1))
    known = unplayed_secrets(play, about=rival.id)
    if not known or better.passing <= now.passing:
        return difficulty
    options = [
        Option(f"secret:{name}", play.line(secrets[name].text), better, note="spends the secret")
        for name in known
    ]
    options.append(Option(KEEP, "Keep it to yourself", now))
    question = "Play a secret? No chit can touch the last roll."
    answer = yield Prompt("secret", Topic.WILLS, question, tuple(options), options[0].id)
    if answer == KEEP:
        return difficulty
    _play_secret(play, answer.removeprefix("secret:"), child, difficulty - 1)
    return difficulty - 1


def _last_word(
    play: Play, child: Person, rival: Person, difficulty: int, key: str
) -> Procedure[Outcome]:
    if (tn := wills.final_tn(difficulty)) is None:
        play.note(CaseIncident.GAVE_WAY if difficulty <= 0 else CaseIncident.IMMOVABLE, rival)
        return Outcome.SUCCESS if difficulty <= 0 else Outcome.FAILURE
    throw = yield from rolling.throw(play, child, Skill.SWEET_TONGUE, f"{key}/last")
    outcome = judge(throw.roll.tally, tn, bonus_of(throw.modifiers))
    play.tell(Rolled(throw, tn, outcome))
    return outcome
