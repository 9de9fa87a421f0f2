import re

import pytest

from newsies_solo.gm.model.prompts import Refused
from newsies_solo.playtest.simulation import Simulation, play_batch
from tests.samples import ROOT, cli, resume_run, start_run, texts
from tests.scenario.analysis.warned import findings, warnings
from tests.support import Table, make_scenario, write_scenario

NAMING = """
[variables]
dog = ""
copy = ""
[scenes.start]
text = "A dog."
input = { question = "What will you call him?", into = "dog", default = "Rags" }
set = { copy = "{dog}" }
goto = "walk"
[scenes.walk]
text = "Come, {dog}, and {copy} comes."
choices = { id = "on", label = "Walk {dog}", end = "done" }
"""
RIDDLE = """
[variables]
solved = false
said = ""
dial = 0
[scenes.start]
input = { question = "What answers back?", into = "solved", answers = ["echo", 7] }
branches = { when = "solved", goto = "door" }
goto = "start"
[scenes.door]
input = { question = "Password?", into = "said", answers = ["Swordfish", "{hero.name}"] }
branches = { when = "said == 'Swordfish'", goto = "safe" }
goto = "rest"
[scenes.safe]
input = { question = "Dial?", into = "dial", least = 1, most = 999 }
branches = { when = "dial == 417", goto = "gold" }
goto = "rest"
[scenes.gold]
end = "done"
"""


def asking(first_value, keys, more='text = "{it}"'):
    return f"""
    [variables]
    it = {first_value}
    [scenes.start]
    input = {{ question = "Well?", into = "it", {keys} }}
    goto = "after"
    [scenes.after]
    {more}
    goto = "rest"
    """


@pytest.mark.parametrize(
    "name", ["the McRAGS", "[if wet] x [or]", "{hero}", "[b]<i>&amp;", "*a* _b_ \\", "back", "1"]
)
def test_a_name_stays_as_it_was_typed(name):
    table = Table(make_scenario(NAMING), reloading=True).answer(f" {name} ")
    assert table.lines()[-1] == f"Come, {name}, and {name} comes."
    assert table.option("walk.on").label == f"Walk {name}"


def test_the_question_follows_the_text_and_enter_gives_the_default():
    table = Table(make_scenario(NAMING))
    assert table.story == ["A dog."]
    assert table.answer("").story[-1] == "Come, Rags, and Rags comes."


@pytest.mark.parametrize(
    ("first_value", "keys", "typed", "cause"),
    [
        ('""', "longest = 5", "", "from 1 to 5 characters"),
        ('""', "longest = 5", "Rupert", "from 1 to 5 characters"),
        ('""', "longest = 5", "\u200b", "from 1 to 5 characters"),
        ('""', "longest = 5", "\x1b[2J", "control character U.001B"),
        ('""', "longest = 5", "a\u202eb", "control character U.202E"),
        (0, "most = 9", "ten", "too much. The most is 9"),
        (0, "most = 9", "-1", "too little. The least is 0"),
        (0, "most = 9", "1.5", "not a whole number. Type a number from 0 to 9"),
        (0, "most = 150, money = true", "$2", r"The most is \$1.50"),
    ],
)
def test_a_bad_answer_is_refused_and_changes_nothing(first_value, keys, typed, cause):
    game = Table(make_scenario(asking(first_value, keys))).game
    before = game.digest(), game.prompt
    with pytest.raises(Refused, match=cause):
        game.answer(typed)
    assert (game.digest(), game.prompt) == before


@pytest.mark.parametrize(("typed", "cents"), [("$1.50", "150"), ("", "25"), ("five", "5")])
def test_money_is_kept_in_cents(typed, cents):
    table = Table(make_scenario(asking(0, "money = true, default = 25")), reloading=True)
    assert table.answer(typed).story == [cents]


@pytest.mark.parametrize(("cents", "bounds"), [(40, (5, 40)), (3, (3, 3))])
def test_a_bet_goes_up_to_what_the_pack_has(cents, bounds):
    body = asking(0, 'least = 5, most = "money", default = 50, money = true', 'money = "-it"')
    table = Table(make_scenario(body), changes={"danny": {"cents": cents}}, reloading=True)
    assert table.prompt.bounds[:2] == bounds
    assert table.answer("").person("danny").cents == 0


def test_a_persons_variable_is_given_to_whom_the_beat_falls_on():
    body = asking('""', "longest = 9", 'text = "{mary.it}, not {hero.it}."')
    body = body.replace("[variables]", "[person_variables]")
    table = Table(make_scenario(body.replace("input =", 'to = "mary"\ninput =')), "danny mary")
    assert table.answer("Magpie").story == ["Magpie, not."]


def test_check_knows_the_range_of_a_number():
    assert warnings(asking(1, "least = 1, most = 9", 'text = "[if it == 5] Five."')) == []
    (warning,) = warnings(asking(1, "least = 1, most = 9", 'text = "[if it == 10] Ten."'))
    assert "above 9" in warning


def test_a_riddle_can_be_tried_again_and_its_answer_is_never_shown():
    table = Table(make_scenario(RIDDLE), reloading=True).answer("a parrot")
    assert table.scene == "start"
    assert "echo" not in repr((table.prompt, table.prompt.open_options, table.game.view()))
    assert table.answer("Seven.", "sword-fish", "4 1 7").game.won


