import { type Engine, invalid, suggest } from "@datumkit/cad/engine";
import type { ToolResult, WorkOptions } from "@datumkit/core";
import { type Body, formOf } from "../body/body.js";
import { descend } from "../body/lineage.js";
import { checked } from "../body/soundness.js";
import type { Facts } from "../bridge/protocol.js";
import type { Bench } from "../tree/bench.js";
import { bodyNamesOf, byName, finalsOf } from "./finals.js";

/** A document that a FreeCAD has open, with what has been measured of it. */
export class OpenDocument {
  #facts: readonly Facts[] = [];
  #byName = new Map<string, Facts>();
  readonly #measured = new Map<string, { stamp?: number; place?: string; body: Body }>();
  readonly #volumes = new Map<number | undefined, number>();
  readonly #traced = new Map<string, { key: string; body: Body }>();

  constructor(
    public bench: Bench,
    /** What results call it. */
    readonly name: string,
    /** Builds what a check needs besides the document. */
    readonly engine: Engine,
  ) {}

  get facts(): readonly Facts[] {
    return this.#facts;
  }

  set facts(facts: readonly Facts[]) {
    [this.#facts, this.#byName] = [facts, byName(facts)];
  }

  async survey(): Promise<void> {
    this.facts = await this.bench.tell("survey", {});
  }

  get(name: string | null | undefined): Facts | undefined {
    return this.#byName.get(name ?? "");
  }

  /** The object with that label, or else that internal name. */
  find(given: string): Facts {
    const [labelled, other] = this.#facts.filter(({ label }) => label === given);
    const found = (other ? undefined : labelled) ?? this.get(given);
    if (found) return found;
    if (labelled && other)
      throw invalid(
        `Several objects are labelled "${given}".`,
        `Use a name, such as ${labelled.name} or ${other.name}.`,
      );
    throw invalid(
      `${this.name} has no object "${given}".`,
      suggest(
        given,
        this.#facts.filter(isOwn).map(({ label }) => label),
      ),
    );
  }

  /** Its finished solids, by what they are called as bodies. */
  get finals(): Map<string, Facts> {
    return bodyNamesOf(finalsOf(this.#facts));
  }

  /** Its links that show solids of its own. */
  get links(): Facts[] {
    const hasSolids = (item?: Facts): boolean =>
      Boolean(item?.solids) ||
      this.#facts.some((other) => item && other.parent === item.name && hasSolids(other));
    return this.#facts.filter(
      ({ linksTo, visible }) => linksTo && visible && hasSolids(this.get(linksTo)),
    );
  }

  /** Its solids as they are put together: each link, and each final unless it is hidden behind a link. */
  get shown(): Map<string, Facts> {
    const { links } = this;
    const linked = new Set(links.map(({ linksTo }) => linksTo));
    const isLinked = (item?: Facts): boolean =>
      item !== undefined && (linked.has(item.name) || isLinked(this.get(item.parent)));
    const isSeen = (item?: Facts): boolean =>
      !item ||
      (item.visible &&
        item.usedBy.every(
          (name) => !/Group|Part$/.test(this.get(name)?.type ?? "") || isSeen(this.get(name)),
        ));
    return bodyNamesOf([
      ...finalsOf(this.#facts).filter((item) => !isLinked(item) || isSeen(item)),
      ...links,
    ]);
  }

  /** The first of an object and its features that cannot be recomputed. */
  brokenIn(item: Facts): Facts | undefined {
    return [item, ...(item.members ?? []).map((name) => this.get(name))].find(
      (one) => one?.problem,
    );
  }

  /** A PartDesign body's solid features, up to its tip unless `all` are wanted. */
  layersOf({ members = [], tip }: Facts, all = false): Facts[] {
    const layers = members
      .flatMap((name) => this.get(name) ?? [])
      .filter(({ isFeature }) => isFeature);
    return all ? layers : layers.slice(0, layers.findIndex(({ name }) => name === tip) + 1);
  }

  /** Takes a body as what an object's shape is about to be, so that less has to be measured again. */
  expect(object: string, body: Body): void {
    this.#measured.set(object, { body });
  }

  /** An object's solids. Faces that are new since it was last measured are said to be from the object itself. */
  async bodyOf({ name, label, stamp, placement }: Facts): Promise<Body> {
    const [known, place] = [this.#measured.get(name), JSON.stringify(placement)];
    if (known && stamp && known.stamp === stamp && known.place === place) return known.body;
    const found = descend(await this.bench.formOf(name), {
      before: known?.body,
      origin: { feature: label },
    });
    const body = (await checked(this.bench.ask, found)).withPieces({
      assumed: found.solids.length,
      raisedBy: [],
    });
    this.#measured.set(name, { stamp, place, body });
    if (stamp) this.#volumes.set(stamp, body.volume);
    return body;
  }

  /** An object's solids as they were before the present change. */
  async earlierBodyOf({ name }: Facts): Promise<Body | undefined> {
    const text = await this.bench.tell("earlier_brep", { name });
    return text ? descend(formOf(text), { origin: { feature: name } }) : undefined;
  }

  /** Their volume. */
  async earlierVolumeOf(item: Facts): Promise<number> {
    return this.#volumes.get(item.stamp) ?? (await this.earlierBodyOf(item))?.volume ?? 0;
  }

  /** An object's solids, with each face traced to the feature that made it. That reads every feature's shape. */
  async tracedBodyOf(item: Facts): Promise<Body> {
    const layers = this.layersOf(item).filter(({ solids }) => solids);
    const key = JSON.stringify([item, layers.map(({ label }) => label)]);
    const known = this.#traced.get(item.name);
    if (item.stamp && known?.key === key) return known.body;
    let before: Body | undefined;
    for (const { name, label, type } of [...layers, item]) {
      const feature = type === "PartDesign::FeatureBase" ? item.label : label;
      before = descend(await this.bench.formOf(name), { before, origin: { feature } });
    }
    const body = await checked(
      this.bench.ask,
      (before as Body).withPieces({ assumed: before?.solids.length }),
    );
    this.#traced.set(item.name, { key, body });
    return body;
  }
}

/** Whether an object is more than a part of a body's origin. */
export const isOwn = ({ type }: Facts) =>
  !/^App::(Origin|Line|Plane|Point|LocalCoordinateSystem)$/.test(type);

/** Which document a call is about. */
export interface Target {
  /** An FCStd file in the project, or `gui:` and a document's name in a running FreeCAD. */
  path: string;
  /** Gives a conflict unless the file's edits are at this revision. */
  expectedRevision?: number;
}

/** How one piece of work is run. */
export interface Work extends WorkOptions {
  /** Replaces the usual deadline. */
  timeoutMs?: number;
}

/** What a job on a document gives. */
export type Found = Partial<ToolResult>;

/** Where documents are kept open. */
export interface Desk {
  read(target: Target, work: Work, job: (document: OpenDocument) => Promise<Found>): Promise<Found>;
  /** Keeps all that the job does, or nothing. It is given the objects as they were. */
  change(
    target: Target,
    change: { title: string; namesEdges?: boolean },
    work: Work,
    job: (document: OpenDocument, before: readonly Facts[]) => Promise<Found>,
  ): Promise<Found>;
  undo(target: Target, steps: number, work: Work): Promise<Found>;
}
