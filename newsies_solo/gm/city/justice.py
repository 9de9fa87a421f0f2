"""The beat cop, the judge, and time served (chapter 14)."""

from datetime import date, timedelta

from newsies_solo.gm.checks import rolling, tasks
from newsies_solo.gm.checks.tasks import Stakes
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.city.queries import coming_of_age
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.reasons import ChitReason, MoneyReason
from newsies_solo.gm.party import chits, purse
from newsies_solo.gm.party.clothes import dress
from newsies_solo.rules import law, year
from newsies_solo.rules.dice import ONE_DIE
from newsies_solo.rules.law import Guardian, Penalty, Sentence
from newsies_solo.rules.names import Grade
from newsies_solo.rules.sheet import Skill
from newsies_solo.rules.weather import is_dark
from newsies_solo.scenario.language.grammar import counted
from newsies_solo.world.ids import SEAMANS_POST

_GUARDIANS = {
    Guardian.MASTER: "a tradesman in want of a servant",
    Guardian.REGENSTEIN: "Professor Regenstein",
    Guardian.BOROWITZ: "Rachel Borowitz",
}
_SENT_AWAY = {
    Penalty.JAIL: CityIncident.SENTENCED_TO_JAIL,
    Penalty.REFORMATION_WORK: CityIncident.SENTENCED_TO_REFORMATION_WORK,
    Penalty.REFORM_SCHOOL: CityIncident.SENTENCED_TO_REFORM_SCHOOL,
    Penalty.SAILOR_SCHOOL: CityIncident.SENTENCED_TO_SAILOR_SCHOOL,
}


def judge(context: Context, child: Person, crime: Grade) -> Procedure[None]:
    officer = "the Night Watch" if is_dark(context.state.clock) else "the beat cop"
    if crime is Grade.E and child.warnings < law.WARNINGS_BEFORE_COURT:
        child.warnings += 1
        context.note(CityIncident.CAUTIONED, child, thing=officer)
        chits.change(context, [(child, -1)], ChitReason.A_TALKING_TO)
        return
    context.note(CityIncident.CHARGED, child, thing=officer)
    key, tn = f"court/{child.id}/{child.convictions}", law.plea_tn(child.convictions)
    task = tasks.against_a_number(child, Skill.SWEET_TONGUE, tn, key, Stakes.STORY)
    plea = (yield from rolling.check(context, task)).outcome
    die = context.roll(ONE_DIE, f"{key}/sentence")
    sentence = law.sentence_for(crime, plea, die.total, first_offense=not child.convictions)
    if context.mode is not Mode.LIFE:
        # An adventure cannot wait for a sentence to be served.
        sentence = Sentence(Penalty.FINE, 0, sentence.cents or law.GREATEST_PETTY_FINE)
    context.show_roll("Sentence", die, sentence.penalty.label.lower())
    child.warnings = 0
    if context.mode is Mode.LIFE and law.may_go_to_sea(crime, sentence):
        sentence = yield from _offer_the_sea(context, child, sentence)
    _carry_out(context, child, sentence)
    if sentence.penalty is Penalty.SAILOR_SCHOOL:
        return
    child.convictions += 1
    if (
        context.mode is Mode.LIFE
        and child.convictions >= law.CONVICTIONS_TO_BE_TURNED_OUT
        and child.sheet.age < year.GROWN_UP
    ):
        child.barred_until = (child.release_on or context.state.today) + timedelta(
            law.TURNED_OUT_DAYS
        )
        child.paid_until = None
        context.note(CityIncident.BARRED, child, thing=counted(law.TURNED_OUT_DAYS, "day"))


def _offer_the_sea(context: Context, child: Person, sentence: Sentence) -> Procedure[Sentence]:
    if child.seaman or (coming_of_age(child) - context.state.today).days < law.SAILOR_SCHOOL_DAYS:
        return sentence
    sea = Sentence(Penalty.SAILOR_SCHOOL, law.SAILOR_SCHOOL_DAYS)
    term = f"{counted(sentence.days, 'day')} of {sentence.penalty.label.lower()}"
    options = (
        Option("serve", f"Serve {term}"),
        Option(
            sea.penalty.value,
            "Go to the Tiberius Sailor School instead",
            note="no criminal record, and a steady job on the tugs after",
            risk="three years away from the streets",
        ),
    )
    question = f"The judge gives {context.called(child)} a choice."
    answer = yield Prompt("sentence", Topic.CITY, question, options, "serve")
    return sentence if answer == "serve" else sea


