"""For tests that play: a scenario from a string, scripted dice, and a table to play at."""

from collections import deque
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.model.events import Happened, Narrated
from newsies_solo.gm.model.state import Options
from newsies_solo.rules.dice import KeyedDice, Roll
from newsies_solo.run.position import Position, restore
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.scenario.loading.loader import load_folder
from newsies_solo.storage.save import Answer
from newsies_solo.wording.narrator import narrate

TUESDAY_MORNING = "1900-05-01 10:00:00"
_HEAD = """format = 1
title = "A Trial"
start = {{ scene = "start", at = {at}, place = "{place}"{weather} }}
"""
_TAIL = """
[endings.done]
title = "Done"
won = true

[scenes.rest]
choices = { id = "stop", label = "Stop", end = "done" }
"""


def write_scenario(folder, body, *, at=TUESDAY_MORNING, place="cadened", weather="warm"):
    """Writes `body` as a scenario that opens at its scene `start`, and returns the folder.

    It is given an ending `done`, and a scene `rest` whose one choice, `rest.stop`, leads there.
    With `weather=None` the first day's is rolled.
    """
    head = _HEAD.format(at=at, place=place, weather=f', weather = "{weather}"' if weather else "")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "scenario.toml").write_text(head + body + _TAIL, "utf-8")
    return folder


@cache
def make_scenario(body, **start):
    """The same, loaded, with the id `trial`."""
    with TemporaryDirectory() as parent:
        return load_folder(write_scenario(Path(parent) / "trial", body, **start))


class ScriptedDice:
    """Faces by key, then by order, then from the seed if there is one, and otherwise all 4s.

    Faces are written "615", and the last is repeated to fill the pool. `by_key` maps the end of a
    key, with * for anything, to faces; the first that fits is used. Like real dice, a key that has
    been rolled gives the same faces again, so a game can be reloaded.
    """

    def __init__(self, by_key=None, in_order=(), *, seed=None):
        self.by_key = dict(by_key or {})
        self.in_order = deque(in_order)
        self.rolled = {}
        self._seeded = None if seed is None else KeyedDice(seed)

    def roll(self, pool, key):
        if (key, pool) not in self.rolled:
            self.rolled[key, pool] = self._fresh(pool, key)
        return self.rolled[key, pool]

    def _fresh(self, pool, key):
        faces = next((f for end, f in self.by_key.items() if fnmatchcase(key, f"*{end}")), None)
        if faces is None and self.in_order and pool:
            faces = self.in_order.popleft()
        if faces is None and self._seeded:
            return self._seeded.roll(pool, key)
        faces = faces or "4"
        return Roll(pool, tuple(map(int, faces.ljust(len(pool), faces[-1])[: len(pool)])))


class Table:
    """Drives a game. With `reloading`, it is restored from its save at every prompt.

    `dice` is a ScriptedDice, a dict for its `by_key`, or a list for its `in_order`; with a `seed`
    and no dice, they are the real ones. `changes` sets fields of the children before the story
    starts, like {"mary": {"chits": 0}}. A test that plays hundreds of games can spare them
    their checkpoints with `saved=False`. Any other keyword is one of the player's Options.
    """

    def __init__(
        self,
        scenario,
        pack="danny",
        *,
        dice=None,
        seed=None,
        changes=None,
        reloading=False,
        saved=True,
        library=SHIPPED,
        **on,
    ):
        if isinstance(dice, list):
            dice = ScriptedDice(in_order=dice, seed=seed)
        elif isinstance(dice, dict) or (dice is None and seed is None):
            dice = ScriptedDice(dice, seed=seed)
        state = first_state(scenario, pack.split() if isinstance(pack, str) else pack, seed or 0)
        state.options = Options(**on)
        for child in state.pack:
            for name, value in (changes or {}).get(child.id, {}).items():
                setattr(child, name, value)
        self.scenario, self.dice, self.reloading = scenario, dice, reloading
        self.game = Game(scenario, state, dice=dice, saved=saved, library=library)
        self.events = list(self.game.opening)
        """Everything that has happened."""
        self.latest = list(self.events)
        """What has happened since the last call of `answer` began."""
        self._answers = []
        self._reload()

    def answer(self, *answers):
        self.latest = []
        for answer in answers:
            asked, checkpoint = self.game.prompt, self.game.checkpoint
            events = self.game.answer(answer)
            self.events += events
            self.latest += events
            if self.game.checkpoint is not checkpoint:
                self._answers = []
            elif self.reloading:
                logged = Answer(prompt=asked.id, answer=answer, digest=self.game.digest())
                self._answers.append(logged)
            self._reload()
        return self

    def attempt(self, choice, *ways):
        """Picks a choice: as the menu has it, or with `ways` to answer "Who tries?" with."""
        return self.answer(f"how:{choice}", *ways) if ways else self.answer(choice)

    def _reload(self):
        if not self.reloading:
            return
        before, position = self.game, Position(self.game.checkpoint, tuple(self._answers))
        with patch("newsies_solo.gm.game.KeyedDice", lambda seed: self.dice or KeyedDice(seed)):
            self.game, _, notice = restore(self.scenario, position, before.library)
        assert not notice
        assert self.game.prompt == before.prompt
        assert self.game.ending == before.ending
        assert self.game.ending or self.game.state == before.state

    @property
    def state(self):
        return self.game.state

    @property
    def prompt(self):
        return self.game.prompt

    @property
    def scene(self):
        return self.state.stack[-1].scene

    @property
    def time(self):
        return f"{self.state.clock:%H:%M}"

    @property
    def offered(self):
        """The ids of the open options."""
        return [option.id for option in self.prompt.open_options]

    @property
    def story(self):
        """The scenario's own paragraphs, so far."""
        return [part for told in self.of(Narrated) for part in told.text.split("\n\n")]

    def option(self, option_id):
        return self.prompt.option(option_id)

    def person(self, person_id):
        """A child, one of the cast who has been met, or a stock fighter such as 'bully#1'."""
        extras = self.state.fight.extras if self.state.fight else {}
        cast = self.state.progress[self.scenario.id].cast
        return ({child.id: child for child in self.state.pack} | cast | extras)[person_id]

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def happened(self, incident):
        """The names of those to whom it happened, each time that it did."""
        events = [event for event in self.of(Happened) if event.incident is incident]
        return [one.name for event in events for one in event.who]

    def lines(self, *, latest=False):
        """All that has been said, as the player reads it."""
        return [told.text for told in narrate(self.latest if latest else self.events)]
