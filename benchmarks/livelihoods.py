"""What each way of earning lets a child put by in a season.

    python benchmarks/livelihoods.py

A year of the routine from 1 March, in a city with no encounters, birthdays or circumstances. Each
child starts with $15 and whatever tool, coat or sponsor the way needs. The figures are dollars a
season for each child, after keep and school. A star marks a year in which somebody fell ill.
The city itself also stops $6.50 to $13 a season from the pay of a hero under fifteen.
"""

from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.model.life import Afternoon, Routine
from newsies_solo.gm.model.state import State
from newsies_solo.rules.names import Grade
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.loader import load_folder

CITY = """
format = 1
title = "Livelihoods"
start = { scene = "street", at = 1901-03-01 04:30:00 }
campaign = "street"
house_rules = ["wages"]
scenes.street = { service = "routine", goto = "street" }
"""
YEAR_ENDS, SEASONS, STAKE, SEED = date(1902, 3, 1), 4, 1500, 1
PACKS = (
    "billy",
    "anne",
    "mary",
    "james",
    "danny",
    "fred",
    "mary@15",
    "fred@15",
    "anne danny billy",
)


class Way(NamedTuple):
    mornings: str = "papers"
    afternoons: Afternoon = Afternoon.SCHOOL_IF_ABLE
    tool: str = ""
    sponsored: bool = False
    post: str = ""


WAYS = {
    "cheap papers": Way(),
    "papers, evenings too": Way(afternoons=Afternoon.EVENING_PAPER),
    "the Hawk": Way(sponsored=True),
    "odd jobs": Way("odd_jobs"),
    "boots": Way("boots", tool="blackboot_kit"),
    "busking": Way("busking", tool="flute"),
    "boots, evening paper": Way("boots", Afternoon.EVENING_PAPER, "blackboot_kit"),
    "the mill": Way(post="factory_hand"),
    "messenger": Way(post="messenger"),
    "reporter": Way(post="reporter"),
}


def set_up(city: Scenario, pack: str, way: Way) -> State:
    names, _, age = pack.partition("@")
    state = first_state(city, names.split(), SEED)
    state.life.routine = Routine(mornings=way.mornings, afternoons=way.afternoons)
    for child in state.pack:
        child.cents, child.sponsored, child.post = STAKE, way.sponsored, way.post
        child.items += [way.tool] if way.tool else []
        child.kit = min(child.kit, Grade.B) if way.sponsored else child.kit
        child.sheet = child.sheet.model_copy(update={"age": int(age or child.sheet.age)})
    return state


def put_by(city: Scenario, pack: str, way: Way) -> str:
    game = Game(city, set_up(city, pack, way), saved=False)
    while game.prompt and game.state.today < YEAR_ENDS:
        game.answer(game.prompt.default or game.prompt.open_options[0].id)
    children = game.state.pack
    gain = sum(child.wealth - STAKE for child in children) / len(children) / SEASONS / 100
    return f"{gain:.0f}" + "*" * any(child.ailment.bouts for child in children)


def main() -> None:
    with TemporaryDirectory() as folder:
        (Path(folder) / "city").mkdir()
        (Path(folder) / "city" / "scenario.toml").write_text(CITY)
        city = load_folder(Path(folder) / "city")
    print(" | ".join(["Way".ljust(20), *PACKS]))
    for name, way in WAYS.items():
        figures = [put_by(city, pack, way).rjust(len(pack)) for pack in PACKS]
        print(" | ".join([name.ljust(20), *figures]))


if __name__ == "__main__":
    main()
