"""A scenario that passes `check --strict` meets no structural fault in play.

For a longer search: `python -m tests.scenario.test_strict_means_playable FIRST_SEED LAST_SEED`.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import tomli_w

from newsies_solo.gm.game import Game
from newsies_solo.playtest.bots import Bot
from newsies_solo.playtest.playthrough import broken_invariant
from newsies_solo.scenario.analysis.lint import check_folder
from newsies_solo.scenario.loading.loader import load_folder
from tests.scenario.analysis.made_up import Author

PACKS = (["billy"], ["mary", "fred", "james"])
MOST_ANSWERS = 120


def fault_in_play(scenario, pack, seed):
    bot = Bot(scenario)
    bot.sit_down(seed)
    try:
        game = Game.start(scenario, pack, seed=seed, saved=False)
        for _ in range(MOST_ANSWERS):
            if game.prompt is None:
                break
            earlier = game.state.clock
            game.answer(bot.answer(game, game.prompt))
            if broken := broken_invariant(game, earlier):
                return broken
    except Exception as error:
        return repr(error)
    return ""


def judged(seed, folder):
    """Whether the seed's scenario passes, and the faults that playing it brings out."""
    (folder / "scenario.toml").write_text(tomli_w.dumps(Author(seed).scenario()), "utf-8")
    found = check_folder(folder)
    assert found.errors == []
    scenario = load_folder(folder)
    faults = {fault_in_play(scenario, pack, seed) for pack in PACKS}
    return not found.warnings, faults - {""}


def test_what_passes_strict_plays_and_what_breaks_in_play_was_warned_of(tmp_path):
    verdicts = {seed: judged(seed, tmp_path) for seed in range(50)}
    assert {seed: faults for seed, (passed, faults) in verdicts.items() if passed and faults} == {}
    # Otherwise the property would hold for want of cases.
    assert 12 <= sum(passed for passed, _ in verdicts.values()) <= 38
    assert sum(bool(faults) for _, faults in verdicts.values()) >= 3


if __name__ == "__main__":
    passes = breaks = 0
    with TemporaryDirectory() as name:
        for seed in range(*map(int, sys.argv[1:])):
            passed, faults = judged(seed, Path(name))
            passes, breaks = passes + passed, breaks + bool(faults)
            if passed and faults:
                print(seed, *faults, flush=True)
    print(f"{passes} passed --strict; {breaks} broke in play.")
