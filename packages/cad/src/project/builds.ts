import { DatumkitError, type WorkOptions } from "@datumkit/core";
import { type Built, buildPlan } from "../build.js";
import { checkUnchanged } from "../compare/unchanged.js";
import { planDesign } from "../design/plan.js";
import { Fault } from "../diagnostic.js";
import type { Engine } from "../engine/engine.js";
import { PinnedSources } from "./pinned-sources.js";
import type { Revision } from "./revision.js";
import type { Storage } from "./storage.js";

const KEPT = 4;

// The time tells apart two revisions of one number, should someone restore the folder from a backup.
const keyOf = ({ design, revision, time }: Revision) => `${revision} ${time} ${design.name}`;

/** The checked builds of revisions. A revision never changes, so the last few are kept. */
export class Builds {
  readonly #kept = new Map<string, Built>();

  constructor(
    private readonly storage: Storage,
    private readonly engine: Engine,
  ) {}

  /** Keeps a revision's build, and gives it with what was found when the revision was made. */
  keep(head: Revision, built: Built): Built {
    const { verdict, diagnostics } = head.unchanged;
    const whole = {
      ...built,
      verdicts: { ...built.verdicts, unchanged: verdict },
      diagnostics: [...built.diagnostics, ...diagnostics],
    };
    this.#kept.set(keyOf(head), whole);
    for (const key of [...this.#kept.keys()].slice(0, -KEPT)) this.#kept.delete(key);
    return whole;
  }

  async of(head: Revision, work: WorkOptions): Promise<Built> {
    const known = this.#kept.get(keyOf(head));
    if (known) return known;
    const plan = await planDesign(head.design, {
      sources: new PinnedSources(this.storage, head.sources).read,
    });
    const built = await buildPlan(
      plan,
      this.engine,
      work,
      (index) => head.requirements[index]?.owner === "user",
    );
    if (!built.part) throw new Fault(built.diagnostics);
    return this.keep(head, built);
  }

  /** Whether a new build differs from a revision only where it was edited. */
  async unchangedSince(
    head: Revision | undefined,
    built: Built,
    work: WorkOptions,
  ): Promise<Revision["unchanged"]> {
    try {
      if (head) return await checkUnchanged(await this.of(head, work), built, work);
    } catch (error) {
      // A revision that no longer builds must not stand in the way of the edit that mends it.
      const isEngines =
        error instanceof DatumkitError && ["engine", "deadline"].includes(error.code);
      if (work.signal?.aborted || !(isEngines || error instanceof Fault)) throw error;
    }
    return { verdict: "unverified", diagnostics: [] };
  }
}
