"""Who is in the fight, where they stand, and what has befallen them this turn."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.blow import Blow
from newsies_solo.gm.model.fight import FightResult, FightState, Role, Stance
from newsies_solo.gm.model.person import Person
from newsies_solo.rules.chase import Going, passes
from newsies_solo.rules.checks import Modifier
from newsies_solo.rules.combat import REACH

FAR = 999


class Intent(Enum):
    """What somebody means to do this turn."""

    WAIT = auto()
    BUSY = auto()
    STRIKE = auto()
    SHOOT = auto()
    GRAB = auto()
    STRIP = auto()
    KEEP_HOLD = auto()
    PULL = auto()
    SHIELD = auto()
    BLOCK = auto()
    RUN = auto()


class Combatant:
    """A person and their stance. `edge` and `unseen` are fixed when the odds are shown."""

    def __init__(self, field: Battlefield, person: Person, stance: Stance) -> None:
        self.field, self.person, self.stance = field, person, stance
        self.intend(Intent.WAIT)
        self.stuck = self.acted = self.engaged = False

    def intend(
        self,
        act: Intent,
        target: Combatant | None = None,
        edge: tuple[Modifier, ...] = (),
        *,
        unseen: bool = False,
    ) -> None:
        self.act, self.target, self.edge, self.unseen = act, target, edge, unseen

    @property
    def present(self) -> bool:
        return not (self.stance.left or self.person.gone)

    @property
    def standing(self) -> bool:
        """Still a force in the fight."""
        person, stance = self.person, self.stance
        return not stance.left and person.able and (stance.relentless or not person.condition.down)

    @property
    def surprised(self) -> bool:
        fight = self.field.fight
        if fight.surprised is None:
            return False
        return (self.stance.role is Role.FOE) == (fight.surprised is Role.FOE)

    @property
    def mobile(self) -> bool:
        """Able at least to limp away."""
        stance = self.stance
        return self.person.able and not (stance.held_by or stance.turns_lost or stance.left)

    @property
    def free(self) -> bool:
        stance = self.stance
        hindered = stance.held_by or stance.turns_lost or stance.id in self.field.frightened
        return not hindered and self.standing

    @property
    def captive(self) -> Combatant | None:
        own = self.stance.id
        for other in self.field.everyone:
            if other.stance.held_by == own:
                return other
        return None

    @property
    def holder(self) -> Combatant | None:
        return self.field.by_id[self.stance.held_by] if self.stance.held_by else None

    @property
    def going(self) -> Going:
        """A child leaves the pack's carriage to do anything but make off in it."""
        spec, role = self.field.spec, self.stance.role
        if role is Role.FOE:
            return spec.foes_going
        rides = self.act is Intent.RUN or not spec.going.carries_all
        return spec.going if rides and role in (Role.CHILD, Role.ESCORT) else Going.ON_FOOT

    @property
    def pace(self) -> int:
        return self.going.pace(self.person.sheet.pace)

    def go_to(self, end: int) -> None:
        """Moving engages any two who pass within reach, if one is going for the other."""
        start, self.stance.at = self.stance.at, end
        for other in self.field.everyone:
            if other is not self and passes(start, end, other.stance.at):
                self.engaged |= self.target is other
                other.engaged |= other.target is self

    def yards_to(self, other: Combatant) -> int:
        return abs(self.stance.at - other.stance.at)

    def reaches(self, other: Combatant) -> bool:
        return abs(self.stance.at - other.stance.at) < REACH

    def can_walk_to(self, other: Combatant) -> bool:
        return self.yards_to(other) < REACH + self.pace


