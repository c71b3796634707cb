import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  GreaterDepth,
  LineBasicMaterial,
  LineSegments,
  type Material,
  Mesh,
  MeshBasicMaterial,
  Object3D,
  type Plane,
} from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";

/** How lines or tints are drawn. */
export interface Ink {
  color: string;
  opacity?: number;
  /** How strongly it shows through what hides it. */
  hiddenOpacity?: number;
  /** Of lines, in pixels. */
  width?: number;
  clippingPlanes?: Plane[];
}

/** A line wider than a pixel costs six triangles a segment. So many segments are too small to need it. */
const MOST_WIDE_SEGMENTS = 30_000;

/** Pushes faces back by a little more than half a line's width, so that their edges show whole. */
export const BEHIND_LINES = {
  polygonOffset: true,
  polygonOffsetFactor: 1.25,
  polygonOffsetUnits: 8,
};
const OVER_FACES = { polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 4 };

/** A geometry of bare points. */
export function geometryOf(points: Float32Array): BufferGeometry {
  return new BufferGeometry().setAttribute("position", new BufferAttribute(points, 3));
}

/** Some objects as one. Unlike a `Group`, it leaves the order of drawing to each of them. */
export function together(objects: readonly Object3D[]): Object3D {
  const whole = new Object3D();
  for (const object of objects) {
    object.frustumCulled = false;
    whole.add(object);
  }
  return whole;
}

function passesOf({ color, opacity = 1, hiddenOpacity, clippingPlanes = [] }: Ink) {
  const seen = { color, opacity, clippingPlanes, transparent: true, depthWrite: false };
  return hiddenOpacity
    ? [{ ...seen, opacity: hiddenOpacity, depthFunc: GreaterDepth }, seen]
    : [seen];
}

/** Segments, from x, y and z of both ends of each. */
export function lines(segments: Float32Array, ink: Ink): Object3D {
  if (segments.length === 0) return together([]);
  const isWide =
    (ink.width ?? 0) * devicePixelRatio > 1.5 && segments.length / 6 <= MOST_WIDE_SEGMENTS;
  const wide = isWide && new LineSegmentsGeometry().setPositions(segments);
  const geometry = wide || geometryOf(segments);
  const passes = passesOf(ink).map((pass) => {
    const drawn = wide
      ? new LineSegments2(wide, new LineMaterial({ ...pass, linewidth: ink.width }))
      : new LineSegments(geometry, new LineBasicMaterial(pass));
    drawn.renderOrder = 2;
    return drawn;
  });
  return together(passes);
}

/** A wash of colour over triangles, from x, y and z of the corners of each. */
export function tint(corners: Float32Array, ink: Ink): Object3D {
  if (corners.length === 0) return together([]);
  const geometry = geometryOf(corners);
  const bothSides = { side: DoubleSide, forceSinglePass: true, ...OVER_FACES };
  return together(
    passesOf(ink).map(
      (pass) => new Mesh(geometry, new MeshBasicMaterial({ ...pass, ...bothSides })),
    ),
  );
}

/** Frees what an object and its children hold on the GPU. */
export function release(object: Object3D): void {
  object.traverse((child) => {
    const { geometry, material } = child as Partial<Mesh<BufferGeometry, Material>>;
    geometry?.dispose();
    material?.dispose();
  });
}
