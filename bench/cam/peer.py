"""Makes and posts the benchmark's job with FreeCAD's CAM, and times each round."""

import json
import os
import time
from typing import Any

import FreeCAD
import Part

Plate = dict[str, Any]


def model(plate: Plate) -> Any:
    length, width, height = plate["size"]
    tools = [
        Part.makeCylinder(2.5, height, FreeCAD.Vector(x, y, 0))
        for x, y in plate["holes"]
    ]
    for x, y in plate["pockets"]:
        box = Part.makeBox(60, 30, 6, FreeCAD.Vector(x, y, height - 6))
        upright = [edge for edge in box.Edges if edge.BoundBox.ZLength > 1]
        tools.append(box.makeFillet(5, upright))
    document = FreeCAD.newDocument()
    body = document.addObject("Part::Feature", "Plate")
    body.Shape = Part.makeBox(length, width, height).cut(tools)
    document.recompute()
    return body


def plan(body: Any) -> Any:
    # Loading CAM counts toward the first round, as ours does.
    from Path.Main import Job
    from Path.Op import Drilling, PocketShape, Profile

    job = Job.Create("Job", [body])
    controller = job.Tools.Group[0]
    controller.HorizFeed = "1000 mm/min"
    controller.VertFeed = "300 mm/min"
    controller.SpindleSpeed = 10000
    clone = job.Model.Group[0]
    floor = clone.Shape.BoundBox.ZMax - 6
    floors = [
        f"Face{index + 1}"
        for index, face in enumerate(clone.Shape.Faces)
        if face.BoundBox.ZLength < 1e-6 and abs(face.BoundBox.ZMin - floor) < 1e-6
    ]
    pocket = PocketShape.Create("Pocket", parentJob=job)
    pocket.Base = [(clone, floors)]
    pocket.StepOver = 50
    Drilling.Create("Drilling", parentJob=job)
    for operation in (pocket, Profile.Create("Profile", parentJob=job)):
        operation.setExpression("StepDown", None)
        operation.StepDown = 2
    return job


def post(job: Any) -> str:
    from Path.Post.Processor import PostProcessorFactory

    job.Document.recompute()
    job.PostProcessorArgs = "--no-show-editor"
    sections = PostProcessorFactory.get_post_processor(job, "linuxcnc").export()
    return "".join(text for _, text in sections)


def timed_round(plate: Plate) -> dict[str, float]:
    body = model(plate)
    start = time.perf_counter()
    job = plan(body)
    text = post(job)
    made = time.perf_counter()
    if plate["regenerates"]:
        for operation in job.Operations.Group:
            operation.touch()
        text = post(job)
    again = time.perf_counter()
    if text.count("G81") != len(plate["holes"]):
        raise RuntimeError("The program does not drill every hole.")
    return {"whole": made - start, "again": again - made, "lines": text.count("\n")}


with open(os.environ["BENCH_JOB"], encoding="utf8") as source:
    rounds = [timed_round(plate) for plate in json.load(source)["inputs"]]
with open(os.environ["BENCH_JOB"], "w", encoding="utf8") as target:
    json.dump(rounds, target)
