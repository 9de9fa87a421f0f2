"""Playing out a round: its dice, the bennies that may change them, and what is told."""

from collections.abc import Callable
from fractions import Fraction

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.events import DieRolled, Happened
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.model.prompts import KEEP, Procedure
from newsies_solo.gm.nachtberg import bennies, ventures
from newsies_solo.gm.nachtberg.incidents import CombatIncident, NachtbergIncident
from newsies_solo.gm.nachtberg.promises import NachtbergPromise
from newsies_solo.gm.nachtberg.standoff import Standoff, Tactics
from newsies_solo.rules.dice import FACES, ONE_DIE
from newsies_solo.rules.nachtberg.combat import Healths, Strike, fought, in_order, strikes
from newsies_solo.rules.odds import chance

_GRIEVOUS = 3
"""Damage that would fell most people."""


class Round:
    def __init__(self, context: Context, fight: Standoff, tactics: Tactics, key: str) -> None:
        self._context, self._fight, self._key = context, fight, key
        self._assaults = fight.assaults(tactics)
        self._first_faces: dict[str, int] = {}

    def play(self) -> Procedure[None]:
        context, fight = self._context, self._fight
        for moment in in_order(self._assaults):
            before = tuple(one.health for one in fight.people)
            for strike in strikes(moment, before, fight.dossiers):
                self._land(strike, (yield from self._die(strike)))
            fallen = [at for at, one in enumerate(fight.people) if before[at] and one.down]
            if ours := [fight.people[at] for at in fallen if at in fight.ours]:
                context.note(NachtbergIncident.STRUCK_DOWN, ours)
            if theirs := [fight.people[at] for at in fallen if at in fight.theirs]:
                context.note(CombatIncident.FOE_FELLED, theirs)

    def as_the_dice_first_fell(self) -> Healths:
        """How it would have ended with no benny spent, which is what its odds were for."""

        def face(strike: Strike) -> int:
            key = self._key_of(strike)
            return self._first_faces.get(key) or self._context.roll(ONE_DIE, f"{key}/first").total

        return fought(self._assaults, self._fight.healths, self._fight.dossiers, face)

    def _key_of(self, strike: Strike) -> str:
        """Somebody who strikes at several has a die for each."""
        own = [one for one in self._assaults if one.who == strike.assault.who]
        return f"{self._key}/{strike.assault.who}/{own.index(strike.assault)}"

    def _throw(self, strike: Strike, attempt: str) -> Procedure[DieRolled]:
        who, method, *_ = strike.assault
        key, person = f"{self._key_of(strike)}/{attempt}", self._fight.people[who]
        rolled = yield from ventures.throw(
            self._context, person, method.name, strike.modifiers, key
        )
        subject = rolled.throw.who._replace(foe=who in self._fight.theirs)
        return rolled._replace(throw=rolled.throw._replace(who=subject))

    def _die(self, strike: Strike) -> Procedure[int]:
        """The face that stands."""
        context, fight = self._context, self._fight
        rolled = yield from self._throw(strike, "first")
        face = self._first_faces[self._key_of(strike)] = rolled.throw.roll.total
        is_ours = strike.assault.who in fight.ours
        payer = fight.people[strike.assault.who if is_ours else strike.whom]
        will_do = self._will_do(strike)
        odds = chance(Fraction(sum(map(will_do, FACES)), len(FACES)))
        matters = payer is context.hero or (is_ours and strike.target.silver_only)
        if will_do(face) or not (matters and payer.bennies and odds.passing):
            context.tell(rolled._replace(folded=True))
            return face
        context.tell(rolled)
        aim, stake = ("a wound", "no damage") if is_ours else ("keeping your feet", "you fall")
        if (yield bennies.offer(context, payer, odds, aim=aim, stake=stake)) == KEEP:
            return face
        bennies.spend(context, payer)
        context.tell(rolled := (yield from self._throw(strike, "again")))
        context.tell(Settled(NachtbergPromise.BENNY, will_do(rolled.throw.roll.total)))
        return rolled.throw.roll.total

    def _will_do(self, strike: Strike) -> Callable[[int], bool]:
        """The party's own blow should wound, and a foe's should not fell."""
        if strike.assault.who in self._fight.ours:
            return lambda face: strike.damage(face) > 0
        health = self._fight.people[strike.whom].health
        return lambda face: not health or strike.damage(face) < health

    def _land(self, strike: Strike, face: int) -> None:
        context, damage = self._context, strike.damage(face)
        who, whom = (self._fight.people[place] for place in (strike.assault.who, strike.whom))
        whom.wounds += min(damage, whom.health)
        wide, home = self._incidents(strike)
        incident = home if damage else CombatIncident.GLANCED_OFF if strike.hits(face) else wide
        if incident is CombatIncident.ONSLAUGHT_HOME and damage >= _GRIEVOUS:
            incident = CombatIncident.ONSLAUGHT_GRIEVOUS
        subjects = (context.subject(who),)
        context.tell(Happened(incident, subjects, context.subject(whom), f"{damage} damage"))

    def _incidents(self, strike: Strike) -> tuple[CombatIncident, CombatIncident]:
        """For a miss, and for a wound."""
        if self._fight.is_a_volley:
            return CombatIncident.BULLET_WIDE, CombatIncident.BULLET_HOME
        if strike.assault.method.piece:
            return CombatIncident.BLADE_WIDE, CombatIncident.BLADE_HOME
        if self._fight.dossiers[strike.assault.who].attack:
            return CombatIncident.ONSLAUGHT_WIDE, CombatIncident.ONSLAUGHT_HOME
        return CombatIncident.FIST_WIDE, CombatIncident.FIST_HOME
