import re
import shlex

import pytest

from newsies_solo.gm.game import Game
from newsies_solo.rules.money import Currency
from newsies_solo.scenario.language.typed_words import cents_in
from newsies_solo.scenario.loading.glimpse import masthead_of
from newsies_solo.scenario.loading.loader import load_folder, read_draft
from newsies_solo.wording.narrator import narrate
from newsies_solo.wording.options import details
from newsies_solo.world.colors import LEAST_CONTRAST, contrast
from newsies_solo.world.look import Colors
from tests.goat import OF_NEW_PARIS, PAGE, write_the_goat
from tests.samples import cli, write

PAGES = "help\nstatus\nsheet\nnotebook\nledger\nmap\nstory\nrules\nrules found it\n"
A_PAPER = 'papers.horn = { name = "the Horn", price = 2, bundle_price = 80 }'


def told(scenario, *answers):
    """Every word of a run, which takes the first open option once these answers are used up."""
    game, answers = Game.start(scenario, ["vreni", "ueli"], seed=3), list(answers)
    words = [one.text for one in narrate(game.opening)]
    while prompt := game.prompt:
        words.append(prompt.question)
        for option in prompt.options:
            words += [option.label, *(span.text for span in details(option))]
        answer = answers.pop(0) if answers else prompt.default or prompt.open_options[0].id
        words += [one.text for one in narrate(game.answer(answer))]
    return "\n".join(words)


def test_the_page_is_checked_played_and_exported_with_no_word_of_new_paris(tmp_path, monkeypatch):
    monkeypatch.chdir(write_the_goat(tmp_path).parent)
    check, play = (shlex.split(line) for line in re.findall(r"\$ newsies-solo (.*)", PAGE))
    assert cli(*check).status == 0
    played = cli(*play, "--plain", typed=f"{PAGES}1\n{PAGES}1\n").out
    afterward = cli("resume", "--plain", typed="behind\ncity\n").out
    assert "The Valley Horn: Blown on Saturdays" in played
    assert "Ueli (you): 3 chits, 2.50 francs" in played
    assert "You both sleep in the hay" in played
    assert "The valley is obliged to Old Ueli (68) and Vreni (11)." in played
    assert "Endings found: 1 of 2" in afterward
    markdown, html = (cli("journal", "--format", one).out for one in ("markdown", "html"))
    assert "*The Valley Horn: Blown on Saturdays*" in markdown
    assert "--paper: #101a22" in html
    simulated = cli("simulate", "goat", "--runs", "4", "--jobs", "1").out
    assert "francs" in simulated
    seen = (played + afterward + markdown + html + simulated).replace("newsies-solo", "")
    assert re.findall(OF_NEW_PARIS, seen) == []


def test_it_can_be_packed_installed_and_listed_but_not_played_in_a_life(tmp_path):
    packed = tmp_path / "goat.zip"
    assert cli("pack", write_the_goat(tmp_path), "-o", packed).status == 0
    assert cli("install", packed).status == 0
    assert re.search(r"In goat +Age\s+vreni +11 +Climbs anything", cli("list").out)
    assert masthead_of("goat") == ("The Valley Horn", "Blown on Saturdays")
    assert "vreni" in cli("play", "goat", "--hero", "danny").err
    assert "world of its own" in cli("play", "goat", "--in-a-life").err
    head = 'format = 1\ntitle = "T"\nstart = { scene = "a", at = 1900-05-01 08:00:00 }\n'
    leads_there = write(tmp_path / "way", head + '[scenes.a]\nadventure = "goat"\ngoto = "a"')
    assert "has a world of its own" in cli("check", leads_there).out


def test_the_masthead_is_known_before_loading_or_else_left_blank(tmp_path):
    assert masthead_of("hidden_prince") == ("The New Paris Star", "")
    assert masthead_of(str(write_the_goat(tmp_path) / "scenario.toml"))[0] == "The Valley Horn"
    for faulty in ("7", '"\\u001b[2J"', '"unclosed'):
        folder = write_the_goat(tmp_path, "", "", ('"The Valley Horn"', faulty))
        assert masthead_of(str(folder)) == ("", "")


@pytest.mark.parametrize("daily", ["", "hunger", "cold"])
def test_midnight_costs_only_what_the_world_has(tmp_path, daily):
    edits = ('weather = "cool"', 'weather = "frozen"'), ("age = 11", 'age = 11\nclothes = "E"')
    folder = write_the_goat(tmp_path, f'daily = "{daily}"' if daily else "", "", *edits)
    words = told(load_folder(folder))
    assert ("without a full meal" in words) == (daily == "hunger")
    assert ("thin clothes" in words) == (daily == "cold")


