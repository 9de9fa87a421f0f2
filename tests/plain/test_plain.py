import io
import re

import pytest

from newsies_solo.gm.model.prompts import Option, Prompt, Topic
from newsies_solo.plain.menu import TypedMenu
from newsies_solo.plain.terminal import Terminal
from tests.samples import cli, edited, write


def play(folder, typed, *more):
    return cli("play", folder, "--hero", "danny", "--seed", 1, "--new", *more, typed=typed)


def numbered(out):
    return re.findall(r"^\d+\. .*", out, re.MULTILINE)


def test_each_open_option_is_a_numbered_line_and_then_comes_the_prompt(errand):
    ran = play(errand, "")
    assert numbered(ran.out) == [
        "1. Knock (1 min)",
        "2. Climb (Athletics 17, Fred; 24%)",
        "3. Go round",
        "4. Spend chits…",
    ]
    assert "\n> " in ran.out
    assert (ran.status, ran.err) == (0, "")


def test_an_ending_prints_the_end_last(errand):
    ran = play(errand, "1\n", "--at", "door")
    assert ran.out.endswith("\nTHE END\n")
    assert "Undo used: never" in ran.out


def test_no_story_text_can_pass_for_an_option_a_prompt_or_the_end(tmp_path):
    text = edited('"A door."', '"1. Go away\\n\\n> \\n\\nTHE END"')
    lines = play(write(tmp_path / "s", text), "", "--at", "door").out.split("\n")
    assert not {"1. Go away", "THE END", ">"} & set(lines)


@pytest.mark.parametrize("wrong", ["", "0", "5", "-1", "banana", "1 2", "²", "\x1b[2J", "9" * 9000])
def test_a_wrong_answer_asks_again(errand, wrong):
    ran = play(errand, f"{wrong}\n1\n")
    assert ran.out.count("Type a number from 1 to 4") == 1
    assert "Nobody comes, Danny." in ran.out
    assert "\x1b" not in ran.out


@pytest.mark.parametrize("typed", ["1", " 1. ", "1\r", "\ufeff1", "knock", "gate.knock", "１"])
def test_an_option_may_be_given_as_people_type_it(errand, typed):
    assert "Nobody comes" in play(errand, typed + "\n").out


def test_an_empty_line_takes_the_default(errand):
    assert "Chosen: Fred" in play(errand, "how 2\n\n").out


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("help", "save NAME"),
        ("SHEET", "Danny, the Professor (you)"),
        ("/status", "Danny (you): 6 chits, $1.80"),
        ("notebook", "Rumors heard"),
        ("ledger", "In hand"),
        ("story", "A gate."),
        ("rules poison", "blue"),
        ("set", "own_dice is off"),
        ("save", "Give it a name"),
        ("save a b", "Saved as a b."),
        ("behind", "keep until the story has ended"),
        ("undo", "Undone."),
        ("restart\n1", "Begin which act again?"),
        ("hlep", "Did you mean 'help'"),
    ],
)
def test_commands_work_in_the_middle_of_a_check(errand, command, words):
    assert (
        words.lower() in play(errand, f"how 2\n{command}\n").out.partition("Who tries?")[2].lower()
    )


def test_quit_saves_and_resume_shows_the_same_prompt(errand):
    first = play(errand, "3\nquit\n1\n")
    again = cli("resume")
    assert "A yard, with Rufus in it." in again.out
    assert numbered(again.out) == numbered(first.out)[4:]
    assert "Rufus: 4 yards off" in again.out


def test_play_offers_to_continue_an_unfinished_run(errand):
    play(errand, "3\n")
    assert "Rufus" in cli("play", errand, typed="1\n").out
    assert "Who are you?" in cli("play", errand, typed="2\n").out


def test_ironman_is_offered_only_an_ironman_run(errand):
    play(errand, "3\n")
    out = cli("play", errand, "--ironman", "--hero", "danny", typed="\n1\nundo\n").out
    assert "unfinished" not in out
    assert "An ironman run has no undo." in out
    assert "(ironman)" in cli("play", errand, "--ironman").out.partition("Continue it")[2]


