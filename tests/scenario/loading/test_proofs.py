"""Which sets of clues settle a question."""

import pytest

from newsies_solo.gm.mystery.case import is_settled
from newsies_solo.scenario.format.mystery import Question
from tests.samples import edited
from tests.scenario.loading.test_house_rules import FAIR, found


def proved_by(proofs):
    return edited('clues = ["a", "b", "c"]', f'clues = ["a", "b", "c"]\nproofs = {proofs}', FAIR)


@pytest.mark.parametrize(
    ("proofs", "held", "settled"),
    [
        ([], "a", False),
        ([], "az", False),
        ([], "ac", True),
        ([["a", "b", "c"]], "ac", False),
        ([["a", "b"], ["c"]], "c", True),
    ],
)
def test_any_two_clues_do_unless_the_author_says_which(proofs, held, settled):
    conclusions = {"cook": {"label": "Cook"}}
    question = Question(
        text="Who?", conclusions=conclusions, answer="cook", clues=list("abc"), proofs=proofs
    )
    assert is_settled(question, set(held)) == settled


@pytest.mark.parametrize(
    ("proofs", "words"),
    [('[["a", "z"]]', "'z' is in `proofs`"), ("[[]]", "at least one clue"), ('["a"]', "list")],
)
def test_a_proof_is_a_list_of_the_questions_own_clues(tmp_path, proofs, words):
    (error,) = found(tmp_path, proved_by(proofs)).errors
    assert words in error.message


def test_one_proof_must_hang_on_no_roll(tmp_path):
    (warning,) = found(tmp_path / "rolled", proved_by('[["a", "b"]]')).warnings
    assert "Every proof of this hangs on a roll" in warning.message
    assert found(tmp_path / "sure", proved_by('[["a"], ["b", "c"]]')).warnings == []
