"""Making, changing and removing objects."""

from typing import Any

import FreeCAD
import Part
import Sketcher

from .documents import Json, find, frame_of, place_of, problem_of
from .shapes import matrix_of, shape_of


def value_of(document: str, value: Any) -> Any:
    if isinstance(value, list):
        return [value_of(document, item) for item in value]
    if not isinstance(value, dict):
        return value
    if "link" in value:
        target = find(document, value["link"])
        return (target, value["parts"]) if "parts" in value else target
    if "vector" in value:
        return FreeCAD.Vector(*value["vector"])
    if "tuple" in value:
        return tuple(value["tuple"])
    if "shape" in value:
        return shape_of(value["shape"])
    return FreeCAD.Placement(matrix_of(value["frame"]))


def create(
    document: str, kind: str, name: str, label: str, parent: str | None = None
) -> Json:
    item = FreeCAD.getDocument(document).addObject(kind, name)
    item.Label = label
    if parent:
        find(document, parent).addObject(item)
    return {"name": item.Name, "label": item.Label, "properties": item.PropertiesList}


def assign(
    document: str, name: str, values: Json, expressions: dict[str, str | None]
) -> None:
    item = find(document, name)
    for key, value in values.items():
        setattr(item, key, value_of(document, value))
    for path, expression in expressions.items():
        item.setExpression(path, expression)


def add_link(document: str, name: str, key: str, target: str) -> None:
    item = find(document, name)
    item.addProperty("App::PropertyLink", key)
    setattr(item, key, find(document, target))


def adopt(document: str, parent: str, name: str) -> None:
    find(document, parent).addObject(find(document, name))


def remove(document: str, names: list[str]) -> None:
    for name in names:
        item = find(document, name)
        if item.isDerivedFrom("PartDesign::Body"):
            item.removeObjectsFromDocument()
        parent = item.getParentGeoFeatureGroup()
        if parent:
            parent.removeObject(item)
        item.Document.removeObject(name)


def show(document: str, shown: dict[str, bool]) -> None:
    for name, is_visible in shown.items():
        find(document, name).Visibility = is_visible


def recompute(document: str, names: list[str] | None = None) -> list[str | None]:
    """Recomputes those objects, or else all that need it. Gives what is wrong with each."""
    items = [find(document, name) for name in names or []]
    FreeCAD.getDocument(document).recompute(items or None)
    return [problem_of(item) for item in items]


def brep(document: str, name: str, tool: bool = False) -> Json | None:
    """An object's shape, or the one that it adds or cuts, and where the shape's origin is."""
    item = find(document, name)
    if item.isDerivedFrom("App::Link"):
        shape = Part.getShape(item)
    else:
        shape = getattr(item, "AddSubShape", None) if tool else item.Shape
    if shape is None or shape.isNull():
        return None
    placement = place_of(item)
    if not tool:
        placement = placement.multiply(item.Placement.inverse())
    return {"text": shape.exportBrepToString(), "frame": frame_of(placement)}


def origin_of(document: str, body: str) -> dict[str, str]:
    """A body's axes and planes by their roles, and its tip."""
    item = find(document, body)
    roles = {one.Role: one.Name for one in item.Origin.OriginFeatures}
    return {**roles, "Tip": item.Tip and item.Tip.Name}


def placement_of(document: str, name: str) -> Json:
    return frame_of(find(document, name).Placement)


def geometry_of(curve: Json) -> Any:
    def point(place: list[float]) -> Any:
        return FreeCAD.Vector(*place, 0)

    if curve["type"] == "point":
        return Part.Point(point(curve["at"]))
    if curve["type"] == "line":
        return Part.LineSegment(point(curve["from"]), point(curve["to"]))
    if curve["type"] == "spline":
        spline = Part.BSplineCurve()
        poles = [point(pole) for pole in curve["poles"]]
        spline.buildFromPolesMultsKnots(
            poles,
            curve["repeats"],
            curve["knots"],
            False,
            curve["degree"],
            curve["weights"],
        )
        return spline
    circle = Part.Circle(
        point(curve["center"]), FreeCAD.Vector(0, 0, 1), curve["radius"]
    )
    return Part.ArcOfCircle(circle, *curve["angles"]) if "angles" in curve else circle


def draw(
    document: str, name: str, curves: list[Json], constraints: list[list[Any]]
) -> None:
    sketch = find(document, name)
    sketch.addGeometry([geometry_of(curve) for curve in curves], False)
    for index, curve in enumerate(curves):
        # Each change copies the whole sketch. Before 1.0, a point starts as a guide.
        if sketch.getConstruction(index) != curve.get("isGuide", False):
            sketch.setConstruction(index, curve.get("isGuide", False))
    inputs = [
        [float(x["value"]) if isinstance(x, dict) else x for x in one]
        for one in constraints
    ]
    sketch.addConstraint([Sketcher.Constraint(*given) for given in inputs])


def alias_cells(
    document: str, name: str, choices: dict[str, list[str]]
) -> dict[str, str]:
    """Gives each cell the first of its aliases that FreeCAD takes."""
    sheet, taken = find(document, name), {}
    for cell, aliases in choices.items():
        for alias in aliases:
            try:
                sheet.setAlias(cell, alias)
            except ValueError:
                continue
            taken[cell] = alias
            break
    return taken


def fill_cells(
    document: str, name: str, cells: dict[str, str], widths: dict[str, int]
) -> None:
    sheet = find(document, name)
    for cell, content in cells.items():
        sheet.set(cell, content)
    for column, width in widths.items():
        sheet.setColumnWidth(column, width)


HANDLERS = [
    create,
    assign,
    add_link,
    adopt,
    show,
    remove,
    recompute,
    brep,
    origin_of,
    placement_of,
    draw,
    alias_cells,
    fill_cells,
]