@pytest.mark.parametrize(("typed", "kept"), [("DANNY!", "Danny"), ("a Haddock", "a Haddock")])
def test_a_word_takes_the_spelling_of_the_answer_that_it_matches(typed, kept):
    table = Table(make_scenario(RIDDLE)).answer("echo", typed)
    assert table.state.progress["trial"].variables["said"] == kept


@pytest.mark.parametrize("body", [NAMING, asking(0, "least = 3"), asking("false", "answers = 1")])
def test_a_script_that_only_picks_options_gets_through(body):
    game = Table(make_scenario(body)).game
    while game.prompt:
        option = game.prompt.open_options[0]
        game.answer(game.prompt.default or option.id)
    assert game.won


def test_undo_and_resume_come_back_to_the_question(saves, tmp_path):
    run = start_run(saves, write_scenario(tmp_path / "trial", NAMING))
    run.answer("walk.on")
    assert run.profile.seen.choices == {}
    run.undo()
    run.close()
    run = resume_run(saves)
    assert (run.prompt.question, run.way_back) == ("What will you call him?", None)
    run.answer("Bismarck")
    run.close()
    run = resume_run(saves)
    assert texts(run.journal()).endswith("Come, Bismarck, and Bismarck comes.")
    run.close()


def play(folder, body, typed):
    return cli("play", write_scenario(folder / "trial", body), "--hero", "danny", typed=typed).out


@pytest.mark.parametrize("name", ["undo", "quit", "d", "1"])
def test_in_plain_mode_a_word_is_an_answer_and_a_command_has_a_slash(tmp_path, name):
    out = play(tmp_path, NAMING, f"/help\n{name}\n")
    assert "or press Enter for Rags. A command needs a slash" in out
    assert "take back the last answer" in out
    assert f"Come, {name}, and" in out


def test_in_plain_mode_commands_need_no_slash_at_a_number(tmp_path):
    out = play(tmp_path, asking(0, "most = 9", 'text = "It is {it}."'), "help\nnine\n")
    assert "take back the last answer" in out
    assert "It is 9." in out


@pytest.mark.parametrize("bot", ["random", "greedy", "careful", "explorer"])
def test_bots_give_right_and_wrong_answers(bot):
    scenario = make_scenario(RIDDLE)
    trials = [one for batch in Simulation(50, bot).batches() for one in play_batch(scenario, batch)]
    assert {trial.error for trial in trials} == {""}
    assert {"gold", "rest"} <= {scene for trial in trials for scene in trial.scenes}


def test_check_takes_a_question_for_a_choice_and_its_answer_for_anything():
    assert warnings(RIDDLE) == warnings(NAMING) == []


def test_the_example_in_the_manual_is_sound():
    page = (ROOT / "docs/typed-answers.md").read_text("utf-8")
    example = "".join(re.findall(r"```toml\n(.*?)```", page, re.DOTALL))
    assert (
        warnings(re.sub(r'end = "\w+"', 'end = "done"', example).replace("naming", "start")) == []
    )


def test_check_warns_of_a_word_that_would_need_its_exact_spelling():
    (warning,) = warnings(asking('""', "answers = 'Echo'", "text = \"[if it == 'echo'] Yes.\""))
    assert "Put 'echo' among the `answers`" in warning


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (asking(0, "answers = 7"), "needs no `answers`"),
        (asking(0, "longest = 3"), "`least` and `most`"),
        (asking(0, "default = 'lots'"), "not a whole number"),
        (asking(0, "default = 10, most = 9"), "does not lie between"),
        (asking(0, "least = 10, most = 9"), "no number fits"),
        (asking(0, "most = '1d'"), "cannot roll dice"),
        (asking(0, "most = 'mony'"), "Did you mean 'money'"),
        (asking(0, "max = 9"), "Did you mean 'most'"),
        (asking('""', "most = 9"), "write it = 0 under [variables]"),
        (asking("false", "longest = 9"), "needs the right `answers`"),
        (asking("false", "answers = ['a', ' ']"), "is empty"),
        (asking("false", "answers = 'Rupert', longest = 5"), "can type only 5 characters"),
        (NAMING.replace('into = "dog"', 'into = "dgo"'), "no variable called 'dgo'"),
        (NAMING.replace("input =", "ask ="), "use `input`"),
    ],
)
def test_mistakes_are_explained(body, message):
    (error,) = findings(body).errors
    assert message in error.explained


WORD = 'input = { question = "Well?", into = "it" }, also = { text = "You said {it}." }'


@pytest.mark.parametrize(
    "body",
    [
        f"start = {{ one_die = 2, success = {{ {WORD} }}, goto = 'rest' }}",
        f"start = {{ goto = 'rest' }}\n[deadlines]\nnow = {{ when = 'not it', {WORD} }}",
        "start.fight.fighters.who = 'bully'\n"
        f"start.fight.stunts = {{ id = 'jeer', label = 'Jeer', {WORD} }}",
    ],
)
def test_any_beat_can_ask(body):
    table = Table(make_scenario(f"[variables]\nit = ''\n[scenes]\n{body}"), reloading=True)
    if table.option("start.jeer"):
        table.answer("start.jeer")
    assert "You said boo." in table.answer("boo").lines()
