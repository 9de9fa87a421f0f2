"""Whether a fight is over, and what follows."""

from newsies_solo.gm.context.battlefield import Battlefield, Combatant
from newsies_solo.gm.day import clock
from newsies_solo.gm.fight import holds, wants
from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.model.fight import FightResult, Role
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.state import Move
from newsies_solo.gm.party import theft
from newsies_solo.gm.party.lead import settle_lead
from newsies_solo.gm.story.beats import run_beat
from newsies_solo.rules.chase import away
from newsies_solo.rules.healing import after_the_fight
from newsies_solo.rules.holds import TURNS_TO_CARRY_OFF
from newsies_solo.scenario import limits
from newsies_solo.scenario.format.fighters import Want

MINUTES = 2


def decided(field: Battlefield) -> FightResult | None:
    """The result that stands whoever may arrive."""
    escort = field.escort
    if field.finish:
        return field.finish
    if escort and escort.person.gone:
        return FightResult.ESCORT_OUT
    if not field.has_a_foe:
        return FightResult.WON
    holder = escort.holder if escort and escort.stance.turns_held > TURNS_TO_CARRY_OFF else None
    if escort and holder and wants.carries_off(holder, escort):
        return FightResult.SEIZED
    return _escape(field) if field.got_away else None


def _escape(field: Battlefield) -> FightResult | None:
    escort = field.escort

    def clear(group: list[Combatant]) -> bool:
        if any(one.stance.held_by for one in group):
            return False
        return field.to_refuge(group) == 0 or away(field.gap(group))

    if escort and field.to_refuge([escort]) == 0:
        return FightResult.FLED
    if clear(field.party):
        return FightResult.FLED
    return FightResult.ABANDONED if field.leaving_escort and clear(field.children) else None


def is_lost(field: Battlefield) -> bool:
    if field.fight.turn >= limits.FIGHT_TURNS or not field.party:
        return True
    helped = any(ally.standing for ally in field.of_role(Role.ALLY))
    return not helped and all(wants.is_content(field, foe) for foe in field.foes)


def give_up(field: Battlefield) -> None:
    field.context.note(FightIncident.GAVE_UP, field.hero.person)
    robbers = [foe for foe in field.foes if foe.stance.wants is Want.ROB]
    victims = [one for one in reversed(field.party) if not one.stance.stripped]
    for place, victim in enumerate(victims if robbers else ()):
        holds.strip(field, robbers[place % len(robbers)], victim)


def close(
    field: Battlefield, result: FightResult | None, move: Move | None = None
) -> Procedure[Move | None]:
    """With no result, a stunt or an arrival has moved the story on."""
    context, state = field.context, field.context.state
    field.mid_turn = False
    if result is FightResult.WON:
        state.totals.fights_won += 1
        foes = [one.stance for one in field.everyone if one.stance.role is Role.FOE]
        theft.recover(context, [foe.id for foe in foes if not foe.left])
    context.note(FightIncident.FIGHT_ENDED, thing=result or "")
    for one in field.everyone:
        one.person.condition = after_the_fight(one.person.condition)
    settle_lead(context)
    yield from clock.pass_minutes(context, MINUTES)
    if result:
        name, beat = field.spec.result(result)
        if beat and context.holds(beat.when):
            state.actor = state.lead
            move = yield from run_beat(context, beat, f"{context.frame.scene}.fight.{name}")
    state.fight = None
    return move
