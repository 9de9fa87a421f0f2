"""A small life with one of everything, and a table to play it at."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from newsies_solo.rules.harm import HealthState, Injury
from newsies_solo.scenario.loading.loader import load_folder
from newsies_solo.world.new_paris import new_paris
from tests.support import Table, write_scenario

HURT, GRAVE = HealthState(injury=Injury.HURT), HealthState(injury=Injury.GRAVE)
# Three of these make 15 or 16, and three of the others 6: a success and a failure at most targets.
WELL, BADLY = "556", "222"

_SERVICES = "travel office bank locker mending school hospital article oracle routine"
ACTIVITIES = {
    **{name: f'service = "{name}"' for name in _SERVICES.split()},
    **{name: f'shop = "{name}"' for name in ("junk", "general", "stationer", "wesson", "food")},
    **{
        name: f'work = {{ trade = "{name}", hours = 2 }}'
        for name in ("odd_jobs", "boots", "busking", "begging", "stealing")
    },
    **{f"crime_{grade.lower()}": f'crime = "{grade}"' for grade in "EDC"},
    "rent": "lodge = true",
    "sleep": 'night = { until = "4:30" }',
    "buy": "buy = {}",
    "sell": "sell = { hours = 2 }",
    "hour": "minutes = 60",
    "day": "minutes = 1440",
    "wander": "chance = 3",
    "hire": 'hire = "messenger"',
}
CALENDAR = """
[deadlines]
retirement = { when = "life_over", end = "done" }
birthdays = { when = "birthday_due", repeats = true, call = "birthdays" }
festivities = { when = "festivity != ''", repeats = true, call = "festivity" }
[scenes.birthdays]
service = "birthdays"
back = true
[scenes.festivity]
service = "festivity"
back = true
"""


def hub(more="", **extra):
    """Each activity is a choice of the scene `start`. `extra` adds scenes, by their keys."""
    scenes = ACTIVITIES | extra
    body = 'campaign = "start"\n[scenes.start]\nchoices = [\n'
    body += "".join(f'{{ id = "{name}", label = "{name}", call = "{name}" }},\n' for name in scenes)
    body += '{ id = "rest", label = "Rest", goto = "rest" },\n]\n'
    for name, keys in scenes.items():
        body += f"[scenes.{name}]\n{keys}\n" + "back = true\n" * ("choices" not in keys)
    return body + more


@cache
def scenario_called(name, body, **start):
    with TemporaryDirectory() as parent:
        return load_folder(write_scenario(Path(parent) / name, body, **start))


class Life(Table):
    @classmethod
    def from_library(cls, library, name, *pack, **more):
        return cls(library.scenario(name), *pack, library=library, **more)

    def do(self, activity, *answers):
        return self.answer(f"start.{activity}", *answers)

    def carry_on(self):
        """Takes what is suggested until the next story menu, or the end."""
        while self.prompt and not self.prompt.id.startswith("story:"):
            self.answer("")
        return self

    def days(self, count):
        for _ in range(count):
            self.do("day").carry_on()
        return self

    def why_not(self, option_id):
        return self.option(option_id).why_not

    @property
    def hero(self):
        return self.state.pack[0]

    @property
    def date(self):
        return str(self.state.today)

    @property
    def wealth(self):
        return sum(child.cents + child.saved for child in self.state.pack)


def aged(hero, age):
    return new_paris().heroes[hero].sheet.model_copy(update={"age": age})


CITY = hub(
    CALENDAR + "[scenes.chore]\nminutes = 30\nmoney = 7\nback = true\n",
    quest='adventure = "hidden_prince"',
    home="",
    alley="""choices = [
        { id = "carry", label = "Carry", minutes = 30, money = 5 },
        { id = "chore", label = "Chore", call = "chore" },
        { id = "out", label = "Out", back = true },
    ]""",
).replace('label = "home", call = "home"', 'label = "home", back = true, when = "visiting"')
ADVENTURE = """
[deadlines.bell]
at = 1900-05-02 11:00:00
text = "The bell."
[endings.gone]
title = "Gone"
won = true
final = true
[scenes.start]
choices = [
    { id = "free", label = "Free", call = "free" },
    { id = "win", label = "Win", money = 500, give = "watch", minutes = 10, end = "done" },
    { id = "leave", label = "Leave", end = "gone" },
    { id = "day", label = "Wait", minutes = 1440 },
    { id = "rest", label = "Rest", goto = "rest" },
]
[scenes.free]
free_time = { until = "11:40" }
back = true
"""
