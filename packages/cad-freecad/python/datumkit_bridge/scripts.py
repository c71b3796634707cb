"""Reading and running a caller's Python."""

import ast
import contextlib
import ctypes
import io
import math
import threading
import traceback
from collections.abc import Iterator
from typing import Any

import FreeCAD
import Part
import Sketcher

from .documents import Json

SOURCE = "<script>"


class Overdue(BaseException):
    """The script has had its time."""


class Output(io.StringIO):
    """Keeps the start of what is printed, so that a loop cannot fill the memory."""

    def __init__(self, limit: int) -> None:
        super().__init__()
        self.limit = limit

    def write(self, text: str) -> int:
        super().write(text[: max(0, self.limit - self.tell())])
        return len(text)


def uses_in(node: ast.AST) -> list[tuple[str, str]]:
    if isinstance(node, ast.Import):
        return [("module", alias.name) for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        return [
            ("module", node.module or "."),
            *(("member", one.name) for one in node.names),
        ]
    if isinstance(node, ast.Attribute):
        return [("store" if isinstance(node.ctx, ast.Store) else "member", node.attr)]
    return [("name", node.id)] if isinstance(node, ast.Name) else []


def read_script(code: str) -> Json:
    """Every module, name and member that the syntax tree holds. Nothing is run."""
    try:
        tree = ast.parse(code, SOURCE)
    except SyntaxError as error:
        return {"problem": error.msg, "line": error.lineno}
    uses = [
        (*use, getattr(node, "lineno", 0))
        for node in ast.walk(tree)
        for use in uses_in(node)
    ]
    return {"uses": uses}


@contextlib.contextmanager
def within(seconds: float | None) -> Iterator[None]:
    """Stops Python code in a process that cannot be killed. It cannot stop the kernel."""
    if seconds is None:
        yield
        return
    target = (ctypes.c_ulong(threading.get_ident()), ctypes.py_object(Overdue))
    timer = threading.Timer(seconds, ctypes.pythonapi.PyThreadState_SetAsyncExc, target)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def run_script(
    document: str, code: str, limit: int, seconds: float | None = None
) -> Json:
    FreeCAD.setActiveDocument(document)
    scope: dict[str, Any] = {
        "__name__": "__main__",
        "App": FreeCAD,
        "FreeCAD": FreeCAD,
        "Part": Part,
        "Sketcher": Sketcher,
        "Vector": FreeCAD.Vector,
        "math": math,
        "doc": FreeCAD.getDocument(document),
    }
    if FreeCAD.GuiUp:
        scope["Gui"] = scope["FreeCADGui"] = FreeCAD.Gui
    output, known = Output(limit), set(FreeCAD.listDocuments())
    try:
        with contextlib.redirect_stdout(output), within(seconds):
            exec(compile(code, SOURCE, "exec"), scope)  # noqa: S102
            FreeCAD.getDocument(document).recompute()
    except BaseException as error:  # noqa: BLE001
        frames = [
            one
            for one in traceback.extract_tb(error.__traceback__)
            if one.filename == SOURCE
        ]
        return {
            "output": output.getvalue(),
            "problem": traceback.format_exception_only(type(error), error)[-1].strip()[
                :limit
            ],
            "line": frames[-1].lineno if frames else None,
            "overdue": isinstance(error, Overdue),
        }
    else:
        return {
            "output": output.getvalue(),
            "strays": len(set(FreeCAD.listDocuments()) - known),
        }
    finally:
        for name in set(FreeCAD.listDocuments()) - known:
            FreeCAD.closeDocument(name)


HANDLERS = [read_script, run_script]
