"""The orders that a hero can be given in a fight, and when."""

from enum import StrEnum
from typing import NamedTuple

from newsies_solo.gm.context.battlefield import Battlefield, Intent
from newsies_solo.gm.fight import flight
from newsies_solo.gm.model.fight import StandingOrder
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.scenario.language.grammar import listed


class Verb(StrEnum):
    STRIKE = "strike"
    SHOOT = "shoot"
    PULL = "pull"
    COVER = "cover"
    RUN = "run"
    SHIELD = "shield"
    SHOUT = "shout"
    WAIT = "wait"
    GIVE_UP = "give_up"
    PLAY_OUT = "play_out"


_INTENTS = {
    Verb.STRIKE: Intent.STRIKE,
    Verb.SHOOT: Intent.SHOOT,
    Verb.PULL: Intent.PULL,
    Verb.SHIELD: Intent.SHIELD,
    Verb.COVER: Intent.BLOCK,
    Verb.SHOUT: Intent.BUSY,
    Verb.RUN: Intent.RUN,
}
STANDING_ORDERS = {
    StandingOrder.FIGHT: "fight",
    StandingOrder.PELT: "throw things",
    StandingOrder.GUARD: "stand guard",
    StandingOrder.KEEP_CLEAR: "keep clear",
}


class Order(NamedTuple):
    """`whom` is the id of the foe to attack, or of the captive to free."""

    verb: Verb
    whom: str = ""

    @classmethod
    def parse(cls, option_id: str) -> "Order":
        verb, whom = OptionId.parse(option_id)
        return cls(Verb(verb), whom)

    @property
    def id(self) -> str:
        return str(OptionId(self.verb, self.whom))

    @property
    def intent(self) -> Intent:
        return _INTENTS.get(self.verb, Intent.WAIT)


def may_shout(field: Battlefield) -> bool:
    return field.fight.shouted_on is None and any(
        arrival.after_shout is not None and arrival.id not in field.fight.arrived
        for arrival in field.spec.arrivals
    )


def why_not_run(field: Battlefield) -> str:
    runners, escort = flight.able_to_flee(field), field.escort
    if field.hero not in runners:
        return "you are held" if field.hero.stance.held_by else "you are off your feet"
    if field.spec.refuge and escort in runners:
        return ""
    behind = [child.person.name for child in field.children if child not in runners]
    return f"you will not leave {listed(behind)}" if behind else ""
