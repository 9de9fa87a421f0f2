"""One answer brings about only so much. The limits are those of docs/author-tools.md."""

import pytest

from newsies_solo.gm.model.story_error import StoryError
from newsies_solo.wording import pages
from tests.samples import start_run, texts
from tests.support import Table, make_scenario, write_scenario

LONG = '"""\n' + "\n".join(["word " * 200] * 10) + '"""'
ECHO = '"""\n' + "\n".join(["{long} " * 100] * 30) + '"""'


def menu(keys, rest=""):
    return f"""
    [variables]
    long = {LONG}
    [[scenes.start.choices]]
    id = "other"
    label = "Other"
    goto = "rest"
    [[scenes.start.choices]]
    id = "go"
    label = "Go"
    {keys}
    {rest}
    """


def loop(keys):
    return menu('goto = "loop"', f'[scenes.loop]\ngoto = "loop"\n{keys}')


TOO_MUCH = {
    "a far date": (menu("until = 3000-01-01 00:00:00"), "10 years"),
    "year after year": (loop("minutes = 525600"), "10 years"),
    "one passage": (menu(f"text = {ECHO}"), "200,000 characters"),
    "passage after passage": (loop('text = "{long}"'), "200,000 characters"),
    "a word that doubles": (loop('set = { long = "{long}{long}" }'), "200,000 characters"),
    "silent beats": (loop(f"also = [{'{ minutes = 0 }, ' * 50}]"), "10,000 beats"),
}


@pytest.mark.parametrize(("body", "limit"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_an_answer_past_a_limit_is_refused_and_the_run_goes_on(saves, tmp_path, body, limit):
    run = start_run(saves, write_scenario(tmp_path / "trial", body))
    before = run.game.digest()
    with pytest.raises(StoryError, match=limit):
        run.answer("start.go")
    assert run.game.digest() == before
    run.answer("start.other")
    assert run.prompt.id == "story:rest"


def test_each_answer_has_its_own_allowance():
    table = Table(make_scenario(menu('text = "{long} {long} {long}"')))
    table.answer(*["start.go"] * 10)
    assert sum(map(len, table.story)) > 200_000


def test_the_notebook_opens_whatever_is_in_it():
    table = Table(make_scenario(menu("", f'[cast.bore]\nname = "the bore"\nnote = {ECHO}')))
    assert "200,000 characters" in texts(pages.notebook(table.game.view()))
