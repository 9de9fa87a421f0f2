"""Golden traces: all that seeded runs ask, say, roll and come to, answer by answer.

python -m tests.traces.tracing                  renews the kept ones
python -m tests.traces.tracing FOLDER SEEDS     writes whole runs, to compare across a change
"""

import sys
from functools import cache
from hashlib import blake2b
from pathlib import Path

from newsies_solo import Game, load_scenario, narrate
from newsies_solo.playtest.bots import Bot
from newsies_solo.playtest.careful import CarefulBot
from newsies_solo.playtest.explorer import ExplorerBot
from newsies_solo.rules.dice import KeyedDice
from newsies_solo.wording import casebook, pages, status
from newsies_solo.wording.options import details
from newsies_solo.wording.sheets import sheets

KEPT = Path(__file__).with_name("kept")
SCENARIOS = ("hidden_prince", "fleas_treasure", "pickpockets", "streets", "nachtberg")
BOTS = {
    "random": Bot,
    "careful": CarefulBot,
    "explorer": lambda scenario: ExplorerBot(scenario, varies_the_pack=True),
}
HEROES = ("mary", "billy", "fred", "anne", "james", "danny")
KEPT_RUNS = [(scenario, bot, seed) for scenario in SCENARIOS for seed, bot in enumerate(BOTS)]
KEPT_ANSWERS = 100
_loaded = cache(load_scenario)


class _NotedDice(KeyedDice):
    def __init__(self, seed):
        super().__init__(seed)
        self.keys = set()

    def roll(self, pool, key):
        self.keys.add(f"{key} {pool}")
        return super().roll(pool, key)


def _short(lines):
    return blake2b("\n".join(lines).encode(), digest_size=4).hexdigest()


def _pages(game):
    view = game.view()
    entries = [*sheets(view), *pages.notebook(view), *casebook.casebook(view.case)]
    entries += [status.member(one, view) for one in view.members]
    entries += status.fight_lines(view.fight) if view.fight else []
    return [entry.text for entry in entries]


def _asked(prompt):
    lines = [f"? {prompt.id}: {prompt.question}"]
    for option in prompt.options:
        words = " · ".join([option.label, *(span.text for span in details(option))])
        lines.append(f"  {option.id}: {words}")
    return lines


def trace(name, bot_name, seed, most=KEPT_ANSWERS, *, whole_pages=False):
    """The random bot begins by choosing or making its pack."""
    scenario, dice = _loaded(name), _NotedDice(seed)
    bot = BOTS[bot_name](scenario)
    bot.sit_down(seed)
    heroes = [one for one in HEROES if one in scenario.world.heroes] or list(scenario.world.heroes)
    pack = None if bot_name == "random" else bot.pack(heroes[seed % len(heroes)])
    game = Game.start(scenario, pack, seed=seed, rumors=bot.rumors(seed), dice=dice)
    lines, events, checkpoint = [], game.opening, None
    for answers in range(most + 1):
        lines += [entry.text for entry in narrate(events, answers)]
        asked = _asked(game.prompt) if game.prompt else []
        fresh = "new" if game.checkpoint is not checkpoint else "same"
        lines.append(
            f"= state {game.digest()}, dice {_short(sorted(dice.keys))}, "
            f"pages {_short(_pages(game))}, {fresh} checkpoint"
        )
        lines += _pages(game) if whole_pages else []
        dice.keys.clear()
        prompt, checkpoint = game.prompt, game.checkpoint
        if prompt is None or answers == most:
            break
        lines += asked
        answer = str(prompt.numbers[0]) if prompt.numbers else bot.answer(game, prompt)
        lines.append(f"> {answer}\n")
        events = game.answer(answer)
    return "\n".join(lines) + "\n"


def file_name(run):
    return "{}-{}-{}.txt".format(*run)


def _write(folder, runs, most):
    folder.mkdir(exist_ok=True)
    for run in runs:
        (folder / file_name(run)).write_text(trace(*run, most), "utf-8", newline="\n")


if __name__ == "__main__":
    if len(sys.argv) == 1:
        _write(KEPT, KEPT_RUNS, KEPT_ANSWERS)
    else:
        seeds = range(int(sys.argv[2]))
        whole_runs = [(name, bot, seed) for name in SCENARIOS for bot in BOTS for seed in seeds]
        _write(Path(sys.argv[1]), whole_runs, most=1000)
