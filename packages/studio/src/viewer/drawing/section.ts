import type { SceneData } from "@datumkit/cad/scene";
import {
  BackSide,
  type BufferGeometry,
  Color,
  DecrementWrapStencilOp,
  DoubleSide,
  FrontSide,
  IncrementWrapStencilOp,
  Mesh,
  MeshBasicMaterial,
  NotEqualStencilFunc,
  type Object3D,
  Plane,
  PlaneGeometry,
  ShaderMaterial,
  Vector3,
  ZeroStencilOp,
} from "three";
import type { Section } from "../types.js";
import { VIEWS } from "../viewpoint.js";
import { BEHIND_LINES, together } from "./shapes.js";

/** How far a section can go along its axis, and where it is. */
export function rangeOf({ bounds }: SceneData, { axis, at }: Section) {
  const index = "xyz".indexOf(axis);
  const [low, high] = [bounds.min[index] as number, bounds.max[index] as number];
  return { index, low, high, at: Math.min(high, Math.max(low, at ?? (low + high) / 2)) };
}

/** The plane of a section. What is kept lies on the side of its normal. */
export function planeOf(scene: SceneData, section: Section): Plane {
  const { index, low, high, at } = rangeOf(scene, section);
  const sign = (section.flip ? 1 : -1) * (VIEWS.iso[index] as number);
  // Round numbers put the plane exactly in a face, where rounding would decide what is drawn.
  const clearance = 2e-5 * Math.max(high - low, Math.abs(at));
  return new Plane(new Vector3().setComponent(index, sign), -sign * at - clearance);
}

function hatching(color: string, position: number): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: {
      color: { value: new Color(color) },
      slant: { value: position % 2 === 0 ? 1 : -1 },
      pitch: { value: 10 * devicePixelRatio },
    },
    fragmentShader: `
      uniform vec3 color;
      uniform float slant, pitch;
      void main() {
        float across = abs(mod(gl_FragCoord.x - slant * gl_FragCoord.y, pitch) / pitch - 0.5);
        gl_FragColor = vec4(color * mix(0.25, 0.9, smoothstep(0.02, 0.13, across)), 1.0);
        #include <colorspace_fragment>
      }`,
    side: DoubleSide,
    stencilWrite: true,
    stencilFunc: NotEqualStencilFunc,
    stencilZFail: ZeroStencilOp,
    stencilZPass: ZeroStencilOp,
    ...BEHIND_LINES,
  });
}

/** Closes the cut through each body. A pixel is on a cut where more of its back faces show than front ones. */
export class Caps {
  readonly object: Object3D;
  readonly #sheets: Object3D;
  readonly #center: Vector3;

  constructor(
    { bounds }: SceneData,
    bodies: readonly { geometry: BufferGeometry; color: string }[],
    clippingPlanes: Plane[],
  ) {
    const [min, max] = [new Vector3(...bounds.min), new Vector3(...bounds.max)];
    const sheet = new PlaneGeometry(1.1 * min.distanceTo(max), 1.1 * min.distanceTo(max));
    this.#center = min.lerp(max, 0.5);
    const unseen = { colorWrite: false, depthWrite: false, depthTest: false, stencilWrite: true };
    const counters = [
      { side: BackSide, stencilZPass: IncrementWrapStencilOp },
      { side: FrontSide, stencilZPass: DecrementWrapStencilOp },
    ].map((own) => new MeshBasicMaterial({ ...unseen, ...own, clippingPlanes }));
    const inOrder = (mesh: Mesh, renderOrder: number) => Object.assign(mesh, { renderOrder });
    this.#sheets = together(
      bodies.map(({ color }, position) =>
        inOrder(new Mesh(sheet, hatching(color, position)), 2 * position + 2),
      ),
    );
    const counts = bodies.flatMap(({ geometry }, position) =>
      counters.map((material) => inOrder(new Mesh(geometry, material), 2 * position + 1)),
    );
    this.object = together([this.#sheets, ...counts]);
  }

  place(plane: Plane | undefined): void {
    this.object.visible = plane !== undefined;
    if (!plane) return;
    plane.projectPoint(this.#center, this.#sheets.position);
    this.#sheets.quaternion.setFromUnitVectors(new Vector3(0, 0, 1), plane.normal);
  }
}

/** Where a plane crosses the triangles: x, y and z of both ends of each segment. */
export function outlineOf({ bodies }: SceneData, plane: Plane): Float32Array {
  const ends: number[] = [];
  const [from, to] = [new Vector3(), new Vector3()];
  for (const { positions, triangles } of bodies) {
    const heights = new Float64Array(positions.length / 3).map((_, vertex) =>
      plane.distanceToPoint(from.fromArray(positions, 3 * vertex)),
    );
    for (let corner = 0; corner < triangles.length; corner++) {
      const one = triangles[corner] as number;
      const other = triangles[corner % 3 === 2 ? corner - 2 : corner + 1] as number;
      const here = heights[one] as number;
      const there = heights[other] as number;
      if (here < 0 === there < 0) continue;
      from
        .fromArray(positions, 3 * one)
        .lerp(to.fromArray(positions, 3 * other), here / (here - there));
      ends.push(from.x, from.y, from.z);
    }
  }
  return new Float32Array(ends);
}
