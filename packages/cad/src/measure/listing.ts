import type { Plan } from "../design/plan.js";
import { parseValues } from "../design/quantities.js";
import type { Edge, Face, Topology } from "../engine/topology.js";
import { describeEdge, describeFace } from "../selectors/describe.js";
import { edgeSelector, faceSelector } from "../selectors/schema.js";
import { matchEdges, matchFaces } from "../selectors/select.js";
import { selectorOfEdge, selectorOfFace } from "../selectors/suggest.js";

import { round } from "../wording.js";

/** Things that can be searched and paged, where only the shown ones are worked out in full. */
export type Listing = { text: string; item(): unknown }[];

/** A listing of plain data. */
export function listingOf(items: readonly unknown[]): Listing {
  return items.map((item) => ({ text: JSON.stringify(item), item: () => item }));
}

/** The faces that a selector matches, largest first, each with a selector of its own. */
export async function listFaces(
  plan: Plan,
  topology: Topology,
  where: unknown = {},
): Promise<Listing> {
  const selector = plan.bind(parseValues(faceSelector, where, plan.lookup, ["where"]));
  const areaOf = (index: number) => round((topology.faces[index] as Face).area);
  return (await matchFaces(topology, selector)).indices
    .sort((a, b) => areaOf(b) - areaOf(a))
    .map((index) => {
      const face = topology.faces[index] as Face;
      const { body, area, bounds } = face;
      const text = describeFace(face);
      return {
        text: `${body} ${text}`,
        item: async () => ({
          label: `F${index + 1}`,
          face: text,
          body,
          area,
          bounds,
          selector: await selectorOfFace(topology, index, plan.bind),
        }),
      };
    });
}

/** The edges that a selector matches, each with a selector of its own. */
export async function listEdges(
  plan: Plan,
  topology: Topology,
  where: unknown = {},
): Promise<Listing> {
  const selector = plan.bind(parseValues(edgeSelector, where, plan.lookup, ["where"]));
  return (await matchEdges(topology, selector)).indices.map((index) => {
    const edge = topology.edges[index] as Edge;
    const { body, length } = edge;
    const text = describeEdge(edge);
    return {
      text: `${body} ${text}`,
      item: async () => ({
        edge: text,
        body,
        length,
        selector: await selectorOfEdge(topology, index, plan.bind),
      }),
    };
  });
}

/** One page of the entries that hold every word of `search`. */
export async function pageOf(listing: Listing, { search = "", offset = 0, limit = 20 }) {
  const words = search.toLowerCase().split(/\s+/);
  const found = listing.filter(({ text }) =>
    words.every((word) => text.toLowerCase().includes(word)),
  );
  const items = [];
  for (const entry of found.slice(offset, offset + limit)) items.push(await entry.item());
  const next = offset + limit;
  return { total: found.length, items, ...(next < found.length && { nextOffset: next }) };
}
