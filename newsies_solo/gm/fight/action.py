"""Steps three to five of a turn: missiles, movement and close combat (6.1)."""

from newsies_solo.gm.context.battlefield import Battlefield, Combatant, Intent
from newsies_solo.gm.fight import (
    arms,
    attacks,
    closing,
    flight,
    holds,
    movement,
    precedence,
)
from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.fight.promises import PROMISES
from newsies_solo.gm.model.fight import Role
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.scenario.language.grammar import counted


class Action:
    """One turn's doings, once everybody's intent is declared."""

    def __init__(self, field: Battlefield, initiative: list[Combatant]) -> None:
        self._field, self._hero = field, field.hero
        latecomers = [one for one in field.everyone if one not in initiative]
        self._order = [one for one in initiative + latecomers if one.target]
        self._promise = PROMISES.get(self._hero.act)
        self._waiting = precedence.waiting(field)
        self._struggles = holds.plan_struggles(field)
        self._floored: list[Combatant] = []

    def play_out(self) -> Procedure[None]:
        field = self._field
        yield from self._missiles()
        yield from self._blocks()
        yield from self._movement()
        if not field.foes or (field.got_away and closing.decided(field)):
            yield from self._conclude(self._hero.act, came_true=False)
            return
        yield from self._struggle()
        yield from self._close_combat()

    def second_chances(self) -> Procedure[None]:
        """A blow that chits have undone cannot cost a child their own."""
        for one in self._floored:
            yield from self._come_to_grips(one)

    def _conclude(self, act: Intent, *, came_true: bool) -> Procedure[None]:
        """If this was the hero's order, reports it, and lets fly what was waiting for it."""
        if act is not self._hero.act or self._promise is None:
            return
        self._field.context.tell(Settled(self._promise, came_true))
        waiting, self._waiting, self._promise = self._waiting, [], None
        for one in self._order:
            if one in waiting and not closing.decided(self._field):
                yield from self._shoot(one)

    def _missiles(self) -> Procedure[None]:
        hit = False
        for one in self._order:
            if one not in self._waiting and (yield from self._shoot(one)) and one is self._hero:
                hit = True
        yield from self._conclude(Intent.SHOOT, came_true=hit)

    def _shoot(self, one: Combatant) -> Procedure[bool]:
        field, target = self._field, one.target
        weapon = arms.missile_of(field, one, target) if one.act is Intent.SHOOT else None
        if not (weapon and target):
            return False
        if one.free and attacks.is_fair_game(one, target):
            return (yield from attacks.shoot(field, one, target, weapon))
        _excuse(field, one)
        return False

    def _blocks(self) -> Procedure[None]:
        stopped = False
        for one in self._order:
            foe = one.target
            if one.act is not Intent.BLOCK or foe is None or foe.stuck:
                continue
            if not one.free:
                _excuse(self._field, one)
            elif (yield from holds.block(self._field, one, foe)) and foe is self._hero.target:
                stopped = True
        yield from self._conclude(Intent.BLOCK, came_true=stopped)

    def _movement(self) -> Procedure[None]:
        field = self._field
        if not flight.runners(field):
            for one in field.party:
                if one.act is Intent.RUN or (field.fight.running and one is self._hero):
                    _excuse(field, one)
        clear = yield from movement.move(field, self._order)
        yield from self._conclude(Intent.RUN, came_true=clear)

    def _struggle(self) -> Procedure[None]:
        field, hero, freed = self._field, self._hero, False
        for captive, team in self._struggles:
            helped = hero.act is Intent.PULL and hero.target is captive
            if helped and not (hero in team and hero.person.able):
                _excuse(field, hero)
            if (yield from holds.struggle(field, captive, team)) and helped:
                freed = True
        yield from self._conclude(Intent.PULL, came_true=freed)

    def _close_combat(self) -> Procedure[None]:
        order, hero = self._order, self._hero
        if hero.act is Intent.STRIKE:
            place = order.index(hero) + 1
            order = sorted(order[:place], key=self._waiting.__contains__) + order[place:]
        for one in order:
            hit = False
            if one.standing:
                hit = yield from self._come_to_grips(one)
            elif one.stance.role is Role.CHILD:
                self._floored.append(one)
            if one is hero:
                yield from self._conclude(Intent.STRIKE, came_true=hit)

    def _come_to_grips(self, one: Combatant) -> Procedure[bool]:
        """Whether a blow landed."""
        field, target = self._field, one.target
        if target is None:
            return False
        able = one.free and one.engaged and target.present
        if one.act is Intent.STRIKE:
            if able and attacks.is_fair_game(one, target):
                return (yield from attacks.strike(field, one, target))
            _excuse(field, one)
        elif able and one.act is Intent.GRAB and not target.stance.held_by:
            yield from holds.grab(field, one, target)
        elif able and one.act is Intent.STRIP and (target.holder or target.person.condition.down):
            holds.strip(field, one, target)
        return False


def _excuse(field: Battlefield, one: Combatant) -> None:
    """Says why what one of the party set out to do has come to nothing."""
    context, person, target = field.context, one.person, one.target
    if one not in field.party:
        return
    if holder := one.holder:
        context.note(FightIncident.FOILED_BY_A_HOLD, person, holder.person)
    elif not one.standing:
        context.note(FightIncident.FOILED_BY_HARM, person)
    elif not one.free:
        context.note(FightIncident.FOILED_BY_A_STUMBLE, person)
    elif target and target.stance.role is Role.FOE and not target.standing:
        context.note(FightIncident.NO_NEED, person, target.person)
    elif target and one is field.hero:
        yards = one.yards_to(target)
        incident = FightIncident.CAME_LATE if one.engaged else FightIncident.FELL_SHORT
        context.note(incident, person, target.person, counted(yards, "yard"))
