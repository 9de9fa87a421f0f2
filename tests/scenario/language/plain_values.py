"""Conditions over a dict, in place of a game."""

from operator import itemgetter

from newsies_solo.scenario.language.evaluator import Evaluator

_CONDITIONS = Evaluator(itemgetter)


def holds(values, condition):
    return condition is None or bool(_CONDITIONS[condition](values))
