"""Files as people save them, and files from people who mean harm."""

import copy
import tomllib
import unicodedata
from random import Random

import pytest
import tomli_w

from newsies_solo.errors import NewsiesError
from newsies_solo.playtest.bots import Bot
from newsies_solo.playtest.playthrough import play_through
from newsies_solo.scenario import limits
from newsies_solo.scenario.analysis.lint import check_folder
from newsies_solo.scenario.loading.headings import read_heading
from newsies_solo.scenario.loading.loader import load_folder
from newsies_solo.scenario.problems import ScenarioError
from tests.samples import ERRAND, ROOT, cli, edited, write

STARTER = (ROOT / "newsies_solo/scenario/loading/starter.toml").read_text("utf-8")
CLEAN = edited(
    '"A door."', '"""A door.\n\nZoë and 小明 were here. [if weather == \'warm\'] Dry."""'
)


def transcript(folder):
    return cli("simulate", folder, "--transcript", "--seed", 3, "--bot", "careful")


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return transcript(write(tmp_path_factory.mktemp("files") / "clean", CLEAN))


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "  \n"),
        CLEAN.replace(" = ", "\t=\t").replace("\n", "\n\t"),
        CLEAN.rstrip(),
        CLEAN.replace("{ ", "{\n  ").replace(" }", ",\n}").replace("10:00:00", "10:00"),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace('"athletics"', '"Athletics"').replace("warm", "WARM"),
        CLEAN.replace('"drive_off"', '"Drive off"').replace('"C"', '"c"'),
    ],
)
def test_a_file_as_people_save_it_plays_as_a_clean_one(tmp_path, clean, saved):
    assert "Zoë and 小明 were here. Dry." in clean.out
    assert transcript(write(tmp_path / "my new störy", saved)) == clean


def test_a_run_of_short_sentences_is_not_a_dotted_key(tmp_path):
    knocking = "Knock. " * 30 + "Nobody."
    scenario = load_folder(write(tmp_path / "s", edited("A door.", knocking)))
    assert knocking in [one.text.source for one in scenario.scenes.values() if one.text]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("version = 1.10", "A version goes in quotes"),
        ("version = 1.2.3", "A version goes in quotes"),
        ("x = −3", "plain -"),
    ],
)
def test_a_number_that_toml_would_not_read_as_meant_is_named(tmp_path, line, advice):
    with pytest.raises(ScenarioError, match=advice):
        load_folder(write(tmp_path / "s", f"{line}\n{ERRAND}"))


def test_a_list_refuses_an_empty_title_as_the_loader_does(tmp_path):
    folder = write(tmp_path / "s", ERRAND.replace('title = "', 'title = " " # "', 1))
    for read, path in ((load_folder, folder), (read_heading, folder / "scenario.toml")):
        with pytest.raises(ScenarioError, match="`title` is empty"):
            read(path)


def test_a_skill_may_be_spelled_as_in_the_book(tmp_path):
    scenario = load_folder(write(tmp_path / "s", edited('"athletics"', '"Sweet Tongue"')))
    assert scenario.choices["gate.climb"].check.skill == "sweet_tongue"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_is_named_as_the_cause(tmp_path, encoding):
    with pytest.raises(ScenarioError, match="not UTF-8"):
        load_folder(write(tmp_path / "s", edited("A door", "A café").encode(encoding)))


