"""Starts and ends a student's program as the interpreter would, without the cost of a new one."""

from __future__ import annotations

import __future__
import atexit
import functools
import os
import sys
import threading
import types
from importlib.machinery import SourceFileLoader
from typing import Any, Callable

from loader_messages import Order

FOLDER = os.getcwd()
LIBRARIES = sys.path[1:]
# The loader's own frames take a little of the stack.
RECURSION_LIMIT = sys.getrecursionlimit() + 20
# Libraries that remember a run, and so are imported afresh.
STATEFUL = ("logging", "concurrent", "unittest", "fileinput", "colorama")
# These remember it even then.
SINGLE_USE = ("asyncio", "multiprocessing")
# A program, or a teacher's driver, may put its own functions in these.
PATCHABLE = ("builtins", "random", "time", "os")
# Python starts with these, so a student's module cannot take their place. It can take any other's.
BUILT_IN = {*sys.builtin_module_names, "abc", "codecs", "encodings", "io", "os", "site", "stat", "__main__"}
POLL_SECONDS = 0.01

# Python before 3.14 would evaluate annotations, and so refuse some that a newer one takes.
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag
library_code = SourceFileLoader.get_code
kept_modules: set[str] = set()
unpatched: dict[str, dict[str, Any]] = {}
shadowed: dict[str, types.ModuleType] = {}
# Held so that the loader's own names outlive its place in sys.modules.
LOADER = sys.modules["__main__"]


@functools.lru_cache(maxsize=None)
def code_of(path: str, text: str | bytes | None = None) -> Any:
    if text is None:
        with open(path, "rb") as source:
            text = source.read()
    return compile(text, path, "exec", LAZY_ANNOTATIONS, dont_inherit=True)


@functools.lru_cache(maxsize=None)
def modules_in(folder: str) -> list[str]:
    names = os.listdir(folder) if os.path.isdir(folder) else []
    packages = [name for name in names if os.path.exists(os.path.join(folder, name, "__init__.py"))]
    return list({*packages, *(name[:-3] for name in names if name.endswith(".py"))} - BUILT_IN)


def install() -> None:
    def get_code(loader: SourceFileLoader, name: str) -> Any:
        return code_of(loader.path) if loader.path.startswith(FOLDER) else library_code(loader, name)

    setattr(SourceFileLoader, "get_code", get_code)
    sys.unraisablehook = lambda _failure: None
    kept_modules.update(sys.modules)
    unpatched.update({name: dict(vars(sys.modules[name])) for name in PATCHABLE})


def is_kept(name: str) -> bool:
    module = sys.modules[name]
    paths = [getattr(module, "__file__", None), *getattr(module, "__path__", [])]
    return name.partition(".")[0] not in STATEFUL and not any(str(path).startswith(FOLDER) for path in paths)


def forget_last_run() -> None:
    sys.modules.update(shadowed)
    shadowed.clear()
    for name, members in unpatched.items():
        sys.modules[name].__dict__.update(members)
    if len(sys.modules) != len(kept_modules):
        kept_modules.update(filter(is_kept, sys.modules.keys() - kept_modules))
        for name in sys.modules.keys() - kept_modules:
            del sys.modules[name]
    if "decimal" in sys.modules:
        decimal = sys.modules["decimal"]
        decimal.setcontext(decimal.DefaultContext.copy())
    sys.setrecursionlimit(RECURSION_LIMIT)
    os.chdir(FOLDER)


def execute(order: Order, name: str) -> dict[str, Any]:
    """Runs the entry as the module of this name. It may import from any folder of the submission."""
    [entry] = order["entry"]
    path = os.path.join(FOLDER, entry)
    sys.argv = [path, *order["args"]]
    sys.path = [os.path.dirname(path), *LIBRARIES, FOLDER, *(os.path.join(FOLDER, each) for each in order["folders"])]
    shadowed.update({own: sys.modules.pop(own) for own in modules_in(sys.path[0]) if own in sys.modules})
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = path
    module.__package__ = os.path.dirname(entry).replace("/", ".")
    exec(code_of(path, *order["driver"]), vars(module))
    return vars(module)


def has_threads() -> bool:
    return threading.active_count() > 1


def is_spent() -> bool:
    return has_threads() or any(name in sys.modules for name in SINGLE_USE)


def on_thread_error(note: Callable[[BaseException | None], None]) -> None:
    threading.excepthook = lambda failure: note(failure.exc_value)


def wait_for_threads(has_ended: Callable[[], bool]) -> None:
    pool_closers = getattr(threading, "_threading_atexits", [])
    while pool_closers:
        pool_closers.pop()()
    while has_threads() and not has_ended():
        waited = [each for each in threading.enumerate() if not each.daemon and each is not threading.main_thread()]
        if not waited:
            break
        waited[0].join(POLL_SECONDS)


def shut_down() -> None:
    """Runs what the program left for its exit, and drops its names, the latest first, which closes its files."""
    atexit._run_exitfuncs()
    if not has_threads():
        sys.modules["__main__"], program = LOADER, sys.modules["__main__"]
        while program is not LOADER and vars(program):
            vars(program).popitem()


def describe(error: BaseException) -> dict[str, object]:
    """What a crash said, and the last line of the program's own that it came through."""
    if isinstance(error, SyntaxError):
        return {"message": f"SyntaxError: {error.msg}", "file": error.filename or "", "line": error.lineno or 0}
    crash: dict[str, object] = {"message": f"{type(error).__name__}: {error}"}
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename.startswith(FOLDER):
            crash.update(file=trace.tb_frame.f_code.co_filename, line=trace.tb_lineno)
        trace = trace.tb_next
    return crash
