"""The rows of the Nachtberg rules."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.tables import (
    Effect,
    EffectTable,
    HeroRows,
    Hooks,
    LuckRows,
    Stage,
    Wiring,
)
from newsies_solo.gm.creation.hero import make_hero
from newsies_solo.gm.day import night
from newsies_solo.gm.mystery import case
from newsies_solo.gm.party import chits, company
from newsies_solo.gm.party.newsie_view import newsie_view
from newsies_solo.gm.story import hints
from newsies_solo.gm.story.beats import run_beat
from newsies_solo.gm.wiring import common

WIRING: Wiring[Context] = Wiring(
    effects=EffectTable(
        *common.EFFECTS,
        Effect({"part", "only", "regroup"}, Stage.LEAD, company.pass_the_lead),
    ),
    activities={
        "night": night.sleep_until_morning,
    },
    rolls={},
    facts=common.FACTS.and_also(story={}, person={}, families={}),
    run_beat=run_beat,
    luck=LuckRows(hints.free_hint_line, hints.give_a_free_hint, chits.reward_a_deduction),
    heroes=HeroRows(make_hero, newsie_view),
    hooks=Hooks(
        on_begin=(case.open_the_case,),
        on_entering=(),
        before_midnight=(),
        at_midnight=(),
    ),
)
