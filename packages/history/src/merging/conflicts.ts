import { invalid, suggest } from "@datumkit/cad/engine";
import type { Resolution } from "../inputs.js";
import type { Clash, Settle } from "./fields.js";

/** A field that both branches changed, in different ways. A value of null is one that is not there. */
export interface Conflict {
  /** Names it in `resolutions`. */
  key: string;
  /** The design. */
  name: string;
  /** As in a diff, or `design` for the whole of it. */
  field: string;
  base: unknown;
  /** Its value on the branch that is merged into. */
  ours: unknown;
  /** Its value on the branch that is merged. */
  theirs: unknown;
}

/** Settles clashes as the caller has asked, and collects the others. */
export class Conflicts {
  readonly open: Conflict[] = [];
  readonly #resolutions: Map<string, Resolution>;
  readonly #met = new Set<string>();

  constructor(resolutions: Record<string, Resolution>) {
    this.#resolutions = new Map(Object.entries(resolutions));
  }

  settlerOf(name: string): Settle {
    return <Value>({ field, base, ours, theirs, isEitherOr }: Clash<Value>) => {
      const key = `${name}:${field}`;
      const resolution = this.#resolutions.get(key);
      this.#met.add(key);
      if (resolution === "theirs") return theirs;
      if (resolution === undefined) {
        const values = { base: base ?? null, ours: ours ?? null, theirs: theirs ?? null };
        this.open.push({ key, name, field, ...values });
      }
      if (typeof resolution !== "object") return ours;
      if (isEitherOr) throw invalid(`${key} takes no value.`, 'Choose "ours" or "theirs".');
      return (resolution.value ?? undefined) as Value | undefined;
    };
  }

  /** Throws if a resolution was for no conflict: it is misspelt, or the branches have moved on. */
  expectAllUsed(): void {
    const stray = [...this.#resolutions.keys()].find((key) => !this.#met.has(key));
    if (stray !== undefined)
      throw invalid(`There is no conflict "${stray}".`, suggest(stray, this.#met));
  }
}
