import { BodyTopology, invalid, toWorld, unionOf, type Vec3 } from "@datumkit/cad/engine";
import { describeEdge, describeFace, selectorOfEdge, selectorOfFace } from "@datumkit/cad/toolkit";
import { DatumkitError, sleep } from "@datumkit/core";
import { Census } from "../body/census.js";
import { explore } from "../brep/read.js";
import type { Found, OpenDocument, Target, Work } from "../documents/open-document.js";
import type { LiveDesk } from "./live-desk.js";
import type { Selected } from "./protocol.js";

/** What the user can be asked to pick. */
export const PICKS = ["any", "face", "edge", "vertex", "object"] as const;
/** The GUI's standard views. */
export const ORIENTATIONS = {
  isometric: "viewIsometric",
  front: "viewFront",
  back: "viewRear",
  top: "viewTop",
  bottom: "viewBottom",
  left: "viewLeft",
  right: "viewRight",
};

const MOST_SHOWN = 50;
const POLL_MS = 150;

async function vertexOf(
  { bench }: OpenDocument,
  object: string,
  number: number,
): Promise<Vec3 | undefined> {
  const points = explore((await bench.formOf(object)).root, "Ve").map(({ node, place }) =>
    toWorld(place, node.point as Vec3),
  );
  return [...new Map(points.map((point) => [String(point), point])).values()][number];
}

/** A selected thing, with a selector where it is a face or edge of a finished solid. */
async function entryOf(document: OpenDocument, { object, part }: Selected) {
  const [, kind, digits] = /(Face|Edge|Vertex)(\d+)$/.exec(part) ?? [];
  const entry = { object: document.get(object)?.label, kind: kind?.toLowerCase() ?? "object" };
  const number = Number(digits) - 1;
  if (kind === "Vertex") return { ...entry, point: await vertexOf(document, object, number) };
  const [name, item] =
    [...document.finals].find(([, one]) => one.name === object || one.tip === object) ?? [];
  if (!kind || !name || !item) return { ...entry, body: name };
  const body = await document.tracedBodyOf(item);
  const topology = new BodyTopology([[name, body]]);
  const face =
    kind === "Face"
      ? topology.faces.findIndex((_, at) => body.shape.faces.get(topology.face(at)) === number)
      : -1;
  const edge =
    kind === "Edge"
      ? topology.edges.findIndex((_, at) => body.shape.edges.get(topology.edge(at)) === number)
      : -1;
  const [faceView, edgeView] = [topology.faces[face], topology.edges[edge]];
  if (faceView)
    return {
      ...entry,
      body: name,
      face: describeFace(faceView),
      area: faceView.area,
      selector: await selectorOfFace(topology, face),
    };
  return {
    ...entry,
    body: name,
    ...(edgeView && {
      edge: describeEdge(edgeView),
      length: edgeView.length,
      selector: await selectorOfEdge(topology, edge),
    }),
  };
}

const isOfKind =
  (kind: string) =>
  ({ part }: Selected) =>
    kind === "any" ||
    (kind === "object" ? part === "" : new RegExp(`${kind}\\d+$`, "i").test(part));

/** What is selected in a document now. */
export function selectionIn(
  desk: LiveDesk,
  target: Target,
  work: Work,
  kind = "any",
): Promise<Found> {
  return desk.on(target, work, async (document, ask, { name }) => {
    await document.survey();
    const all = (await ask("selection", { document: name })).filter(isOfKind(kind));
    const selection = [];
    for (const one of all.slice(0, MOST_SHOWN)) selection.push(await entryOf(document, one));
    return { selection, total: all.length };
  });
}

/** What the user is asked to pick. */
export interface Pick {
  prompt: string;
  kind?: (typeof PICKS)[number];
  /** Ends it once so many are picked. Otherwise the user confirms. */
  count?: number;
  waitMs?: number;
}

/** Asks the user to pick geometry, and waits. The GUI is theirs meanwhile. */
export async function pickIn(
  desk: LiveDesk,
  target: Target,
  { prompt, kind = "any", count = Infinity, waitMs = 120_000 }: Pick,
  work: Work,
): Promise<Found> {
  const end = Date.now() + waitMs;
  await desk.on(target, work, (_document, ask) => ask("prompt", { text: prompt }));
  try {
    for (;;) {
      const reply = await desk.on(target, work, async (_document, ask, { name }) =>
        (await ask("selection", { document: name })).filter(isOfKind(kind)).length >= count
          ? "done"
          : ask("reply", {}),
      );
      if (reply === "done") return await selectionIn(desk, target, work, kind);
      if (reply === "cancelled")
        return { outcome: "cancelled", code: "declined", message: "The user picked nothing." };
      if (Date.now() > end)
        throw new DatumkitError("deadline", `The user did not pick within ${waitMs / 1000} s.`, {
          hint: "Ask in words instead.",
        });
      await sleep(POLL_MS, work.signal);
    }
  } finally {
    await desk.visit({}, (ask) => ask("prompt", { text: null })).catch(() => {});
  }
}

/** How the GUI's view is set, and whether a picture is taken of it. */
export interface Screen {
  orientation?: keyof typeof ORIENTATIONS;
  projection?: "orthographic" | "perspective";
  /** `all`, or an object's label. */
  zoom?: string;
  /** In pixels. */
  capture?: [number, number];
  background?: "current" | "white" | "black" | "transparent";
}

const capitalised = (word: string) => word.replace(/^./, (first) => first.toUpperCase());

async function boxOf(document: OpenDocument, zoom: string): Promise<number[]> {
  await document.survey();
  const items = zoom === "all" ? [...document.finals.values()] : [document.find(zoom)];
  const boxes = [];
  for (const { name } of items.filter(({ stamp }) => stamp)) {
    const { faces, edges } = new Census((await document.bench.formOf(name)).root);
    boxes.push(...[...faces.numbers.keys(), ...edges.numbers.keys()].map(({ bounds }) => bounds));
  }
  if (boxes.length === 0)
    throw invalid("There is no shape to zoom to.", "Name an object that has one.");
  const { min, max } = unionOf(boxes);
  return [...min, ...max];
}

/** Sets the view that the user sees, and takes its picture if asked. */
export function showIn(
  desk: LiveDesk,
  target: Target,
  { orientation, projection, zoom, capture, background = "current" }: Screen,
  work: Work,
): Promise<Found> {
  return desk.on(target, work, async (document, ask, { name }) => {
    const box = zoom === undefined ? null : await boxOf(document, zoom);
    await ask("aim", {
      document: name,
      method: orientation ? ORIENTATIONS[orientation] : null,
      camera: projection ? capitalised(projection) : null,
      box,
    });
    if (!capture) return {};
    const data = await ask("capture", {
      document: name,
      size: capture,
      background: capitalised(background),
    });
    return { attachments: [{ type: "image", mediaType: "image/png", data }] };
  });
}
