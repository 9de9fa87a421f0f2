"""The game wants no plugin of pydantic's, and looking for them reads every installed package."""

import os
import sys
from types import ModuleType


class _NoPlugins(ModuleType):
    def get_plugins(self) -> tuple[()]:
        return ()


def do_without_plugins() -> None:
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Even so pydantic would import its means of looking, and with that `email` and `zipfile`.
    finder = "pydantic.plugin._loader"
    sys.modules.setdefault(finder, _NoPlugins(finder))
