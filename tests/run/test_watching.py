import re
from functools import partial

import pytest

from newsies_solo.errors import NewsiesError
from newsies_solo.run.watch import Broken, Edited, Watch
from newsies_solo.run.watched_game import WatchedGame
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore
from newsies_solo.wording.entries import Kind
from newsies_solo.world.new_paris import new_paris
from tests.samples import ERRAND, edited, resume_run, start_run, texts, write


class Author:
    def __init__(self, saves, folder, *, go_on=False, hero="danny", **how):
        store, self.folder = RunStore(saves), folder
        self.watch = Watch(store.library, str(folder))
        game = WatchedGame(self.watch.scenario, hero, 1, watch=self.watch, **how)
        begin = partial(game.go_on, unfinished=store.find()) if go_on else game.start
        self.run = begin(store, Profile(saves))

    def answers(self, *answers):
        for answer in answers:
            self.run.answer(answer)
        return self

    def saves(self, text=ERRAND, **more):
        """Returns what is shown, and what is said about it."""
        write(self.folder, text, **more)
        assert self.watch.look() is None
        update = self.run.take_in(self.watch.look())
        return texts(update.passage or []), texts(update.notices)

    @property
    def labels(self):
        return [option.label for option in self.run.prompt.options]


@pytest.fixture
def author(saves, errand):
    return Author(saves, errand)


def test_the_opening_is_told_again_with_its_new_menu(author):
    shown, said = author.saves(edited('"Knock"', '"Rap"', edited("A gate.", "A red gate.")))
    assert "A red gate." in shown
    assert (author.labels[0], said, author.run.decisions) == ("Rap", "Reloaded.", 0)


def test_the_scene_is_played_again_with_its_new_numbers_and_only_once(author, saves):
    author.answers("gate.knock", "gate.knock")
    text = edited("Nobody comes,", "Knock {knocks},", edited("knocks = 1", "knocks = 5"))
    shown, _ = author.saves(text)
    assert shown.count("Knock 5, Danny.") == 1
    assert "Nobody comes" not in texts(author.run.journal())
    assert author.run.decisions == 2
    author.run.close()
    assert resume_run(saves).game.state == author.run.game.state
    assert list(saves.glob("*/save.outdated*")) == []


def test_a_fight_gets_the_same_dice(author):
    author.answers("gate.round")
    author.answers(author.run.prompt.open_options[0].id)
    dice = lambda: [one.text for one in author.run.journal() if one.kind is not Kind.STORY]  # noqa: E731
    before, digest = dice(), author.run.game.digest()
    shown, _ = author.saves(edited("A yard,", "A muddy yard,"))
    assert "A muddy yard," in shown
    assert (dice(), author.run.game.digest()) == (before, digest)


def test_undo_goes_back_one_answer_in_the_new_words(author):
    author.answers("gate.knock", "gate.round").saves(edited("Nobody comes", "Nobody stirs"))
    assert "Nobody stirs" in texts(author.run.undo())
    assert author.run.decisions == 1
    author.run.undo()
    with pytest.raises(NewsiesError, match="nothing further back"):
        author.run.undo()


def test_an_ending_is_told_again(saves, errand):
    author = Author(saves, errand, at="door").answers("door.in")
    shown, _ = author.saves(edited('title = "Inside"', 'title = "Indoors"\ntext = "Warm."'))
    assert ("Warm." in shown, author.run.ending.title) == (True, "Indoors")


def test_at_and_set_hold_for_the_retelling(saves, errand):
    author = Author(saves, errand, settings={"knocks": "3"})
    assert "You have rapped 3 times" in author.saves(edited("knocked", "rapped"))[0]


def test_a_renamed_scene_is_reached_by_the_same_answer(author):
    shown, said = author.answers("gate.round").saves(ERRAND.replace("yard", "court"))
    assert "A court," in shown
    assert "The scene 'yard' is gone, so you are at the scene 'court'." in said


def test_an_alias_keeps_the_answers_given_in_the_scene(author):
    text = edited(
        "[scenes.wall]", "[scenes.wall]\naliases = 'gate'", ERRAND.replace("gate", "wall")
    )
    shown, said = author.answers("gate.knock").saves(text)
    assert ("A wall." in shown, said, author.run.decisions) == (True, "Reloaded.", 1)


