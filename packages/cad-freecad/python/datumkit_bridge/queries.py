"""Questions about shapes. None of them touches a document of the user's."""

import array
import base64
import math
from collections.abc import Iterable
from typing import Any

import FreeCAD
import Part

from .documents import Json
from .shapes import Description, scratch_file, shape_of


def text_of(shape: Any) -> str:
    return str(Part.Compound([] if shape.isNull() else [shape]).exportBrepToString())


def make(shape: Description) -> str:
    return text_of(shape_of(shape))


def check(shape: Description, solids: list[int], faces: list[list[Any]]) -> Json:
    """Whether solids and faces are valid. A face may be given with sets of its wires to try."""
    whole = shape_of(shape)
    all_solids, all_faces = whole.Solids, whole.Faces

    def is_valid(index: int, batches: list[list[int]] | None) -> bool:
        face = all_faces[index]
        if batches is None:
            return bool(face.isValid())
        wires = face.Wires
        others = (
            [one for at, one in enumerate(wires) if at not in batch]
            for batch in batches
        )
        return all(face.removeShape(unwanted).isValid() for unwanted in others)

    return {
        "solids": [all_solids[index].isValid() for index in solids],
        "faces": [is_valid(*face) for face in faces],
    }


def distance(first: Description, second: Description) -> Json:
    gap, pairs, _ = shape_of(first).distToShape(shape_of(second))
    return {"distance": gap, "from": list(pairs[0][0]), "to": list(pairs[0][1])}


def packed(code: str, rows: Iterable[Iterable[Any]]) -> str:
    return base64.b64encode(
        array.array(code, [x for row in rows for x in row]).tobytes()
    ).decode()


def mesh_of(shape: Any, tolerance: float, angle: float) -> Json:
    import MeshPart

    made = MeshPart.meshFromShape(
        Shape=shape,
        LinearDeflection=tolerance,
        AngularDeflection=math.radians(angle),
        Relative=False,
        Segments=True,
    )
    points, triangles = made.Topology
    return {
        "positions": packed("f", points),
        "triangles": packed("I", triangles),
        "faces": [made.getSegment(index) for index in range(made.countSegments())],
    }


def mesh(shape: Description, tolerance: float, angle: float) -> Json:
    return mesh_of(shape_of(shape), tolerance, angle)


def mesh_faces(shape: Description, faces: list[list[Any]], angle: float) -> list[Json]:
    found = shape_of(shape).Faces
    return [mesh_of(found[index], tolerance, angle) for index, tolerance in faces]


def project(shape: Description) -> list[str]:
    """The ten kinds of visible and hidden line, seen from +Z."""
    import TechDraw

    return [
        text_of(one)
        for one in TechDraw.projectEx(shape_of(shape), FreeCAD.Vector(0, 0, 1))
    ]


def write_step(bodies: list[Json], settings: dict[str, Any]) -> str:
    import Import

    document = FreeCAD.newDocument("export")
    try:
        items = []
        for body in bodies:
            item = document.addObject("Part::Feature", "Part")
            item.Shape, item.Label = shape_of(body["shape"]), body["name"]
            items.append((item, [tuple(body["color"])]) if "color" in body else item)
        with scratch_file("step") as path:
            configure(settings)
            Import.export(items, str(path))
            return base64.b64encode(path.read_bytes()).decode()
    finally:
        FreeCAD.closeDocument(document.Name)


def write_iges(shape: Description, settings: dict[str, Any]) -> str:
    with scratch_file("igs") as path:
        configure(settings)
        shape_of(shape).exportIges(str(path))
        return base64.b64encode(path.read_bytes()).decode()


def configure(settings: dict[str, Any]) -> None:
    for key, value in settings.items():
        Part.setStaticValue(key, value)


HANDLERS = [make, check, distance, mesh, mesh_faces, project, write_step, write_iges]
