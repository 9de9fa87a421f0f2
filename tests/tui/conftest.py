from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from newsies_solo.gm.model.prompts import Prompt, Topic
from newsies_solo.run.launch import NewGame
from newsies_solo.scenario.loading.library import load_scenario
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore
from newsies_solo.tui.app import NewsiesApp
from tests.tui.settling import wait_only_for_work


class Player:
    """Sits at the app: presses keys, and reads what is on the screen."""

    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def run(self):
        return self.app.last_run

    @property
    def rows(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def sees(self):
        return "\n".join(self.rows)

    def row_with(self, words):
        return next(row for row in self.rows if words in row)

    async def press(self, *keys):
        await self.pilot.press(*keys)

    async def click(self, words, times=1):
        row = self.row_with(words)
        await self.pilot.click(offset=(row.index(words), self.rows.index(row)), times=times)
        await self.pilot.pause()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.pilot.pause()


@pytest.fixture(scope="session")
def kite():
    return load_scenario(Path(__file__).with_name("lost_kite"))


@pytest.fixture
def store(tmp_path):
    return RunStore(tmp_path)


@pytest.fixture
def profile(tmp_path):
    """That of somebody who has read the tips, and turned animation off."""
    profile = Profile(tmp_path)
    profile.settings.animation = False
    profile.seen.tips = ["story", "dice", "chits", "fight", "sale", "margin"]
    profile.seen.tips += ["details_app", "folded_app"]
    return profile


@pytest.fixture
def new_game(kite):
    return NewGame(kite, hero="danny", seed=1)


@pytest.fixture
def opened(store, profile, monkeypatch):
    wait_only_for_work(monkeypatch)

    @asynccontextmanager
    async def opened(size=(80, 24), **how):
        app = NewsiesApp(store, profile, **how)
        async with app.run_test(size=size) as pilot:
            await pilot.pause()
            yield Player(app, pilot)
        if app.last_run:
            app.last_run.close()

    return opened


@pytest.fixture
def answers():
    return []


@pytest.fixture
def asked(opened, new_game, store, profile, answers):
    """Opens the app at a question with these options. What is answered goes into `answers`."""

    def asked(options):
        run = new_game.start(store, profile)
        run.game.prompt = Prompt("leap", Topic.MUSTER, "Well?", tuple(options))
        run.answer = lambda answer: answers.append(answer) or []
        return opened(run=run)

    return asked


@pytest.fixture
def playing(opened, new_game):
    return lambda size=(80, 24): opened(size, new_game=new_game)
