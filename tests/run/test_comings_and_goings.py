"""A saved life keeps its prompt and its things, whatever is installed or uninstalled under it."""

import shutil
from pathlib import Path

import pytest

from newsies_solo.gm.city.offers.board import board_of
from newsies_solo.scenario.analysis.lint import check_folder
from newsies_solo.scenario.loading.library import Library
from tests.add_ons import CITY, HEAD, PIES, small_city  # noqa: F401
from tests.run.test_other_peoples_stories import OFFERS, QUEST, into_the_quest, played
from tests.samples import cli, resume_run, start_run, texts, write

TOWN = CITY.replace("shared = { errands = [] }", "") + OFFERS
BELL = """
[deadlines.{0}]
when = "true"
call = "{0}"
[scenes.{0}]
text = "The {0} rings."
choices = {{ id = "leave", label = "Go on", back = true }}
"""
LANTERN = '\n[items.lantern]\nname = "a brass lantern"\n'
LAMP = QUEST.replace('text = "A gate."', 'text = "A gate."\ngive = "lantern"') + LANTERN
AFTER = f"""{HEAD}
deadlines.after = {{ when = "ending.quest != ''", text = "[if 'lantern' in items] It glows." }}
{LANTERN}"""


@pytest.fixture(autouse=True)
def _with_offers(small_city):  # noqa: F811
    write(small_city, TOWN)


def at_a_roll(saves, *before):
    run = start_run(saves, "streets")
    run.set_option("always_ask", on=True)
    played(run, *before, "street.climb")
    assert not run.prompt.id.startswith("story:")
    return run.prompt


def assert_resumes_at(saves, prompt):
    for _ in range(2):
        run = played(resume_run(saves))
        assert (run.prompt.id, run.prompt.question) == (prompt.id, prompt.question)
        assert "have changed" not in texts(run.opening)


class TestTheSavedStepComesFirst:
    @pytest.mark.parametrize("bells", [["bell"], ["bell", "gong", "chime"]])
    def test_an_add_ons_deadlines(self, saves, adventures, bells):
        asked = at_a_roll(saves)
        write(adventures / "bells", HEAD + "".join(map(BELL.format, bells)))
        assert_resumes_at(saves, asked)
        run = resume_run(saves)
        assert " rings." in texts(run.answer("keep"))
        assert "have changed" not in texts(run.undo())
        assert played(run).prompt.id == asked.id

    @pytest.mark.parametrize("due", ['when = "true"', "at = 1900-09-03 07:00:00"])
    def test_a_new_release_of_the_city(self, saves, small_city, due):  # noqa: F811
        asked = played(start_run(saves, "streets")).prompt
        write(small_city, TOWN + BELL.format("bell").replace('when = "true"', due))
        assert_resumes_at(saves, asked)
        assert played(resume_run(saves), "errands.week").prompt.id == "story:bell"

    def test_a_step_that_is_itself_a_deadline(self, saves, small_city):  # noqa: F811
        old = '\n[deadlines.old]\nwhen = "trust > 7"\ncheck = { skill = "athletics", tn = 9 }\n'
        write(small_city, TOWN + old)
        run = start_run(saves, "streets")
        run.set_option("always_ask", on=True)
        asked = played(run, "street.wander").prompt
        assert asked.id != "story:street"
        write(small_city, TOWN + BELL.format("bell") + old)
        assert_resumes_at(saves, asked)

    def test_an_offer(self, saves, adventures):
        asked = at_a_roll(saves, *["errands.week"] * 5)
        write(adventures / "quest", QUEST)
        assert_resumes_at(saves, asked)
        assert played(resume_run(saves), "keep").prompt.id == "offers"

    def test_an_add_on_that_goes_and_comes_back_with_its_things(self, saves, adventures):
        pies = write(adventures / "pies", PIES)
        asked = at_a_roll(saves, "pies/errands.pies", "pies/intro.buy", "pies/intro.leave")
        shutil.rmtree(pies)
        assert_resumes_at(saves, asked)
        write(pies, PIES)
        assert_resumes_at(saves, asked)


class TestAThingThatAnAdventureSharesWithItsAddOn:
    def test_either_may_give_it(self):
        write(Path("quest/city"), AFTER)
        assert not check_folder(write(Path("quest"), LAMP)).warnings
        write(
            Path("quest/city"), HEAD + 'deadlines.x = { when = "dark", give = "lantern" }' + LANTERN
        )
        asking = QUEST.replace("A gate.", "[if 'lantern' in items] Light.") + LANTERN
        assert not check_folder(write(Path("quest"), asking)).warnings

    def test_another_name_makes_another_thing(self):
        write(Path("quest/city"), AFTER.replace("brass", "tin"))
        assert "No beat gives" in str(check_folder(write(Path("quest"), LAMP)).warnings)

    def test_it_outlasts_them_both(self, saves, adventures):
        quest = write(adventures / "quest", LAMP)
        write(quest / "city", AFTER)
        write(adventures / "rest", QUEST.replace("hour =", "when = \"ending.quest != ''\", hour ="))
        run = start_run(saves, "streets")
        into_the_quest(run)
        assert "It glows." in texts(run.answer("gate.go"))
        while run.prompt.id != "offers":
            run.answer("errands.week")
        played(run, "play:rest", "gate.go")
        shutil.move(quest, "away")
        assert "brass lantern" in str(played(resume_run(saves), "street.wander").view())
        shutil.move("away", quest)
        assert played(resume_run(saves)).game.state.pack[0].items.count("quest/lantern") == 1