def condition(source):
    return edited('label = "Knock"', f'label = "Knock"\nwhen = """{source}"""')


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (ERRAND + "# padding\n" * (limits.FILE_BYTES // 10), "at most 1,000,000 bytes"),
        (ERRAND + "#" * (limits.LINE_LENGTH + 1), "at most 2,000 characters"),
        (ERRAND + "x = " + "[\n" * 5000 + "]\n" * 5000, "nested"),
        (ERRAND + "x = " + "[" * 30 + "]" * 30, "nested at most 24"),
        (ERRAND + "a." * 900 + "b = 1", "at most 24 parts"),
        (ERRAND + "x = { " + '"a b" . ' * 200 + "b = 1 }", "at most 24 parts"),
        (edited("won = true", 'won = true\nreward = "999999d"'), "at most 40 dice"),
        (edited('who = "rufus"', 'who = "bully", count = 1000'), "at most 24"),
        (edited("minutes = 1", f"minutes = {10**30}"), "at most"),
        (ERRAND + "".join(f"[cast.c{n}]\nname = 'C'\n" for n in range(501)), "at most 500"),
        (condition("__import__('os').system('true')"), "When|condition"),
        (condition("hero.__class__.__mro__"), "one dot"),
        (condition("hero.__class__"), "no variable or name"),
        (condition("9 ** 9 ** 9 > 1"), "something other than"),
        (condition("'a' * 999999 == 'b'"), "sums take only numbers"),
        (condition("[x for x in items]"), "something other than"),
        (condition("f'{knocks}'"), "something other than"),
        (condition("not " * 99 + "wet"), "at most"),
        (edited("{knocks} times", "{hero.__dict__}"), "no placeholder"),
        (edited("{knocks} times", "{knocks!r:>9999999}"), "not a placeholder"),
        (edited('title = "Home"', 'title = "\\u009b2J"'), "control character"),
    ],
    ids=range(21),
)
def test_a_hostile_file_is_refused_with_the_limit(tmp_path, text, words):
    with pytest.raises(ScenarioError, match=words):
        load_folder(write(tmp_path / "s", text))


def test_no_file_outside_the_folder_is_read(tmp_path, errand):
    (tmp_path / "secret.toml").write_text("hunter2 = 1")
    (errand / "link.toml").symlink_to(tmp_path / "secret.toml")
    with pytest.raises(ScenarioError, match="not a plain file") as refusal:
        load_folder(errand)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("scene", "words"), [("goto = 'door'", "1,000 steps"), ("call = 'door'\nend = 'home'", "call")]
)
def test_a_story_that_never_asks_is_stopped(tmp_path, scene, words):
    text = edited('text = "A door."', scene.replace("\nend = 'home'", ""))
    ran = cli("play", write(tmp_path / "s", text), "--hero", "danny", "--at", "door")
    assert ran.status == 1
    assert words in ran.err


ODD_VALUES = [0, -1, 10**9, 1.5, True, "", "x", "{", "[if", "yard", "2d", [], [[]], {}, {"a": 1}]


def mutated_data(luck):
    data = tomllib.loads(STARTER)
    for _ in range(luck.randint(1, 3)):
        places, waiting = [], [data]
        while waiting:
            holder = waiting.pop()
            for key in holder if isinstance(holder, dict) else range(len(holder)):
                places.append((holder, key))
                waiting += [holder[key]] * isinstance(holder[key], dict | list)
        (holder, key), (other, its_key) = luck.choice(places), luck.choice(places)
        kind = luck.random()
        if kind < 0.3:
            del holder[key]
        elif kind < 0.6:
            holder[key] = copy.deepcopy(luck.choice(ODD_VALUES))
        elif isinstance(holder, dict) and isinstance(its_key, str):
            holder[its_key if kind < 0.85 else key] = copy.deepcopy(other[its_key])
    return tomli_w.dumps(data).encode()


def mutated_bytes(luck):
    data = bytearray(STARTER.encode())
    for _ in range(luck.randint(1, 3)):
        at = luck.randrange(len(data))
        data[at : at + luck.randint(0, 9)] = luck.choice(
            [b"", b'"', b"[", b"{", b"\n", b"\xff", b"."]
        )
    return bytes(data)


@pytest.mark.parametrize("mutate", [mutated_data, mutated_bytes])
def test_any_mutated_scenario_loads_and_plays_or_raises_our_own_error(tmp_path, mutate):
    loaded = 0
    for seed in range(200):
        folder = write(tmp_path / "s", mutate(Random(seed)))
        errors = check_folder(folder).errors
        try:
            scenario = load_folder(folder)
        except NewsiesError:
            assert errors, seed
            continue
        assert not errors, seed
        loaded += 1
        assert "Crash" not in play_through(Bot(scenario), "danny", seed).error, seed
    assert 10 < loaded < 190
