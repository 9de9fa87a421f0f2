from random import Random

import pytest

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.checks.favor_offers import are_long_shots
from newsies_solo.gm.game import Game, first_state
from newsies_solo.run.position import Position, restore
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.storage.run_store import InUse
from newsies_solo.storage.save import Answer
from newsies_solo.wording.entries import Kind
from tests.samples import ERRAND, any_answer, edited, resume_run, start_run, texts, write
from tests.support import make_scenario


def reloaded(run, saves):
    run.close()
    return resume_run(saves)


@pytest.mark.parametrize(("hero", "seed"), [("billy", 1), (None, 2)])
def test_saving_and_reloading_at_every_prompt_changes_nothing(tmp_path, monkeypatch, hero, seed):
    folder = SHIPPED.find("hidden_prince")
    straight = start_run(tmp_path / "a", folder, hero, seed)
    broken = start_run(tmp_path / "b", folder, hero, seed)
    monkeypatch.setattr("newsies_solo.run.recovery.scenario_of", lambda *_: straight.game.scenario)
    luck = Random(seed)
    while straight.prompt:
        answer = any_answer(straight.prompt, luck)
        assert broken.answer(answer) == straight.answer(answer)
        broken = reloaded(broken, tmp_path / "b")
        assert broken.prompt == straight.prompt
        assert broken.game.state == straight.game.state
    assert broken.journal() == straight.journal()
    assert broken.game.ending


def test_a_resume_opens_with_a_recap_and_the_last_passage(saves, errand):
    run = start_run(saves, errand)
    run.answer("gate.round")
    opening = texts(reloaded(run, saves).opening)
    assert "The Errand: Morning. You are Danny, with Mary and Fred. Tuesday 1 May 1900" in opening
    assert "A yard, with Rufus in it." in opening
    assert "A gate" not in opening


def test_a_change_of_settings_is_replayed_in_its_place(saves, errand):
    run = start_run(saves, errand)
    run.answer("how:gate.climb")
    run.set_option("own_dice", on=True)
    run.answer("")
    assert run.prompt.dice
    assert reloaded(run, saves).prompt == run.prompt


def test_a_wrong_answer_changes_nothing(saves, errand):
    run = start_run(saves, errand)
    before = (run.folder / "save.toml").read_bytes()
    with pytest.raises(NewsiesError, match=r"Did you mean 'gate\.knock'"):
        run.answer("gate.knok")
    assert (run.folder / "save.toml").read_bytes() == before


def test_a_dead_end_leaves_the_run_at_the_choice_before_it(saves, tmp_path):
    text = edited("minutes = 1", "goto = 'pit'") + "[scenes.pit]\ntext = 'Down.'"
    run = start_run(saves, write(tmp_path / "s", text))
    asked = run.prompt
    with pytest.raises(NewsiesError, match="no way on from the scene 'pit'"):
        run.answer("gate.knock")
    assert run.prompt == asked
    assert "Rufus" in texts(run.answer("gate.round"))


def test_two_terminals_cannot_play_one_run(saves, errand):
    run = start_run(saves, errand)
    with pytest.raises(InUse, match="open in another terminal"):
        resume_run(saves)
    assert reloaded(run, saves).prompt == run.prompt


class TestAnEditedScenario:
    @pytest.fixture
    def mid_check(self, saves, errand):
        run = start_run(saves, errand)
        for answer in ("gate.knock", "how:gate.climb", "who:fred"):
            run.answer(answer)
        assert run.prompt.id == "favor"
        run.close()
        return run

    def resumed(self, saves, errand, text):
        write(errand, text)
        run = resume_run(saves)
        return run, texts(told for told in run.opening if told.kind is Kind.NOTICE)

    @pytest.mark.parametrize(
        "text",
        [
            edited("Not over.", "Still outside.").replace('"Climb"', '"Scramble"'),
            edited(
                'id = "knock"', 'id = "wait"\nlabel = "Wait"\n[[scenes.gate.choices]]\nid = "knock"'
            ),
            edited("knocks = 0", "knocks = 0\nrings = 3"),
        ],
    )
    def test_rewording_and_additions_lose_nothing(self, saves, errand, mid_check, text):
        run, notices = self.resumed(saves, errand, text)
        assert run.prompt == mid_check.prompt
        assert "changed" not in notices

    def test_a_new_variable_takes_its_default(self, saves, errand, mid_check):
        text = edited("knocks = 0", "knocks = 0\nrings = 3").replace("Not over.", "{rings} rings.")
        run, _ = self.resumed(saves, errand, text)
        assert "3 rings." in texts(run.answer("keep"))

    def test_a_changed_check_goes_back_to_the_checkpoint(self, saves, errand, mid_check):
        old = (mid_check.folder / "save.toml").read_bytes()
        run, notices = self.resumed(saves, errand, edited("tn = 17", "tn = 3"))
        assert run.prompt.id == "story:gate"
        assert "just before the last check or turn" in notices
        assert (run.folder / "save.outdated-1.toml").read_bytes() == old
        assert run.game.state.progress["errand"].variables == {"knocks": 1}

    def test_a_harder_check_is_not_replayed_unnoticed(self, saves, errand, mid_check):
        run, notices = self.resumed(
            saves, errand, edited('label = "Climb"', 'label = "Climb"\nminutes = 9')
        )
        assert (run.prompt.id, "changed" in notices) == ("story:gate", True)

    def test_a_renamed_scene_is_found_by_its_alias(self, saves, errand, mid_check):
        text = ERRAND.replace("gate", "wicket").replace(
            "[scenes.wicket]", '[scenes.wicket]\naliases = "gate"'
        )
        run, _ = self.resumed(saves, errand, text)
        assert run.prompt.id == "story:wicket"
        assert run.game.state.progress["errand"].chosen == {"wicket.knock": 1}

    def test_a_deleted_scene_restarts_its_act(self, saves, errand):
        run = start_run(saves, errand)
        run.answer("gate.knock")
        run.answer("gate.round")
        run.close()
        run, notices = self.resumed(saves, errand, ERRAND.replace("yard", "lawn"))
        assert "its act begins again" in notices
        assert "A gate." in texts(run.opening)
        assert run.game.state.progress["errand"].variables == {}
        assert (run.prompt.id, run.game.state.fight) == ("story:gate", None)
        assert reloaded(run, saves).prompt.id == "story:gate"

    def test_a_broken_scenario_names_its_line_and_leaves_the_save(self, saves, errand, mid_check):
        old = (mid_check.folder / "save.toml").read_bytes()
        with pytest.raises(NewsiesError, match=r"scenario\.toml:34"):
            self.resumed(saves, errand, edited("athletics", "athletix"))
        assert (mid_check.folder / "save.toml").read_bytes() == old


def test_a_save_at_a_long_shot_that_is_no_longer_offered_stands_there_still():
    body = """[scenes.start]
        choices = { id = "go", label = "Go", check = { skill = "athletics", tn = 15 } }"""
    scenario = make_scenario(body)
    for seed in range(50):
        state = first_state(scenario, ["danny"], seed)
        state.pack[0].chits = 3
        old = Game(scenario, state)
        old.stop_needlessly(on=True)
        old.answer("start.go")
        if old.prompt.id == "favor" and are_long_shots(old.prompt.options):
            break
    logged = Answer(prompt="story:start", answer="start.go", digest=old.digest())
    game, _, change = restore(scenario, Position(old.checkpoint, (logged,)), SHIPPED)
    assert (game.prompt, change) == (old.prompt, None)
    assert game.prompt.id == "favor"
