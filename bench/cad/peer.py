"""The same jobs in plain FreeCAD, each by its fastest ordinary route."""

import os
from typing import Any

import FreeCAD
import Part
from rounds import time_rounds

Vector = FreeCAD.Vector
THICKNESS = 5


def valid(shape: Any) -> Any:
    if not shape.isValid():
        raise ValueError("The shape is not valid.")
    return shape


def plate(given: dict[str, Any]) -> Any:
    tools = [
        Part.makeCylinder(diameter / 2, depth, Vector(x, y, THICKNESS - depth))
        for x, y, diameter, depth in given["holes"]
    ]
    return valid(Part.makeBox(*given["size"], THICKNESS).cut(tools))


def exported_plate(given: dict[str, Any]) -> Any:

    path = os.environ["BENCH_JOB"] + ".step"
    plate(given).exportStep(path)
    return Part.read(path)


def enclosure(length: float) -> Any:
    shape = Part.makeBox(length, 60, 30)
    shape = shape.makeFillet(
        6, [edge for edge in shape.Edges if edge.BoundBox.ZLength > 1]
    )
    shape = shape.makeFillet(
        3, [edge for edge in shape.Edges if edge.BoundBox.ZMax < 1e-3]
    )
    top = [face for face in shape.Faces if face.BoundBox.ZMin > 29.9]
    shape = shape.Solids[0].makeThickness(top, -2, 1e-6)
    places = [(x, y) for x in (10, length - 10) for y in (10, 50)]
    shape = shape.fuse([Part.makeCylinder(3.5, 20, Vector(x, y, 2)) for x, y in places])
    holes = [Part.makeCylinder(1.5, 10, Vector(x, y, 12)) for x, y in places]
    return valid(shape.cut(holes))


def gear(module: float) -> Any:
    from fcgear import fcgear, involute

    builder = fcgear.FCWireBuilder()
    involute.CreateExternalGear(builder, module, 40, 20, True)
    rim = Part.Wire([curve.toShape() for curve in builder.wire])
    bore = Part.Wire(Part.makeCircle(6))
    face = Part.makeFace([rim, bore], "Part::FaceMakerBullseye")
    return valid(face.extrude(Vector(0, 0, 10)))


def imported(given: dict[str, Any]) -> Any:
    x, y, z = given["at"]
    tool = Part.makeCylinder(
        given["diameter"] / 2, given["depth"], Vector(x, y, z), Vector(0, 0, -1)
    )
    return valid(Part.read(given["path"]).Solids[0].cut(tool))


# FreeCAD imports a script as a module, so a main guard would never fire.
time_rounds(
    plate,
    exported_plate,
    enclosure,
    gear,
    imported,
    volume_of=lambda shape: shape.Volume,
)
