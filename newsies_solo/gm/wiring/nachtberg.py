"""The rows of the Nachtberg rules."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.tables import Effect, EffectTable, Hooks, Stage, Wiring
from newsies_solo.gm.day import night
from newsies_solo.gm.mystery import case
from newsies_solo.gm.party import company
from newsies_solo.gm.story.beats import run_beat
from newsies_solo.gm.wiring import common

WIRING: Wiring[Context] = Wiring(
    effects=EffectTable(
        *common.EFFECTS,
        Effect({"part", "only", "regroup"}, Stage.LEAD, company.pass_the_lead),
    ),
    activities={
        "night": night.sleep,
    },
    rolls={},
    facts=common.FACTS.and_also(story={}, person={}, families={}),
    run_beat=run_beat,
    hooks=Hooks(
        on_begin=(case.open_the_case,),
        on_entering=(),
        at_midnight=(),
    ),
)
