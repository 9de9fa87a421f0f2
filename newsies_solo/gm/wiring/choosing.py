"""The one place where a rule set's name decides anything in play."""

from importlib import import_module

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.tables import Wiring
from newsies_solo.gm.wiring import newsies
from newsies_solo.rules.rule_sets import RuleSet


def wiring_for(rules: RuleSet) -> Wiring[Context]:
    """Any but the usual one is imported only for a scenario that names it."""
    module = newsies if rules is RuleSet.NEWSIES else import_module(f"{__package__}.{rules}")
    wiring: Wiring[Context] = module.WIRING
    return wiring
