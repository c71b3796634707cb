"""What a person would see of an object in the property view, as plain data."""

import math
import re
from typing import Any

import FreeCAD

from .documents import Json, find, frame_of, names_in

UNITS = {"Length": "mm", "Angle": "deg"}


def plain(value: Any) -> Json:
    """A value and its unit, or nothing for one that has no short form."""
    if isinstance(value, FreeCAD.Units.Quantity):
        kind = value.Unit.Type
        unit = (
            None
            if value.Unit == FreeCAD.Units.Unit()
            else UNITS.get(kind, kind or "other")
        )
        return {**plain(value.Value), "unit": unit}
    if isinstance(value, FreeCAD.Vector):
        return {"value": list(value)}
    if isinstance(value, FreeCAD.Placement):
        return {"value": frame_of(value)}
    if isinstance(value, float) and not math.isfinite(value):
        return {}
    if isinstance(value, (bool, int, float, str)):
        return {"value": value}
    return {"links": names_in(value)} if names_in(value) else {}


def property_of(item: Any, key: str) -> Json:
    kind = item.getTypeIdOfProperty(key)
    entry = {"name": key, "type": kind, "modes": item.getEditorMode(key)}
    if kind == "App::PropertyEnumeration":
        entry["choices"] = item.getEnumerationsOfProperty(key)
    if item.isDerivedFrom("Spreadsheet::Sheet") and re.fullmatch(r"[A-Z]+\d+", key):
        entry.update(alias=item.getAlias(key), content=item.getContents(key))
    return {**entry, **plain(getattr(item, key, None))}


def properties(document: str, name: str) -> Json:
    item = find(document, name)
    constraints = (
        item.Constraints if item.isDerivedFrom("Sketcher::SketchObject") else []
    )
    return {
        "properties": [property_of(item, key) for key in item.PropertiesList],
        "expressions": dict(item.ExpressionEngine),
        "constraints": [
            {
                "type": one.Type,
                "name": one.Name,
                "value": one.Value,
                "driving": one.Driving,
            }
            for one in constraints
        ],
    }


def set_constraint(document: str, name: str, index: int, value: float) -> None:
    find(document, name).setDatum(index, value)


HANDLERS = [properties, set_constraint]
