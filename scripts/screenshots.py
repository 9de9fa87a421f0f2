"""Plays a seeded game in the real app, and takes its picture.

python scripts/screenshots.py               the pictures in docs/images/
python scripts/screenshots.py --all FOLDER  every screen, in three sizes and both themes
"""

import argparse
import asyncio
import os
import random
import re
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path

import resvg_py
from textual.pilot import Pilot

from newsies_solo.gm.model.prompts import Prompt, Topic
from newsies_solo.run.launch import NewGame
from newsies_solo.scenario.loading.library import SHIPPED, load_scenario
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore
from newsies_solo.tui.app import NewsiesApp
from newsies_solo.tui.widgets.menu import MenuItem

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SIZES = ((80, 24), (120, 40), (200, 50))
FOR_THE_DOCS = {
    ((120, 40), "light"): {"title": "title", "story": "story", "map": "map"},
    ((120, 40), "dark"): {"fight": "fight"},
}
ADVENTURE = "hidden_prince"
MOST_DECISIONS = 400
EARLY = 30
"""Pictures of play come from within so many decisions, so as to give little away."""
_BLOCKS = dict(zip(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█", range(16), strict=True))
_TEXT = re.compile(
    r'<text class="([\w-]+)" x="([\d.]+)" y="([\d.]+)" textLength="([\d.]+)"[^>]*>([^<]*)</text>'
)
_CELL_HEIGHT, _ABOVE_BASELINE = 24.4, 18.5


def _fill_blocks(found: re.Match[str]) -> str:
    """A terminal draws block characters to fill their cells, where a font leaves seams."""
    style, x, y, length, text = found.groups()
    text = text.replace("&#160;", " ")
    if not text.strip() or not set(text) <= _BLOCKS.keys():
        return found[0]
    half, top = float(length) / len(text) / 2, float(y) - _ABOVE_BASELINE
    return "".join(
        f'<rect class="{style}" x="{float(x) + (2 * cell + quarter % 2) * half:.2f}" '
        f'y="{top + quarter // 2 * _CELL_HEIGHT / 2:.2f}" width="{half + 0.1:.2f}" '
        f'height="{_CELL_HEIGHT / 2 + 0.1:.2f}" shape-rendering="crispEdges"/>'
        for cell, block in enumerate(text)
        for quarter in range(4)
        if _BLOCKS[block] >> quarter & 1
    )


def save_picture(app: NewsiesApp, file: Path) -> None:
    svg = _TEXT.sub(_fill_blocks, app.export_screenshot()).replace("Fira Code", "DejaVu Sans Mono")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(bytes(resvg_py.svg_to_bytes(svg_string=svg)))


def choose(prompt: Prompt, chance: random.Random) -> str:
    """Takes the default, or else leans toward good odds and away from side menus."""
    if prompt.default or not prompt.options:
        return prompt.default or ""
    options = [one for one in prompt.open_options if not one.tucked]
    weights = [
        0.05 + one.odds.passing if one.odds else 0.6 if "." in one.id else 0.01 for one in options
    ]
    return chance.choices(options, weights)[0].id


def scene_of(prompt: Prompt, fight_turn: int, decisions: int) -> str:
    checks = [one for one in prompt.options if one.odds and not one.chance_of]
    if prompt.topic is Topic.STORY and decisions > 14 and checks:
        return "story"
    if prompt.topic is Topic.FIGHT and fight_turn > 1:
        return "fight"
    return {Topic.MUSTER: "muster", Topic.FAVOR: "chits"}.get(prompt.topic, "")


def good_seed(new_game: NewGame, profile: Profile) -> int:
    """The first that is lost, to spoil no victory, and that meets all that needs a picture."""
    for seed in range(200):
        game = NewGame(new_game.scenario, seed=seed).game(profile, SHIPPED)
        chance, met = random.Random(seed), set()
        for decisions in range(MOST_DECISIONS):
            if game.prompt is None:
                break
            fight = game.state.fight
            if decisions < EARLY:
                met.add(scene_of(game.prompt, fight.turn + 1 if fight else 0, decisions))
            game.answer(choose(game.prompt, chance))
        if game.ending and not game.won and met >= {"story", "fight", "chits"}:
            return seed
    raise SystemExit("No seed gives a game with every scene that is wanted.")


async def tour(app: NewsiesApp, pilot: Pilot[None], new_game: NewGame) -> AsyncIterator[str]:
    """Yields the name of each screen while it is showing."""
    yield "title"
    app.begin(new_game)
    await pilot.pause()
    run, play = app.last_run, app.screen
    chance, seen = random.Random(new_game.seed), {""}
    while run.prompt:
        fight = run.game.state.fight
        scene = scene_of(run.prompt, fight.turn + 1 if fight else 0, run.decisions)
        if scene not in seen:
            seen.add(scene)
            if play.column.folded:
                yield f"{scene}-unread"
            while play.column.folded:
                await pilot.press("space")
            yield scene
        answer = choose(run.prompt, chance)
        play.action_turn(9999)
        play.picked(MenuItem(answer, ""))
    await pilot.press("end")
    yield "the-end"
    stops = {
        "front-page": ["f"],
        "behind-the-screen": ["b"],
        "sheets": ["c"],
        "notebook": ["n"],
        "ledger": ["l"],
        "story-so-far": ["j"],
        "rules": ["escape", "question_mark", *"chit"],
        "settings": ["escape", "o"],
        "save": ["escape", "s", *"Ended"],
        "menu": ["enter", "escape"],
        "title-again": ["7"],
        "load": ["3"],
        "new-game": ["escape", "2"],
    }
    for name, keys in stops.items():
        await pilot.press(*keys)
        yield name
    app.begin(NewGame(load_scenario(SHIPPED.city), hero="danny", seed=new_game.seed))
    await pilot.pause()
    await pilot.press("m")
    yield "map"


async def photograph(
    new_game: NewGame, size: tuple[int, int], theme: str, names: dict[str, str] | None, folder: Path
) -> None:
    with tempfile.TemporaryDirectory() as saves:
        profile = Profile(Path(saves))
        profile.settings.theme, profile.settings.animation = theme, False
        app = NewsiesApp(RunStore(saves), profile)
        async with app.run_test(size=size) as pilot:
            async for screen in tour(app, pilot, new_game):
                name = names.get(screen) if names else f"{size[0]}x{size[1]}-{theme}-{screen}"
                if name:
                    await pilot.pause()
                    save_picture(app, folder / f"{name}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description="Take pictures of the app.")
    parser.add_argument("--all", type=Path, metavar="FOLDER", help="every screen, size and theme")
    folder = parser.parse_args().all
    os.environ.pop("NO_COLOR", None)
    scenario = load_scenario(ADVENTURE)
    with tempfile.TemporaryDirectory() as empty:
        new_game = NewGame(scenario, seed=good_seed(NewGame(scenario), Profile(Path(empty))))
    everything = {(size, theme): None for size in SIZES for theme in ("light", "dark")}
    for (size, theme), names in (everything if folder else FOR_THE_DOCS).items():
        asyncio.run(photograph(new_game, size, theme, names, folder or IMAGES))


if __name__ == "__main__":
    main()
