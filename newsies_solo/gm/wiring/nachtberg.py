"""The rows of the Nachtberg rules."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.tables import (
    Effect,
    EffectTable,
    HeroRows,
    Hooks,
    LuckRows,
    RollKind,
    Stage,
    Wiring,
)
from newsies_solo.gm.day import night
from newsies_solo.gm.mystery import case
from newsies_solo.gm.nachtberg import (
    bennies,
    combat,
    effects,
    facts,
    making,
    rolls,
    sheet,
    spending,
    terror,
)
from newsies_solo.gm.party import company
from newsies_solo.gm.story import hints
from newsies_solo.gm.story.beats import run_beat
from newsies_solo.gm.wiring import common

WIRING: Wiring[Context] = Wiring(
    effects=EffectTable(
        *common.EFFECTS,
        Effect({"mend"}, Stage.WELFARE, effects.mend),
        Effect({"benny"}, Stage.WELFARE, effects.benny),
        Effect({"lose"}, Stage.LEAVING, effects.lose),
        Effect({"wound"}, Stage.HARM, effects.wound),
        Effect({"part", "only", "regroup"}, Stage.LEAD, company.pass_the_lead),
    ),
    activities={
        "combat": combat.play,
        "night": night.sleep_until_morning,
    },
    rolls={"roll": RollKind(rolls.with_odds, rolls.resolve)},
    facts=common.FACTS.and_also(story={}, person=facts.PERSON, families=facts.FAMILIES),
    run_beat=run_beat,
    luck=LuckRows(hints.free_hint_line, hints.give_a_free_hint, bennies.reward_a_deduction),
    heroes=HeroRows(
        making.make_hero,
        sheet.figures_of,
        give_luck=bennies.deal_the_first,
        is_ours=lambda person: person.investigator,
        is_lost=lambda person: person.retired,
    ),
    hooks=Hooks(
        on_begin=(case.open_the_case,),
        on_entering=(terror.face,),
        before_midnight=(),
        at_midnight=(spending.refill,),
    ),
)
