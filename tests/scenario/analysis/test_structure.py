"""Menus that run dry, calls that do not pair and loops that ask nothing, found before play."""

import pytest

from newsies_solo.gm.model.story_error import StoryError
from tests.scenario.analysis.warned import findings, warnings
from tests.support import Table, make_scenario

HOME = "{ id = 'home', label = 'Home', end = 'done' }"
SHED = "[scenes.shed]\nback = true\n"
ROLL = "check = { skill = 'stealth' }, failure = {}"


def scene(name, *choices, keys=""):
    listed = [
        one if one.startswith("{") else f"{{ id = 'c{number}', label = 'C', {one} }}"
        for number, one in enumerate(choices)
    ]
    return f"[scenes.{name}]\n{keys}\nchoices = [{', '.join(listed)}]\n"


def cellar(*choices, keys="", way_in=""):
    """A room that can be visited again and again."""
    return scene("start", f"goto = 'cellar'{way_in}", HOME) + scene("cellar", *choices, keys=keys)


def fight(**results):
    ends = {"won": "end = 'done'", "fled": "end = 'done'", "lost": "end = 'done'"} | results
    lines = "".join(f"{name} = {{ {keys} }}\n" for name, keys in ends.items())
    return "[scenes.start.fight]\nfighters = { who = 'bully' }\n" + lines


def the_warning(body):
    (only,) = warnings(body)
    return only


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (cellar("once = true, goto = 'start'"), "'c0' is `once`, and the story can come back"),
        (cellar("cost = 5, goto = 'start'"), "'c0' costs money"),
        (cellar("needs = 'wet', closed = 'No', goto = 'start'"), "'c0' has `needs`"),
        (cellar(f"{ROLL}, success = {{ goto = 'start' }}"), "closed by failing it"),
        (
            cellar("check = { skill = 'locks', who = 'friend' }, failure = {}, goto = 'start'"),
            "nobody fits its `who`",
        ),
        (
            "house_rules = 'courage'\n" + cellar(f"{ROLL}, goto = 'start'", keys="dread = 'rats'"),
            "frightened everybody",
        ),
        (
            "out_of_action = 'ward'\n"
            + scene("start", HOME)
            + scene("ward", f"{ROLL}, end = 'done'"),
            "no child can roll",
        ),
        (
            scene("start", "call = 'cellar'", HOME) + scene("cellar", "once = true, back = true"),
            "is `once`",
        ),
        (
            "[[shared.door]]\nid = 'door'\nlabel = 'D'\nonce = true\ngoto = 'hall'\n"
            "[scenes.start]\nshared = 'door'\n[scenes.hall]\nshared = 'door'\n"
            "choices = { id = 'a', label = 'A', when = 'wet', end = 'done' }\n"
            "[deadlines.dusk]\nat = 1900-05-01 19:00:00\n",
            "'door' is `once`",
        ),
    ],
)
def test_a_menu_that_can_run_dry_is_named_with_the_cause(body, cause):
    assert any("left with none" in one and cause in one for one in warnings(body))


def test_the_menu_that_is_warned_of_does_strand_a_player():
    table = Table(make_scenario(cellar("once = true, goto = 'start'")))
    with pytest.raises(StoryError, match="no way on"):
        table.answer("start.c0", "cellar.c0", "start.c0")


def counting(limit, second="add = { tries = 1 }, goto = 'start'"):
    gate = f"branches = {{ when = 'tries >= {limit}', end = 'done' }}"
    tries = ("once = true, add = { tries = 1 }, goto = 'start'", f"once = true, {second}")
    return "[variables]\ntries = 0\n" + scene("start", *tries, keys=gate)


@pytest.mark.parametrize(
    "body",
    [
        cellar("once = true, end = 'done'"),
        cellar("once = true, goto = 'start'", way_in=", once = true"),
        scene("start", "once = true, goto = 'rest'"),
        cellar(f"{ROLL}, goto = 'start'"),
        cellar("when = 'wet', goto = 'start'", "when = 'not wet', goto = 'start'"),
        scene("start", "once = true", "when = \"'start.c0' in chosen\", end = 'done'"),
        "[variables]\nseen = false\n"
        + scene("start", "once = true, set = { seen = true }", "when = 'seen', end = 'done'"),
        counting(2),
    ],
)
def test_a_menu_that_cannot_run_dry_is_left_in_peace(body):
    assert warnings(body) == []


@pytest.mark.parametrize(
    "body", [counting(2, "goto = 'start'"), counting(2, "add = { tries = 1 }"), counting(3)]
)
def test_a_count_that_falls_short_or_is_not_looked_at_again_guards_nothing(body):
    assert any("left with none" in one for one in warnings(body))


@pytest.mark.parametrize("way_on", ["once = true, goto = 'hall'", f"{ROLL}, success.goto = 'hall'"])
def test_the_only_way_on_must_last_even_if_the_menu_stays_open(way_on):
    body = scene("start", "text = 'Tick.'", way_on) + scene("hall", "goto = 'start'", HOME)
    assert "scenes.start.choices.2" in the_warning(body)
    assert "round for ever" in the_warning(body)


