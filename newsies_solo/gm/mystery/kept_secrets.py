"""Where secrets are traded, those that the pack learns go with its children into other stories."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import living
from newsies_solo.gm.model.secrets import KeptSecret
from newsies_solo.gm.mystery.case import owner_of
from newsies_solo.rules.house import HouseRule
from newsies_solo.scenario.language.styled import unstyled

_RULES = (HouseRule.TRADE_IN_SECRETS, HouseRule.BLACKMAIL)


def remember(context: Context) -> None:
    """Each child's memory is brought up to the casebook."""
    if context.scenario.house_rules.isdisjoint(_RULES):
        return
    secrets, case = context.scenario.secrets, context.case
    fresh = {
        (name, secret.about): KeptSecret(
            id=name,
            about=secret.about,
            name=owner_of(context, secret.about),
            kind=secret.kind,
            text=unstyled(context.line(secret.text)),
            spent=name in case.secrets_played,
        )
        for name in case.secrets
        if not (secret := secrets[name]).held_by
    }
    for child in living(context):
        kept = {(one.id, one.about): one for one in child.secrets_learned}
        child.secrets_learned = list((kept | fresh).values())


def recall(context: Context) -> None:
    """Two stories mean one secret if they give it the same id and the same owner."""
    case = context.case
    for kept in [one for child in living(context) for one in child.secrets_learned]:
        secret = context.scenario.secrets.get(kept.id)
        if secret and secret.about == kept.about and context.holds(secret.when):
            if kept.id not in case.secrets:
                case.secrets.append(kept.id)
            if kept.spent and kept.id not in case.secrets_played:
                case.secrets_played.append(kept.id)
    remember(context)
