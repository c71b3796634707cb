import type { Vec3 } from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import type { Document } from "../database/binary.js";
import type { Placement } from "../database/graph.js";
import type { Workshop } from "../programs/workshop.js";
import { expectDone, type Transport } from "../transport/transport.js";
import { MAGNIFIED, probeOfPlaced } from "./probe.js";
import type { Boxed } from "./sampling.js";

/** BRL-CAD's own bounds, which ignore subtraction. An object that is empty or endless has none. */
export async function boxesOf(
  workshop: Workshop,
  document: Document,
  bodies: ReadonlyMap<string, Placement>,
  work: WorkOptions,
): Promise<Boxed[]> {
  const probe = probeOfPlaced(document, bodies);
  const job = async (mged: Transport) => {
    const boxes: Boxed[] = [];
    for (const [name, region] of probe.regions) {
      const reply = await mged.send(["bb", "-q", "-e", region], work);
      const text = reply.outcome === "uncertain" ? expectDone(reply) : reply.text;
      const [min, max] = [...text.matchAll(/\{(.*?)\}/g)].map(
        ([, corner = ""]) => corner.split(" ").map((part) => Number(part) / MAGNIFIED) as Vec3,
      );
      const lengths = max?.map((part, axis) => part - (min?.[axis] as number));
      if (min && max && lengths?.every((length) => length > 0 && length < 1e15))
        boxes.push({ name, bounds: { min, max } });
    }
    return boxes;
  };
  return (await workshop.withCopy(probe.bytes, job, work)).value;
}
