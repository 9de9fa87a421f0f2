"""Lets a pilot wait until the app has nothing left to do, and no longer.

Textual's own way is to sleep until the processor looks idle: 40 ms or more for every key.
"""

import asyncio

from textual.app import active_app

_FRAME = 0.001
_SOON = 5 * _FRAME
"""A timer that is due by then, such as that of the next frame, is waited for."""
_PATIENCE = 5


def _is_busy(loop):
    """An event loop has no public way to say what it has in hand."""
    if loop._ready:
        return True
    if active_app.get()._exit:  # Its timers tick on, and do nothing.
        return False
    soon = loop.time() + _SOON
    return any(timer.when() <= soon and not timer.cancelled() for timer in loop._scheduled)


async def _settled(*_):
    loop = asyncio.get_running_loop()
    deadline = loop.time() + _PATIENCE
    await asyncio.sleep(0)
    while _is_busy(loop) and loop.time() < deadline:
        await asyncio.sleep(0)


def wait_only_for_work(patch):
    patch.setattr("textual.screen.UPDATE_PERIOD", _FRAME)
    patch.setattr("textual.app.wait_for_idle", _settled)
    patch.setattr("textual.pilot.wait_for_idle", _settled)
