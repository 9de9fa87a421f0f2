import random

import pytest
from rich.color import Color

from newsies_solo.gm.fight.view import FightView
from newsies_solo.tui.play.fight import heading
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.banner import banner
from newsies_solo.tui.render.lines import Piece, clipped, text_of, width_of, wrap
from newsies_solo.tui.render.manual import section_blocks
from newsies_solo.wording.rulebook import sections
from newsies_solo.wording.status import fight_summary
from newsies_solo.world.look import PALETTES

WORDS = ["a", "kite", " ", " ", "\n", "小明", "Zoë", "[/x]", "w" * 50, "明" * 30]


def test_wrapping_loses_nothing_and_never_overruns():
    chance = random.Random(1)
    for _ in range(300):
        pieces = [
            Piece(chance.choice(WORDS), chance.choice([theme.TEXT, theme.BOLD])) for _ in WORDS
        ]
        width = chance.randrange(8, 80)
        lines = wrap(pieces, width, [Piece("  ")])
        assert max(map(width_of, lines)) <= width
        assert "".join("".join(map(text_of, lines)).split()) == "".join(text_of(pieces).split())
        assert width_of(clipped(lines[0], 7)) <= 7


@pytest.mark.parametrize("width", [56, 76])
def test_the_rules_fit_and_show_no_markdown(width):
    blocks = [block for section in sections() for block in section_blocks(section, [])]
    lines = [line for block in blocks for line in block(width)]
    assert max(map(width_of, lines)) <= width
    assert not set("*`|") & set("".join(map(text_of, lines)))


def test_a_headline_without_big_letters_is_set_in_capitals():
    assert len(banner("Kite", 76)) == 3
    assert [text_of(line).strip() for line in banner("Zoë 小明", 76)] == ["ZOË 小明"]


def luminance(color):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in Color.parse(color).triplet.normalized
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("name", PALETTES)
def test_words_have_the_contrast_that_wcag_asks_for(name):
    palette = PALETTES[name]
    for ink in ("text", "faded", "accent", "good", "bad"):
        for ground in ("paper", "wash"):
            darker, lighter = sorted(luminance(palette[name]) for name in (ink, ground))
            assert (lighter + 0.05) / (darker + 0.05) >= 4.5, (ink, ground)


@pytest.mark.parametrize("width", [56, 76, 120])
def test_a_fights_heading_is_never_cut_off(width):
    fight = FightView(3, (), "fight", "the kitchen steps of the British consulate", 20, True)
    rows = [text_of(line) for line in heading(fight, width, your_move=True)]
    assert max(map(len, rows)) == width
    assert fight_summary(fight) in " ".join(" ".join(rows).split())
