"""The calibration itself: what it counts, and which lies it notices."""

import json
from fractions import Fraction
from random import Random

import pytest

from newsies_solo.gm.model.events import Narrated
from newsies_solo.gm.model.promises import RollPromise, Settled
from newsies_solo.gm.model.prompts import BACK, Option, Prompt, Topic
from newsies_solo.playtest.calibration import Calibration
from newsies_solo.rules.odds import chance
from tests.samples import cli

CHECK = RollPromise.CHECK


def menu(shown, promise=CHECK, topic=Topic.STORY):
    option = Option("try", "Try", chance(Fraction(shown)), promise=promise)
    return Prompt("menu", topic, "What now?", (option, Option(BACK, "Think again")))


def calibrated(*lots):
    """Each lot is the odds shown, how often it was picked, and how often it came true."""
    calibration = Calibration()
    for shown, picked, came_true in lots:
        prompt = menu(shown)
        for turn in range(picked):
            calibration.watch(prompt, "try", [Settled(CHECK, turn < came_true)])
    return calibration


@pytest.mark.parametrize(
    ("lots", "strays"),
    [
        ([("0.85", 20, 3)], True),
        ([("0.34", 2000, 560)], True),
        ([("0.34", 100, 28)], False),
        ([("0.99", 1, 0)], False),
        ([("1", 500, 499)], True),
        ([("0", 500, 1)], True),
        ([("1", 9, 9), ("0", 9, 0)], False),
        ([("0.3", 200, 100), ("0.7", 200, 100)], True),
    ],
)
def test_it_tells_a_lie_from_bad_luck(lots, strays):
    assert bool(list(calibrated(*lots).faults())) is strays


def test_true_odds_raise_no_alarm():
    luck = Random(1)
    for picked in (3, 30, 300) * 5:
        shown = [Fraction(luck.randrange(1, 36), 36) for _ in range(picked)]
        assert not list(calibrated(*[(one, 1, luck.random() < one) for one in shown]).faults())


def test_the_last_odds_shown_count_and_drawing_back_does_not():
    calibration, who = Calibration(), menu("1/4", RollPromise.CONTEST, Topic.APPROACH)
    for answer, events in ((BACK, []), ("try", [Settled(RollPromise.CONTEST, True)])):
        calibration.watch(menu("1/2"), "try", [])
        calibration.watch(who, answer, events)
    calibration.watch(who, BACK, [Settled(CHECK, True)])
    calibration.close()
    ((name, kind),) = calibration.figures().items()
    assert (name, kind["picked"], kind["shown"], kind["unsettled"]) == ("contest", 1, 0.25, 0)


@pytest.mark.parametrize(
    ("promise", "words"), [(None, "2 options with odds did not say"), (CHECK, "2 were picked")]
)
def test_odds_that_nothing_answers_for_are_a_fault(promise, words):
    calibration = Calibration()
    for _ in range(2):
        calibration.watch(menu("1/2", promise), "try", [Narrated("Nothing happens.")])
    calibration.close()
    (fault,) = calibration.faults()
    assert words in fault
    assert fault in "\n".join(calibration.lines())


def test_simulate_reports_it_in_words_and_in_figures(errand):
    words = ("simulate", errand, "--runs", 20, "--jobs", 1)
    kind = json.loads(cli(*words, "--json").out)["calibration"]["check"]
    assert kind["picked"] == sum(band["picked"] for band in kind["bands"].values()) > 0
    (line,) = (line for line in cli(*words).out.splitlines() if line.startswith("  check  "))
    assert line.split() == [
        "check", f"{kind['shown']:.0%}", f"{kind['happened']:.0%}",
        str(kind["came_true"]), "of", str(kind["picked"]),
    ]  # fmt: skip