def test_a_choice_that_is_gone_leaves_you_at_its_menu_until_it_is_back(author):
    _, said = author.answers("gate.round").saves(edited('"round"', '"about"'))
    assert "“Go round” can no longer be chosen there, so you are at the scene 'gate'." in said
    shown, said = author.saves()
    assert ("A yard," in shown, said) == (True, "Reloaded.")


def test_a_choice_that_leads_elsewhere_says_so(author):
    text = edited('round"\ngoto = "yard"', 'round"\ngoto = "door"')
    assert "now lead to the scene 'door'" in author.answers("gate.round").saves(text)[1]


def test_the_scene_that_at_named_may_go(saves, errand):
    shown, said = Author(saves, errand, at="door").saves(ERRAND.replace("door", "porch"))
    assert ("A gate." in shown, "is gone" in said) == (True, True)


def test_an_error_has_its_file_and_line_and_goes_when_it_is_mended(author):
    author.answers("gate.knock").saves(edited('label = "Knock"', 'label = "Knock'))
    assert [error.partition(" ")[0] for error in author.run.errors] == ["scenario.toml:26:"]
    assert author.watch.look() is None
    assert "Nobody comes" in author.saves()[0]
    assert author.run.errors == ()


def test_a_dead_end_on_the_way_here_keeps_the_place(author):
    text = edited('round"\ngoto = "yard"', 'round"\ngoto = "pit"') + "[scenes.pit]\ntext = 'Dark.'"
    author.answers("gate.round").saves(text)
    assert "no way on from the scene 'pit'" in author.run.errors[0]
    author.run.take_in(author.watch.look())
    assert any(re.match(r"scenario.toml:\d+: scenes", error) for error in author.run.errors)
    assert "A yard," in author.saves()[0]


def test_files_that_come_and_go_are_noticed_and_an_editors_own_are_not(author, errand):
    look = lambda: author.watch.look() or author.watch.look()  # noqa: E731
    write(errand, **{"more": "[scenes.attic]\nend = 'home'"})
    assert "attic" in look().scenario.scenes
    warned = texts(author.run.take_in(look()).notices)
    assert warned.startswith("Warning: more.toml:1: scenes.attic:")
    (errand / ".more.toml.swp").write_text("x")
    assert look() is None
    (errand / "more.toml").unlink()
    assert "attic" not in look().scenario.scenes
    (errand / "scenario.toml").rename(errand / ".new")
    assert isinstance(look(), Broken)
    (errand / ".new").rename(errand / "scenario.toml")
    assert isinstance(look(), Edited)
    assert look() is None


def test_a_save_in_two_steps_is_read_once_it_is_whole(author, errand):
    write(errand, "")
    assert author.watch.look() is None
    assert author.saves()[1] == "Reloaded."


def test_an_unfinished_run_is_copied_and_left_as_it_was(saves, errand):
    real = start_run(saves, errand)
    real.answer("gate.knock")
    real.close()
    kept = {file: file.read_bytes() for file in real.folder.glob("[!.]*")}
    write(errand, edited("A gate.", "A blue gate."))
    author = Author(saves, errand, go_on=True, hero=None)
    assert re.findall(r"A [\w ]*gate", texts(author.run.opening)) == ["A blue gate"]
    shown, _ = author.saves(edited("A gate.", "A red gate."))
    assert ("A red gate." in shown, "Nobody comes" in shown) == (True, True)
    assert {file: file.read_bytes() for file in real.folder.glob("[!.]*")} == kept


def test_a_typed_answer_is_given_again_and_a_waiting_question_is_put_anew(saves, tmp_path):
    asking = """[scenes.porch]
input = { question = "Your name?", into = "word" }
branches = [{ text = "Hello, {word}.", goto = "door" }]
"""
    text = edited("knocks = 0", 'knocks = 0\nword = ""') + asking
    author = Author(saves, write(tmp_path / "e", text), at="porch")
    author.saves(edited("Your name?", "Who goes there?", text))
    assert author.run.prompt.question == "Who goes there?"
    assert "Welcome, Bo." in author.answers("Bo").saves(edited("Hello", "Welcome", text))[0]


def test_a_hero_who_was_made_in_the_run_is_not_on_the_list_that_it_began_with(saves, errand):
    author = Author(saves, errand, hero=None)
    before = author.labels
    author.run.profile.keep_hero(new_paris().heroes["mary"].model_copy(update={"name": "Bo"}))
    author.saves(edited("A gate.", "A red gate."))
    assert author.labels == before