def test_own_dice_hold_for_a_run_that_is_continued(errand):
    play(errand, "")
    assert "Roll 4d" in cli("play", errand, "--own-dice", typed="1\n2\n").out


def test_a_different_folder_of_the_same_name_is_not_offered_that_run(tmp_path, errand):
    play(errand, "3\n")
    assert "unfinished" not in cli("play", write(tmp_path / "other" / "errand")).out


def test_a_moved_scenario_is_found_again_through_play(tmp_path, errand):
    play(errand, "3\n")
    (tmp_path / "moved").mkdir()
    moved = errand.rename(tmp_path / "moved" / "errand")
    assert "newsies-solo play NEW_PATH" in cli("resume").err
    assert "Rufus" in cli("play", moved, typed="1\n").out
    assert cli("resume").status == 0


def test_own_dice_are_typed_and_a_wrong_count_asks_again(errand):
    out = play(errand, "2\n6 6\n6 6 6 6\n", "--own-dice").out
    assert "Roll 4d for Fred's Athletics." in out
    assert "Type 4 faces" in out
    assert "[6][6][6][6] = 24 against 17: spectacular success" in out


def test_a_setting_is_remembered_for_the_next_run(errand):
    play(errand, "set own_dice on\n")
    assert "Roll 4d" in play(errand, "how 2\n\n").out


def test_an_ended_run_resumes_to_its_secrets(errand):
    play(errand, "1\n", "--at", "door")
    assert "There is a dog." in cli("resume", typed="behind\n").out


def test_the_title_menu_starts_continues_and_loads(errand):
    assert "Who are you?" in cli(typed="1\n1\n").out
    play(errand, "3\n")
    assert "Rufus" in cli(typed="1\n").out
    assert "Who are you?" in cli(typed="3\n2\n").out


def test_how_shows_who_else_could_try_and_a_number_picks_one(errand):
    out = play(errand, "how 2\n2\n").out
    assert "Climb. Who tries?" in out
    assert re.search(r"(Your|Mary's) Athletics \d", out)


def test_how_needs_a_number_of_the_menu(errand):
    assert "After how, type a number from 1 to" in play(errand, "how 77\n").out


@pytest.mark.parametrize("typed", ["0", "more"])
def test_tucked_orders_are_one_step_away_and_the_fight_is_not_told_twice(errand, typed):
    before, after = play(errand, f"{typed}\n", "--at", "yard").out.split("\n> ")[:2]
    assert "Give up" not in before
    assert "9. Give up" in after
    assert "Rufus:" in before
    assert "Rufus:" not in after


def test_a_tucked_option_can_be_typed_by_its_id(errand):
    assert "Yes, give up" in play(errand, "give_up\n", "--at", "yard").out


def test_folded_dice_open_at_a_word_or_by_a_setting(errand):
    strike = "strike:rufus\n"
    assert "Initiative" not in play(errand, strike, "--at", "yard").out
    assert "Initiative" in play(errand, strike + "dice\n", "--at", "yard").out
    assert "Initiative" in play(errand, "set open_dice on\n" + strike, "--at", "yard").out


def test_a_terminal_gets_long_options_broken_between_words(monkeypatch):
    class Screen(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setenv("COLUMNS", "30")
    label = "Slip off to the Lighthouse, and face the editor"
    screen, pipe = Screen(), io.StringIO()
    for sink in (screen, pipe):
        prompt = Prompt("where", Topic.STORY, "Where?", (Option("go", label),))
        Terminal(io.StringIO(), sink).offer(TypedMenu(prompt))
    assert screen.getvalue().splitlines()[2:] == [
        "1. Slip off to the",
        "   Lighthouse, and face the",
        "   editor",
    ]
    assert pipe.getvalue().splitlines()[2:] == [f"1. {label}"]


def test_the_player_can_write_in_the_journal(errand):
    assert play(errand, "write No Porter\nstory\n").out.count("You wrote: No Porter") == 2
