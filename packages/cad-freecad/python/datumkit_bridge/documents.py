"""Opening, listing and saving documents."""

import base64
import itertools
import shutil
import tempfile
import zipfile
from pathlib import Path
from typing import Any

import FreeCAD

Json = dict[str, Any]

# For each object, the shape that it last had and the number that stands for that shape.
stamps: dict[str, dict[str, tuple[Any, int]]] = {}
# The same, as they were when the present change began.
marks: dict[str, dict[str, tuple[Any, int]]] = {}
folders: dict[str, str] = {}
counter = itertools.count(1)


def find(document: str, name: str) -> Any:
    found = FreeCAD.getDocument(document).getObject(name)
    if found is None:
        raise LookupError(f"There is no object {name}.")
    return found


def frame_of(placement: Any) -> Json:
    turn = placement.Rotation.multVec
    x, y, z = (
        list(turn(FreeCAD.Vector(*axis))) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1))
    )
    return {"origin": list(placement.Base), "x": x, "y": y, "z": z}


def place_of(item: Any) -> Any:
    parent = item.getParentGeoFeatureGroup()
    return (
        parent.getGlobalPlacement().multiply(item.Placement)
        if parent
        else item.Placement
    )


def problem_of(item: Any) -> str | None:
    return str(item.getStatusString()) if "Invalid" in item.State else None


def hello() -> Json:
    return {
        "version": ".".join(FreeCAD.Version()[:3]),
        "home": FreeCAD.getHomePath(),
        "userData": FreeCAD.getUserAppDataDir(),
    }


def unhash(document: str) -> bool:
    """Has edges named in full. Hashed names change once a file is reopened, and fillets lose them."""
    found = FreeCAD.getDocument(document)
    was_hashed = getattr(found, "UseHasher", False)
    if was_hashed:
        found.UseHasher = False
    return bool(was_hashed)


def property_names(document: str) -> dict[str, list[str]]:
    return {
        item.Name: item.PropertiesList for item in FreeCAD.getDocument(document).Objects
    }


def open_document(label: str, data: str | None = None) -> str:
    name = f"datumkit{next(counter)}"
    folder = tempfile.mkdtemp()
    if data is None:
        document = FreeCAD.newDocument(name)
        document.Label = label
        unhash(document.Name)
    else:
        path = Path(folder, f"{name}.FCStd")
        path.write_bytes(base64.b64decode(data))
        document = FreeCAD.openDocument(str(path))
        path.unlink()
    folders[document.Name] = folder
    return str(document.Name)


def close_document(document: str) -> None:
    FreeCAD.closeDocument(document)
    stamps.pop(document, None)
    marks.pop(document, None)
    shutil.rmtree(folders.pop(document))


def save_document(document: str, entries: list[list[str]]) -> str:
    """Gives the document's file, with further entries at the end of the archive."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "copy.FCStd")
        FreeCAD.getDocument(document).saveCopy(str(path))
        with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
            present = set(archive.namelist())
            for name, data in entries:
                if name not in present:
                    archive.writestr(name, base64.b64decode(data))
        return base64.b64encode(path.read_bytes()).decode()


def names_in(value: Any) -> list[str]:
    if isinstance(value, (list, tuple)):
        return [name for item in value for name in names_in(item)]
    return [value.Name] if isinstance(value, FreeCAD.DocumentObject) else []


def shape_facts(item: Any) -> Json:
    shape = item.Shape
    known = stamps.setdefault(item.Document.Name, {})
    if shape.isNull():
        known.pop(item.Name, None)
        return {"solids": 0}
    if item.Name not in known or not known[item.Name][0].isEqual(shape):
        known[item.Name] = (shape, next(counter))
    return {"solids": shape.countElement("Solid"), "stamp": known[item.Name][1]}


def facts_of(item: Any) -> Json:
    parent = item.getParentGeoFeatureGroup()
    proxy = getattr(item, "Proxy", None)
    facts = {
        "name": item.Name,
        "label": item.Label,
        "type": item.TypeId,
        "visible": item.Visibility,
        "problem": problem_of(item),
        "parent": parent and parent.Name,
        "proxy": proxy and type(proxy).__module__,
        "usedBy": sorted({user.Name for user in item.InList}),
    }
    if item.isDerivedFrom("App::Link"):
        target = item.getLinkedObject(True)
        is_here = target is not item and target.Document is item.Document
        facts.update(
            linksTo=target.Name if is_here else "", placement=frame_of(place_of(item))
        )
    if not item.isDerivedFrom("Part::Feature"):
        return facts
    facts.update(shape_facts(item))
    # A pattern with no originals of its own only steers a multi-transform.
    steers = getattr(item, "Originals", None) == [] and any(
        item in getattr(user, "Transformations", []) for user in item.InList
    )
    facts["isFeature"] = item.isDerivedFrom("PartDesign::Feature") and not steers
    if item.isDerivedFrom("PartDesign::Body"):
        facts.update(tip=item.Tip and item.Tip.Name, members=names_in(item.Group))
        facts["allowsPieces"] = getattr(item, "AllowCompound", False)
    if not (parent and parent.isDerivedFrom("PartDesign::Body")):
        links = [
            key
            for key in item.PropertiesList
            if "Link" in item.getTypeIdOfProperty(key)
        ]
        facts["operands"] = names_in(
            [getattr(item, key) for key in links if "Support" not in key]
        )
        facts["placement"] = frame_of(item.getGlobalPlacement())
    return facts


def survey(document: str) -> list[Json]:
    return [facts_of(item) for item in FreeCAD.getDocument(document).Objects]


def begin(document: str, title: str) -> list[Json]:
    """Starts a change. Without a GUI, undo is off until it is switched on."""
    found = FreeCAD.getDocument(document)
    facts = survey(document)
    marks[document] = dict(stamps.get(document, {}))
    found.UndoMode = 1
    FreeCAD.setActiveTransaction(title, True)
    return facts


def has_changed(document: str) -> bool:
    return bool(FreeCAD.getDocument(document).HasPendingTransaction)


def commit(document: str) -> None:
    # The document's own call leaves one that has changed nothing open, for the user's next edit.
    FreeCAD.closeActiveTransaction()
    marks.pop(document, None)


def volumes(document: str, names: list[str], earlier: bool) -> list[float | None]:
    """Of the objects' shapes, as last surveyed or as they were before the change."""
    known = (marks if earlier else stamps).get(document, {})
    return [known[name][0].Volume if name in known else None for name in names]


def earlier_brep(document: str, name: str) -> str | None:
    known = marks.get(document, {}).get(name)
    return str(known[0].exportBrepToString()) if known else None


HANDLERS = [
    hello,
    unhash,
    property_names,
    open_document,
    close_document,
    save_document,
    survey,
    begin,
    has_changed,
    commit,
    volumes,
    earlier_brep,
]
