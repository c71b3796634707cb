"""Pointing a link at another object. Joints name the link's faces and edges by number."""

import re
from typing import Any

import Part

from .documents import find

KINDS = {"Face": "Faces", "Edge": "Edges", "Vertex": "Vertexes"}


def extent_of(element: Any) -> list[float]:
    box = element.optimalBoundingBox(False)
    return [box.XMin, box.YMin, box.ZMin, box.XMax, box.YMax, box.ZMax]


def renamed(name: str, before: Any, after: Any) -> str:
    """The name in one shape of an element of another, or the same name if it is gone."""
    match = re.fullmatch(r"(Face|Edge|Vertex)\d+", name)
    if not match:
        return name
    old = before.getElement(name)
    extent = extent_of(old)
    alike = [
        (abs(new.Area - old.Area) + abs(new.Length - old.Length), index)
        for index, new in enumerate(getattr(after, KINDS[match[1]]), 1)
        if all(abs(a - b) < 1e-5 for a, b in zip(extent, extent_of(new), strict=True))
    ]
    return f"{match[1]}{min(alike)[1]}" if alike else name


def relink(document: str, name: str, target: str) -> None:
    link = find(document, name)
    uses = [
        (user, key, value[1])
        for user in set(link.InList)
        for key in user.PropertiesList
        if "LinkSub" in user.getTypeIdOfProperty(key)
        and isinstance(value := getattr(user, key), tuple)
        and value[0] == link
    ]
    before = Part.getShape(link)
    link.LinkedObject = find(document, target)
    after = Part.getShape(link)
    for user, key, names in uses:
        setattr(user, key, (link, [renamed(one, before, after) for one in names]))


HANDLERS = [relink]