@pytest.mark.parametrize(
    ("body", "key", "cause"),
    [
        (
            scene("start", "call = 'shed'", "goto = 'shed'", HOME) + SHED,
            "scenes.shed.back",
            "the choice 'start.c1' has a `goto` to it",
        ),
        (scene("start", "back = true", HOME), "scenes.start.choices.1.back", "starts with it"),
        (
            scene("start", HOME, keys="nice = { back = true }"),
            "scenes.start.nice.1.back",
            "starts with it",
        ),
        (fight(fled="back = true"), "scenes.start.fight.fled.back", "starts with it"),
        (
            scene("start", HOME) + "[deadlines.dusk]\nwhen = 'dark'\nback = true\n",
            "deadlines.dusk.back",
            "A deadline can come",
        ),
        (
            scene("start", "call = 'shed'", HOME)
            + SHED
            + "[deadlines.dusk]\nwhen = 'dark'\ngoto = 'shed'\n",
            "scenes.shed.back",
            "the deadline 'dusk' has a `goto`",
        ),
        (
            "out_of_action = 'shed'\n" + scene("start", HOME) + SHED,
            "scenes.shed.back",
            "`out_of_action`",
        ),
        (
            scene("start", "call = 'shed'", HOME)
            + SHED
            + "[acts.two]\ntitle = 'T'\nstart = 'shed'",
            "scenes.shed.back",
            "start of the act 'two'",
        ),
        (
            scene("start", HOME) + "[acts.one]\ntitle = 'T'\nstart = 'start'\nnice.back = true",
            "acts.one.nice.1.back",
            "An act's luck",
        ),
        (
            scene("start", "call = 'shed', back = true", HOME) + SHED,
            "scenes.start.choices.1.back",
            "starts with it",
        ),
    ],
)
def test_a_back_with_no_caller_says_how_the_story_gets_there(body, key, cause):
    assert the_warning(body).startswith(f"{key}: This `back` may have nowhere to go back to.")
    assert cause in the_warning(body)


def chain(length, move):
    links = [f"[scenes.s{n}]\n{move.format(f's{n + 1}')}\n" for n in range(length - 1)]
    last = f"[scenes.s{length - 1}]\nback = true\n"
    return scene("start", "call = 's0'", HOME) + "".join(links) + last


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (scene("start", "call = 'rest'"), "'rest' never says `back`"),
        (
            scene("start", "call = 'shed'", HOME) + scene("shed", "call = 'shed'", "back = true"),
            "calls pile up",
        ),
        (
            scene("start", "chance = 3", HOME) + scene("pie", HOME, keys="encounter = {}"),
            "encounter never says `back`",
        ),
        (scene("start", "chance = 3", HOME), "no scene has an `encounter`"),
        (
            scene("start", HOME, keys="branches = { when = 'wet', goto = 'start' }"),
            "no choice in it: start → start",
        ),
        (
            "[variables]\nn = 0\n"
            + scene("start", HOME, keys="branches = { when = 'n > 0', add.n = 1, goto = 'start' }"),
            "no choice in it: start → start",
        ),
        (
            "[scenes.start]\ncall = 'shed'\ngoto = 'start'\n"
            "branches = { when = 'wet', goto = 'rest' }\n" + SHED,
            "no choice in it: start → start",
        ),
        (
            "[scenes.start]\nservice = 'birthdays'\ngoto = 'start'\n"
            "branches = { when = 'wet', goto = 'rest' }\n",
            "no choice in it",
        ),
        (
            scene("start", HOME, keys="branches = { when = 'alone', money = 5, goto = 'start' }"),
            "no choice in it: start → start",
        ),
        (
            scene(
                "start", HOME, keys="check = { skill = 'locks', tn = 50 }\nfailure.goto = 'start'"
            ),
            "no choice in it: start → start",
        ),
        (
            "campaign = 'start'\n" + scene("start", "when = 'not visiting', back = true", HOME),
            "nowhere to go back to",
        ),
        (
            scene("start", "call = 'shed'", HOME)
            + scene("shed", "back = true", "goto = 'rest'")
            + "[acts.two]\ntitle = 'Two'\nstart = 'rest'\n",
            "an act never opens inside a call",
        ),
        (fight(lost="goto = 'start'") + "ambush = 'foes'", "no choice in it: start → start"),
        (
            "[scenes.start]\nmeal = true\nchoices = [{ id = 'a', label = 'A', end = 'done' }]\n"
            "branches = [{ when = \"'rope' in items\", goto = 'start' }, { call = 'shed' }]\n"
            + SHED,
            "no choice in it: start → start",
        ),
        (fight(won="finish = 'lost', end = 'done'"), "the fight is already over"),
        (fight(seized="end = 'done'"), "this fight has no `escort`"),
        (scene("start", f"{ROLL}, tie = {{}}", HOME), "`tie` can never happen"),
        ("[scenes.start]\nclue = 'Look.'\nend = 'done'\n", "offered only with a menu"),
        (
            "[scenes.start]\none_die = 4\nfailure.call = 'shed'\nbranches.end = 'done'\n" + SHED,
            "may be a dead end",
        ),
    ],
)
def test_other_faults_of_structure(body, words):
    assert words in the_warning(body)


