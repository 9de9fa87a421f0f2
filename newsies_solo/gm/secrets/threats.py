"""Somebody holds a child's secret, and sets a task. Its clock is one of the story's deadlines."""

from datetime import timedelta

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.whom import people
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.reasons import ChitReason
from newsies_solo.gm.model.secrets import Threat
from newsies_solo.gm.mystery.case import is_known
from newsies_solo.gm.party import chits
from newsies_solo.gm.secrets import own_secrets
from newsies_solo.gm.secrets.incidents import SecretIncident
from newsies_solo.rules.house.secrets import TASK_REWARD, ThreatState
from newsies_solo.scenario.format.beats import Beat


def state_of(context: Context, name: str) -> ThreatState | None:
    """One whose time went by while the whole pack was shut away has lapsed."""
    if (threat := context.case.threats.get(name)) is None:
        return None
    lapsed = threat.state is ThreatState.OPEN and name in context.progress.fired
    return ThreatState.LIFTED if lapsed else threat.state


def hanging(context: Context) -> dict[str, Threat]:
    return {
        name: context.case.threats[name]
        for name in context.scenario.threats
        if state_of(context, name) is ThreatState.OPEN
    }


def _children(context: Context, beat: Beat) -> list[Person]:
    return [one for one in people(context, beat.to or "hero") if one.is_player]


def _holder(context: Context, name: str | None) -> Person | None:
    """To be spoken of, and so nobody if the player has not heard of them."""
    return context.character(name) if name and is_known(context, name) else None


def find_out(context: Context, beat: Beat, _: str) -> None:
    for child in _children(context, beat):
        for holder in beat.found_out_by:
            _come_to_hold(context, holder, child)


def _come_to_hold(context: Context, holder: str, child: Person) -> None:
    if child.secret_out or holder in context.case.holders.get(child.id, ()):
        return
    child.own_secret = own_secrets.id_of(context, child)
    context.case.holders.setdefault(child.id, []).append(holder)
    words = own_secrets.secret_of(context, child).about
    context.note(SecretIncident.OWN_SECRET_FOUND_OUT, child, _holder(context, holder), words)


def threaten(context: Context, beat: Beat, _: str) -> None:
    """Each task is set once, and for one child."""
    name, children = beat.threaten, _children(context, beat)
    if not name or not children or name in context.case.threats:
        return
    deadline, child = context.scenario.threats[name], children[0]
    holder = deadline.held_by or ""
    threat = context.case.threats[name] = Threat(child=child.id)
    if child.secret_out or holder in context.case.exposed:
        _close(context, name, ThreatState.LIFTED)
        context.note(SecretIncident.THREAT_IS_EMPTY, child)
        return
    _come_to_hold(context, holder, child)
    if deadline.hours:
        threat.due = context.state.clock + timedelta(hours=deadline.hours)
    context.look_over_the_deadlines()
    task = context.line(deadline.label).rstrip(".")
    context.note(SecretIncident.THREATENED, child, _holder(context, holder), task)


def _threatened(context: Context, name: str | None) -> Person | None:
    """The child, if the task still hangs over them."""
    threat = hanging(context).get(name or "")
    return context.find(threat.child) if threat else None


def _close(context: Context, name: str, state: ThreatState) -> None:
    context.case.threats[name].state = state
    context.progress.fired.append(name)


def comply(context: Context, beat: Beat, _: str) -> None:
    if beat.comply and (child := _threatened(context, beat.comply)):
        _close(context, beat.comply, ThreatState.DONE)
        context.note(SecretIncident.THREAT_MET, child)
        chits.change(context, [(child, TASK_REWARD)], ChitReason.A_HARD_TASK)


def defy(context: Context, beat: Beat, _: str) -> None:
    """The secret is out at once, though the story should end before the deadline's beat."""
    if beat.defy and (child := _threatened(context, beat.defy)):
        threat = context.case.threats[beat.defy]
        threat.state, threat.due = ThreatState.REFUSED, context.state.clock
        context.look_over_the_deadlines()
        _let_out(context, child, SecretIncident.OWN_SECRET_OUT)


def let_off(context: Context, beat: Beat, _: str) -> None:
    if beat.let_off:
        _lift(context, beat.let_off)


def _lift(context: Context, name: str) -> None:
    if child := _threatened(context, name):
        _close(context, name, ThreatState.LIFTED)
        task = context.line(context.scenario.threats[name].label).rstrip(".")
        context.note(SecretIncident.THREAT_LIFTED, child, thing=task)


def lift_those_of(context: Context, holder: str) -> None:
    for name in hanging(context):
        if context.scenario.threats[name].held_by == holder:
            _lift(context, name)


def own_up(context: Context, beat: Beat, _: str) -> None:
    for child in _children(context, beat) if beat.own_up else ():
        _let_out(context, child, SecretIncident.OWNED_UP)


def fall_due(context: Context, name: str) -> None:
    """Just before the deadline's beat, whose actor is the child."""
    threat = context.case.threats[name]
    if threat.state is ThreatState.OPEN:
        threat.state = ThreatState.FAILED
    if child := context.find(threat.child):
        context.state.actor = child.id
        _let_out(context, child, SecretIncident.OWN_SECRET_OUT)


def _let_out(context: Context, child: Person, how: SecretIncident) -> None:
    """What everybody knows is no hold, so any other task is lifted."""
    if child.secret_out:
        return
    child.own_secret, child.secret_out = own_secrets.id_of(context, child), True
    context.note(how, child, thing=own_secrets.narrated(context, child))
    for name, threat in hanging(context).items():
        if threat.child == child.id:
            _lift(context, name)
