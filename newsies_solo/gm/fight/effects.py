"""What a stunt, an arrival or a result can do to the fight itself."""

from newsies_solo.gm.context.battlefield import Battlefield, battlefield
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.fight import flight, nerve, police, roster
from newsies_solo.gm.model.fight import FightResult, Role
from newsies_solo.scenario.format.beats import Beat


def apply(context: Context, beat: Beat, path: str) -> None:
    if not context.state.fight:
        return
    field = battlefield(context)
    fight = field.fight
    roster.enlist(field, beat.fighters)
    for kind in beat.dismiss:
        for one in field.named(kind):
            roster.withdraw(field, one)
    _trip(field, beat)
    for foe in field.of_role(Role.FOE) if beat.free else ():
        roster.let_go(field, foe, tell=False)
    if beat.gain:
        _gain(field, beat.gain)
    fight.must_run |= beat.run
    if beat.shout and fight.shouted_on is None:
        fight.shouted_on = fight.turn
    if beat.scare is not None:
        nerve.try_their_nerve(field, beat.scare, field.key(None, f"{path}/scare"))
    if beat.police:
        police.arrive(field, beat.police, field.key(None, f"{path}/police"))
    if beat.finish:
        field.finish = FightResult(beat.finish)


def _trip(field: Battlefield, beat: Beat) -> None:
    """A stunt costs them the rest of this turn as well, or it would gain nothing."""
    if isinstance(beat.trip, bool):
        tripped = field.foes if beat.trip else []
    else:
        tripped = [one for kind in beat.trip for one in field.named(kind)]
    for one in tripped:
        roster.let_go(field, one, tell=False)
        one.stance.turns_lost = 2 if field.mid_turn else 1


def _gain(field: Battlefield, yards: int) -> None:
    for one in flight.free_to_go(field):
        field.retreat(one, yards)
    field.got_away = True