def _carry_out(context: Context, child: Person, sentence: Sentence) -> None:
    payers = context.children
    if context.mode is not Mode.LIFE:
        context.note(
            CityIncident.FINED, child, thing=context.money(min(sentence.cents, purse.total(payers)))
        )
        purse.pay(context, payers, sentence.cents, MoneyReason.A_FINE)
        return
    affordable = not purse.short_of(context, sentence.cents, payers, with_savings=True)
    if sentence.penalty is Penalty.FINE and affordable:
        context.note(CityIncident.FINED, child, thing=context.money(sentence.cents))
        purse.pay_their_own(context, [child], sentence.cents, MoneyReason.A_FINE, payers)
        return
    if sentence.penalty is Penalty.FINE:
        context.note(CityIncident.FINE_UNPAID, child, thing=context.money(sentence.cents))
    penalty = Penalty.JAIL if sentence.penalty is Penalty.FINE else sentence.penalty
    send_away(context, child, penalty, sentence.days)


def send_away(context: Context, child: Person, penalty: Penalty, days: int) -> None:
    today = context.state.today
    until = min(today + timedelta(days), coming_of_age(child))
    child.post = ""
    if penalty is Penalty.GUARDIAN:
        _place(context, child, until)
        return
    child.arrested, child.serving, child.release_on = True, penalty, until
    child.guardian, child.ward_until, child.fostered = None, None, False
    if penalty is Penalty.REFORM_SCHOOL:
        child.parole_from = today + timedelta(law.earliest_parole(days))
    term = counted((until - today).days, "day")
    context.note(_SENT_AWAY[penalty], child, thing=term)


def _place(context: Context, child: Person, until: date) -> None:
    die = context.roll(ONE_DIE, f"court/{child.id}/guardian")
    child.guardian, child.ward_until = law.guardian_for(die.total), until
    context.show_roll("Guardian", die, _GUARDIANS[child.guardian])
    days = counted((until - context.state.today).days, "day")
    context.note(CityIncident.SENTENCED_TO_GUARDIAN, child, thing=days)
    if not child.clothes.at_least(Grade.C):
        dress(context, child, Grade.C)


def keep_the_ward(context: Context, child: Person) -> None:
    """Just after midnight. The Professor gives a lesson to a ward who has had none."""
    if child.ward_until is None:
        return
    today = context.state.today
    if child.guardian is Guardian.REGENSTEIN and child.schooled_on != today - timedelta(1):
        child.lessons += 1
    if child.ward_until <= today:
        child.ward_until = None
        if not child.fostered:
            child.guardian = None
        context.note(CityIncident.PLACEMENT_ENDED, child)


def give_the_wards_leave(context: Context) -> None:
    """For an adventure."""
    if wards := [child for child in context.children if child.ward_until]:
        context.note(CityIncident.GIVEN_LEAVE, wards)


def add_a_day_of_leave(context: Context) -> None:
    for child in context.state.pack:
        child.ward_until = child.ward_until and child.ward_until + timedelta(1)


def release_if_due(context: Context, child: Person) -> None:
    today = context.state.today
    last_of_the_month = (today + timedelta(1)).day == 1
    paroled = (
        last_of_the_month
        and child.parole_from is not None
        and child.parole_from <= today
        and law.paroled(context.roll(ONE_DIE, f"parole/{today}/{child.id}").total)
    )
    if not paroled and child.release_on and child.release_on > today:
        return
    incident = CityIncident.PAROLED if paroled else CityIncident.RELEASED
    if child.serving is Penalty.SAILOR_SCHOOL:
        child.seaman, child.post, incident = True, SEAMANS_POST, CityIncident.CERTIFIED
        child.lessons = max(child.lessons, year.SCHOOL_DAYS)
    if child.barred_until:
        child.barred_until = min(child.barred_until, today + timedelta(law.TURNED_OUT_DAYS))
    child.arrested, child.fed_on = False, today
    child.serving = child.release_on = child.parole_from = None
    context.note(incident, child)
