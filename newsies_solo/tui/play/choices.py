"""What the play screen's menu holds: a prompt's options, or those tucked behind them."""

from newsies_solo.gm.model.prompts import Option, Topic
from newsies_solo.run.run import Run
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.story import pieces
from newsies_solo.tui.widgets.menu import Menu, MenuItem, plain_item
from newsies_solo.wording.menus import MORE, Row, rows_of
from newsies_solo.wording.options import details

# Once the story has ended, an item's id is the play screen's action that it runs.
_READ_ON = (
    plain_item("page('f')", "Read all about it", "the front page"),
    plain_item("page('b')", "Look behind the screen", "secret rolls, rumors, endings"),
)
_WALK_OUT = plain_item("app.walk_out", "Walk out into the city", "a life, with all you have")
_LEAVE = (
    plain_item("app.title_page", "Go to the title page"),
    plain_item("leave", "Quit"),
)


class Choices:
    def __init__(self, run: Run, menu: Menu) -> None:
        self._run, self._menu = run, menu
        self._more = False
        self._in_full: str | None = None
        """The option whose modifiers have been asked for."""
        self._rows: list[Row] = []

    @property
    def is_opened(self) -> bool:
        """Whether `close` has anything to do."""
        return self._more or self._in_full is not None

    @property
    def current(self) -> Option | None:
        return self._rows[self._menu.cursor].option if self._rows else None

    def pose(self, start: str | None = None) -> None:
        """The run's prompt, with the cursor on its default or on `start`."""
        prompt = self._run.prompt
        if prompt is None:
            self._more, self._in_full, self._rows = False, None, []
            onward = [_WALK_OUT] if self._run.may_walk_out else []
            self._menu.offer([*_READ_ON, *onward, *_LEAVE])
            return
        option = prompt.option(start or "")
        self._more, self._in_full = bool(option and option.tucked), None
        self._offer(option.id if option else prompt.default)

    def leads_elsewhere(self, item: MenuItem) -> bool:
        """Whether it is the line between the two lists. An author's option may have its id."""
        last = self._menu.items[-1]
        return item is last and bool(self._rows) and self._rows[-1].number == 0

    def turn_over(self) -> None:
        self._more, self._in_full = not self._more, None
        self._offer(None if self._more else MORE)

    def show_in_full(self) -> None:
        """Names the modifiers of the option under the cursor, or hides them again."""
        if (option := self.current) and self._has_modifiers(option):
            self._in_full = None if self._in_full == option.id else option.id
            self._offer(option.id)

    def close(self) -> None:
        if self._in_full is None:
            self.turn_over()
        else:
            start, self._in_full = self._in_full, None
            self._offer(start)

    def _offer(self, start: str | None) -> None:
        prompt = self._run.prompt
        self._rows = rows_of(prompt, more=self._more) if prompt else []
        items = [self._item(row.option) for row in self._rows]
        self._menu.offer(items, start, [row.number for row in self._rows])

    @property
    def _all_in_full(self) -> bool:
        return self._run.prompt is not None and self._run.prompt.topic is Topic.APPROACH

    def _has_modifiers(self, option: Option) -> bool:
        return not self._all_in_full and details(option) != details(option, in_full=False)

    def _item(self, option: Option) -> MenuItem:
        spans = details(option, in_full=self._all_in_full or option.id == self._in_full)
        return MenuItem(
            option.id,
            option.label,
            [pieces([span], theme.FADED) for span in spans],
            closed=bool(option.why_not),
            taken=self._run.taken_before(option.id),
            is_variant=bool(option.under),
            opens=not option.why_not and (option.has_ways or self._has_modifiers(option)),
        )
