import type { Facts } from "../bridge/protocol.js";

/** These take the place of what they are made from. Others, such as a mirror image, do so only if that is hidden. */
const CONSUMING =
  /^(PartDesign::Body|Part::(Cut|Fuse|Common|MultiFuse|MultiCommon|Fillet|Chamfer|Compound2?|Thickness|Refine))$/;

/** The body that an object is in, however deep. */
function bodyAround(all: ReadonlyMap<string, Facts>, item: Facts): Facts | undefined {
  const parent = all.get(item.parent ?? "");
  return parent && (parent.type === "PartDesign::Body" ? parent : bodyAround(all, parent));
}

/** Objects by their names. */
export const byName = (facts: readonly Facts[]) => new Map(facts.map((item) => [item.name, item]));

/** A document's finished solids: those that no other solid is made of. */
export function finalsOf(facts: readonly Facts[]): Facts[] {
  const all = byName(facts);
  const solids = facts.filter((item) => item.solids && !bodyAround(all, item));
  const consumed = new Set(
    solids.flatMap(({ type, operands = [] }) =>
      operands.filter((name) => CONSUMING.test(type) || !all.get(name)?.visible),
    ),
  );
  return solids.filter(({ name }) => !consumed.has(name));
}

/** What finals are called as bodies: by their labels, unless two share one. */
export function bodyNamesOf(finals: readonly Facts[]): Map<string, Facts> {
  const isShared = ({ label }: Facts) => finals.filter((other) => other.label === label).length > 1;
  return new Map(finals.map((item) => [isShared(item) ? item.name : item.label, item]));
}

/** Whether a feature adds a shape of its own or cuts one, if it does either. */
export function modeOf({ type }: Facts): "add" | "cut" | undefined {
  if (/^PartDesign::(Pad|Revolution|Additive\w+)$/.test(type)) return "add";
  return /^PartDesign::(Pocket|Groove|Hole|Subtractive\w+)$/.test(type) ? "cut" : undefined;
}
