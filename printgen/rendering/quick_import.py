"""Spares WeasyPrint's import the work that printgen never needs, which is half of it."""

import ctypes.util
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from types import ModuleType
from typing import Any

# Used only without HarfBuzz's subsetter, or for a variable font.
_SELDOM_USED = ("fontTools.subset", "fontTools.varLib.instancer")


@contextmanager
def swapped(module: object, name: str, stand_in: object) -> Iterator[None]:
    usual = getattr(module, name)
    setattr(module, name, stand_in)
    try:
        yield
    finally:
        setattr(module, name, usual)


class _Deferred(ModuleType):
    """A module that is imported when something from it is first called."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *given, **named: getattr(import_module(self.__name__), name)(*given, **named)


@contextmanager
def quickly() -> Iterator[None]:
    with ExitStack() as undo:
        if sys.platform == "linux":
            # It tries each library's Windows names first, and for each miss Linux runs gcc and ld.
            undo.enter_context(swapped(ctypes.util, "find_library", lambda name: None))
        for name in _SELDOM_USED:
            if name not in sys.modules:
                sys.modules[name] = _Deferred(name)
                undo.callback(sys.modules.pop, name)
        yield
