"""What is printed around the title page's menu."""

from newsies_solo.tui.render import theme
from newsies_solo.tui.render.banner import banner, capitals, poster, skyline
from newsies_solo.tui.render.lines import Line, Piece, centered, rule, side_by_side, spread, wrap
from newsies_solo.world.look import usual_look

_NOTICES = (
    (
        "WANTED",
        "Boys and girls to sell papers. Good lungs essential. Boots an advantage. "
        "No references asked, and none believed.",
    ),
    (
        "LODGINGS",
        "Bed and breakfast at the Newsboy Lodge, 50¢ the week, in advance. "
        "Lights out at nine. Washing encouraged.",
    ),
)
_GUTTER = Piece(" │ ", theme.RULE)
_NARROWEST_NOTICE = 20


def nameplate(width: int, rows: int) -> list[Line]:
    """The grandest that fits in so many rows."""
    folio = spread(
        [Piece("NEW PARIS, 1900", theme.FADED)], [Piece("PRICE ONE CENT", theme.FADED)], width
    )
    name = poster("Newsies")
    big = [centered([Piece(row)], width) for row in name]
    small = banner("Newsies", width)
    rest = capitals("& Pickpockets", width, theme.ACCENT)
    motto = centered(
        [Piece("A story for one player, with the dice in plain sight", theme.ASIDE)], width
    )
    top, under = [folio, rule(width, "━")], rule(width, "═")
    plates: list[list[Line]] = []
    if len(name[0]) <= width:
        plates += [
            [*top, [], *big, [], *rest, motto, [], *skyline(usual_look().skyline, width), under],
            [*top, [], *big, [], *rest, motto, under],
            [*top, *big, [], *rest, under],
        ]
    plates += [[*top, *small, [], *rest, under], [*small, *rest, under]]
    return next((plate for plate in plates if len(plate) <= rows), plates[-1])


def advertisements(width: int, menu_width: int, menu_rows: int) -> list[Line]:
    """With a space between them for the menu."""
    side = (width - menu_width) // 2 - len(_GUTTER.text)
    space: list[Line] = [[]] * (menu_rows + 2)
    if side < _NARROWEST_NOTICE:
        return space
    left, right = (
        [*capitals(title, side), centered(rule(6), side)]
        + [centered(line, side) for line in wrap([Piece(words, theme.FADED)], side)]
        for title, words in _NOTICES
    )
    return side_by_side([left, space, right], [side, menu_width, side], _GUTTER)
