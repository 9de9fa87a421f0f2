"""The manual's examples are run as they are printed."""

import random
import re
import runpy
import shlex

from newsies_solo.gm.game import Game, first_state
from newsies_solo.playtest.bots import Bot
from newsies_solo.playtest.playthrough import play_through
from newsies_solo.scenario.loading.loader import load_folder
from newsies_solo.wording import rulebook
from tests.samples import ROOT, cli, write


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text("utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def test_the_tutorial_works_when_followed_word_for_word(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    steps = r'```toml\n(.*?)```|```console\n(.*?)```|Change `(".*?")` to `(".*?")`'
    text, commands = "", 0
    for added, session, old, new in re.findall(steps, page("tutorial"), re.DOTALL):
        if added.startswith(("house_rules", "author")):
            text = added + text
        else:
            text = text.replace(old, new) if old else text + "\n" * bool(text and added) + added
        write(tmp_path / "hat", text)
        for command, *printed in (part.splitlines() for part in session.split("$ ")[1:]):
            ran = cli(*shlex.split(command)[1:])
            assert ran.err == ""
            assert ran.status == any(": error:" in line for line in printed)
            assert [line for line in printed if line not in ran.out.splitlines()] == [], ran.out
            commands += 1
    assert commands == 12


def test_every_example_in_the_reference_loads_and_plays(tmp_path):
    examples = blocks("scenario-format", "toml") + blocks("author-tools", "toml")
    scenario = load_folder(write(tmp_path / "dog", "\n".join(examples)))
    bot, taken = Bot(scenario), set()
    for scene in scenario.scenes:
        for seed in range(15):
            state = first_state(scenario, ["billy", "fred"], seed)
            state.stack[0].scene = scene
            game = Game(scenario, state, saved=False)
            while game.prompt:
                game.answer(bot.answer(game, game.prompt))
            taken |= state.progress["dog"].chosen.keys()
    assert taken == scenario.choices.keys()


def test_the_mystery_in_the_reference_is_fair_and_can_be_solved(tmp_path):
    head = 'format = 1\ntitle = "T"\nstart = { scene = "pantry", at = 1900-05-01 08:00:00 }\n'
    folder = write(tmp_path / "tart", head + "\n".join(blocks("mystery-format", "toml")))
    assert cli("check", folder, "--strict").status == 0
    assert all(play_through(Bot(load_folder(folder)), "mary", seed).won for seed in range(10))


def test_the_references_of_keys_and_facts_are_up_to_date():
    for name, written in runpy.run_path(ROOT / "scripts/scenario_keys.py")["PAGES"].items():
        assert page(name) == written(), "Run: python scripts/scenario_keys.py"


def test_the_example_program_plays_to_an_ending(capsys):
    (program,) = blocks("architecture", "python")
    names = {}
    random.seed(1)
    exec(program, names)
    assert names["game"].ending in capsys.readouterr().out.splitlines()[-1]


def test_the_rules_can_be_searched():
    assert "Poison" in rulebook.look_up("POISON")[0].title
    assert rulebook.look_up("zeppelin") == []


def test_every_link_leads_somewhere():
    for file in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", file.read_text("utf-8")):
            assert (file.parent / target).exists(), (file.name, target)


def test_the_nachtberg_example_can_be_won_and_lost(tmp_path):
    folder = write(tmp_path / "toll", "\n".join(blocks("nachtberg-format", "toml")))
    assert cli("check", folder, "--strict").status == 0
    bot = Bot(load_folder(folder))
    assert {play_through(bot, "ada", seed).won for seed in range(40)} == {True, False}
