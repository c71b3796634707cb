"""Shapes from their descriptions: a list of a maker's name and its inputs, which may nest."""

import contextlib
import functools
import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import FreeCAD
import Part

from .documents import Json

Description = list[Any]
Point = list[float]


def matrix_of(frame: Json) -> Any:
    rows = [frame[key][axis] for axis in range(3) for key in ("x", "y", "z", "origin")]
    return FreeCAD.Matrix(*rows, 0, 0, 0, 1)


@contextlib.contextmanager
def scratch_file(extension: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder, f"part{os.extsep}{extension}")


@functools.lru_cache(maxsize=8)
def brep(text: str) -> Any:
    shape = Part.Shape()
    shape.importBrepFromString(text, False)
    return shape


def file(extension: str, text: str) -> Any:
    with scratch_file(extension) as path:
        path.write_bytes(text.encode())
        return Part.read(str(path))


def moved(of: Description, frame: Json) -> Any:
    shape = Part.Compound([shape_of(of)])
    shape.Placement = FreeCAD.Placement(matrix_of(frame))
    return shape


def scaled(of: Description, frame: Json) -> Any:
    """Mirrors a shape or scales it evenly, keeping its kinds of surface."""
    return shape_of(of).transformed(matrix_of(frame), True)


def stretched(of: Description, frame: Json) -> Any:
    return shape_of(of).transformGeometry(matrix_of(frame))


def parts(of: Description, kind: str, indices: list[int]) -> Any:
    found = getattr(shape_of(of), kind)
    return (
        found[indices[0]]
        if len(indices) == 1
        else Part.Compound([found[i] for i in indices])
    )


def crossings(of: Description, pairs: list[list[Any]]) -> Any:
    """Where each face meets its list of others."""
    faces = shape_of(of).Faces
    return Part.Compound(
        [
            faces[one].section(Part.Compound([faces[i] for i in others]))
            for one, others in pairs
        ]
    )


def boolean(name: str) -> Callable[..., Any]:
    return lambda first, *rest: getattr(shape_of(first), name)(
        [shape_of(one) for one in rest]
    )


def polygon(points: list[Point]) -> Any:
    return Part.makePolygon([FreeCAD.Vector(*point) for point in [*points, points[0]]])


def coil(section: list[Point], pitch: float, turns: float, left_handed: bool) -> Any:
    """Winds a polygon in the XZ plane up the Z axis."""
    path = Part.makeLongHelix(pitch, pitch * turns, section[0][0], 0, left_handed)
    return Part.Wire(path.Edges).makePipeShell([polygon(section)], True, True)


MAKERS: dict[str, Callable[..., Any]] = {
    "brep": brep,
    "file": file,
    "moved": moved,
    "scaled": scaled,
    "crossings": crossings,
    "box": lambda size: Part.makeBox(*size),
    "stretched": stretched,
    "parts": parts,
    "coil": coil,
    "compound": lambda *all_of: Part.Compound([shape_of(one) for one in all_of]),
    "refined": lambda of: shape_of(of).removeSplitter(),
    "point": lambda at: Part.Vertex(*at),
    "face": lambda points: Part.Face(polygon(points)),
    "cylinder": lambda radius, height, at, axis: Part.makeCylinder(
        radius, height, FreeCAD.Vector(*at), FreeCAD.Vector(*axis)
    ),
    **{name: boolean(name) for name in ("cut", "fuse", "common")},
}


def shape_of(description: Description) -> Any:
    return MAKERS[description[0]](*description[1:])