def test_selling_and_rent_can_be_had_in_another_money(tmp_path):
    world = f'daily = ["selling", "rent"]\nlodging = "the inn"\n{A_PAPER}'
    story = """[scenes]
    stall = { buy = {}, goto = "square" }
    square = { sell = { hours = 2 }, goto = "inn" }
    inn = { lodge = true, goto = "hut" }"""
    folder = write_the_goat(tmp_path, world, "", ('scene = "dairy"', 'scene = "stall"'))
    (folder / "more.toml").write_text(story, "utf-8")
    words = told(load_folder(folder))
    assert "100 of the Horn" in words
    assert re.search(r"take [\d.]+ (rappen|francs?)", words)
    assert "rent is due for" in words
    assert re.findall(OF_NEW_PARIS, words) == []


def test_a_sum_is_asked_for_and_shown_in_the_worlds_money(tmp_path):
    story = """[variables]
    bid = 0
    [scenes.bid]
    input = { question = "How much?", into = "bid", money = true, default = "1 franc" }
    goto = "deal"
    [scenes.deal]
    text = "Done, at {bid:money}."
    rob = "money"
    end = "gone"
    """
    folder = write_the_goat(tmp_path, "", story, ('scene = "dairy"', 'scene = "bid"'))
    words = told(load_folder(folder), "two francs and 5 rappen")
    assert "Done, at 2.05 francs." in words
    assert re.findall(OF_NEW_PARIS, words) == []


@pytest.mark.parametrize(("table", "sums"), re.findall(r"\| `\{(.*?)\}`.*?\| (.*) \|", PAGE))
def test_sums_are_worded_as_the_page_says_and_can_be_typed_back(table, sums):
    written = dict(re.findall(r'(\w+) = "?([^",]+?)"?(?:,| $)', table))
    money = Currency(**written | {"per": int(written.get("per", 100))})
    assert [money(amount) for amount in (45, 200, 250)] == sums.split(" | ")
    for amount in (0, 1, 45, 100, 123_456, -250):
        assert cents_in(money(amount), money) == amount


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("night = {}", "lodge = true", '`lodge` needs rent, which this world lacks. Add "rent"'),
        ("night = {}", 'night = { beds = "lodge" }', "needs rent"),
        ("night = {}", "sell = {}", "`sell` needs selling"),
        ("night = {}", "meal = true", "`meal` needs hunger"),
        ("night = {}", 'shop = "junk"', "`shop` needs the city of New Paris"),
        ("format = 1", "format = 1\noffer = {}", "`offer` needs the city of New Paris"),
        ("'salt' in items", "papers > 0", "`papers` needs selling"),
        ("'salt' in items", "hero.saved > 0", "`saved` needs the city"),
        ("{money}", "{danny}", "danny"),
        ('place = "pasture"', 'place = "old_harbor"', "old_harbor"),
        ('give = "salt"', 'give = "whistle"', "whistle"),
        (', place = "village"', "", "Add a `place`"),
        ('friends = ["ueli"]', 'friends = ["uli"]', "'ueli'"),
        ('friends = ["ueli"]', 'friends = ["vreni"]', "their own `friends`"),
        ("[world]\n", '[world]\ndaily = "selling"\n', "something to sell"),
        ("[cast.rosa]", '[world]\nname = "Twice"\n[cast.rosa]', "duplicate"),
        ('"#e4edf0"', '"#202a32"', "could not be read"),
        ('"#e4edf0"', '"white"', "hexadecimal"),
        ("{names}", "{hero}", "{story}, {span} and {names}"),
        ("[if won]", "[if day > 2]", "[if won] and [if several]"),
        ("{Who sleeps}", "{who.age}", "only {who}"),
        ("at = [1.5, 1]", "at = [1.5]", "two numbers"),
        ("at = [1.5, 1]", "at = [1.5, nan]", "1,000"),
        ('small = "rappen", ', "", "needs `small`"),
        ("age = 11", 'age = "eleven"', "number"),
    ],
)
def test_a_mistake_is_one_error_that_names_its_cause(tmp_path, old, new, said):
    (error,) = read_draft(write_the_goat(tmp_path, "", "", (old, new))).errors
    assert said in error.message
    assert error.line


def test_an_empty_world_says_what_it_lacks(tmp_path):
    head = 'format = 1\ntitle = "T"\nstart = { scene = "a", at = 1900-05-01 08:00:00 }\n'
    errors = read_draft(write(tmp_path / "bare", head + "[world]\n[scenes.a]\ngoto = 'a'")).errors
    said = " ".join(error.message for error in errors)
    assert "no districts" in said
    assert "no heroes" in said


def test_a_grown_hero_raises_no_false_alarm(tmp_path):
    folder = write_the_goat(tmp_path, "", "", ("'salt' in items", "hero.age > 60"))
    assert "age" not in cli("check", folder).out.replace(str(folder), "")


@pytest.mark.parametrize("dark", [True, False])
def test_every_ink_of_a_theme_can_be_read_whichever_way_round_the_player_has_it(dark):
    shades = Colors("#14110f", "#d9d0c0", "#a8322d").shades(dark=dark)
    assert shades["paper"] == ("#14110f" if dark else "#d9d0c0")
    for ink in ("text", "faded", "accent", "good", "bad"):
        assert contrast(shades[ink], shades["wash"]) >= LEAST_CONTRAST
