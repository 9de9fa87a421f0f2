"""Settings, heroes and what has been seen."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from newsies_solo.run.launch import NewGame
from newsies_solo.scenario.loading.library import load_scenario
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore
from newsies_solo.world.new_paris import new_paris
from tests.samples import cli, resume_run, start_run


def with_settings(saves, *lines):
    saves.mkdir()
    (saves / "settings.toml").write_text("\n".join(lines))
    return Profile(saves)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('theme = "plaid"', 'theme should be "dark" or "light".'),
        ("theme = 7", 'theme should be "dark" or "light".'),
        ("tall_tales = 7", "tall_tales should be true or false."),
        ("theme = light", "line 3, 'theme = light', is passed over"),
        ('theme =\xa0"light"', "special space (U+00A0)"),
        ("theme = “light”", "Curly quotes"),
        ('them = "light"', "Did you mean 'theme'?"),
        ("animation = true", "animation is set twice. Line 4 counts."),
    ],
)
def test_one_bad_setting_costs_only_itself(saves, line, complaint):
    profile = with_settings(saves, "format = 1", "own_dice = true", line, "animation = false")
    settings = profile.settings
    assert (settings.own_dice, settings.animation, settings.theme) == (True, False, "dark")
    assert [complaint in warning for warning in profile.warnings] == [True]


def test_a_slip_in_the_format_or_a_capital_letter_costs_nothing(saves):
    profile = with_settings(saves, 'format = "1"', 'theme = "Light"')
    assert profile.settings.theme == "light"
    assert ["format = 1" in warning for warning in profile.warnings] == [True]


def test_settings_from_a_newer_version_are_never_written_over(saves):
    profile = with_settings(saves, "format = 9")
    profile.settings.theme = "light"
    profile.save_settings()
    assert (saves / "settings.toml").read_text() == "format = 9"


def test_two_terminals_keep_each_others_settings(saves):
    one, other = Profile(saves), Profile(saves)
    one.settings.theme = "light"
    one.save_settings()
    other.settings.own_dice = True
    other.save_settings()
    assert (Profile(saves).settings.theme, Profile(saves).settings.own_dice) == ("light", True)
    other.settings.theme = "dark"
    other.save_settings()
    one.settings.animation = False
    one.save_settings()
    assert Profile(saves).settings.theme == "dark"


def test_writers_at_the_same_moment_lose_nothing(saves):
    def see(name):
        profile = Profile(saves)
        for number in range(10):
            profile.seen.tips.append(f"{name}{number}")
            profile.save_seen()

    with ThreadPoolExecutor() as pool:
        list(pool.map(see, "abc"))
    assert len(Profile(saves).seen.tips) == 30


def keep_a_hero(run, drafts):
    for answer in (*["roll_up"] * drafts, "keep"):
        run.answer(answer)


def test_a_hero_is_never_written_over_nor_kept_twice(saves, errand):
    run = start_run(saves, errand, hero=None)
    run.save_as("before")
    keep_a_hero(run, drafts=1)
    (first,) = Profile(saves).heroes
    fork = resume_run(saves, "before")
    keep_a_hero(fork, drafts=2)
    fork.undo()
    fork.answer("keep")
    second, kept = Profile(saves).heroes
    assert kept == first != second


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("[sheet]", "[sheet", "not valid TOML"), ("birthday = [\n    ", "birthday = [9", "birthday")],
)
def test_asking_for_a_hero_whose_file_is_faulty_names_the_fault(saves, errand, old, new, cause):
    keep_a_hero(start_run(saves, errand, hero=None), drafts=1)
    (hero,), (file,) = Profile(saves).heroes, (saves / "heroes").iterdir()
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    for said in (cli("play", errand, "--hero", hero.name).err, cli("list").out):
        assert file.name in said
        assert cause in said
        assert "There is no hero" not in said


def with_a_hero_edited(saves, old, new):
    Profile(saves).keep_hero(new_paris().heroes["mary"])
    (file,) = (saves / "heroes").iterdir()
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    return Profile(saves)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("= 210", "= 2.00", "150 for $1.50"),
        ("= 210", '= "1.000"', "150 for $1.50"),
        ("= 210", "=\xa0210", "special space"),
        ('"Mary"', "“Mary”", "Curly quotes"),
        ('"double_headed_coin"', '"double_headed_coin”, “rope"', "Curly quotes"),
    ],
)
def test_a_slip_in_a_hero_is_named(saves, old, new, cause):
    (warning,) = with_a_hero_edited(saves, old, new).warnings
    assert cause in warning


def started_with(item, saves, errand):
    """What Bo carries when a run begins, and its notices."""
    bo = new_paris().heroes["mary"].model_copy(update={"name": "Bo", "items": ("rope", item)})
    Profile(saves).keep_hero(bo)
    run = NewGame(load_scenario(errand), hero="Bo").start(RunStore(saves), Profile(saves))
    run.close()
    return run.game.state.pack[0].items, [one.text for one in run.opening if one.kind == "notice"]


def test_a_hero_may_have_things_spelled_as_in_the_book(saves, errand):
    assert started_with("Double-headed coin", saves, errand) == (["rope", "double_headed_coin"], [])


def test_a_hero_goes_without_an_unknown_thing_which_is_named(saves, errand):
    items, (notice,) = started_with("double_heded_coin", saves, errand)
    assert items == ["rope"]
    assert notice.startswith("Your hero Bo goes without")
    assert "no item called 'double_heded_coin'. Did you mean 'double_headed_coin'?" in notice
