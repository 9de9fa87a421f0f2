"""The way into the app."""

import gc
import os
import sys

from newsies_solo.run.launch import NewGame
from newsies_solo.run.run import Run
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import Listed, RunStore
from newsies_solo.tui.held_keys import HeldKeys


def play_in_app(
    store: RunStore,
    profile: Profile,
    *,
    run: Run | None = None,
    new_game: NewGame | None = None,
    unfinished: Listed | None = None,
) -> Run | None:
    """Plays `run`; or asks between `unfinished` and `new_game`; or else opens the title page.

    Returns the last run played, closed. A crash is raised again once the terminal is restored.
    """
    from newsies_solo.tui.app import NewsiesApp
    from newsies_solo.tui.careful_app import Interrupted

    driver = None
    if sys.platform != "win32":
        from newsies_solo.tui.terminal import PosixDriver

        driver = PosixDriver
    if os.environ.get("NO_COLOR") == "":  # It asks for nothing, but Textual would turn gray.
        del os.environ["NO_COLOR"]
    app = NewsiesApp(
        store,
        profile,
        run=run,
        new_game=new_game,
        unfinished=unfinished,
        driver_class=driver,
        held_keys=HeldKeys(),
    )
    # What has been loaded is kept for good, so no collection need ever look through it.
    gc.freeze()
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
