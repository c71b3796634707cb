import type { Mesh } from "../engine/mesh.js";
import { type Bounds, boundsOf, centerOf, neighboursOf } from "../geometry/bounds.js";
import { add, cross, dot, norm, scale, subtract, type Vec3 } from "../geometry/vector.js";
import { show } from "../wording.js";
import type { Flaw } from "./flaws.js";
import { cornerOf, measureMesh, triangleOf } from "./triangles.js";
import { roundingOf, type Welded } from "./weld.js";

/** One connected, closed surface. It shares the positions of the whole mesh. */
interface Shell extends Mesh {
  /** Negative when it faces inward. */
  volume: number;
  area: number;
  bounds: Bounds;
}

/** How many of a shell's triangles must lie inside another for it to count as enclosed. */
const SAMPLES = 16;

const turned = (triangles: Uint32Array) => triangles.toReversed();

// Triangles that face against their neighbours are turned to agree with most of their shell.
function shellsOf({ positions, triangles, twins }: Welded): Shell[] | undefined {
  const senses = new Int8Array(triangles.length / 3);
  const shells: Shell[] = [];
  for (let seed = 0; seed < senses.length; seed++) {
    if (senses[seed]) continue;
    senses[seed] = 1;
    const members = [seed];
    let votes = 0;
    for (const triangle of members) {
      const sense = senses[triangle] as number;
      votes += sense;
      for (let side = 3 * triangle; side < 3 * triangle + 3; side++) {
        const twin = twins[side] as number;
        const other = triangleOf(twin);
        const wanted = triangles[twin] === triangles[side] ? -sense : sense;
        if (senses[other] === -wanted) return undefined;
        if (senses[other] === 0) members.push(other);
        senses[other] = wanted;
      }
    }
    const own = new Uint32Array(3 * members.length).map((_, corner) => {
      const triangle = members[triangleOf(corner)] as number;
      const isTurned = senses[triangle] !== (Math.sign(votes) || 1);
      return triangles[3 * triangle + (isTurned ? 2 - (corner % 3) : corner % 3)] as number;
    });
    const mesh = { positions, triangles: own };
    shells.push({ ...mesh, ...measureMesh(mesh), bounds: boundsOf(cornersIn(mesh)) });
  }
  return shells;
}

function* cornersIn(mesh: Mesh): Iterable<Vec3> {
  for (let corner = 0; corner < mesh.triangles.length; corner++) yield cornerOf(mesh, corner);
}

// The solid angles of a closed surface add up to a whole sphere from inside, and to none from outside.
function holds(shell: Mesh, point: Vec3): boolean {
  let halfAngles = 0;
  for (let corner = 0; corner < shell.triangles.length; corner += 3) {
    const arm = (offset: number) => subtract(cornerOf(shell, corner + offset), point);
    const [a, b, c] = [arm(0), arm(1), arm(2)];
    const [la, lb, lc] = [norm(a), norm(b), norm(c)];
    const spread = la * lb * lc + dot(a, b) * lc + dot(b, c) * la + dot(c, a) * lb;
    halfAngles += Math.atan2(dot(a, cross(b, c)), spread);
  }
  return Math.abs(halfAngles) > Math.PI;
}

function encloses(outer: Shell, inner: Shell): boolean {
  const gaps = [
    ...subtract(inner.bounds.min, outer.bounds.min),
    ...subtract(outer.bounds.max, inner.bounds.max),
  ];
  if (gaps.some((gap) => gap <= 0)) return false;
  const count = inner.triangles.length / 3;
  for (let triangle = 0; triangle < count; triangle += Math.ceil(count / SAMPLES)) {
    const corners = [0, 1, 2].map((corner) => cornerOf(inner, 3 * triangle + corner));
    if (!holds(outer, scale(corners.reduce(add), 1 / 3))) return false;
  }
  return true;
}

/**
 * Sorts a watertight mesh into solids, each an outer shell and then its cavities, all facing away
 * from the material. A solid that was stored inside out is turned.
 */
export function solidsOf(mesh: Welded): Mesh[][] | Flaw {
  const shells = shellsOf(mesh)?.sort((a, b) => Math.abs(b.volume) - Math.abs(a.volume));
  if (!shells)
    return { kind: "flipped", problem: "has a twisted surface with no inside and outside" };
  const rounding = roundingOf(mesh.positions);
  const near = neighboursOf(shells);
  const solids = new Map<Shell, Mesh[]>();
  for (const shell of shells) {
    const place = `near ${show(centerOf(shell.bounds))}`;
    if (Math.abs(shell.volume) <= (rounding * shell.area) / 2)
      return { kind: "flat", problem: `has a shell with no thickness ${place}` };
    const around = near
      .get(shell)
      ?.sort((a, b) => Math.abs(a.volume) - Math.abs(b.volume))
      .find((other) => encloses(other, shell));
    const solid = around && solids.get(around);
    if (solid && around.volume * shell.volume > 0) {
      const problem = `has a shell inside another that faces the same way ${place}, so it could be a cavity or material`;
      return { kind: "nested", problem };
    }
    const isRight = shell.volume > 0 === !solid;
    const righted = {
      positions: shell.positions,
      triangles: isRight ? shell.triangles : turned(shell.triangles),
    };
    if (solid) solid.push(righted);
    else solids.set(shell, [righted]);
  }
  return [...solids.values()];
}
