"""Held keys, pastes, capitals, Esc and the mouse."""

import re

import pytest
from textual import events

from newsies_solo import Game, load_scenario
from newsies_solo.gm.model.prompts import Option, Prompt, Topic
from newsies_solo.run.way_back import way_back
from newsies_solo.tui.held_keys import HeldKeys, Stroke
from newsies_solo.tui.keyboard import Keyboard
from tests.samples import write

OPEN, CLOSE = "\x1b[200~", "\x1b[201~"


def held(pause, interval):
    return [0, *(pause + interval * repeat for repeat in range(20))]


@pytest.mark.parametrize(
    ("times", "answers"),
    [
        ([0, 0.04], 1),
        (held(0.25, 0.09), 1),
        ([*held(0.5, 0.03), 3], 2),
        ([0, 0.13, 0.43, 0.73], 4),
    ],
)
async def test_each_press_answers_once_however_long_it_is_held(opened, new_game, times, answers):
    async with opened((120, 40), new_game=new_game, held_keys=HeldKeys()) as player:
        for key, time in [*(("enter", time) for time in times), ("x", 9)]:
            event = events.Key(key, None)
            event.time = time
            await player.app.on_event(event)
        assert player.run.decisions == answers


def test_quick_taps_different_keys_and_numbers_typed_ahead_are_not_made_to_wait():
    keys = HeldKeys()
    typed = [("1", 0), ("1", 0), ("2", 0.03), ("enter", 0.06), ("enter", 0.2), ("enter", 1.2)]
    assert {keys.judge(*one) for one in typed} == {Stroke.PRESSED}


async def test_a_doubled_letter_is_typed_twice(opened):
    async with opened(held_keys=HeldKeys()) as player:
        await player.press("question_mark")
        for letter in "fool":
            await player.app.on_event(events.Key(letter, letter))
        await player.pilot.pause()
        assert "fool" in player.row_with("Search:")


def heard(*reads, silence=1):
    keyboard = Keyboard()
    messages = [one for text in reads for one in keyboard.feed(text)]
    messages += [one for _ in range(silence) for one in keyboard.tick()]
    return [one.key if isinstance(one, events.Key) else f"<{one.text}>" for one in messages]


@pytest.mark.parametrize(
    ("pasted", "text"),
    [
        ("\x1b[31m1 red\x1b[0m", "1 red"),
        ("\x1b" + "1" * 40, "1" * 40),
        (f"a{CLOSE}1\r", "a1\r"),
        ("\x1b]0;title\x07Zoë\x03", "Zoë"),
    ],
)
def test_a_paste_is_only_text_whatever_it_holds(pasted, text):
    assert heard(f"u{OPEN}{pasted}{CLOSE}2") == ["u", f"<{text}>", "2"]


def test_a_paste_may_be_cut_anywhere_on_its_way():
    whole = f"u{OPEN}1\x1b[1m1{CLOSE}2"
    for cut in range(1, len(whole)):
        assert heard(whole[:cut], whole[cut:]) == ["u", "<11>", "2"]


def test_a_paste_that_is_never_closed_ends_by_itself():
    assert heard(f"{OPEN}11", silence=20) == ["<11>"]


def test_an_unknown_escape_code_is_no_key_and_a_known_one_is():
    assert heard("\x1b[?62;1;2c\x1b[6~\x1b[99;1;2;3z1") == ["pagedown", "1"]


async def test_capitals_do_what_small_letters_do(playing):
    async with playing() as player:
        await player.press("1", "N")
        assert "Rumors heard" in player.sees
        await player.press("Q", "U")
        assert player.run.decisions == 0


async def test_esc_leaves_a_submenu_and_only_then_opens_the_menu(playing):
    async with playing((120, 40)) as player:
        await player.click("Spend chits")
        assert player.run.prompt.topic is Topic.LUCK
        assert "Esc Back" in player.sees
        await player.press("escape")
        assert player.run.prompt.topic is Topic.STORY
        assert "Esc Menu" in player.sees
        await player.press("escape")
        assert "STOP THE PRESSES" in player.sees


SUBMENUS = """
format = 1
title = "Doors"
start = { scene = "street", at = 1900-05-01 08:00:00 }
endings.home = { title = "Home", won = true }

[scenes.street]
choices = [
    { id = "shops", label = "Shops", call = "shops" },
    { id = "think", label = "Think", goto = "thoughts" },
    { id = "wait", label = "Wait for an offer", once = true, call = "offer" },
    { id = "home", label = "Go home", end = "home" },
]
[scenes.shops]
choices = [{ id = "leave", label = "Leave", back = true }]
[scenes.thoughts]
choices = [{ id = "back", label = "Stop", goto = "street" }]
[scenes.offer]
choices = [{ id = "no", label = "Refuse it", back = true }]
"""


@pytest.mark.parametrize(
    ("opened_by", "way"),
    [("shops", "shops.leave"), ("think", "thoughts.back"), ("wait", None)],
)
def test_esc_takes_a_storys_way_back_only_if_nothing_is_lost_by_it(tmp_path, opened_by, way):
    game = Game.start(load_scenario(write(tmp_path / "doors", SUBMENUS)), ["danny"], seed=1)
    assert way_back(game) is None
    game.answer(f"street.{opened_by}")
    assert way_back(game) == way


async def test_a_choice_is_shown_with_all_of_its_details_or_not_at_all(
    opened, new_game, store, profile
):
    run = new_game.start(store, profile)
    note = "roll -1 a bruise, +2 good shoes, " * 6
    options = tuple(Option(f"o{n}", f"Leap {n}", note=note, risk=f"fall {n}") for n in range(5))
    run.game.prompt = Prompt("leap", Topic.MUSTER, "Well?", options)
    async with opened((60, 20), run=run) as player:
        await player.press("end")
        for number in range(5):
            assert f"Leap {number}" in player.sees
            assert re.findall(r"Leap (\d)", player.sees) == re.findall(r"fall (\d)", player.sees)
            await player.press("down")


@pytest.mark.parametrize("words", ["kite has come", "Wait a little"])
async def test_dragging_copies_the_words_and_chooses_nothing(playing, words):
    async with playing((120, 40)) as player:
        row = player.row_with(words)
        x, y = row.index(words), player.rows.index(row)
        end = x + len(words) - 1
        for kind, at in ((events.MouseDown, x), (events.MouseMove, end), (events.MouseUp, end)):
            await player.app.on_event(kind(None, at, y, 0, 0, 1, False, False, False))
            await player.pilot.pause()
        assert player.app.clipboard == words
        assert player.run.decisions == 0
