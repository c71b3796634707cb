"""The same jobs in plain FreeCAD, each by its fastest ordinary route.

BENCH_JOB names a JSON file with the job's kind and one input for each round. The seconds and the
volume of each round are written back to it.
"""

import json
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import FreeCAD
import Part

Vector = FreeCAD.Vector
THICKNESS = 5


def plate(given: dict[str, Any]) -> Any:
    tools = [
        Part.makeCylinder(diameter / 2, depth, Vector(x, y, THICKNESS - depth))
        for x, y, diameter, depth in given["holes"]
    ]
    return Part.makeBox(*given["size"], THICKNESS).cut(tools)


def exported_plate(given: dict[str, Any]) -> Any:
    shape = plate(given)
    if not shape.isValid():
        raise ValueError("The plate is not valid.")
    path = os.environ["BENCH_JOB"] + ".step"
    shape.exportStep(path)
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
    return shape.cut([Part.makeCylinder(1.5, 10, Vector(x, y, 12)) for x, y in places])


def gear(module: float) -> Any:
    from fcgear import fcgear, involute

    builder = fcgear.FCWireBuilder()
    involute.CreateExternalGear(builder, module, 40, 20, True)
    rim = Part.Wire([curve.toShape() for curve in builder.wire])
    bore = Part.Wire(Part.makeCircle(6))
    return Part.makeFace([rim, bore], "Part::FaceMakerBullseye").extrude(
        Vector(0, 0, 10)
    )


def imported(given: dict[str, Any]) -> Any:
    x, y, z = given["at"]
    tool = Part.makeCylinder(
        given["diameter"] / 2, given["depth"], Vector(x, y, z), Vector(0, 0, -1)
    )
    return Part.read(given["path"]).Solids[0].cut(tool)


JOBS: dict[str, Callable[[Any], Any]] = {
    "plate": plate,
    "exported_plate": exported_plate,
    "enclosure": enclosure,
    "gear": gear,
    "imported": imported,
}


def main() -> None:
    path = Path(os.environ["BENCH_JOB"])
    job = json.loads(path.read_text())
    rounds = []
    for given in job["inputs"]:
        start = time.perf_counter()
        shape = JOBS[job["kind"]](given)
        is_valid = job["kind"] == "exported_plate" or shape.isValid()
        seconds = time.perf_counter() - start
        rounds.append({"seconds": seconds, "volume": shape.Volume if is_valid else 0})
    path.write_text(json.dumps(rounds))


# FreeCAD imports a script as a module, so a main guard would never fire.
main()
