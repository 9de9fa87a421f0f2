"""The rules in brief, with a line to search them from."""

from textual.app import ComposeResult
from textual.widgets import Input

from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.layout import MEASURE
from newsies_solo.tui.render.lines import Block, Line, Piece, clipped, crosshead, wrap
from newsies_solo.tui.render.manual import section_blocks
from newsies_solo.tui.screens.pages import page_head
from newsies_solo.tui.widgets.base_screen import ReadingSheet, keys
from newsies_solo.tui.widgets.panel import Hint, Panel, key_bar, place
from newsies_solo.tui.widgets.text_field import TextField
from newsies_solo.wording.rulebook import look_up
from newsies_solo.world.look import Look

_CONTENTS = 28
_LABEL = "Search: "
_HINTS = (
    Hint("↑↓ PgUp PgDn", "Scroll", "turn(1)"),
    Hint("Tab", "Next section", "skip(1)"),
    Hint("Esc", "Back", "dismiss"),
)


def _nothing_found(width: int) -> list[Line]:
    return wrap([Piece("No rule has all of those words. Try fewer.", theme.ASIDE)], width)


class Rules(ReadingSheet):
    BINDINGS = keys({"tab": "skip(1)", "shift+tab": "skip(-1)"})

    def __init__(self, rules: RuleSet = RuleSet.NEWSIES, look: Look | None = None) -> None:
        super().__init__()
        self._rules, self._look = rules, look
        self._head, self._contents, self._keys, self._field = Panel(), Panel(), Panel(), TextField()
        self._field.placeholder = f"roll, {rules.words.lucks}, fight…"
        self._search("")

    def compose(self) -> ComposeResult:
        yield from (self._head, self._contents, self._field, self.reader, self._keys)

    def on_mount(self) -> None:
        self.set_focus(self._field)

    def on_input_submitted(self) -> None:
        self.action_skip(1)

    def _search(self, query: str) -> None:
        blocks: list[Block] = []
        self._sections: list[tuple[str, int]] = []
        for section in look_up(query, self._rules, self._look):
            self._sections.append((section.title, len(blocks)))
            blocks += section_blocks(section, query.split())
        self.reader.load(blocks or [_nothing_found])

    def on_input_changed(self, event: Input.Changed) -> None:
        self._search(event.value)
        self.redo()

    def _starts(self) -> list[int]:
        return [self.reader.start_of(block) for _, block in self._sections]

    def make_up(self, width: int, height: int) -> None:
        measure = min(MEASURE, width - 4)
        side = _CONTENTS if width >= measure + _CONTENTS + 4 else 0
        x = (width - measure - side) // 2
        head = page_head("The rules", measure + side, height)
        top = self._head.show([*head, [Piece(_LABEL, theme.BOLD)], []], x, 0, measure + side)
        place(self._field, x + len(_LABEL), top - 2, measure + side - len(_LABEL), 1)
        self.reader.frame(x + side, top, measure, height - top - 1)
        self.reader.go_to(self.reader.top)
        here = sum(start <= self.reader.top for start in self._starts()) - 1
        contents = [crosshead("CONTENTS", _CONTENTS - 2)]
        for number, (title, _) in enumerate(self._sections):
            mark, ink = ("▶", theme.BOLD) if number == here else (" ", theme.FADED)
            contents.append(
                clipped([Piece(f"{mark} {title}", ink, f"go({number})")], _CONTENTS - 2)
            )
        self._contents.show(contents if side else [], x, top, _CONTENTS - 2)
        self._keys.show(key_bar(_HINTS, width), 0, height - 1, width)

    def action_go(self, section: int) -> None:
        self.action_roll(self._starts()[section] - self.reader.top)

    def action_skip(self, way: int) -> None:
        top = self.reader.top
        ahead = [start - top for start in self._starts() if (start - top) * way > 0]
        self.action_roll(min(ahead, key=abs, default=0))
