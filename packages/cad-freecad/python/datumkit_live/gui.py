"""What only a FreeCAD with a GUI can do."""

import base64
from collections.abc import Callable
from typing import Any

import FreeCAD
import FreeCADGui
from datumkit_bridge import documents
from datumkit_bridge.documents import Json
from datumkit_bridge.shapes import scratch_file
from PySide import QtCore, QtGui

LOOKS = ("ShapeAppearance", "ShapeColor", "Transparency", "LineColor", "PointColor")
dialogs: list[Any] = []


def list_documents() -> list[Json]:
    return [
        {
            "name": name,
            "label": document.Label,
            "file": document.FileName,
            "isActive": document == FreeCAD.ActiveDocument,
            "isBusy": bool(
                document.HasPendingTransaction
                or FreeCADGui.getDocument(name).getInEdit()
                or FreeCADGui.Control.activeDialog()
            ),
            "undo": document.UndoNames,
        }
        for name, document in FreeCAD.listDocuments().items()
    ]


def new_document(label: str) -> str:
    document = FreeCAD.newDocument()
    document.Label = label
    return str(document.Label)


def abort() -> None:
    """Takes back a change that was begun and not committed."""
    for name in list(documents.marks):
        del documents.marks[name]
        FreeCAD.closeActiveTransaction(True)
        if name in FreeCAD.listDocuments():
            FreeCAD.getDocument(name).recompute()


def undo(document: str, steps: int) -> None:
    for _ in range(steps):
        FreeCAD.getDocument(document).undo()
    FreeCAD.getDocument(document).recompute()


def imitate(document: str, name: str, model: str) -> None:
    own, other = (documents.find(document, one).ViewObject for one in (name, model))
    for key in LOOKS:
        if key in own.PropertiesList and key in other.PropertiesList:
            value = getattr(other, key)
            setattr(own, key, value[:1] if key == "ShapeAppearance" else value)


def selection(document: str) -> list[Json]:
    return [
        {"object": one.ObjectName, "part": part}
        for one in FreeCADGui.Selection.getSelectionEx(document)
        for part in one.SubElementNames or [""]
    ]


def prompt(text: str | None) -> None:
    """Shows a request that leaves the user free to select, or with no text takes it away."""
    for dialog in dialogs:
        dialog.close()
    dialogs.clear()
    if text is None:
        return
    FreeCADGui.Selection.clearSelection()
    dialog = QtGui.QMessageBox(FreeCADGui.getMainWindow())
    dialog.setWindowTitle("datumkit")
    dialog.setTextFormat(QtCore.Qt.PlainText)
    dialog.setText(text)
    dialog.setStandardButtons(QtGui.QMessageBox.Ok | QtGui.QMessageBox.Cancel)
    dialog.setModal(False)
    dialog.show()
    dialogs.append(dialog)


def reply() -> str:
    if dialogs and dialogs[0].isVisible():
        return "waiting"
    pressed = dialogs and dialogs[0].standardButton(dialogs[0].clickedButton())
    return "done" if pressed == QtGui.QMessageBox.Ok else "cancelled"


def view_of(document: str) -> Any:
    views = FreeCADGui.getDocument(document).mdiViewsOfType("Gui::View3DInventor")
    if not views:
        raise LookupError("The document has no 3D view open.")
    return views[0]


def aim(
    document: str, method: str | None, camera: str | None, box: list[float] | None
) -> None:
    view = view_of(document)
    was_animated = view.isAnimationEnabled()
    view.setAnimationEnabled(False)
    if camera:
        view.setCameraType(camera)
    if method:
        getattr(view, method)()
    if box:
        from pivy import coin

        size = view.getSize()
        view.getCameraNode().viewBoundingBox(
            coin.SbBox3f(*box), size[0] / max(1, size[1]), 1
        )
    view.setAnimationEnabled(was_animated)


def capture(document: str, size: list[int], background: str) -> str:
    with scratch_file("png") as path:
        view_of(document).saveImage(str(path), *size, background)
        return base64.b64encode(path.read_bytes()).decode()


HANDLERS: list[Callable[..., Any]] = [
    list_documents,
    new_document,
    undo,
    imitate,
    selection,
    prompt,
    reply,
    aim,
    capture,
]
