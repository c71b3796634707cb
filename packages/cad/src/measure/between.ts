import type { WorkOptions } from "@datumkit/core";
import type { Built } from "../build.js";
import { fields, identifier } from "../design/fields.js";
import { direction, point, type Values } from "../design/quantities.js";
import { invalid, unknownName } from "../diagnostic.js";
import type { Gap, Target } from "../engine/engine.js";
import type { Edge, Face, Topology } from "../engine/topology.js";
import { angleOf, degrees, dot, isParallel, type Vec3 } from "../geometry/vector.js";
import { expectOne } from "../operations/operation.js";
import { edgeSelector, faceSelector } from "../selectors/schema.js";
import { indicesIn, selectEdges, selectFaces } from "../selectors/select.js";

/** Something to measure from or to. With `face` or `edge`, `body` says where to look. */
export const selection = fields({
  face: faceSelector.optional(),
  edge: edgeSelector.optional(),
  body: identifier.optional(),
  point: point.optional(),
  direction: direction.optional().describe("For an angle."),
}).meta({ id: "selection", description: "One of face, edge, body, point or direction." });

type Selection = Values<typeof selection>;
type Subject = Pick<Built, "plan" | "part">;

/** What a selection stands for in a build. */
export async function targetOf(
  { plan, part }: Subject,
  given: Selection,
  work: WorkOptions,
): Promise<Target> {
  const { face, edge, body, point, direction } = given;
  expectOne({ face, edge, point, direction, body: face || edge ? undefined : body });
  const names = part.bodies.map(({ name }) => name);
  if (body && !names.includes(body)) throw unknownName("body", body, names);
  if (point) return { point };
  if (direction) throw invalid("A direction has no distance.", "Give a face, edge, body or point.");
  if (!face && !edge) return { body: body as string };
  const topology = await part.topology(work);
  const inBody = (all: readonly { body: string }[]) =>
    indicesIn(all, body ? [{ name: body }] : part.bodies);
  return face
    ? { faces: await selectFaces(topology, [plan.bind(face)], inBody(topology.faces)) }
    : { edges: await selectEdges(topology, [plan.bind(edge ?? {})], inBody(topology.edges)) };
}

/** The shortest way between two selections, on the true surfaces. */
export async function distanceBetween(
  subject: Subject,
  [from, to]: [Selection, Selection],
  work: WorkOptions,
): Promise<Gap> {
  return subject.part.distance(
    await targetOf(subject, from, work),
    await targetOf(subject, to, work),
    work,
  );
}

/** A plane's outward normal, or the direction of a line or axis. */
interface Heading {
  isPlane: boolean;
  vector?: Vec3;
}

function headingsOf(topology: Topology, target: Target): Heading[] {
  if ("edges" in target) {
    return target.edges.map((at) => ({
      isPlane: false,
      vector: (topology.edges[at] as Edge).curve.direction,
    }));
  }
  return ("faces" in target ? target.faces : []).map((at) => {
    const { type, normal, axis } = (topology.faces[at] as Face).surface;
    return { isPlane: type === "plane", vector: type === "plane" ? normal : axis?.direction };
  });
}

async function headingOf(
  subject: Subject,
  given: Selection,
  work: WorkOptions,
): Promise<Required<Heading>> {
  if (given.direction) return { isPlane: false, vector: given.direction };
  const all = headingsOf(await subject.part.topology(work), await targetOf(subject, given, work));
  const { isPlane, vector } = all[0] ?? {};
  const agrees = (other: Heading) =>
    vector &&
    other.vector &&
    other.isPlane === isPlane &&
    isParallel(vector, other.vector) &&
    (!isPlane || dot(vector, other.vector) > 0);
  if (vector && all.every(agrees)) return { isPlane: Boolean(isPlane), vector };
  throw invalid(
    "An angle needs selections that each have one direction.",
    "Select a flat face, a cylinder, a straight edge or a circle, or give a direction.",
  );
}

/** In degrees: between two flat faces' outward normals (0 to 180), and otherwise the acute angle. */
export async function angleBetween(
  subject: Subject,
  [from, to]: [Selection, Selection],
  work: WorkOptions,
): Promise<number> {
  const [first, second] = [
    await headingOf(subject, from, work),
    await headingOf(subject, to, work),
  ];
  const angle = degrees(angleOf(first.vector, second.vector));
  if (first.isPlane && second.isPlane) return angle;
  const acute = Math.min(angle, 180 - angle);
  return first.isPlane === second.isPlane ? acute : 90 - acute;
}
