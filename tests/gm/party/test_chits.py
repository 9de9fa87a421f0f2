"""Deeds and rewards. Danny has 6 chits, and Mary 8."""

import pytest


def choice(keys):
    return f"""
        [cast.pip]
        name = "Pip"
        like = "boy"
        [scenes.start]
        choices = {{ id = "go", label = "Go", {keys} }}
    """


@pytest.mark.parametrize(
    ("deed", "die", "once", "twice"),
    [
        ("kindness", "5", 7, 7),
        ("kindness", "4", 6, 6),
        ("honesty", "4", 8, 8),
        ("saving_a_life", "4", 9, 9),
        ("stealing", "4", 3, 3),
        ("begging", "4", 5, 5),
        ("cowardice", "4", 4, 2),
    ],
)
def test_a_deed_pays_once(play, deed, die, once, twice):
    table = play(choice(f'chits = "{deed}"'), dice=[die])
    assert [table.answer("start.go").person("danny").chits for _ in range(2)] == [once, twice]


def test_nobody_holds_more_than_twice_their_starting_chits(play):
    table = play(choice('chits = "saving_a_life"'), changes={"danny": {"chits": 11}})
    assert table.answer("start.go").person("danny").chits == 12


def test_a_reward_goes_to_whoever_has_fewest(play):
    body = '[scenes.start]\nend = "rich"\n[endings.rich]\ntitle = "R"\nwon = true\nreward = "1d"'
    assert [child.chits for child in play(body, "danny mary").state.pack] == [9, 9]
