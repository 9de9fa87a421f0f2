from newsies_solo.gm.model.prompts import Option, Prompt, Topic
from newsies_solo.wording.menus import rows_of


def numbers(*options, more=False):
    prompt = Prompt("p", Topic.FIGHT, "Well?", options, more="Other orders…")
    return [(number, option.label) for number, option in rows_of(prompt, more=more)]


def test_open_options_are_numbered_in_order():
    shut = Option("b", "B", why_not="no")
    assert numbers(Option("a", "A"), shut, Option("c", "C")) == [(1, "A"), (None, "B"), (2, "C")]


def test_a_kept_number_picks_nothing_else_even_while_its_option_is_closed():
    shut = Option("run", "Run", key=2, why_not="held")
    assert numbers(Option("a", "A"), Option("b", "B"), shut, Option("on", "On", key=7)) == [
        (1, "A"), (3, "B"), (None, "Run"), (7, "On"),
    ]  # fmt: skip


def test_tucked_options_are_behind_nought_and_so_is_the_way_back():
    options = (
        Option("a", "A"),
        Option("b", "B", tucked=True),
        Option("z", "Z", tucked=True, key=9),
    )
    assert numbers(*options) == [(1, "A"), (0, "Other orders…")]
    assert numbers(*options, more=True) == [(1, "B"), (9, "Z"), (0, "Go back")]
