"""Counts the key presses in winning runs of The Hidden Prince, in the real app.

    python benchmarks/presses.py [--runs 2] [--size 80x24] [--json]

Each ready-made hero plays the first seeds that the careful bot wins, with a new profile, so that
every tip is met. The bot decides; keys are pressed through Textual's pilot, from the opening
passage to the last line of the ending. The reader reads every line, and sees every line of a
menu before choosing. What is behind "More…" is looked at only to pick something there.

decision   the one press that answers a prompt with two or more open options, not counting those
           that only go back or open a side menu
page turn  a press that shows more text, or the menu that the text had left no room for
who tries  an answer to "Who tries?"
chore      any other: opening "More…" or a side menu, going back, scrolling a menu, moving the
           cursor, confirming, and answering a prompt that has one way on

A fight turn is an order asked for after the fight's first. It fits if all that has been told
since the last answer, and the whole menu, are on the screen together.
"""

import argparse
import asyncio
import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from textual.pilot import Pilot

from newsies_solo.gm.model.prompts import BACK, Prompt, Topic
from newsies_solo.gm.mystery.casebook import CASEBOOK
from newsies_solo.gm.story.luck import LUCK
from newsies_solo.playtest.careful import CarefulBot
from newsies_solo.run.launch import NewGame
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.library import SHIPPED, load_scenario
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore
from newsies_solo.tui.app import NewsiesApp
from newsies_solo.tui.widgets.menu import DIGITS

DECISION, PAGE_TURN, WHO_TRIES, CHORE = KINDS = ("decision", "page turn", "who tries", "chore")
FIGHT_TURNS, FITTING = "fight turns", "fight turns that fit"


def careful_bot(new_game: NewGame) -> CarefulBot:
    bot = CarefulBot(new_game.scenario)
    bot.sit_down(new_game.seed)
    return bot


def won_games(scenario: Scenario, hero: str, first_seed: int) -> Iterator[NewGame]:
    for seed in count(first_seed):
        new_game = NewGame(scenario, hero=hero, seed=seed)
        with tempfile.TemporaryDirectory() as empty:
            game, bot = new_game.game(Profile(Path(empty)), SHIPPED), careful_bot(new_game)
        while game.prompt:
            game.answer(bot.answer(game, game.prompt))
        if game.won:
            yield new_game


class Player:
    def __init__(self, app: NewsiesApp, pilot: Pilot[None], bot: CarefulBot) -> None:
        self.run, self.screen, self.pilot, self.bot = app.last_run, app.screen, pilot, bot
        self.tally: Counter[str] = Counter()

    async def press(self, key: str) -> None:
        await self.pilot.press(key)

    async def spend(self, kind: str, key: str) -> None:
        self.tally[kind] += 1
        await self.press(key)

    async def read(self) -> None:
        menu = self.screen.menu
        while self.screen.column.folded:
            await self.spend(PAGE_TURN, "space")
        seen = set(menu.in_sight)
        while len(seen) < len(menu.items):
            await self.spend(CHORE, "space")
            seen.update(menu.in_sight)

    async def key_for(self, answer: str) -> str:
        """Does whatever has to be done before one key gives this answer."""
        menu = self.screen.menu
        if not menu.items:
            for character in answer:
                await self.spend(CHORE, character)
            return "enter"
        if answer not in [item.id for item in menu.items]:
            await self.spend(CHORE, "0")
            await self.read()
        for digit in DIGITS:
            if (item := menu.numbered(digit)) and item.id == answer:
                return digit
        goal = [item.id for item in menu.items].index(answer)
        while down := (goal - menu.cursor) % len(menu.items):
            await self.spend(CHORE, "down" if down <= len(menu.items) / 2 else "up")
        return "enter"

    async def answer(self, prompt: Prompt) -> None:
        answer, before = self.bot.answer(self.run.game, prompt), self.run.decisions
        aside = {BACK, LUCK, CASEBOOK, self.run.way_back}
        ways_on = [one for one in prompt.open_options if one.id not in aside]
        await self.press(await self.key_for(answer))
        assert self.run.decisions == before + 1, f"{answer} was not taken at {prompt.id}"
        following = self.run.prompt
        opened_a_side_menu = (
            self.run.way_back is not None
            and following.id != prompt.id
            and following.topic is not Topic.APPROACH
        )
        if prompt.topic is Topic.APPROACH:
            self.tally[WHO_TRIES] += 1
        elif len(ways_on) < 2 or answer in aside or opened_a_side_menu:
            self.tally[CHORE] += 1
        else:
            self.tally[DECISION] += 1

    async def play(self) -> None:
        ordered = False
        while prompt := self.run.prompt:
            if prompt.topic is Topic.FIGHT and ordered:
                self.tally[FIGHT_TURNS] += 1
                self.tally[FITTING] += not (self.screen.column.folded or self.screen.menu.scrolls)
            await self.read()
            await self.answer(prompt)
            ordered = self.run.game.state.fight is not None and (
                ordered or prompt.topic is Topic.FIGHT
            )
        await self.read()
        assert self.run.game.won


async def presses_in(new_game: NewGame, size: tuple[int, int]) -> Counter[str]:
    with tempfile.TemporaryDirectory() as saves:
        profile = Profile(Path(saves))
        profile.settings.animation = False
        app = NewsiesApp(RunStore(saves), profile, new_game=new_game)
        async with app.run_test(size=size) as pilot:
            await pilot.pause()
            player = Player(app, pilot, careful_bot(new_game))
            await player.play()
        player.run.close()
    return player.tally


def share(tally: Counter[str]) -> float:
    return tally[DECISION] / sum(tally[kind] for kind in KINDS)


def row(name: str, tally: Counter[str]) -> str:
    counts = "".join(f"{tally[kind]:>11}" for kind in KINDS)
    return f"{name:<12}{counts}{share(tally):>11.1%}{tally[FITTING]:>8} of {tally[FIGHT_TURNS]}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Count the key presses in winning runs.")
    parser.add_argument("--runs", type=int, default=2, help="for each hero")
    parser.add_argument("--size", default="80x24")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    width, height = map(int, options.size.split("x"))
    scenario = load_scenario("hidden_prince")
    tallies = {
        f"{hero} {new_game.seed}": asyncio.run(presses_in(new_game, (width, height)))
        for place, hero in enumerate(scenario.world.heroes)
        for new_game in islice(won_games(scenario, hero, 100 * place), options.runs)
    }
    tallies["all"] = sum(tallies.values(), Counter())
    if options.json:
        print(json.dumps({name: {**one, "share": share(one)} for name, one in tallies.items()}))
        return
    heads = "".join(f"{head:>11}" for head in (*KINDS, "decisions"))
    print(f"{'hero, seed':<12}{heads}  {FITTING}")
    for name, tally in tallies.items():
        print(row(name, tally))


if __name__ == "__main__":
    main()
