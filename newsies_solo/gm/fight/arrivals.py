"""What comes into a fight after so many turns, after a shout, or when something holds."""

from newsies_solo.gm.context.battlefield import Battlefield
from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.state import Move
from newsies_solo.gm.story.beats import run_beat
from newsies_solo.rules.dice import Pool
from newsies_solo.scenario.format.beats import Arrival
from newsies_solo.scenario.language.grammar import counted


def _turns(field: Battlefield, name: str, count: int | Pool) -> int:
    """Rolled once, in secret."""
    if isinstance(count, int):
        return count
    context, due = field.context, field.fight.due
    if name not in due:
        scene = context.frame.scene
        visit = context.progress.visits.get(scene, 0)
        roll = context.roll(count, f"story/{scene}/{visit}/arrivals/{name}")
        due[name] = roll.total
        purpose = f"Arrival of {name.replace('_', ' ').replace('.', ', after a ')}"
        context.show_roll(purpose, roll, counted(roll.total, "turn"), secret=True)
    return due[name]


def _is_due(field: Battlefield, arrival: Arrival) -> bool:
    fight, times = field.fight, []
    if arrival.turns is not None:
        times.append(_turns(field, arrival.id, arrival.turns))
    if arrival.after_shout is not None and fight.shouted_on is not None:
        times.append(fight.shouted_on + _turns(field, f"{arrival.id}.shout", arrival.after_shout))
    if arrival.turns is None and arrival.after_shout is None:
        times.append(1)
    return any(time <= fight.turn for time in times) and field.context.holds(arrival.when)


def arrive(field: Battlefield) -> Procedure[Move | None]:
    context, fight = field.context, field.fight
    for arrival in field.spec.arrivals:
        if arrival.id not in fight.arrived and _is_due(field, arrival):
            fight.arrived.append(arrival.id)
            present = len(field.everyone)
            move = yield from run_beat(
                context, arrival, f"{context.frame.scene}.arrivals.{arrival.id}"
            )
            newcomers = [one.person for one in field.everyone[present:]]
            if newcomers and arrival.text is None:
                context.note(FightIncident.JOINED, newcomers)
            if move or field.finish or not field.foes:
                return move
    return None
