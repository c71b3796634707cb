import type { Built } from "../build.js";
import type { BodyReport } from "../engine/engine.js";
import { groupBy, sumOf } from "../geometry/groups.js";
import { along, type Vec3 } from "../geometry/vector.js";

/** Each body's style and figures. Its mass, in grams, is there when its density is known. */
export function describeBodies({ plan, part }: Pick<Built, "plan" | "part">) {
  const reports = new Map(part.bodies.map((report) => [report.name, report]));
  return plan.bodies.map((body) => {
    const { measurements, center } = reports.get(body.name) as BodyReport;
    const { volume, bbox } = measurements;
    return {
      ...body,
      volume,
      bbox,
      centerOfMass: center,
      mass: body.density && (body.density * volume) / 1000,
    };
  });
}

/** The mass and its centre. Unless every density is known, there is no mass and they count as equal. */
export function massOf(
  built: Pick<Built, "plan" | "part">,
  only = built.part.bodies,
): { mass?: number; centerOfMass: Vec3 } {
  const names = new Set(only.map(({ name }) => name));
  const bodies = describeBodies(built).filter(({ name }) => names.has(name));
  const isKnown = bodies.every(({ mass }) => mass !== undefined);
  const weight = ({ mass = 0, volume }: (typeof bodies)[number]) => (isKnown ? mass : volume);
  const total = sumOf(bodies, weight);
  const centerOfMass = bodies.reduce<Vec3>(
    (sum, body) => along(sum, body.centerOfMass, weight(body) / total),
    [0, 0, 0],
  );
  return { ...(isKnown && { mass: total }), centerOfMass };
}

/** The bill of materials: a row for each different part, through every level of an assembly. */
export function billOfMaterials(built: Pick<Built, "plan" | "part">) {
  const rows = describeBodies(built).map(({ name, item, material, mass, volume }) => {
    const { design, body, parameters } = item ?? {
      design: built.plan.design.name,
      body: name,
      parameters: {},
    };
    return { name, kind: { design, body, parameters, material }, volume, mass };
  });
  return [...groupBy(rows, ({ kind }) => JSON.stringify(kind)).values()].map((same) => {
    const [{ kind, volume, mass }] = same as [(typeof rows)[number]];
    return { ...kind, quantity: same.length, volume, mass, bodies: same.map(({ name }) => name) };
  });
}
