"""The day's one healing roll for each who is injured (6.9)."""

from newsies_solo.gm.checks import rolling, tasks
from newsies_solo.gm.checks.tasks import Stakes
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.health import harm
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.person import Person, person_from
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.rules import healing
from newsies_solo.rules.checks import Modifier, Outcome, Target
from newsies_solo.rules.dice import FACES, ONE_DIE
from newsies_solo.rules.harm import Injury
from newsies_solo.rules.odds import Odds, odds
from newsies_solo.rules.sheet import Skill
from newsies_solo.scenario.language.grammar import counted
from newsies_solo.world.ids import NURSE


def tend_the_injured(context: Context, *, at_the_lodge: bool) -> Procedure[None]:
    today = context.state.today
    for patient in [child for child in context.state.pack if not child.gone] + context.companions:
        if patient.condition.injury and patient.tended_on != today:
            patient.tended_on = today
            nursed = at_the_lodge and patient.board_on(today).has_nurse
            nurse = _nurse(context) if nursed else None
            yield from _tend(context, patient, nurse or _best_healer(context, patient))


def nurse_in_hospital(context: Context, patient: Person) -> Procedure[None]:
    """In a life, the hospital keeps a child until they are well (13.7.3)."""
    if patient.condition.injury:
        yield from _tend(context, patient, _nurse(context))
    if not (patient.condition.injury or patient.ailment.ill):
        patient.in_hospital, patient.fed_on = False, context.state.today
        context.note(StoryIncident.DISCHARGED, patient)


def _nurse(context: Context) -> Person:
    return person_from(NURSE, context.world.cast[NURSE])


def _dose(context: Context) -> tuple[Modifier, ...]:
    """The best medicine that anybody has is used up."""
    for medicine, bonus in healing.MEDICINE.items():
        if owner := next((one for one in context.party if medicine in one.items), None):
            owner.items.remove(medicine)
            return (Modifier("medicine", bonus),)
    return ()


def _chances(healer: Person, patient: Person) -> Odds:
    pool, bonus = healer.hand(Skill.HEALING)
    return odds(Target(healing.HEALING_TN[patient.condition.injury], bonus), pool)


def _best_healer(context: Context, patient: Person) -> Person | None:
    """Nobody, if even the best would do more harm than being left alone."""
    others = [one for one in context.party if one.able and one is not patient and not patient.apart]
    best = max(others, key=lambda one: _chances(one, patient).passing, default=None)
    if best is None:
        return None
    likely = _chances(best, patient)
    tended = sum(
        likely.of(outcome)
        for outcome in Outcome
        for die in FACES
        if healing.steps_when_tended(outcome, die) < 0
    )
    return best if tended < sum(healing.steps_when_untended(die) < 0 for die in FACES) else None


def _tend(context: Context, patient: Person, healer: Person | None) -> Procedure[None]:
    key = f"healing/{context.state.today}/{patient.id}"
    die = context.roll(ONE_DIE, f"{key}/die")
    outcome = Outcome.FAILURE
    if healer:
        context.note(StoryIncident.TENDED, healer, patient)
        tn = healing.HEALING_TN[patient.condition.injury]
        dose = () if patient.in_hospital else _dose(context)
        ours = tasks.on_the_packs_side(context, healer)
        stakes = Stakes.STORY if ours else Stakes.ROUTINE
        task = tasks.against_a_number(healer, Skill.HEALING, tn, key, stakes, dose)
        outcome = (yield from rolling.check(context, task)).outcome
        steps = healing.steps_when_tended(outcome, die.total)
    else:
        context.note(StoryIncident.UNTENDED, patient)
        steps = healing.steps_when_untended(die.total)
    if steps > 0:
        change, result = StoryIncident.BETTER, "better"
    elif steps < 0:
        change, result = StoryIncident.WORSE, "worse"
    else:
        change, result = StoryIncident.NO_BETTER, "the same"
    if outcome is Outcome.FAILURE:
        context.show_roll("Healing", die, result)
    after = healing.healed(patient.condition, steps)
    if after.injury is Injury.DEAD:
        yield from harm.face_death(context, patient, "the night")
        return
    patient.condition = after
    words = after.injury.name.title()
    if after.bruises and not after.injury:
        words += f", with {counted(after.bruises, 'bruise')}"
    context.note(change, patient, thing=words)
