"""What the player may know of the trade in secrets."""

from datetime import datetime
from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.mystery.case import is_known, owner_of, unplayed_secrets
from newsies_solo.gm.secrets import own_secrets, threats
from newsies_solo.rules.house.wills import SecretKind


class HoldView(NamedTuple):
    """What the pack has on somebody. `needed` is 0 if the story has no way to expose them."""

    name: str
    held: int
    needed: int
    tasks: int
    exposed: bool


class OwnSecretView(NamedTuple):
    name: str
    you: bool
    clause: str
    out: bool
    known_to: tuple[str, ...]
    tasks: tuple[tuple[str, datetime | None], ...]
    """Those that hang over them, each with its time."""


class KeptView(NamedTuple):
    name: str
    kind: SecretKind
    text: str
    spent: bool


class SecretsView(NamedTuple):
    overheard: tuple[str, ...] = ()
    holds: tuple[HoldView, ...] = ()
    own: tuple[OwnSecretView, ...] = ()
    kept: tuple[KeptView, ...] = ()
    """Learned in other stories, by any child who is still in the pack."""


def secrets_view(context: Context) -> SecretsView:
    scenario, case = context.scenario, context.case
    pack = [child for child in context.state.pack if not (child.retired or child.dead)]
    in_the_casebook = {(name, scenario.secrets[name].about) for name in case.secrets}
    kept = {(one.id, one.about): one for child in pack for one in child.secrets_learned}
    return SecretsView(
        tuple(
            context.line(secret.nameless)
            for name in case.overheard
            if name not in case.secrets and (secret := scenario.secrets.get(name))
        ),
        _holds(context) if case.secrets else (),
        tuple(_own(context, child) for child in pack if child.own_secret),
        tuple(
            KeptView(one.name, one.kind, one.text, one.spent)
            for key, one in kept.items()
            if key not in in_the_casebook
        ),
    )


def _holds(context: Context) -> tuple[HoldView, ...]:
    scenario, case = context.scenario, context.case
    owners = {scenario.secrets[name].about for name in case.secrets}
    return tuple(
        HoldView(
            context.character(who).name,
            len(unplayed_secrets(context, about=who)),
            member.secrets_to_expose if who in scenario.exposable else 0,
            case.blackmailed.count(who),
            who in case.exposed,
        )
        for who, member in scenario.cast.items()
        if who in owners and is_known(context, who)
        if who in scenario.exposable or who in case.blackmailed
    )


def _own(context: Context, child: Person) -> OwnSecretView:
    holders = [
        one
        for one in context.case.holders.get(child.id, ())
        if one in context.scenario.cast and one not in context.case.exposed
    ]
    theirs = [name for name, one in threats.hanging(context).items() if one.child == child.id]
    return OwnSecretView(
        child.name,
        child.id == context.state.lead,
        own_secrets.narrated(context, child),
        child.secret_out,
        tuple(dict.fromkeys(owner_of(context, one) for one in holders)),
        tuple(
            (context.line(deadline.label), at)
            for name, deadline, at in context.deadlines.values()
            if name in theirs and not context.state.ending
        ),
    )
