import { invalid } from "../diagnostic.js";
import type { BodyStyle } from "../engine/mesh.js";
import type { Written } from "../expressions/parameters.js";
import { suggest } from "../wording.js";

/** What a design says about one of its bodies. */
export interface BodyPlan extends BodyStyle {
  material?: string;
  /** In g/cm³. */
  density?: number;
  /** The design that it is a placed copy of, until a feature changes its shape. */
  item?: { design: string; body: string; parameters: Record<string, Written> };
}

/** The bodies that exist at one point of a design. */
export class Bodies {
  readonly #byName = new Map<string, BodyPlan>();

  get all(): BodyPlan[] {
    return [...this.#byName.values()];
  }

  has(name: string): boolean {
    return this.#byName.has(name);
  }

  get(name: string): BodyPlan {
    const body = this.#byName.get(name);
    if (body) return body;
    const hint =
      this.#byName.size > 0
        ? suggest(name, this.#byName.keys())
        : "Start with a feature that adds material, such as a box.";
    throw invalid(`There is no body "${name}" at this point.`, hint);
  }

  create(name: string, details: Partial<BodyPlan> = {}): void {
    if (this.has(name)) throw invalid(`There is already a body "${name}".`, "Use another name.");
    this.#byName.set(name, { ...details, name });
  }

  remove(name: string): void {
    this.#byName.delete(name);
  }
}
