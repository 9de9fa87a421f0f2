"""Every figure in a dice line is accounted for."""

import pytest

from newsies_solo.gm.model.events import Rolled, Sale
from newsies_solo.rules.checks import Outcome
from newsies_solo.rules.dice import Roll
from newsies_solo.rules.selling import sales_dice
from newsies_solo.wording.dice import papers_sold


@pytest.mark.parametrize(
    ("outcome", "papers", "ending"),
    [
        (Outcome.SUCCESS, 21, " = 21 sold"),
        (Outcome.SPECTACULAR, 33, " +12 spectacular = 33 sold"),
        (Outcome.SUCCESS, 5, " = 21 wanted, and the bundle's last 5 sold"),
    ],
)
def test_a_sale_adds_up(outcome, papers, ending):
    sale = Sale(Rolled(None, 9, outcome), Roll(sales_dice(outcome)[0], (6, 6, 6, 3)), papers)
    assert "".join(span.text for span in papers_sold(sale)) == "[6][6][6][3]" + ending