def test_an_encounter_that_walks_off_to_the_street_piles_up_calls():
    body = scene("start", "chance = 3", HOME)
    body += scene("pie", "goto = 'start'", "back = true", keys="encounter = {}")
    assert "An encounter can lead round to this `chance` again" in the_warning(body)


@pytest.mark.parametrize(
    ("move", "fine", "too_long", "words"),
    [
        ("call = '{}'\nback = true", 31, 32, "more than 32 deep"),
        ("goto = '{}'", 480, 520, "more than 1,000 steps without a choice"),
    ],
)
def test_the_limits_are_those_of_play(move, fine, too_long, words):
    assert warnings(chain(fine, move)) == []
    assert Table(make_scenario(chain(fine, move))).answer("start.c0").scene == "start"
    assert words in the_warning(chain(too_long, move))
    with pytest.raises(StoryError):
        Table(make_scenario(chain(too_long, move))).answer("start.c0")


@pytest.mark.parametrize(
    "body",
    [
        "[scenes.start]\ncall = 'shed'\ngoto = 'start'\n" + scene("shed", "back = true", HOME),
        "[variables]\nn = 0\n"
        + scene("start", HOME, keys="branches = { when = 'n < 3', add.n = 1, goto = 'start' }"),
        scene("start", HOME, keys="branches = { when = 'dark', minutes = 60, goto = 'start' }"),
        scene("start", HOME, keys="branches = { when = 'wet', goto = 'porch' }")
        + scene("porch", HOME, keys="branches = { when = 'not wet', goto = 'start' }"),
        "campaign = 'start'\n" + scene("start", "when = 'visiting', back = true", HOME),
        fight(lost="goto = 'start'"),
        "[variables]\nmet = false\n"
        + scene("start", HOME, keys="branches = { when = 'not met', call = 'a', goto = 'start' }")
        + "[scenes.a]\nset.met = true\nback = true\n",
    ],
)
def test_loops_that_ask_or_stop_and_the_way_back_from_free_time_are_left_in_peace(body):
    assert warnings(body) == []


def bedtime(when, waking=""):
    return (
        f"[variables]\ntired = false\n"
        f"[deadlines.bed]\nwhen = '{when}'\nrepeats = true\ngoto = 'bed'\n"
        f"[scenes.bed]\nnight.beds = 'free'\ngoto = 'start'\n{waking}\n"
    ) + scene("start", "set.tired = true", HOME)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (scene("start", "until = 3000-01-01 00:00:00", HOME), "more than 10 years"),
        (chain(12, "minutes = 527000\ngoto = '{}'"), "more than 10 years"),
        (
            f"[variables]\nsong = '{'la' * 900}'\n"
            + scene("start", f"text = '{'{song} ' * 120}'", "set.song = 'Hm', end = 'done'"),
            "more than 200,000 characters",
        ),
        (
            chain(8, "call = '{0}'\ngoto = '{0}'") + f"also = [{'{}, ' * 100}]\n",
            "more than 10,000 beats",
        ),
        (bedtime("tired"), "fire again the next day"),
        (bedtime("tired and alone and hour < 12"), "fire again the next day"),
    ],
    ids=["date", "minutes", "text", "beats", "deadline", "deadline_with_a_fact"],
)
def test_more_than_one_answer_may_bring_about_is_foreseen(body, words):
    assert words in the_warning(body)
    with pytest.raises(StoryError):
        Table(make_scenario(body)).answer("start.c0")


@pytest.mark.parametrize(
    ("when", "waking"),
    [("tired and hour >= 21", ""), ("tired and day < 3", ""), ("tired", "set.tired = false")],
)
def test_a_repeating_deadline_that_the_night_puts_an_end_to_is_left_in_peace(when, waking):
    assert warnings(bedtime(when, waking)) == []


@pytest.mark.parametrize(
    ("body", "folder", "words"),
    [
        ("[places.lorient]\nname = 'L'\ndistrict = 'cadened'\n", "trial", "the id of a district"),
        (
            "campaign = 'start'\n[scenes.a]\nfree_time.until = '12:00'\n",
            "trial",
            "for an adventure",
        ),
        ("[scenes.a]\nfree_time.until = '12:00'\n", "streets", "rename this folder"),
    ],
)
def test_what_clashes_with_the_city_is_an_error(body, folder, words):
    (error,) = findings(body + scene("start", HOME), folder).errors
    assert words in error.message