class Battlefield:
    def __init__(self, context: Context) -> None:
        fight, spec = context.state.fight, context.scene.fight
        assert fight is not None and spec is not None
        self.context, self.spec = context, spec
        self.fight: FightState = fight
        self.frightened = context.frame.frightened
        self.everyone: list[Combatant] = []
        self.by_id: dict[str, Combatant] = {}
        self.escort: Combatant | None = None
        for stance in fight.stances:
            self._seat(stance)
        self._scene_key = (
            f"story/{context.frame.scene}/{context.progress.visits.get(context.frame.scene, 0)}"
        )
        self.awaiting_order = False
        """Nothing of the turn has happened yet, so it is safe to suppose how it would go."""
        self.clear()

    def clear(self) -> None:
        """Forgets the last turn, as a resumed game would have."""
        self.mid_turn = False
        self.blows: list[Blow] = []
        self.settled = 0
        self.finish: FightResult | None = None
        self.got_away = False
        self.leaving_escort = False
        self.escort_alone = False
        self.toys_count = not self.fight.serious
        for one in self.everyone:
            one.intend(Intent.WAIT)
            one.stuck = one.acted = one.engaged = False

    def _seat(self, stance: Stance) -> Combatant:
        person = self.context.find(stance.id)
        assert person is not None
        one = self.by_id[stance.id] = Combatant(self, person, stance)
        self.everyone.append(one)
        if stance.role is Role.ESCORT and not stance.left:
            self.escort = one
        return one

    def add(self, stance: Stance) -> Combatant:
        self.fight.stances.append(stance)
        return self._seat(stance)

    def key(self, one: Combatant | None, purpose: str) -> str:
        return f"{self._scene_key}/{self.fight.turn}/{one.stance.id if one else ''}/{purpose}"

    def record(self, blow: Blow) -> None:
        self.blows.append(blow)

    def of_role(self, role: Role) -> list[Combatant]:
        return [one for one in self.everyone if one.stance.role is role and one.present]

    @property
    def children(self) -> list[Combatant]:
        return self.of_role(Role.CHILD)

    @property
    def hero(self) -> Combatant:
        return self.by_id.get(self.context.state.lead) or self.everyone[0]

    @property
    def party(self) -> list[Combatant]:
        party, escort = self.of_role(Role.CHILD), self.escort
        return [*party, escort] if escort and escort.present else party

    @property
    def ours(self) -> list[Combatant]:
        """The party, with any whom this turn's blows have killed unless a chit saves them."""
        return [one for one in self.everyone if one.stance.role in (Role.CHILD, Role.ESCORT)]

    @property
    def foes(self) -> list[Combatant]:
        """Those who are standing."""
        foe = Role.FOE
        return [one for one in self.everyone if one.stance.role is foe and one.standing]

    @property
    def free_foes(self) -> list[Combatant]:
        foe = Role.FOE
        return [one for one in self.everyone if one.stance.role is foe and one.free]

    @property
    def has_a_foe(self) -> bool:
        foe = Role.FOE
        return any(one.standing for one in self.everyone if one.stance.role is foe)

    def named(self, kind: str) -> list[Combatant]:
        return [one for one in self.everyone if one.stance.kind == kind and one.present]

    def is_free_to_act(self, person: Person) -> bool:
        one = self.by_id.get(person.id)
        return one is None or one.free

    def gap(self, group: Iterable[Combatant]) -> int:
        """Yards between these people and the nearest foe."""
        foes = {foe.stance.at for foe in self.foes}
        spots = {one.stance.at for one in group}
        return min([abs(spot - at) for spot in spots for at in foes], default=FAR)

    def to_refuge(self, runners: Iterable[Combatant] | None = None) -> int | None:
        """For the hindmost of the runners; by default, for the escort or else the pack."""
        if self.spec.refuge is None:
            return None
        if runners is None:
            runners = [self.escort] if self.escort else self.children
        return max([one.stance.at + self.spec.refuge_yards for one in runners], default=0)

    def to_safety(self, runners: list[Combatant]) -> int | None:
        """How far these must run to end the fight: it is enough for the escort to get there."""
        return self.to_refuge([self.escort] if self.escort and self.escort in runners else runners)

    def retreat(self, one: Combatant, yards: int) -> None:
        """Nobody runs past the refuge."""
        one.stance.at -= yards
        if self.spec.refuge is not None:
            one.stance.at = max(one.stance.at, -self.spec.refuge_yards)


def battlefield(context: Context) -> Battlefield:
    """The fight in progress. It is laid out once, since it remembers the turn so far."""
    field = context.laid_out
    if not isinstance(field, Battlefield) or field.fight is not context.state.fight:
        field = context.laid_out = Battlefield(context)
    return field
