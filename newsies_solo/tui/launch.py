"""The way into the app."""

import os
import sys
from collections.abc import Callable
from functools import partial
from typing import cast

from newsies_solo.run.launch import NewGame
from newsies_solo.run.run import Run
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import Listed, RunStore
from newsies_solo.tui.app import NewsiesApp
from newsies_solo.tui.careful_app import Interrupted
from newsies_solo.tui.held_keys import HeldKeys

if sys.platform != "win32":
    from newsies_solo.tui.first_paint import FirstPaint
    from newsies_solo.tui.terminal import PosixDriver


def play_in_app(
    store: RunStore,
    profile: Profile,
    *,
    run: Run | None = None,
    new_game: NewGame | None = None,
    unfinished: Listed | None = None,
    first_paint: "FirstPaint | None" = None,
    make_app: Callable[..., NewsiesApp] = NewsiesApp,
) -> Run | None:
    """Plays `run`; or asks between `unfinished` and `new_game`; or else opens the title page.

    Returns the last run played, closed. A crash is raised again once the terminal is restored.
    """
    driver = None
    if sys.platform != "win32":
        driver = cast(type[PosixDriver], partial(PosixDriver, first_paint=first_paint))
    if os.environ.get("NO_COLOR") == "":  # It asks for nothing, but Textual would turn gray.
        del os.environ["NO_COLOR"]
    app = make_app(
        store,
        profile,
        run=run,
        new_game=new_game,
        unfinished=unfinished,
        driver_class=driver,
        held_keys=HeldKeys(),
    )
    try:
        app.run()
        if app.crash and not isinstance(app.crash, Interrupted):
            raise app.crash
    except Exception as error:
        if app.last_run:
            app.last_run.note_where_safe(error)
        raise
    finally:
        if app.last_run:
            app.last_run.close()
    return app.last_run
