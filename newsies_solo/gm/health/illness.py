"""Falling ill and getting well, in a life."""

from dataclasses import replace

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.whom import those_named_or_the_hero
from newsies_solo.rules.illness import Sickness
from newsies_solo.scenario.format.beats import Beat


def sicken(context: Context, beat: Beat, _: str) -> None:
    for child in those_named_or_the_hero(context, beat):
        had = child.ailment
        if beat.sicken and child.is_player and not had.ill:
            child.ailment = replace(had, stage=Sickness.FEVER, bouts=had.bouts + 1)


def cure(context: Context, beat: Beat, _: str) -> None:
    for child in those_named_or_the_hero(context, beat):
        if beat.cure:
            child.ailment = replace(child.ailment, stage=Sickness.NONE, wear=0)
