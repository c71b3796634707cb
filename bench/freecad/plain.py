"""The same jobs as a plain FreeCAD script does them: native features, and one validity check each."""

from typing import Any

import FreeCAD
import Part
from rounds import time_rounds

Json = dict[str, Any]


def plate(given: Json) -> Any:
    body = FreeCAD.newDocument().addObject("PartDesign::Body", "Body")
    box = body.newObject("PartDesign::AdditiveBox", "Plate")
    box.Length, box.Width, box.Height = given["side"], given["side"], 5
    return body


def pocket(body: Any, points: list[list[float]]) -> Any:
    sketch = body.newObject("Sketcher::SketchObject", "Circles")
    sketch.Placement.Base.z = 5
    up = FreeCAD.Vector(0, 0, 1)
    sketch.addGeometry([Part.Circle(FreeCAD.Vector(*at), up, 2) for at in points])
    made = body.newObject("PartDesign::Pocket", "Pocket")
    made.Profile, made.Length, made.Refine = sketch, 5, False
    return made


def checked(item: Any) -> float:
    item.Document.recompute()
    if not item.Shape.isValid():
        raise ValueError("The shape is not valid.")
    return float(item.Shape.Volume)


def holes(given: Json) -> float:
    return checked(pocket(plate(given), given["points"]))


def one_by_one(given: Json) -> float:
    body = plate(given)
    return [checked(pocket(body, [at])) for at in given["points"]][-1]


def grid(given: Json) -> float:
    body = plate(given)
    both = body.Document.addObject("PartDesign::MultiTransform", "Grid")
    both.Originals, both.Refine = [pocket(body, given["points"][:1])], False
    body.addObject(both)
    rows = [body.newObject("PartDesign::LinearPattern", "Row") for _ in range(2)]
    for row, axis in zip(rows, body.Origin.OriginFeatures):
        row.Direction, row.Occurrences = (axis, [""]), given["across"]
        row.Length = 10 * (given["across"] - 1)
    both.Transformations = rows
    return checked(both)


def gear(given: Json) -> float:
    import InvoluteGearFeature

    body = FreeCAD.newDocument().addObject("PartDesign::Body", "Body")
    outline = InvoluteGearFeature.makeInvoluteGear("Outline")
    outline.NumberOfTeeth, outline.Modules = given["teeth"], given["module"]
    body.addObject(outline)
    pad = body.newObject("PartDesign::Pad", "Pad")
    pad.Profile, pad.Length = outline, given["width"]
    return checked(pad)


def script(code: str) -> float:
    document = FreeCAD.ActiveDocument or FreeCAD.newDocument()
    exec(code, {"doc": document})  # noqa: S102
    return checked(document.Objects[-1])


time_rounds(holes, one_by_one, grid, gear, script)
