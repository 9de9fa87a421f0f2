"""A beat, a scene and a person are put together from subjects, and stay flat."""

import re
from collections import Counter
from inspect import get_annotations

import pytest

from newsies_solo.gm.model.person import Person
from newsies_solo.scenario.format.beats import OUTCOMES, ROLL_KEYS, Beat
from newsies_solo.scenario.format.effects import EFFECT_KEYS, QUALIFIER_KEYS, Effects
from newsies_solo.scenario.format.scenes import Scene
from newsies_solo.scenario.format.tables import Table
from tests.samples import ROOT


def test_each_key_of_a_beat_is_of_one_sort():
    flow_keys = set(Beat.declared).difference(Effects.declared, ROLL_KEYS)
    assert sorted([*EFFECT_KEYS, *QUALIFIER_KEYS, *ROLL_KEYS, *flow_keys]) == sorted(Beat.declared)
    assert {"to", "by", "feet", "breaks", "deadly"} <= QUALIFIER_KEYS
    assert {"success", "failure", "spectacular", "fumble", "tie"} == OUTCOMES


@pytest.mark.parametrize("whole", [Scene, Person])
def test_no_subject_hides_a_name_of_another(whole):
    """Of two keys, or rules, of the same name, one would be kept and nothing said."""
    names = Counter()
    for subject in set(whole.__mro__) - set(Table.__mro__):
        names.update(list(get_annotations(subject)))
        names.update(name for name, one in vars(subject).items() if hasattr(one, "is_a_rule"))
    assert [name for name, times in names.items() if times > 1] == []


def test_no_table_has_a_validator_that_would_never_run():
    """A table is no pydantic model. It takes a `rule`, or a validator in a key's type."""
    for file in (ROOT / "newsies_solo/scenario/format").glob("*.py"):
        assert not re.search(r"@(model|field)_validator", file.read_text("utf-8")), file


def test_a_table_holds_what_was_written_and_never_changes():
    beat = Beat.read({"goto": "gate"})
    assert (beat.keys, beat.goto, beat.minutes) == ({"goto"}, "gate", 0)
    assert beat.but(minutes=5) == Beat.read({"goto": "gate", "minutes": 5}) != beat
    with pytest.raises(AttributeError):
        beat.goto = "yard"
