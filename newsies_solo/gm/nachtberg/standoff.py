"""How a fight stands as a round begins, and the attacks that each order would lead to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.nachtberg.queries import cut_down, holding_for, steady
from newsies_solo.rules.checks import Modifier, bonus_of
from newsies_solo.rules.dice import FACES
from newsies_solo.rules.nachtberg import arms
from newsies_solo.rules.nachtberg.arms import Armament, Method
from newsies_solo.rules.nachtberg.combat import (
    Assault,
    Healths,
    Strike,
    at_once,
    can_wound,
    numbers,
)
from newsies_solo.scenario.format.activities import Combat

HERO = 0
"""The hero's place in a fight, if the hero is in it."""


class Tactics(NamedTuple):
    """What the party does in a round."""

    target: int | None = None
    """None if the party strikes no blow."""
    sweep: int = 1
    """How many the hero strikes at."""
    shield: int | None = None
    """Who takes the blows meant for the foes' chief mark, and strikes none."""


def _edge_of(context: Context, person: Person, combat: Combat) -> tuple[Modifier, ...]:
    edge = holding_for(context, person, combat.edge)
    return edge + cut_down(bonus_of(edge), holding_for(context, person, combat.ceiling))


class Standoff:
    """People are known by their places in `people`: the party first, and then the foes."""

    def __init__(
        self, context: Context, combat: Combat, foes: Sequence[Person], *, closed: bool
    ) -> None:
        party, foes = steady(context), [one for one in foes if not one.down]
        self.people = [*party, *foes]
        self.ours, self.theirs = range(len(party)), range(len(party), len(self.people))
        self.dossiers = [one.dossier for one in self.people]
        self.healths = tuple(one.health for one in self.people)
        self.hero_fights = bool(party) and party[HERO] is context.hero
        self.edges = [_edge_of(context, one, combat) for one in party]
        self.needs_silver = any(one.dossier.silver_only for one in foes)
        self._context = context
        self.guns: Sequence[Method | None] = (
            [None] * len(self.people) if closed else self._armed(party, foes, guns=True)
        )
        self.blades = [
            blade if blade and not dossier.attack else arms.unarmed(dossier)
            for blade, dossier in zip(
                self._armed(party, foes, guns=False), self.dossiers, strict=True
            )
        ]
        self.closed = closed
        # No round is given to guns that can harm nobody.
        self.is_a_volley = any(
            gun and can_wound(gun, self.dossiers[whom])
            for who, gun in enumerate(self.guns)
            for whom in (self.theirs if who in self.ours else self.ours)
        )
        self.methods: Sequence[Method | None] = self.guns if self.is_a_volley else self.blades

    def _armed(self, party: list[Person], foes: list[Person], *, guns: bool) -> list[Method | None]:
        """The party has the use of what its fallen and its frightened carry."""
        sides = [(party, self._context.party), *(([foe], [foe]) for foe in foes)]
        return [
            method
            for side, carriers in sides
            for method in arms.share_out(
                [one.dossier for one in side],
                list(self._carried(side, carriers)),
                guns=guns,
                silver_first=self.needs_silver,
            )
        ]

    def _carried(self, side: list[Person], carriers: list[Person]) -> Iterator[Armament]:
        for person in carriers:
            owner = next((place for place, one in enumerate(side) if one is person), None)
            for item in person.items:
                if (good := self._context.goods.get(item)) and (good.arm or good.silver):
                    yield Armament(good.name, good.arm, good.silver, owner)

    def can_wound(self, who: int, whom: int) -> bool:
        method = self.methods[who]
        return method is not None and can_wound(method, self.dossiers[whom])

    def is_a_threat(self, who: int) -> bool:
        return any(self.can_wound(who, foe) for foe in self.theirs)

    @property
    def marks(self) -> list[int]:
        """The party, the most dangerous first. The foes take one each, in this order."""

        def danger(who: int) -> tuple[bool, int]:
            return self.is_a_threat(who), (self.methods[who] or self.blades[who]).rating

        return sorted(self.ours, key=danger, reverse=True)

    @property
    def weakest_first(self) -> list[int]:
        return sorted(self.theirs, key=self.healths.__getitem__)

    @property
    def plain_tactics(self) -> Tactics:
        """Everybody goes for the weakest foe."""
        return Tactics(self.weakest_first[0])

    @property
    def is_hopeless(self) -> bool:
        """No blow of the party's could do any damage."""
        return not any(
            Strike(one, foe, self.dossiers[foe]).damage(max(FACES))
            for one in self._our_assaults(Tactics(self.theirs[0]))
            for foe in one.targets
        )

    def all_stand(self, end: Healths) -> bool:
        return all(end[who] for who in self.ours)

    def one_stands(self, end: Healths) -> bool:
        return any(end[who] for who in self.ours)

    def a_foe_falls(self, end: Healths) -> bool:
        return not all(end[foe] for foe in self.theirs)

    def a_foe_is_hurt(self, end: Healths) -> bool:
        return any(end[foe] < self.healths[foe] for foe in self.theirs)

    def assaults(self, tactics: Tactics) -> list[Assault]:
        return [*self._our_assaults(tactics), *self._their_assaults(tactics)]

    def _our_assaults(self, tactics: Tactics) -> Iterator[Assault]:
        if tactics.target is None:
            return
        foes = sorted(self.weakest_first, key=lambda foe: foe != tactics.target)
        of_numbers = () if self.is_a_volley else (numbers(len(self.ours), len(self.theirs)),)
        for who in self.ours:
            targets = tuple(foe for foe in foes if self.can_wound(who, foe))
            if not (targets and (method := self.methods[who])) or who == tactics.shield:
                continue
            modifiers = (*of_numbers, *self.edges[who])
            if who == HERO and tactics.sweep > 1:
                # The others begin at the first, so the hero takes the last.
                for foe in targets[-tactics.sweep :]:
                    yield Assault(who, method, (foe,), (*modifiers, at_once(tactics.sweep)))
            else:
                yield Assault(who, method, targets, modifiers)

    def _their_assaults(self, tactics: Tactics) -> Iterator[Assault]:
        if tactics.target is None and not (self.closed or self.is_a_volley):
            return
        marks = self.marks
        for number, who in enumerate(self.theirs):
            first = number % len(marks)
            shield = [] if first or tactics.shield is None else [tactics.shield]
            if method := self.methods[who]:
                yield Assault(who, method, (*shield, *marks[first:], *marks[:first]))
