"""A beat, a scene and a person are put together from subjects, and stay flat."""

import subprocess
import sys
from collections import Counter
from inspect import get_annotations

import pytest
from pydantic import BaseModel

from newsies_solo.gm.model.person import Person
from newsies_solo.scenario.format.beats import OUTCOMES, ROLL_KEYS, Beat
from newsies_solo.scenario.format.effects import EFFECT_KEYS, QUALIFIER_KEYS, Effects
from newsies_solo.scenario.format.scenes import Scene
from tests.samples import ROOT

BUILDS_THE_WHOLES = """
from newsies_solo.gm.model.person import Person
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.scenes import Scene
from newsies_solo import Game, load_scenario

Game.start(load_scenario({folder!r}), ["danny"], seed=1)
parts = {{*Person.__mro__, *Scene.__mro__}} - {{Person, Scene, Beat}}
print([part.__name__ for part in parts if getattr(part, "__pydantic_complete__", False)])
"""


def test_each_key_of_a_beat_is_of_one_sort():
    flow_keys = set(Beat.model_fields).difference(Effects.model_fields, ROLL_KEYS)
    assert sorted([*EFFECT_KEYS, *QUALIFIER_KEYS, *ROLL_KEYS, *flow_keys]) == sorted(
        Beat.model_fields
    )
    assert {"to", "by", "feet", "breaks", "deadly"} <= QUALIFIER_KEYS
    assert {"success", "failure", "spectacular", "fumble", "tie"} == OUTCOMES


@pytest.mark.parametrize("whole", [Scene, Person])
def test_no_subject_hides_a_name_of_another(whole):
    """Pydantic would keep one of two keys, or validators, of the same name, and say nothing."""
    names = Counter()
    for subject in set(whole.__mro__) - set(BaseModel.__mro__):
        names.update(list(get_annotations(subject)))
        if issubclass(subject, BaseModel):
            names.update(subject.__pydantic_decorators__.model_validators.keys() & vars(subject))
    assert [name for name, times in names.items() if times > 1] == []


def test_no_subject_has_its_schema_built_by_itself(errand):
    program = BUILDS_THE_WHOLES.format(folder=str(errand))
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert printed == "[]\n"
