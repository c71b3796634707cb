import type { Control } from "./control.js";
import type { Key } from "./expression.js";
import { malformed, unsupported } from "./issue.js";

/** Numbers up to this one are a subroutine's own. */
const LAST_LOCAL = 30;
const FIRST_OF_CONTROL = 5061;

const position = (axis: 0 | 1 | 2) => (control: Control) =>
  control.position[axis] / control.modes.unit;

const READ_ONLY = new Map<Key, (control: Control) => number | undefined>([
  [5220, ({ offsets }) => offsets.index + 1],
  [5400, ({ conditions }) => conditions.tool],
  [
    5410,
    ({ options, conditions: { tool }, modes }) => {
      const diameter = tool === 0 ? 0 : options.diameters?.[tool];
      if (diameter === undefined)
        throw unsupported("#5410", `the unknown diameter of tool ${tool}`);
      return diameter / modes.unit;
    },
  ],
  [5420, position(0)],
  [5421, position(1)],
  [5422, position(2)],
  ["_X", position(0)],
  ["_Y", position(1)],
  ["_Z", position(2)],
  ["_METRIC", ({ modes }) => Number(modes.unit === 1)],
  ["_IMPERIAL", ({ modes }) => Number(modes.unit !== 1)],
  ["_ABSOLUTE", ({ modes }) => Number(!modes.isIncremental)],
  ["_INCREMENTAL", ({ modes }) => Number(modes.isIncremental)],
  ["_FEED", ({ modes }) => modes.feed / modes.unit],
  ["_RPM", ({ modes }) => modes.speed],
  ["_SPINDLE_ON", ({ modes }) => Number(modes.spin !== 0)],
  ["_CURRENT_TOOL", ({ conditions }) => conditions.tool],
  ["_SELECTED_TOOL", ({ selectedTool }) => selectedTool ?? -1],
]);

/** A program's numbered and named parameters. */
export class Parameters {
  readonly #global = new Map<Key, number>([
    ["_VALUE", 0],
    ["_VALUE_RETURNED", 0],
  ]);
  /** Those of the subroutine that is running. */
  local = new Map<Key, number>();

  constructor(private readonly control: Control) {}

  #scopeOf(key: Key): Map<Key, number> {
    if (typeof key === "string") {
      if (/^_(HAL|INI)\[/.test(key)) throw unsupported(`#<${key}>`, "a value from the machine");
      return key.startsWith("_") ? this.#global : this.local;
    }
    if (key >= FIRST_OF_CONTROL) throw unsupported(`#${key}`, "a value that the machine keeps");
    return key <= LAST_LOCAL ? this.local : this.#global;
  }

  readonly read = (key: Key): number | undefined =>
    READ_ONLY.get(key)?.(this.control) ??
    this.#scopeOf(key).get(key) ??
    (typeof key === "number" ? 0 : undefined);

  write(key: Key, value: number): void {
    if (READ_ONLY.has(key)) throw malformed(`The parameter ${key} can only be read.`);
    this.#scopeOf(key).set(key, value);
  }
}
