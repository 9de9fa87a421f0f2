"""The ways to go into a battle of wills, and what a menu says of each."""

from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import steady_children
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic, Trial
from newsies_solo.gm.mystery.case import disposition_of, speciality_of, unplayed_secrets
from newsies_solo.gm.mystery.promises import CasePromise
from newsies_solo.rules.checks import Modifier
from newsies_solo.rules.house import wills
from newsies_solo.rules.house.wills import Contest, Tactic
from newsies_solo.rules.odds import Odds
from newsies_solo.rules.sheet import Attribute, Skill, Trait
from newsies_solo.scenario.format.mystery import PACK, RightTactic, Wills, WrongTactic
from newsies_solo.scenario.language.grammar import capital

_LABELS = {
    Tactic.AWARENESS: "Awareness: read the manner, and match it",
    Tactic.CUNNING: "Cunning: find the sore place, and press",
}


class Approach(NamedTuple):
    child: Person
    rival: Person
    tactic: Tactic
    contest: Contest
    resolve: Contest
    right: RightTactic | None
    """What the pack knows in its favor."""
    wrong: WrongTactic | None
    """Why it will give offense, whether or not the pack knows."""

    @property
    def head_start(self) -> int:
        return self.right.steps if self.right else 0

    @property
    def contests(self) -> dict[Trait, Contest]:
        return {self.tactic.skill: self.contest, Attribute.HEALTH: self.resolve}

    def odds(self, difficulty: int) -> Odds:
        """From this difficulty, before the head start."""
        tongue = self.child.hand(Skill.SWEET_TONGUE)
        return wills.battle_odds(difficulty - self.head_start, self.contest, self.resolve, tongue)


def to_make(difficulty: int) -> str:
    """The difficulty as the player is told it: by what it asks of the last roll."""
    if (tn := wills.final_tn(difficulty)) is not None:
        return f"The last roll must make {tn}."
    return f"As things stand, {'no roll is needed' if difficulty <= 0 else 'no roll would do'}."


def secrets_against_us(context: Context, rival: Person) -> list[str]:
    """The one that they are sure to play, if they hold any."""
    return unplayed_secrets(context, about=PACK, held_by=rival.id)[:1]


def _opening(context: Context, rival: Person) -> int:
    return disposition_of(context, rival) + len(secrets_against_us(context, rival))


def _approach(context: Context, spec: Wills, child: Person, tactic: Tactic) -> Approach:
    rival = context.character(spec.against)
    skill, health = tactic.skill, Attribute.HEALTH
    contest = Contest(
        child.hand(skill),
        wills.training(child.sheet, skill, speciality_of(context, child)),
        rival.hand(skill),
        wills.training(rival.sheet, skill, speciality_of(context, rival)),
    )
    resolve = Contest(
        child.hand(health),
        wills.resolve_training(child.sheet),
        rival.hand(health),
        wills.resolve_training(rival.sheet),
    )
    right = (one for one in spec.right if one.tactic is tactic and context.holds(one.when))
    wrong = (one for one in spec.wrong if one.tactic is tactic and context.holds(one.when))
    known = next((one for one in right if context.holds(one.known)), None)
    return Approach(child, rival, tactic, contest, resolve, known, next(wrong, None))


def _warning(context: Context, way: Approach) -> str:
    """Why the tactic will give offense, if the pack knows."""
    return context.line(way.wrong.why) if way.wrong and context.holds(way.wrong.known) else ""


def approaches(context: Context, spec: Wills) -> list[Approach]:
    """Each tactic, by the child who is likeliest to win with it.

    The better comes first, unless it is known to give offense.
    """
    rival, children = context.character(spec.against), steady_children(context, spec.who)
    difficulty = _opening(context, rival)

    def promise(one: Approach) -> tuple[float, float]:
        return one.odds(difficulty).passing, one.odds(difficulty - 1).passing

    each = ([_approach(context, spec, one, tactic) for one in children] for tactic in Tactic)
    best = [max(ways, key=promise) for ways in each if ways]
    return sorted(best, key=lambda one: (not _warning(context, one), promise(one)), reverse=True)


def _harms(person: Person, *traits: Trait) -> tuple[Modifier, ...]:
    """What tells on any of these rolls. One that spares some says which it is for."""
    rolls: dict[Modifier, list[str]] = {}
    for trait in traits:
        for modifier in person.modifiers(trait):
            rolls.setdefault(modifier, []).append(trait.label)
    return tuple(
        one if len(on) == len(traits) else Modifier(f"{one.name} ({', '.join(on)})", one.amount)
        for one, on in rolls.items()
    )


def offered(context: Context, option: Option, way: Approach, trait: str, note: str) -> Option:
    """The option with the odds of the whole battle."""
    rival, difficulty = way.rival, _opening(context, way.rival)
    if way.right:
        note += f"; starts {way.right.steps} easier: " + context.line(way.right.why)
    return option._replace(
        odds=way.odds(difficulty),
        promise=CasePromise.BATTLE_OF_WILLS,
        trial=Trial(
            context.called(way.child),
            trait,
            against=rival.name,
            modifiers=_harms(way.child, *way.contests, Skill.SWEET_TONGUE),
            theirs=_harms(rival, *way.contests),
        ),
        with_a_secret=way.odds(difficulty - 1)
        if unplayed_secrets(context, about=rival.id)
        else None,
        note=note,
    )


def standing(context: Context, ways: list[Approach]) -> str:
    """Where the battle starts, and which tactic the menu's odds are for."""
    first, rival = ways[0], ways[0].rival
    disposition, opening = disposition_of(context, rival), _opening(context, rival)
    words = f"disposition {disposition}, {wills.manner(disposition)}"
    if secrets_against_us(context, rival):
        words += ", and knows a secret of yours"
    words += f"; odds are for {first.tactic.value}"
    for other in ways[1:]:
        if other.odds(opening).passing > first.odds(opening).passing:
            words += f", since {other.tactic.value} would offend"
    return words


def _moved(step: int) -> str:
    return f"{abs(step)} {'harder' if step > 0 else 'easier'}" if step else "no change"


def _at_stake(contest: Contest) -> str:
    won, lost = contest.step(attacker_won=True), contest.step(defender_won=True)
    if won == lost:
        return f"{_moved(won)}, win or lose"
    return f"{_moved(won)} if you win it, {_moved(lost)} if you lose"


def choose_tactic(context: Context, ways: list[Approach]) -> Procedure[Approach]:
    options = []
    for way in ways:
        option = Option(way.tactic.value, _LABELS[way.tactic], risk=_warning(context, way))
        options.append(
            offered(context, option, way, way.tactic.skill.label, _at_stake(way.contest))
        )
    rival = ways[0].rival
    question = (
        "A battle of wills: a contest of wits, one of nerve, and a last roll of Sweet Tongue. "
        f"{to_make(disposition_of(context, rival))} The contests can make that easier or harder. "
    )
    if secrets_against_us(context, rival):
        question += f"{capital(rival.name)} will play a secret of yours, to make it 1 harder. "
    question += "The odds are for the whole battle. Which tactic?"
    answer = yield Prompt("tactic", Topic.WILLS, question, tuple(options), options[0].id)
    return next(way for way in ways if way.tactic == answer)