@pytest.mark.parametrize("command", ["pack", "install"])
def test_a_carried_add_on_is_not_handed_on_alone(adventures, command):
    write(Path("quest"), LAMP)
    ran = cli(command, write(Path("quest/city"), AFTER))
    assert ran.status and "Name the adventure's folder instead: quest" in ran.err
    assert not (ran.out or Path("city.zip").exists() or (adventures / "city").exists())


def test_an_older_version_is_not_called_an_update(saves, adventures):
    write(adventures / "pies", HEAD + 'version = "1.1"')
    played(start_run(saves, "streets"))
    write(adventures / "pies", HEAD + 'version = "1.0"')
    assert "gone back from version 1.1 to version 1.0" in texts(played(resume_run(saves)).opening)


@pytest.mark.parametrize("setting", ["wicks=3", "item.lantern=1"])
def test_set_in_a_life_says_what_it_changes(setting):
    write(Path("quest"), LAMP + "[variables]\nwicks = 0")
    assert "--set changes the life" in cli("play", "quest", "--in-a-life", "--set", setting).err


@pytest.mark.parametrize(("move", "warned"), [("goto", True), ("call", False)])
def test_goto_from_a_menu_of_the_city(move, warned):
    text = f"""{HEAD}
shared.errands = [{{ id = "in", label = "In", {move} = "stairs" }}]
scenes.stairs = {{ text = "Down.", goto = "hall" }}
scenes.hall.choices = {{ id = "leave", label = "Out", back = true }}"""
    found = check_folder(write(Path("chess"), text))
    assert any('Write call = "stairs"' in one.message for one in found.warnings) is warned


class TestAnInstalledEpisode:
    EPISODE = (
        QUEST.replace('hour = "08:00"', 'seasonal = true, brings = { nerve = "trust + 1" }')
        .replace("A gate.", "Nerve {nerve}.")
        .replace("endings.home", "variables = { nerve = 0 }\nendings.home")
    )

    def test_it_is_played_and_survives_being_uninstalled(self, saves):
        assert cli("install", write(Path("quest"), self.EPISODE)).status == 0
        run = start_run(saves, "streets")
        assert "Nerve 8." in into_the_quest(run)
        played(run)
        assert cli("uninstall", "quest", "--yes").status == 0
        assert played(resume_run(saves), "errands.week").prompt.id == "story:street"
        cli("install", "quest")
        run = resume_run(saves)
        into_the_quest(run)
        assert run.game.state.progress["quest"].variables == {"nerve": 8}
        assert played(run, "gate.go").game.state.life.endings == {"quest": "home"}

    @pytest.mark.parametrize(
        "brings", ['nerve = "trsut"', 'nerv = "trust"', 'nerve = "dark"', 'nerve = "1d6"']
    )
    def test_a_faulty_brings_is_refused_or_never_offered(self, saves, adventures, brings):
        faulty = self.EPISODE.replace('nerve = "trust + 1"', brings)
        ran = cli("install", write(Path("quest"), faulty))
        assert ran.status and "offer.brings" in ran.out
        write(adventures / "quest", faulty)
        assert played(start_run(saves, "streets"), *["errands.week"] * 6).prompt.id != "offers"

    @pytest.mark.parametrize("folder", ["mine", "own/streets"])
    @pytest.mark.parametrize(("variable", "nerve"), [("trust", 8), ("faith", 0)])
    def test_a_copy_of_the_city_brings_what_it_has(
        self, saves, adventures, folder, variable, nerve
    ):
        write(adventures / "quest", self.EPISODE)
        run = start_run(saves, write(Path(folder), TOWN.replace("trust", variable)))
        assert f"Nerve {nerve}." in into_the_quest(run)
        assert played(run, "gate.go").prompt.id == "story:street"

    def test_the_citys_own_is_not_offered_where_its_names_are_unknown(self, small_city):  # noqa: F811
        asking = self.EPISODE.replace("seasonal = true", 'seasonal = true, when = "trust > 0"')
        folders = {"streets": small_city, "quest": write(small_city / "episodes/quest", asking)}
        library = Library(folders, "streets")
        for variable, leads in (("trust", ["quest"]), ("faith", [])):
            copy = library.load(write(Path(variable), TOWN.replace("trust", variable)))
            assert list(board_of(library, copy).seasonal) == leads
